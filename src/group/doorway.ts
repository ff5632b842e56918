// The port on which a rank can be reached, and the way to another's.

import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { connect, createServer, type AddressInfo, type Server, type Socket } from 'node:net';
import { hostname, networkInterfaces } from 'node:os';
import { lineOf, onMessages } from './lines.ts';

/** A machine that drops off the network is noticed some ten seconds after this. */
const SOCKET_OPTIONS = { noDelay: true, keepAlive: true, keepAliveInitialDelay: 5000 };
/** So that a card fits in one value of PMI-1. */
const MOST_HOSTS = 8;
const LOOPBACK = '127.0.0.1';

/** Where a rank listens. `id` tells it from whoever else has that port, at an address that two machines share. */
export interface Doorway {
  machine: string;
  hosts: string[];
  port: number;
  id: string;
}

/** The addresses of the devices that UCX's `NET_DEVICES` names, or all if it names only RDMA cards. */
export function hostsOf(netDevices: string): string[] {
  const devices = Object.entries(networkInterfaces());
  const listed = netDevices.replace(/^\^/, '').split(',');
  const named = devices.filter(([name]) => listed.includes(name) !== netDevices.startsWith('^'));
  const addresses = (named.length > 0 ? named : devices).flatMap(([, list = []]) => list);
  const outer = addresses.filter(({ internal, scopeid }) => !internal && !scopeid);
  const ipv4 = outer.filter(({ family }) => family === 'IPv4');
  const hosts = (ipv4.length > 0 ? ipv4 : outer).slice(0, MOST_HOSTS).map(({ address }) => address);
  return hosts.length > 0 ? hosts : [LOOPBACK];
}

export async function openDoorway(
  hosts: string[] = [LOOPBACK],
  onSocket: (socket: Socket) => void,
): Promise<{ server: Server; doorway: Doorway }> {
  const id = randomUUID();
  const server = createServer(SOCKET_OPTIONS, (socket) => {
    // One port for several addresses has to be bound on all of the machine's.
    if (!hosts.includes(socket.localAddress?.replace(/^::ffff:/, '') ?? '')) return void socket.destroy();
    onSocket(socket.unref());
    socket.write(lineOf({ id }));
  });
  await once(server.listen({ host: hosts.length === 1 ? hosts[0] : undefined, port: 0 }), 'listening');
  // A connection that cannot be accepted fails at its other end.
  server.unref().on('error', () => {});
  return {
    server,
    doorway: { machine: hostname(), hosts, port: (server.address() as AddressInfo).port, id },
  };
}

/** Tries all of a rank's addresses at once, and gives the first socket on which that rank answers. */
export async function knock({ machine, hosts, port, id }: Doorway, signal: AbortSignal): Promise<Socket> {
  const sockets = hosts.map((host) => connect({ host, port, ...SOCKET_OPTIONS }).unref());
  const answers = sockets.map(
    (socket) =>
      new Promise<Socket>((resolve, reject) => {
        onMessages<{ id?: string }>(socket, (greeting) =>
          greeting.id === id ? resolve(socket) : socket.destroy(),
        );
        socket.once('close', reject);
      }),
  );
  let winner: Socket | undefined;
  const dropOthers = () => sockets.forEach((socket) => socket !== winner && socket.destroy());
  signal.addEventListener('abort', dropOthers);
  try {
    winner = await Promise.any(answers);
    return winner.removeAllListeners('data');
  } catch {
    throw new Error(`has died, or cannot be reached on ${machine} (${hosts.join(', ')}, port ${port})`);
  } finally {
    signal.removeEventListener('abort', dropOthers);
    dropOthers();
  }
}
