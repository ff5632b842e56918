// Device memory, on a real GPU or on the mock driver. It needs nothing but Node, so that it can be packed.
import assert from 'node:assert/strict';
import { describe, test } from 'node:test';
import { freePort } from '../../bench/runners.js';
import { spawnChild } from '../support/spawn.js';

const WAYS = {
  'on one machine': { worker: { remoteMemory: true } },
  'over TCP': { worker: { remoteMemory: true }, config: { TLS: 'tcp,cuda_copy' } },
};
const LIMIT = { timeout: 90_000 };

function start(context, body, args) {
  const child = spawnChild(body, args);
  context.after(() => (child.kill(), child.exited));
  return child;
}

async function startPair(context, serverBody, clientBody, args) {
  const server = start(context, serverBody, args);
  return [server, start(context, clientBody, { ...args, address: await server.next() })];
}

async function expectCleanExits(...children) {
  const clean = { code: 0, signal: null, stdout: '', stderr: '' };
  await Promise.all(children.map(async ({ exited }) => assert.deepEqual(await exited, clean)));
}

/** UCX may log a peer's death. */
async function expectSurvival(survivor, victim) {
  const { code, signal, stderr } = await survivor.exited;
  assert.equal(code ?? signal, 0, stderr);
  assert.equal((await victim.exited).signal, 'SIGKILL');
}

void test(
  'allocate gives zeroes, refuses what cannot be, and frees once no call uses the memory',
  LIMIT,
  async (context) => {
    const body = async ({ pair, assert, failure, pattern, require }) => {
      const { onGpu, read, part, freeBytes } = require('../gpu/memory.js');
      const { a, b, client, server } = await pair();
      const size = 64 << 20;
      await onGpu(a, pattern(size)).close();
      const region = onGpu(a, size);
      const { memory } = region;
      assert.deepEqual([memory.length, memory.memoryType, region.bytes], [size, 'cuda', undefined]);
      assert(read(memory).equals(Buffer.alloc(size)));
      assert.throws(() => region.key, /remote memory is off/);
      assert.throws(() => a.context.allocate(8, { memoryType: 'cuda', device: 99 }), /there is no GPU 99/);
      assert.throws(() => onGpu(a, 2 ** 45), { code: 'UCS_ERR_NO_MEMORY' });
      await assert.rejects(client.send(part(memory, size - 4, 8)), /not within one CUDA allocation/);
      await assert.rejects(client.send({ ...memory, pointer: 4096n }), /not within one CUDA allocation/);
      await assert.rejects(client.send({ ...memory, memoryType: 'host' }), /needs its memoryType/);

      const waiting = failure(client.receive({ into: memory }));
      const held = freeBytes();
      await region.close();
      assert(freeBytes() >= held + size);
      await assert.rejects(client.send(memory), /once the region has closed/);
      await server.send(pattern(100));
      assert.match((await waiting).message, /a region which has closed/);
      assert.deepEqual(await client.receive(), pattern(100));

      // It belongs to another context than the endpoint that sends it.
      const source = onGpu(b, pattern(size, 1));
      const sent = client.sendTag(1, source.memory);
      await source.close();
      onGpu(b, size);
      assert((await b.receiveTag(1)).data.equals(pattern(size, 1)));
      await sent;
    };
    await expectCleanExits(start(context, body));
  },
);

