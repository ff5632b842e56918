import { fileURLToPath } from 'node:url';
import { expect, test } from 'vitest';
import {
  createLinkedNamespaces,
  DEVICE,
  hasVeth,
  LEFT_IP as SERVER,
  RIGHT_IP as CLIENT,
} from '../support/namespace.js';
import { startProgram } from '../support/program.js';

const END = fileURLToPath(new URL('veth-end.js', import.meta.url));

test('every way to communicate works between two network namespaces, over tcp', async ({ skip }) => {
  skip(!hasVeth, 'no network namespaces or veth devices can be made here');
  const { left, right } = await createLinkedNamespaces();
  const env = { UCX_NET_DEVICES: DEVICE };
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
