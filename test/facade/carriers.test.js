// Rings, batches and pieces. The other suites run on them too, with NODE_UCX_RING.
import { readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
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

const RING_BYTES = 4 << 20;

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

  test('a flood of small messages among large ones keeps its order and bytes through receiveMany', async () => {
    const { server, client } = await startPair(
      async ({ args, accept, assert }) => {
        const { peer } = await accept();
        const kept = [];
        for (let round = 0; kept.length < args.count; round++) {
          const max = [2, 7, 300, Infinity][round % 4];
          const messages = await peer.receiveMany({ max });
          assert(messages.length <= max);
          kept.push(...messages);
        }
        for (const [index, message] of kept.entries())
          assert(message.equals(Buffer.alloc(index % 50_000 === 49_999 ? 700_001 : index % 41, index)));
      },
      async ({ args, connect }) => {
        const { peer } = await connect();
        for (let index = 0; index < args.count; index++)
          await peer.send(Buffer.alloc(index % 50_000 === 49_999 ? 700_001 : index % 41, index));
      },
      { worker, count: 200_000 },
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

  test('sends that have resolved arrive although their program exits while the reader is busy', async () => {
    const { server, client } = await startPair(
      async ({ accept, assert, block }) => {
        const { peer } = await accept();
        while ((await peer.receive()).length > 0) await peer.send(Buffer.alloc(0));
        await peer.send(Buffer.alloc(0));
        block(500);
        // The last that resolved needs all before it.
        for (let index = 0; index < 1400; index++) assert.equal((await peer.receive()).readUInt16LE(), index);
        process.exit(0);
      },
      async ({ connect }) => {
        const { peer } = await connect();
        for (let left = 20; left >= 0; left--)
          await Promise.all([peer.send(Buffer.alloc(left)), peer.receive()]);
        for (let index = 0; index < 1400; index++) {
          const message = Buffer.alloc(index < 400 ? 8 : 500);
          message.writeUInt16LE(index);
          // Each tag has the next message follow it through UCX, whose queue they fill.
          if (index < 400) void peer.sendTag(1, message);
          const sent = peer.send(message);
          if (index === 1399) await sent;
        }
        process.exit(0);
      },
      { worker },
    );
    await expectSuccess(server, client);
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
  for (let count = 0; count < 20; count++) await Promise.all([exchange(sparse, 8), sleep(5)]);
  expect(rings().length).toBe(before);
  await exchange(busy, 1 << 20);
  // The writer's mapping and the reader's.
  expect(rings().length).toBe(before + 2);
  await Promise.all([busy.client.close(), busy.server.closed]);
  expect(rings().length).toBe(before);
});

test('small messages touch only the start of a ring', async () => {
  const before = rings();
  const { client, server } = await connectedPair({ ring: 'always' });
  for (let count = 0; count < 5000; count++)
    await Promise.all([client.send(pattern(1000)), server.receive()]);
  const start = rings().find((each) => !before.includes(each));
  const [, resident] = new RegExp(`^${start.toString(16)}-[^]*?Rss: +(\\d+)`, 'm').exec(
    readFileSync('/proc/self/smaps', 'latin1'),
  );
  expect(resident * 1024).toBeGreaterThan(RING_BYTES / 8);
  expect(resident * 1024).toBeLessThan(RING_BYTES / 3);
});

test.each([
  ['ends its tick', () => sleep(1)],
  ['receives', (peer) => void peer.receive().catch(() => {})],
  ['sends something else', (peer) => void peer.sendTag(1, Buffer.of(1))],
])(
  'a reader that fell asleep on the end of a long burst is woken once the writer %s',
  async (_what, next) => {
    const reader = startChild(async ({ accept }) => (await accept()).peer.closed, {
      worker: { ring: 'auto' },
    });
    const peer = await testWorker({ ring: 'auto' }).connect(await reader.next());
    const before = rings();
    await peer.send(pattern(200_000));
    reader.kill('SIGSTOP');
    await sleep(50);
    const start = rings().find((each) => !before.includes(each));
    const readerSleeps = new Int32Array(viewOf(start + BigInt(RING_BYTES + 128), 4));
    readerSleeps[0] = 0;
    for (let count = 0; count < 20; count++) void peer.send(Buffer.of(count));
    // Only x86 leaves out the barrier that rules this out.
    readerSleeps[0] = Number(process.arch === 'x64');
    const waiting = next(peer);
    if (waiting) await waiting;
    const flag = readerSleeps[0];
    reader.kill('SIGCONT');
    expect(flag).toBe(0);
  },
);

describe('pieces over tcp', () => {
  const worker = { config: { TLS: 'tcp' } };
  const PIECE = 63 * 1024;

  test.each([[{}], [{ TCP_TX_SEG_SIZE: '8k' }], [{ MAX_EAGER_RAILS: 2 }]])(
    'every length arrives, with %o',
    async (more) => {
      const { client, server } = await connectedPair({ config: { TLS: 'tcp', ...more } });
      const sizes = [PIECE, PIECE + 1, 8, 2 * PIECE, (8 << 20) + 1, 2 * PIECE + 1, 8 << 20, 0];
      const sends = sizes.map((size, index) => client.send(pattern(size + 3, index).subarray(3)));
      for (const [index, size] of sizes.entries())
        expect((await server.receive()).equals(pattern(size + 3, index).subarray(3))).toBe(true);
      await Promise.all(sends);
    },
  );

  test("a message over the reader's limit waits at its sender", async () => {
    const listener = await testWorker({ ...worker, maxMessageBytes: 1024 }).listen();
    const client = await testWorker(worker).connect(listener.address);
    const server = await listener.accept();
    const sent = client.send(pattern(200_000));
    expect(await Promise.race([sent, sleep(200, 'waits')])).toBe('waits');
    expect((await server.receive({ into: Buffer.alloc(200_000) })).equals(pattern(200_000))).toBe(true);
    await sent;
  });

  test('a send that is aborted halfway still arrives whole', async () => {
    const { server, client } = await startPair(
      async ({ accept, assert, pattern }) => {
        const { peer } = await accept();
        await peer.send(Uint32Array.of(process.pid));
        assert((await peer.receive()).equals(pattern(8 << 20)));
        assert.equal((await peer.receive()).length, 1);
      },
      async ({ connect, assert, pattern }) => {
        const { peer } = await connect();
        const serverPid = (await peer.receive()).readUInt32LE();
        process.kill(serverPid, 'SIGSTOP');
        await assert.rejects(peer.send(pattern(8 << 20), { signal: AbortSignal.timeout(50) }), /abort/i);
        process.kill(serverPid, 'SIGCONT');
        await peer.send(Buffer.of(1));
        await peer.close();
      },
      { worker },
    );
    await expectCleanExits(server, client);
  });

  test.each([
    ['is of too long a message', [[0, 2 ** 40, 8]]],
    [
      'runs past its message',
      [
        [0, PIECE + 1, PIECE],
        [0, PIECE + 1, PIECE],
      ],
    ],
    [
      'changes the length',
      [
        [0, PIECE + 1, 8],
        [0, 1 << 20, PIECE],
      ],
    ],
    [
      'interrupts another message',
      [
        [0, 1 << 20, 8],
        [1, 1 << 20, 8],
      ],
    ],
  ])('one that %s fails its connection', async (_what, pieces) => {
    const { server } = await startPair(
      async ({ accept, assert }) => {
        const { peer } = await accept();
        await peer.send(await peer.receive());
        await assert.rejects(peer.receive(), /could not be stored/);
      },
      async ({ args, connect, require, sleep }) => {
        const raw = require('ucx-ts/raw');
        const { worker, peer } = await connect();
        // The server's next message gives the session's token away.
        let token;
        const cb = raw.ucp_am_recv_callback_t.register((_argument, header) => {
          token = new DataView(raw.viewOf(header, 24)).getBigUint64(8, true) ^ 1n;
          return raw.UCS_OK;
        });
        raw.ucp_worker_set_am_recv_handler(
          worker.handle,
          raw.ucp_am_handler_param_t.create({ id: 0xff00, cb }),
        );
        await peer.send(Buffer.of(1));
        for (let left = 5000; token === undefined && left > 0; left--) await sleep(1);
        const body = Buffer.alloc(1 << 16);
        const param = raw.ucp_request_param_t.create({ flags: raw.UCP_AM_SEND_FLAG_EAGER });
        const headers = args.pieces.map(([position, length]) =>
          BigUint64Array.of(3n | (BigInt(position + 1) << 32n), token, BigInt(length)),
        );
        for (const [index, header] of headers.entries())
          raw.ucp_am_send_nbx(peer.handle, 0xff00, header, 24, body, args.pieces[index][2], param);
        await peer.closed;
        return [headers, body];
      },
      { worker, pieces },
    );
    await expectSuccess(server);
  });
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
        for (let left = 200; left > 0; left--) await peer.send(data, { signal: AbortSignal.timeout(200) });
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
