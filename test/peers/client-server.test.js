import { PassThrough } from 'node:stream';
import { describe, expect, test } from 'vitest';
import { alphabet, cExample, numbers, printedForm } from '../support/c-example.js';
import { failure, KIB } from '../support/data.js';
import { testWorker } from '../support/pair.js';
import { startProgram } from '../support/program.js';

const example = cExample('ucp_client_server');
/** In later releases the server ends the exchange with one message of its own. */
const serverAnswers = example.source.includes('FIN message');

const TAG = 0xcafe;
const ACTIVE_ID = 0;
/** One size that fits a packet, and one that takes many. */
const SIZES = [16, 600 * KIB];

/** A plain UCX peer has no clean end, so its leaving is an error that follows the data. */
const streamOf = (endpoint) => endpoint.stream.on('error', () => {});

/** How the example's modes send, and where their data comes out. */
const MODES = {
  tag: {
    send: (endpoint, data) => endpoint.sendTag(TAG, data),
    async *receive(worker, connection) {
      const until = await connection;
      for (;;) yield (await worker.receiveTag(TAG, { until })).data;
    },
  },
  am: {
    send: (endpoint, data) => endpoint.sendActive(ACTIVE_ID, data),
    receive(worker) {
      const bodies = new PassThrough();
      worker.onActive(ACTIVE_ID, (message) =>
        message.read().then(
          (body) => bodies.write(body),
          (error) => bodies.destroy(error),
        ),
      );
      return bodies;
    },
  },
  stream: {
    send: (endpoint, data) => streamOf(endpoint).write(data),
    async *receive(_worker, connection) {
      yield* streamOf(await connection).iterator({ destroyOnReturn: false });
    },
  },
};

async function take(chunks, length) {
  const taken = [];
  let missing = length;
  for await (const chunk of chunks) {
    taken.push(chunk);
    if ((missing -= chunk.length) <= 0) break;
  }
  return Buffer.concat(taken, length);
}

async function startServer(args, env) {
  const server = startProgram(example.command('-l', '127.0.0.1', '-p', 0, ...args), { env });
  const [, port] = await server.printed(/listening on IP 127\.0\.0\.1 port (\d+)\n/);
  return { server, port: Number(port) };
}

describe.each([
  ['shared memory', { UCX_MM_ERROR_HANDLING: 'y' }, /^(sysv|posix)$/],
  ["tcp, the example's default", {}, /^tcp$/],
])('with %s', (name, env, transport) => {
  describe.each(Object.entries(MODES))('in %s mode', (mode, way) => {
    // Over shared memory, a peer with nothing but streams offers no lane for rendezvous, so we must want none.
    const config = mode === 'stream' && name === 'shared memory' ? { MAX_RNDV_RAILS: 0 } : {};

    async function startClient(size, count) {
      const worker = testWorker({ config });
      const listener = await worker.listen();
      const { host, port } = listener.address;
      const args = ['-a', host, '-p', port, '-c', mode, '-s', size, '-i', count];
      const client = startProgram(example.command(...args), { env });
      const connection = listener.accept();
      return { client, chunks: way.receive(worker, connection), endpoint: await connection };
    }

    test.each(SIZES)('the C server gets %i bytes from our client', async (size) => {
      const { server, port } = await startServer(['-c', mode, '-s', size], env);
      const worker = testWorker({ config });
      const connection = worker.connect({ port, native: true });
      const answer = serverAnswers && take(way.receive(worker, connection), size);
      const endpoint = await connection;
      expect(endpoint.transports).toContainEqual(expect.stringMatching(transport));

      await way.send(endpoint, numbers(size));
      const [, text] = await server.printed(/SUCCESS -+\s+(.*)\.\n/);
      expect(text).toBe(printedForm(numbers(size)));
      if (serverAnswers) expect((await answer).equals(alphabet(size))).toBe(true);
    });

    test.each(SIZES)('our server gets %i bytes from the C client', async (size) => {
      // A client that waits for no answer disconnects at once, and only tags survive that: keep it sending.
      const { chunks } = await startClient(size, serverAnswers || mode === 'tag' ? 1 : 1_000_000);
      expect((await take(chunks, size)).equals(alphabet(size))).toBe(true);
    });

    test('the C client gets our answer to a run of messages, and exits', async ({ skip }) => {
      skip(!serverAnswers, "this release's client takes no answer");
      // The only count at which the client prints the answer.
      const [size, count] = [100, 1998];
      const { client, chunks, endpoint } = await startClient(size, count);
      expect((await take(chunks, size * count)).equals(Buffer.alloc(size * count, alphabet(size)))).toBe(
        true,
      );
      // It would miss an active message that came while it was still sending.
      await client.printed(new RegExp(`iteration #${count}\n`));
      await way.send(endpoint, numbers(size));
      const { code, stdout } = await client.exited;
      expect(stdout).toContain(`\n${printedForm(numbers(size))}.\n`);
      expect(code).toBe(0);
    });
  });
});

test.each(['tag', 'am'])('a list of ours fills the list of the C server, in %s mode', async (mode) => {
  const parts = [0, 1, 2].map((index) => numbers(20 * KIB, index * 1000));
  const { server, port } = await startServer(['-c', mode, '-s', 20 * KIB, '-v', parts.length]);
  const worker = testWorker();
  const connection = worker.connect({ port, native: true });
  const answer = serverAnswers && take(MODES[mode].receive(worker, connection), 60 * KIB);
  await MODES[mode].send(await connection, parts);
  const [, ...texts] = await server.printed(/SUCCESS -+\s+(.*)\.\n(.*)\.\n(.*)\.\n/);
  expect(texts).toEqual(parts.map(printedForm));
  if (serverAnswers) expect((await answer).equals(Buffer.alloc(60 * KIB, alphabet(20 * KIB)))).toBe(true);
});

test('a client that forgets native: true is told to pass it', async () => {
  const { port } = await startServer(['-c', 'tag']);
  const error = await failure(testWorker().connect({ port, timeout: 500 }));
  expect(error).toMatchObject({ code: 'UCS_ERR_TIMED_OUT', remedy: expect.stringContaining('native: true') });
});
