// A listener hands a plain client's socket to UCX in place of one that it made itself.
import { once } from 'node:events';
import { connect, createServer } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect, onTestFinished, test } from 'vitest';
import { descriptorOf, replaceAccepted } from '../../dist/src/os/sockets.js';

const HOST = '127.0.0.1';

async function connectedSockets(localPort) {
  const server = createServer().listen(0, HOST);
  await once(server, 'listening');
  const client = connect({ host: HOST, port: server.address().port, localAddress: HOST, localPort });
  const [[accepted]] = await Promise.all([once(server, 'connection'), once(client, 'connect')]);
  server.close();
  onTestFinished(() => [client, accepted].forEach((socket) => socket.on('error', () => {}).destroy()));
  return { client, accepted };
}

test('another connection from the same port is left alone', async () => {
  const before = await connectedSockets();
  const standIn = await connectedSockets(before.client.localPort);
  const after = await connectedSockets(before.client.localPort);
  const plain = await connectedSockets();
  plain.accepted._handle.readStop();
  await sleep(10);
  expect(replaceAccepted(descriptorOf(standIn.client), descriptorOf(plain.accepted))).toBe(true);

  const routes = [
    [before.client, before.accepted],
    [after.client, after.accepted],
    [plain.client, standIn.accepted],
  ];
  for (const [index, [from, to]] of routes.entries()) {
    from.write(String(index));
    expect(String(await once(to, 'data'))).toBe(String(index));
  }
});
