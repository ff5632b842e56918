import { describe, expect, test } from 'vitest';
import { expectCleanExits, startChild, startPair } from '../../support/child.js';
import { MIB } from '../../support/data.js';
import { TRANSPORTS } from '../../support/pair.js';

const LONG = { timeout: 540_000 };

describe.each(TRANSPORTS)('over %s', (_name, config) => {
  test.each(['stream', 'send'])(
    '2 GiB by %s into a reader that stalls keeps memory bounded',
    LONG,
    async (way) => {
      const { server, client } = await startPair(
        async ({ args, accept, report, sleep }) => {
          const { peer } = await accept();
          let [total, stalls] = [0, 0];
          for await (const chunk of args.way === 'stream' ? peer.stream : peer) {
            if ((total += chunk.length) > stalls * 2 ** 30) await sleep(1000, stalls++);
          }
          await report({ total, peak: process.resourceUsage().maxRSS * 1024 });
        },
        async ({ args, connect, report, pattern, require }) => {
          const { peer } = await connect();
          const source = function* () {
            for (let count = 0; count < 2 ** 15; count++) yield Buffer.from(block);
          };
          const block = pattern(2 ** 16);
          if (args.way === 'stream') await require('node:stream/promises').pipeline(source, peer.stream);
          else for (const chunk of source()) await peer.send(chunk);
          await peer.close();
          await report({ total: 2 ** 31, peak: process.resourceUsage().maxRSS * 1024 });
        },
        { config, way },
      );
      for (const { total, peak } of [await server.next(), await client.next()]) {
        expect(total).toBe(2 ** 31);
        expect(peak).toBeLessThan(400 * MIB);
      }
      await expectCleanExits(server, client);
    },
  );

  test('memory levels off over a million operations of each kind', LONG, async () => {
    const child = startChild(
      async ({ pair, assert, pattern, sleep }) => {
        const { b, client, server } = await pair({ remoteMemory: true });
        const remote = client.openRemote(b.context.register(Buffer.alloc(64)).key);
        const [data, into] = [pattern(16), Buffer.alloc(16)];
        const { signal } = new AbortController();
        b.onActive(1, (message) => message.read());
        server.stream.resume();
        const kinds = {
          message: () => [client.send(data), server.receive({ signal })],
          tag: (index) => [
            b.receiveTag(index, index % 2 ? { into, until: server } : {}),
            client.sendTag(index, data),
          ],
          active: () => [client.sendActive(1, data, { header: data })],
          stream: () => [new Promise((resolve) => client.stream.write(data, resolve))],
          put: () => [remote.put(data, 0)],
          get: () => [remote.get(into, 0)],
          atomic: () => [remote.fetchAdd(0, 1)],
        };
        const footprint = async (kind, from, to) => {
          for (let done = from; done < to; done += 500) {
            await Promise.all(Array.from({ length: 500 }, (_, index) => kinds[kind](done + index)).flat());
            await client.flush();
          }
          gc();
          await sleep(10);
          const { heapUsed, external, rss } = process.memoryUsage();
          return { held: heapUsed + external, rss };
        };
        for (const kind of Object.keys(kinds)) {
          const [early, late] = [
            await footprint(kind, 0, 200_000),
            await footprint(kind, 200_000, 1_000_000),
          ];
          // Sixteen bytes an operation, or 64 of UCX's, would show.
          assert(
            late.held - early.held < 12e6 && late.rss - early.rss < 48e6,
            JSON.stringify({ kind, early, late }),
          );
        }
        await client.close();
      },
      { config },
    );
    await expectCleanExits(child);
  });

  test('memory, descriptors and callbacks level off over 1,000 connections', LONG, async () => {
    const child = startChild(
      async ({ pair, makeWorker, assert, pattern, sleep, require }) => {
        // Compiled code would go on growing for thousands of connections.
        require('node:v8').setFlagsFromString('--no-opt');
        const { a, b, listener } = await pair({ remoteMemory: true, progress: 'event' });
        listener.ref();
        const footprint = async (count) => {
          for (let done = 0; done < count; done++) {
            const [client, server] = [await a.connect(listener.address), await listener.accept()];
            const region = b.context.allocate(4096);
            await Promise.all([
              client.send(pattern(8)),
              server.receive(),
              client.openRemote(region.key).put(pattern(8), 0),
            ]);
            client.stream.end('x');
            await Promise.all([
              region.close(),
              (done % 2 ? client : server).close(),
              client.closed,
              server.closed,
            ]);
            if (done % 20 === 0) await makeWorker().close();
          }
          for (let round = 0; round < 3; round++) await sleep(20, gc());
          const { heapUsed, rss } = process.memoryUsage();
          const descriptors = require('node:fs').readdirSync('/proc/self/fd').length;
          return { heapUsed, rss, descriptors, callbacks: require('koffi').stats().callbacks };
        };
        const [early, late] = [await footprint(200), await footprint(800)];
        listener.unref();
        const shown = JSON.stringify({ early, late });
        assert(late.descriptors <= early.descriptors && late.callbacks === early.callbacks, shown);
        assert(late.heapUsed - early.heapUsed < 1.5e6 && late.rss - early.rss < 48e6, shown);
      },
      { config },
    );
    await expectCleanExits(child);
  });
});

