// Transfers that finish while the other end's event loop is blocked. That end goes on only once they have.
import { existsSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { expectCleanExits, expectSuccess, startChild, startPair } from '../support/child.js';
import { TRANSPORTS } from '../support/pair.js';

function scratch() {
  const folder = mkdtempSync(join(tmpdir(), 'ucx-ts-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  return folder;
}

describe.each(TRANSPORTS)('over %s', (_name, config) => {
  const args = { config, worker: { remoteMemory: true } };

  test('puts, gets and atomics need nothing of an owner that blocks as soon as its keys are out', async () => {
    const { server, client } = await startPair(
      async ({ accept, assert, block, pattern }) => {
        const { worker, peer } = await accept();
        await peer.receive();
        const regions = [worker.context.allocate(9 << 20), worker.context.register(Buffer.alloc(9 << 20))];
        for (const { key } of regions) void peer.send(key);
        const words = regions.map(({ bytes }) => new BigUint64Array(bytes.buffer, bytes.byteOffset, 1));
        for (let waits = 0; words.some((word) => Atomics.load(word, 0) !== 7n); block(10))
          assert(++waits < 3000);
        for (const { bytes } of regions) assert(bytes.subarray(8).equals(pattern(bytes.length - 8)));
        await peer.closed;
      },
      async ({ connect, assert, pattern }) => {
        const { peer } = await connect();
        await peer.send(Buffer.from('your keys, please'));
        for (const key of [await peer.receive(), await peer.receive()]) {
          const remote = peer.openRemote(key);
          const [data, into] = [pattern(remote.length - 8), Buffer.alloc(remote.length - 8)];
          await remote.put(data, 8);
          await remote.flush();
          await remote.get(into, 8);
          assert(into.equals(data));
          assert.equal(await remote.fetchAdd(0, 3n), 0n);
          assert.equal(await remote.compareSwap(0, 3n, 7n), 3n);
        }
      },
      args,
    );
    await expectCleanExits(server, client);
  });

  test("an endpoint's flush does not wait for that owner, if no message does", async () => {
    const { server, client } = await startPair(
      async ({ accept, assert, block }) => {
        const { worker, peer } = await accept();
        const { key, bytes } = worker.context.register(Buffer.alloc(2));
        void peer.send(key);
        for (let waits = 0; Atomics.load(bytes, 1) === 0; block(10)) assert(++waits < 3000);
        await peer.closed;
      },
      async ({ connect }) => {
        const { peer } = await connect();
        const remote = peer.openRemote(await peer.receive());
        for (const offset of [0, 1]) await remote.put(Buffer.of(1), offset).then(() => peer.flush());
      },
      args,
    );
    await expectCleanExits(server, client);
  });

  test.for([0, 60, 400])('an owner exits cleanly after %i ms in a flood of accesses', async (after) => {
    const { server, client } = await startPair(
      async ({ args, accept, sleep }) => {
        const { worker, peer } = await accept();
        await peer.send(worker.context.register(Buffer.alloc(1 << 20)).key);
        await sleep(args.after);
        process.exit(0);
      },
      async ({ connect, assert, failure }) => {
        const { peer } = await connect();
        const flood = async () => {
          const remote = peer.openRemote(await peer.receive());
          for (let count = 0; count < 1e6; count++)
            await Promise.all([
              remote.put(Buffer.alloc(1 << 18)),
              remote.get(Buffer.alloc(1 << 18)),
              remote.fetchAdd(0, 1n),
            ]);
        };
        assert.match((await failure(flood())).code, /^UCS_ERR_/);
        assert.equal((await peer.closed).code, 'UCS_ERR_CONNECTION_RESET');
      },
      { ...args, after },
    );
    await expectSuccess(server, client);
  });
});

test('only a region that a peer cannot map starts a thread, which keeps no process alive', async () => {
  const child = startChild(
    async ({ pair, assert }) => {
      let threads = 0;
      process.on('worker', () => threads++);
      const { b, client, server } = await pair();
      const access = (region) => client.openRemote(region.key).fetchAdd(0, 1n);
      await Promise.all([client.send(Buffer.alloc(8 << 20)), server.receive()]);
      await access(b.context.allocate(8));
      b.context.register(Buffer.alloc(8));
      await new Promise(setImmediate);
      assert.equal(threads, 0);
      for (let count = 0; count < 2; count++) await access(b.context.register(Buffer.alloc(8)));
      assert.equal(threads, 1);
    },
    { worker: { remoteMemory: true } },
  );
  await expectCleanExits(child);
});

test('where no thread can start, the owner serves by itself', async () => {
  const child = startChild(
    async ({ pair, assert, require }) => {
      require('node:worker_threads').Worker = class {
        constructor() {
          throw new Error('Access to this API has been restricted');
        }
      };
      const { b, client } = await pair();
      const remote = client.openRemote(b.context.register(Buffer.alloc(8, 1)).key);
      assert.equal(await remote.fetchAdd(0, 1, { bits: 32 }), 0x01010101);
    },
    { worker: { remoteMemory: true } },
  );
  await expectSuccess(child);
  expect(child.output.stderr).toMatch(
    /Warning: Peers' puts, gets and atomics will wait.*has been restricted/,
  );
});

test.skipIf(process.env.NODE_UCX_RING === 'never')(
  'large messages leave a sender that blocks at once',
  async () => {
    const folder = scratch();
    const { server, client } = await startPair(
      async ({ args, accept, assert, pattern, require }) => {
        const { worker, peer } = await accept();
        for (const [round, size] of args.sizes.entries()) {
          const into = round % 2 ? Buffer.alloc(size) : undefined;
          assert((await peer.receive({ into })).equals(pattern(size, round)), `round ${round}`);
          if (round === 2) assert.equal(worker.probeTag(1)?.length, 1);
          require('node:fs').writeFileSync(`${args.folder}/${round}`, '');
          assert.equal(String(await peer.receive()), 'next');
        }
      },
      async ({ args, connect, assert, block, pattern, require }) => {
        const { peer } = await connect();
        for (const [round, size] of args.sizes.entries()) {
          const data = pattern(size, round);
          if (round === 2) await peer.sendTag(1, Buffer.of(1));
          const parts = [0, 1, 2].map((part) => data.subarray((part * size) / 3, ((part + 1) * size) / 3));
          const sent = peer.send(round === 3 ? parts : data);
          const hasArrived = () => require('node:fs').existsSync(`${args.folder}/${round}`);
          for (let waits = 0; !hasArrived(); block(5)) assert(++waits < 4000, `round ${round}`);
          await sent;
          data.fill(0);
          await peer.send(Buffer.from('next'));
        }
      },
      { folder, sizes: [24 << 20, (9 << 20) + 1, 12 << 20, 21 << 20, 200_000] },
    );
    await expectCleanExits(server, client);
    expect(existsSync(join(folder, '4'))).toBe(true);
  },
);
