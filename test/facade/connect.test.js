import { subscribe, unsubscribe } from 'node:diagnostics_channel';
import { inspect } from 'node:util';
import { createContext, createWorker, UcxError } from 'ucx-ts';
import { describe, expect, onTestFinished, test } from 'vitest';
import { failure, staysPending } from '../support/data.js';
import { connectedPair, testWorker, TRANSPORTS } from '../support/pair.js';

const hello = Buffer.from('hello');

test('the defaults keep shared memory, by port and by address', async () => {
  const { a, b, client, server } = await connectedPair();
  const direct = await a.connect({ workerAddress: b.address });
  for (const endpoint of [client, server, direct]) expect(endpoint.transports[0]).toMatch(/^(sysv|posix)$/);
});

test('TLS picks the transport', async () => {
  const { client, server } = await connectedPair({ config: { TLS: '^sm' } });
  expect([client.transports, server.transports]).toEqual([['tcp'], ['tcp']]);
});

describe.each(TRANSPORTS)('over %s', (_name, config) => {
  test('connect resolves before accept, and what is sent meanwhile waits', async () => {
    const listener = await testWorker({ config }).listen();
    const client = await testWorker({ config }).connect(listener.address);
    await client.send(hello);
    await client.close();
    const server = await listener.accept();
    expect(await server.receive()).toEqual(hello);
    expect(await server.closed).toBeUndefined();
  });

  test('a worker can be at both ends', async () => {
    const worker = testWorker({ config });
    const listener = await worker.listen();
    const client = await worker.connect(listener.address);
    const server = await listener.accept();
    await Promise.all([client.send(Buffer.from('up')), server.send(Buffer.from('down'))]);
    expect([String(await server.receive()), String(await client.receive())]).toEqual(['up', 'down']);
  });

  test.each(['workerAddress', 'nativeAddress'])('%s gives tags, and says what it lacks', async (way) => {
    const [a, b] = [testWorker({ config }), testWorker({ config })];
    const endpoint = await a.connect({ [way]: way === 'workerAddress' ? b.address : b.nativeAddress });
    await endpoint.sendTag(1, hello);
    expect((await b.receiveTag(1)).data).toEqual(hello);
    await expect(endpoint.send(hello)).rejects.toMatchObject({
      code: 'UCS_ERR_UNSUPPORTED',
      message: expect.stringContaining('by address'),
    });
    expect(() => endpoint.stream).toThrow(/by address/);
    await endpoint.close();
    expect(await endpoint.closed).toBeUndefined();
  });

  test('a native connection has tags and the stream, but no messages', async () => {
    const { b, client, server } = await connectedPair({ config }, { native: true });
    await client.sendTag(1, hello);
    expect((await b.receiveTag(1)).data).toEqual(hello);
    for (const endpoint of [client, server]) await expect(endpoint.receive()).rejects.toThrow(/plain UCX/);
    client.stream.write(hello);
    expect((await server.stream.iterator({ destroyOnReturn: false }).next()).value).toEqual(hello);
    server.stream.on('error', () => {});
    await client.close();
    expect(await server.closed).toMatchObject({ code: 'UCS_ERR_CONNECTION_RESET' });
  });

  test('a closed listener ends its loop and leaves accepted connections open', async () => {
    const { a, listener, client, server } = await connectedPair({ config });
    const accepted = [];
    const loop = (async () => {
      for await (const endpoint of listener) accepted.push(endpoint);
    })();
    await a.connect(listener.address);
    await expect.poll(() => accepted.length).toBe(1);
    await listener.close();
    await loop;
    await client.send(hello);
    expect(await server.receive()).toEqual(hello);
    await expect(listener.accept()).rejects.toMatchObject({ code: 'ERR_UCX_CLOSED' });
  });
});

test('allow sees the client and can refuse it', async () => {
  const seen = [];
  const listener = await testWorker().listen({ allow: (client) => seen.push(client) > 1 });
  const worker = testWorker();
  await expect(worker.connect(listener.address)).rejects.toMatchObject({ code: 'UCS_ERR_REJECTED' });
  await worker.connect(listener.address);
  expect((await listener.accept()).remoteAddress).toEqual(seen[1]);
  expect(seen[1].host).toBe('127.0.0.1');
});

