import { Chain, type Place } from '../../common/chain.ts';
import type { Fault } from '../../common/errors.ts';
import { finishedWith, nextTurn } from '../../common/progress/turn.ts';
import { Queue } from '../../common/queue.ts';
import { Wait } from '../../common/wait.ts';
import { ENDED } from '../core/connection-state.ts';
import type { Payload } from '../core/payload.ts';
import type { Body } from '../ops/active/body.ts';
import type { SessionChannel } from './channel.ts';
import { MESSAGE_WINDOW, windowShare } from './outbox.ts';
import * as wire from './wire.ts';

/** More messages than a sender can have out. */
const MAX_AHEAD = 2 ** 22;
const OUT_OF_SEQUENCE: Fault = {
  code: 'UCS_ERR_INVALID_PARAM',
  reason: 'the peer sent a message out of sequence',
};

type Received = Buffer | number;

class Receive extends Wait<Received | PromiseLike<Received>> {
  readonly into: Payload | undefined;
  readonly #inbox: Inbox;
  place!: Place<Receive>;

  constructor(inbox: Inbox, into: Payload | undefined, signal: AbortSignal | undefined) {
    super(signal);
    this.#inbox = inbox;
    this.into = into;
  }

  protected override abort(error: Error): void {
    this.reject(error);
    this.#inbox.withdraw(this);
  }
}

/** Puts a connection's messages in order and pairs them with receives. */
export class Inbox {
  readonly #channel: SessionChannel;
  readonly #arrived = new Queue<Body>();
  readonly #waiting = new Chain<Receive>();
  /** A small message can overtake a large one whose fragments took several paths. */
  readonly #early = new Map<number, Body>();
  /** Large messages that have arrived only as an announcement. */
  readonly #atSender = new Set<Body>();
  #expected = 0;
  #taken = 0;
  #bytesReceived = 0;
  #unreadBytes = 0;
  #fetches = 0;
  #prefetchPlanned = false;
  #discarding: Fault | undefined;
  /** Wakes `holdsAll`. */
  #changed: (() => void) | undefined;