// These mostly wait, so their cases run side by side.

test('no wake-up is missed in 10,000 ping-pongs with random gaps', LONG, async () => {
  const run = async ([, config], progress, ring) => {
    const { server, client } = await startPair(
      async ({ accept }) => {
        const { worker, peer } = await accept();
        worker.onActive(1, () => peer.sendActive(1, Buffer.alloc(8)));
        for await (const message of peer) await peer.sendTag(1, message);
      },
      async ({ connect, assert, sleep }) => {
        const { worker, peer } = await connect();
        let [seed, onActive] = [1];
        const random = () => (seed = (seed * 48_271) % 2_147_483_647) / 2_147_483_647;
        const busy = (milliseconds) => {
          for (const end = performance.now() + milliseconds; performance.now() < end;);
        };
        const ping = (round) =>
          Promise.all([peer.send(Uint32Array.of(round)), worker.receiveTag(1)]).then(([, { data }]) =>
            data.readUInt32LE(),
          );
        const starts = [
          (round) => sleep(random() * 2).then(() => ping(round)),
          (round) => Promise.resolve(busy(random() * 0.6)).then(() => ping(round)),
          (round) =>
            new Promise((resolve) => {
              onActive = () => resolve(ping(round));
              void peer.sendActive(1, Buffer.alloc(8));
            }),
        ];
        worker.onActive(1, () => onActive());
        assert.equal(await ping(0), 0);
        for (let round = 1; round <= 10_000; round++)
          assert.equal(await starts[Math.floor(random() * 3)](round), round);
        await worker.close();
      },
      // UCX's keep-alive timer would end a stall and so hide it.
      { config: { ...config, KEEPALIVE_INTERVAL: 'inf' }, worker: { progress, ring } },
    );
    await expectCleanExits(server, client);
  };
  await Promise.all(
    ['adaptive', 'event'].flatMap((progress) => [
      ...TRANSPORTS.map((transport) => run(transport, progress)),
      run(TRANSPORTS[0], progress, 'always'),
    ]),
  );
});

test('a posted receive uses next to no CPU for 10 s, before and after a client', async () => {
  const run = async ([, config], visited) => {
    const server = startChild(
      async ({ args, listen, report, sleep }) => {
        const { worker, listener } = await listen();
        void worker.receiveTag(1);
        if (args.visited) await (await listener.accept()).closed;
        const before = process.cpuUsage();
        await sleep(10_000);
        const { user, system } = process.cpuUsage(before);
        await report((user + system) / 1e5);
      },
      { config, visited },
    );
    const address = await server.next();
    if (visited) {
      const visit = async ({ args, connect, pattern }) => {
        await (await connect()).peer.send(pattern(1 << 20));
        if (args.visited === 'and died') process.kill(process.pid, 'SIGKILL');
      };
      startChild(visit, { config, address, visited });
    }
    // A worker that fails to sleep uses 100%.
    expect(await server.next()).toBeLessThan(1);
  };
  await Promise.all(
    TRANSPORTS.flatMap((transport) =>
      [false, 'and left', 'and died'].map((visited) => run(transport, visited)),
    ),
  );
});
