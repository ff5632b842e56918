import { constants } from 'node:os';
import { type SocketAddress, UcxError } from '../../api/index.ts';

type Syscall = 'connect' | 'listen' | 'read' | 'write';
type Errno = keyof typeof constants.errno;

/** For each call, the codes with a meaning of their own, and what any other failure of a connection is. */
const ERRNOS: Record<Syscall, { codes: Record<string, Errno>; otherwise: Errno }> = {
  connect: { codes: { UCS_ERR_TIMED_OUT: 'ETIMEDOUT' }, otherwise: 'ECONNREFUSED' },
  listen: { codes: { UCS_ERR_BUSY: 'EADDRINUSE' }, otherwise: 'EADDRNOTAVAIL' },
  read: { codes: {}, otherwise: 'ECONNRESET' },
  write: { codes: { ERR_UCX_ENDED: 'EPIPE', ERR_UCX_CLOSED: 'EPIPE' }, otherwise: 'ECONNRESET' },
};

const ANY_CALL: Record<string, Errno> = {
  ERR_UCX_PROTOCOL: 'EPROTO',
  UCS_ERR_EXCEEDS_LIMIT: 'ENOBUFS',
  UCS_ERR_NO_MEMORY: 'ENOMEM',
  UCS_ERR_UNSUPPORTED: 'ENOTSUP',
};

/** The error that `node:net` would give. Its `cause` is UCX's. */
export function systemError(cause: unknown, syscall: Syscall, where?: SocketAddress): Error {
  if (!(cause instanceof UcxError)) return cause as Error;
  // Such as a name that does not resolve.
  if (cause.cause instanceof Error && 'syscall' in cause.cause) return cause.cause;
  const code = ANY_CALL[cause.code] ?? ERRNOS[syscall].codes[cause.code] ?? ERRNOS[syscall].otherwise;
  const place = where === undefined ? '' : ` ${where.host}:${where.port}`;
  return Object.assign(
    new Error(`${syscall} ${code}${place} (${cause.message})`, { cause }),
    { errno: -constants.errno[code], code, syscall },
    where && { address: where.host, port: where.port },
  );
}

export function withCode<T extends Error>(code: string, error: T): T {
  return Object.assign(error, { code });
}
