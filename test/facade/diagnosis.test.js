// What a program has to go on when something is wrong.
import { setTimeout as sleep } from 'node:timers/promises';
import { inspect } from 'node:util';
import { expect, test } from 'vitest';
import { expectCleanExits, startChild, startPair } from '../support/child.js';
import { failure } from '../support/data.js';
import { connectedPair, testWorker } from '../support/pair.js';
import { freePlace } from '../support/place.js';

test("a death's errors name the peer, and the function that was waiting", async () => {
  const { server, client } = await startPair(
    async ({ accept, report }) => {
      const { worker, peer } = await accept();
      await peer.send(worker.context.register(Buffer.alloc(8)).key);
      await peer.receive();
      await report(process.pid);
      process.kill(process.pid, 'SIGSTOP');
    },
    async ({ args, connect, next, report, assert, failure }) => {
      const { worker, peer } = await connect();
      const remote = peer.openRemote(await peer.receive());
      await peer.send(Buffer.of(1));
      const pid = await next();
      const calls = {
        receive: () => peer.receive(),
        receiveTag: () => worker.receiveTag(1, { until: peer }),
        sendTag: () => peer.sendTag(1, Buffer.alloc(8 << 20)),
        send: () => peer.send(Buffer.alloc(16 << 20)),
        fetchAdd: () => remote.fetchAdd(0, 1n),
        flush: () => peer.flush(),
        later: () => peer.closed.then(() => remote.get(Buffer.alloc(8))),
        iterate: async () => {
          for await (const _ of peer);
        },
      };
      async function askModel(call) {
        await call();
      }
      const errors = Object.values(calls).map((call) => failure(askModel(call)));
      await report('waiting');
      for (const [index, error] of (await Promise.all(errors)).entries()) {
        const name = Object.keys(calls)[index];
        assert.deepEqual(error.peer, { ...args.address, pid }, name);
        assert(error.stack.split('\n')[0].includes(`127.0.0.1:${args.address.port}, pid ${pid}`), name);
        assert.match(error.stack, /at async askModel/, name);
      }
      assert.equal((await peer.closed).peer.pid, pid);
    },
    { worker: { remoteMemory: true } },
  );
  client.tell(await server.next());
  await client.next();
  server.kill();
  await expectCleanExits(client);
});

test('so do those of a connect, a close and a message that does not fit', async () => {
  const child = startChild(
    async ({ args, pair, assert, failure }) => {
      const { a, listener, client, server } = await pair();
      await server.send(Buffer.alloc(8));
      const calls = [
        [args.nowhere, () => a.connect(args.nowhere)],
        [args.nowhere, () => a.connect({ ...args.nowhere, retry: true, timeout: 50 })],
        [listener.address, () => client.receive({ into: Buffer.alloc(4) })],
        [
          listener.address,
          () => (client.sendTag(1, Buffer.alloc(8 << 20)).catch(() => {}), client.close({ timeout: 20 })),
        ],
      ];
      async function caller(call) {
        await call();
      }
      for (const [{ port }, call] of calls) {
        const { peer, message, stack } = await failure(caller(call));
        assert.deepEqual([peer.port, message.includes(`:${port}`)], [port, true], stack);
        assert.match(stack, /at (async )?caller/);
      }
    },
    { nowhere: await freePlace() },
  );
  await expectCleanExits(child);
});

