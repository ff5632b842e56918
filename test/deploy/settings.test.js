import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createWorker } from 'ucx-ts';
import { expect, onTestFinished, test } from 'vitest';
import { expectSuccess, startChild } from '../support/child.js';
import { SHARED } from '../support/echo.js';
import { startEchoServer } from '../support/echo.js';
import { createNamespace, hasNamespaces } from '../support/namespace.js';
import { connectedPair } from '../support/pair.js';

const showConfig = ({ makeWorker, report }) => report({ ...makeWorker().context.config });
const showError = async ({ pair, report }) =>
  report(
    await pair().then(
      () => 'none',
      ({ name, code, message }) => `${name} ${code} ${message}`,
    ),
  );

test('our defaults give way to a ucx.conf, and that to a variable', async () => {
  const folder = mkdtempSync(join(tmpdir(), 'ucx-ts-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  writeFileSync(
    join(folder, 'ucx.conf'),
    '# ours\nUCX_KEEPALIVE_INTERVAL=7s\nUCX_MM_ERROR_HANDLING = n\nUCX_TLS=sm\n',
  );
  const child = startChild(showConfig, {}, { env: { UCX_CONFIG_DIR: folder, UCX_TLS: 'tcp' } });
  expect(await child.next()).toMatchObject({
    KEEPALIVE_INTERVAL: expect.stringMatching(/^7/),
    POSIX_ERROR_HANDLING: 'n',
    TLS: 'tcp',
  });
});

test("a variable that is set in a worker thread's own environment applies", async () => {
  const child = startChild(({ require, report }) => {
    const thread = async () => {
      const { parentPort, workerData } = require('node:worker_threads');
      process.env.UCX_TLS = 'tcp';
      const worker = require(workerData).createWorker();
      parentPort.postMessage((await worker.connect((await worker.listen()).address)).transports);
      await worker.close();
    };
    const { Worker } = require('node:worker_threads');
    new Worker(`(${String(thread)})()`, { eval: true, workerData: require.resolve('ucx-ts') }).on(
      'message',
      (value) => void report(value),
    );
  });
  expect(await child.next()).toEqual(['tcp']);
});

test.each([
  [['tcp', 'sm'], SHARED],
  ['tcp, shm', SHARED],
  ['TCP,SM', SHARED],
  ['^posix, sysv', /^tcp$/],
])('TLS %j means what it says', async (TLS, transport) => {
  expect((await connectedPair({ config: { TLS } })).client.transports[0]).toMatch(transport);
});

test('a list with spaces works in a variable too, and one that UCX would misread is refused', async () => {
  expect(await startChild(showConfig, {}, { env: { UCX_TLS: 'tcp, sm' } }).next()).toMatchObject({
    TLS: 'tcp,sm',
  });
  for (const TLS of ['^posix,^sysv', 'tcp sm'])
    expect(() => createWorker({ config: { TLS } })).toThrow(/would misread/);
});

test.each([
  [{ UCX_RNDV_THRESH: '8 KiB' }, /^UcxError .*UCX_RNDV_THRESH has a bad value/],
  [{ UCX_TCP_TX_SEG_SIZE: '8MiB' }, /^UcxError .*UCX_TCP_TX_SEG_SIZE has a bad value/],
  [{ UCX_TLS: 'tcp', UCX_NET_DEVICES: 'mxl5_0:1' }, /^UcxError .*NET_DEVICES names mxl5_0:1/],
  [{ UCX_TLS: 'nonesuch' }, /^UcxError .*TLS=nonesuch/],
  [{ NODE_UCX_PREFIX: '/nonexistent' }, /^UcxError ERR_UCX_NOT_FOUND .*Install UCX/s],
])('with %j the error names the cause', async (env, cause) => {
  expect(await startChild(showError, {}, { env }).next()).toMatch(cause);
});

test.runIf(hasNamespaces)('a full TCP_PORT_RANGE throws', async () => {
  const child = startChild(
    async ({ makeWorker, assert }) => {
      const [first] = [makeWorker(), makeWorker()];
      assert.throws(makeWorker, {
        code: 'UCS_ERR_BUSY',
        message: /TCP_PORT_RANGE 21000-21001 is in use on lo/,
      });
      assert.throws(() => first.address, { code: 'UCS_ERR_BUSY', message: /TCP_PORT_RANGE 21000-21001/ });
      await first.close();
      makeWorker();
    },
    { config: { TCP_PORT_RANGE: '21000-21001' } },
    { under: (await createNamespace()).command() },
  );
  await expectSuccess(child);
});

test('a client that runs out of descriptors is told so, at whichever step', async () => {
  const { address } = await startEchoServer();
  const clients = [61, 62, 63].map((limit) =>
    startChild(
      async ({ args, makeWorker, assert }) => {
        const worker = makeWorker();
        const connectAll = async () => {
          for (let count = 0; count < 100; count++) await worker.connect({ ...args.address, timeout: 3000 });
        };
        await assert.rejects(connectAll, /descriptors/);
        process.exit(0);
      },
      { address },
      { under: ['prlimit', `--nofile=${limit}:${limit}`] },
    ),
  );
  await expectSuccess(...clients);
});

test('with no descriptor left, opening names that cause and every close works', async () => {
  const child = startChild(
    async ({ pair, makeWorker, assert, require }) => {
      const { a, b, listener, client, server } = await pair({ remoteMemory: true });
      const region = a.context.allocate(64);
      const plain = await a.connect({ ...listener.address, native: true });
      assert.throws(() => {
        for (let left = 1000; left > 0; left--) require('node:fs').openSync('/dev/null');
      }, /EMFILE/);
      const cause = { name: 'UcxError', message: /run out of file descriptors/ };
      assert.throws(makeWorker, cause);
      await assert.rejects(a.listen(), cause);
      await assert.rejects(a.connect(listener.address), cause);
      await Promise.all([region, client, server, plain].map((open) => open.close()));
      for (const open of [listener, a, b]) await open.close();
    },
    {},
    { under: ['prlimit', '--nofile=300:300'] },
  );
  await expectSuccess(child);
});

test('a thread that is short of descriptors does not take a live peer for dead', async () => {
  const child = startChild(
    async ({ makeWorker, assert, require }) => {
      const { Worker } = require('node:worker_threads');
      const inThread = async ({ createWorker }) => {
        const { closeSync, openSync } = require('node:fs');
        const { parentPort, workerData } = require('node:worker_threads');
        const worker = createWorker({ config: { TLS: 'sysv,self' } });
        const peer = await worker.connect({ workerAddress: workerData });
        const held = [];
        try {
          while (held.length < 1000) held.push(openSync('/dev/null'));
        } catch {
          await peer.sendTag(1, Buffer.alloc(8), { sync: true });
        }
        const outcome = await Promise.race([
          peer.closed,
          require('node:timers/promises').setTimeout(100, 'open'),
        ]);
        for (const descriptor of held) closeSync(descriptor);
        await worker.close();
        parentPort.postMessage(String(outcome));
      };
      const source = `import(${JSON.stringify(require.resolve('ucx-ts'))}).then(${String(inThread)})`;
      const main = makeWorker();
      const thread = new Worker(source, { eval: true, workerData: main.address });
      await main.receiveTag(1);
      assert.deepEqual(await require('node:events').once(thread, 'message'), ['open']);
    },
    { config: { TLS: 'sysv,self' } },
    { under: ['prlimit', '--nofile=300:300'] },
  );
  await expectSuccess(child);
});
