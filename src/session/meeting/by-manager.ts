// Once two workers have used up UCX's endpoint numbers, or a raw handle has upset the count, UCX's connection manager
// makes their endpoints. The socket and the session stay the same.
import { Wait } from '../../common/wait.ts';
import { isIpv6, toSockaddr } from '../../os/sockaddr.ts';
import type { Connection } from '../../ucp/connection.ts';
import { ManagerListener } from '../../ucp/listener.ts';
import { deviceIps, isLoopback } from '../../workarounds/devices.ts';
import type { WorkerParts } from '../worker-parts.ts';
import { GARBLED, MeetingFailure } from './framed-socket.ts';
import type { Meeting, Step } from './meeting.ts';
import { listenInRange, PortServer } from './port-server.ts';

export function connectByManager({ connections }: WorkerParts, where: Step['manager']): Connection {
  const sockaddr = where === true ? undefined : toSockaddr(where);
  if (sockaddr === undefined) throw new MeetingFailure(GARBLED);
  return connections.connect(sockaddr, true);
}

/** Opens a port for this one client, since under `node:cluster` a listener's may lead to another process. */
export async function acceptByManager(meeting: Meeting<unknown>): Promise<Connection> {
  const { socket, parts, peer } = meeting;
  const { worker, connections } = parts;
  const { config } = worker.context;
  const arrival = new Wait<Connection>();
  let hasCome = false;
  const manager = new ManagerListener(worker, connections, {
    admits: (_client, clientId) =>
      clientId === BigInt(peer.clientId) && !hasCome && socket.fault === undefined,
    onConnection(connection, _client, ready) {
      hasCome = true;
      meeting.use(connection);
      void ready.then(() => arrival.resolve(connection));
    },
    onError: (error) => arrival.reject(error),
  });
  const port = new PortServer({
    onGreeting: (stranger) => stranger.destroy(),
    onRequest: (...client) => void manager.take(...client),
  });
  const hosts = deviceIps(config.chosen('NET_DEVICES')).filter(
    (host) => isIpv6(host) === config.usesIpv6 && (peer.isOnOurNetwork || !isLoopback(host)),
  );
  const host =
    hosts.find((each) => each === socket.socket.localAddress) ?? hosts[0] ?? socket.socket.localAddress!;
  try {
    const listening = listenInRange([host], config.portRange);
    const address = { host, port: listening.port };
    port.serve(listening.descriptor, [host]);
    if (config.meetsByRdmaAlone) manager.keepOpen(address);
    socket.send({ manager: address });
    const unexpected = meeting.next().then(() => Promise.reject(new MeetingFailure(GARBLED)));
    unexpected.catch(() => {});
    return await Promise.race([arrival.promise, unexpected]);
  } finally {
    port.close();
    await manager.close();
  }
}
