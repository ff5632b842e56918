import koffi from 'koffi';
import { call, openDescriptors } from './libc.ts';

const F_DUPFD_CLOEXEC = 1030;
const AF_UNIX = 1;
const SOCK_DGRAM = 2;
const SOCK_CLOEXEC = 0o2_000_000;
const SOL_SOCKET = 1;
const SO_ACCEPTCONN = 30;
const SHUT_RDWR = 2;
const SOCKADDR_STORAGE_BYTES = 128;

export interface OpenSocket {
  readonly descriptor: number;
  /** Each is a `sockaddr`. */
  readonly local: Buffer;
  readonly remote: Buffer | undefined;
  readonly listening: boolean;
}

function socketName(which: 'getsockname' | 'getpeername', descriptor: number): Buffer | undefined {
  const name = Buffer.alloc(SOCKADDR_STORAGE_BYTES);
  const status = call(`int ${which}(int, void *, void *)`, descriptor, name, Uint32Array.of(name.length));
  return status === 0 ? name : undefined;
}

function describeSocket(descriptor: number): OpenSocket | undefined {
  const local = socketName('getsockname', descriptor);
  if (local === undefined) return undefined;
  const accepts = new Int32Array(1);
  const size = Uint32Array.of(accepts.byteLength);
  call('int getsockopt(int, int, int, void *, void *)', descriptor, SOL_SOCKET, SO_ACCEPTCONN, accepts, size);
  return { descriptor, local, remote: socketName('getpeername', descriptor), listening: accepts[0] === 1 };
}

export function openSockets(): OpenSocket[] {
  return openDescriptors().flatMap((descriptor) => describeSocket(descriptor) ?? []);
}

/** Ends the connection, unless another thread has closed the descriptor and used its number again. */
export function shutDown({ descriptor, local, remote }: OpenSocket): void {
  const copy = call<number>('int fcntl(int, int, int)', descriptor, F_DUPFD_CLOEXEC, 0);
  const now = describeSocket(copy);
  if (remote && now?.local.equals(local) && now.remote?.equals(remote))
    call('int shutdown(int, int)', copy, SHUT_RDWR);
  call('int close(int)', copy);
}

/** Takes the `sockaddr` of a Unix datagram socket. Sends nothing, and says no if it cannot tell. */
export function nobodyIsBoundTo(address: Buffer): boolean {
  const probe = call<number>('int socket(int, int, int)', AF_UNIX, SOCK_DGRAM | SOCK_CLOEXEC, 0);
  if (probe < 0) return false;
  const status = call('int connect(int, void *, unsigned int)', probe, address, address.length);
  const refused = status !== 0 && koffi.errno() === koffi.os.errno.ECONNREFUSED;
  call('int close(int)', probe);
  return refused;
}

export function inet_pton(family: number, text: string, bytes: Uint8Array): boolean {
  return call('int inet_pton(int, const char *, void *)', family, text, bytes) === 1;
}

export function inet_ntop(family: number, bytes: Uint8Array): string {
  const text = Buffer.alloc(64);
  return call(
    'const char *inet_ntop(int, const void *, void *, unsigned int)',
    family,
    bytes,
    text,
    text.length,
  );
}

export function if_nametoindex(name: string): number {
  return call('unsigned int if_nametoindex(const char *)', name);
}
