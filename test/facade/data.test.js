import koffi from 'koffi';
import { describe, expect, onTestFinished, test } from 'vitest';
import { expectCleanExits, startChild } from '../support/child.js';
import { failure, KIB, MIB, pattern } from '../support/data.js';
import { connectedPair, TRANSPORTS } from '../support/pair.js';

/** Each way to send, as a function that moves `data` into `into` and gives the reported length. */
const WAYS = {
  async message({ client, server }, data, into) {
    return (await Promise.all([server.receive({ into }), client.send(data)]))[0];
  },
  async 'message that came first'({ client, server }, data, into) {
    await client.send(data);
    await client.flush();
    return server.receive({ into });
  },
  async tag({ b, client }, data, into) {
    const [message] = await Promise.all([b.receiveTag(1, { into }), client.sendTag(1, data)]);
    expect(message.data).toBeUndefined();
    return message.length;
  },
  async 'active message'({ b, client }, data, into) {
    let remove;
    const read = new Promise(
      (resolve) => (remove = b.onActive(1, (message) => resolve(message.read({ into })))),
    );
    await client.sendActive(1, data);
    return read.finally(remove);
  },
  async 'put and get'({ b, client }, data, into) {
    const length = data.length > 0 && Array.isArray(data) ? Buffer.concat(data).length : data.length;
    const remote = client.openRemote(b.context.allocate(length).key);
    await remote.put(data, 0);
    await client.flush();
    await remote.get(into, 0);
    return length;
  },
};

const split = (bytes, at) => [
  bytes.subarray(0, at),
  Buffer.alloc(0),
  bytes.subarray(at, at + 5),
  bytes.subarray(at + 5),
];

function cMemory(length, memoryType) {
  const pointer = koffi.alloc('uint8_t', length);
  onTestFinished(() => koffi.free(pointer));
  return { memory: { pointer, length, memoryType }, bytes: Buffer.from(koffi.view(pointer, length)) };
}

describe.each(TRANSPORTS)('over %s', (_name, config) => {
  test.each(Object.keys(WAYS))('a list goes as one %s', async (way) => {
    const pair = await connectedPair({ config, remoteMemory: true });
    for (const size of [30, 20 * KIB, 2 * MIB]) {
      const into = Buffer.alloc(size);
      expect(await WAYS[way](pair, split(pattern(size), size / 2), split(into, 3))).toBe(size);
      expect(into.equals(pattern(size))).toBe(true);
    }
  });

  test.each(Object.keys(WAYS))('C memory goes by %s', async (way) => {
    const pair = await connectedPair({ config, remoteMemory: true });
    for (const memoryType of ['host', 'unknown']) {
      for (const size of [30, 2 * MIB]) {
        const [from, to] = [cMemory(size, memoryType), cMemory(size, memoryType)];
        pattern(size).copy(from.bytes);
        expect(await WAYS[way](pair, from.memory, to.memory)).toBe(size);
        expect(to.bytes.equals(pattern(size))).toBe(true);
      }
    }
  });
});

test('every kind of view sends exactly its bytes', async () => {
  const { client, server } = await connectedPair();
  const { buffer } = Uint8Array.from(pattern(32));
  const shared = new SharedArrayBuffer(4);
  const cases = [
    [buffer, pattern(32)],
    [new Float64Array(buffer, 8, 2), pattern(32).subarray(8, 24)],
    [new DataView(buffer, 3, 5), pattern(32).subarray(3, 8)],
    [shared, Buffer.alloc(4)],
    [[], Buffer.alloc(0)],
  ];
  for (const [data, expected] of cases) {
    await client.send(data);
    expect(await server.receive()).toEqual(expected);
  }
});

const [PROT_NONE, PROT_READ, PRIVATE_ANONYMOUS] = [0, 1, 0x22];
const mmap = koffi.load(null).func('void *mmap(void *, size_t, int, int, int, long)');
const mapPage = (protection) => mmap(null, 4096, protection, PRIVATE_ANONYMOUS, -1, 0);

test('what is not usable memory is refused by name', async () => {
  const { client } = await connectedPair();
  const detached = new Uint8Array(8);
  structuredClone(detached.buffer, { transfer: [detached.buffer] });
  const cases = [
    [12_345, /data must be a Buffer/],
    ['text', /data must be a Buffer/],
    [[pattern(1), null], /data\[1\] must be/],
    [detached, /detached/],
    [new ArrayBuffer(8, { maxByteLength: 16 }), /resizable/],
    [Array(65_537).fill(pattern(1)), /a list may have 65536/],
    [{ pointer: 4096n, length: 8 }, /not mapped/],
    [{ pointer: mapPage(PROT_NONE), length: 8 }, /CPU may read.*memoryType/],
    [{ pointer: 4096n, length: 8, memoryType: 'tape' }, /memoryType must be one of/],
    [{ pointer: 4096n, length: 8, memoryType: 'rocm' }, /cannot reach rocm memory/],
  ];
  for (const [data, message] of cases) expect((await failure(client.send(data))).message).toMatch(message);
  const into = { pointer: mapPage(PROT_READ), length: 8 };
  expect((await failure(client.receive({ into }))).message).toMatch(/CPU may write/);
});

test('WebAssembly memory can grow after it was sent', async () => {
  const { client, server } = await connectedPair({ ring: 'never' });
  const memory = new WebAssembly.Memory({ initial: 64 });
  const data = new Uint8Array(memory.buffer, 1024, 1 << 20).fill(7);
  const [, received] = await Promise.all([client.send(data), server.receive()]);
  memory.grow(1);
  expect([received.equals(Buffer.alloc(1 << 20, 7)), memory.buffer.byteLength]).toEqual([true, 65 << 16]);
});

test('without a GPU, allocating on one says what is missing', async () => {
  const body = ({ makeWorker, assert }) => {
    const missing = { code: 'UCS_ERR_NO_DEVICE', message: /driver .* is not installed|there is no GPU 0/ };
    assert.throws(() => makeWorker().context.allocate(8, { memoryType: 'cuda' }), missing);
  };
  await expectCleanExits(startChild(body, {}, { env: { CUDA_VISIBLE_DEVICES: '' } }));
});
