// Back-pressure for tags and active messages. They arrive at a worker and name no sender, so a sender follows them with
// marks that say what it has used. The receiver keeps its answer back while that is piling up.
import { clock } from '../common/progress/turn.ts';
import { timers } from '../os/timers.ts';
import { payloadOf } from '../ucp/payload.ts';
import { heldBytesOf, MAX_EAGER_BYTES, type TagReceiver } from '../ucp/tags/receiver.ts';
import { OPERATION_BYTES } from '../ucp/transfers.ts';
import type { SessionChannel } from './channel.ts';
import * as wire from './wire.ts';

const MIB = 1024 * 1024;
const BYTES_PER_MARK = 2 * MIB;
/** TCP's buffers hold tens of thousands of small messages, and other peers would wait for all their handlers. */
const TCP_HANDLERS_PER_MARK = 128;
const MAX_OPEN_MARKS = 2;
const MAX_BACKLOG_BYTES = 26 * MIB;
/** How many of its last tags a mark names. */
const NAMED_TAGS = 16;
const LOOK_AGAIN_MS = 2;
/** A program that has waited this long, and has taken no tag meanwhile, may need what is behind the backlog. */
const STARVED_MS = 1000;

/** The sender's side. */
export class Pace {
  readonly #channel: SessionChannel;
  readonly #countsHandlers: boolean;
  readonly #eagerBelow: number;
  readonly #tags: (bigint | number)[] = [];
  readonly #ids = new Set<number>();
  readonly #announcedIds = new Set<number>();
  #lastId = -1;
  #tagCount = 0;
  #handlers = 0;
  #bytes = 0;
  #markedBytes = 0;
  #openMarks = 0;
  #isStopped = false;

  /** Once the connection is established. */
  constructor(channel: SessionChannel) {
    const { transports, worker } = channel.connection;
    this.#channel = channel;
    this.#countsHandlers = transports![0] === 'tcp';
    this.#eagerBelow = worker.context.config.chosen('RNDV_THRESH') === undefined ? MAX_EAGER_BYTES : Infinity;
  }

  /** The most that the peer can be holding of what was sent this way. */
  get mostHeld(): number {
    return Math.min(this.#markedBytes + this.#bytes, MAX_BACKLOG_BYTES + MAX_OPEN_MARKS * BYTES_PER_MARK);
  }

  /** Has the peer take in messages with this id, whether it has a handler yet or not. */
  beforeActive(id: number): void {
    if (id === this.#lastId) return;
    if (!this.#announcedIds.has(id)) void this.#channel.control(wire.FIRST_USE, id);
    this.#announcedIds.add(id);
    this.#ids.add((this.#lastId = id));
  }

  afterActive(length: number): void {
    const isDue = this.#countsHandlers && ++this.#handlers >= TCP_HANDLERS_PER_MARK;
    if ((this.#bytes += length + OPERATION_BYTES) >= BYTES_PER_MARK || isDue) this.#planMark();
  }

  afterTag(tag: bigint | number, length: number): void {
    this.#tags[this.#tagCount++ % NAMED_TAGS] = tag;
    this.#bytes += heldBytesOf(length < this.#eagerBelow ? length : 0);
    if (this.#bytes >= BYTES_PER_MARK) this.#planMark();
  }

  onAnswer(): void {
    this.#openMarks--;
    this.#channel.connection.queue.unpause();
  }

  /** For a peer that is closing. What it was sent until now must leave before it disconnects. */
  stop(): void {
    this.#isStopped = true;
    this.#channel.connection.queue.unpause();
  }

  #planMark(): void {
    const { queue } = this.#channel.connection;
    const idCount = this.#ids.size;
    const names = payloadOf(BigUint64Array.from([...this.#ids, ...this.#tags.splice(0)], BigInt), true);
    this.#ids.clear();
    this.#lastId = -1;
    const bytes = this.#bytes;
    this.#markedBytes += bytes;
    this.#bytes = this.#handlers = this.#tagCount = 0;
    const start = (): void => {
      if (this.#isStopped) return;
      void this.#channel.control(wire.MARK, bytes, idCount, names);
      if (++this.#openMarks >= MAX_OPEN_MARKS) queue.pause();
    };
    if (queue.fenced) queue.hold({ name: 'mark', payloads: [], signal: undefined, start }).catch(() => {});
    else start();
  }
}

/** A mark whose answer is kept back. */
interface Mark {
  readonly channel: SessionChannel;
  /** Whether the program waits for anything else of that peer's. */
  readonly isAwaited: () => boolean;
  readonly ids: number[];
  readonly tags: bigint[];
}

/** The receiver's side: what a worker's handlers hold, and its unreceived tags. */
export class Backlog {
  readonly #tags: TagReceiver;
  readonly #heldById = new Map<number, number>();
  readonly #marks = new Set<Mark>();
  #heldBytes = 0;
  /** The last count, and all that was marked since. Counting takes tags off UCX's quick way, so it is put off. */
  #mostUnreceived = 0;
  #timer: NodeJS.Timeout | undefined;
  /** Since when it has been over the limit with no tag taken, and the receiver's counts then. */
  #stuck: { since: number; takes: number; misses: number } | undefined;

  constructor(tags: TagReceiver) {
    this.#tags = tags;
  }

  /** For an active message whose handler has not finished. Returns the function to call once it has. */
  hold(id: number, length: number): () => void {
    const add = (bytes: number): void => {
      this.#heldBytes += bytes;
      this.#heldById.set(id, (this.#heldById.get(id) ?? 0) + bytes);
    };
    add(length + OPERATION_BYTES);
    return () => add(-length - OPERATION_BYTES);
  }

  /** The handlers of all that came before the mark have started. */
  onMark(
    channel: SessionChannel,
    { count: idCount, value }: wire.Header,
    body: Buffer,
    isAwaited: () => boolean,
  ): void {
    this.#mostUnreceived += value;
    const names = Array.from({ length: body.length >> 3 }, (_, index) => body.readBigUInt64LE(index * 8));
    this.#marks.add({ channel, isAwaited, ids: names.splice(0, idCount).map(Number), tags: names });
    this.#answerMarks();
  }

  readonly #answerMarks = (): void => {
    const tags = this.#tags;
    for (const mark of this.#marks)
      if (mark.channel.connection.endFault !== undefined) this.#marks.delete(mark);
    const room = this.#marks.size > 0 ? MAX_BACKLOG_BYTES - this.#heldBytes : Infinity;
    if (this.#mostUnreceived > room) this.#mostUnreceived = tags.countUnreceived();
    const isOver = this.#mostUnreceived > room;
    if (!isOver || this.#stuck?.takes !== tags.takes)
      this.#stuck = isOver ? { since: clock.now(), takes: tags.takes, misses: tags.misses } : undefined;
    const isStarved = this.#stuck !== undefined && clock.now() - this.#stuck.since > STARVED_MS;
    const wantsTag = tags.busy || tags.misses !== this.#stuck?.misses;

    for (const mark of this.#marks) {
      const mayPassTags = isStarved && (wantsTag || mark.isAwaited());
      const isBehind =
        mark.ids.some((id) => this.#heldById.get(id)) ||
        (!mayPassTags && mark.tags.some((tag) => tags.hasUnreceived(tag)));
      if (isOver && isBehind) continue;
      this.#marks.delete(mark);
      void mark.channel.control(wire.MARK_ANSWER);
    }
    timers.clearTimeout(this.#timer);
    if (this.#marks.size > 0) this.#timer = timers.setTimeout(this.#answerMarks, LOOK_AGAIN_MS).unref();
  };
}
