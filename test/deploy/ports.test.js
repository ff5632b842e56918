import { mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { connect } from 'node:net';
import { networkInterfaces, tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import * as raw from 'ucx-ts/raw';
import { describe, expect, onTestFinished, test } from 'vitest';
import { expectCleanExits, expectSuccess, startChild } from '../support/child.js';
import { pattern, staysPending } from '../support/data.js';
import { SHARED, startEchoServer } from '../support/echo.js';
import { createNamespace, hasNamespaces } from '../support/namespace.js';
import { testWorker, TRANSPORTS } from '../support/pair.js';
import { startProgram } from '../support/program.js';

const hasIpv6 = networkInterfaces().lo.some(({ address }) => address === '::1');
const GREETING = Buffer.from('UCXT\x02\0\0\0');

async function expectMessage(client, listener) {
  await client.send(pattern(8));
  const server = await listener.accept();
  expect(await server.receive()).toEqual(pattern(8));
  return server;
}

/** Resolves once the listener has dropped it. */
function stray(address, bytes) {
  const socket = connect(address)
    .on('error', () => {})
    .resume();
  onTestFinished(() => socket.destroy());
  if (bytes !== undefined) socket.write(bytes);
  return new Promise((resolve) => socket.on('close', resolve));
}

describe.each(TRANSPORTS)('over %s', (_name, config) => {
  test("Debian's address for the machine's own name works, and so does a port as a string", async () => {
    const listener = await testWorker({ config }).listen({ host: '127.0.1.1', port: '0' });
    await expectMessage(
      await testWorker({ config }).connect({ host: '127.0.1.1', port: String(listener.address.port) }),
      listener,
    );
  });

  test.runIf(hasIpv6 && hasNamespaces)(':: takes clients of both families', async () => {
    // The wildcard is bound only where nothing but loopback exists.
    const child = startChild(
      async ({ makeWorker, assert, pattern }) => {
        const listener = await makeWorker().listen({ host: '::' });
        const worker = makeWorker();
        for (const [host, native] of [['::1'], ['127.0.0.1'], ['127.0.0.1', true]]) {
          const client = await worker.connect({ host, port: listener.address.port, native });
          const server = await listener.accept();
          client.stream.on('error', () => {}).write(pattern(8));
          assert.deepEqual(
            (
              await server.stream
                .on('error', () => {})
                .iterator({ destroyOnReturn: false })
                .next()
            ).value,
            pattern(8),
          );
          assert.equal(server.remoteAddress.host, host);
        }
        process.exit(0);
      },
      { config },
      { under: (await createNamespace()).command() },
    );
    await expectSuccess(child);
  });

  test('connections in both directions, by port and by address, each reach their own twin', async () => {
    const workers = [testWorker({ config }), testWorker({ config })];
    const listeners = await Promise.all(workers.map((worker) => worker.listen()));
    const seen = new Map();
    for (const worker of workers) worker.onActive(1, ({ header, endpoint }) => seen.set(header[0], endpoint));
    const oneWay = await workers[0].connect({ workerAddress: workers[1].address });
    const clients = await Promise.all(
      Array.from({ length: 24 }, (_, index) =>
        workers[index & 1].connect(listeners[(index >> 1) & 1].address),
      ),
    );
    for (const [index, client] of clients.entries()) {
      await client.sendActive(1, pattern(0), { header: Buffer.of(index), reply: true });
      await client.send(Buffer.of(index));
    }
    for (let count = 0; count < 24; count++) {
      const server = await listeners[count & 1].accept();
      expect(seen.get((await server.receive())[0]) ?? 'none').toBe(server);
    }
    await Promise.all([oneWay.sendTag(1, pattern(1 << 20)), workers[1].receiveTag(1)]);
  });

  test.each(['port', 'address', 'address, both ways'])(
    'closed connections by %s leave nothing on either side',
    async (by) => {
      const child = startChild(
        async ({ args, makeWorker, assert, pattern, sleep, require }) => {
          const fs = require('node:fs');
          const [a, b] = [makeWorker(), makeWorker()];
          const listener = await b.listen();
          // A worker opens its one keep-alive timer whenever it first needs it.
          const isTimer = (name) =>
            fs.existsSync(`/proc/self/fd/${name}`) &&
            fs.readlinkSync(`/proc/self/fd/${name}`).includes('timerfd');
          const held = () =>
            fs.readdirSync('/proc/self/fd').filter((name) => !isTimer(name)).length +
            fs.readFileSync('/proc/self/maps', 'latin1').split(/SYSV|ucx_shm/).length;
          const exchange = (from, to) => Promise.all([from.sendTag(1, pattern(300_000)), to.receiveTag(1)]);
          const round = async () => {
            const client = await a.connect(
              args.by === 'port' ? listener.address : { workerAddress: b.address },
            );
            const back = args.by.endsWith('ways') ? await b.connect({ workerAddress: a.address }) : undefined;
            await exchange(client, b);
            await client.close();
            if (back !== undefined) await exchange(back, a);
            await back?.close();
          };
          await round();
          await sleep(200);
          const before = held();
          // And it maps its own queue a second time when it first writes there. A leak would be one for each round.
          const OWN_QUEUES = 2;
          for (let count = 0; count < 40; count++) await round();
          for (let tries = 0; tries < 100 && held() > before + OWN_QUEUES; tries++) await sleep(50);
          assert(held() <= before + OWN_QUEUES, `${before} -> ${held()}`);
          await Promise.all([a.close(), b.close()]);
        },
        { config, by },
      );
      await expectCleanExits(child);
    },
  );
});

test.each(['worker closes', 'thread is terminated'])(
  'a connection by address on shared memory ends when the %s, although its process lives on',
  async (how) => {
    const server = startChild(
      async ({ args, makeWorker, report, next, require }) => {
        const { Worker } = require('node:worker_threads');
        const source = `import(${JSON.stringify(require.resolve('ucx-ts'))}).then(({ createWorker }) => {
          const worker = createWorker();
          worker.receiveTag(9);
          require('node:worker_threads').parentPort.postMessage(worker.address);
        })`;
        const thread = args.how === 'worker closes' ? undefined : new Worker(source, { eval: true });
        const worker = makeWorker();
        await report(thread ? (await require('node:events').once(thread, 'message'))[0] : worker.address);
        await next();
        await (thread?.terminate() ?? worker.close());
        await next();
      },
      { how },
    );
    const endpoint = await testWorker().connect({ workerAddress: await server.next() });
    expect(endpoint.transports[0]).toMatch(SHARED);
    // Until the thread sleeps again.
    await sleep(300);
    server.tell('end');
    expect((await endpoint.closed)?.code).toBe(
      how === 'worker closes' ? undefined : 'UCS_ERR_CONNECTION_RESET',
    );
    await endpoint.close();
    server.tell('exit');
    await expectSuccess(server);
  },
);

test('an endpoint made through the raw handle does not lead a later connection astray', async () => {
  const [a, b] = [testWorker(), testWorker()];
  const listener = await b.listen();
  const params = raw.ucp_ep_params_t.create({
    address: b.nativeAddress,
    err_mode: raw.UCP_ERR_HANDLING_MODE_PEER,
  });
  expect(raw.ucp_ep_create(a.handle, params, [null])).toBe(raw.UCS_OK);
  const client = await a.connect(listener.address);
  const server = await expectMessage(client, listener);
  client.stream.end('bytes');
  expect(String(await server.stream.toArray())).toBe('bytes');
});

test('the workers of node:cluster share a port', async () => {
  const folder = mkdtempSync(join(tmpdir(), 'ucx-ts-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const free = await testWorker().listen();
  await free.close();
  const main = async (entry, port) => {
    const { default: cluster } = await import('node:cluster');
    if (cluster.isPrimary) return [cluster.fork(), cluster.fork()];
    const listener = await (await import(entry)).createWorker().listen({ port });
    console.log('listening');
    for await (const client of listener) await client.send(Buffer.of(cluster.worker.id));
  };
  const source = String(main).replaceAll('__vite_ssr_dynamic_import__', 'import');
  writeFileSync(
    join(folder, 'main.mjs'),
    `await (${source})(${JSON.stringify(createRequire(import.meta.url).resolve('ucx-ts'))}, ${free.address.port});`,
  );
  await startProgram([process.execPath, join(folder, 'main.mjs')]).printed(/listening\s+listening/);
  const worker = testWorker();
  const ids = new Set();
  for (let count = 0; count < 20 && ids.size < 2; count++)
    ids.add((await (await worker.connect(free.address)).receive())[0]);
  expect(ids).toEqual(new Set([1, 2]));
});

test('bytes that are no handshake are dropped, and the server goes on', async () => {
  const server = await startEchoServer();
  const request = (length, fill) =>
    Buffer.concat([Buffer.from(BigUint64Array.of(length, 0n).buffer), Buffer.alloc(60, fill)]);
  const strays = [
    Buffer.alloc(256),
    `GET / HTTP/1.1\r\nCookie: ${'a'.repeat(3000)}\r\n\r\n`,
    request(60n, 0xff),
    request(20n, 2),
    request(2n ** 40n, 2),
    Buffer.concat([GREETING, Buffer.alloc(64, 0xff)]),
    Buffer.concat([GREETING, Buffer.of(20, 0, 0, 0), pattern(20)]),
  ];
  await Promise.all(strays.map((bytes) => stray(server.address, bytes)));
  expect(await server.visit()).toMatch(SHARED);
  expect(server.output.stderr).toBe('');
});

test('a server whose event loop is blocked is waited for, and not taken for an older one', async () => {
  const server = await startEchoServer({ config: { TLS: 'sm' } });
  server.kill('SIGSTOP');
  const connecting = testWorker({ config: { TLS: 'sm' } }).connect(server.address);
  expect(await staysPending(connecting, 300)).toBe(true);
  server.kill('SIGCONT');
  expect((await connecting).transports[0]).toMatch(SHARED);
});

test('silent and half-made connections are limited in number and time', async () => {
  const server = await startEchoServer();
  const descriptors = () => readdirSync(`/proc/${server.pid}/fd`).length;
  const before = descriptors();
  const dropped = [stray(server.address, GREETING), stray(server.address, GREETING.subarray(0, 4))];
  for (let count = 0; count < 1200; count++) {
    dropped.push(stray(server.address));
    if (count % 100 === 0) await sleep(10);
  }
  await dropped[100];
  expect(await server.visit()).toMatch(SHARED);
  expect(descriptors() - before).toBeLessThan(1024 + 16);
  await Promise.all(dropped);
});

test('clients that have left do not fill the backlog, and what they sent can still be read', async () => {
  const [worker, owner] = [testWorker(), testWorker()];
  const listener = await owner.listen({ backlog: 3 });
  for (let count = 0; count < 12; count++) {
    const client = await worker.connect(listener.address);
    if (count === 0) await client.send(pattern(8));
    await client.close();
    await expect.poll(() => owner.endpoints.length).toBe(0);
  }
  expect(await (await listener.accept()).receive()).toEqual(pattern(8));
});

test('a stall of the server is not held against the clients that are connecting', async () => {
  const server = startChild(async ({ listen, block }) => {
    const { listener } = await listen();
    await listener.accept();
    block(10_500);
  });
  const [address, worker] = [await server.next(), testWorker()];
  const clients = Array.from({ length: 8 }, () => worker.connect({ ...address, timeout: 50_000 }));
  await Promise.all(clients.map(async (client) => (await client).flush()));
  expect(worker.endpoints).toHaveLength(8);
});
