import { startChild } from './child.js';

/** Echoes messages to each client, and tags to the worker whose address comes as tag 1. */
async function echoServer({ listen, report }) {
  const { worker, listener } = await listen();
  await report(worker.address);
  const serve = async (client) => client.sendTag(3, (await worker.receiveTag(2, { until: client })).data);
  worker
    .receiveTag(1)
    .then(async ({ data }) => serve(await worker.connect({ workerAddress: data })))
    .catch(() => {});
  for await (const client of listener) {
    (async () => {
      for await (const message of client) await client.send(message);
    })().catch((error) => error.code === 'UCS_ERR_UNSUPPORTED' && serve(client).catch(() => {}));
  }
}

/** Reports the transport that a megabyte came back by, or the error. */
async function echoClient({ args, makeWorker, next, report, assert, pattern }) {
  const { address, workerAddress } = await next();
  const data = pattern(1 << 20);
  try {
    const worker = makeWorker();
    const peer = await worker.connect(
      args.by === 'address' ? { workerAddress } : { ...address, ...args.to, native: args.by === 'native' },
    );
    if (args.by === 'address') await peer.sendTag(1, worker.address);
    const back =
      args.by === 'port'
        ? peer.receive()
        : worker.receiveTag(3, { until: peer }).then((message) => message.data);
    await Promise.all([args.by === 'port' ? peer.send(data) : peer.sendTag(2, data), back]);
    assert((await back).equals(data));
    await report(peer.transports[0]);
    await worker.close();
  } catch (error) {
    await report(error.message);
  }
}

/** Each side is the arguments of its child, with `env` and `under` among them. */
export async function startEchoServer({ env, under, ...args } = {}) {
  const server = startChild(echoServer, args, { env, under });
  const where = { address: await server.next(), workerAddress: await server.next() };
  /** `by` is `port`, `address` or `native`. */
  const visit = ({ env, under, by = 'port', ...args } = {}) => {
    const client = startChild(echoClient, { by, ...args }, { env, under });
    client.tell(where);
    return client.next();
  };
  return { ...server, ...where, visit };
}

export const SHARED = /^(sysv|posix)$/;