test('logging a worker shows a wrong tag, and takes nothing from a later receive', async () => {
  const { b, client, server } = await connectedPair();
  const waits = [
    b.receiveTag(7, { into: Buffer.alloc(8) }),
    b.receiveTag(0x20, { mask: 0xf0 }),
    server.receive(),
  ];
  for (const tag of [8, 8, 9]) await client.sendTag(tag, Buffer.from(`to ${tag}`));
  await client.sendActive(5, Buffer.alloc(1));
  await expect.poll(() => b.stats().unhandledIds).toEqual([5]);
  expect(b.stats()).toMatchObject({
    pendingTagReceives: 2,
    pendingTags: [7n, { tag: 0x20n, mask: 0xf0n }],
    unmatchedMessages: 3,
    unmatchedBytes: 12,
    unmatchedTags: [8n, 9n],
    pendingReceives: 1,
  });
  expect(inspect(b, { breakLength: Infinity })).toMatch(/pendingTags: \[ 7n, .*unmatchedTags: \[ 8n, 9n \]/s);
  expect(String((await b.receiveTag(9, { into: Buffer.alloc(8) })).data)).toBe('to 9');
  await Promise.allSettled([...waits, b.close()]);
  expect(b.stats()).toMatchObject({ pendingTagReceives: 0, unmatchedMessages: 0, pendingReceives: 0 });
});

test('the counts tell of messages, accesses, and what is queued and mapped', async () => {
  const { a, b, client, server } = await connectedPair({ remoteMemory: true, ring: 'never' });
  const region = b.context.allocate(4096);
  const remote = client.openRemote(region.key);
  for (const size of [1, 2, 3]) await client.send(Buffer.alloc(size));
  await Promise.all([
    remote.put(Buffer.alloc(10)),
    remote.get(Buffer.alloc(20)),
    remote.get(Buffer.alloc(30)),
    remote.add(16, 1n),
  ]);
  const large = client.sendTag(1, Buffer.alloc(1 << 20));
  expect(client.stats()).toMatchObject({ messagesSent: 3, puts: 1, gets: 2, bytesFetched: 50, atomics: 1 });
  expect(a.stats()).toMatchObject({ queuedBytes: (1 << 20) + 512, pendingRequests: 1 });
  await expect.poll(() => server.stats().messagesReceived).toBe(3);
  expect(b.stats()).toMatchObject({ unreadBytes: 6, mappedBytes: 4096 });
  await Promise.all([large, b.receiveTag(1)]);
});

test.for([
  [{}, /a session \((sysv|posix), as the two can share memory\)/],
  [
    { TLS: 'tcp' },
    /a session \(TLS=tcp leaves shared memory out; tcp is the best that both have, where NET_DEVICES is lo\)/,
  ],
])('NODE_DEBUG shows the steps, and why the transport is what it is: %o', async ([config, why]) => {
  const body = async ({ pair }) => (await pair()).client.close();
  const { code, stderr } = await startChild(body, { config }, { env: { NODE_DEBUG: 'ucx-ts' } }).exited;
  expect(code).toBe(0);
  expect(stderr).toMatch(/dialling.*greets a port.*admitted.*made by address.*: open.*: closing.*: closed/s);
  expect(stderr).toMatch(why);
});

test('connect retries until a server is there, stops at a refusal, and says what the last try gave', async () => {
  const [server, client, place] = [testWorker(), testWorker(), await freePlace()];
  const late = await failure(client.connect({ ...place, retry: true, timeout: 100 }));
  expect([late.code, late.remedy]).toEqual([
    'UCS_ERR_TIMED_OUT',
    expect.stringContaining('nothing listens there'),
  ]);
  const aborted = await failure(client.connect({ ...place, retry: true, signal: AbortSignal.timeout(50) }));
  expect(aborted.name).toBe('AbortError');

  const connecting = client.connect({ ...place, retry: true, secret: 'sesame' });
  await sleep(150);
  await server.listen({ ...place, secret: 'sesame' });
  expect((await connecting).remoteAddress).toEqual(place);
  await expect(client.connect({ ...place, retry: true })).rejects.toMatchObject({ code: 'UCS_ERR_REJECTED' });
  for (const [name, value] of Object.entries({ retry: true, native: true, host: '127.0.0.1' }))
    await expect(client.connect({ workerAddress: server.address, [name]: value })).rejects.toThrow(
      `${name} needs a port`,
    );
});
