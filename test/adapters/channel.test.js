import assert from 'node:assert/strict';
import { createSecretKey } from 'node:crypto';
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
  structuredClone(detached.buffer, { transfer: [detached.buffer] });
  const local = [
    new Blob(['a']),
    createSecretKey('key', 'utf8'),
    new SharedArrayBuffer(4),
    new MessageChannel().port1,
  ];
  const refused = [
    () => {},
    Symbol('s'),
    Promise.resolve(),
    new WeakMap(),
    new Proxy({}, {}),
    detached,
    ...local,
  ];
  for (const value of refused)
    expect((await failure(near.send([pattern(MIB), { value }]))).name).toBe('DataCloneError');
  expect(await through('next')).toBe('next');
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
