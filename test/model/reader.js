// One worker that outlives all the plans. It checks each message against the model as it arrives.
import assert from 'node:assert/strict';
import { once } from 'node:events';
import { readdirSync, readFileSync, readlinkSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { createWorker } from 'ucx-ts';
import { contentOf, endsCleanly, messagesOf, mustAllArrive, slotOf } from './plan.js';

const BLOCKED_MS = 500;
const SLOW_HANDLERS = 40;
const block = (milliseconds) => Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, milliseconds);
const told = (name) => once(process, name);
process.on('message', ({ name, value }) => process.emit(name, value)).on('disconnect', () => process.exit());

const worker = createWorker({ config: JSON.parse(process.argv[2]), remoteMemory: true });
worker.onActive(0, () => {});
const others = await worker.listen();
void (async () => {
  for await (const _ of others);
})();

/** Its descriptors and shared memory. A worker opens its one keep-alive timer whenever it first needs it. */
function held() {
  const descriptors = readdirSync('/proc/self/fd').flatMap((name) => {
    try {
      return readlinkSync(`/proc/self/fd/${name}`);
    } catch {
      return [];
    }
  });
  const segments = readFileSync('/proc/self/maps', 'latin1').match(/^.*(SYSV|ucx_shm).*$/gm) ?? [];
  // UCX's pool of receive buffers never shrinks. Unlike a ring that we read, it is this process's own.
  const all = readFileSync('/proc/sysvipc/shm', 'latin1')
    .split('\n')
    .map((line) => line.trim().split(/ +/));
  const pool = all.filter(([, , , , creator]) => creator === String(process.pid));
  const poolBytes = pool.reduce((sum, [, , , size]) => sum + Number(size), 0);
  const others = segments.filter((line) => !pool.some(([, id]) => id === line.split(/ +/)[4]));
  return { poolBytes, rest: [...descriptors.filter((name) => !name.includes('timerfd')), ...others] };
}

/** Gives the check of the region, for when its peer has gone. */
async function own(region, plan) {
  const { size, count, owner } = plan.accesses;
  const { bytes } = region;
  const landed = () => Number(Atomics.load(new BigUint64Array(bytes.buffer, 0, 1), 0));
  const patience = Date.now() + (mustAllArrive(plan) ? 20_000 : BLOCKED_MS);
  const waitFor = async (wanted, rest) => {
    while (landed() < wanted && Date.now() < patience) await rest(2);
    assert(landed() >= wanted || !mustAllArrive(plan), 'the accesses have not finished');
  };
  if (owner === 'blocked') await waitFor(count, block);
  if (owner === 'revokes') await waitFor(Math.min(count, 1), sleep).then(() => region.close());
  const whenClosed = owner === 'revokes' && Buffer.from(bytes);
  return async () => {
    await region.close();
    if (whenClosed) assert(bytes.equals(whenClosed), 'a closed region was written');
    else if (mustAllArrive(plan)) assert.equal(landed(), count);
    for (let index = 0; index < landed(); index++) {
      const slot = bytes.subarray(slotOf(plan.accesses, index)).subarray(0, size);
      assert(slot.equals(contentOf(index, size)), `put ${index} is wrong`);
    }
  };
}

