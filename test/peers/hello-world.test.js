import { once } from 'node:events';
import { createServer } from 'node:net';
import { fileURLToPath } from 'node:url';
import { describe, expect, onTestFinished, test } from 'vitest';
import { alphabet, cExample, numbers, printedForm } from '../support/c-example.js';
import { KIB } from '../support/data.js';
import { createNamespace, hasNamespaces } from '../support/namespace.js';
import { testWorker } from '../support/pair.js';
import { startProgram } from '../support/program.js';
import { meet, serve } from './hello-world.js';

const example = cExample('ucp_hello_world');
const OUR_CLIENT = fileURLToPath(new URL('hello-world.js', import.meta.url));
const NO_NAMESPACE = 'the C server binds every address, and no network namespace can be made here';

// A large message needs both ends in UCX's peer error mode, as ours always is. The example enters that mode
// only with -e, which names a failure to act out, and then skips the meeting at the end. Each test names a
// failure that is the other end's part.
const [SMALL, LARGE] = [100, 600 * KIB];

describe.each([
  ['shared memory', 'y'],
  ["tcp, the example's default", 'n'],
])('with %s', (_name, MM_ERROR_HANDLING) => {
  // Ends that connect by address each pick their own transports, so they must agree on this.
  const config = { MM_ERROR_HANDLING };
  const env = { UCX_MM_ERROR_HANDLING: MM_ERROR_HANDLING };

  async function startCClient(...args) {
    const sockets = createServer().listen(0, '127.0.0.1');
    onTestFinished(() => sockets.close());
    await once(sockets, 'listening');
    const { address, port } = sockets.address();
    const client = startProgram(example.command('-n', address, '-p', port, ...args), { env });
    const [socket] = await once(sockets, 'connection');
    return { client, socket };
  }

  async function startCServer(...args) {
    const { command } = await createNamespace();
    const port = '13337';
    const server = startProgram(command(...example.command('-p', port, ...args)), { env });
    await server.printed(/Waiting for connection/);
    const runOurClient = (...more) =>
      startProgram(command(process.execPath, OUR_CLIENT, port, ...more), { env }).exited;
    return { server, runOurClient };
  }

  async function expectSuccess(client, text) {
    const { code, stdout } = await client.exited;
    expect(stdout).toContain(`\n${printedForm(text)}\n`);
    expect(code).toBe(0);
  }

  test('the C client gets a small message from our server', async () => {
    const { client, socket } = await startCClient('-s', SMALL);
    await serve(testWorker({ config }), socket, numbers(SMALL));
    await meet(socket);
    await expectSuccess(client, numbers(SMALL));
  });

  test('the C client gets a large message from our server', async () => {
    const { client, socket } = await startCClient('-s', LARGE, '-e', 'send');
    // The client leaves by force once it has the message, so our end may not learn that it arrived.
    await serve(testWorker({ config }), socket, numbers(LARGE)).catch((error) => {
      if (!['sendTag', 'close'].includes(error.operation)) throw error;
    });
    await expectSuccess(client, numbers(LARGE));
  });

  test('our client gets a small message from the C server', async ({ skip }) => {
    skip(!hasNamespaces, NO_NAMESPACE);
    const { server, runOurClient } = await startCServer('-s', SMALL);
    expect(await runOurClient('meet')).toMatchObject({ code: 0, stdout: String(alphabet(SMALL)) });
    expect(await server.exited).toMatchObject({ code: 0 });
  });

  test('our client gets a large message from the C server', async ({ skip }) => {
    skip(!hasNamespaces, NO_NAMESPACE);
    const { runOurClient } = await startCServer('-s', LARGE, '-e', 'keepalive');
    expect(await runOurClient()).toMatchObject({ code: 0, stdout: String(alphabet(LARGE)) });
  });
});
