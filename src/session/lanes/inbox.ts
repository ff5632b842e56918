import { Chain, type Place } from '../../common/chain.ts';
import { type Fault, withPeer } from '../../common/errors.ts';
import type { ProgressDriver } from '../../common/progress/driver.ts';
import { finishedWith, nextTurn } from '../../common/progress/turn.ts';
import { Queue } from '../../common/queue.ts';
import { Wait } from '../../common/wait.ts';
import { Body, type BodyHost, readArrived } from '../../ucp/active/body.ts';
import { ENDED } from '../../ucp/connection-state.ts';
import { type Payload, payloadOf } from '../../ucp/payload.ts';
import type { RingReceiver, RingSink } from '../carriers/ring-receiver.ts';
import { NOTHING } from '../carriers/ring.ts';
import type { SessionChannel } from '../channel.ts';
import * as wire from '../wire.ts';
import { MESSAGE_WINDOW, windowShare } from './outbox.ts';

/** More messages than a sender can have out. */
const MAX_AHEAD = 2 ** 22;
/** The most that one `receiveMany` takes from a ring, whose writer may keep it filled. */
const MAX_FROM_RING = 1024;
export const OUT_OF_SEQUENCE: Fault = {
  code: 'UCS_ERR_INVALID_PARAM',
  reason: 'the peer sent a message that is out of sequence or ill-formed',
};

type Received = Buffer | number;
/** Its bytes, or what can fetch them. */
type Message = Buffer | Body;

const asBody = (message: Message): Body | undefined => (message instanceof Body ? message : undefined);

class Receive extends Wait<Received | PromiseLike<Received>> {
  readonly into: Payload | undefined;
  readonly #inbox: Inbox;
  /** Until a message has begun to arrive in its buffer. */
  place: Place<Receive> | undefined = undefined;

  constructor(inbox: Inbox, into: Payload | undefined, signal: AbortSignal | undefined) {
    super(signal);
    this.#inbox = inbox;
    this.into = into;
  }

  protected override abort(error: Error): void {
    if (this.place === undefined) return;
    this.reject(error);
    this.#inbox.withdraw(this);
  }
}

/** Puts a lane's messages in order, whichever way they come, and pairs them with receives. */
export class Inbox implements RingSink {
  /** The most that a receive allocates. */
  readonly maxBytes: number;
  readonly #channel: SessionChannel;
  readonly #name: string;
  readonly #host: BodyHost;
  readonly #driver: ProgressDriver;
  readonly #arrived = new Queue<Message>();
  readonly #waiting = new Chain<Receive>();
  /** A message can overtake one that took another way. */
  readonly #early = new Map<number, Message>();
  /** Large messages that have arrived only as an announcement. */
  readonly #atSender = new Set<Body>();
  #ring: RingReceiver | undefined;
  /** The receive whose buffer the ring is filling. */
  #filling: Receive | undefined;
  #calls = 0;
  /** How many have arrived in order. */
  count = 0;
  #taken = 0;
  #bytesReceived = 0;
  #unreadBytes = 0;
  #fetches = 0;
  #prefetchPlanned = false;
  #discarding: Fault | undefined;
  /** Wakes `holdsAll`. */
  #changed: (() => void) | undefined;

