// UCX frees an endpoint only once its peer's shared-memory queue has room, which a dead peer never makes.
import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { expectSuccess, startChild } from '../support/child.js';
import { createNamespace, hasNamespaces } from '../support/namespace.js';

/** More than a queue holds. */
const MESSAGES = 1000;

/** Receives nothing until it is told to. */
async function reader({ args, listen, report, next, assert }) {
  const { worker } = await listen();
  await report(worker.address);
  await next();
  for (let number = 0; number < args.messages; number++)
    assert.equal((await worker.receiveTag(1)).data.readUInt32LE(), number);
  await report('all in order');
  await next();
  await worker.close();
}

/** Fills the queue of a stopped reader, and later checks that nothing of that reader is left. */
async function sender({ args, makeWorker, report, next, assert, failure, sleep, require }) {
  const raw = require('ucx-ts/raw');
  const maps = () => require('node:fs').readFileSync('/proc/self/maps', 'utf8');
  const segments = () => new Set(maps().match(/\d+ +\/(SYSV|dev\/shm\/ucx).*/g));
  const worker = makeWorker();
  const { address, workerAddress } = await next();
  const own = segments();
  const peer = await worker.connect(args.by === 'port' ? address : { workerAddress });
  await report('connected');
  await next();

  const large = new WeakRef(Buffer.alloc(1 << 20));
  const sends = [peer.sendTag(2, large.deref())];
  for (let number = 0; number < args.messages; number++) sends.push(peer.sendTag(1, Uint32Array.of(number)));
  const outcomes = Promise.allSettled(sends);
  if (args.closesFirst) await failure(peer.close({ timeout: 100 }));
  await report('full');
  await next();
  assert.equal((await outcomes).at(-1).status, 'rejected');

  const left = () => ({
    segments: [...segments()].filter((segment) => !own.has(segment)),
    sleeps: [1, 2].some(() => raw.ucp_worker_arm(worker.handle) === raw.UCS_OK),
    holdsBuffer: large.deref() !== undefined,
  });
  const NOTHING = { segments: [], sleeps: true, holdsBuffer: false };
  for (let tries = 0; tries < 100 && !require('node:util').isDeepStrictEqual(left(), NOTHING); tries++) {
    await sleep(80);
    globalThis.gc();
  }
  assert.deepEqual(left(), NOTHING);
  await worker.close();
}

async function fillQueue(body, args, readerOptions) {
  const shared = { messages: MESSAGES, ...args };
  const [to, from] = [startChild(reader, shared, readerOptions), startChild(body, shared)];
  from.tell({ address: await to.next(), workerAddress: await to.next() });
  await from.next();
  to.kill('SIGSTOP');
  from.tell('stopped');
  await from.next();
  return { to, from };
}

test.each([
  { by: 'port', closesFirst: false },
  { by: 'address', closesFirst: false },
  { by: 'port', closesFirst: true },
  { by: 'address', closesFirst: false, config: { TLS: 'posix' } },
])('a peer that dies with its queue full leaves nothing behind: %j', async (args) => {
  const { to, from } = await fillQueue(sender, args);
  to.kill();
  await to.exited;
  from.tell('dead');
  await expectSuccess(from);
});

/** Fills the queue of a stopped reader, and waits for it. */
async function patientSender({ args, makeWorker, report, next }) {
  const worker = makeWorker();
  const { workerAddress } = await next();
  const peer = await worker.connect({ workerAddress });
  await report('connected');
  await next();
  const sends = Array.from({ length: args.messages }, (_, number) => peer.sendTag(1, Uint32Array.of(number)));
  await report('full');
  await Promise.all(sends);
  await next();
}

async function expectLeftAlone({ to, from }) {
  // Long enough for the sender to have looked for dead queues twice.
  await sleep(2500);
  to.kill('SIGCONT');
  to.tell('read');
  expect(await to.next()).toBe('all in order');
  for (const child of [to, from]) child.tell('done');
  await expectSuccess(to, from);
}

test('the full queue of a peer that is only stopped is left alone', async () => {
  await expectLeftAlone(await fillQueue(patientSender));
});

test.skipIf(!hasNamespaces)('so is that of a peer in another network namespace', async () => {
  const under = (await createNamespace()).command();
  await expectLeftAlone(await fillQueue(patientSender, { config: { TLS: 'sm' } }, { under }));
});
