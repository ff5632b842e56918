import type { Socket } from 'node:net';
import { getSystemErrorName } from 'node:util';
import koffi from 'koffi';
import { control, EPOLL, watchedByNode } from './epoll.ts';
import { call, openDescriptors } from './libc.ts';
import { fromSockaddr, ipOf } from './sockaddr.ts';

// Linux's values, which x64 and arm64 share.
const AF_UNIX = 1;
const SOCK_STREAM = 1;
const SOCK_DGRAM = 2;
const CLOEXEC = 0o2_000_000;
const MSG_PEEK = 2;
const MSG_DONTWAIT = 0x40;
const SHUT_WR = 1;
const SHUT_RDWR = 2;
const SIOCOUTQ = 0x5411;
const SOCKADDR_STORAGE_BYTES = 128;

/** Each is a level and a name. */
const OPTIONS = {
  reuseAddress: [1, 2],
  keepAlive: [1, 9],
  isListening: [1, 30],
  keepAliveIdle: [6, 4],
  keepAliveInterval: [6, 5],
  keepAliveCount: [6, 6],
} as const;

function setOption(descriptor: number, name: keyof typeof OPTIONS, value: number): boolean {
  return (
    call(
      'int setsockopt(int, int, int, void *, unsigned int)',
      descriptor,
      ...OPTIONS[name],
      Int32Array.of(value),
      4,
    ) === 0
  );
}

function socketName(which: 'getsockname' | 'getpeername', descriptor: number): Buffer | undefined {
  const name = Buffer.alloc(SOCKADDR_STORAGE_BYTES);
  const status = call(`int ${which}(int, void *, void *)`, descriptor, name, Uint32Array.of(name.length));
  return status === 0 ? name : undefined;
}

export function closeDescriptor(descriptor: number): void {
  call('int close(int)', descriptor);
}

/** Nothing once it is closed, or on a run time that hides it. */
export function descriptorOf(socket: Socket): number | undefined {
  const descriptor = (socket as { _handle?: { fd?: number } })._handle?.fd;
  return descriptor !== undefined && descriptor >= 0 ? descriptor : undefined;
}

/** Copies what has arrived, and leaves it there. Gives its length, or nothing if the connection has ended. */
export function peek(descriptor: number, into: Buffer): number | undefined {
  const length = call<number>(
    'intptr_t recv(int, void *, size_t, int)',
    descriptor,
    into,
    into.length,
    MSG_PEEK | MSG_DONTWAIT,
  );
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
    call(
      'int getsockopt(int, int, int, void *, void *)',
      descriptor,
      ...OPTIONS.isListening,
      listens,
      Uint32Array.of(4),
    );
    const sockaddr = listens[0] === 1 ? socketName('getsockname', descriptor) : undefined;
    return sockaddr && ipOf(sockaddr) ? { descriptor, sockaddr } : [];
  });
}

const openSocket = (address: Buffer): number =>
  call('int socket(int, int, int)', address.readUInt16LE(), SOCK_STREAM | CLOEXEC, 0);

/** Listens without the tick that Node takes to bind. Gives nothing if the address is in use. */
export function listenAtOnce(
  address: Buffer,
  backlog: number,
): { descriptor: number; port: number } | undefined {
  const descriptor = openSocket(address);
  const isListening =
    descriptor >= 0 &&
    setOption(descriptor, 'reuseAddress', 1) &&
    call('int bind(int, void *, unsigned int)', descriptor, address, address.length) === 0 &&
    call('int listen(int, int)', descriptor, backlog) === 0;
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
  const status = call('int bind(int, void *, unsigned int)', descriptor, address, address.length);
  const isTaken = status !== 0 && koffi.errno() === koffi.os.errno.EADDRINUSE;
  closeDescriptor(descriptor);
  return isTaken;
}

/** Connects to a listener of this machine, which takes no time. Gives the descriptor. */
export function connectAtOnce(address: Buffer): number | undefined {
  const descriptor = openSocket(address);
  if (descriptor < 0) return undefined;
  if (call('int connect(int, void *, unsigned int)', descriptor, address, address.length) === 0)
    return descriptor;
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
  call('int dup3(int, int, int)', replacement, accepted, CLOEXEC);
  return control('add', { ...watch, epoll });
}

/** What has been written to a connected IP socket, and its peer's machine has yet to acknowledge. */
export function unacknowledgedBytes(descriptor: number): number {
  const bytes = new Int32Array(1);
  const peer = socketName('getpeername', descriptor);
  if (peer && ipOf(peer)) call('int ioctl(int, unsigned long, void *)', descriptor, SIOCOUTQ, bytes);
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
  if (descriptor !== undefined) call('int shutdown(int, int)', descriptor, SHUT_RDWR);
}

/** The peer reads what is in the socket, and then its end. */
export function endWriting(descriptor: number): void {
  call('int shutdown(int, int)', descriptor, SHUT_WR);
}

/** Takes the `sockaddr` of a Unix datagram socket. Sends nothing, and says no if it cannot tell. */
export function nobodyIsBoundTo(address: Buffer): boolean {
  const probe = call<number>('int socket(int, int, int)', AF_UNIX, SOCK_DGRAM | CLOEXEC, 0);
  if (probe < 0) return false;
  const status = call('int connect(int, void *, unsigned int)', probe, address, address.length);
  const refused = status !== 0 && koffi.errno() === koffi.os.errno.ECONNREFUSED;
  closeDescriptor(probe);
  return refused;
}
