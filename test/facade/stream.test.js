import { once } from 'node:events';
import { Readable } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import { finished, pipeline } from 'node:stream/promises';
import { setTimeout as sleep } from 'node:timers/promises';
import { describe, expect, test } from 'vitest';
import { expectCleanExits, startPair } from '../support/child.js';
import { failure, MIB, pattern, SIZES } from '../support/data.js';
import { connectedPair, TRANSPORTS } from '../support/pair.js';

const chunks = [...SIZES, 20 * MIB].map((size, index) => pattern(size, index));
const whole = Buffer.concat(chunks);

describe.each(TRANSPORTS)('over %s', (_name, config) => {
  test('a pipeline through an echo comes back whole, and ends', async () => {
    const { client, server } = await connectedPair({ config });
    const [echoed] = await Promise.all([
      buffer(client.stream),
      pipeline(Readable.from(chunks), client.stream),
      pipeline(server.stream, server.stream),
    ]);
    expect(echoed.equals(whole)).toBe(true);
  });

  test('corked writes and strings arrive in order', async () => {
    const { client, server } = await connectedPair({ config });
    const parts = Array.from({ length: 5000 }, (_, index) => `${index},`);
    client.stream.cork();
    for (const part of parts) client.stream.write(part);
    client.stream.end();
    expect(String(await buffer(server.stream))).toBe(parts.join(''));
  });

  test('a reader that stalls stops the writer', async () => {
    const { client, server } = await connectedPair({ config });
    let produced = 0;
    const source = function* () {
      for (; produced < 64; produced++) yield pattern(MIB);
    };
    const writing = pipeline(Readable.from(source(), { objectMode: false }), client.stream);
    await once(server.stream, 'readable');
    await sleep(200);
    expect(produced).toBeLessThan(16);
    expect((await buffer(server.stream)).length).toBe(64 * MIB);
    await writing;
  });

  test('closing the endpoint delivers what was written to a reader that starts later', async () => {
    const { client, server } = await connectedPair({ config });
    for (const chunk of chunks) client.stream.write(chunk);
    await client.close();
    await server.closed;
    expect((await buffer(server.stream)).equals(whole)).toBe(true);
  });

  test('both sides finish after a clean close', async () => {
    const { client, server } = await connectedPair({ config });
    const done = [client, server].map(({ stream }) => finished(stream.resume()));
    await client.close();
    await expect(Promise.all(done)).resolves.toHaveLength(2);
  });

  test('a source that fails is no clean end for the reader', async () => {
    const { client, server } = await connectedPair({ config });
    const source = async function* () {
      yield pattern(100);
      await sleep(20);
      throw new Error('disk on fire');
    };
    const [read] = await Promise.all([
      failure(buffer(server.stream)),
      failure(pipeline(source, client.stream)),
    ]);
    expect(read.code).toBe('UCS_ERR_CONNECTION_RESET');
  });

  test('a reader that gives up fails the writer', async () => {
    const { client, server } = await connectedPair({ config });
    server.stream.once('data', () => server.stream.destroy());
    const error = await failure(pipeline(Readable.from(Array(64).fill(pattern(MIB))), client.stream));
    expect(error.message).toMatch(/stopped reading/);
  });

  test('an aborted pipeline is no clean end, even after the request was read', async () => {
    const { client, server } = await connectedPair({ config });
    client.stream.end('request');
    await once(server.stream.resume(), 'end');
    const source = async function* () {
      yield pattern(100);
      await sleep(200);
    };
    const aborted = failure(pipeline(source, server.stream, { signal: AbortSignal.timeout(30) }));
    expect((await failure(buffer(client.stream))).code).toBe('UCS_ERR_CONNECTION_RESET');
    await aborted;
  });

  test('a write after the peer has closed fails only once its last bytes are read', async () => {
    const { client, server } = await connectedPair({ config });
    client.stream.write('last words');
    await client.close();
    const failed = once(server.stream, 'error');
    server.stream.write('too late');
    await sleep(20);
    expect(String(server.stream.read())).toBe('last words');
    expect((await failed)[0].code).toBe('ERR_UCX_ENDED');
  });

  test('an error from before anyone asked for the stream is still emitted', async () => {
    const { client, server } = await connectedPair({ config });
    await new Promise((resolve) => client.stream.write('x', resolve));
    client.stream.destroy();
    await Promise.all([client.send(pattern(1)), server.receive()]);
    expect((await once(server.stream, 'error'))[0].code).toBe('UCS_ERR_CONNECTION_RESET');
  });

  test('a forced end errors the stream', async () => {
    const { client, server } = await connectedPair({ config });
    const read = failure(buffer(server.stream));
    await failure(client.close({ signal: AbortSignal.abort() }));
    expect((await read).name).toBe('UcxError');
  });
});

test('a stream whose worker fails gives the cause, and its peer sees no clean end', async () => {
  const { a, client, server } = await connectedPair();
  const read = server.stream.toArray().catch((error) => error);
  client.stream.on('error', () => {});
  // What a blocked queue does, at a moment that a test can choose.
  a.fail({ code: 'ERR_UCX_QUEUE_BLOCKED', reason: 'blocked' });
  const written = await new Promise((resolve) => client.stream.write('late', resolve));
  expect(written.code).toBe('ERR_UCX_QUEUE_BLOCKED');
  expect((await read).name).toBe('UcxError');
});

test('a long write that arrives with the end of the handshake is whole', async () => {
  const { server, client } = await startPair(
    async ({ listen, assert, block, pattern }) => {
      const { worker, listener } = await listen();
      // From its greeting on, it looks only now and then, and so finds both in one poll.
      const stalls = setInterval(() => block(40), 0);
      const peer = await listener.accept();
      clearInterval(stalls);
      assert(Buffer.concat(await peer.stream.toArray()).equals(pattern(200_000)));
      await worker.close();
    },
    async ({ connect, pattern }) => void (await connect()).peer.stream.end(pattern(200_000)),
    { config: { TLS: 'tcp' } },
  );
  await expectCleanExits(server, client);
});
