// Every way for two ucx-ts ends to meet gives a session.
import { once } from 'node:events';
import { connect, createServer } from 'node:net';
import { setImmediate as nextTurn } from 'node:timers/promises';
import * as raw from 'ucx-ts/raw';
import { describe, expect, test } from 'vitest';
import { expectSuccess, startChild, startPair } from '../support/child.js';
import { failure, MIB, pattern } from '../support/data.js';
import { connectedPair, testWorker, TRANSPORTS } from '../support/pair.js';

describe.each(TRANSPORTS)('over %s', (_name, config) => {
  test("past UCX's last endpoint number, a connection still has a session and its socket", async () => {
    const [a, b] = [testWorker({ config }), testWorker({ config })];
    for (const { parts } of [a, b]) parts.pairing.lastNumber = 1;
    const listener = await b.listen();
    const made = [];
    for (let count = 0; count < 4; count++) {
      const [client, server] = [await a.connect(listener.address), await listener.accept()];
      const [, received] = await Promise.all([client.send(pattern(MIB, count)), server.receive()]);
      expect(received.equals(pattern(MIB, count))).toBe(true);
      expect(server.remoteAddress).toEqual(client.localAddress);
      made.push(client.connection.byManager);
      await client.close();
      expect(await server.closed).toBeUndefined();
    }
    expect(made).toEqual([false, false, true, true]);
    await (await a.connect({ workerAddress: b.address })).sendTag(1, pattern(8));
    expect((await b.receiveTag(1)).data).toEqual(pattern(8));
  });

  test("a busy listener's first try at such a session takes nothing of the second with it", async () => {
    const { server, client } = await startPair(
      async ({ makeWorker, report, assert, block }) => {
        const worker = makeWorker();
        const region = worker.context.register(new ArrayBuffer(8));
        const listener = await worker.listen();
        await report({ ...listener.address, key: region.key.toString('hex') });
        const peer = await listener.accept();
        // The first try has yet to end when the client reaches the thread that serves the region.
        const word = new BigUint64Array(region.bytes.buffer);
        for (let waits = 0; Atomics.load(word, 0) === 0n; block(10)) assert(++waits < 3000);
        await peer.send(Buffer.alloc(0));
        assert.equal(await peer.closed, undefined);
        await worker.close();
      },
      async ({ args, makeWorker, assert, sleep }) => {
        const worker = makeWorker();
        worker.parts.pairing.lastNumber = -1;
        const peer = await worker.connect({ port: args.address.port });
        const remote = peer.openRemote(Buffer.from(args.address.key, 'hex'));
        await remote.fetchAdd(0, 1n);
        await peer.receive();
        await sleep(400);
        assert.equal(await remote.fetchAdd(0, 1n), 1n);
        await worker.close();
      },
      { config, worker: { remoteMemory: true } },
    );
    await expectSuccess(server, client);
  });

  test.each(['allocate', 'register'])('by address, the key of a closed region is void (%s)', async (how) => {
    const [a, b] = [0, 1].map(() => testWorker({ config, remoteMemory: true }));
    const region = b.context[how](how === 'allocate' ? 64 : new ArrayBuffer(64));
    const { bytes } = region;
    const remote = (await a.connect({ workerAddress: b.address })).openRemote(region.key);
    await remote.get(Buffer.alloc(8), 0);
    await region.close();
    for (const call of [remote.get(Buffer.alloc(8), 0), remote.fetchAdd(8, 1), remote.put(pattern(8, 1), 0)])
      expect((await failure(call)).code).toBe('ERR_UCX_CLOSED');
    expect(bytes).toEqual(Buffer.alloc(64));
  });

  test("by address, a worker's close is a clean end, and a reply takes the way back", async () => {
    const [a, b] = [testWorker({ config }), testWorker({ config })];
    const toB = await a.connect({ workerAddress: b.address });
    const replyEndpoints = [];
    b.onActive(1, ({ endpoint }) => replyEndpoints.push(endpoint));
    await toB.sendActive(1, pattern(8), { reply: true });
    await expect.poll(() => replyEndpoints).toEqual([undefined]);
    const toA = await b.connect({ workerAddress: a.address });
    await toB.sendActive(1, pattern(8), { reply: true });
    await expect.poll(() => replyEndpoints[1]).toBe(toA);
    expect(b.endpoints).toEqual([toA]);
    await b.close();
    expect([await toB.closed, await b.closed]).toEqual([undefined, undefined]);
  });
});

test('a burst of 1,000 connects to a busy server succeeds, although it takes longer than the timeout', async () => {
  const server = startChild(async ({ listen, block }) => {
    const { listener } = await listen();
    for await (const _ of listener) block(3);
  });
  const [worker, address] = [testWorker(), await server.next()];
  const all = await Promise.all(
    Array.from({ length: 1000 }, () => worker.connect({ ...address, timeout: 2000 })),
  );
  expect(new Set(all.map(({ handle }) => handle)).size).toBe(1000);
});

test('a server and a socket of node:net can be the port and the way to it', async () => {
  const server = createServer({ pauseOnConnect: true }).listen(0, '127.0.0.1');
  const listener = await testWorker().listen({ server });
  const socket = connect(listener.address);
  const client = await testWorker().connect({ socket });
  await client.send(pattern(8));
  expect(await (await listener.accept()).receive()).toEqual(pattern(8));
  await Promise.all([once(socket, 'close'), client.close(), once(server, 'close'), listener.close()]);
});

test('progress() sends what a raw call has left with UCX', async () => {
  const { a, b, client } = await connectedPair({ config: { TLS: 'tcp' } });
  const data = pattern(4 * MIB);
  const received = b.receiveTag(1);
  const request = raw.ucp_tag_send_nbx(client.handle, data, data.length, 1, raw.ucp_request_param_t.create());
  a.progress();
  expect((await received).data.equals(data)).toBe(true);
  raw.ucp_request_free(request);
});

describe('a listener on a server of node:net', () => {
  async function listenerWith(onSocket, allow) {
    const server = createServer({ pauseOnConnect: true }).listen(0, '127.0.0.1');
    const listener = await testWorker().listen({ server, allow });
    server.on('connection', onSocket);
    return listener;
  }

  test("outlives a socket that the server's own listener turns away", async () => {
    const listener = await listenerWith((socket) => socket.destroy());
    const { code } = await failure(testWorker().connect(listener.address));
    expect(code).toBe('UCS_ERR_CONNECTION_RESET');
  });

  test('outlives one that it destroys later, before the client has spoken', async () => {
    let doomed = 3;
    const listener = await listenerWith((socket) => doomed-- > 0 && setTimeout(() => socket.destroy(), 20));
    for (let count = 0; count < 3; count++) await once(connect(listener.address).resume(), 'close');
    expect((await testWorker().connect(listener.address)).remoteAddress).toEqual(listener.address);
  });

  test('knows its own address for a client whose socket ends as the handshake does', async () => {
    let [socket, turns, accepted] = [undefined, 0, undefined];
    const destroyLater = async (doomed) => {
      for (let left = turns++; left > 0; left--) await nextTurn();
      doomed.destroy();
    };
    const listener = await listenerWith(
      (latest) => (socket = latest),
      () => (void destroyLater(socket), true),
    );
    void listener.accept().then((endpoint) => (accepted = endpoint));
    for (const worker = testWorker(); accepted === undefined;)
      await worker.connect(listener.address).catch(() => {});
    expect(accepted.localAddress).toEqual(listener.address);
  });
});
