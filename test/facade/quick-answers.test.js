// An answer that comes within microseconds is taken inside receiveTag, which needs a peer on another core.
import { describe, test } from 'vitest';
import { expectCleanExits, startPair } from '../support/child.js';
import { TRANSPORTS } from '../support/pair.js';

const LAPS = 20_000;

describe.each(TRANSPORTS)('quick answers over %s', (_name, config) => {
  test('keep their tag, their length and their truncation', async () => {
    const { server, client } = await startPair(
      async ({ args, accept, pattern }) => {
        const { worker, peer } = await accept();
        for (let lap = 0, into = Buffer.alloc(0); lap < args.laps; lap++) {
          await worker.receiveTag(0, { into });
          await peer.sendTag(0x100 + (lap % 256), pattern(lap % 24, lap));
        }
        await peer.closed;
      },
      async ({ args, connect, assert, failure, pattern }) => {
        const { worker, peer } = await connect();
        for (let lap = 0, into = new Uint32Array(4); lap < args.laps; lap++) {
          const length = lap % 24;
          await peer.sendTag(0, Buffer.alloc(0));
          const answer = worker.receiveTag(0x100, { into, mask: 0xf00 });
          if (length > 16)
            assert.match((await failure(answer)).message, RegExp(`of ${length} bytes.* into 16`));
          else {
            const tag = BigInt(0x100 + (lap % 256));
            assert.deepEqual(await answer, { tag, length, data: pattern(length, lap) });
          }
        }
        await peer.close();
      },
      { config, laps: LAPS },
    );
    await expectCleanExits(server, client);
  });

  test('do not keep active messages waiting', async () => {
    const { server, client } = await startPair(
      async ({ args, accept }) => {
        const { worker, peer } = await accept();
        for (let lap = 0, into = Buffer.alloc(8); lap < args.laps; lap++) {
          await worker.receiveTag(0, { into });
          await Promise.all([peer.sendActive(1, into), peer.sendTag(0, into)]);
        }
        await peer.closed;
      },
      async ({ args, connect, assert }) => {
        const { worker, peer } = await connect();
        let handled = 0;
        worker.onActive(1, () => {
          handled++;
        });
        for (let lap = 0, into = Buffer.alloc(8); lap < args.laps; lap++) {
          await peer.sendTag(0, into);
          await worker.receiveTag(0, { into });
          assert(handled >= lap, `${handled} handled in lap ${lap}`);
        }
        await peer.close();
      },
      { config, laps: LAPS },
    );
    await expectCleanExits(server, client);
  });
});

describe('an atomic that is served during the call', () => {
  test('leaves the receive its memory handle', async () => {
    // Makes a use after free crash.
    const env = { MALLOC_PERTURB_: '165', GLIBC_TUNABLES: 'glibc.malloc.tcache_count=0' };
    const { server, client } = await startPair(
      async ({ accept, assert, block, pattern }) => {
        const { worker, peer } = await accept();
        await peer.send(worker.context.register(Buffer.alloc(8)).key);
        for (let lap = 0; lap < 10; lap++) {
          await peer.receive();
          await peer.send(Buffer.alloc(0));
          block(20);
          const { data } = await worker.receiveTag(1, { into: Buffer.alloc(1 << 20) });
          assert(data.equals(pattern(1 << 20, lap)));
        }
        await peer.closed;
      },
      async ({ connect, pattern, sleep }) => {
        const { peer } = await connect();
        const remote = peer.openRemote(await peer.receive());
        for (let lap = 0; lap < 10; lap++) {
          await peer.send(Buffer.alloc(0));
          await peer.receive();
          await remote.fetchAdd(0, 1);
          await sleep(5);
          await peer.sendTag(1, pattern(1 << 20, lap));
        }
        await peer.close();
      },
      { worker: { remoteMemory: true } },
      { env },
    );
    await expectCleanExits(server, client);
  });

  // The counts make one poll take in many atomics, whose answers find a queue of 256 slots full.
  test.each([22, 29, 37])('leaves the receive a way to finish, after %i messages', async (before) => {
    const { server, client } = await startPair(
      async ({ args, accept, block, sleep }) => {
        const { worker, peer } = await accept();
        const into = Buffer.alloc(8);
        await peer.send(worker.context.register(Buffer.alloc(8)).key);
        await peer.receive();
        await sleep(20);
        await peer.send(into);
        block(20);
        const sends = Array.from({ length: 250 }, () => peer.sendTag(9, into));
        block(100);
        const receives = Array.from({ length: args.before }, () => worker.receiveTag(2, { into }));
        await Promise.all([...sends, ...receives, worker.receiveTag(1, { into })]);
        await peer.close();
      },
      async ({ args, connect, block }) => {
        const { peer } = await connect();
        const data = Buffer.alloc(8);
        const remote = peer.openRemote(await peer.receive());
        await remote.fetchAdd(0, 1);
        await peer.send(data);
        await peer.receive();
        block(50);
        const sends = Array.from({ length: args.before }, () => peer.sendTag(2, data));
        const atomics = Array.from({ length: 12 }, () => remote.fetchAdd(0, 1));
        block(400);
        await Promise.all([...sends, ...atomics]);
        await peer.sendTag(1, data);
        await peer.closed;
      },
      { worker: { remoteMemory: true }, before },
    );
    await expectCleanExits(server, client);
  });
});

test.each(['in a handler', 'that are truncated'])('receives %s let the event loop turn', async (which) => {
  const { server, client } = await startPair(
    async ({ args, accept, assert, block, failure }) => {
      const { worker, peer } = await accept();
      let [inOneTurn, most] = [0, 0];
      const receiveSlowly = (into) => {
        if (inOneTurn++ === 0) setImmediate(() => (inOneTurn = 0));
        most = Math.max(most, inOneTurn);
        block(0.2);
        return worker.receiveTag(1, { into });
      };
      const inHandler = args.which === 'in a handler';
      worker.onActive(1, () => inHandler && receiveSlowly(Buffer.alloc(8)));
      await peer.send(Buffer.alloc(0));
      for (let left = inHandler ? 0 : args.count; left > 0; left--)
        await failure(receiveSlowly(Buffer.alloc(1)));
      await peer.closed;
      assert(most > 0 && most < args.count / 4, `${most} receives in one turn`);
    },
    async ({ args, connect }) => {
      const { peer } = await connect();
      await peer.receive();
      for (let left = args.count, data = Buffer.alloc(8); left > 0; left--)
        await Promise.all([peer.sendActive(1, data), peer.sendTag(1, data)]);
      await peer.close();
    },
    { which, count: 3000 },
  );
  await expectCleanExits(server, client);
});
