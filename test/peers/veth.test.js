import { fileURLToPath } from 'node:url';
import { expect, test } from 'vitest';
import { createNamespace, hasVeth } from '../support/namespace.js';
import { startProgram } from '../support/program.js';

const END = fileURLToPath(new URL('veth-end.js', import.meta.url));
const DEVICE = 'wire';
// From the range that is set aside for documentation.
const [SERVER, CLIENT] = ['192.0.2.1', '192.0.2.2'];

test('every way to communicate works between two network namespaces, over tcp', async ({ skip }) => {
  skip(!hasVeth, 'no network namespaces or veth devices can be made here');
  const left = await createNamespace();
  const right = await createNamespace({ beside: left });
  left.run('ip', 'link', 'add', DEVICE, 'type', 'veth', 'peer', 'name', DEVICE, 'netns', String(right.pid));
  for (const [address, namespace] of Object.entries({ [SERVER]: left, [CLIENT]: right })) {
    namespace.run('ip', 'address', 'add', `${address}/24`, 'dev', DEVICE);
    namespace.run('ip', 'link', 'set', DEVICE, 'up');
  }
  // UCX passes over a device until the kernel has seen its carrier.
  const states = () => [left, right].map((side) => side.run('cat', `/sys/class/net/${DEVICE}/operstate`));
  await expect.poll(states, { timeout: 10_000 }).toEqual(['up\n', 'up\n']);

  // The two still share the machine's memory, which UCX would prefer.
  const env = { UCX_NET_DEVICES: DEVICE, UCX_TLS: 'tcp' };
  const start = (namespace, role) =>
    startProgram(namespace.command(process.execPath, END, role, SERVER, '13337'), { env });
  const server = start(left, 'server');
  await server.printed(/listening/);
  const client = start(right, 'client');
  expect(await client.exited).toMatchObject({ code: 0, stderr: '' });
  expect(await server.exited).toMatchObject({ code: 0, stderr: 'listening\n' });

  expect(JSON.parse(server.output.stdout)).toEqual({ transports: ['tcp'], peer: CLIENT });
  const { echoedBytes, ...seen } = JSON.parse(client.output.stdout);
  expect(seen).toEqual({ transports: ['tcp'], peer: SERVER });
  const [{ stats64 }] = JSON.parse(right.run('ip', '-json', '-statistics', 'link', 'show', DEVICE));
  expect(stats64.tx.bytes).toBeGreaterThan(echoedBytes);
  expect(stats64.rx.bytes).toBeGreaterThan(echoedBytes);
});
