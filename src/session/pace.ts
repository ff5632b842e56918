import type { SessionChannel } from './channel.ts';
import * as wire from './wire.ts';

/** What an end that answers marks offers in the handshake. */
export const PACE_FEATURE = 'pace';

const MESSAGES_PER_MARK = 128;
/** Together they allow as many messages as a shared-memory queue holds. */
const MAX_OPEN_MARKS = 2;

/**
 * Keeps a sender's active messages from running far ahead of their handlers. TCP's buffers hold tens of thousands of
 * small ones, and a worker cannot hear from one peer without taking in those of all the others.
 */
export class Pace {
  readonly #channel: SessionChannel;
  #sinceMark = 0;
  #openMarks = 0;
  #stopped = false;

  constructor(channel: SessionChannel) {
    this.#channel = channel;
  }

  /** Call after each active message that the connection has admitted. */
  count(): void {
    if (++this.#sinceMark < MESSAGES_PER_MARK) return;
    this.#sinceMark = 0;
    const { queue } = this.#channel.connection;
    if (!queue.fenced) return this.#mark();
    queue.hold({ name: 'sendActive', payloads: [], signal: undefined, start: this.#mark }).catch(() => {});
  }

  onAnswer(): void {
    this.#openMarks--;
    this.#channel.connection.queue.unpause();
  }

  /** For a peer that is closing. What it was sent until now must leave before it disconnects. */
  stop(): void {
    this.#stopped = true;
    this.#channel.connection.queue.unpause();
  }

  readonly #mark = (): void => {
    if (this.#stopped) return;
    void this.#channel.control(wire.MARK);
    if (++this.#openMarks >= MAX_OPEN_MARKS) this.#channel.connection.queue.pause();
  };
}

/** Tells the sender once the handlers of all that came before its mark have run. */
export async function answerMark(channel: SessionChannel): Promise<void> {
  const { passedHandlers } = channel.connection.worker;
  if (passedHandlers !== undefined) await passedHandlers;
  await channel.control(wire.MARK_ANSWER);
}
