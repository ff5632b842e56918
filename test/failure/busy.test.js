// What holds for a quiet worker with one peer must hold for a loaded one with many.
import { setTimeout as sleep } from 'node:timers/promises';
import { describe, expect, test } from 'vitest';
import { expectCleanExits, expectSuccess, startChild, startPair } from '../support/child.js';
import { startEchoServer } from '../support/echo.js';
import { TRANSPORTS } from '../support/pair.js';

async function flooder({ connect, next, report }) {
  const { peer } = await connect();
  await report('connected');
  await next();
  for (let left = 1e8, data = Buffer.alloc(64); left > 0; left--) await peer.sendActive(1, data);
}

async function idler({ connect, next, report }) {
  await connect();
  await report('connected');
  await next();
}

describe.each(TRANSPORTS)('over %s', (_name, config) => {
  // Lateness is counted in handlers, which a busy machine does not change.
  test('in a flood of slow handlers, timers, deadlines and deaths are a few handlers late, and the worker lives', async () => {
    const server = startChild(
      async ({ listen, report, next, assert, block, sleep }) => {
        const { worker, listener } = await listen();
        let handled = 0;
        worker.onActive(1, () => {
          handled++;
          block(4);
        });
        const [dying, idle] = [await listener.accept(), await listener.accept()];
        while (handled < 20) await sleep(10);
        const expectWithin = async (most, work) => {
          const before = handled;
          await work;
          assert(handled - before <= most, `${handled - before} handlers ran`);
        };
        for (let count = 0; count < 20; count++) await expectWithin(10, sleep(1));
        await expectWithin(
          200 / 4 + 25,
          idle.close({ timeout: 200 }).catch(() => {}),
        );
        await report('kill it');
        await next();
        await expectWithin(25, dying.closed);
        await sleep(1500);
        assert.equal(worker.probeTag(1), undefined);
        process.exit(0);
      },
      { config },
    );
    const args = { config, address: await server.next() };
    const clients = [];
    for (const body of [idler, idler, flooder, flooder])
      await clients[clients.push(startChild(body, args)) - 1].next();
    for (const client of clients.slice(2)) client.tell('go');
    await server.next();
    clients[0].kill();
    server.tell(await clients[0].exited);
    await expectSuccess(server);
  });

  test("in a flood, a peer's clean end comes after the handlers of all that it sent", async () => {
    const server = startChild(
      async ({ listen, report, assert, block }) => {
        const { worker, listener } = await listen();
        const handled = new Map();
        worker.onActive(1, () => block(2));
        worker.onActive(2, ({ endpoint }) => {
          handled.set(endpoint, (handled.get(endpoint) ?? 0) + 1);
          block(2);
        });
        await listener.accept();
        const ends = [];
        while (ends.length < 12) {
          const client = await listener.accept();
          ends.push(client.closed.then((error) => error?.message ?? handled.get(client)));
        }
        assert.deepEqual(await Promise.all(ends), Array(12).fill(20));
        await report('done');
        process.exit(0);
      },
      { config },
    );
    const args = { config, address: await server.next() };
    const flood = startChild(flooder, args);
    await flood.next();
    const clients = startChild(async ({ connect, report, next, sleep }) => {
      const peers = [];
      while (peers.length < 12) peers.push((await connect()).peer);
      await report('connected');
      await next();
      for (const peer of peers) {
        for (let count = 0; count < 20; count++) void peer.sendActive(2, Buffer.of(1), { reply: true });
        peer.close().catch(() => {});
        await sleep(30);
      }
    }, args);
    await clients.next();
    for (const child of [flood, clients]) child.tell('go');
    expect(await server.next()).toBe('done');
  });

  test('a flush that waits for the owner of a region keeps its program alive', async () => {
    const server = startChild(
      async ({ args, listen, block }) => {
        const { worker, listener } = await listen({ config: args.config, remoteMemory: true });
        const client = await listener.accept();
        const region = worker.context.register(Buffer.alloc(8));
        await client.send(region.key);
        await client.receive();
        block(300);
        await client.closed;
        await worker.close();
      },
      { config },
    );
    const client = startChild(
      async ({ args, connect, sleep }) => {
        const { peer } = await connect({ config: args.config, remoteMemory: true });
        const remote = peer.openRemote(await peer.receive());
        await peer.send(Buffer.of(1));
        await sleep(50);
        await remote.put(Buffer.of(1));
        await peer.flush();
        await remote.get(Buffer.alloc(1));
      },
      { config, address: await server.next() },
    );
    await expectCleanExits(server, client);
  });

  test('a connection that was dropped keeps no closed region alive', async () => {
    const body = async ({ pair, assert, sleep }) => {
      const { b, server } = await pair({ remoteMemory: true });
      const publish = () => {
        const bytes = Buffer.alloc(1 << 20);
        const region = b.context.register(bytes);
        assert(region.key.length > 0);
        return { region, memory: new WeakRef(bytes.buffer) };
      };
      const regions = [publish()];
      await server.close({ signal: AbortSignal.abort() }).catch(() => {});
      regions.push(publish());
      for (const { region } of regions) await region.close();
      await sleep(10);
      globalThis.gc();
      assert(regions.every(({ memory }) => memory.deref() === undefined));
    };
    await expectSuccess(startChild(body, { config }));
  });

  test.each([300_000, 8 << 20])(
    "another client's death does not take a half-received message of %i bytes",
    async (size) => {
      const server = startChild(
        async ({ args, listen, report, next, assert, pattern, sleep }) => {
          const { worker, listener } = await listen();
          const [other, sender] = [await listener.accept(), await listener.accept()];
          const controller = new AbortController();
          const options = { into: Buffer.alloc(args.size), signal: controller.signal };
          const received = worker.receiveTag(1, options);
          await sender.send(Buffer.of(1));
          await report('posted');
          await next();
          await sleep(100);
          controller.abort();
          await other.closed;
          assert((await received).data.equals(pattern(args.size)));
          await worker.close();
        },
        { config, size },
      );
      const args = { config, size, address: await server.next() };
      const other = startChild(idler, args);
      await other.next();
      const sender = startChild(async ({ args, connect, report, next, block, pattern }) => {
        const { peer } = await connect();
        await peer.receive();
        await next();
        const sent = peer.sendTag(1, pattern(args.size));
        void report('sending');
        block(1500);
        await sent;
      }, args);
      await server.next();
      sender.tell('send');
      await sender.next();
      other.kill();
      server.tell('abort');
      await expectSuccess(server, sender);
    },
  );

  test('ill-formed messages on the reserved ids harm neither the server nor its region', async () => {
    const { server, client } = await startPair(
      async ({ listen, assert }) => {
        const { worker, listener } = await listen();
        const memory = Buffer.alloc((4 << 20) + 128);
        const peer = await listener.accept();
        await peer.send(worker.context.register(memory.subarray(64, -64)).key);
        await peer.receive();
        assert(memory.every((byte) => byte === 0));
        await worker.close();
      },
      async ({ connect, pattern, sleep, require }) => {
        const raw = require('ucx-ts/raw');
        const { worker, peer } = await connect();
        const key = await peer.receive();
        const kept = [];
        const send = (id, header, body, flags) => {
          kept.push(header, body);
          raw.ucp_am_send_nbx(
            peer.handle,
            id,
            header,
            header.length,
            body,
            body.length,
            raw.ucp_request_param_t.create({ flags }),
          );
          return sleep(0, worker.probeTag(0));
        };
        const {
          UCP_AM_SEND_FLAG_REPLY: REPLY,
          UCP_AM_SEND_FLAG_EAGER: EAGER,
          UCP_AM_SEND_FLAG_RNDV: RNDV,
        } = raw;
        const owner = [22, 30].map((at) => Number(key.readBigUInt64LE(at)));
        const request = (...numbers) => Buffer.from(Float64Array.of(1, ...owner, ...numbers, 5, 5).buffer);
        for (const size of [8, 60_000, 4 << 20])
          await send(0xff02, request(256, size, 0), pattern(size, 1), REPLY | RNDV);
        for (const opcode of [0, 2, 6, 256, 257, 258]) {
          for (const [size, at] of [
            [8, 4 << 20],
            [8, (4 << 20) - 4],
            [8, -8],
            [-1, 1],
            [0, 0],
            [8, 0.5],
            [8, NaN],
          ])
            await send(0xff02, request(opcode, size, at), pattern(8, 1), REPLY | EAGER);
        }
        for (let index = 0; index < 240; index++) {
          const header = pattern([0, 8, 23, 24, 64][index % 5], index);
          if (header.length > 0) header.writeUInt32LE(index % 23);
          await send(
            0xff00 + (index % 4),
            header,
            pattern([0, 8, 9000][index % 3]),
            [0, REPLY | EAGER, RNDV, REPLY | RNDV, EAGER, REPLY, 0][index % 7],
          );
        }
        await peer.send(Buffer.of(1));
        await peer.closed;
        process.exit(0);
      },
      { config, worker: { remoteMemory: true } },
    );
    await expectSuccess(server, client);
  });

  test('handlers, listeners and allow run in the async context that they were set up in', async () => {
    const child = startChild(
      async ({ makeWorker, assert, pattern, sleep, require }) => {
        const storage = new (require('node:async_hooks').AsyncLocalStorage)();
        const [a, b] = [makeWorker(), makeWorker()];
        const seen = new Set();
        const note = (what) => () => seen.add(`${what} in ${storage.getStore()}`).size > 0;
        storage.run('handler', () => b.onActive(1, note('handler')));
        const listener = await storage.run('allow', () => b.listen({ allow: note('allow') }));
        const client = await storage.run('request', () => a.connect(listener.address));
        const server = await listener.accept();
        storage.run('stream', () => server.stream.on('data', note('data')).on('end', note('end')));
        for (let count = 0; count < 5; count++) {
          await sleep(5);
          await storage.run('request', () =>
            Promise.all([client.sendActive(1, pattern(8)), client.stream.write('x'), server.flush()]),
          );
        }
        await storage.run('request', () => client.close());
        await server.closed;
        await sleep(5);
        assert.deepEqual(
          seen,
          new Set(['allow in allow', 'handler in handler', 'data in stream', 'end in stream']),
        );
        await b.close();
      },
      { config },
    );
    await expectCleanExits(child);
  });

  test('fake timers stop nothing', async () => {
    const child = startChild(
      async ({ pair, assert, pattern, require }) => {
        require('node:test').mock.timers.enable();
        const { a, b, client, server } = await pair();
        assert.equal(
          (await Promise.all([server.receive(), client.send(pattern(1 << 20))]))[0].length,
          1 << 20,
        );
        await Promise.all([a.close(), b.close()]);
        process.exit(7);
      },
      { config },
    );
    expect((await child.exited).code).toBe(7);
  });

  test('a Buffer that a receive allocated can be moved to another thread', async () => {
    const child = startChild(
      async ({ pair, assert, pattern }) => {
        const { b, client, server } = await pair();
        const read = () =>
          new Promise((resolve) => {
            const off = b.onActive(1, (message) => {
              off();
              resolve(message.read());
            });
          });
        for (const size of [20_000, 1 << 20]) {
          const receives = [server.receive(), b.receiveTag(1).then(({ data }) => data), read()];
          await Promise.all([
            client.send(pattern(size)),
            client.sendTag(1, pattern(size)),
            client.sendActive(1, pattern(size)),
          ]);
          for (const bytes of await Promise.all(receives)) {
            assert(pattern(size).equals(structuredClone(bytes, { transfer: [bytes.buffer] })));
            assert.equal(bytes.length, 0);
          }
        }
      },
      { config },
    );
    await expectCleanExits(child);
  });

  test('a worker closes its endpoint to itself while a large message is arriving', async () => {
    const child = startChild(
      async ({ makeWorker, assert, pattern, sleep }) => {
        const worker = makeWorker();
        for (let size = 130_000; size < 700_000; size += 12_000) {
          const self = await worker.connect({ workerAddress: worker.address });
          const sent = self.sendTag(1, pattern(size));
          await sleep(1);
          const [{ data }] = await Promise.all([worker.receiveTag(1), sent, self.close()]);
          assert(data.equals(pattern(size)));
        }
        await worker.close();
      },
      { config },
    );
    await expectCleanExits(child);
  });

  test('connects that are aborted at any moment crash nothing', async () => {
    const child = startChild(
      async ({ pair, assert, pattern }) => {
        const { a, b, listener } = await pair();
        for (let count = 0; count < 400; count++) {
          const controller = new AbortController();
          const abortAfter = (turns) =>
            turns === 0 ? controller.abort() : setImmediate(abortAfter, turns - 1);
          abortAfter(count % 40);
          await a.connect({ ...listener.address, signal: controller.signal }).then(
            (end) => end.close(),
            ({ name }) => assert.equal(name, 'AbortError'),
          );
        }
        const last = await a.connect(listener.address);
        await Promise.all([last.sendTag(1, pattern(1 << 20)), b.receiveTag(1)]);
      },
      { config },
    );
    await expectSuccess(child);
  });

  test('clients that give up connecting by address do a busy worker no harm', async () => {
    const { server, client } = await startPair(
      async ({ makeWorker, block, report }) => {
        await report(makeWorker().address.toString('base64'));
        for (let left = 3000; left > 0; left--, await new Promise(setImmediate)) block(15);
      },
      async ({ args, makeWorker, sleep }) => {
        for (let patience = 5; patience < 120; patience += 10) {
          const worker = makeWorker();
          worker.connect({ workerAddress: Buffer.from(args.address, 'base64') }).catch(() => {});
          await sleep(patience);
          await worker.close({ timeout: 0 }).catch(() => {});
        }
      },
      { config },
    );
    await expectSuccess(client);
    await sleep(200);
    server.kill('SIGTERM');
    expect(await server.exited).toMatchObject({ signal: 'SIGTERM' });
  });

  test('clients that are killed while they connect do the server no harm', async () => {
    const storm = async ({ connect, args, report }) => {
      const { worker } = await connect();
      await report('connected');
      for (let left = 500; left > 0; left--) await worker.connect(args.address);
    };
    const server = await startEchoServer({ config });
    for (let kills = 0; kills < 6; kills++) {
      const client = startChild(storm, { config, address: server.address });
      await client.next().then(() => sleep(kills));
      client.kill();
      await client.exited;
    }
    expect(await server.visit({ config })).toMatch(config.TLS ?? /^(sysv|posix)$/);
  });

  test('servers that are killed while it connects do a client no harm', async () => {
    const client = startChild(
      async ({ makeWorker, next, report }) => {
        const worker = makeWorker();
        for (let address; (address = await next());) {
          await worker.connect(address);
          const storm = Promise.allSettled(Array.from({ length: 200 }, () => worker.connect(address)));
          await report('connecting');
          await storm;
        }
        process.exit(0);
      },
      { config },
    );
    for (let kills = 0; kills < 6; kills++) {
      const server = await startEchoServer({ config });
      client.tell(server.address);
      await client.next();
      await sleep(10 + kills);
      server.kill();
    }
    client.tell(false);
    await expectSuccess(client);
  });

  test('a context without the wake-up feature still delivers to an idle worker', async () => {
    const child = startChild(
      async ({ pair, assert, pattern, sleep }) => {
        const { client, server } = await pair({ wakeup: false });
        const received = server.receive();
        await sleep(50);
        await client.send(pattern(1 << 20));
        assert((await received).equals(pattern(1 << 20)));
      },
      { config },
    );
    await expectCleanExits(child);
  });
});

