import type { Place } from '../../common/chain.ts';
import * as raw from '../../raw/index.ts';
import type { Payload } from '../payload.ts';
import { Operation } from '../requests.ts';
import type { Pattern } from './matching.ts';
import type { Info, RequestMemories, RequestMemory, TagMessage } from './request.ts';

/** What a receive needs of its worker's receiver. */
export interface Receiver {
  readonly info: Info;
  readonly memories: RequestMemories;
  forget(receive: TagReceive): void;
  cancel(receive: TagReceive, error: unknown): void;
}

/** One call of `receiveTag`. */
export class TagReceive extends Operation<TagMessage<Buffer | undefined>> implements Pattern {
  readonly tag: bigint;
  readonly mask: bigint;
  readonly exact: boolean;
  readonly into: Payload | undefined;
  readonly #receiver: Receiver;
  place: Place<TagReceive> | undefined = undefined;
  /** What it rejects with, unless a message gets there first. */
  stopped: unknown = undefined;
  /** Whether it was stopped in time. If not it took a message, and must say what became of that. */
  cancelled = false;
  stopWatching: (() => void) | undefined = undefined;
  memory: RequestMemory | undefined = undefined;
  /** `into`, or what was allocated. */
  target: Payload | undefined;
  /** Whether the message that it took is so long that UCX fails it if its sender dies. */
  isRendezvous = false;
  /** Set while we find out whether its sender has died. */
  isSuspect = false;

  constructor(
    receiver: Receiver,
    { tag, mask, exact }: Pattern,
    into: Payload | undefined,
    signal?: AbortSignal,
  ) {
    super('receiveTag', signal);
    this.#receiver = receiver;
    this.tag = tag;
    this.mask = mask;
    this.exact = exact;
    this.target = this.into = into;
  }

  override get likelyDone(): boolean {
    return this.memory === undefined;
  }

  override test(): number {
    return raw.ucp_tag_recv_request_test(this.request, this.#receiver.info.pointer);
  }

  override free(): void {
    if (this.memory === undefined) super.free();
    else this.#receiver.memories.give(this.memory);
  }

  complete(status: number): void {
    const into = this.target!;
    this.target = undefined;
    this.#receiver.forget(this);
    if (status === raw.UCS_OK) this.resolve(this.#receiver.info.message(this, into));
    else this.reject(this.cancelled ? this.stopped : this.#receiver.info.error(status, into));
  }

  protected override abort(error: Error): void {
    this.#receiver.cancel(this, error);
  }
}
