import { checkUint64 } from '../common/arguments.ts';
import { Chain, type Place } from '../common/chain.ts';
import { type Fault, faultError, statusError } from '../common/errors.ts';
import { failedWith, finishedWith } from '../common/turn.ts';
import * as raw from '../raw/index.ts';
import { mayAllocate, tooLarge } from './body.ts';
import type { Engine } from './engine.ts';
import { GRACE_MS, type Link } from './link.ts';
import { NO_PAYLOAD, type Payload, payloadOf } from './payload.ts';
import { Operation, Unwatched } from './requests.ts';
import { ALL_BITS, ArrivedMessages, type Pattern, WaitingReceives } from './tag-index.ts';
import { Info, RequestMemories, type RequestMemory, type TagInfo, type TagMessage } from './tag-request.ts';

/** A message that is out of UCX's matching, and so must be received by its handle. */
interface Claimed extends TagInfo {
  handle: raw.ucp_tag_message_h;
}

const HALF_RECEIVED: Fault = {
  code: 'UCS_ERR_CONNECTION_RESET',
  reason: 'a peer died in the middle of the message',
};
const ANY: Pattern = { tag: 0n, mask: 0n, exact: false };

let lastExact: { given: unknown; pattern: Pattern } | undefined;

export function toPattern(tag: unknown, mask: unknown): Pattern {
  // Most loops receive one tag, and a bigint is an allocation.
  if (mask === undefined && lastExact !== undefined && lastExact.given === tag) return lastExact.pattern;
  const quickTag = checkUint64('tag', tag);
  const bits = BigInt(quickTag);
  if (mask === undefined)
    return (lastExact = { given: tag, pattern: { tag: bits, mask: ALL_BITS, exact: true, quickTag } })
      .pattern;
  const maskBits = BigInt(checkUint64('mask', mask));
  return { tag: bits & maskBits, mask: maskBits, exact: maskBits === ALL_BITS };
}

export function postTag(
  link: Link,
  tag: bigint | number,
  payload: Payload,
  sync: boolean,
  signal?: AbortSignal,
): Promise<void> {
  const { address: pointer, count } = payload;
  const param = link.engine.requests.prepare(payload).pointer;
  const result = sync
    ? raw.ucp_tag_send_sync_nbx(link.handle, pointer, count, tag, param)
    : raw.ucp_tag_send_nbx(link.handle, pointer, count, tag, param);
  return link.follow('sendTag', result, payload, signal);
}

class TagReceive extends Operation<TagMessage<Buffer | undefined>> implements Pattern {
  readonly tag: bigint;
  readonly mask: bigint;
  readonly exact: boolean;
  readonly into: Payload | undefined;
  readonly #receiver: TagReceiver;
  place: Place<TagReceive> | undefined = undefined;
  /** What it rejects with, unless a message gets there first. */
  stopped: unknown = undefined;
  /** Whether it was stopped in time. If not it took a message, and must say what became of that. */
  cancelled = false;
  stopWatching: (() => void) | undefined = undefined;
  memory: RequestMemory | undefined = undefined;
  deathsAtStart = 0;
  giveUp: NodeJS.Timeout | undefined = undefined;

  constructor(
    receiver: TagReceiver,
    { tag, mask, exact }: Pattern,
    into: Payload | undefined,
    signal?: AbortSignal,
  ) {
    super('receiveTag', signal);
    this.#receiver = receiver;
    this.tag = tag;
    this.mask = mask;
    this.exact = exact;
    this.into = into;
  }

