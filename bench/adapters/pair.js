// pair.js WORK WAY MILLISECONDS starts its own echo server, and prints the mean round trip in microseconds.
import assert from 'node:assert/strict';
import { fork } from 'node:child_process';
import { once } from 'node:events';
import * as http from 'node:http';
import { createWorker } from 'ucx-ts';
import { openChannel } from 'ucx-ts/channel';
import { Agent, createServer } from 'ucx-ts/net';

const MIN_TRIPS = 30;
const LARGE_BYTES = 4 * 1024 * 1024;

const [work, way, milliseconds] = process.argv.slice(2);
/** V8 takes seconds to compile node:http while both ends keep the cores busy. */
const WARM_UP_MS = work.endsWith('Http') ? 4000 : 1500;
const ours = way === 'ucx-ts';

// A program's own objects, for both ways. With a heap under about 10 MB, whether V8 frees Buffers by scavenges or
// by full collections is a matter of chance, and the second takes three times as long.
globalThis.liveHeap = Array.from({ length: 600_000 }, (_, index) => ({ index }));

/** `serve` gives where it listens. `connect` gives a function that makes one round trip. */
const web = (body) => ({
  async serve() {
    const serve = http.createServer((request, response) =>
      request.resume().on('end', () => response.end(body)),
    );
    const socketPath = `\0ucx-ts-bench-${process.pid}`;
    const server = ours ? createServer({ serve }).listen() : serve.listen(socketPath);
    await once(server, 'listening');
    return ours ? { host: '127.0.0.1', port: server.address().port } : { socketPath };
  },
  connect(place) {
    const options = { ...place, method: 'POST', agent: new (ours ? Agent : http.Agent)({ keepAlive: true }) };
    return () =>
      new Promise((resolve) => {
        let length = 0;
        const onResponse = (response) =>
          response.on('data', (chunk) => (length += chunk.length)).on('end', () => resolve(length));
        http.request(options, onResponse).end(body);
      });
  },
  expected: body.length,
});

const values = (value) => ({
  async serve() {
    if (!ours) {
      process.on('message', (message) => process.send(message));
      return {};
    }
    const listener = await createWorker().listen();
    void listener.accept().then(async (endpoint) => {
      const channel = openChannel(endpoint);
      for await (const message of channel) await channel.send(message);
    });
    return listener.address;
  },
  async connect(place, child) {
    if (ours) {
      const channel = openChannel(await createWorker().connect(place));
      return () => channel.send(value).then(() => channel.receive());
    }
    let answer;
    child.on('message', (message) => answer(message));
    return () =>
      new Promise((resolve) => {
        answer = resolve;
        child.send(value);
      });
  },
  expected: value,
});

const kind = {
  smallHttp: () => web(Buffer.from('{"hello":"world"}')),
  largeHttp: () => web(Buffer.alloc(LARGE_BYTES, 'body')),
  smallValue: () => values({ id: 7, method: 'add', args: [1.5, 2], caller: { name: 'bench' } }),
  largeValue: () =>
    values({ id: 7, tensor: Float32Array.from({ length: LARGE_BYTES / 4 }, (_, index) => index) }),
}[work]();

async function meanMicroseconds(trip, duration) {
  const start = performance.now();
  let trips = 0;
  for (; trips < MIN_TRIPS || performance.now() - start < duration; trips++) await trip();
  return ((performance.now() - start) * 1000) / trips;
}

if (process.send) {
  process.on('disconnect', () => process.exit());
  process.send(await kind.serve());
} else {
  const child = fork(import.meta.filename, process.argv.slice(2), { serialization: 'advanced' });
  child.on('exit', () => process.exit(1));
  const trip = await kind.connect((await once(child, 'message'))[0], child);
  await meanMicroseconds(trip, WARM_UP_MS);
  const mean = await meanMicroseconds(trip, Number(milliseconds));
  assert.deepEqual(await trip(), kind.expected);
  child.removeAllListeners('exit').kill('SIGKILL');
  process.stdout.write(`${mean}\n`, () => process.exit());
}
