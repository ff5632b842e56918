import type { Socket } from 'node:net';
import { getSystemErrorName } from 'node:util';
import koffi from 'koffi';
import * as c from '../../generated/libc/index.ts';
import { control, EPOLL, watchedByNode } from './epoll.ts';
import { openDescriptors } from './libc.ts';
import { fromSockaddr, ipOf } from './sockaddr.ts';

/** Each is a level and a name. */
const OPTIONS = {
  reuseAddress: [c.SOL_SOCKET, c.SO_REUSEADDR],
  keepAlive: [c.SOL_SOCKET, c.SO_KEEPALIVE],
  keepAliveIdle: [c.IPPROTO_TCP, c.TCP_KEEPIDLE],
  keepAliveInterval: [c.IPPROTO_TCP, c.TCP_KEEPINTVL],
  keepAliveCount: [c.IPPROTO_TCP, c.TCP_KEEPCNT],
} as const;

function setOption(descriptor: number, name: keyof typeof OPTIONS, value: number): boolean {
  const [level, option] = OPTIONS[name];
  return c.setsockopt(descriptor, level, option, Int32Array.of(value), 4) === 0;
}

function socketName(which: 'getsockname' | 'getpeername', descriptor: number): Buffer | undefined {
  const name = Buffer.alloc(c.sockaddr_storage.size);
  const status = (which === 'getsockname' ? c.getsockname : c.getpeername)(
    descriptor,
    name,
    Uint32Array.of(name.length),
  );
  return status === 0 ? name : undefined;
}

export function closeDescriptor(descriptor: number): void {
  c.close(descriptor);
}

/** Nothing once it is closed, or on a run time that hides it. */
export function descriptorOf(socket: Socket): number | undefined {
  const descriptor = (socket as { _handle?: { fd?: number } })._handle?.fd;
  return descriptor !== undefined && descriptor >= 0 ? descriptor : undefined;
}

/** Copies what has arrived, and leaves it there. Gives its length, or nothing if the connection has ended. */
export function peek(descriptor: number, into: Buffer): number | undefined {
  const length = c.recv(descriptor, into, into.length, c.MSG_PEEK | c.MSG_DONTWAIT);
  if (length > 0) return length;
  return length < 0 && koffi.errno() === koffi.os.errno.EAGAIN ? 0 : undefined;
}

/** Has the kernel fail an idle socket within that time of its peer's machine falling silent. */
export function failWhenSilent(socket: Socket, milliseconds: number): void {
  if (milliseconds === Infinity) return;
  const descriptor = descriptorOf(socket);
  const seconds = Math.floor(milliseconds / 1000);
  const interval = Math.ceil(seconds / 10);
  // The kernel's timers may be an eighth late.
  const idle = Math.max(Math.floor(seconds / 2), 1);
  const count = Math.max(Math.floor((seconds * 0.875 - idle) / interval), 1);
  if (descriptor === undefined) return void socket.setKeepAlive(true, idle * 1000);
  setOption(descriptor, 'keepAliveIdle', idle);
  setOption(descriptor, 'keepAliveInterval', interval);
  setOption(descriptor, 'keepAliveCount', count);
  setOption(descriptor, 'keepAlive', 1);
}

/** The sockets of this process that listen on an IP address. */
export function listeningSockets(): { descriptor: number; sockaddr: Buffer }[] {
  return openDescriptors().flatMap((descriptor) => {
    const listens = new Int32Array(1);
    c.getsockopt(descriptor, c.SOL_SOCKET, c.SO_ACCEPTCONN, listens, Uint32Array.of(4));
    const sockaddr = listens[0] === 1 ? socketName('getsockname', descriptor) : undefined;
    return sockaddr && ipOf(sockaddr) ? { descriptor, sockaddr } : [];
  });
}

const openSocket = (address: Buffer): number =>
  c.socket(address.readUInt16LE(), c.SOCK_STREAM | c.SOCK_CLOEXEC, 0);

