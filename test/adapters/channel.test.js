import assert from 'node:assert/strict';
import { createSecretKey } from 'node:crypto';
import { openAsBlob } from 'node:fs';
import { BlockList, SocketAddress } from 'node:net';
import { createHistogram } from 'node:perf_hooks';
import { MIMEType } from 'node:util';
import { Serializer } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { crc32 } from 'node:zlib';
import fc from 'fast-check';
import { openChannel } from 'ucx-ts/channel';
import { describe, expect, test } from 'vitest';
import { failure, MIB, pattern, staysPending } from '../support/data.js';
import { connectedPair, TRANSPORTS } from '../support/pair.js';
import { assertSampleValues, sampleValues } from './values.js';

async function channels(options) {
  const { client, server } = await connectedPair(options);
  const [near, far] = [openChannel(client), openChannel(server)];
  const through = async (value) => (await Promise.all([far.receive(), near.send(value)]))[0];
  return { near, far, through };
}

describe.each(TRANSPORTS)('over %s', (_name, config) => {
  test('values arrive as structuredClone keeps them', async () => {
    const { through } = await channels({ config });
    assertSampleValues(await through(sampleValues()));
  });

  test('small and large values keep their order, whoever awaits, and a close sends them all', async () => {
    const { near, far } = await channels({ config });
    const values = Array.from({ length: 30 }, (_, index) => [index, pattern(index % 3 ? 5 : MIB, index)]);
    await Promise.all([...values.map((value) => near.send(value)), near.close()]);
    const received = await Promise.all([far.receive(), far.receive()]);
    for await (const value of far) received.push(value);
    assert.deepStrictEqual(received, values);
    expect((await failure(far.receive())).code).toBe('ERR_UCX_ENDED');
    expect((await failure(near.send(1))).code).toBe('ERR_UCX_CLOSED');
  });
});

test('random values arrive as structuredClone keeps them', async () => {
  const { through } = await channels();
  const kinds = ['BigInt', 'BoxedValues', 'Date', 'Map', 'Set', 'SparseArray', 'TypedArray', 'NullPrototype'];
  const anything = fc.anything({
    stringUnit: 'binary',
    ...Object.fromEntries(kinds.map((kind) => [`with${kind}`, true])),
  });
  const same = async (value) => assert.deepStrictEqual(await through(value), structuredClone(value));
  await fc.assert(fc.asyncProperty(anything, same), { numRuns: 300, seed: 1 });
});

test('Buffers stay Buffers, and a part of a pool or of a large buffer brings only itself', async () => {
  const { through } = await channels();
  const large = pattern(MIB);
  const shared = new Int32Array(new SharedArrayBuffer(8)).fill(3);
  const sent = [
    Buffer.from('pooled'),
    large.subarray(1, 100_000),
    new Float64Array(large.buffer, 8, 9000),
    shared,
  ];
  const received = await through([...sent, sent[1]]);
  assert.deepStrictEqual(received.slice(0, -1), sent);
  expect(received.at(-1)).toBe(received[1]);
  for (const view of received)
    expect([view.byteOffset, view.buffer.byteLength]).toEqual([0, view.byteLength]);
});

test('resizable buffers, DOMExceptions and an error that causes itself are kept', async () => {
  const { through } = await channels();
  const error = new Error('again');
  error.cause = error;
  const [memory, abort, copy] = await through([
    new ArrayBuffer(40_000, { maxByteLength: 50_000 }),
    new DOMException('stop', 'AbortError'),
    error,
  ]);
  expect([memory.byteLength, memory.maxByteLength]).toEqual([40_000, 50_000]);
  expect([abort instanceof DOMException, abort.name, abort.message]).toEqual([true, 'AbortError', 'stop']);
  expect(copy.cause).toBe(copy);
});

