// One connection's worth of mixed, numbered and checksummed traffic. A broken rule throws an AssertionError.
import assert from 'node:assert/strict';
import { AsyncLocalStorage } from 'node:async_hooks';
import { crc32 } from 'node:zlib';
import { pattern } from '../support/data.js';

export const ACTIVE_ID = 1;
const SIZES = [16, 16, 90, 90, 3000, 20_000, 200_000, 700_000];
const REGION_BYTES = 8 + Math.max(...SIZES);
const [CHECKSUM_AT, NUMBER_AT, LENGTH_AT, OPTIONAL_AT] = [0, 4, 8, 12];

/** An optional payload is one whose send may be aborted, so it may or may not arrive. */
function payload(random, number, optional = false, sizes = SIZES.length) {
  const bytes = pattern(SIZES[random(sizes)], random(1000));
  bytes.writeUInt32LE(number, NUMBER_AT);
  bytes.writeUInt32LE(bytes.length, LENGTH_AT);
  bytes.writeUInt32LE(Number(optional), OPTIONAL_AT);
  bytes.writeUInt32LE(crc32(bytes.subarray(NUMBER_AT)), CHECKSUM_AT);
  return bytes;
}

function numberOf(bytes) {
  assert.equal(bytes.readUInt32LE(CHECKSUM_AT), crc32(bytes.subarray(NUMBER_AT)), 'a payload is corrupt');
  return bytes.readUInt32LE(NUMBER_AT);
}

function abortedSoon(random) {
  const controller = new AbortController();
  (random(2) ? setImmediate : queueMicrotask)(() => controller.abort());
  return controller.signal;
}

function unlessAbort(error) {
  if (error.name !== 'AbortError') throw error;
}

/** Waits for all, and prefers a broken rule to a broken connection as the error. */
async function settle(promises) {
  const errors = (await Promise.allSettled(promises)).flatMap(({ reason }) => reason ?? []);
  if (errors.length > 0) throw errors.find(({ name }) => name !== 'UcxError') ?? errors[0];
}

/** Gives what it sent, once the close has confirmed that. */
export async function talk(server, id, random) {
  const sent = { message: 0, tag: 0, active: 0, stream: 0 };
  server.stream.on('error', () => {});
  await server.send(Uint32Array.of(id));
  const remote = server.openRemote(await server.receive());
  let [optional, added] = [0, 0n];
  const sends = [
    () => server.send(payload(random, sent.message++)),
    () => server.send(payload(random, optional++, true), { signal: abortedSoon(random) }).catch(unlessAbort),
    () => server.sendTag(id, payload(random, sent.tag++), { sync: random(8) === 0 }),
    () => server.sendActive(ACTIVE_ID, payload(random, sent.active++), { reply: true }),
    // A flood, long enough for a ring or batches, with a flush in it.
    () =>
      settle([
        ...Array.from({ length: random(8) ? 1 : 200 }, () =>
          server.send(payload(random, sent.message++, false, 2)),
        ),
        server.flush(),
      ]),
    () =>
      new Promise((resolve, reject) =>
        server.stream.write(payload(random, sent.stream++), (error) =>
          error ? reject(server.stream.errored ?? error) : resolve(),
        ),
      ),
  ];
  const accessMemory = async () => {
    const data = payload(random, 0);
    const back = Buffer.alloc(data.length);
    await remote.put(data, 8);
    await server.flush();
    await remote.get(back, 8);
    assert(back.equals(data), 'a get differs from the put');
    assert.equal(await remote.fetchAdd(0, 1), added++, 'an atomic is lost or doubled');
  };

  for (let bursts = random(30); bursts >= 0; bursts--) {
    const burst = Array.from({ length: 1 + random(8) }, () => sends[random(sends.length)]());
    // The last burst is left for the close to finish.
    if (bursts === 0) burst.push(server.close());
    else if (random(3) === 0) burst.push(accessMemory());
    await settle(burst);
  }
  return sent;
}

/** The numbers of the active messages that each endpoint has sent, and the reads under way. */
const activeByEndpoint = new WeakMap();

/** Each conversation runs in a store of its own, which no handler may see. */
export const storage = new AsyncLocalStorage();
const blocker = new Int32Array(new SharedArrayBuffer(4));
let handled = 0;

export function onActive(message) {
  assert.equal(storage.getStore(), undefined, "a handler started in a conversation's async context");
  if (++handled % 16 === 0) Atomics.wait(blocker, 0, 0, 3);
  const active = activeByEndpoint.get(message.endpoint);
  if (active === undefined) return;
  const read = message.read().then((bytes) => {
    const number = numberOf(bytes);
    assert(!active.numbers.has(number), 'an active message is doubled');
    active.numbers.add(number);
  });
  read.catch(() => {});
  active.reads.push(read);
}

/** A client that floods the handler, and closes with a short deadline. Gives how late that was, in milliseconds. */
export async function intrude(server) {
  for (let count = 0; count < 100; count++) server.sendActive(ACTIVE_ID, pattern(64)).catch(() => {});
  const timer = new Promise((resolve) => setTimeout(() => resolve(performance.now()), 5));
  await server.close({ timeout: 5 }).catch(() => {});
  // Against a timer, so that the time in which this process was stopped or waited for a core counts less.
  return performance.now() - (await timer);
}

/** Gives what it received, after a clean end. `onId` learns which conversation this is. */
export async function serve(worker, client, random, onId) {
  const got = { message: 0, tag: 0, active: 0, stream: 0 };
  const active = { numbers: new Set(), reads: [] };
  activeByEndpoint.set(client, active);
  const id = (await client.receive()).readUInt32LE();
  onId(id);
  const { context } = worker;
  const region = random(2) ? context.allocate(REGION_BYTES) : context.register(Buffer.alloc(REGION_BYTES));

  let lastOptional = -1;
  const count = (kind, bytes) => {
    const number = numberOf(bytes);
    if (bytes.readUInt32LE(OPTIONAL_AT) === 0)
      return assert.equal(number, got[kind]++, `a ${kind} is lost, doubled or out of order`);
    assert(number > lastOptional, 'an aborted send is doubled');
    lastOptional = number;
  };
  const receiveAll = async (kind, receive) => {
    for (const into = Buffer.allocUnsafe(REGION_BYTES); ;) {
      try {
        count(
          kind,
          await receive({
            into: random(2) ? into : undefined,
            signal: random(4) ? undefined : abortedSoon(random),
          }),
        );
      } catch (error) {
        if (error.code === 'ERR_UCX_ENDED') return;
        unlessAbort(error);
      }
    }
  };
  const readStream = async () => {
    let rest = Buffer.alloc(0);
    for await (const chunk of client.stream) {
      rest = Buffer.concat([rest, chunk]);
      for (
        let length;
        rest.length > OPTIONAL_AT && rest.length >= (length = rest.readUInt32LE(LENGTH_AT));
        rest = rest.subarray(length)
      ) {
        count('stream', rest.subarray(0, length));
      }
    }
    assert.equal(rest.length, 0, 'a stream ended cleanly in mid-payload');
  };

  try {
    await settle([
      client.send(region.key),
      receiveAll('message', (options) => client.receive(options)),
      receiveAll('tag', async (options) => (await worker.receiveTag(id, { ...options, until: client })).data),
      readStream(),
    ]);
    await settle(active.reads);
    return { ...got, active: active.numbers.size };
  } finally {
    await region.close();
  }
}
