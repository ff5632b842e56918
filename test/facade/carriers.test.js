// Rings and batches. The other suites run on them too, with NODE_UCX_RING.
import { readFileSync } from 'node:fs';
import { viewOf } from 'ucx-ts/raw';
import { describe, expect, test } from 'vitest';
import { expectCleanExits, expectSuccess, startChild, startPair } from '../support/child.js';
import { failure, pattern } from '../support/data.js';
import { connectedPair, testWorker } from '../support/pair.js';

const WAYS = [
  ['a ring', { ring: 'always' }],
  ['the switch to a ring', { ring: 'auto' }],
  ['batches on shared memory', { ring: 'never' }],
  ['batches on tcp', { config: { TLS: 'tcp' } }],
];

const RING_BYTES = 1 << 20;

/** The mappings of this process that are a ring's size. */
function rings(maps = readFileSync('/proc/self/maps', 'latin1')) {
  const spans = [...maps.matchAll(/^(\w+)-(\w+) rw-s .*(SYSV|ucx_shm)/gm)].map(([, from, to]) => [
    BigInt(`0x${from}`),
    BigInt(`0x${to}`),
  ]);
  return spans
    .filter(([from, to]) => to - from > RING_BYTES && to - from <= RING_BYTES + 64 * 1024)
    .map(([from]) => from);
}

describe.each(WAYS)('by %s', (_name, worker) => {
  test('messages of every size and form arrive whole and in order, however they are taken', async () => {
    const size = (index) =>
      index % 97 === 96
        ? [32_768, 32_769, 300_000, 3 << 19][index % 4]
        : [0, 1, 8, 33, 2048, 2049, 9000][index % 7];
    const sizes = Array.from({ length: 6000 }, (_, index) => size(index));
    const { server, client } = await startPair(
      async ({ args, accept, assert, pattern, sleep }) => {
        const { peer } = await accept();
        const into = Buffer.alloc(3 << 19);
        const takes = [
          async () => [await peer.receive()],
          async () => [await peer.receive({ into })],
          async () => [
            into.subarray(0, await peer.receive({ into: [into.subarray(0, 5), into.subarray(5)] })),
          ],
          () => peer.receiveMany({ max: 20 }),
        ];
        for (let index = 0, round = 0; index < args.sizes.length; round++) {
          if (round % 200 === 0) await sleep(2);
          for (const message of await takes[round % 4]())
            assert(message.equals(pattern(args.sizes[index], index++)));
        }
        assert.equal(await peer.closed, undefined);
      },
      async ({ args, connect, pattern }) => {
        const { peer } = await connect();
        const all = args.sizes.map(pattern);
        for (const [index, data] of all.entries()) {
          const sent = peer.send(index % 11 === 0 ? [data.subarray(0, 3), data.subarray(3)] : data);
          if (index % 50 === 0) await sent;
          if (index % 333 === 0) await peer.flush();
        }
      },
      { worker, sizes },
    );
    await expectCleanExits(server, client);
  });

  test('a message does not overtake the active messages and tags before it', async () => {
    const { server, client } = await startPair(
      async ({ accept, assert }) => {
        const { worker, peer } = await accept();
        let handled = 0;
        worker.onActive(1, () => handled++);
        await peer.send(Buffer.of(1));
        for await (const message of peer) assert(handled >= message.readUInt32LE());
        assert.equal(handled, 500);
      },
      async ({ connect }) => {
        const { peer } = await connect();
        await peer.receive();
        for (let index = 0, sent = 0; index < 20_000; index++) {
          if (index % 40 === 0) await peer.sendActive(1, Buffer.of(++sent));
          await peer.send(Uint32Array.of(sent));
        }
      },
      { worker },
    );
    await expectCleanExits(server, client);
  });

  test.each([
    ['a short burst and then blocks', 10, 'block'],
    ['a long burst and then exits', 50, 'exit'],
  ])('a program that sends %s is heard', async (_what, count, ending) => {
    const { server } = await startPair(
      async ({ args, accept, assert }) => {
        const { peer } = await accept();
        for (let index = 0; index < args.count; index++) assert.equal((await peer.receive())[0], index);
        process.exit(0);
      },
      async ({ args, connect, block }) => {
        const { peer } = await connect();
        for (let index = 0; index < args.count; index++) void peer.send(Buffer.of(index));
        if (args.ending === 'block') block(120_000);
        process.exit(0);
      },
      { worker, count, ending },
    );
    await expectSuccess(server);
  });

  test('a client that has sent and left before a busy listener looks again is still accepted', async () => {
    const { server } = await startPair(
      async ({ accept, assert, block }) => {
        const work = (left) => left > 0 && setImmediate(() => work(left - 1, block(100)));
        work(100);
        const { peer } = await accept();
        assert.equal((await peer.receive())[0], 7);
        process.exit(0);
      },
      async ({ connect }) => {
        await (await connect()).peer.send(Buffer.of(7));
        process.exit(0);
      },
      { worker },
    );
    await expectSuccess(server);
  });

  test('two receiveMany calls at once keep the order', async () => {
    const { client, server } = await connectedPair(worker);
    const calls = [server.receiveMany(), server.receiveMany()];
    for (let index = 0; index < 6; index++) void client.send(Buffer.of(index));
    const got = (await Promise.all(calls)).flat();
    while (got.length < 6) got.push(await server.receive());
    expect(got.map(([first]) => first)).toEqual([0, 1, 2, 3, 4, 5]);
  });

  test('receiveMany gives what has arrived, and stops before a message that is an error', async () => {
    const { client, server } = await connectedPair({ ...worker, maxMessageBytes: 100 });
    await expect(server.receiveMany({ max: 0 })).rejects.toThrow(RangeError);
    expect((await failure(server.receiveMany({ signal: AbortSignal.timeout(5) }))).name).toBe('AbortError');
    for (const size of [1, 2, 3, 101, 4]) await client.send(pattern(size));
    await client.close();
    expect(await server.receiveMany({ max: 1 })).toEqual([pattern(1)]);
    expect(await server.receiveMany()).toEqual([pattern(2), pattern(3)]);
    await expect(server.receiveMany()).rejects.toMatchObject({ code: 'UCS_ERR_EXCEEDS_LIMIT' });
    expect(await server.receiveMany()).toEqual([pattern(4)]);
    await expect(server.receiveMany()).rejects.toMatchObject({ code: 'ERR_UCX_ENDED' });
  });
});

