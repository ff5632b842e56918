import type { Payload } from '../core/payload.ts';
import { OPERATION_BYTES } from '../core/transfers.ts';
import type { SessionChannel } from './channel.ts';

/** How much a sender may have out that the reader has not taken. One message of any size always fits. */
export const MESSAGE_WINDOW = 8 * 1024 * 1024;

export function windowShare(length: number): number {
  return length + OPERATION_BYTES;
}

/** Numbers a connection's messages, and has them wait while the reader is behind. */
export class Outbox {
  readonly #channel: SessionChannel;
  #room = MESSAGE_WINDOW;
  #sent = 0;

  constructor(channel: SessionChannel) {
    this.#channel = channel;
  }

  /** Modulo 2^32. */
  get sent(): number {
    return this.#sent;
  }

  send(payload: Payload, signal: AbortSignal | undefined): Promise<void> {
    const { connection } = this.#channel;
    const { queue } = connection;
    connection.admit('send', payload.length);
    if (this.#room > 0 && !queue.fenced && !queue.holdsMessages) return this.#post(payload, signal);
    const start = (): Promise<void> => this.#post(payload, signal);
    return queue.hold({ name: 'send', payloads: [payload], signal, hasRoom: () => this.#room > 0, start });
  }

  credit(bytes: number): void {
    this.#room += bytes;
    this.#channel.connection.queue.resume();
  }

  #post(payload: Payload, signal: AbortSignal | undefined): Promise<void> {
    const done = this.#channel.post(this.#sent, payload, signal);
    this.#sent = (this.#sent + 1) >>> 0;
    this.#room -= windowShare(payload.length);
    return done;
  }
}
