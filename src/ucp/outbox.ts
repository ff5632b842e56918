import { Chain, type Place } from '../common/chain.ts';
import type { Fault } from '../common/errors.ts';
import { Wait } from '../common/wait.ts';
import { OPERATION_BYTES } from './link.ts';
import type { Payload } from './payload.ts';
import type { Session } from './session.ts';

/** How much a sender may have out that the reader has not taken. One message of any size always fits. */
export const MESSAGE_WINDOW = 8 * 1024 * 1024;

export function windowShare(length: number): number {
  return length + OPERATION_BYTES;
}

class HeldSend extends Wait<void | PromiseLike<void>> {
  readonly payload: Payload;
  readonly signal: AbortSignal | undefined;
  readonly #withdraw: () => void;

  constructor(payload: Payload, signal: AbortSignal | undefined, withdraw: () => void) {
    super(signal);
    this.payload = payload;
    this.signal = signal;
    this.#withdraw = withdraw;
  }

  protected override abort(error: Error): void {
    this.#withdraw();
    this.reject(error);
  }
}

/** Numbers a connection's messages, and holds them back while the reader is behind. */
export class Outbox {
  readonly #session: Session;
  readonly #held = new Chain<HeldSend>();
  #room = MESSAGE_WINDOW;
  /** Modulo 2^32. */
  sent = 0;

  constructor(session: Session) {
    this.#session = session;
    session.link.onEnd(() => this.rejectAll(session.link.cause!));
  }

  get busy(): boolean {
    return this.#held.first !== undefined;
  }

  send(payload: Payload, signal: AbortSignal | undefined): Promise<void> {
    if (this.#room > 0 && !this.busy) return this.#post(payload, signal);
    const { link } = this.#session;
    const send = new HeldSend(payload, signal, () => this.#take(place));
    const place: Place<HeldSend> = this.#held.push(send);
    payload.pin();
    link.addQueued(windowShare(payload.length));
    link.engine.wake();
    return send.promise as Promise<void>;
  }

  credit(bytes: number): void {
    this.#room += bytes;
    while (this.#room > 0 && this.#held.first !== undefined && this.#session.link.cause === undefined) {
      const send = this.#take(this.#held.first);
      try {
        send.payload.checkStillAttached();
        send.resolve(this.#post(send.payload, send.signal));
      } catch (error) {
        send.reject(error);
      }
    }
  }

  /** Resolves once the sends so far have left, or gives nothing if they all have. */
  outstanding(): Promise<unknown> | undefined {
    const sends = [
      ...this.#session.link.awaited('send'),
      ...Array.from(this.#held, ({ promise }) => promise),
    ];
    return sends.length === 0 ? undefined : Promise.allSettled(sends);
  }

  /** A close must not depend on the reader. `maxQueuedBytes` bounds what this adds to its memory. */
  sendAll(): void {
    this.credit(Infinity);
  }

  rejectAll(fault: Fault): void {
    const { link } = this.#session;
    while (this.#held.first !== undefined) {
      link.lostSends = true;
      this.#take(this.#held.first).reject(link.error(fault, 'send'));
    }
  }

  #post(payload: Payload, signal: AbortSignal | undefined): Promise<void> {
    const done = this.#session.post(this.sent, payload, signal);
    this.sent = (this.sent + 1) >>> 0;
    this.#room -= windowShare(payload.length);
    return done;
  }

  #take(place: Place<HeldSend>): HeldSend {
    const { link } = this.#session;
    this.#held.remove(place);
    link.addQueued(-windowShare(place.item.payload.length));
    link.engine.wake();
    return place.item;
  }
}
