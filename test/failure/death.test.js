import { once } from 'node:events';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { describe, expect, onTestFinished, test } from 'vitest';
import { expectSuccess, startChild, startPair } from '../support/child.js';
import { testWorker, TRANSPORTS } from '../support/pair.js';

// The targets are 1 s by port and 2 s by address. The tests leave room for a busy machine.
const PATIENCE_MS = 8000;

const built = (path) => join(import.meta.dirname, '../../dist', path);

async function echoServer({ listen, report }) {
  const { worker, listener } = await listen();
  const failed = (error) => report(error.message).then(() => process.exit(0));
  void (async () => {
    for (const into = Buffer.alloc(8000); ;) await worker.receiveTag(1, { into });
  })().catch(failed);
  try {
    for await (const client of listener) {
      client
        .receive()
        .then((message) => client.send(message))
        .catch(() => {});
    }
  } catch (error) {
    await failed(error);
  }
}

describe.each(TRANSPORTS)('over %s', (_name, config) => {
  test.each(['port', 'address'])('a peer connected by %s is killed with everything pending', async (by) => {
    const target = async ({ listen, report, next }) => {
      const { worker } = await listen();
      await report({
        workerAddress: worker.address,
        key: worker.context.register(Buffer.alloc(32 << 20)).key,
      });
      await next();
    };
    const args = { config, by, worker: { remoteMemory: true } };
    const [victim, bystander] = [startChild(target, args), startChild(target, args)];
    const survivor = startChild(async ({ args, makeWorker, report, next, assert, failure, pattern }) => {
      const worker = makeWorker();
      const open = async ({ address, workerAddress, key }) => {
        const end = await worker.connect(args.by === 'port' ? address : { workerAddress });
        return [end, end.openRemote(key)];
      };
      const [peer, remote] = await open(await next());
      const [other, otherRemote] = await open(await next());
      await report('connected');
      await next();
      const big = pattern(32 << 20);
      const pending = [
        peer.sendTag(1, big),
        peer.sendTag(1, pattern(8), { sync: true }),
        peer.sendActive(1, big),
        worker.receiveTag(1, { until: peer }),
        worker.receiveTag(2, { until: peer, into: Buffer.alloc(8) }),
        remote.fetchAdd(0, 1),
        remote.get(Buffer.alloc(1 << 20), 0),
        remote.put(big, 0),
        peer.flush(),
      ];
      if (args.by === 'port') {
        peer.stream.write(big);
        pending.push(peer.send(big), peer.send(big), peer.receive(), peer.stream.toArray());
      }
      const outcomes = Promise.all(pending.map(failure));
      await report('pending');
      for (const error of await outcomes) assert.equal(error.code, 'UCS_ERR_CONNECTION_RESET', error.stack);
      await report('rejected');
      assert.equal((await peer.closed).name, 'UcxError');
      assert.equal((await failure(remote.put(big, 0))).code, (await peer.closed).code);
      assert.equal(await otherRemote.fetchAdd(0, 1), 0n);
      await other.close();
      await worker.close();
    }, args);
    for (const child of [victim, bystander])
      survivor.tell({ address: await child.next(), ...(await child.next()) });
    await survivor.next();
    victim.kill('SIGSTOP');
    survivor.tell('stopped');
    await survivor.next();
    victim.kill();
    const killedAt = performance.now();
    await survivor.next();
    expect(performance.now() - killedAt).toBeLessThan(PATIENCE_MS);
    await expectSuccess(survivor);
  });

  test.each(['send', 'sendTag', 'sendActive'])(
    'a sender that dies in the middle of a large %s fails its receive',
    async (way) => {
      const { server, client } = await startPair(
        async ({ args, accept, report, assert, block, failure, require }) => {
          const { worker, peer } = await accept();
          const status = `/proc/${await peer.receive()}/exe`;
          const into = Buffer.alloc(64 << 20);
          const receive = {
            send: () => peer.receive({ into }),
            sendTag: () => worker.receiveTag(1, { into, until: peer }),
            sendActive: () =>
              new Promise((resolve) => worker.onActive(1, (message) => resolve(message.read({ into })))),
          }[args.way]();
          void peer.sendTag(0, Buffer.alloc(0));
          // It would pull the rest from a sender that is only blocked.
          if (args.way === 'send') while (require('node:fs').existsSync(status)) block(5);
          await report((await failure(receive)).code);
          assert.equal((await peer.closed).name, 'UcxError');
          await worker.close();
        },
        async ({ args, connect, block, pattern }) => {
          const { worker, peer } = await connect();
          await peer.send(Buffer.from(String(process.pid)));
          await worker.receiveTag(0);
          const data = pattern(64 << 20);
          void peer[args.way](...(args.way === 'send' ? [data] : [1, data]));
          // So that no more than the first part goes out.
          block(200);
          process.kill(process.pid, 'SIGKILL');
        },
        { config, way },
      );
      expect(await server.next()).toBe('UCS_ERR_CONNECTION_RESET');
      expect([(await server.exited).code, (await client.exited).signal]).toEqual([0, 'SIGKILL']);
    },
  );

  // UCX counts headers toward the size from which a message waits at its sender.
  test('a sender outlives a peer that dies with messages of about that size unreceived', async () => {
    const { server, client } = await startPair(
      async ({ accept, block }) => {
        await (await accept()).peer.send(Buffer.alloc(0));
        block(300);
        process.kill(process.pid, 'SIGKILL');
      },
      async ({ connect, pattern }) => {
        const { worker, peer } = await connect({ ring: 'never' });
        await peer.receive();
        const sends = [1, 7, 24, 900]
          .map((less) => pattern(128 * 1024 - less))
          .flatMap((data) => [peer.send(data), peer.sendActive(1, data, { header: pattern(900) })]);
        await Promise.allSettled([...sends, peer.closed]);
        await worker.close();
      },
      { config },
    );
    await Promise.all([expectSuccess(client), server.exited]);
  });

  test.each([
    ['get', 8],
    ['get', 300_000],
    ['put', 8],
    ['put', 20_000],
    ['put', 256 * 1024],
  ])('an owner outlives a peer that dies with each %s of %i bytes unanswered', async (access, size) => {
    const { server, client } = await startPair(
      async ({ accept, assert, block }) => {
        const { worker, peer } = await accept();
        const region = worker.context.register(Buffer.alloc(1 << 20));
        await peer.send(region.key);
        await peer.send(await peer.receive());
        block(500);
        assert.equal((await peer.closed).name, 'UcxError');
        await region.close();
        await worker.close();
      },
      async ({ args, connect, block }) => {
        const { worker, peer } = await connect();
        const remote = peer.openRemote(await peer.receive());
        await peer.send(Buffer.alloc(1));
        await peer.receive();
        block(30);
        for (let count = 0; count < 5; count++) void remote[args.access](Buffer.alloc(args.size), 0);
        for (let polls = 0; polls < 20; polls++) worker.probeTag(1);
        process.kill(process.pid, 'SIGKILL');
      },
      { config, access, size, worker: { remoteMemory: true } },
    );
    await expectSuccess(server);
    expect((await client.exited).signal).toBe('SIGKILL');
  });

  test('connecting to nobody rejects with the cause', async () => {
    const silent = createServer((socket) => socket.on('error', () => {}).resume()).listen(0, '127.0.0.1');
    await once(silent, 'listening');
    onTestFinished(() => silent.close());
    const child = startChild(
      async ({ args, makeWorker, report, failure }) => {
        const [worker, gone] = [makeWorker(), makeWorker()];
        const { address } = await gone.listen();
        const workerAddress = gone.address;
        await gone.close();
        const attempts = [
          address,
          { ...address, native: true },
          { workerAddress },
          { port: args.silentPort },
        ];
        const errors = await Promise.all(attempts.map((options) => failure(worker.connect(options))));
        await report(errors.map(({ name, message }) => `${name} ${message}`));
      },
      { config, silentPort: silent.address().port },
    );
    expect(await child.next()).toEqual([
      expect.stringMatching(/^UcxError connect: 127.0.0.1:\d+ cannot be reached/),
      expect.stringMatching(/^UcxError connect: 127.0.0.1:\d+ cannot be reached/),
      expect.stringMatching(/^UcxError connect: .*(gone|cannot be reached)/),
      expect.stringMatching(/^UcxError connect: no greeting .*native: true/),
    ]);
    expect((await child.exited).code).toBe(0);
  });

  test("a child that was spawned in mid-transfer does not hide its parent's death", async () => {
    const { server, client } = await startPair(
      async ({ accept, report, assert, failure, pattern }) => {
        const { peer } = await accept();
        assert((await peer.receive()).equals(pattern(32 << 20)));
        await report('intact');
        await report((await failure(peer.receive())).name);
      },
      async ({ connect, report, pattern, require }) => {
        const { peer } = await connect();
        const sending = peer.send(pattern(32 << 20));
        await report(require('node:child_process').spawn('sleep', ['100'], { stdio: 'ignore' }).pid);
        await sending;
      },
      { config },
    );
    const grandchild = await client.next();
    onTestFinished(() => process.kill(grandchild, 'SIGKILL'));
    expect(await server.next()).toBe('intact');
    client.kill();
    expect(await server.next()).toBe('UcxError');
  });
});