test('only a busy connection gets a ring, either end can forbid it, and it goes with the connection', async () => {
  const before = rings().length;
  const exchange = async ({ client, server }, size) =>
    Promise.all([client.send(pattern(size)), server.receive()]);
  const [sparse, busy] = [await connectedPair({ ring: 'auto' }), await connectedPair({ ring: 'auto' })];
  const listener = await testWorker({ ring: 'never' }).listen();
  await exchange(
    { client: await busy.a.connect(listener.address), server: await listener.accept() },
    1 << 20,
  );
  for (let count = 0; count < 20; count++) await exchange(sparse, 8);
  expect(rings().length).toBe(before);
  await exchange(busy, 1 << 20);
  // The writer's mapping and the reader's.
  expect(rings().length).toBe(before + 2);
  await Promise.all([busy.client.close(), busy.server.closed]);
  expect(rings().length).toBe(before);
});

test.each([0xff, 0x01, 0x02, 0x03, 0x04])(
  'a ring that is overwritten with %i fails its connection alone',
  async (fill) => {
    const { a, listener, client, server } = await connectedPair({ ring: 'auto' });
    const [other, otherServer] = [await a.connect(listener.address), await listener.accept()];
    const before = rings();
    await Promise.all([client.send(pattern(200_000)), server.receive()]);
    new Uint8Array(
      viewOf(
        rings().find((start) => !before.includes(start)),
        RING_BYTES,
      ),
    ).fill(fill);
    expect((await failure(server.receive())).message).toMatch(/holds what is no message/);
    await other.send(pattern(8));
    expect(await otherServer.receive()).toEqual(pattern(8));
  },
);

test('a flush waits for a small send that was aborted while the ring was full', async () => {
  const { server, client } = await startPair(
    async ({ accept, assert }) => {
      const { peer } = await accept();
      await peer.receive();
      await peer.send(Uint32Array.of(process.pid));
      for await (const message of peer) assert.equal(message.at(-1), 1);
    },
    async ({ connect, assert, sleep }) => {
      const { peer } = await connect();
      await peer.send(Buffer.alloc(200_000));
      const serverPid = (await peer.receive()).readUInt32LE();
      process.kill(serverPid, 'SIGSTOP');
      // Too large for one record, so that it takes the ring even if the reader is asleep.
      const data = Buffer.alloc(40_000, 1);
      await assert.rejects(async () => {
        for (let left = 100; left > 0; left--) await peer.send(data, { signal: AbortSignal.timeout(200) });
      }, /abort/i);
      void sleep(100).then(() => process.kill(serverPid, 'SIGCONT'));
      await peer.flush();
      data.fill(2);
      await peer.close();
    },
    { worker: { ring: 'auto' } },
  );
  await expectCleanExits(server, client);
});

test('senders that are killed in large messages leave a healthy connection working', async () => {
  const server = startChild(
    async ({ listen, report }) => {
      const into = Buffer.alloc(4 << 20);
      for await (const peer of (await listen()).listener) {
        (async () => {
          for (let count = 0; ; count++) {
            const message = await peer.receive({ into });
            if (message.length === 1) await peer.send(Buffer.of(2));
            else if (count === 1) await report('flooded');
          }
        })().catch(() => {});
      }
    },
    { worker: { ring: 'auto' } },
  );
  const address = await server.next();
  const healthy = await testWorker().connect(address);
  for (let kills = 0; kills < 15; kills++) {
    const flood = async ({ connect }) => {
      const { peer } = await connect();
      for (let left = 1e5, data = Buffer.alloc(4 << 20); left > 0; left--) await peer.send(data);
    };
    const sender = startChild(flood, { address, worker: { ring: 'auto' } });
    await server.next();
    sender.kill();
    await sender.exited;
    await healthy.send(Buffer.of(1));
    expect(await healthy.receive()).toEqual(Buffer.of(2));
  }
});

test('a get from registered memory on one machine needs nothing of its owner', async () => {
  const owner = startChild(
    async ({ accept, pattern }) => {
      const { worker, peer } = await accept();
      await peer.send(worker.context.register(pattern(1 << 20)).key);
      await peer.closed;
    },
    { worker: { remoteMemory: true } },
  );
  const peer = await testWorker({ remoteMemory: true }).connect(await owner.next());
  const remote = peer.openRemote(await peer.receive());
  owner.kill('SIGSTOP');
  const into = Buffer.alloc(300_000);
  await remote.get(into, 7);
  expect(into.equals(pattern(1 << 20).subarray(7, 300_007))).toBe(true);
});
