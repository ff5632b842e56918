import { once } from 'node:events';
import { createServer } from 'node:net';
import { fileURLToPath } from 'node:url';
import { describe, expect, onTestFinished, test } from 'vitest';
import { alphabet, cExample, numbers, printedForm } from '../support/c-example.js';
import { createNamespace, hasNamespaces } from '../support/namespace.js';
import { testWorker } from '../support/pair.js';
import { startProgram } from '../support/program.js';
import { serve } from './hello-world.js';

const example = cExample('ucp_hello_world');
const OUR_CLIENT = fileURLToPath(new URL('hello-world.js', import.meta.url));
const SIZES = [16, 1000];

describe.each([
  ['shared memory', { UCX_MM_ERROR_HANDLING: 'y' }],
  ['tcp', { UCX_TLS: 'tcp' }],
  ["the example's default settings", {}],
])('with %s', (_name, env) => {
  test.each(SIZES)('the C client gets %i bytes from our server', async (size) => {
    const sockets = createServer().listen(0, '127.0.0.1');
    onTestFinished(() => sockets.close());
    await once(sockets, 'listening');
    const { address, port } = sockets.address();
    const client = startProgram(example.command('-n', address, '-p', port, '-s', size), { env });
    const [socket] = await once(sockets, 'connection');

    await serve(testWorker(), socket, numbers(size));
    const { code, stdout } = await client.exited;
    expect(code).toBe(0);
    expect(stdout).toContain(`\n${printedForm(numbers(size))}\n`);
  });

  test.for(SIZES)('our client gets %i bytes from the C server', async (size, { skip }) => {
    skip(!hasNamespaces, 'this server binds every address, and no network namespace can be made here');
    const namespace = await createNamespace();
    const port = '13337';
    const server = startProgram(namespace.command(...example.command('-p', port, '-s', size)), { env });
    await server.printed(/Waiting for connection/);

    const client = startProgram(namespace.command(process.execPath, OUR_CLIENT, port));
    expect(await client.exited).toMatchObject({ code: 0, stdout: String(alphabet(size)) });
    expect(await server.exited).toMatchObject({ code: 0 });
  });
});