  constructor(channel: SessionChannel, host: BodyHost, maxBytes: number) {
    this.maxBytes = maxBytes;
    this.#name = channel.lane === wire.STREAM ? 'stream' : 'receive';
    this.#channel = channel;
    this.#host = host;
    this.#driver = host.worker.poller.driver;
    const { connection } = channel;
    connection.onEnd(() => {
      this.#ring?.close();
      this.#filling?.reject(connection.error(connection.endFault!, this.#name));
      this.#ring = this.#filling = undefined;
      for (const message of [...this.#atSender, ...this.#early.values()])
        asBody(message)?.drop(connection.endFault);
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

  get pendingReceives(): number {
    return [...this.#waiting].length + Number(this.#filling !== undefined);
  }

  get busy(): boolean {
    return this.#waiting.first !== undefined || this.#filling !== undefined;
  }

  /** The short way: the next message, if it is there or comes within a moment. Only a receive into memory can be a promise. */
  takeSoon(into: Payload | undefined): Received | Promise<Received> | undefined {
    this.#calls = (this.#calls + 1) | 0;
    if (this.busy || this.#discarding !== undefined) return undefined;
    if (this.#arrived.size === 0) {
      const ring = this.#ring;
      if ((ring === undefined || ring.isEmpty) && !(this.#driver.spins && this.#pollAhead(ring)))
        return undefined;
      if (this.#arrived.size === 0) return this.#takeFromRing(into);
    }
    return this.#isReady(this.#arrived.peek()!, into) ? this.#take(into) : undefined;
  }

  receive(into: Payload | undefined, signal: AbortSignal | undefined): Promise<Received> {
    const result = this.takeSoon(into);
    if (result === undefined) return this.wait(into, signal);
    if (result instanceof Promise) return result;
    return finishedWith(result, typeof result === 'number' ? result : result.length);
  }

  /** After `takeSoon` has given nothing. */
  wait(into: Payload | undefined, signal: AbortSignal | undefined): Promise<Received> {
    const { connection } = this.#channel;
    if (this.#discarding !== undefined) throw connection.error(this.#discarding, this.#name);
    const next = this.#arrived.peek();
    if (connection.closed && next === undefined) throw connection.error(connection.endFault!, this.#name);
    const receive = new Receive(this, into, signal);
    receive.place = this.#waiting.push(receive);
    connection.noteBusy();
    connection.worker.poller.lastWaiter = this;
    if (into === undefined && next === undefined && this.#driver.staysAsleep())
      return receive.promise as Promise<Received>;
    into?.pin();
    if (next !== undefined) this.#match();
    this.#ring?.wake();
    connection.worker.poller.expect();
    return receive.promise as Promise<Received>;
  }

  receiveMany(max: number, signal: AbortSignal | undefined): Promise<Buffer[]> {
    this.#calls = (this.#calls + 1) | 0;
    const messages = this.#takeArrived([], max);
    if (messages.length > 0) return finishedWith(messages, messages.length << 12);
    const first = this.receive(undefined, signal) as Promise<Buffer>;
    const call = this.#calls;
    // A later call may have been given the next message.
    return first.then((message) => this.#takeArrived([message], call === this.#calls ? max : 1));
  }

  withdraw(receive: Receive): void {
    this.#waiting.remove(receive.place!);
    this.#match();
    this.#channel.connection.worker.poller.wake();
  }

  /** For those that come as an active message, alone, in a batch or in pieces. */
  arrive(sequence: number, message: Message): void {
    if (message instanceof Body) message.cameBy(this.#channel.connection, this.maxBytes);
    this.#ring?.wake();
    // The ring may hold those before it.
    if (sequence !== this.expected) this.#ring?.takeAll();
    if (sequence === this.expected) return this.#add(message);
    if ((sequence - this.expected) >>> 0 < MAX_AHEAD && !this.#early.has(sequence))
      return void this.#early.set(sequence, message);
    asBody(message)?.drop();
    this.#channel.connection.transition({ type: 'abort', fault: OUT_OF_SEQUENCE });
  }

  /** `arrive`, by the short way if it is the next message and a receive waits to be given it. */
  arriveWhole(sequence: number, bytes: Buffer): void {
    if (!this.#awaitsBuffer || sequence !== this.expected || bytes.length > this.maxBytes)
      return this.arrive(sequence, bytes);
    this.#resolveFirst(bytes);
    this.#passedThrough(bytes.length);
    if (this.#ring !== undefined && !this.#ring.isEmpty) this.#ring.wake();
  }

  takeAwaited(): boolean {
    const length = this.#ring !== undefined && this.#awaitsBuffer ? this.#ring.nextWhole() : NOTHING;
    if (length < 0) return false;
    const bytes = this.#host.worker.buffers.take(length);
    this.#ring!.readWhole(bytes);
    this.#resolveFirst(bytes);
    this.#passedThrough(length);
    return true;
  }

  useRing(ring: RingReceiver | undefined): void {
    this.#ring = ring;
  }

  get expected(): number {
    return this.count >>> 0;
  }

  get wantsMore(): boolean {
    return (this.#waiting.first !== undefined && this.#arrived.size === 0) || this.#changed !== undefined;
  }

  begin(length: number): Payload {
    const receive = this.#arrived.size === 0 ? this.#waiting.first?.item : undefined;
    const into = receive?.into;
    if (into?.bytes === undefined || into.bytes.length < Math.max(length, 1))
      return payloadOf(this.#host.worker.buffers.take(length), true);
    this.#waiting.remove(receive!.place!);
    receive!.place = undefined;
    this.#filling = receive;
    return into;
  }

  end(target: Payload, length: number): void {
    const receive = this.#filling;
    if (receive === undefined) return this.#add(target.bytes!);
    this.#filling = undefined;
    receive.resolve(target.result(length));
    this.#passedThrough(length);
    this.#changed?.();
  }

  /** Nobody will read any more. */
  discard(fault: Fault): void {
    this.#discarding ??= fault;
    for (const message of this.#arrived.drain()) this.#drop(message);
    this.#atSender.clear();
    this.#rejectWaiting(fault);
    this.#changed?.();
  }

  /** Resolves once the first `count` messages no longer need their sender. */
  async holdsAll(count: number): Promise<void> {
    for (;;) {
      this.#ring?.takeAll();
      this.#prefetchAll();
      if (this.expected === count && this.#fetches === 0) break;
      await new Promise<void>((resolve) => (this.#changed = resolve));
    }
    this.#changed = undefined;
    // Too large to allocate, and the sender has stopped waiting for them.
    for (const body of this.#atSender) body.drop(ENDED);
  }

  /** Whether the next message is for a receive that allocates, and concerns nobody else. */
  get #awaitsBuffer(): boolean {
    const { first } = this.#waiting;
    return (
      first !== undefined &&
      first.item.into === undefined &&
      this.#arrived.size === 0 &&
      this.#changed === undefined
    );
  }

  #resolveFirst(bytes: Buffer): void {
    const place = this.#waiting.first!;
    this.#waiting.remove(place);
    place.item.place = undefined;
    place.item.resolve(bytes);
  }

  #pollAhead(ring: RingReceiver | undefined): boolean {
    const { endFault, worker } = this.#channel.connection;
    ring?.wake();
    return endFault === undefined && worker.poller.pollAhead(ring?.awaitRecord);
  }

  #takeFromRing(into: Payload | undefined): Received | undefined {
    const length = this.#ring?.nextWhole() ?? NOTHING;
    if (length < 0) return undefined;
    const { worker } = this.#host;
    const bytes = into === undefined ? worker.buffers.take(length) : into.bytes;
    if (bytes === undefined || bytes.length < length) return undefined;
    this.#ring!.readWhole(bytes);
    this.#passedThrough(length);
    // Without that, the writer's wake-up call is still to come.
    if (this.#driver.spins) this.#ring!.wake();
    if (this.#driver.spins || into !== undefined) worker.poller.wake();
    return into === undefined ? bytes : into.result(length);
  }

  /** It stops before a message that would have to be waited for, or would give an error. */
  #takeArrived(messages: Buffer[], max: number): Buffer[] {
    if (this.busy || this.#discarding !== undefined) return messages;
    for (let next; messages.length < max && (next = this.#arrived.peek());) {
      const bytes = next instanceof Body ? next.arrived : next;
      if (bytes === undefined || bytes.length > this.maxBytes) return messages;
      messages.push(this.#take(undefined) as Buffer);
    }
    const most = Math.min(max, messages.length + MAX_FROM_RING);
    while (messages.length < most && this.#arrived.size === 0) {
      if (this.#takeRun(messages, most)) continue;
      const next = this.#takeFromRing(undefined);
      if (next === undefined) break;
      messages.push(next as Buffer);
    }
    return messages;
  }

  #takeRun(messages: Buffer[], most: number): boolean {
    const before = messages.length;
    const length = this.#ring?.readRun(most - before, messages) ?? 0;
    if (messages.length === before) return false;
    this.#passedThrough(length, messages.length - before);
    this.#host.worker.poller.wake();
    return true;
  }

  /** The next `count` messages went straight to their reader. */
  #passedThrough(length: number, count = 1): void {
    this.count += count;
    this.#bytesReceived += length;
    this.#giveCredit(length, count);
    const next = this.#early.size === 0 ? undefined : this.#takeEarly();
    if (next !== undefined) this.#add(next);
  }

  #add(first: Message): void {
    for (let next: Message | undefined = first; next !== undefined; next = this.#takeEarly()) {
      const body = asBody(next);
      this.count++;
      this.#bytesReceived += next.length;
      this.#unreadBytes += next.length;
      if (this.#discarding !== undefined) this.#drop(next);
      else this.#arrived.push(next);
      if (body?.atSender) this.#atSender.add(body);
    }
    this.#match();
    this.#planPrefetch();
    this.#changed?.();
  }

  #drop(message: Message): void {
    asBody(message)?.drop();
    this.#giveCredit(message.length);
  }

  #takeEarly(): Message | undefined {
    if (this.#early.size === 0) return undefined;
    const message = this.#early.get(this.expected);
    this.#early.delete(this.expected);
    return message;
  }

  /** A receive that allocates is paired only once the body is here, so that an abort loses nothing. */
  #isReady(message: Message, into: Payload | undefined): boolean {
    if (!(message instanceof Body)) return true;
    if (into === undefined && message.canPrefetch) this.#prefetchAll();
    return !message.underWay;
  }

  #match(): void {
    while (this.#waiting.first !== undefined && this.#arrived.size > 0) {
      const receive = this.#waiting.first.item;
      if (!this.#isReady(this.#arrived.peek()!, receive.into)) return;
      this.#waiting.remove(receive.place!);
      receive.place = undefined;
      try {
        receive.into?.checkStillAttached();
        receive.resolve(this.#take(receive.into));
      } catch (error) {
        receive.reject(error);
      }
    }
    // At the end, the ring's last messages come through here first.
    const { connection } = this.#channel;
    if (connection.closed && this.#ring === undefined) this.#rejectWaiting(connection.endFault!);
  }

  #take(into: Payload | undefined): Received | Promise<Received> {
    const message = this.#arrived.shift()!;
    this.#unreadBytes -= message.length;
    this.#giveCredit(message.length);
    try {
      if (!(message instanceof Body))
        return readArrived(this.#host, this.#name, message, into, this.maxBytes);
      if (!message.atSender) return message.read(this.#name, into);
      this.#atSender.delete(message);
      return this.#countFetch(message.read(this.#name, into) as Promise<Received>);
    } catch (error) {
      throw withPeer(error, this.#channel.connection.peer);
    }
  }

  #giveCredit(length: number, count = 1): void {
    if ((this.#taken += windowShare(length, count)) < MESSAGE_WINDOW / 4) return;
    void this.#channel.control(wire.CREDIT, this.#taken);
    this.#taken = 0;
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
      void this.#countFetch(body.prefetch(this.#name));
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
      place.item.reject(this.#channel.connection.error(fault, this.#name));
    }
  }
}
