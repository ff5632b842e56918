import { Chain } from '../../common/chain.ts';
import { type Fault, faultError } from '../../common/errors.ts';
import { failedWith, finishedWith } from '../../common/progress/turn.ts';
import * as raw from '../../raw/index.ts';
import type { Connection } from '../connection.ts';
import { receiveError } from '../cut-off.ts';
import { NO_PAYLOAD, type Payload, payloadOf } from '../payload.ts';
import type { RequestParam } from '../request-param.ts';
import { type NativeCall, Unwatched } from '../requests.ts';
import { misfitOf } from '../sizes.ts';
import { OPERATION_BYTES } from '../transfers.ts';
import type { WorkerPart } from '../worker-part.ts';
import type { NativeWorker } from '../worker.ts';
import { HalfMessages } from './halves.ts';
import { ArrivedMessages, type Pattern, WaitingReceives } from './matching.ts';
import { TagReceive } from './receive.ts';
import { Info, RequestMemories, type RequestMemory, type TagInfo, type TagMessage } from './request.ts';

/** A message that is out of UCX's matching, and so must be received by its handle. */
interface Claimed extends TagInfo {
  handle: raw.ucp_tag_message_h;
}

/** UCX leaves a message of this size at its sender. */
export const MAX_EAGER_BYTES = 1024 * 1024;
/** UCX copies a message of up to this size, and keeps any other in whole segments. */
const [COPIED_BYTES, SEGMENT_BYTES] = [64, 8192];

/** What a tagged message takes at a receiver that has not asked for it. */
export function heldBytesOf(length: number): number {
  return (
    OPERATION_BYTES + (length <= COPIED_BYTES ? length : Math.ceil(length / SEGMENT_BYTES) * SEGMENT_BYTES)
  );
}

const costOf = ({ length }: TagInfo): number => heldBytesOf(Math.min(length, MAX_EAGER_BYTES));
const ANY: Pattern = { tag: 0n, mask: 0n, exact: false };

/**
 * A worker's tag receives. One with a buffer goes straight to UCX. One that allocates or maps has to learn the
 * length first, so it waits here, and so do later ones that could take its message.
 */
export class TagReceiver implements WorkerPart {
  readonly info = new Info();
  readonly memories: RequestMemories;
  readonly #worker: NativeWorker;
  readonly #pending = new Chain<TagReceive>();
  readonly #waiting = new WaitingReceives<TagReceive>();
  readonly #arrived = new ArrivedMessages<Claimed>();
  /** Counts the times that a caller has looked for a message in vain, and has taken one that had waited. */
  misses = 0;
  takes = 0;
  #arrivedBytes = 0;
  #isStopped = false;
  readonly #halves: HalfMessages;

  constructor(worker: NativeWorker, afterPeersHaveSent: () => Promise<unknown>) {
    this.memories = new RequestMemories(worker.context.requestSize);
    (this.#worker = worker).add(this);
    this.#halves = new HalfMessages(worker, this, afterPeersHaveSent);
  }

  get busy(): boolean {
    return this.#pending.first !== undefined;
  }

  receive(
    pattern: Pattern,
    into: Payload | undefined,
    until: Connection | undefined,
    signal: AbortSignal | undefined,
  ): Promise<TagMessage<Buffer | undefined>> {
    const message = this.#findArrived(pattern);
    let receive: TagReceive;
    if (
      message === undefined &&
      into !== undefined &&
      !this.#waiting.mayCompete(pattern) &&
      !this.#worker.requests.mustMap(into)
    ) {
      const memory = this.memories.take();
      const room = this.#worker.requests.safeForRendezvous(into);
      const started = this.#worker.start(
        room,
        (param) => this.#post(pattern, room, memory, param),
        () => this.#add(pattern, into, signal, memory),
      );
      if (typeof started === 'number') return this.#finishAtOnce(started, pattern, into, memory);
      receive = started;
    } else {
      receive = this.#add(pattern, into, signal, undefined);
      if (message === undefined) this.#wait(receive);
      else {
        this.#remove(message);
        this.#take(receive, message);
      }
    }
    if (until !== undefined && receive.place !== undefined) this.#stopAtEnd(receive, until);
    return receive.promise;
  }

