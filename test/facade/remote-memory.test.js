import { readFileSync } from 'node:fs';
import { crc32 } from 'node:zlib';
import { supports, ucp_request_param_t, UCP_OP_ATTR_FIELD_MEMH } from 'ucx-ts/raw';
import { describe, expect, test } from 'vitest';
import { startChild } from '../support/child.js';
import { failure, KIB, MIB, pattern, SIZES } from '../support/data.js';
import { connectedPair, testWorker, TRANSPORTS } from '../support/pair.js';

const MAKERS = {
  allocated: (context, size) => context.allocate(size),
  registered: (context, size) => context.register(new ArrayBuffer(size)),
};

describe.each(TRANSPORTS)('over %s', (_name, config) => {
  describe.each(Object.keys(MAKERS))('%s memory', (kind) => {
    async function open(size) {
      const pair = await connectedPair({ config, remoteMemory: true });
      const region = MAKERS[kind](pair.b.context, size);
      return { ...pair, region, remote: pair.client.openRemote(region.key) };
    }

    test('put and get move every size', async () => {
      const { client, region, remote } = await open(5 * MIB);
      for (const size of SIZES) {
        await remote.put(pattern(size, size), 17);
        await client.flush();
        expect(region.bytes.subarray(17, 17 + size).equals(pattern(size, size))).toBe(true);
        for (const options of [undefined, { signal: new AbortController().signal }]) {
          const into = Buffer.alloc(size);
          await remote.get(into, 17, options);
          expect(into.equals(pattern(size, size))).toBe(true);
        }
      }
    });

    test('batches and lists move many pieces under one promise', async () => {
      const { a, region, remote } = await open(300 * 8 * KIB);
      const blocks = Array.from({ length: 300 }, (_, index) => pattern(8 * KIB, index));
      await remote.putBatch(blocks.slice(2).map((data, index) => ({ data, offset: (index + 2) * 8 * KIB })));
      await remote.put(blocks.slice(0, 2), 0);
      await a.flush();
      expect(region.bytes.equals(Buffer.concat(blocks))).toBe(true);
      const pool = a.context.register(Buffer.alloc(region.length)).bytes;
      await remote.getBatch(
        blocks.map((_, index) => ({
          into: pool.subarray(index * 8 * KIB, (index + 1) * 8 * KIB),
          offset: (299 - index) * 8 * KIB,
        })),
      );
      expect(pool.equals(Buffer.concat(blocks.toReversed()))).toBe(true);
    });

    test.each([32, 64])('every %i-bit atomic gives the old value and leaves the right one', async (bits) => {
      const { a, client, region, remote } = await open(32);
      const of = bits === 64 ? BigInt : Number;
      const max = 2n ** BigInt(bits) - 1n;
      const stored = () => (bits === 64 ? region.bytes.readBigUInt64LE(8) : region.bytes.readUInt32LE(8));
      /** @type {[string, unknown[], bigint | undefined, bigint][]} */
      const steps = [
        ['swap', [max], 0n, max],
        ['fetchAdd', [13], max, 12n],
        ['fetchAnd', [6], 12n, 4n],
        ['fetchOr', [5], 4n, 5n],
        ['fetchXor', [3], 5n, 6n],
        ['compareSwap', [7, 1], 6n, 6n],
        ['compareSwap', [6, max - 1n], 6n, max - 1n],
        ['add', [14], undefined, 12n],
        ['and', [6], undefined, 4n],
        ['or', [5], undefined, 5n],
        ['xor', [3], undefined, 6n],
      ];
      for (const [name, values, old, after] of steps) {
        expect(await remote[name](8, ...values, { bits }), name).toBe(
          old === undefined ? undefined : of(old),
        );
        a.fence();
        await client.flush();
        expect(stored(), name).toBe(of(after));
      }
      expect(region.bytes.subarray(8 + bits / 8).every((byte) => byte === 0)).toBe(true);
    });

    test('a fence orders puts, atomics and messages without blocking', async () => {
      const { a, b, client, region, remote } = await open(8 * MIB);
      const data = pattern(8 * MIB, 1);
      const seen = b.receiveTag(1).then(() => Buffer.from(region.bytes));
      const calls = [remote.put(data, 0)];
      a.fence();
      calls.push(remote.swap(8 * MIB - 8, 0));
      a.fence();
      calls.push(remote.put(Buffer.of(9), 8 * MIB - 1));
      a.fence();
      calls.push(client.sendTag(1, Buffer.alloc(0)));
      expect((await Promise.all(calls))[1]).toBe(data.readBigUInt64LE(8 * MIB - 8));
      expect((await seen).equals(Buffer.concat([data.subarray(0, -8), Buffer.alloc(7), Buffer.of(9)]))).toBe(
        true,
      );
    });

    test('concurrent atomics each get their own answer', async () => {
      const { remote } = await open(8);
      const olds = await Promise.all(Array.from({ length: 1000 }, () => remote.fetchAdd(0, 1)));
      expect(new Set(olds)).toEqual(new Set(olds.map((_, index) => BigInt(index))));
    });

    test('what is out of bounds or misaligned is refused, and nothing is sent', async () => {
      const { client, region, remote } = await open(64);
      const calls = [
        remote.put(pattern(8, 1), 57),
        remote.put(pattern(8, 1), -1),
        remote.get(Buffer.alloc(65), 0),
        remote.putBatch([0, 60].map((offset) => ({ data: pattern(8, 1), offset }))),
        remote.fetchAdd(64, 1),
        remote.fetchAdd(4, 1),
        remote.swap(2, 1, { bits: 32 }),
        remote.swap(0, 2 ** 32, { bits: 32 }),
        remote.fetchAdd(0, -1n),
      ];
      for (const error of await Promise.all(calls.map(failure))) expect(error).toBeInstanceOf(RangeError);
      await client.flush();
      expect(region.bytes).toEqual(Buffer.alloc(64));
    });

    test("a closed region's key is void for old and new connections, and its bytes stay readable", async () => {
      const { a, listener, client, region, remote } = await open(64);
      const { key, bytes } = region;
      await Promise.all([remote.put(pattern(8, 1), 0), region.close()]);
      await expect(remote.put(pattern(8), 0)).rejects.toThrow(/closed that region/);
      expect(() => client.openRemote(key)).toThrow(/closed that region/);
      const later = await a.connect(listener.address);
      await (await listener.accept()).send(pattern(1));
      await later.receive();
      expect(() => later.openRemote(key)).toThrow(/closed that region/);
      expect(bytes.subarray(0, 8)).toEqual(pattern(8, 1));
    });

    test('bytes is the region itself where that can be mapped, and outlives both ends', async () => {
      const { a, b, region, remote } = await open(MIB + 5);
      const { bytes } = remote;
      if (kind === 'registered' || config.TLS === 'tcp') return expect(bytes).toBeUndefined();
      pattern(MIB + 5).copy(region.bytes);
      bytes[7] = 255;
      expect([bytes.length, region.bytes[7], remote.bytes === bytes]).toEqual([MIB + 5, 255, true]);
      await Promise.all([a.close(), b.close()]);
      globalThis.gc();
      expect(() => remote.bytes).toThrow(/closed/);
      expect(bytes.subarray(8).equals(pattern(MIB + 5).subarray(8))).toBe(true);
    });

    test('a worker reached by address serves its memory by a bare key', async () => {
      const [a, b] = [0, 1].map(() => testWorker({ config, remoteMemory: true }));
      const region = MAKERS[kind](b.context, 100);
      pattern(100).copy(region.bytes);
      const endpoint = await a.connect({ workerAddress: b.address });
      const { nativeKey, address, length } = region;
      const remote = endpoint.openRemote({ nativeKey, address, length });
      const into = Buffer.alloc(100);
      const old = await remote.fetchAdd(8, 0, { bits: 32 }).catch((error) => error.code);
      const shared = kind === 'allocated' && config.TLS === undefined;
      const possible = shared || a.context.config.PROTO_ENABLE === 'n';
      expect(old).toBe(possible ? pattern(100).readUInt32LE(8) : 'UCS_ERR_UNSUPPORTED');
      await Promise.all([remote.get(into, 0), remote.close()]);
      expect(into).toEqual(pattern(100));
      await expect(remote.get(into, 0)).rejects.toMatchObject({ code: 'ERR_UCX_CLOSED' });
    });
  });
});