for (const [name, args] of Object.entries(WAYS)) {
  void describe(name, () => {
    void test(
      'messages, tags and active messages go between any two kinds of memory',
      LIMIT,
      async (context) => {
        const end = async ({ args, accept, connect, assert, pattern, require, sleep }) => {
          const { onGpu, read, write, part } = require('../gpu/memory.js');
          const { worker, peer } = await (args.address ? connect() : accept());
          const { memory } = onGpu(worker, 16 << 20);
          const active = [];
          worker.onActive(1, (message) => new Promise((done) => active.push({ message, done })));
          const kinds = {
            message: [(data) => peer.send(data), (into) => peer.receive({ into })],
            tag: [(data) => peer.sendTag(1, data), (into) => worker.receiveTag(1, { into })],
            active: [
              (data) => peer.sendActive(1, data),
              async (into) => {
                while (active.length === 0) await sleep(1);
                const { message, done } = active.shift();
                await message.read({ into }).finally(done);
              },
            ],
          };
          let seed = 0;
          for (const size of [1, 1000, 20_000, 200_000, (8 << 20) + 3])
            for (const [kind, [send, receive]] of Object.entries(kinds))
              for (const places of ['gpu gpu', 'gpu host', 'host gpu']) {
                const bytes = pattern(size, ++seed);
                const isOnGpu = places.split(' ')[args.address ? 0 : 1] === 'gpu';
                const own = isOnGpu ? part(memory, seed, size) : Buffer.alloc(size);
                if (args.address) {
                  if (isOnGpu) write(own, bytes);
                  await send(isOnGpu ? own : bytes);
                  await peer.receive();
                } else {
                  // Every other one has arrived before it is asked for.
                  if (seed % 2) await sleep(5);
                  await receive(own);
                  assert((isOnGpu ? read(own) : own).equals(bytes), `${kind} of ${size}: ${places}`);
                  await peer.send(Buffer.alloc(0));
                }
              }
          await worker.close();
        };
        await expectCleanExits(...(await startPair(context, end, end, args)));
      },
    );

    void test(
      'a peer that has never touched the GPU exchanges data with one that has',
      LIMIT,
      async (context) => {
        const owner = async ({ accept, assert, pattern, require }) => {
          const { onGpu, read } = require('../gpu/memory.js');
          const { worker, peer } = await accept();
          const region = onGpu(worker, pattern(4 << 20, 1));
          await peer.send(region.memory);
          await peer.receive({ into: region.memory });
          await peer.send(region.key);
          await peer.receive();
          assert(read(region.memory).equals(pattern(4 << 20, 3)));
          await worker.close();
        };
        const plain = async ({ connect, assert, pattern }) => {
          const { worker, peer } = await connect();
          const bytes = await peer.receive();
          assert(bytes.equals(pattern(4 << 20, 1)));
          await peer.send(pattern(4 << 20, 2));
          const remote = peer.openRemote(await peer.receive());
          await remote.get(bytes);
          assert(bytes.equals(pattern(4 << 20, 2)));
          await remote.put(pattern(4 << 20, 3));
          await peer.flush();
          await peer.send(Buffer.alloc(0));
          await worker.close();
        };
        await expectCleanExits(...(await startPair(context, owner, plain, args)));
      },
    );

    void test('a message that is being copied to the device counts as work', LIMIT, async (context) => {
      const body = async ({ pair, assert, pattern, require, sleep }) => {
        const { onGpu, read } = require('../gpu/memory.js');
        const { a, b, client, server } = await pair();
        const { memory } = onGpu(b, 1000);
        await client.send(pattern(1000));
        for (let waits = 0; server.stats().unreadBytes === 0; await sleep(5)) assert(++waits < 2000);
        a.unref();
        const receiving = server.receive({ into: memory });
        // As Node does if nothing else holds the process meanwhile.
        process.emit('beforeExit', 0);
        await receiving;
        assert(read(memory).equals(pattern(1000)));
        await server.send(Buffer.alloc(0));
        await Promise.all([a.ref().close(), b.close()]);
      };
      await expectCleanExits(start(context, body, args));
    });

    for (const isBlocked of [false, true])
      void test(
        `puts and gets reach ${isBlocked ? 'a blocked' : 'an idle'} owner`,
        LIMIT,
        async (context) => {
          const owner = async ({ args, accept, block, require, sleep }) => {
            const { onGpu, read, part } = require('../gpu/memory.js');
            const { worker, peer } = await accept();
            const [size, { context }] = [8 << 20, worker];
            const regions = [
              context.allocate(size),
              context.register(Buffer.alloc(size)),
              onGpu(worker, size),
            ];
            for (const { key } of regions) await peer.send(key);
            await peer.flush();
            for (let waits = 0; !read(part(regions[2].memory, size - 1, 1))[0]; waits++) {
              if (waits === 400) throw new Error('The peer has not finished');
              if (args.isBlocked) block(50);
              else await sleep(50);
            }
            await peer.closed;
            await worker.close();
          };
          const visitor = async ({ connect, assert, pattern, require }) => {
            const { onGpu, read, write, part } = require('../gpu/memory.js');
            const { worker, peer } = await connect();
            const { memory } = onGpu(worker, 8 << 20);
            let [seed, remote] = [0];
            for (const kind of ['allocated', 'registered', 'gpu']) {
              remote = peer.openRemote(await peer.receive());
              for (const size of [1, 1000, 200_000, (4 << 20) + 3]) {
                const [host, gpu] = [Buffer.alloc(size), part(memory, 5, size)];
                write(gpu, pattern(size, ++seed));
                await remote.put(gpu, seed);
                await peer.flush();
                await remote.get(host, seed);
                assert(host.equals(pattern(size, seed)), `${size} from the GPU to ${kind}`);
                await remote.put(pattern(size, ++seed), seed);
                await peer.flush();
                await remote.get(gpu, seed);
                assert(read(gpu).equals(pattern(size, seed)), `${size} from ${kind} to the GPU`);
                await remote.put(gpu, seed + 1);
                await peer.flush();
                write(gpu, host);
                await remote.get(gpu, seed + 1);
                assert(read(gpu).equals(pattern(size, seed)), `${size} from the GPU to ${kind} and back`);
              }
            }
            await remote.put(Buffer.of(1), remote.length - 1);
            await worker.close();
          };
          await expectCleanExits(...(await startPair(context, owner, visitor, { ...args, isBlocked })));
        },
      );

    void test('memory that a peer has used comes back once its region has closed', LIMIT, async (context) => {
      const owner = async ({ accept, assert, require }) => {
        const { onGpu, freeBytes } = require('../gpu/memory.js');
        const { worker, peer } = await accept();
        const free = [];
        for (let round = 0; round < 8; round++) {
          const region = onGpu(worker, (256 + 16 * round) << 20);
          await peer.send(region.key);
          await peer.receive();
          await region.close();
          free.push(freeBytes());
        }
        assert(free[0] - free.at(-1) < 128 << 20, String(free));
        await worker.close();
      };
      const visitor = async ({ connect, require }) => {
        const { onGpu } = require('../gpu/memory.js');
        const { worker, peer } = await connect();
        const { memory } = onGpu(worker, 1 << 20);
        for await (const key of peer) {
          await peer.openRemote(key).put(memory);
          await peer.flush();
          await peer.send(Buffer.alloc(0));
        }
      };
      await expectCleanExits(...(await startPair(context, owner, visitor, args)));
    });

    for (const work of ['send', 'receive', 'put', 'get', 'own'])
      void test(`a peer's death in a flood harms nobody: ${work}`, LIMIT, async (context) => {
        const end = async ({ args, accept, connect, assert, failure, pattern, report, require }) => {
          const { onGpu, read } = require('../gpu/memory.js');
          const { worker, peer } = await (args.address ? connect() : accept());
          const region = onGpu(worker, pattern(16 << 20));
          const { memory } = region;
          await peer.send(region.key);
          const remote = peer.openRemote(await peer.receive());
          const steps = {
            send: () => peer.send(memory),
            receive: () => peer.receive({ into: memory }),
            put: () => remote.put(memory).then(() => peer.flush()),
            get: () => remote.get(memory),
            both: () => Promise.all([remote.get(memory), remote.put(memory)]),
            own: () => peer.receive(),
          };
          const other = { send: 'receive', receive: 'send', put: 'own', get: 'own', own: 'both' };
          const work = args.address ? other[args.work] : args.work;
          const flood = async () => {
            for (let count = 0; count < 1e6; count++) {
              await steps[work]();
              if (count === 3) await report('busy');
            }
          };
          const error = await failure(flood());
          assert.equal(error.code, 'UCS_ERR_CONNECTION_RESET', error.stack);
          await peer.closed;
          // The GPU and the worker go on.
          const listener = await worker.listen();
          const [again, accepted] = await Promise.all([worker.connect(listener.address), listener.accept()]);
          const into = onGpu(worker, memory.length).memory;
          await Promise.all([again.send(memory), accepted.receive({ into })]);
          assert(read(into).equals(pattern(16 << 20)));
          await worker.close();
        };
        const [survivor, victim] = await startPair(context, end, end, { ...args, work });
        await (work === 'own' ? victim : survivor).next();
        victim.kill();
        await expectSurvival(survivor, victim);
      });

    void test("two agents of ucx-ts/nixl move blocks of NIXL's VRAM", LIMIT, async (context) => {
      const end = async ({ args, assert, pattern, report, require }) => {
        const { onGpu, read } = require('../gpu/memory.js');
        const agent = require('ucx-ts/nixl').createAgent(args.address ? 'b' : 'a', { config: args.config });
        const pool = agent.register(onGpu(agent.worker, args.address ? 200_000 : pattern(200_000)));
        const half = ({ address }, index) => ({
          address: address + BigInt(index * 100_000),
          length: 100_000,
        });
        const swapped = Buffer.concat([pattern(200_000).subarray(100_000), pattern(100_000)]);
        if (args.address) {
          const peer = await agent.addPeer(Buffer.from(args.address, 'hex'));
          const [remote] = peer.regions;
          assert.equal(remote.type, 'VRAM');
          await peer.read([half(pool, 1), half(pool, 0)], [half(remote, 0), half(remote, 1)]);
          await peer.write([pool], [remote], { notify: 'done' });
        } else {
          await report(agent.metadata().toString('hex'));
          await agent.receive();
        }
        assert(read(pool.memory).equals(swapped));
        await agent.close();
      };
      await expectCleanExits(...(await startPair(context, end, end, args)));
    });

    void test('an allreduce and a broadcast stay in device memory', LIMIT, async (context) => {
      const rank = async ({ args, assert, require }) => {
        const { onGpu, read } = require('../gpu/memory.js');
        const { rank, port, config } = args;
        const group = await require('ucx-ts/group').joinGroup({
          rank,
          size: 2,
          host: '127.0.0.1',
          port,
          config,
        });
        for (const count of [1, 1000, (1 << 20) + 1]) {
          const valuesOf = (factor) =>
            Buffer.from(
              Float32Array.from({ length: count }, (_, index) => factor * ((index % 1000) + 1)).buffer,
            );
          const floats = (content) => ({ ...onGpu(group.worker, content).memory, type: 'float32' });
          const [data, into] = [floats(valuesOf(rank + 1)), floats(4 * count)];
          await group.allreduce(data, { into });
          assert(read(into).equals(valuesOf(3)), `the sum of ${count}`);
          const closing = onGpu(group.worker, valuesOf(1));
          await Promise.all([
            group.allreduce({ ...closing.memory, type: 'float32' }, { into }),
            closing.close(),
          ]);
          assert(read(into).equals(valuesOf(2)), `the sum of ${count} from a region that closes`);
          await group.broadcast(data, { root: 1 });
          assert(read(data).equals(valuesOf(2)), `the broadcast of ${count}`);
        }
        await group.close();
      };
      const port = Number(await freePort());
      await expectCleanExits(...[0, 1].map((each) => start(context, rank, { ...args, rank: each, port })));
    });
  });
}
