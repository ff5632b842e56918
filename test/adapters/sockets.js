import { once } from 'node:events';
import * as nodeNet from 'node:net';
import * as ucxNet from 'ucx-ts/net';
import { onTestFinished } from 'vitest';

export const host = '127.0.0.1';

/** For `describe.each`. What node:net does in such a suite is the specification. */
export const KINDS = [
  ['node:net', nodeNet],
  ['ucx-ts/net', ucxNet],
];

/** Unlike `once`, it does not reject on an error. */
export const event = (emitter, name) => new Promise((resolve) => emitter.once(name, resolve));

/** The events of a socket, in order, once it has closed. */
export function history(socket) {
  const events = [];
  for (const name of ['connect', 'ready', 'end', 'finish']) socket.on(name, () => events.push(name));
  socket.on('error', (error) => events.push(error.code));
  return event(socket, 'close').then((hadError) => [...events, `close ${hadError}`]);
}

/** Makes servers and sockets of one kind, which are closed when the test ends. */
export function serversOf(net) {
  async function listening(options, onConnection, place) {
    const server = net.createServer(options, onConnection);
    onTestFinished(() => void server.close());
    await once(server.listen({ port: 0, host, ...place }), 'listening');
    return { server, port: server.address().port };
  }

  async function pair(serverOptions, clientOptions) {
    const { server, port } = await listening(serverOptions);
    const client = net.connect({ host, port, ...clientOptions });
    const [[accepted]] = await Promise.all([once(server, 'connection'), once(client, 'connect')]);
    onTestFinished(() => [client, accepted].forEach((socket) => socket.destroy()));
    return { server, port, client, accepted };
  }

  return { listening, pair };
}