  constructor(channel: SessionChannel) {
    this.#channel = channel;
    const { connection } = channel;
    connection.onEnd(() => {
      for (const body of [...this.#atSender, ...this.#early.values()]) body.drop(connection.endFault);
      this.#atSender.clear();
      this.#early.clear();
      this.#match();
    });
  }

  get hasMessages(): boolean {
    return this.#arrived.size > 0;
  }

  get bytesReceived(): number {
    return this.#bytesReceived;
  }

  get unreadBytes(): number {
    return this.#discarding === undefined ? this.#unreadBytes : 0;
  }

  get busy(): boolean {
    return this.#waiting.first !== undefined;
  }

  receive(into: Payload | undefined, signal: AbortSignal | undefined): Promise<Received> {
    const { connection } = this.#channel;
    if (this.#discarding !== undefined) throw connection.error(this.#discarding, 'receive');
    const next = this.#arrived.peek();
    if (next !== undefined && !this.busy && this.#isReady(next, into)) {
      const result = this.#take(into);
      return result instanceof Promise ? result : finishedWith(result, next.length);
    }
    if (connection.closed && next === undefined) throw connection.error(connection.endFault!, 'receive');
    const receive = new Receive(this, into, signal);
    receive.place = this.#waiting.push(receive);
    into?.pin();
    if (next !== undefined) this.#match();
    connection.worker.expect();
    return receive.promise as Promise<Received>;
  }

  withdraw(receive: Receive): void {
    this.#waiting.remove(receive.place);
    this.#match();
    this.#channel.connection.worker.wake();
  }

  arrive(sequence: number, body: Body): void {
    body.cameBy(this.#channel.connection);
    if (sequence !== this.#expected) return this.#arriveEarly(sequence, body);
    for (let next: Body | undefined = body; next !== undefined; next = this.#takeEarly()) {
      this.#expected = (this.#expected + 1) >>> 0;
      this.#bytesReceived += next.length;
      this.#unreadBytes += next.length;
      if (this.#discarding !== undefined) next.drop();
      else this.#arrived.push(next);
      if (next.atSender) this.#atSender.add(next);
    }
    this.#match();
    this.#planPrefetch();
    this.#changed?.();
  }

  /** For our own close: nobody will read any more. */
  discard(fault: Fault): void {
    this.#discarding ??= fault;
    for (const body of this.#arrived.drain()) body.drop();
    this.#atSender.clear();
    this.#rejectWaiting(fault);
    this.#changed?.();
  }

  /** Resolves once the first `count` messages no longer need their sender. */
  async holdsAll(count: number): Promise<void> {
    for (;;) {
      this.#prefetchAll();
      if (this.#expected === count && this.#fetches === 0) break;
      await new Promise<void>((resolve) => (this.#changed = resolve));
    }
    // Too large to allocate, and the sender has stopped waiting for them.
    for (const body of this.#atSender) body.drop(ENDED);
  }

  #arriveEarly(sequence: number, body: Body): void {
    if ((sequence - this.#expected) >>> 0 < MAX_AHEAD && !this.#early.has(sequence))
      return void this.#early.set(sequence, body);
    body.drop();
    this.#channel.connection.transition({ type: 'abort', fault: OUT_OF_SEQUENCE });
  }

  #takeEarly(): Body | undefined {
    if (this.#early.size === 0) return undefined;
    const body = this.#early.get(this.#expected);
    this.#early.delete(this.#expected);
    return body;
  }

  /** A receive that allocates is paired only once the body is here, so that an abort loses nothing. */
  #isReady(body: Body, into: Payload | undefined): boolean {
    if (into === undefined && body.canPrefetch) this.#prefetchAll();
    return !body.underWay;
  }

  #match(): void {
    while (this.#waiting.first !== undefined && this.#arrived.size > 0) {
      const receive = this.#waiting.first.item;
      if (!this.#isReady(this.#arrived.peek()!, receive.into)) return;
      this.#waiting.remove(receive.place);
      try {
        receive.into?.checkStillAttached();
        receive.resolve(this.#take(receive.into));
      } catch (error) {
        receive.reject(error);
      }
    }
    const { connection } = this.#channel;
    if (connection.closed) this.#rejectWaiting(connection.endFault!);
  }

  #take(into: Payload | undefined): Received | Promise<Received> {
    const body = this.#arrived.shift()!;
    this.#unreadBytes -= body.length;
    if ((this.#taken += windowShare(body.length)) >= MESSAGE_WINDOW / 4) {
      void this.#channel.control(wire.MESSAGE_CREDIT, this.#taken);
      this.#taken = 0;
    }
    if (!body.atSender) return body.read('receive', into);
    this.#atSender.delete(body);
    return this.#countFetch(body.read('receive', into) as Promise<Received>);
  }

  /**
   * A send must not wait for its receive, so large messages are fetched unasked. Not at once, though:
   * a reader that is about to ask with a buffer of its own is spared the copy.
   */
  #planPrefetch(): void {
    if (this.#prefetchPlanned || this.#atSender.size === 0) return;
    this.#prefetchPlanned = true;
    void nextTurn().then(() => {
      this.#prefetchPlanned = false;
      if (this.#fetches === 0) this.#prefetchAll();
    });
  }

  #prefetchAll(): void {
    for (const body of this.#atSender) {
      if (!body.canPrefetch) continue;
      this.#atSender.delete(body);
      void this.#countFetch(body.prefetch('receive'));
    }
  }

  async #countFetch<T>(fetch: Promise<T>): Promise<T> {
    this.#fetches++;
    try {
      return await fetch;
    } finally {
      this.#fetches--;
      this.#match();
      this.#planPrefetch();
      this.#changed?.();
    }
  }

  #rejectWaiting(fault: Fault): void {
    for (let place; (place = this.#waiting.first); this.#waiting.remove(place)) {
      place.item.reject(this.#channel.connection.error(fault, 'receive'));
    }
  }
}
