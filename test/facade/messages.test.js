import { describe, expect, test } from 'vitest';
import { failure, KIB, MIB, pattern, SIZES, staysPending } from '../support/data.js';
import { connectedPair, TRANSPORTS } from '../support/pair.js';

describe.each(TRANSPORTS)('over %s', (_name, config) => {
  test('messages of every size arrive whole and in order, then the loop ends', async () => {
    const { client, server } = await connectedPair({ config });
    const sent = [...SIZES, ...SIZES.toReversed()].map((size, index) => pattern(size, index));
    const sending = Promise.all([...sent.map((data) => client.send(data)), client.close()]);
    let count = 0;
    for await (const message of server) expect(message.equals(sent[count++])).toBe(true);
    expect(count).toBe(sent.length);
    await sending;
    await expect(server.receive()).rejects.toMatchObject({ code: 'ERR_UCX_ENDED' });
    await expect(server.send(sent[1])).rejects.toMatchObject({ code: 'ERR_UCX_ENDED' });
  });

  test('concurrent receives match in call order, with and without a buffer', async () => {
    const { client, server } = await connectedPair({ config });
    const receives = SIZES.map((size, index) =>
      server.receive(index % 2 ? { into: Buffer.alloc(size + 5) } : {}),
    );
    for (const [index, size] of SIZES.entries()) await client.send(pattern(size, index));
    for (const [index, size] of SIZES.entries())
      expect((await receives[index]).equals(pattern(size, index))).toBe(true);
  });

  test.each([20 * KIB, 200 * KIB])('a message of %i bytes is not overwritten by later ones', async (size) => {
    const { client, server } = await connectedPair({ config });
    const got = [];
    for (let burst = 0; burst < 6; burst++) {
      await Promise.all([0, 1, 2].map((index) => client.send(pattern(size, 3 * burst + index))));
      for (const into of [Buffer.alloc(size), undefined, Buffer.alloc(size)])
        got.push(await server.receive({ into }));
    }
    expect(got.map((message, index) => message.equals(pattern(size, index)))).toEqual(Array(18).fill(true));
  });

  test('each connection has its own messages', async () => {
    const { a, listener, client, server } = await connectedPair({ config });
    const other = await a.connect(listener.address);
    await other.send(Buffer.from('other'));
    await client.send(Buffer.from('first'));
    expect(String(await server.receive())).toBe('first');
    expect(String(await (await listener.accept()).receive())).toBe('other');
  });

  test('both ends can send a large message before either receives', async () => {
    const { client, server } = await connectedPair({ config });
    await Promise.all([client.send(pattern(20 * MIB, 1)), server.send(pattern(20 * MIB, 2))]);
    expect((await server.receive()).equals(pattern(20 * MIB, 1))).toBe(true);
    expect((await client.receive({ into: Buffer.alloc(20 * MIB) })).equals(pattern(20 * MIB, 2))).toBe(true);
  });

  test('a sender waits for a reader that is behind, and an abort withdraws what waits', async () => {
    const { client, server } = await connectedPair({ config });
    await client.send(pattern(9 * MIB));
    const controller = new AbortController();
    const withdrawn = failure(client.send(Buffer.from('never'), { signal: controller.signal }));
    const held = client.send(Buffer.from('later'));
    const flushed = client.flush();
    expect(await staysPending(Promise.race([held, flushed]))).toBe(true);
    controller.abort();
    expect((await withdrawn).name).toBe('AbortError');
    await server.receive();
    await Promise.all([held, flushed]);
    expect(String(await server.receive())).toBe('later');
  });

  test.each([10, 4 * MIB])('a message of %i bytes that does not fit is used up', async (size) => {
    const { client, server } = await connectedPair({ config });
    const memory = Buffer.alloc(size, 0xee);
    const refused = failure(server.receive({ into: memory.subarray(0, size - 1) }));
    await client.send(pattern(size));
    expect(await refused).toMatchObject({ code: 'UCS_ERR_MESSAGE_TRUNCATED' });
    expect((await refused).message).toContain(`${size} bytes does not fit into ${size - 1}`);
    expect(memory.at(-1)).toBe(0xee);
    await client.send(Buffer.from('next'));
    expect(String(await server.receive())).toBe('next');
  });

  test('maxMessageBytes binds only a receive that allocates', async () => {
    const { client, server } = await connectedPair({ config, maxMessageBytes: KIB });
    const sends = [2 * KIB, MIB, MIB, 4].map((size) => client.send(pattern(size)));
    await expect(server.receive()).rejects.toMatchObject({ code: 'UCS_ERR_EXCEEDS_LIMIT' });
    await expect(server.receive()).rejects.toThrow(/1048576 bytes is over maxMessageBytes/);
    expect((await server.receive({ into: Buffer.alloc(MIB) })).equals(pattern(MIB))).toBe(true);
    expect(await server.receive()).toEqual(pattern(4));
    await Promise.all(sends);
  });

  test('a close of our own rejects pending receives and later calls', async () => {
    const { client } = await connectedPair({ config });
    const pending = failure(client.receive());
    await client.close();
    for (const call of [
      pending,
      failure(client.receive()),
      failure(client.send(pattern(1))),
      failure(client.flush()),
    ]) {
      expect(await call).toMatchObject({ name: 'UcxError', code: 'ERR_UCX_CLOSED' });
    }
  });
});