describe('a shared-memory queue', () => {
  test('serves a new client after each of 50 flooding clients is killed', { timeout: 180_000 }, async () => {
    const flood = async ({ connect, report, pattern }) => {
      const { peer } = await connect();
      await peer.send(pattern(8));
      await report((await peer.receive()).length);
      for (let left = 1e8, data = pattern(8000); left > 0; left--) await peer.sendTag(1, data);
    };
    const address = await startChild(echoServer).next();
    for (let kills = 0; kills < 50; kills++) {
      const client = startChild(flood, { address });
      expect(await client.next()).toBe(8);
      await sleep(kills % 5);
      client.kill();
      await client.exited;
    }
  });

  async function blockQueue({ makeWorker, next, require }) {
    const peer = await makeWorker().connect(await next());
    const libc = require('koffi').load(null);
    const memory = Buffer.from(new SharedArrayBuffer(4 << 16));
    const page = Number(-require('koffi').address(memory) & 0xffffn);
    await peer.flush();
    // UCX claims a slot and then copies into it. An unreadable page makes the sender die in between.
    libc.func('int mprotect(void *, size_t, int)')(memory.subarray(page), 1 << 16, 0);
    await peer.sendTag(2, memory.subarray(page, page + 4096));
  }

  test.each(['port', 'address', 'bare address'])(
    'that a sender connected by %s has blocked is mended',
    async (by) => {
      const server = startChild(async ({ listen, report }) => {
        const { worker, listener } = await listen();
        await report({
          address: { workerAddress: worker.address },
          'bare address': { nativeAddress: worker.nativeAddress },
        });
        await listener.accept();
        for (let count = 0; count < 600; count++) await worker.receiveTag(1);
        await worker.close();
      });
      const ways = { port: await server.next(), ...(await server.next()) };
      const healthy = await testWorker().connect(ways.port);
      const client = startChild(blockQueue);
      client.tell(ways[by]);
      expect((await client.exited).signal).toBe('SIGSEGV');
      // More than a queue's worth, so that the dead sender's slot is used again.
      for (let count = 0; count < 600; count++) await healthy.sendTag(1, Buffer.alloc(count % 2 ? 8 : 3000));
      expect(await healthy.closed).toBeUndefined();
      await expectSuccess(server);
    },
  );

  test('that is blocked on a release whose layout is not known fails its worker by name', async () => {
    const server = startChild(
      async ({ args, listen, assert, failure, require }) => {
        const { constants } = require(args.tables);
        for (const release of Object.keys(constants)) delete constants[release];
        const { worker, listener } = await listen();
        const waits = [worker.receiveTag(1), listener.accept().then(() => listener.accept())];
        for (const error of [...(await Promise.all(waits.map(failure))), await worker.closed])
          assert.equal(error.code, 'ERR_UCX_QUEUE_BLOCKED');
        assert.throws(() => worker.progress(), /TLS: '\^sm'/);
      },
      { entry: built('src/api/index.js'), tables: built('generated/private.js') },
    );
    const client = startChild(blockQueue);
    client.tell(await server.next());
    expect((await client.exited).signal).toBe('SIGSEGV');
    await expectSuccess(server);
  });
});
