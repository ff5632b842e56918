// A receive has matched a large message and asked for its data, which the stopped sender does not send.
import { describe, expect, test } from 'vitest';
import { expectSuccess, startChild } from '../support/child.js';
import { connectedPair, TRANSPORTS } from '../support/pair.js';

async function send({ args, makeWorker, next, assert }) {
  const peer = await makeWorker().connect(await next());
  // A list is never fetched from the sender's memory.
  const data = [Buffer.alloc(1 << 20), Buffer.alloc(1 << 20)];
  await assert.rejects(peer[args.call](2, data), { name: 'UcxError' });
}

async function receive({ args, require, report, next, assert }) {
  const { once } = require('node:events');
  const { Worker } = require('node:worker_threads');
  const inThread = async () => {
    const { parentPort, workerData } = require('node:worker_threads');
    const { setTimeout: sleep } = require('node:timers/promises');
    const worker = require(workerData.entry).createWorker({ config: workerData.config });
    let active;
    worker.onActive(2, (message) => new Promise(() => (active = message)));
    parentPort.postMessage({ workerAddress: worker.address });
    for (let left = 5000; left > 0 && !active && !worker.probeTag(2); left--) await sleep(2);
    parentPort.postMessage('announced');
    await require('node:events').once(parentPort, 'message');
    const reading = (active?.read() ?? worker.receiveTag(2)).catch((error) => error);
    await sleep(20);
    if (workerData.ending === 'exit') process.exit(0);
    await worker.close({ timeout: 20 });
    require('node:assert').equal((await reading).name, 'UcxError');
  };
  const workerData = { ...args, entry: require.resolve('ucx-ts') };
  const thread = new Worker(`(${String(inThread)})()`, { eval: true, workerData });
  thread.on('message', report);
  thread.postMessage(await next());
  assert.deepEqual(await once(thread, 'exit'), [0]);
}

async function plainEnd({ args: { way, sends, call }, makeWorker, report, next, sleep, assert }) {
  const worker = makeWorker();
  const listener = await worker.listen();
  let active;
  worker.onActive(2, (message) => new Promise(() => (active = message)));
  await report({
    port: { ...listener.address, native: true },
    address: { nativeAddress: worker.nativeAddress },
  });
  const target = (await next())[way];
  const peer = await (way === 'port' && !sends ? listener.accept() : worker.connect(target));
  if (sends) {
    peer[call === 'read' ? 'sendActive' : 'sendTag'](2, [
      Buffer.alloc(1 << 24, 7),
      Buffer.alloc(1 << 24, 7),
    ]).catch(() => {});
  } else {
    for (let left = 5000; left > 0 && !active && !worker.probeTag(2); left--) await sleep(2);
    await report('announced');
  }
  await next();
  if (!sends) {
    const into = call === 'receiveTag into' ? Buffer.alloc(1 << 25) : undefined;
    const reading = (active?.read() ?? worker.receiveTag(2, { into }).then(({ data }) => into ?? data)).then(
      (data) => assert.ok(data.equals(Buffer.alloc(1 << 25, 7))),
      (error) => assert.equal(error.name, 'UcxError'),
    );
    await sleep(20);
    const closed = peer.close({ timeout: 200 }).catch(() => {});
    await sleep(20);
    await report('closing');
    await closed;
    if ((await next()) === 'the sender goes on') await reading;
  }
  await worker.close({ timeout: 20 }).catch(() => {});
}

describe.each(TRANSPORTS)('over %s, from a plain sender', (_name, config) => {
  test.each([
    ['port', 'receiveTag', 'the sender goes on'],
    ['port', 'receiveTag into', 'the sender goes on'],
    ['port', 'read', 'the sender goes on'],
    ['address', 'receiveTag', 'the sender goes on'],
    ['address', 'receiveTag into', 'the sender stays stopped'],
  ])('an endpoint by %s may close during %s, if %s', async (way, call, then) => {
    const [receiver, sender] = [false, true].map((sends) =>
      startChild(plainEnd, { config, way, sends, call }),
    );
    sender.tell(await receiver.next());
    receiver.tell(await sender.next());
    await receiver.next();
    sender.kill('SIGSTOP');
    receiver.tell('stopped');
    await receiver.next();
    if (then === 'the sender goes on') sender.kill('SIGCONT');
    receiver.tell(then);
    await expectSuccess(receiver);
    sender.kill('SIGCONT');
    sender.tell('close');
    await expectSuccess(sender);
  });

  test('receives that have matched nothing keep their order through a close', async () => {
    const { a, listener, client, server } = await connectedPair(
      { config, remoteMemory: true },
      { native: true },
    );
    const region = a.context.allocate(8);
    // More than are polled, so that some have a callback.
    const buffers = [region.bytes, ...Array.from({ length: 99 }, () => Buffer.alloc(8))];
    const received = buffers.map((into, index) => a.receiveTag(1, { into, mask: index % 2 }));
    await client.close();
    expect(await server.closed).toMatchObject({ code: 'UCS_ERR_CONNECTION_RESET' });
    await a.connect(listener.address);
    const other = await listener.accept();
    for (const index of buffers.keys()) await other.sendTag(1, Uint8Array.of(index));
    await Promise.all(received);
    expect(buffers.map(([first]) => first)).toEqual([...buffers.keys()]);
  });
});

describe.each(TRANSPORTS)('over %s, from a sender that came by address', (_name, config) => {
  test.each([
    ['sendTag', 'close'],
    ['sendActive', 'close'],
    ['sendTag', 'exit'],
  ])('a thread with half of a %s may %s', async (call, ending) => {
    const [receiver, sender] = [receive, send].map((body) => startChild(body, { config, call, ending }));
    sender.tell(await receiver.next());
    await receiver.next();
    sender.kill('SIGSTOP');
    receiver.tell('stopped');
    await expectSuccess(receiver);
    sender.kill('SIGCONT');
    await expectSuccess(sender);
  });
});
