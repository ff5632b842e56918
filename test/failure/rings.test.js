// Rings are only a speed-up, so they must not use up the machine's shared memory.
import { spawnSync } from 'node:child_process';
import { test } from 'vitest';
import { expectCleanExits, startChild } from '../support/child.js';

const hasIpcNamespaces =
  spawnSync('unshare', ['--ipc', 'sh', '-c', 'echo 64 >/proc/sys/kernel/shmmni']).status === 0;

test('a ring goes back once it is idle, and comes again', async () => {
  const child = startChild(async ({ pair, assert, pattern, sleep, require }) => {
    const segments = () => require('node:fs').readFileSync('/proc/self/maps', 'latin1').split('SYSV').length;
    const { client, server } = await pair({ ring: 'auto' });
    const before = segments();
    for (let round = 0; round < 2; round++) {
      const [, received] = await Promise.all([client.send(pattern(1 << 20, round)), server.receive()]);
      assert(received.equals(pattern(1 << 20, round)));
      assert.equal(segments(), before + 2);
      for (let waited = 0; round === 0 && segments() > before; waited++)
        await sleep(100, assert(waited < 100));
    }
  });
  await expectCleanExits(child);
});

test('a ring comes again after one that went back while its worker was too busy to sleep', async () => {
  const child = startChild(async ({ pair, assert, block, pattern, require }) => {
    const { setImmediate: nextTurn } = require('node:timers/promises');
    const { a, client, server } = await pair({ ring: 'auto', progress: 'spin' });
    const sendLarge = async (seed) => {
      const signal = AbortSignal.timeout(10_000);
      const [, received] = await Promise.all([
        client.send(pattern(1 << 20, seed), { signal }),
        server.receive(),
      ]);
      assert(received.equals(pattern(1 << 20, seed)));
    };
    const answer = client.receive();
    await sendLarge(0);
    for (let turns = 0; a.stats().mappedBytes > 0; turns++) {
      assert(turns < 20);
      block(1000);
      await nextTurn();
    }
    await sendLarge(1);
    await Promise.all([server.send(pattern(1)), answer]);
  });
  await expectCleanExits(child);
});

test.each(['exit', 'terminate'])("a thread's rings go with it on %s", async (how) => {
  const child = startChild(
    async ({ args, listen, assert, sleep, require }) => {
      const { once } = require('node:events');
      const { readFileSync } = require('node:fs');
      const rings = () =>
        readFileSync('/proc/self/smaps', 'latin1').split(/SYSV.*\nSize: +4100 kB/).length - 1;
      const { worker, listener } = await listen();
      const code = `(async ({ workerData: { entry, port, how } }) => {
        const peer = await require(entry).createWorker().connect({ port });
        await peer.send(Buffer.alloc(1 << 20));
        await peer.receive();
        if (how === 'exit') process.exit();
        await peer.receive();
      })(require('node:worker_threads'))`;
      const workerData = { entry: require.resolve('ucx-ts'), port: listener.address.port, how: args.how };
      const thread = new (require('node:worker_threads').Worker)(code, { eval: true, workerData });
      const [exited, peer] = [once(thread, 'exit'), await listener.accept()];
      await peer.receive();
      assert.equal(rings(), 2);
      await peer.send(Buffer.alloc(1));
      if (args.how === 'terminate') await sleep(200).then(() => thread.terminate());
      await Promise.all([exited, peer.closed]);
      assert.equal(rings(), 0);
      await worker.close();
    },
    { how },
    { env: { NODE_UCX_RING: 'auto' } },
  );
  await expectCleanExits(child);
});

test.runIf(hasIpcNamespaces)('rings leave segments for new workers', async () => {
  const child = startChild(
    async ({ pair, makeWorker, pattern, require }) => {
      require('node:fs').writeFileSync('/proc/sys/kernel/shmmni', '64');
      const { a, listener } = await pair();
      const use = (peer) => Promise.all([peer.send(pattern(1 << 17)), peer.receive()]);
      for (let count = 0; count < 40; count++)
        await Promise.all([a.connect(listener.address).then(use), listener.ref().accept().then(use)]);
      await Promise.all([listener.close(), makeWorker().close()]);
    },
    {},
    { under: ['unshare', '--ipc'] },
  );
  await expectCleanExits(child);
});