  probe(pattern: Pattern): TagInfo | undefined {
    this.#worker.poller.progress();
    this.deliver();
    const found =
      this.#findArrived(pattern) ?? (this.#probe(pattern, false) === null ? undefined : this.info);
    if (found === undefined) this.misses++;
    return found && { tag: found.tag, length: found.length };
  }

  /** Gives the memory that the messages which nobody has received take. */
  countUnreceived(): number {
    for (let message; (message = this.#claim());) this.#offer(message);
    return this.#arrivedBytes;
  }

  get pending(): Iterable<TagReceive> {
    return this.#pending;
  }

  /** Without `mayClaim` it leaves UCX's messages for a raw call to find, and shows only the first of those. */
  listUnmatched(mayClaim: boolean): TagInfo[] {
    if (this.#isStopped) return [];
    if (mayClaim) this.countUnreceived();
    return [...this.#arrived, ...(this.#probe(ANY, false) === null ? [] : [this.info])];
  }

  /** After `countUnreceived`. */
  hasUnreceived(tag: bigint): boolean {
    return this.#arrived.has(tag);
  }

  /** Hands new messages to the receives that wait here. Says whether any got one. */
  deliver(): boolean {
    const before = this.#waiting.size;
    if (before === 0) return false;
    for (let message; this.#waiting.size > 0 && (message = this.#claim());) this.#offer(message);
    return this.#waiting.size < before;
  }

  /** Rejects the receive unless a message has matched it, which would be lost. */
  cancel(receive: TagReceive, error: unknown): void {
    if (receive.place === undefined || receive.stopped !== undefined) return;
    receive.stopped = error;
    this.#worker.poller.wake();
    if (this.#waiting.remove(receive)) return this.#fail(receive, error);
    if (receive.test() !== raw.UCS_INPROGRESS) return;
    raw.ucp_request_cancel(this.#worker.handle, receive.request);
    receive.cancelled = receive.test() === raw.UCS_ERR_CANCELED;
  }

  forget(receive: TagReceive): void {
    if (receive.place === undefined) return;
    this.#pending.remove(receive.place);
    receive.place = undefined;
    receive.stopWatching?.();
  }

  stop(fault: Fault): void {
    this.#isStopped = true;
    for (const receive of Array.from(this.#pending)) this.cancel(receive, faultError(fault, receive.name));
  }

  /** UCX warns of each message that is left unreceived. Receiving one tells its sender, if still connected. */
  close(): void {
    // A sender that came by address is still connected, and must not hear that its message was received.
    if (this.#worker.addressIsKnown) return;
    for (let message; (message = this.#claim());) this.#arrived.add(message);
    for (let message; (message = this.#arrived.find(ANY)); this.#remove(message)) this.#discard(message);
  }

  #add(
    pattern: Pattern,
    into: Payload | undefined,
    signal: AbortSignal | undefined,
    memory: RequestMemory | undefined,
  ): TagReceive {
    const receive = new TagReceive(this, pattern, into, signal);
    receive.place = this.#pending.push(receive);
    receive.memory = memory;
    return receive;
  }

  #wait(receive: TagReceive): void {
    receive.into?.pin();
    this.#waiting.add(receive);
    if (!this.deliver()) this.#worker.poller.expect();
  }

  #stopAtEnd(receive: TagReceive, until: Connection): void {
    const stop = (): void => {
      if (until.failure !== undefined) this.#halves.onDeath();
      // Its message may have come, and wait behind handlers.
      if (this.#waiting.has(receive)) this.deliver();
      this.cancel(receive, until.error(until.endFault!, receive.name));
    };
    if (until.closed) stop();
    else receive.stopWatching = until.onEnd(stop);
  }

  /** With a mask, UCX would look through all that it holds. */
  #findArrived(pattern: Pattern): Claimed | undefined {
    if (!pattern.exact) this.countUnreceived();
    return this.#arrived.find(pattern);
  }

  #probe({ tag, mask }: Pattern, remove: boolean): raw.ucp_tag_message_h | null {
    return raw.ucp_tag_probe_nb(this.#worker.handle, tag, mask, Number(remove), this.info.pointer);
  }

  #claim(): Claimed | undefined {
    const handle = this.#probe(ANY, true);
    return handle === null ? undefined : { handle, tag: this.info.tag, length: this.info.length };
  }

  /** Gives the request, or the status if a message came within the call. */
  #post(
    { tag, quickTag = tag, mask, exact }: Pattern,
    into: Payload,
    memory: RequestMemory,
    param: RequestParam,
  ): number {
    const worker = this.#worker;
    const { pointer } = param.receive(memory, this.info.pointer);
    this.info.clear();
    // koffi takes a number sooner than a bigint, and -1 has all bits.
    const request = raw.ucp_tag_recv_nbx(
      worker.handle,
      into.address,
      into.count,
      quickTag,
      exact ? -1 : mask,
      pointer,
    );
    if (request <= 0 || this.busy || !worker.poller.pollAhead()) return request;
    const status = raw.ucp_tag_recv_request_test(request, this.info.pointer);
    return status === raw.UCS_INPROGRESS ? request : status;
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
    if (status !== raw.UCS_OK) return failedWith(info.error(status, into));
    return finishedWith(info.message(pattern, into), into.length);
  }

  #take(receive: TagReceive, message: Claimed): void {
    const worker = this.#worker;
    let { into } = receive;
    try {
      into?.checkStillAttached();
    } catch (error) {
      this.#fail(receive, error);
      return this.#offer(message);
    }
    try {
      const misfit = into
        ? undefined
        : misfitOf(receive.name, message.length, into, worker.settings.maxMessageBytes);
      if (misfit !== undefined) throw misfit;
      into ??= payloadOf(worker.buffers.take(message.length), true);
    } catch (error) {
      this.#fail(receive, error);
      return this.#discard(message);
    }
    const room = worker.requests.safeForRendezvous(into.slice(0, Math.min(into.length, message.length)));
    receive.target = into;
    receive.isRendezvous = message.length >= MAX_EAGER_BYTES;
    const started = worker.start(room, this.#receiveCall(message, room), () => receive);
    if (typeof started === 'number') this.#fail(receive, receiveError(started, receive.name));
  }

  #offer(message: Claimed): void {
    const next = this.#waiting.find(message.tag);
    if (next === undefined) {
      this.#arrivedBytes += costOf(message);
      return this.#arrived.add(message);
    }
    this.#waiting.remove(next);
    this.#take(next, message);
  }

  #remove(message: Claimed): void {
    this.#arrived.remove(message);
    this.#arrivedBytes -= costOf(message);
    this.takes++;
  }

  /** Receives a message into nothing, which frees it and lets its sender go on. */
  #discard(message: Claimed): void {
    this.#worker.start(NO_PAYLOAD, this.#receiveCall(message, NO_PAYLOAD), () => new Unwatched());
  }

  /** It always gives a request, since only that tells the tag and length on every release. */
  #receiveCall({ handle }: Claimed, into: Payload): NativeCall {
    return (param) => {
      const { pointer } = param.add(raw.UCP_OP_ATTR_FLAG_NO_IMM_CMPL);
      return raw.ucp_tag_msg_recv_nbx(this.#worker.handle, into.address, into.count, handle, pointer);
    };
  }

  #fail(receive: TagReceive, error: unknown): void {
    this.forget(receive);
    receive.reject(error);
  }
}
