import type { Socket } from 'node:net';
import { debug } from '../../common/debug.ts';
import type { Fault } from '../../common/errors.ts';
import { unlessAborted } from '../../common/wait.ts';
import { show, type SocketAddress } from '../../os/sockaddr.ts';
import { greet } from './admission.ts';
import { FramedSocket } from './framed-socket.ts';

export const NO_ANSWER: Fault = { code: 'UCS_ERR_TIMED_OUT', reason: 'the peer did not answer in time' };
export const CALLED_OFF: Fault = {
  code: 'UCS_ERR_CANCELED',
  reason: 'the attempt to connect was called off',
};

export interface Dialling {
  readonly secret: Buffer | undefined;
  readonly partitionTimeout: number;
  readonly stop: AbortSignal;
  /** Told when a socket has got through. */
  readonly onConnect?: () => void;
}

/** A socket whose listener has let us in, and its first frame. */
export interface Dialled<Frame> {
  readonly socket: FramedSocket;
  readonly first: Partial<Frame>;
}

export function openSocket(address: SocketAddress): Socket {
  debug('%s: dialling', show(address));
  return process.getBuiltinModule('node:net').connect({ ...address, noDelay: true });
}

export interface Addresses {
  readonly remoteAddress: SocketAddress | undefined;
  readonly localAddress: SocketAddress | undefined;
}

/** Ask early: a socket forgets them when it closes, which may be before its session is handed over. */
export function addressesOf(socket: Socket, remote?: SocketAddress): Addresses {
  const { remoteAddress, remotePort, localAddress, localPort } = socket;
  return {
    remoteAddress:
      remote ?? (remoteAddress === undefined ? undefined : { host: remoteAddress, port: remotePort! }),
    localAddress: localAddress === undefined ? undefined : { host: localAddress, port: localPort! },
  };
}

/** Rejects with Node's error, a `MeetingFailure` or the signal's reason, and has then destroyed the socket. */
export async function dial<Frame extends object>(plain: Socket, how: Dialling): Promise<Dialled<Frame>> {
  const meet = async (): Promise<Dialled<Frame>> => {
    if (plain.connecting || plain.destroyed) {
      await new Promise((resolve, reject) => {
        const closed = (): void =>
          reject(plain.errored ?? Object.assign(new Error('closed'), { code: 'ECONNRESET' }));
        if (plain.destroyed) closed();
        else plain.once('connect', resolve).once('close', closed);
      });
    }
    how.onConnect?.();
    const socket = new FramedSocket(plain, how.partitionTimeout);
    return { socket, first: await greet<Frame>(socket, how.secret) };
  };
  plain.unref().on('error', () => {});
  try {
    return await unlessAborted(meet(), how.stop);
  } catch (error) {
    plain.destroy();
    throw error;
  }
}

/** Tries all of a machine's addresses at once. Only the secret tells the peer from others that have such an address. */
export async function dialAny<Frame extends object>(
  hosts: readonly string[],
  port: number,
  how: Dialling,
): Promise<Dialled<Frame>> {
  const sockets = hosts.map((host) => openSocket({ host, port }));
  let winner: Dialled<Frame> | undefined;
  try {
    return (winner = await Promise.any(sockets.map((socket) => dial<Frame>(socket, how))));
  } catch (error) {
    const errors = (error as AggregateError).errors as Error[];
    // An answer says more than the lack of one.
    throw (
      errors.find((each) => !('syscall' in each)) ??
      errors[0] ??
      Object.assign(new Error('no address'), { code: 'ENETUNREACH' })
    );
  } finally {
    for (const socket of sockets) if (socket !== winner?.socket.socket) socket.destroy();
  }
}