test('maxQueuedBytes refuses at once and loses nothing', async () => {
  const { client, server } = await connectedPair({ maxQueuedBytes: 3 * MIB });
  const sends = [1, 2].map((seed) => client.send(pattern(MIB, seed)));
  await expect(client.send(pattern(2 * MIB))).rejects.toThrow(/maxQueuedBytes/);
  await Promise.all(sends);
  await client.send(pattern(4 * MIB, 3));
  for (const [seed, size] of [MIB, MIB, 4 * MIB].entries()) {
    expect((await server.receive()).equals(pattern(size, seed + 1))).toBe(true);
  }
});

test('a flush waits for the messages that a fence and then a slow reader hold back', async () => {
  const { a, b, client, server } = await connectedPair({ remoteMemory: true });
  await client.openRemote(b.context.register(Buffer.alloc(8)).key).put(pattern(8));
  a.fence();
  let sent = 0;
  for (let index = 0; index < 24; index++) void client.send(pattern(MIB, index)).then(() => sent++);
  const flushed = client.flush().then(() => sent);
  // A tag passes the messages that wait for their reader.
  await Promise.all([client.sendTag(1, pattern(8)), b.receiveTag(1)]);
  expect(await staysPending(flushed, 300)).toBe(true);
  for (let index = 0; index < 24; index++)
    expect((await server.receive()).equals(pattern(MIB, index))).toBe(true);
  expect(await flushed).toBe(24);
});

test('stats count what was sent, what waits and what is unread, and the worker lists its endpoints', async () => {
  const { a, b, client, server } = await connectedPair();
  expect([a.endpoints, b.endpoints]).toEqual([[client], [server]]);
  await client.send(pattern(100));
  await client.sendTag(1, pattern(20));
  client.stream.write(pattern(3));
  server.stream.pause();
  await expect
    .poll(() => server.stats())
    .toEqual({
      bytesSent: 0,
      bytesReceived: 103,
      queuedBytes: 0,
      unreadBytes: 103,
      messagesSent: 0,
      messagesReceived: 1,
      puts: 0,
      gets: 0,
      atomics: 0,
      bytesFetched: 0,
    });
  await Promise.all([server.receive(), b.receiveTag(1)]);
  expect(server.stats().unreadBytes).toBe(3);
  const large = client.sendTag(1, pattern(4 * MIB));
  expect(client.stats()).toMatchObject({ bytesSent: 123 + 4 * MIB, queuedBytes: 4 * MIB + 512 });
  await Promise.all([large, b.receiveTag(1)]);
  await client.close();
  expect(a.endpoints).toEqual([]);
});
