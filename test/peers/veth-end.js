// One end of the veth test: `node veth-end.js server|client HOST PORT`. The server echoes all that it gets.
// Each end checks the bytes, and prints what it saw as JSON.
import assert from 'node:assert/strict';
import { buffer } from 'node:stream/consumers';
import { pipeline } from 'node:stream/promises';
import { createWorker } from 'ucx-ts';
import { MIB, pattern, SIZES } from '../support/data.js';

const [role, host, port] = process.argv.slice(2);
const [ECHO, COUNTER_BYTES, BULK_BYTES] = [1, 8, 12 * MIB];
const worker = createWorker({ remoteMemory: true });

async function server() {
  const listener = await worker.listen({ host, port: Number(port) });
  console.error('listening');
  worker.onActive(ECHO, async (message) => message.endpoint.sendActive(ECHO, await message.read()));
  const endpoint = await listener.accept();
  const region = worker.context.allocate(COUNTER_BYTES + BULK_BYTES);
  await endpoint.send(region.key);

  for (const _size of SIZES) {
    await endpoint.send(await endpoint.receive());
    const { tag, data } = await worker.receiveTag(0, { mask: 0, until: endpoint });
    await endpoint.sendTag(tag, data);
  }
  await pipeline(endpoint.stream, endpoint.stream);
  assert.equal(await endpoint.closed, undefined);
  assert.equal(region.bytes.readBigUInt64LE(), 42n);
  assertSame(region.bytes.subarray(COUNTER_BYTES), pattern(BULK_BYTES, 2));
  return { endpoint };
}

async function client() {
  const endpoint = await worker.connect({ host, port: Number(port) });
  const remote = endpoint.openRemote(await endpoint.receive());
  let onEcho;
  worker.onActive(ECHO, (message) => onEcho(message.read()));
  const ways = {
    message: (data) => [endpoint.receive(), endpoint.send(data)],
    tag: (data) => [
      worker.receiveTag(data.length).then((echo) => echo.data),
      endpoint.sendTag(data.length, data),
    ],
    active: (data) => [
      new Promise((resolve) => (onEcho = resolve)),
      endpoint.sendActive(ECHO, data, { reply: true }),
    ],
    stream: (data) => [buffer(endpoint.stream), endpoint.stream.end(data)],
    memory: (data) => [putAndGet(data)],
  };
  async function putAndGet(data) {
    const into = Buffer.alloc(data.length);
    await remote.put(data, COUNTER_BYTES);
    await endpoint.flush();
    await remote.get(into, COUNTER_BYTES);
    return into;
  }
  let echoedBytes = 0;
  async function echo(way, data) {
    assertSame((await Promise.all(ways[way](data)))[0], data, way);
    echoedBytes += data.length;
  }

  for (const size of SIZES)
    for (const way of ['message', 'tag', 'active']) await echo(way, pattern(size, size));
  await echo('stream', pattern(BULK_BYTES, 1));
  await echo('memory', pattern(BULK_BYTES, 2));
  assert.equal(await remote.fetchAdd(0, 5), 0n);
  assert.equal(await remote.compareSwap(0, 5, 42), 5n);
  await endpoint.close();
  return { endpoint, echoedBytes };
}

function assertSame(actual, expected, way = 'put') {
  assert.ok(actual.equals(expected), `${expected.length} bytes differ after going by ${way}`);
}

const { endpoint, echoedBytes } = await { server, client }[role]();
console.log(
  JSON.stringify({ transports: endpoint.transports, peer: endpoint.remoteAddress.host, echoedBytes }),
);
await worker.close();
