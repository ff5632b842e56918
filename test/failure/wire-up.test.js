// UCX answers a wire-up from inside its progress. The answer waits for a full queue, or for TCP to connect.
import { describe, expect, test } from 'vitest';
import { expectSuccess, startChild } from '../support/child.js';

async function idleListener({ listen, next }) {
  const { worker } = await listen();
  await next();
  await worker.close({ timeout: 100 }).catch(() => {});
}

/** Stops the listener once that has begun to wire a second connection up, and fills its queue through the first. */
async function client({ args, makeWorker, report, next, require, assert, sleep }) {
  const worker = makeWorker();
  const first = await worker.connect(args.address);
  const { prototype } = require('node:net').Socket;
  const { write } = prototype;
  prototype.write = function (bytes) {
    const result = write.call(this, bytes);
    if (!bytes.includes('"token"')) return result;
    prototype.write = write;
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 500);
    process.kill(args.pid, 'SIGSTOP');
    for (let count = 0; count < 1000; count++) first.sendTag(1, Buffer.alloc(8)).catch(() => {});
    setTimeout(() => report('full'), 100);
    return result;
  };
  const giveUp = new AbortController();
  const second = worker.connect({ ...args.address, signal: giveUp.signal }).catch((error) => error);
  await next();
  if (args.ends === 'dies') {
    // UCX's keep-alive is due by then, and gets its turn before the event loop does.
    process.kill(args.pid, 'SIGKILL');
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 1000);
    for (let count = 0; count < 100; count++) worker.probeTag(1);
    assert.match((await first.closed).message, /connection failed/);
    await second;
  } else {
    giveUp.abort();
    assert.equal((await second).name, 'AbortError');
    if (args.ends === 'dies later') process.kill(args.pid, 'SIGKILL');
    if (args.ends === 'goes on') process.kill(args.pid, 'SIGCONT');
    await sleep(1000);
    if (args.ends === 'goes on') await (await worker.connect(args.address)).close();
  }
  await worker.close({ timeout: 100 }).catch(() => {});
}

describe('a client whose answer waits for a full queue survives', () => {
  test.each(['dies', 'dies later', 'goes on', 'stays stopped'])('a listener that %s', async (ends) => {
    const listener = startChild(idleListener);
    const child = startChild(client, { ends, address: await listener.next(), pid: listener.pid });
    expect(await child.next()).toBe('full');
    child.tell('go');
    await expectSuccess(child);
  });
});

/** Is busy when the client says that its half is made, which only UCX 1.13 does, and again once it has dealt with that. */
async function lateListener({ listen, block, require }) {
  const { prototype } = require('node:net').Socket;
  const { emit } = prototype;
  let last = '';
  prototype.emit = function (name, ...values) {
    if (name === 'data' && last.includes('"token"')) {
      block(500);
      setImmediate(() => block(30_000));
    }
    if (name === 'data') last = String(values[0]);
    return emit.call(this, name, ...values);
  };
  await listen();
}

async function impatientClient({ args, makeWorker, block, require, sleep }) {
  const [worker, giveUp] = [makeWorker(), new AbortController()];
  const { prototype } = require('node:net').Socket;
  const { write } = prototype;
  let last = '';
  prototype.write = function (bytes) {
    if (last.includes('"token"')) {
      if (args.ends === 'has not heard of that') this.destroy = () => {};
      setTimeout(() => giveUp.abort(), 50);
    }
    last = String(bytes);
    return write.call(this, bytes);
  };
  await worker.connect({ ...args.address, signal: giveUp.signal }).catch(() => {});
  if (giveUp.signal.aborted) await sleep(200).then(() => block(800));
  await sleep(50);
  if (args.ends === 'dies') await sleep(100, process.kill(args.pid, 'SIGKILL'));
  await worker.close({ timeout: 0 }).catch(() => {});
}

describe('a client that gives up just before the greeting survives', () => {
  test.each(['stalls', 'dies', 'has not heard of that'])('a listener that %s', async (ends) => {
    const config = { TLS: 'tcp' };
    const listener = startChild(lateListener, { config });
    const address = await listener.next();
    await expectSuccess(startChild(impatientClient, { config, ends, address, pid: listener.pid }));
  });
});

async function busyServer({ makeWorker, report, next, sleep }) {
  const worker = makeWorker();
  worker.onActive(1, () => {});
  await report({ nativeAddress: worker.nativeAddress, workerAddress: worker.address });
  await next();
  await sleep(500);
  await worker.close();
}

async function hastyClient({ args: { way, sends }, makeWorker, report, next, sleep }) {
  const worker = makeWorker();
  const peer = await worker.connect({ [way]: (await next())[way] });
  await report('connected');
  const server = await next();
  const sent =
    sends === 'a large tag'
      ? peer.sendTag(1, Buffer.alloc(1 << 20))
      : peer.sendActive(1, Buffer.alloc(8), { reply: true });
  const closed = Promise.allSettled([sent, worker.close({ timeout: 0 })]);
  await Promise.race([closed, sleep(50)]);
  process.kill(server, 'SIGCONT');
  await closed;
}

describe.each(['nativeAddress', 'workerAddress'])('a busy server outlives a client by %s', (way) => {
  test.each(['a large tag', 'a request for a reply'])('that sends %s and leaves', async (sends) => {
    const config = { TLS: 'tcp' };
    const [server, child] = [busyServer, hastyClient].map((body) => startChild(body, { config, way, sends }));
    child.tell(await server.next());
    await child.next();
    server.kill('SIGSTOP');
    child.tell(server.pid);
    await expectSuccess(child);
    server.tell('close');
    await expectSuccess(server);
  });
});
