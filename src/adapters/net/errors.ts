import { constants } from 'node:os';
import { type SocketAddress, UcxError } from '../../api/index.ts';

type Syscall = 'connect' | 'read' | 'write';
type Errno = keyof typeof constants.errno;

/** For each call, the codes with a meaning of their own, and what any other failure of a connection is. */
const ERRNOS: Record<Syscall, { codes: Record<string, Errno>; otherwise: Errno }> = {
  connect: {
    codes: {
      UCS_ERR_TIMED_OUT: 'ETIMEDOUT',
      UCS_ERR_CONNECTION_RESET: 'ECONNRESET',
      ERR_UCX_ENDED: 'ECONNRESET',
    },
    otherwise: 'ECONNREFUSED',
  },
  read: { codes: {}, otherwise: 'ECONNRESET' },
  write: { codes: { ERR_UCX_ENDED: 'EPIPE', ERR_UCX_CLOSED: 'EPIPE' }, otherwise: 'ECONNRESET' },
};

const ANY_CALL: Record<string, Errno> = {
  ERR_UCX_PROTOCOL: 'EPROTO',
  UCS_ERR_EXCEEDS_LIMIT: 'ENOBUFS',
  UCS_ERR_NO_MEMORY: 'ENOMEM',
  UCS_ERR_UNSUPPORTED: 'ENOTSUP',
};

/** The error that `node:net` would give. Its `cause` is UCX's, whose words a failed handshake needs. */
export function systemError(cause: unknown, syscall: Syscall, where?: SocketAddress): Error {
  if (!(cause instanceof UcxError)) return cause as Error;
  const code = ANY_CALL[cause.code] ?? ERRNOS[syscall].codes[cause.code] ?? ERRNOS[syscall].otherwise;
  const place = where === undefined ? '' : ` ${where.host}:${where.port} (${cause.message})`;
  return Object.assign(
    new Error(`${syscall} ${code}${place}`, { cause }),
    { errno: -constants.errno[code], code, syscall },
    where && { address: where.host, port: where.port },
  );
}

export function brokenPipe(): Error {
  return systemError(new UcxError('ERR_UCX_ENDED', 'send', 'the peer has closed the connection'), 'write');
}

export function closedError(): Error {
  return withCode('ERR_SOCKET_CLOSED', new Error('Socket is closed'));
}

export function withCode<T extends Error>(code: string, error: T): T {
  return Object.assign(error, { code });
}
