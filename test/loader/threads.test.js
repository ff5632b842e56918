// koffi aborts the process if `terminate()` meets it binding, so a worker thread binds all as UCX loads.
import { expect, test } from 'vitest';
import { expectSuccess, startChild } from '../support/child.js';

/** Runs in a thread, or in none. Gives what koffi was asked to bind while `createWorker` ran, and after that. */
async function bindings(require) {
  // The package imports koffi's ES module, which has an object of its own.
  const koffi = require(require.resolve('koffi').replace(/\.cjs$/, '.js')).default;
  const seen = [];
  const spy = (owner, method) => {
    const original = owner[method];
    const noting = (...args) => (
      seen.push(`${method} ${args[0]?.name ?? args[0]}`),
      original.apply(owner, args)
    );
    return Object.assign(noting, original);
  };
  for (const method of ['proto', 'register', 'inout', 'struct', 'decode']) koffi[method] = spy(koffi, method);
  const { load } = koffi;
  koffi.load = (file) => {
    const library = load(file);
    return { func: spy(library, 'func'), symbol: spy(library, 'symbol') };
  };

  const [ucx, raw, uct] = ['ucx-ts', 'ucx-ts/raw', 'ucx-ts/uct'].map((entry) => require(entry));
  const a = ucx.createWorker({ remoteMemory: true });
  const early = seen.splice(0);

  const b = ucx.createWorker({ remoteMemory: true });
  const listener = await b.listen();
  for (const to of [listener.address, { workerAddress: b.address }]) {
    const client = await a.connect(to);
    await Promise.all([client.sendTag(1, Buffer.alloc(1 << 20)), b.receiveTag(1)]);
    await client.openRemote(b.context.allocate(4096).key).put(Buffer.alloc(8));
    const server = to.port && (await listener.accept());
    if (server) await Promise.all([client.send(Buffer.alloc(1 << 20)), server.receive()]);
    await client.close();
  }
  await Promise.all([a.close(), b.close()]);
  const iface = uct.openInterface({ transport: 'posix' });
  const arrived = new Promise((resolve) => iface.onActive(1, resolve));
  await Promise.all([iface.connect({ address: iface.address }).sendActive(1, Buffer.alloc(500)), arrived]);
  await iface.close();
  raw.ucp_get_version([0], [0], [0]);
  raw.supports('uct_md_query');
  return { early, late: seen };
}

async function survey(inThread) {
  const child = startChild(
    async ({ args: { source, inThread }, report, require }) => {
      const { Worker } = require('node:worker_threads');
      const { once } = require('node:events');
      const start = `(${source})(require('node:module').createRequire(${JSON.stringify(require.resolve('ucx-ts'))}))`;
      if (!inThread)
        return report(await require('node:vm').runInThisContext(`(require) => ${start}`)(require));
      const thread = new Worker(
        `${start}.then((found) => require('node:worker_threads').parentPort.postMessage(found))`,
        { eval: true },
      );
      await report((await once(thread, 'message'))[0]);
    },
    // The child's own import must leave the package for the body to load.
    { source: String(bindings), inThread, entry: 'node:os' },
  );
  const found = await child.next();
  await expectSuccess(child);
  return found;
}

const UNUSED = ['func ucp_stream_worker_poll', 'func shmget'];

test('a worker thread has bound every function by the time that it has a worker', async () => {
  const { early, late } = await survey(true);
  expect(late).toEqual([]);
  expect(early).toEqual(expect.arrayContaining(UNUSED));
});

test('the main thread binds only what it calls', async () => {
  const { early, late } = await survey(false);
  expect(late).toContain('func ucp_get_version');
  expect([...early, ...late]).not.toContain(UNUSED[0]);
});
