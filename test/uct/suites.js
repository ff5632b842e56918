// What any transport with the right flags must do between two processes. `npm run test:rdma` runs it on verbs.
import { crc32 } from 'node:zlib';
import { expect, test } from 'vitest';
import { CLEAN_EXIT } from '../support/child.js';
import { failure, MIB, pattern, staysPending } from '../support/data.js';
import { connectToPeer, fillQueue, ID, outcomes } from './peer.js';

const numbers = (count) => Array.from({ length: count }, (_, index) => index);
const limitOf = (limits, method) =>
  ({ short: limits.maxShort, bcopy: limits.maxBcopy, zcopy: limits.maxZcopy })[method];
const halves = (bytes) => [bytes.subarray(0, bytes.length >> 1), bytes.subarray(bytes.length >> 1)];

/** A connection whose peer has stopped reading. */
async function connectToStoppedPeer(options, how) {
  const connection = await connectToPeer(options, how);
  await connection.endpoint.sendActive(ID, Buffer.alloc(1));
  await connection.peer.call('take', 1);
  await connection.endpoint.flush();
  connection.peer.kill('SIGSTOP');
  return connection;
}

/** `backlog` is a number of messages that the kernel's buffers cannot take in either. */
export function messageSuite(options, { methods, backlog = 200, ...how }) {
  test('each method carries every size up to its limit, whole, as a list and with a header', async () => {
    const { peer, iface, endpoint } = await connectToPeer(options, how);
    const sent = [];
    for (const method of [...methods, undefined]) {
      const limit = limitOf(iface.info.limits.active, method ?? methods.at(-1));
      for (const size of [0, 1, 7, 8, 9, 64, limit]) {
        const data = pattern(size, sent.length);
        await endpoint.sendActive(ID, data, { method });
        await endpoint.sendActive(ID, halves(data), { method });
        await endpoint.sendActive(ID, data.subarray(5), { method, header: data.subarray(0, 5) });
        sent.push(data, data, data);
      }
    }
    await endpoint.flush();
    expect((await peer.call('take', sent.length)).map((data) => crc32(data))).toEqual(
      sent.map((data) => crc32(data)),
    );
    await iface.close();
    expect(await endpoint.closed).toBeUndefined();
    await peer.call('close');
    expect(await peer.exited).toEqual(CLEAN_EXIT);
  });

  test('a full queue drains in order, and a flush waits for it', async () => {
    const connection = await connectToStoppedPeer(options, how);
    const sends = fillQueue(connection, backlog);
    const flush = connection.endpoint.flush();
    expect(await staysPending(flush)).toBe(true);
    connection.peer.kill('SIGCONT');
    await Promise.all([...sends, flush]);
    expect(connection.endpoint.queued).toBe(0);
    const received = await connection.peer.call('take', sends.length);
    expect(received.map((data) => data.readUInt32LE())).toEqual(numbers(sends.length));
  });

  test('a purge cancels exactly what waits, and the endpoint goes on', async () => {
    const connection = await connectToStoppedPeer(options, how);
    const { peer, endpoint } = connection;
    const sends = fillQueue(connection, 10);
    const started = sends.length - 10;
    expect(endpoint.purge()).toBe(10);
    expect(await outcomes(sends)).toEqual(
      sends.map((_, index) => (index < started ? 'ok' : 'UCS_ERR_CANCELED')),
    );
    peer.kill('SIGCONT');
    await endpoint.sendActive(ID, Uint32Array.of(1e6));
    const received = await peer.call('take', started + 1);
    expect(received.map((data) => data.readUInt32LE())).toEqual([...numbers(started), 1e6]);
  });

  test('a close that passes its deadline rejects, with the sends that wait', async () => {
    const connection = await connectToStoppedPeer(options, how);
    const sends = outcomes(fillQueue(connection, backlog));
    expect(await failure(connection.iface.close({ timeout: 50 }))).toMatchObject({
      code: 'UCS_ERR_TIMED_OUT',
    });
    expect((await sends).at(-1)).toBe('ERR_UCX_CLOSED');
    expect(await connection.endpoint.closed).toMatchObject({ code: 'UCS_ERR_TIMED_OUT' });
  });
}

