import { describe, test } from 'vitest';
import { expectCleanExits, startChild } from '../support/child.js';
import { TRANSPORTS } from '../support/pair.js';

describe.each(TRANSPORTS)('over %s', (_name, config) => {
  const passes = (body, args) => expectCleanExits(startChild(body, { config, ...args }));

  test('a wrong size gives what fits or names both sizes, and the next message works', () =>
    passes(async ({ pair, assert, failure, pattern }) => {
      const { b, client, server } = await pair();
      const ways = [
        [(data) => client.send(data), (into) => server.receive({ into })],
        [(data) => client.sendTag(1, data), async (into) => (await b.receiveTag(1, { into })).data],
      ];
      for (const [send, receive] of ways) {
        for (const [small, large] of [
          [10, 100],
          [4 << 20, 40 << 20],
        ]) {
          const memory = Buffer.alloc(large, 0xee);
          const [error] = await Promise.all([
            failure(receive(memory.subarray(0, small))),
            send(pattern(large)),
          ]);
          assert.equal(error.code, 'UCS_ERR_MESSAGE_TRUNCATED');
          assert.match(error.message, new RegExp(`${large} .* ${small} `));
          assert(memory.subarray(small).equals(Buffer.alloc(large - small, 0xee)));
          assert((await Promise.all([receive(memory), send(pattern(small))]))[0].equals(pattern(small)));
        }
      }
    }));

  test('aborts lose and double nothing, and leave the buffer alone', () =>
    passes(async ({ pair, assert, failure, pattern }) => {
      const { b, client, server } = await pair();
      const into = Buffer.alloc(8);
      const signal = AbortSignal.timeout(5);
      const receives = [
        b.receiveTag(1, { into, signal }),
        server.receive({ into, signal }),
        b.receiveTag(1, { signal }),
      ];
      const send = client.sendTag(2, pattern(64 << 20, 2), { signal });
      for (const error of await Promise.all([...receives, send].map(failure)))
        assert.equal(error.cause, signal.reason);
      gc();
      Buffer.alloc(64 << 20, 1);
      await Promise.all([client.sendTag(1, pattern(8)), client.send(pattern(8))]);
      assert.deepEqual([(await b.receiveTag(1)).data, await server.receive()], [pattern(8), pattern(8)]);
      assert((await b.receiveTag(2)).data.equals(pattern(64 << 20, 2)));
      assert.equal(b.probeTag(0, { mask: 0 }), undefined);
      assert.deepEqual(into, Buffer.alloc(8));

      // An aborted send that nobody receives does not hold up the close.
      await failure(client.sendTag(3, pattern(64 << 20), { signal: AbortSignal.timeout(5) }));
      await client.close();
      await server.closed;
      assert.equal((await failure(b.receiveTag(3, { until: server }))).name, 'UcxError');
    }));

  test('aborts that race with the messages lose and double nothing', () =>
    passes(async ({ pair, assert, pattern }) => {
      const { b, client, server } = await pair();
      const size = (index) => [8, 30_000, 300_000][index % 3];
      const ways = [
        [(data) => client.send(data), (options) => server.receive(options)],
        [(data) => client.sendTag(1, data), async (options) => (await b.receiveTag(1, options)).data],
      ];
      for (const [send, receive] of ways) {
        const sending = (async () => {
          for (let index = 0; index < 600; index++) await send(pattern(size(index), index));
        })();
        for (let index = 0, attempt = 0; index < 600; attempt++) {
          const controller = new AbortController();
          (attempt % 3 ? setImmediate : queueMicrotask)(() => controller.abort());
          const options = {
            signal: controller.signal,
            into: attempt % 2 ? Buffer.alloc(300_000) : undefined,
          };
          const message = await receive(options).catch((error) => assert.equal(error.name, 'AbortError'));
          if (message) assert(message.equals(pattern(size(index), index++)));
        }
        await sending;
      }
    }));

  test('a buffer that is dropped or transferred in flight stays good', () =>
    passes(async ({ pair, assert, pattern, sleep }) => {
      const { b, client } = await pair();
      const transfer = ({ buffer }) => {
        try {
          structuredClone(buffer, { transfer: [buffer] });
        } catch (error) {
          assert.equal(error.name, 'DataCloneError');
        }
      };
      const churn = async () => {
        await sleep(1);
        gc();
        for (let count = 0; count < 4; count++) Buffer.alloc(8 << 20, 0xff);
      };
      for (const misuse of [() => {}, transfer]) {
        const used = (buffer, call) => [call(buffer), misuse(buffer)][0];
        const send = used(pattern(8 << 20, 1), (data) => client.sendTag(1, data));
        const receive = used(Buffer.alloc(8 << 20), (into) => b.receiveTag(2, { into }));
        await churn();
        assert((await b.receiveTag(1)).data.equals(pattern(8 << 20, 1)));
        await Promise.all([send, client.sendTag(2, pattern(8 << 20, 2))]);
        assert((await receive).data.equals(pattern(8 << 20, 2)));
      }
      await assert.rejects(client.send(new ArrayBuffer(8, { maxByteLength: 9 })), /resizable/);
      await assert.rejects(b.receiveTag(1, { into: 4096 }), TypeError);
    }));

  test('a buffer that is detached while it waits its turn is refused, and the message is kept', () =>
    passes(async ({ pair, assert, pattern }) => {
      const { b, client, server } = await pair();
      // On Node 20 this detaches even a buffer that is marked as untransferable.
      const detach = (view) => new ReadableStream({ type: 'bytes', start: (stream) => stream.enqueue(view) });
      const buffers = [new Uint8Array(100), new Uint8Array(100)];
      const first = b.receiveTag(1);
      const receives = Promise.allSettled([
        server.receive({ into: buffers[0] }),
        b.receiveTag(1, { into: buffers[1] }),
      ]);
      for (const buffer of buffers) {
        try {
          detach(buffer);
        } catch (error) {
          assert.equal(error.name, 'TypeError');
        }
      }
      const detached = buffers.every(({ length }) => length === 0);
      assert(detached || !process.version.startsWith('v20.'));
      await Promise.all([
        client.send(pattern(8)),
        client.sendTag(1, pattern(1)),
        client.sendTag(1, pattern(8)),
        first,
      ]);
      const [message, tagged] = await receives;
      // A later Node may refuse to detach, and then the buffers must be filled as usual.
      if (!detached) return assert.deepEqual([message.value, tagged.value.data], [pattern(8), pattern(8)]);
      for (const { reason } of [message, tagged]) assert.match(reason.message, /detached/);
      assert.deepEqual([await server.receive(), (await b.receiveTag(1)).data], [pattern(8), pattern(8)]);
    }));

  test('remote access out of bounds or by a closed key is a local error', () =>
    passes(async ({ pair, assert, pattern }) => {
      const { b, client } = await pair({ remoteMemory: true });
      const memory = Buffer.alloc(192);
      const region = b.context.register(memory.subarray(64, 128));
      const [remote, closed] = [0, 1].map(() => client.openRemote(region.key));
      await closed.close();
      for (const offset of [57, -1, 2 ** 53, NaN]) {
        await assert.rejects(remote.put(pattern(8, 1), offset), RangeError);
        await assert.rejects(remote.get(Buffer.alloc(8), offset), RangeError);
      }
      await assert.rejects(remote.fetchAdd(3, 1), /misaligned/);
      await assert.rejects(closed.put(pattern(8, 1), 0), { code: 'ERR_UCX_CLOSED' });
      await region.close();
      await assert.rejects(remote.put(pattern(8, 1), 0), { code: 'ERR_UCX_CLOSED' });
      await client.flush();
      assert.deepEqual(memory, Buffer.alloc(192));
    }));

  test('allocated memory stays readable after its region and context have closed', () =>
    passes(async ({ makeWorker, assert, pattern, sleep }) => {
      const worker = makeWorker({ remoteMemory: true });
      const tail = worker.context.allocate(1 << 20).bytes.subarray(-100);
      pattern(100).copy(tail);
      await worker.close();
      gc();
      await sleep(20);
      assert.deepEqual(tail, pattern(100));
    }));

  test('a process that has allocated a region, or sent foreign memory as a Buffer, exits cleanly', () =>
    passes(async ({ pair, assert, pattern, require }) => {
      const { viewOf, addressOf } = require('ucx-ts/raw');
      const { a, b, client } = await pair({ remoteMemory: true });
      const { bytes } = a.context.allocate(1 << 20);
      const memory = pattern(1 << 20);
      for (const data of [bytes, viewOf(addressOf(memory), memory.length)])
        await Promise.all([client.sendTag(1, data), b.receiveTag(1)]);
      await a.close();
      assert(memory.equals(pattern(1 << 20)));
    }));

  test('a damaged address or key is a clear error', () =>
    passes(async ({ pair, assert, require }) => {
      const fc = require('fast-check');
      const { a, b, client } = await pair({ remoteMemory: true });
      const [address, key] = [b.address, b.context.allocate(64).key];
      const damage = (bytes) => {
        const at = fc.nat(bytes.length - 1);
        return fc.oneof(
          at.map((length) => bytes.subarray(0, length)),
          at.map((from) => bytes.subarray(from + 1)),
          fc
            .tuple(at, fc.integer({ min: 1, max: 255 }))
            .map(([index, bits]) => bytes.with(index, bytes[index] ^ bits)),
          fc.uint8Array({ minLength: 1 }).map((extra) => Buffer.concat([bytes, extra])),
          fc.constant(bytes === key ? address : key),
        );
      };
      const property = fc.asyncProperty(damage(address), damage(key), async (workerAddress, damagedKey) => {
        await assert.rejects(a.connect({ workerAddress }), /^TypeError: Not a usable worker address: /);
        assert.throws(() => client.openRemote(damagedKey), /^TypeError: Not a usable region key: /);
      });
      await fc.assert(property, { seed: 5, numRuns: 2000 });
    }));

  test('what a handler or listener throws surfaces as Node reports it, and the rest still runs', () =>
    passes(async ({ pair, assert, pattern, sleep }) => {
      const { b, client, server } = await pair();
      const seen = [];
      process.on('uncaughtException', ({ message }) => seen.push(`exception ${message}`));
      process.on('unhandledRejection', ({ message }) => seen.push(`rejection ${message}`));
      b.onActive(1, () => assert.fail('thrown'));
      b.onActive(2, () => Promise.reject(new Error('rejected')));
      server.stream.on('data', () => assert.fail('from a listener'));
      client.stream.write('x');
      await Promise.all(
        [1, 2].flatMap((id) => [8, 1 << 20].map((size) => client.sendActive(id, pattern(size)))),
      );
      await Promise.all([client.sendTag(1, pattern(8)), b.receiveTag(1)]);
      await sleep(10);
      process.removeAllListeners('uncaughtException').removeAllListeners('unhandledRejection');
      const expected = [
        'exception from a listener',
        ...['exception thrown', 'rejection rejected'].flatMap((text) => [text, text]),
      ];
      assert.deepEqual(
        seen.sort((a, b) => a.localeCompare(b)),
        expected,
      );
      await client.close();
    }));

  test('a huge announcement is refused before anything is allocated, and the connection goes on', () =>
    passes(async ({ pair, assert, failure, pattern }) => {
      const { b, client, server } = await pair();
      const huge = Buffer.allocUnsafe(2 ** 30 + 1);
      const before = process.memoryUsage();
      const read = new Promise((resolve) => b.onActive(1, (message) => resolve(message.read())));
      const refusals = [server.receive(), b.receiveTag(1), read].map(failure);
      await client.send(huge);
      await client.sendTag(1, huge);
      await client.sendActive(1, huge);
      for (const refusal of refusals) assert.equal((await refusal).code, 'UCS_ERR_EXCEEDS_LIMIT');
      const after = process.memoryUsage();
      assert(after.arrayBuffers - before.arrayBuffers < 2 ** 26 && after.rss - before.rss < 2 ** 27);
      await client.send(pattern(8));
      assert.deepEqual(await server.receive(), pattern(8));
      await client.close();
    }));
});

test('the ordinary spellings of a setting work, and a typo names the nearest', () =>
  expectCleanExits(
    startChild(async ({ makeWorker, assert }) => {
      const { config } = makeWorker({
        config: { tls: 'tcp', UCX_RNDV_THRESH_FALLBACK: 4096, ADAPTIVE_PROGRESS: false, tcp_nodelay: true },
      }).context;
      assert.deepEqual(
        [config.TLS, config.RNDV_THRESH_FALLBACK, config.ADAPTIVE_PROGRESS],
        ['tcp', '4K', 'n'],
      );
      assert.throws(() => makeWorker({ config: { TSL: 'tcp' } }), /no setting 'TSL'. Did you mean TLS\?/);
      assert.throws(
        () => makeWorker({ config: { MAX_RNDV_RAILS: 'many' } }),
        /MAX_RNDV_RAILS takes .*'many'/,
      );
    }),
  ));