test('a send waits for a slow reader, and has made no copy of a large array meanwhile', async () => {
  const { near, far } = await channels();
  await near.send(new Uint8Array(16 * MIB));
  const tensor = new Float32Array(MIB);
  const sent = near.send({ tensor });
  expect(await staysPending(sent)).toBe(true);
  tensor[5] = 42;
  await far.receive();
  expect((await far.receive()).tensor[5]).toBe(42);
  await sent;
});

test('a value may be larger than maxQueuedBytes, and one over maxMessageBytes is lost alone', async () => {
  const { near, far, through } = await channels({ maxQueuedBytes: MIB, maxMessageBytes: 2 * MIB });
  expect(await through([1, 2, 3].map((seed) => pattern(MIB, seed)))).toHaveLength(3);
  const sent = near.send([pattern(3 * MIB), pattern(MIB)]);
  expect((await failure(far.receive())).code).toBe('UCS_ERR_EXCEEDS_LIMIT');
  await sent;
  expect(await through('next')).toBe('next');
});

test('what cannot be cloned rejects that send alone', async () => {
  const { near, through } = await channels();
  const detached = new Uint8Array(4);
  const shrunk = new ArrayBuffer(8, { maxByteLength: 8 });
  const emptied = [new DataView(detached.buffer), new DataView(shrunk, 4, 4), new Uint8Array(shrunk, 0, 8)];
  shrunk.resize(2);
  structuredClone(detached.buffer, { transfer: [detached.buffer] });
  const local = [
    await openAsBlob(import.meta.filename),
    new BlockList(),
    Object.assign(new (class extends BlockList {})(), { name: 'with a property' }),
    new SocketAddress(),
    createHistogram(),
    new URL('http://127.0.0.1/'),
    new Headers({ a: 'b' }),
    new AbortController(),
    new MIMEType('text/plain'),
    new Serializer(),
    new (class {
      #amount = 5;
      get amount() {
        return this.#amount;
      }
    })(),
    createSecretKey('key', 'utf8'),
    new SharedArrayBuffer(4),
    new MessageChannel().port1,
  ];
  const refused = [
    () => {},
    Symbol('s'),
    Promise.resolve(),
    Object.assign(new WeakSet(), { name: 'with a property' }),
    new WeakMap(),
    new Proxy({}, {}),
    detached,
    ...emptied,
    ...local,
  ];
  for (const value of refused)
    expect((await failure(near.send([pattern(MIB), { value }]))).name).toBe('DataCloneError');
  expect(await through('next')).toBe('next');
});

test('instances of classes, and objects of another realm, arrive as their properties', async () => {
  const { through } = await channels();
  class Tagged {
    digits = [1];
    get [Symbol.toStringTag]() {
      return 'Decimal';
    }
  }
  const values = [new Tagged(), new Tagged(), new (class {})(), Object.create(Object.create(null))];
  values.push(...runInNewContext('[{}, {a: 1}]'));
  assert.deepStrictEqual(await through(values), structuredClone(values));
});

test('Blobs and Files arrive whole and in their turn, although the channel closes at once', async () => {
  const { near, far } = await channels();
  const blob = new Blob([pattern(MIB), 'end'], { type: 'image/png' });
  const file = new File(['text'], 'é.txt', { type: 'text/plain', lastModified: 1e12 });
  const sends = [near.send([blob, new Blob(), pattern(MIB, 1), file, blob]), near.send('next'), near.close()];
  const [large, empty, between, named, again] = await far.receive();
  expect([large.constructor, large.type, empty.size]).toEqual([Blob, 'image/png', 0]);
  expect(again).toBe(large);
  assert.deepStrictEqual([await large.arrayBuffer(), between], [await blob.arrayBuffer(), pattern(MIB, 1)]);
  expect([named.constructor, named.name, named.type, named.lastModified, await named.text()]).toEqual([
    File,
    'é.txt',
    'text/plain',
    1e12,
    'text',
  ]);
  expect(await far.receive()).toBe('next');
  await Promise.all(sends);
});

