import { spawnSync } from 'node:child_process';
import { describe, expect, test } from 'vitest';
import { expectCleanExits, expectSuccess, startChild, startPair } from '../support/child.js';
import { TRANSPORTS } from '../support/pair.js';

async function echo({ listen }) {
  for await (const client of (await listen()).listener) {
    (async () => {
      for await (const message of client) await client.send(message);
    })().catch(() => {});
  }
}

describe.each(TRANSPORTS)('over %s', (_name, config) => {
  test('a killed server can be restarted on its port at once', async () => {
    const { server, client, address } = await startPair(
      echo,
      async ({ connect, report }) => {
        const { peer } = await connect();
        await report('connected');
        await peer.closed;
      },
      { config },
    );
    await client.next();
    server.kill();
    await Promise.all([server.exited, client.exited]);
    const restart = async ({ args, makeWorker }) => (await makeWorker().listen(args.address)).close();
    await expectCleanExits(startChild(restart, { config, address }));
  });

  test('a listener can close while a client has connected and not yet spoken', async () => {
    const child = startChild(
      async ({ makeWorker, assert, sleep, require }) => {
        const net = require('node:net');
        const worker = makeWorker();
        const listener = await worker.listen();
        // A relay that holds the client's request back until the listener has gone.
        const holdBack = async (fromClient) => {
          const toListener = net
            .connect(listener.address)
            .on('error', () => {})
            .resume();
          toListener.on('close', () => fromClient.destroy());
          await sleep(50);
          await listener.close();
          fromClient.on('error', () => {}).pipe(toListener);
        };
        const relay = net.createServer((socket) => void holdBack(socket));
        await new Promise((resolve) => relay.listen(0, '127.0.0.1', resolve).unref());
        await assert.rejects(makeWorker().connect({ port: relay.address().port }), /cannot be reached/);
        await worker.close();
      },
      { config },
    );
    await expectSuccess(child);
  });

  test('ports and hosts behave as in node:net', async () => {
    const child = startChild(
      async ({ makeWorker, assert, pattern, require }) => {
        const hasIpv6 = require('node:os')
          .networkInterfaces()
          .lo.some(({ address }) => address === '::1');
        for (const host of ['127.0.0.1', 'localhost', ...(hasIpv6 ? ['::1'] : [])]) {
          const [a, b] = [makeWorker(), makeWorker()];
          const handled = new Promise((resolve) => b.onActive(1, resolve));
          const listener = await b.listen({ host, port: 0 });
          const { port } = listener.address;
          assert.equal(listener.address.host, host === 'localhost' ? '127.0.0.1' : host);
          await assert.rejects(a.listen({ host, port }), { code: 'UCS_ERR_BUSY', message: /in use/ });
          await assert.rejects(makeWorker().connect({ host: '127.0.0.2', port }), /cannot be reached/);
          const client = await a.connect({ host, port });
          await Promise.all([client.send(pattern(1 << 20)), client.sendActive(1, pattern(1)), handled]);
          assert((await (await listener.accept()).receive()).equals(pattern(1 << 20)));
          await b.close();
        }
      },
      { config },
    );
    await expectSuccess(child);
  });

  test.each(['close', 'finish', 'exit', 'terminate'])(
    'threads with a worker each end by %s',
    async (ending) => {
      const { client } = await startPair(
        echo,
        async ({ args, assert, require }) => {
          const { Worker } = require('node:worker_threads');
          const { once } = require('node:events');
          const thread = async () => {
            const { parentPort, workerData } = require('node:worker_threads');
            const worker = require(workerData.entry).createWorker({ config: workerData.config });
            const peer = await worker.connect(workerData.address);
            for (let count = 0; count < 200; count++)
              await Promise.all([peer.send(Buffer.alloc(count * 1000)), peer.receive()]);
            if (workerData.ending === 'close') await worker.close();
            if (workerData.ending === 'close' || workerData.ending === 'finish') return;
            for (let tag = 0; tag < 10; tag++) void worker.receiveTag(tag, { into: Buffer.alloc(8) });
            for (let tag = 0; tag < 10; tag++) void peer.sendTag(tag, Buffer.alloc(1 << 20));
            if (workerData.ending === 'exit') process.exit(0);
            setTimeout(() => parentPort.postMessage('waiting'), 20);
          };
          const runThread = async () => {
            const running = new Worker(`(${String(thread)})()`, {
              eval: true,
              workerData: { ...args, entry: require.resolve('ucx-ts') },
            });
            running.on('message', () => void running.terminate());
            assert.deepEqual(await once(running, 'exit'), [Number(args.ending === 'terminate')]);
          };
          const descriptorsAfterRound = async () => {
            await Promise.all([runThread(), runThread(), runThread()]);
            return require('node:fs').readdirSync('/proc/self/fd').length;
          };
          const first = await descriptorsAfterRound();
          await descriptorsAfterRound();
          const last = await descriptorsAfterRound();
          // A documented limit: on 1.13 nothing can safely free a terminated thread's worker.
          if (args.ending !== 'terminate' || require('ucx-ts/raw').loaded().minor > 13)
            assert.equal(last, first);
        },
        { config, ending },
      );
      await expectSuccess(client);
    },
  );

  test('process.exit() in the middle of a transfer exits as asked', async () => {
    const { client } = await startPair(
      echo,
      async ({ connect, pattern }) => {
        const { worker, peer } = await connect({ remoteMemory: true });
        worker.context.allocate(4096);
        setTimeout(() => process.exit(7), 50);
        for (let left = 1e6; left > 0; left--)
          await Promise.all([peer.send(pattern(300_000)), peer.receive()]);
      },
      { config },
    );
    expect(await client.exited).toMatchObject({ code: 7, stderr: '' });
  });
});

describe('in a container', () => {
  const canConfine = spawnSync('unshare', ['--mount', '--ipc', 'true']).status === 0;

  test.skipIf(!canConfine)(
    'too little shared memory is an error that names the remedy, and TCP works',
    async () => {
      const shrink =
        'mount -t tmpfs -o size=64k none /dev/shm && echo 4096 > /proc/sys/kernel/shmmax && exec "$@"';
      const child = startChild(
        async ({ pair, assert, pattern }) => {
          await assert.rejects(pair(), { name: 'UcxError', message: /Shared memory.*ucx-ts doctor/ });
          const { client, server } = await pair({ config: { TLS: '^sm' } });
          await client.send(pattern(1 << 20));
          assert((await server.receive()).equals(pattern(1 << 20)));
        },
        {},
        { under: ['unshare', '--mount', '--ipc', 'sh', '-c', shrink, 'sh'] },
      );
      await expectSuccess(child);
    },
  );

  test.skipIf(process.getuid() !== 0)(
    "processes that may not read each other's memory still exchange large messages",
    async () => {
      // Changing user makes a process unreadable, even to others of that user.
      const confined = async ({ ucx, args, accept, connect, assert, pattern }) => {
        await ucx.createWorker().close();
        process.setuid(65_534);
        const peer = args.address ? (await connect()).peer : (await accept()).peer;
        await peer.send(pattern(4 << 20));
        assert((await peer.receive()).equals(pattern(4 << 20)));
      };
      const { server, client } = await startPair(confined, confined, {});
      await expectSuccess(server, client);
    },
  );
});