async function read({ plan, id }) {
  const region = worker.context.register(Buffer.alloc(slotOf(plan.accesses, plan.accesses.count)));
  const listener = await worker.listen({ secret: plan.met === 'secret' ? 'sesame' : undefined });
  const [go, start, gone] = [told('go'), told('start'), new AbortController()];
  // By then all that a killed sender has left behind has been seen to.
  void told('gone').then(() => mustAllArrive(plan) || setTimeout(() => gone.abort(), 100));

  const messages = messagesOf(plan);
  const ofWay = (way) => messages.filter((message) => message.way === way);
  const { signal } = gone;
  const into = (size) => (plan.allocates ? undefined : Buffer.alloc(size));
  const check = ({ index, size }, data) =>
    assert(data.equals(contentOf(index, size)), `message ${index} is wrong`);
  const pause = (count) => (plan.reader === 'slow' && count < SLOW_HANDLERS ? sleep(1) : undefined);
  const actives = ofWay('active');
  let handled = 0;

  const readers = {
    async send() {
      for (const [count, message] of ofWay('send').entries()) {
        check(message, await peer.receive({ into: into(message.size) }));
        const overtaken = actives[handled];
        assert(!(overtaken?.index < message.index), `message ${message.index} overtook an active message`);
        await pause(count);
      }
    },
    async tag() {
      for (const [count, message] of ofWay('tag').entries()) {
        check(message, (await worker.receiveTag(id, { into: into(message.size), signal })).data);
        await pause(count);
      }
    },
    async stream() {
      const expected = Buffer.concat(ofWay('stream').map(({ index, size }) => contentOf(index, size)));
      let at = 0;
      if (expected.length === 0) return;
      for await (const chunk of peer.stream.on('error', () => {}).iterator({ destroyOnReturn: false })) {
        assert(
          chunk.equals(expected.subarray(at, (at += chunk.length))),
          `the stream is wrong before byte ${at}`,
        );
        if (at === expected.length) return;
      }
      assert.fail(`the stream ended after ${at} of ${expected.length} bytes`);
    },
    /** Its handlers hold their bodies until `ready`. */
    active(ready) {
      const { promise, resolve, reject } = withResolvers();
      let left = actives.length;
      const handle = async (message) => {
        const expected = actives[handled++];
        assert(
          message.header.equals(contentOf(expected.index, expected.header)),
          `header ${expected.index} is wrong`,
        );
        if (plan.reader === 'slow' && handled <= SLOW_HANDLERS) block(3);
        const data = await message.read({ into: into(expected.size) });
        await ready;
        check(expected, data);
        if (--left === 0) resolve();
      };
      const remove = worker.onActive(id, (message) => handle(message).catch(reject));
      signal.addEventListener('abort', () => reject(signal.reason));
      if (left === 0) resolve();
      if (signal.aborted) reject(signal.reason);
      return promise.finally(remove);
    },
  };

  // Only a handler that is there can be overtaken. A flood meets handlers that wait, or no handler yet.
  const hasHandler = plan.reader !== 'late' || (plan.floods && plan.allocates);
  const early = hasHandler ? readers.active(plan.floods ? start : undefined) : undefined;
  early?.catch(() => {});
  process.send({
    port: listener.address.port,
    key: region.key.toString('base64'),
    otherPort: others.address.port,
    workerAddress: worker.address.toString('base64'),
  });
  const peer = plan.met === 'address' ? undefined : await listener.accept();
  await listener.close();
  await go;
  const checkRegion = await own(region, plan);
  if (plan.reader === 'late') await start;
  const active = early ?? readers.active();
  active.catch(() => {});
  // The messages that waited for the handler come first.
  if (plan.reader === 'late')
    await sleep(1).then(() => worker.parts.worker.poller.events.size === 0 || sleep(200));
  if (plan.reader === 'blocked') block(BLOCKED_MS);
  for (const { reason } of await Promise.allSettled([
    active,
    readers.send(),
    readers.tag(),
    readers.stream(),
  ])) {
    if (reason !== undefined && (mustAllArrive(plan) || reason instanceof assert.AssertionError))
      throw reason;
  }
  process.send('read');
  if (peer !== undefined)
    assert.equal((await peer.closed) === undefined, endsCleanly(plan), 'the end is of the wrong kind');
  await checkRegion();
  // What a killed sender left unread.
  while (worker.probeTag(id)) await worker.receiveTag(id).catch(() => {});
}

function withResolvers() {
  const result = {};
  result.promise = new Promise((resolve, reject) => Object.assign(result, { resolve, reject }));
  return result;
}

process.on(
  'plan',
  (job) =>
    void read(job).then(
      () => process.send('done'),
      (error) => process.send({ failure: error.stack }),
    ),
);
process.on('held', () => process.send(held()));
// The thread that serves regions stays once it has started, so it must not be taken for a leak.
const visitor = createWorker({ config: JSON.parse(process.argv[2]), remoteMemory: true });
const first = worker.context.register(Buffer.alloc(8));
await (await visitor.connect(others.address)).openRemote(first.key).fetchAdd(0, 1n);
await Promise.all([first.close(), visitor.close()]);
process.send('ready');
