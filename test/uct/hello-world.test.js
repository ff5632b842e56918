import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { alphabet, cExample, numbers, printedForm } from '../support/c-example.js';
import { createNamespace, hasNamespaces } from '../support/namespace.js';
import { startProgram } from '../support/program.js';

const PORT = 13_337;
const SIZE = 64;
const SWITCHES = { short: '-i', bcopy: '-b' };

const example = cExample('uct_hello_world');

// The example's server binds every address, so both ends run in a namespace that has only loopback.
describe.runIf(hasNamespaces).each([
  { transport: 'posix', device: 'memory', method: 'short' },
  { transport: 'sysv', device: 'memory', method: 'bcopy' },
  { transport: 'tcp', device: 'lo', method: 'bcopy' },
])('uct_hello_world over $transport, $method', ({ transport, device, method }) => {
  async function programs() {
    const { command } = await createNamespace();
    const shared = ['-t', transport, '-d', device, '-p', PORT, '-s', SIZE, SWITCHES[method]];
    const script = join(import.meta.dirname, 'hello-peer.js');
    const settings = { port: PORT, options: { transport, device }, method };
    return {
      c: (...args) => startProgram(command(...example.command(...shared, ...args))),
      ours: (more) =>
        startProgram(command(process.execPath, script, JSON.stringify({ ...settings, ...more }))),
    };
  }

  test('its server prints what we send', async () => {
    const { c, ours } = await programs();
    const server = c();
    await server.printed(/Waiting for connection/);
    const client = ours({ role: 'client', text: numbers(SIZE).toString() });
    expect(await client.exited).toMatchObject({ code: 0, stderr: '' });
    expect(await server.exited).toMatchObject({
      code: 0,
      stdout: expect.stringContaining(printedForm(numbers(SIZE))),
    });
  });

  test('we receive what its client sends', async () => {
    const { c, ours } = await programs();
    const server = ours({ role: 'server' });
    await server.printed(/listening/);
    expect(await c('-n', '127.0.0.1').exited).toMatchObject({ code: 0 });
    const stdout = `listening\nreceived ${alphabet(SIZE).toString('hex')}\n`;
    expect(await server.exited).toMatchObject({ code: 0, stdout, stderr: '' });
  });
});
