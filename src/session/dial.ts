import type { Socket } from 'node:net';
import type { Fault } from '../common/errors.ts';
import { unlessAborted, watchSignal } from '../common/wait.ts';
import type { SocketAddress } from '../os/sockaddr.ts';
import { timers } from '../os/timers.ts';
import { type Offer, receiveOffer } from './handshake.ts';
import type { Lifeline } from './lifeline.ts';
import { QUESTION_BYTES } from './port-server.ts';

/** A listener of protocol 2 that is not busy has answered by then. */
const ASK_AFTER_MS = 25;

/** Rejects with Node's error, or with the signal's reason. */
export function openSocket(address: SocketAddress, stop: AbortSignal): Promise<Socket> {
  const socket = process
    .getBuiltinModule('node:net')
    .connect({ ...address, noDelay: true })
    .unref();
  const connected = new Promise<Socket>((resolve, reject) =>
    socket.on('error', reject).on('connect', () => resolve(socket)),
  );
  return unlessAborted(connected, stop).catch((error: unknown) => {
    socket.destroy();
    throw error;
  });
}

/**
 * Greets a listener, and gives its offer, or nothing if it is older than protocol 2.
 *
 * An older listener and a busy one are both silent. But UCX's own thread drops a client that ends its side, at
 * once and without a word, so a second socket that does so tells them apart.
 */
export async function greetListener(line: Lifeline, address: SocketAddress): Promise<Offer | undefined> {
  const answered = new AbortController();
  const ask = async (): Promise<void> => {
    const socket = await openSocket(address, answered.signal);
    watchSignal(answered.signal, () => socket.destroy());
    socket.on(
      'close',
      () => socket.bytesRead === 0 && !line.hasHeard && !answered.signal.aborted && line.end(NO_ANSWER),
    );
    socket.resume().end(QUESTION_BYTES);
  };
  const timer = timers.setTimeout(() => void ask().catch(() => {}), ASK_AFTER_MS).unref();
  try {
    return await receiveOffer(line);
  } catch (error) {
    if (line.hasHeard) throw error;
    return undefined;
  } finally {
    timers.clearTimeout(timer);
    answered.abort(NO_ANSWER);
  }
}

export const NO_ANSWER: Fault = { code: 'UCS_ERR_TIMED_OUT', reason: 'the peer did not answer in time' };
