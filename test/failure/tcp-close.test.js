import { setTimeout } from 'node:timers/promises';
import { describe, test } from 'vitest';
import { expectSuccess, startChild } from '../support/child.js';

const QUIET_MS = 1000;

async function facadeEnd({ args, makeWorker, report, next, block, sleep }) {
  const worker = makeWorker();
  const listener = await worker.listen();
  await report({ port: listener.address, address: { workerAddress: worker.address } });
  const target = await next();
  const peer = await (args.way === 'port' && !args.floods ? listener.accept() : worker.connect(target));
  await peer.sendTag(1, Buffer.alloc(8));
  await worker.receiveTag(1);
  await peer.flush();
  await report('ready');
  await next();
  if (args.floods) {
    const data = Buffer.alloc(args.bytes);
    for (let sent = 0; sent < 2 ** 24; sent += data.length) peer.sendTag(2, data).catch(() => {});
  }
  await sleep(50);
  await peer.close({ timeout: 10 }).catch(() => {});
  await report('closed');
  if (args.floods) block(args.quietMs);
  await sleep(50);
  await worker.close({ timeout: 100 });
}

async function transportEnd({ ucx, args, report, next, block, sleep }) {
  const iface = ucx.openInterface({ transport: 'tcp', device: 'lo' });
  const greeted = new Promise((resolve) => iface.onActive(1, resolve));
  iface.onActive(2, () => {});
  await report({ address: { address: iface.address } });
  const endpoint = iface.connect(await next());
  await endpoint.sendActive(1, Buffer.alloc(8));
  await greeted;
  await endpoint.flush();
  await report('ready');
  await next();
  if (args.floods) {
    const data = Buffer.alloc(args.bytes);
    for (let sent = 0; sent < 2 ** 24; sent += data.length) endpoint.sendActive(2, data).catch(() => {});
  }
  await sleep(50);
  await endpoint.close({ timeout: 10 }).catch(() => {});
  await report('closed');
  if (args.floods) block(args.quietMs);
  await sleep(50);
  await iface.close({ timeout: 100 });
}

// One end closes by force with a full socket, and does not look again until its peer has read it all and closed too.
describe.each([4000, 8000])('with messages of %i bytes', (bytes) => {
  test.each([
    ['by port', facadeEnd, { way: 'port' }],
    ['by address', facadeEnd, { way: 'address' }],
    ['on a single transport', transportEnd, { way: 'address', entry: 'ucx-ts/uct' }],
  ])('both ends survive, %s', async (_name, body, options) => {
    const args = { ...options, bytes, quietMs: QUIET_MS, config: { TLS: 'tcp' } };
    // Freed memory then holds no valid state, whichever list of the allocator it is in.
    const env = { MALLOC_PERTURB_: '165' };
    const ends = [true, false].map((floods) => startChild(body, { ...args, floods }, { env }));
    const [sender, receiver] = ends;
    const [atSender, atReceiver] = await Promise.all(ends.map((end) => end.next()));
    sender.tell(atReceiver[args.way]);
    receiver.tell(atSender[args.way]);
    await Promise.all(ends.map((end) => end.next()));
    receiver.kill('SIGSTOP');
    for (const end of ends) end.tell('go');
    await sender.next();
    receiver.kill('SIGCONT');
    await expectSuccess(sender, receiver);
  });
});

// UCX pairs sockets in the order that each end makes them. The first connection here never needs an answer, so the
// answers of the second go through the first one's socket.
test('a worker survives answering a dead peer through a socket whose end it has yet to read', async () => {
  const args = { config: { TLS: 'tcp' } };
  const receiver = startChild(async ({ makeWorker, report, next }) => {
    const worker = makeWorker();
    const received = Array.from({ length: 6 }, () => worker.receiveTag(1, { into: Buffer.alloc(8) }));
    await report({ nativeAddress: worker.nativeAddress });
    await next();
    await Promise.all(received);
    await worker.close({ timeout: 100 });
  }, args);
  const sender = startChild(async ({ makeWorker, report, next, block }) => {
    const [worker, target] = [makeWorker(), await next()];
    const oneWay = await worker.connect(target);
    await oneWay.sendTag(1, Buffer.alloc(8));
    await oneWay.flush();
    const answered = await worker.connect(target);
    const send = () => answered.sendTag(1, Buffer.alloc(8), { sync: true });
    await send();
    await report('connected');
    await next();
    for (let count = 0; count < 4; count++) void send();
    await report('sent');
    block(60_000);
  }, args);
  sender.tell(await receiver.next());
  await sender.next();
  receiver.kill('SIGSTOP');
  await setTimeout(20);
  sender.tell('go');
  await sender.next();
  sender.kill();
  await sender.exited;
  receiver.kill('SIGCONT');
  receiver.tell('go');
  await expectSuccess(receiver);
});