test.each([8192, 65_536, 1 << 20])(
  'a plain sender that dies in a rendezvous of %i bytes fails the receive alone',
  async (size) => {
    const { server, client } = await startPair(
      async ({ args, accept, report, next, assert, failure, sleep }) => {
        const { worker, peer } = await accept();
        while (worker.probeTag(1) === undefined) await sleep(5);
        await report('announced');
        await next();
        const failed = failure(worker.receiveTag(1, { into: Buffer.alloc(args.size), until: peer }));
        await report(await sleep(100, 'asked'));
        assert.equal((await failed).name, 'UcxError');
        await worker.close();
      },
      async ({ args, makeWorker }) => {
        const peer = await makeWorker({ config: { TLS: 'tcp', RNDV_THRESH: 1024 } }).connect({
          ...args.address,
          native: true,
        });
        await peer.sendTag(1, Buffer.alloc(args.size));
      },
      { config: { TLS: 'tcp' }, size },
    );
    await server.next();
    client.kill('SIGSTOP');
    server.tell('stopped');
    await server.next();
    client.kill();
    await expectSuccess(server);
  },
);

test('a program that has run out of work does not wait for a frozen peer, which still gets everything', async () => {
  const { server, client } = await startPair(
    async ({ accept, report, assert, pattern }) => {
      const { peer } = await accept();
      await report('accepted');
      assert.deepEqual(await peer.receive(), pattern(8));
      assert.equal(await peer.closed, undefined);
    },
    async ({ connect, next, pattern }) => {
      const { peer } = await connect();
      await next();
      await peer.send(pattern(8));
    },
  );
  await server.next();
  server.kill('SIGSTOP');
  client.tell('stopped');
  const stoppedAt = performance.now();
  await expectCleanExits(client);
  // A close would wait 10 s.
  expect(performance.now() - stoppedAt).toBeLessThan(8000);
  server.kill('SIGCONT');
  await expectCleanExits(server);
});

test('twenty thousand flushes at once all resolve', async () => {
  const child = startChild(async ({ pair, assert }) => {
    const { client, server } = await pair();
    const all = Array.from({ length: 20_000 }, () => [
      client.send(Buffer.of(1)),
      client.flush(),
      server.receive(),
    ]);
    assert.equal((await Promise.all(all.flat())).length, 60_000);
  });
  await expectCleanExits(child);
});