test('values that wait count toward maxQueuedBytes, and those past it are refused whole', async () => {
  const { near, far, through } = await channels({ maxQueuedBytes: 10 * MIB });
  await near.send(new Uint8Array(9 * MIB));
  const arrays = [pattern(MIB, 1), pattern(2 * MIB, 2)];
  const send = (value) =>
    near.send(value).then(
      () => 'sent',
      (error) => error.code,
    );
  const outcomes = [0, 1, 2].map((index) => send([index, ...arrays]));
  expect(near.endpoint.stats().queuedBytes).toBeGreaterThan(9 * MIB);
  // The queue fills in the middle of the first of these.
  outcomes.push(send([3, ...arrays]));
  expect(near.endpoint.stats().queuedBytes).toBeGreaterThan(12 * MIB);
  for (const value of [[4, ...arrays], 'small']) expect(await send(value)).toBe('UCS_ERR_EXCEEDS_LIMIT');
  await far.receive();
  for (const index of [0, 1, 2, 3]) assert.deepStrictEqual(await far.receive(), [index, ...arrays]);
  expect(await Promise.all(outcomes)).toEqual(Array(4).fill('sent'));
  expect(await through('next')).toBe('next');
});

test('a Blob that is being read counts as queued, as do the values behind it, until they leave or abort', async () => {
  const { near, far } = await channels({ maxQueuedBytes: 5 * MIB });
  const queuedMib = () => Math.floor(near.endpoint.stats().queuedBytes / MIB);
  const stop = new AbortController();
  const sends = [near.send(new Blob([pattern(2 * MIB)]))];
  expect(queuedMib()).toBe(2);
  const aborted = failure(near.send(pattern(MIB), { signal: stop.signal }));
  sends.push(near.send('small'), near.send(pattern(3 * MIB)));
  expect(queuedMib()).toBe(6);
  const refused = ['too much', new Blob(['too much'])].map((value) => failure(near.send(value)));
  stop.abort();
  expect((await Promise.all([aborted, ...refused])).map(({ code }) => code)).toEqual([
    'ABORT_ERR',
    'UCS_ERR_EXCEEDS_LIMIT',
    'UCS_ERR_EXCEEDS_LIMIT',
  ]);
  const [blob, small, array] = [await far.receive(), await far.receive(), await far.receive()];
  assert.deepStrictEqual([blob.size, small, array], [2 * MIB, 'small', pattern(3 * MIB)]);
  await Promise.all(sends);
  await near.endpoint.flush();
  expect(near.endpoint.stats().queuedBytes).toBe(0);
});

test('a value waits whole behind tags that fill the queue, and a close waits for it, up to its timeout', async () => {
  const { b, client, server } = await connectedPair({ maxQueuedBytes: 5 * MIB });
  const [near, far] = [openChannel(client), openChannel(server)];
  const tagged = client.sendTag(1, pattern(4 * MIB), { sync: true });
  const done = Promise.all([tagged, near.send(pattern(2 * MIB)), near.close()]);
  expect(await staysPending(done)).toBe(true);
  await b.receiveTag(1);
  assert.deepStrictEqual(await far.receive(), pattern(2 * MIB));
  await done;

  const { near: stuck } = await channels({ maxQueuedBytes: MIB });
  // A close lets up to 64 MiB through unread.
  const sent = failure(stuck.send(Array.from({ length: 9 }, () => new Uint8Array(9 * MIB))));
  expect((await failure(stuck.close({ timeout: 50 }))).code).toBe('UCS_ERR_TIMED_OUT');
  expect((await sent).name).toBe('UcxError');
});

