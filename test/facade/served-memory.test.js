// Registered memory, whose puts and gets the owner's worker serves.
import { describe, expect, test } from 'vitest';
import { expectSuccess, startPair } from '../support/child.js';
import { failure, MIB } from '../support/data.js';
import { connectedPair, testWorker, TRANSPORTS } from '../support/pair.js';

describe.each(TRANSPORTS)('over %s', (_name, config) => {
  const options = { config, remoteMemory: true };

  test('a region has closed only once the owner has finished an aborted get', async () => {
    const { b, client } = await connectedPair(options);
    const region = b.context.register(Buffer.alloc(64 * MIB));
    const signal = new AbortController();
    const remote = client.openRemote(region.key);
    // On one machine the owner serves a get only behind a put.
    void remote.put(Buffer.of(1));
    const get = failure(remote.get(Buffer.alloc(64 * MIB), 0, signal));
    signal.abort();
    expect((await get).name).toBe('AbortError');
    await region.close();
    // From outside, only a crash after freeing foreign memory would show it.
    expect(b.parts.worker.requests.size).toBe(0);
  });

  test('a plain peer hears from the owner that the region has closed', async () => {
    const [owner, peer] = [testWorker(options), testWorker(options)];
    const bytes = Buffer.alloc(8);
    const region = owner.context.register(bytes);
    const endpoint = await peer.connect({ nativeAddress: owner.nativeAddress });
    const remote = endpoint.openRemote(region.key);
    await region.close();
    await expect(remote.get(Buffer.alloc(8))).rejects.toMatchObject({ code: 'ERR_UCX_CLOSED' });
    await remote.put(Buffer.of(1));
    await expect(endpoint.flush()).rejects.toMatchObject({ code: 'ERR_UCX_CLOSED' });
    await endpoint.flush();
    expect(bytes[0]).toBe(0);
  });

  test('gets count toward maxQueuedBytes', async () => {
    const { b, client } = await connectedPair({ ...options, maxQueuedBytes: MIB });
    const remote = client.openRemote(b.context.register(Buffer.alloc(MIB)).key);
    void remote.put(Buffer.of(1));
    const [first, second] = [1, 2].map(() => remote.get(Buffer.alloc(600_000)));
    await expect(second).rejects.toMatchObject({ code: 'UCS_ERR_EXCEEDS_LIMIT' });
    await first;
  });

  test('a put that has resolved is no reason to stay alive', async () => {
    const { server, client } = await startPair(
      async ({ accept }) => {
        const { worker, peer } = await accept();
        await peer.send(worker.context.register(Buffer.alloc(8)).key);
        await peer.closed;
      },
      async ({ connect, report, next }) => {
        const { peer } = await connect();
        const remote = peer.openRemote(await peer.receive());
        await remote.fetchAdd(0, 1n);
        await report('open');
        await next();
        await remote.put(Buffer.of(1));
        process.once('beforeExit', () => void report('out of work'));
      },
      { worker: options },
    );
    await client.next();
    server.kill('SIGSTOP');
    client.tell('stopped');
    expect(await client.next()).toBe('out of work');
  });
});

test('a get after the owner has forced the end and closed the region rejects', async () => {
  const { server, client } = await startPair(
    async ({ accept, report }) => {
      const { worker, peer } = await accept();
      const memory = Buffer.alloc(8, 1);
      const region = worker.context.register(memory);
      await peer.send(region.key);
      await peer.receive();
      await peer.close({ timeout: 50 }).catch(() => {});
      await region.close();
      await report(memory.fill(2).length);
      await worker.listen();
    },
    async ({ connect, assert }) => {
      const { peer } = await connect();
      const [remote, into] = [peer.openRemote(await peer.receive()), Buffer.alloc(8)];
      await remote.get(into);
      assert.equal(into[0], 1);
      void peer.send(Buffer.of(1));
      process.kill(process.pid, 'SIGSTOP');
      await assert.rejects(remote.get(into), { name: 'UcxError' });
    },
    { worker: { remoteMemory: true } },
  );
  await server.next();
  client.kill('SIGCONT');
  await expectSuccess(client);
});

test('puts that are each awaited never pass maxQueuedBytes', async () => {
  const { b, client } = await connectedPair({ remoteMemory: true, maxQueuedBytes: 4096 });
  const region = b.context.register(Buffer.alloc(1 << 20));
  const remote = client.openRemote(region.key);
  for (let count = 0; count < 50; count++) await remote.put(Buffer.of(count), count);
  await remote.put(Buffer.alloc(100_000, 7), 50);
  await client.flush();
  expect([...region.bytes.subarray(48, 52)]).toEqual([48, 49, 7, 7]);
});