test("a dead peer's bytes stay mapped until they are collected", async () => {
  const owner = startChild(async ({ accept }) => {
    const { worker, peer } = await accept({ remoteMemory: true });
    const region = worker.context.allocate(3 << 20);
    region.bytes.fill(9);
    await peer.send(region.key);
    await peer.closed;
  });
  const isMapped = () => /SYSV.*\nSize: +30\d\d kB/.test(readFileSync('/proc/self/smaps', 'latin1'));
  const peer = await testWorker({ remoteMemory: true }).connect(await owner.next());
  const held = [peer.openRemote(await peer.receive()).bytes];
  owner.kill();
  await Promise.all([peer.closed, owner.exited]);
  expect([held.pop().equals(Buffer.alloc(3 << 20, 9)), isMapped()]).toEqual([true, true]);
  await expect.poll(() => (globalThis.gc(), isMapped())).toBe(false);
});

test("another peer's key is refused", async () => {
  const { a, client } = await connectedPair({ remoteMemory: true });
  expect(() => client.openRemote(a.context.allocate(8).key)).toThrow(/another context/);
  expect(() => client.openRemote(a.address)).toThrow(/another kind \(worker address\)/);
});

test('remote memory must be asked for', async () => {
  const { a, client } = await connectedPair();
  for (const call of [
    () => a.context.allocate(8),
    () => a.context.register(pattern(8)),
    () => client.openRemote(pattern(8)),
  ]) {
    expect(call).toThrow(/remoteMemory: true/);
  }
});