export function peerFailureSuite(options, how) {
  test('the check passes for a live peer, and finds a killed one', async () => {
    const { peer, iface, endpoint } = await connectToPeer(options, how);
    if (iface.info.flags.includes('AM_BCOPY')) await endpoint.sendActive(ID, Buffer.alloc(1));
    await endpoint.flush();
    await endpoint.check();
    peer.kill();
    await peer.exited;
    await endpoint.check().catch(() => {});
    const error = await endpoint.closed;
    expect(error.code).toMatch(/^UCS_ERR_(CONNECTION_RESET|ENDPOINT_TIMEOUT)$/);
    await expect(endpoint.flush()).rejects.toMatchObject({ code: error.code });
  });
}

export function memorySuite(options, { put, get, ...how }) {
  test('puts and gets move the right bytes by each method, and nothing around them', async () => {
    const { peer, iface, endpoint } = await connectToPeer(options, how);
    const model = pattern(2 * MIB);
    const remote = endpoint.openRemote(await peer.call('share', model));
    const sizeFor = (kind, method) => Math.min(limitOf(iface.info.limits[kind], method), MIB + 3);
    const shapes = (method) => (method === 'short' ? [(bytes) => bytes] : [(bytes) => bytes, halves]);
    let offset = 1;
    for (const method of put) {
      for (const shape of shapes(method)) {
        const data = pattern(sizeFor('put', method), (offset += 1001));
        await remote.put(shape(data), offset, { method });
        await endpoint.flush();
        model.set(data, offset);
        expect(await peer.call('checksum')).toBe(crc32(model));
      }
    }
    for (const method of get) {
      for (const shape of shapes(method)) {
        const padded = Buffer.alloc(sizeFor('get', method) + 2);
        const into = padded.subarray(1, -1);
        await remote.get(shape(into), (offset += 77), { method });
        expect(crc32(into)).toBe(crc32(model.subarray(offset, offset + into.length)));
        expect([padded[0], padded.at(-1)]).toEqual([0, 0]);
      }
    }
  });

  test('a fence orders puts, from a region and from plain memory', async () => {
    const { peer, iface, endpoint } = await connectToPeer(options, how);
    const remote = endpoint.openRemote(await peer.call('share', Buffer.alloc(MIB)));
    const first = iface.allocate(MIB).bytes.fill(1);
    const puts = [remote.put(first)];
    endpoint.fence();
    puts.push(remote.put(pattern(MIB)));
    await Promise.all([...puts, iface.flush()]);
    expect(await peer.call('checksum')).toBe(crc32(pattern(MIB)));
  });
}

const ARITHMETIC = {
  add: (old, value) => old + value,
  and: (old, value) => old & value,
  or: (old, value) => old | value,
  xor: (old, value) => old ^ value,
  swap: (_old, value) => value,
};

export function atomicSuite(options, { bits: widths, atLeast, ...how }) {
  test.each(widths)('every %i-bit atomic that it lists computes as BigInt does', async (bits) => {
    const { peer, iface, endpoint } = await connectToPeer(options, how);
    const remote = endpoint.openRemote(await peer.call('share', Buffer.alloc(16)));
    const listed = iface.info.atomics[bits];
    expect(listed).toEqual(expect.arrayContaining(atLeast));
    const typed = (value) => (bits === 64 ? value : Number(value));
    let model = BigInt.asUintN(bits, 0xf0f0_f0f0_f0f0_f0f3n);
    expect(await remote.compareSwap(8, 0, model, { bits })).toBe(typed(0n));
    expect(await remote.compareSwap(8, 1, 2, { bits })).toBe(typed(model));
    for (const [index, name] of listed.filter((each) => each !== 'compareSwap').entries()) {
      const value = BigInt.asUintN(bits, 0x9e37_79b9_7f4a_7c15n * BigInt(index + 1));
      const fetches = name.startsWith('fetch') || name === 'swap';
      expect(await remote[name](8, value, { bits }), name).toBe(fetches ? typed(model) : undefined);
      await endpoint.flush();
      model = BigInt.asUintN(bits, ARITHMETIC[name.replace('fetch', '').toLowerCase()](model, value));
      expect(await peer.call('checksum'), name).toBe(crc32(BigUint64Array.of(0n, model)));
    }
  });
}
