// A receive has matched a large message and asked for its data, which the stopped sender does not send.
import { describe, test } from 'vitest';
import { expectSuccess, startChild } from '../support/child.js';
import { TRANSPORTS } from '../support/pair.js';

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