test.runIf(supports('ucp_request_param_t.memh'))(
  "a buffer inside a region is sent with that region's handle",
  () => {
    const { context, parts } = testWorker({ remoteMemory: true });
    const native = parts.worker;
    const pool = Buffer.alloc(3000);
    const regions = [2000, 0].map((start) => context.register(pool.subarray(start, start + 1000)));
    // Nothing outside shows this on a machine without RDMA, so the test reads what UCX would be given.
    const handleFor = (from, to) => {
      let given;
      native.start(
        native.source(pool.subarray(from, to)),
        ({ pointer }) => ((given = ucp_request_param_t.read(pointer)), 0),
      );
      const { op_attr_mask, memh } = given;
      return op_attr_mask & UCP_OP_ATTR_FIELD_MEMH ? memh : undefined;
    };
    const handles = [handleFor(2000, 3000), handleFor(10, 20), handleFor(990, 1010), handleFor(1500, 1600)];
    expect(handles).toEqual([regions[0].handle, regions[1].handle, undefined, undefined]);
  },
);

test('a key has the documented format, and one from a later version says so', async () => {
  const { b, client } = await connectedPair({ remoteMemory: true });
  const { key, address } = b.context.allocate(100);
  expect([...key.subarray(0, 6)]).toEqual([...Buffer.from('UCXT'), 2, 1]);
  expect([key.readBigUInt64LE(6), key.readBigUInt64LE(14)]).toEqual([address, 100n]);
  key[5] = 2;
  key.writeUInt32LE(crc32(key.subarray(0, -4)), key.length - 4);
  expect(() => client.openRemote(key)).toThrow(/format version 2; upgrade/);
});
