// Peers that speak only UCX, and so confirm nothing.
import { describe, expect, test } from 'vitest';
import { expectSuccess, startChild, startPair } from '../support/child.js';
import { TRANSPORTS } from '../support/pair.js';

/** A client in UCX's default error mode, which sends a small tag and then a large one. */
async function defaultModeClient({ ucx, args, next }) {
  const make = (create, out = [null]) => (create(out), out[0]);
  const params = ucx.ucp_params_t.create({ features: ucx.UCP_FEATURE_TAG });
  const context = make((out) => ucx.ucp_init(params, null, out));
  const worker = make((out) => ucx.ucp_worker_create(context, ucx.ucp_worker_params_t.create(), out));
  const addr = ucx.createSockaddr(args.address);
  const wanted = { flags: ucx.UCP_EP_PARAMS_FLAGS_CLIENT_SERVER, sockaddr: { addr, addrlen: addr.length } };
  const endpoint = make((out) => ucx.ucp_ep_create(worker, ucx.ucp_ep_params_t.create(wanted), out));
  const data = Buffer.alloc(4 << 20, 'plain');
  const send = (tag, length) =>
    ucx.ucp_tag_send_nbx(endpoint, data, length, tag, ucx.ucp_request_param_t.create());
  setInterval(() => ucx.ucp_worker_progress(worker) && data, 1);
  send(0, 5);
  // Before it is wired up, an old release would send all of it at once.
  await next();
  send(1, data.length);
}

describe.each(TRANSPORTS)('over %s', (_name, config) => {
  test.each(['sends', 'is closed by force', 'dies'])(
    "a client in UCX's default error mode %s, and the server goes on",
    async (fate) => {
      const server = startChild(
        async ({ args, listen, makeWorker, report, next, assert, failure, block, sleep }) => {
          const { worker, listener } = await listen();
          const peer = await listener.accept();
          assert.equal(String((await worker.receiveTag(0)).data), 'plain');
          await report('connected');
          while (!worker.probeTag(1)) await sleep(1);
          if (args.fate === 'sends')
            assert((await worker.receiveTag(1)).data.equals(Buffer.alloc(4 << 20, 'plain')));
          if (args.fate === 'is closed by force') await failure(peer.close({ signal: AbortSignal.abort() }));
          await report('kill it');
          if (args.fate === 'dies') {
            // The large message is announced, and its sender goes before we look.
            block(500);
            await failure(worker.receiveTag(1, { until: peer }));
          }
          await next();
          await peer.closed;
          await (await makeWorker().connect(listener.address)).send(Buffer.from('next'));
          assert.equal(String(await (await listener.accept()).receive()), 'next');
          await worker.close();
        },
        { config, fate },
      );
      const client = startChild(defaultModeClient, { entry: 'ucx-ts/raw', address: await server.next() });
      client.tell(await server.next());
      await server.next();
      client.kill();
      await client.exited;
      server.tell('gone');
      await expectSuccess(server);
    },
  );

  test('a close does not overtake a large tag whose send has resolved', async () => {
    const { server, client } = await startPair(
      async ({ listen, report, block }) => {
        const { worker, listener } = await listen();
        const lengths = [];
        const busy = setInterval(() => block(3), 1);
        while (lengths.length < 15) {
          const peer = await listener.accept();
          await peer.sendTag(0, Buffer.alloc(0));
          lengths.push((await worker.receiveTag(1, { until: peer })).data.length);
          await peer.closed;
        }
        clearInterval(busy);
        await report(lengths);
        await worker.close();
      },
      async ({ args, makeWorker, pattern }) => {
        const worker = makeWorker();
        for (let round = 0; round < 15; round++) {
          const peer = await worker.connect({ ...args.address, native: true });
          await worker.receiveTag(0);
          await peer.sendTag(1, pattern(3 << 20));
          await peer.close();
        }
      },
      { config },
    );
    expect(await server.next()).toEqual(Array(15).fill(3 << 20));
    await expectSuccess(client);
  });
});
