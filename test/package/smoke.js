// Run by each Node release that CI covers, so it needs no test framework: node test/package/smoke.js
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { test } from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';
import { Context, createWorker, Endpoint, Listener, Region, Remote, Worker } from 'ucx-ts';
import { loaded } from 'ucx-ts/raw';
import { Interface, openInterface } from 'ucx-ts/uct';

const limits = { timeout: 60_000 };

await test('require() gives the same modules as import', () => {
  const require = createRequire(import.meta.url);
  assert.equal(require('ucx-ts').createWorker, createWorker);
  assert.equal(require('ucx-ts/raw').loaded, loaded);
  assert.equal(require('ucx-ts/uct').openInterface, openInterface);
});

await test('two processes exchange data over shared memory', limits, () => {
  const cli = join(import.meta.dirname, '../../dist/src/cli/main.js');
  const { checks } = JSON.parse(
    execFileSync(process.execPath, [cli, 'doctor', '--json'], { encoding: 'utf8' }),
  );
  const statusOf = (wanted) => checks.find(({ name }) => name === wanted).status;
  assert.deepEqual([statusOf('exchange'), statusOf('transport')], ['ok', 'ok']);
});

await test('a sleeping worker wakes for each message', limits, async () => {
  const [a, b] = [createWorker({ progress: 'event' }), createWorker({ progress: 'event' })];
  const client = await a.connect((await b.listen({ host: '127.0.0.1', port: 0 })).address);
  for (const size of [1, 10_000, 1 << 20]) {
    const sent = Buffer.alloc(size, String(size));
    const [{ data }] = await Promise.all([b.receiveTag(7), sleep(5).then(() => client.sendTag(7, sent))]);
    assert.deepEqual(data, sent);
  }
  await Promise.all([a.close(), b.close()]);
});

await test('the classes are values, for instanceof', limits, async () => {
  const worker = createWorker({ remoteMemory: true });
  const listener = await worker.listen();
  const endpoint = await worker.connect(listener.address);
  const region = worker.context.allocate(8);
  const made = [worker.context, worker, listener, endpoint, region, endpoint.openRemote(region.key)];
  const classes = [Context, Worker, Listener, Endpoint, Region, Remote];
  assert.deepEqual(
    made.map((object) => classes.filter((type) => object instanceof type)),
    classes.map((type) => [type]),
  );
  await worker.close();
});

await test('a sleeping interface wakes for a message', limits, async () => {
  const iface = openInterface({ transport: 'posix', progress: 'event' });
  const received = new Promise((resolve) => iface.onActive(0, resolve));
  await sleep(5);
  await iface.connect({ address: iface.address }).sendActive(0, Buffer.from('hello'));
  assert.equal(String(await received), 'hello');
  assert(iface instanceof Interface);
  await iface.close();
});