  override test(): number {
    return raw.ucp_tag_recv_request_test(this.request, this.#receiver.info.pointer);
  }

  override free(): void {
    if (this.memory === undefined) super.free();
    else this.#receiver.memories.give(this.memory);
  }

  complete(status: number): void {
    this.#receiver.forget(this);
    if (status === raw.UCS_OK) this.resolve(this.#receiver.info.message(this, this.payload));
    else this.reject(this.cancelled ? this.stopped : this.#receiver.info.error(status, this.payload));
  }

  protected override abort(error: Error): void {
    this.#receiver.stop(this, error);
  }
}

/**
 * A worker's tag receives. One with a buffer goes straight to UCX. One that allocates has to learn the
 * length first, so it waits here, and so do later ones that could take its message.
 */
export class TagReceiver {
  readonly info = new Info();
  readonly memories: RequestMemories;
  readonly #engine: Engine;
  readonly #pending = new Chain<TagReceive>();
  readonly #waiting = new WaitingReceives<TagReceive>();
  readonly #arrived = new ArrivedMessages<Claimed>();
  /** Stopped too late: a message had begun to arrive. */
  readonly #uncancelled = new Set<TagReceive>();
  #deaths = 0;

  constructor(engine: Engine) {
    this.memories = new RequestMemories(engine.settings.context.requestSize);
    this.#engine = engine;
  }

  get busy(): boolean {
    return this.#pending.first !== undefined;
  }

  receive(
    pattern: Pattern,
    into: Payload | undefined,
    until: Link | undefined,
    signal: AbortSignal | undefined,
  ): Promise<TagMessage<Buffer | undefined>> {
    const message = this.#arrived.find(pattern);
    let request = 0;
    let memory: RequestMemory | undefined;
    if (message === undefined && into !== undefined && !this.#waiting.mayCompete(pattern)) {
      memory = this.memories.take();
      request = this.#post(pattern, into, memory);
      const status = request <= 0 ? request : this.#statusSoon(request);
      if (status !== raw.UCS_INPROGRESS) return this.#finishAtOnce(status, pattern, into, memory);
    }

    const receive = new TagReceive(this, pattern, into, signal);
    receive.place = this.#pending.push(receive);
    receive.deathsAtStart = this.#deaths;
    receive.memory = memory;
    if (request !== 0) this.#engine.requests.track(receive, request, into!);
    else if (message !== undefined) {
      this.#arrived.remove(message);
      this.#deliver(receive, message);
    } else {
      into?.pin();
      this.#waiting.add(receive);
      this.match();
    }
    if (until !== undefined && receive.place !== undefined) this.#stopAtEnd(receive, until);
    this.#engine.expect();
    // A message that was waiting has probably arrived whole, so the next poll should look.
    if (request === 0) this.#engine.wake();
    return receive.promise;
  }

  probe(pattern: Pattern): TagInfo | undefined {
    const found =
      this.#arrived.find(pattern) ?? (this.#probe(pattern, false) === null ? undefined : this.info);
    return found && { tag: found.tag, length: found.length };
  }

  /** Hands new messages to the receives that wait here. Says whether any got one. */
  match(): boolean {
    const before = this.#waiting.size;
    if (before === 0) return false;
    for (let message; this.#waiting.size > 0 && (message = this.#claim());) this.#offer(message);
    return this.#waiting.size < before;
  }

  /** Rejects the receive unless a message has matched it, which would be lost. */
  stop(receive: TagReceive, error: unknown): void {
    if (receive.place === undefined || receive.stopped !== undefined) return;
    receive.stopped = error;
    this.#engine.wake();
    if (this.#waiting.remove(receive)) return this.#fail(receive, error);
    if (receive.test() !== raw.UCS_INPROGRESS) return;
    raw.ucp_request_cancel(this.#engine.handle, receive.request);
    receive.cancelled = receive.test() === raw.UCS_ERR_CANCELED;
    if (receive.cancelled) return;
    this.#uncancelled.add(receive);
    if (receive.deathsAtStart !== this.#deaths) this.#giveUpLater(receive);
  }

  noteDeath(): void {
    this.#deaths++;
    for (const receive of this.#uncancelled) this.#giveUpLater(receive);
  }

  forget(receive: TagReceive): void {
    if (receive.place === undefined) return;
    this.#pending.remove(receive.place);
    receive.place = undefined;
    receive.stopWatching?.();
    if (receive.stopped === undefined) return;
    this.#uncancelled.delete(receive);
    clearTimeout(receive.giveUp);
  }

  /** Stops every receive. */
  close(fault: Fault): void {
    for (const receive of Array.from(this.#pending)) this.stop(receive, faultError(fault, receive.name));
  }

  /** UCX warns of each message that is left unreceived. Receiving one tells its sender, if still connected. */
  discardUnreceived(): void {
    for (let message; (message = this.#claim());) this.#arrived.add(message);
    for (let message; (message = this.#arrived.find(ANY)); this.#arrived.remove(message))
      this.#discard(message);
  }

  #stopAtEnd(receive: TagReceive, until: Link): void {
    const stop = (): void => {
      if (until.failure !== undefined) receive.deathsAtStart = -1;
      this.stop(receive, until.error(until.cause!, receive.name));
    };
    if (until.ended) stop();
    else receive.stopWatching = until.onEnd(stop);
  }

  #probe({ tag, mask }: Pattern, remove: boolean): raw.ucp_tag_message_h | null {
    return raw.ucp_tag_probe_nb(this.#engine.handle, tag, mask, Number(remove), this.info.pointer);
  }

  #claim(): Claimed | undefined {
    const handle = this.#probe(ANY, true);
    return handle === null ? undefined : { handle, tag: this.info.tag, length: this.info.length };
  }

  /** Always a request, since only that tells the tag and length on every release. */
  #param(into: Payload): raw.PointerTo<raw.ucp_request_param_t> {
    return this.#engine.requests.prepare(into).add(raw.UCP_OP_ATTR_FLAG_NO_IMM_CMPL).pointer;
  }

  #post({ tag, quickTag = tag, mask, exact }: Pattern, into: Payload, memory: RequestMemory): number {
    const { handle, requests } = this.#engine;
    const param = requests.prepare(into).receive(memory, this.info).pointer;
    this.info.clear();
    // koffi takes a number sooner than a bigint, and -1 has all bits.
    return raw.ucp_tag_recv_nbx(handle, into.address, into.count, quickTag, exact ? -1 : mask, param);
  }

  #statusSoon(request: number): number {
    if (!this.#engine.pollAhead()) return raw.UCS_INPROGRESS;
    return raw.ucp_tag_recv_request_test(request, this.info.pointer);
  }

  #finishAtOnce(
    status: number,
    pattern: Pattern,
    into: Payload,
    memory: RequestMemory,
  ): Promise<TagMessage<Buffer | undefined>> {
    const { info } = this;
    const matched = status === raw.UCS_OK || status === raw.UCS_ERR_MESSAGE_TRUNCATED;
    if (matched && !info.written) raw.ucp_tag_recv_request_test(memory.request, info.pointer);
    this.memories.give(memory);
    this.#engine.wake();
    if (status !== raw.UCS_OK) return failedWith(info.error(status, into));
    return finishedWith(info.message(pattern, into), into.length);
  }

  #deliver(receive: TagReceive, message: Claimed): void {
    const engine = this.#engine;
    let { into } = receive;
    try {
      into?.checkStillAttached();
    } catch (error) {
      this.#fail(receive, error);
      return this.#offer(message);
    }
    try {
      if (into === undefined && !mayAllocate(engine, message.length))
        throw tooLarge(engine, receive.name, message.length);
      into ??= payloadOf(engine.buffers.take(message.length));
    } catch (error) {
      this.#fail(receive, error);
      return this.#discard(message);
    }
    const param = this.#param(into);
    this.#track(
      receive,
      into,
      raw.ucp_tag_msg_recv_nbx(engine.handle, into.address, into.count, message.handle, param),
    );
  }

  #offer(message: Claimed): void {
    const next = this.#waiting.find(message.tag);
    if (next === undefined) return this.#arrived.add(message);
    this.#waiting.remove(next);
    this.#deliver(next, message);
  }

  #track(receive: TagReceive, into: Payload, result: number): void {
    if (result > 0) this.#engine.requests.track(receive, result, into);
    else this.#fail(receive, statusError(result, receive.name));
  }

  /** Receives a message into nothing, which frees it and lets its sender go on. */
  #discard(message: Claimed): void {
    const { handle, requests } = this.#engine;
    const result = raw.ucp_tag_msg_recv_nbx(
      handle,
      NO_PAYLOAD.pointer,
      0,
      message.handle,
      this.#param(NO_PAYLOAD),
    );
    if (result > 0) requests.track(new Unwatched(), result, NO_PAYLOAD);
  }

  #fail(receive: TagReceive, error: unknown): void {
    this.forget(receive);
    receive.reject(error);
  }

  /** UCX never completes a receive whose sender died between two fragments of an eager message. */
  #giveUpLater(receive: TagReceive): void {
    receive.giveUp ??= setTimeout(() => {
      this.#fail(receive, faultError(HALF_RECEIVED, receive.name));
      this.#engine.wake();
    }, 2 * GRACE_MS).unref();
  }
}