test('a full backlog refuses, and accepting makes room', async () => {
  const listener = await testWorker().listen({ backlog: 2 });
  const worker = testWorker();
  for (let count = 0; count < 2; count++) await worker.connect(listener.address);
  await expect(worker.connect(listener.address)).rejects.toThrow(/backlog/);
  await listener.accept();
  await worker.connect(listener.address);
});

test('an aborted accept takes no client', async () => {
  const listener = await testWorker().listen();
  const controller = new AbortController();
  const first = failure(listener.accept({ signal: controller.signal }));
  const second = listener.accept();
  controller.abort('enough');
  expect(await first).toMatchObject({ name: 'AbortError', cause: 'enough' });
  expect(await staysPending(second)).toBe(true);
  await testWorker().connect(listener.address);
  expect((await second).remoteAddress.host).toBe('127.0.0.1');
});

test('a parent closes its children, and the peer sees a clean end', async () => {
  const context = createContext();
  const worker = context.createWorker();
  const listener = await testWorker().listen();
  const client = await worker.connect(listener.address);
  const receive = failure(worker.receiveTag(1));
  await context[Symbol.asyncDispose]();
  expect(await receive).toMatchObject({ code: 'ERR_UCX_CLOSED', operation: 'receiveTag' });
  expect(await client.closed).toBeUndefined();
  expect(await (await listener.accept()).closed).toBeUndefined();
  expect(() => context.createWorker()).toThrow(UcxError);
  await Promise.all([context.close(), worker.close(), client.close()]);
});

test("createWorker's context closes with the worker", async () => {
  const worker = createWorker();
  await worker.close();
  expect(() => worker.context.createWorker()).toThrow(/context is closed/);
});

test('wrong arguments are named', async () => {
  const worker = testWorker();
  expect(() => createWorker({ progres: 'spin' })).toThrow(/Unknown option 'progres'/);
  expect(() => createWorker({ progress: 'fast' })).toThrow(/'adaptive', 'event', 'spin'/);
  await expect(worker.connect({ port: 'http' })).rejects.toThrow(TypeError);
  await expect(worker.connect({ port: 70_000 })).rejects.toThrow(RangeError);
  await expect(worker.connect({})).rejects.toThrow(/exactly one of/);
  await expect(worker.connect({ nativeAddress: worker.address })).rejects.toThrow(/workerAddress/);
  await expect(worker.connect({ workerAddress: worker.nativeAddress })).rejects.toThrow(/did not make it/);
});

test('the settings in force can be read back', () => {
  const { config } = testWorker({ config: { ucx_rndv_thresh: 4096, Tls: 'sm,tcp' } }).context;
  expect(config).toMatchObject({ TLS: 'sm,tcp', NET_DEVICES: 'lo', MM_ERROR_HANDLING: 'y' });
  expect(config.RNDV_THRESH).toMatch(/4K|4096/);
});

test('objects inspect as one readable summary', async () => {
  const { a, listener, client } = await connectedPair({ remoteMemory: true });
  expect(inspect(a)).toMatch(
    /^Worker \{\s+state: 'open',\s+progress: 'adaptive',[^]*handle: 0x[\da-f]+\s\}$/,
  );
  expect(inspect(listener)).toContain(`port: ${listener.address.port}`);
  expect(inspect(a.context.allocate(8))).toMatch(/^Region \{ state: 'open', length: 8/);
  await client.close();
  expect(inspect(client)).toMatch(/^Endpoint \{\s+state: 'closed',\s+peer: 'ucx-ts'/);
});

test('diagnostics channels report connect, close and error', async () => {
  const events = [];
  for (const name of ['connect', 'close', 'error']) {
    const note = (event) => events.push({ name, ...event });
    subscribe(`ucx-ts:${name}`, note);
    onTestFinished(() => unsubscribe(`ucx-ts:${name}`, note));
  }
  const { client, server } = await connectedPair();
  await failure(client.close({ signal: AbortSignal.abort() }));
  const error = await server.closed;
  const ofServer = events.filter(({ endpoint }) => endpoint === server);
  expect(ofServer.map(({ name }) => name)).toEqual(['connect', 'error', 'close']);
  expect(ofServer[1].error).toBe(error);
});