/** Listens without the tick that Node takes to bind. Gives nothing if the address is in use. */
export function listenAtOnce(
  address: Buffer,
  backlog: number,
): { descriptor: number; port: number } | undefined {
  const descriptor = openSocket(address);
  const isListening =
    descriptor >= 0 &&
    setOption(descriptor, 'reuseAddress', 1) &&
    c.bind(descriptor, address, address.length) === 0 &&
    c.listen(descriptor, backlog) === 0;
  if (isListening) return { descriptor, port: fromSockaddr(socketName('getsockname', descriptor)!).port };
  const code = getSystemErrorName(-koffi.errno());
  if (descriptor >= 0) closeDescriptor(descriptor);
  if (code === 'EADDRINUSE') return undefined;
  throw Object.assign(new Error(`listen gave ${code}`), { code, syscall: 'listen' });
}

export function isInUse(address: Buffer): boolean {
  const descriptor = openSocket(address);
  if (descriptor < 0) return false;
  setOption(descriptor, 'reuseAddress', 1);
  const status = c.bind(descriptor, address, address.length);
  const isTaken = status !== 0 && koffi.errno() === koffi.os.errno.EADDRINUSE;
  closeDescriptor(descriptor);
  return isTaken;
}

/** Connects to a listener of this machine, which takes no time. Gives the descriptor. */
export function connectAtOnce(address: Buffer): number | undefined {
  const descriptor = openSocket(address);
  if (descriptor < 0) return undefined;
  if (c.connect(descriptor, address, address.length) === 0) return descriptor;
  closeDescriptor(descriptor);
  return undefined;
}

/**
 * Finds the socket of this process that `client` is connected to, and puts `replacement` in its place, also in
 * the epoll set that watches it by its number. Says no if nobody has accepted it and begun to watch it yet.
 */
export function replaceAccepted(client: number, replacement: number): boolean {
  const [ours, theirs] = [socketName('getsockname', client), socketName('getpeername', client)];
  if (ours === undefined || theirs === undefined) return false;
  const descriptors = openDescriptors();
  // Linux gives one port to several clients if their servers differ, so both ends must match.
  const accepted = descriptors.find(
    (descriptor) =>
      socketName('getpeername', descriptor)?.equals(ours) &&
      socketName('getsockname', descriptor)?.equals(theirs),
  );
  if (accepted === undefined) return false;
  const watch = { descriptor: accepted, events: EPOLL.in | EPOLL.error, data: BigInt(accepted) };
  const epoll = descriptors.find((descriptor) => control('remove', { ...watch, epoll: descriptor }));
  if (epoll === undefined) return false;
  c.dup3(replacement, accepted, c.O_CLOEXEC);
  return control('add', { ...watch, epoll });
}

/** What has been written to a connected IP socket, and its peer's machine has yet to acknowledge. */
export function unacknowledgedBytes(descriptor: number): number {
  const bytes = new Int32Array(1);
  const peer = socketName('getpeername', descriptor);
  if (peer && ipOf(peer)) c.ioctl_pointer(descriptor, c.SIOCOUTQ, bytes);
  return bytes[0]!;
}

/** The sockets with such bytes that are not Node's. */
export function foreignSocketsWithData(): number[] {
  const withData = openDescriptors().filter((descriptor) => unacknowledgedBytes(descriptor) > 0);
  const ofNode = withData.length > 0 ? watchedByNode() : undefined;
  return withData.filter((descriptor) => !ofNode!.has(descriptor));
}

/** Ends the socket of this process that is connected to that address. Whoever has it reads its end. */
export function shutDownSocketTo(peer: Buffer): void {
  const isToPeer = (descriptor: number) =>
    socketName('getpeername', descriptor)?.subarray(0, peer.length).equals(peer);
  const descriptor = openDescriptors().find(isToPeer);
  if (descriptor !== undefined) c.shutdown(descriptor, c.SHUT_RDWR);
}

/** The peer reads what is in the socket, and then its end. */
export function endWriting(descriptor: number): void {
  c.shutdown(descriptor, c.SHUT_WR);
}

/** Takes the `sockaddr` of a Unix datagram socket. Sends nothing, and says no if it cannot tell. */
export function nobodyIsBoundTo(address: Buffer): boolean {
  const probe = c.socket(c.AF_UNIX, c.SOCK_DGRAM | c.SOCK_CLOEXEC, 0);
  if (probe < 0) return false;
  const status = c.connect(probe, address, address.length);
  const refused = status !== 0 && koffi.errno() === koffi.os.errno.ECONNREFUSED;
  closeDescriptor(probe);
  return refused;
}