test('a receive that is aborted in the middle of a value rejects, and the next gives that value', async () => {
  const { near, far } = await channels();
  const value = [pattern(MIB, 1), pattern(MIB, 2)];
  const sent = near.send(value);
  const messages = await Promise.all([1, 2, 3].map(() => far.endpoint.receive()));
  await sent;
  for (const message of messages) {
    expect((await failure(far.receive({ signal: AbortSignal.timeout(20) }))).name).toBe('AbortError');
    await near.endpoint.send(message);
  }
  assert.deepStrictEqual(await far.receive(), value);
});

test('damaged input is an error, and the channel goes on', async () => {
  const { near, far, through } = await channels();
  const { large: _large, strings: _strings, ...small } = sampleValues();
  await near.send(small);
  const frame = await far.endpoint.receive();
  const outcomeOf = async (bytes) => {
    await near.endpoint.send(bytes);
    return far.receive().then(
      () => 'read',
      (error) => error.code,
    );
  };
  const changed = (at) => Buffer.from(frame).fill(frame[at] ^ 0x55, at, at + 1);
  const resealed = (bytes) => (bytes.writeUInt32LE(crc32(bytes.subarray(8)), 4), bytes);

  expect(await outcomeOf(frame)).toBe('read');
  for (const bytes of [Buffer.alloc(0), Buffer.from('not from a channel'), frame.subarray(0, -1)])
    expect(await outcomeOf(bytes)).toBe('ERR_UCX_PROTOCOL');
  for (let at = 0; at < frame.length; at += 1 + (at >> 6)) {
    expect(await outcomeOf(changed(at))).toBe('ERR_UCX_PROTOCOL');
    if (at < 16) continue;
    // As a faulty peer would send them, with a checksum that fits.
    expect(await outcomeOf(resealed(Buffer.from(frame.subarray(0, at))))).toBe('ERR_UCX_PROTOCOL');
    expect(['read', 'ERR_UCX_PROTOCOL']).toContain(await outcomeOf(resealed(changed(at))));
  }
  await near.endpoint.send(Buffer.from(frame).fill(2, 2, 3));
  expect((await failure(far.receive())).message).toContain('has version 2, and ours 1');
  expect(await through('next')).toBe('next');
});

test('the wire is version 1, as the docs have it', async () => {
  const { near, far } = await channels();
  await near.send({ a: [1, 'é'] });
  const body = '0a02' + '09010261' + '0a02' + '0401000000' + '0704c3a9' + '0a00';
  const checked = Buffer.from(`0000000000000000${body}`, 'hex');
  const frame = await far.endpoint.receive();
  expect([frame.toString('hex', 0, 4), frame.readUInt32LE(4)]).toEqual(['75630100', crc32(checked)]);
  expect(frame.subarray(8)).toEqual(checked);
});

test('an aborted receive loses no value, and an aborted send that was waiting is not sent', async () => {
  const { near, far } = await channels();
  const signal = AbortSignal.timeout(10);
  const errors = await Promise.all([failure(far.receive({ signal })), failure(far.receive({ signal }))]);
  expect(errors.map(({ name, cause }) => [name, cause.name])).toEqual(
    Array(2).fill(['AbortError', 'TimeoutError']),
  );

  const sends = [near.send(new Uint8Array(16 * MIB)), near.send(new Uint8Array(MIB))];
  expect((await failure(near.send('never', { signal: AbortSignal.timeout(10) }))).name).toBe('AbortError');
  sends.push(near.send('last'));
  const lengths = [(await far.receive()).length, (await far.receive()).length];
  expect([...lengths, await far.receive()]).toEqual([16 * MIB, MIB, 'last']);
  await Promise.all(sends);
});

test('openChannel names what is wrong with its argument', async () => {
  const { a, b, client } = await connectedPair();
  expect(() => openChannel(Promise.resolve(client))).toThrow('needs an endpoint');
  openChannel(client);
  expect(() => openChannel(client)).toThrow('has a channel already');
  const byAddress = openChannel(await a.connect({ workerAddress: b.address }));
  expect((await failure(byAddress.send(1))).code).toBe('UCS_ERR_UNSUPPORTED');
});
