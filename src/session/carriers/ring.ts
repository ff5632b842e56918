// A ring of records in shared memory, with one writer and one reader. Each side checks what it reads, since the other
// may write anything there. A record is two 32-bit words and data, padded to 8 bytes. The writer sets the first word
// last, after it has zeroed the next record's. The second is the sequence number, or a piece's padding.
import { Buffer } from 'node:buffer';
import { pin, viewOver } from '../../common/bytes.ts';
import { memcpy } from '../../os/libc.ts';
import * as raw from '../../raw/index.ts';
import { MAX_LIST_LENGTH } from '../../ucp/payload.ts';
import { memoryBarrier } from '../../ucp/send-queue.ts';
import { SMALL_MESSAGE_BYTES } from './carrier.ts';

/** Well beyond the reader's own cache, so that the writer need not take each line back from it. */
export const RING_DATA_BYTES = 4 * 1024 * 1024;
/** Small messages alone keep to this much, and the rest then takes no memory. */
const SMALL_SPAN_BYTES = 1024 * 1024;
/** What Node's pool of Buffers serves. */
const SMALL_BYTES = 4095;
/** Three cache lines, so that each side's writes disturb the other least. */
const CONTROL_BYTES = 3 * 128;
export const RING_BYTES = RING_DATA_BYTES + CONTROL_BYTES;
/** Indices of 32-bit words. */
const FREED = RING_DATA_BYTES / 4;
const READER_SLEEPS = FREED + 32;
const WRITER_SLEEPS = FREED + 64;
/** Odd while the reader may pull a message. Whichever side is first to clear it decides how the message came. */
const OFFER = WRITER_SLEEPS + 1;
const OFFERED_SPANS = WRITER_SLEEPS + 2;
/** An index of doubles. */
const OFFERED_TABLE = (WRITER_SLEEPS + 4) / 2;
export const OFFER_OFFSET = OFFER * 4;

export interface Offer {
  readonly mark: number;
  /** Where the writer has the table of the message's spans, and how many it lists. */
  readonly table: number;
  readonly spans: number;
}

const markOf = (position: number): number => (position << 1) | 1;

/** The reader copies one piece out while the writer copies the next in. */
export const RING_PIECE_BYTES = SMALL_MESSAGE_BYTES;
const FREE_EVERY_BYTES = RING_PIECE_BYTES;
const HEADER_BYTES = 8;
/** A piece lies in its cache lines as its source does. On AMD, glibc's copy is otherwise several times slower. */
const LINE_BYTES = 64;
/** Up to here a loop is quicker than a call. */
const LOOP_BYTES = 32;
const LOOKS = 512;

/** A record's first word is its kind and the size of its data. Zero says that none is there yet. */
const KIND_SHIFT = 24;
const SIZE_MASK = (1 << KIND_SHIFT) - 1;
const WHOLE = 1;
/** Its data is the length of a message whose bytes follow in pieces. */
const START = 2;
const PIECE = 3;
const WRAP = 4;
/** A `START` that must not overtake what was sent through UCX before it. */
const HELD_START = 5;

/** `Atomics.load`, which V8 makes a call of. On x86 it is a plain load. */
const acquire: (words: Int32Array, index: number) => number =
  process.arch === 'x64' ? (words, index) => words[index]! : Atomics.load;

const STORES_KEEP_ORDER = process.arch === 'x64';

const recordBytes = (size: number): number => (HEADER_BYTES + size + 7) & ~7;

/** What `next` gives. */
export const NOTHING = -1;
export const CORRUPT = -2;

class RingEnd {
  protected readonly start: number;
  protected readonly bytes: Uint8Array;
  protected readonly words: Int32Array;
  protected readonly doubles: Float64Array;
  /** All the bytes that this end has passed, modulo 2^32. */
  protected position = 0;
  protected readonly wakePeer: () => void;

  constructor(start: bigint, wakePeer: () => void) {
    const memory = raw.viewOf(start, RING_BYTES);
    this.start = Number(start);
    this.bytes = new Uint8Array(memory);
    this.words = new Int32Array(memory);
    this.doubles = new Float64Array(memory);
    this.wakePeer = wakePeer;
  }

  /** Each side sets its flag and then looks; the other writes and then looks at the flag. Atomics keep both in order. */
  protected wakeIfAsleep(flag: number): void {
    if (acquire(this.words, flag) !== 0 && Atomics.exchange(this.words, flag, 0) !== 0) this.wakePeer();
  }
}

export class RingWriter extends RingEnd {
  #freed = 0;
  /** Whether a reader may have gone to sleep on a record without our seeing that. */
  #unsettled = false;

  /** Readies memory that has just been allocated. */
  clear(): void {
    this.words[0] = 0;
    this.words.fill(0, FREED);
  }

  setSleeping(sleeping: boolean): void {
    Atomics.store(this.words, WRITER_SLEEPS, Number(sleeping));
  }

  /** Makes up for the barriers that `writeWhole` left out. */
  settle(): void {
    if (!this.#unsettled) return;
    this.#unsettled = false;
    memoryBarrier();
    this.wakeIfAsleep(READER_SLEEPS);
  }

  /** Lets the reader pull the message. The table and its spans must stay until `withdraw`. */
  offer(position: number, table: Float64Array): void {
    this.doubles[OFFERED_TABLE] = Number(raw.addressOf(table));
    this.words[OFFERED_SPANS] = table.length / 2;
    Atomics.store(this.words, OFFER, markOf(position));
    this.wakeIfAsleep(READER_SLEEPS);
  }

  /** After `offer`. */
  get isPulled(): boolean {
    return Atomics.load(this.words, OFFER) === 0;
  }

  withdraw(): void {
    Atomics.store(this.words, OFFER, 0);
  }

  // Each says whether there was room.

  /** With `settlesLater` it does not wait for the reader's core to give the record's cache line up. */
  writeWhole(position: number, data: Uint8Array, settlesLater: boolean): boolean {
    const size = data.length;
    const at = this.#reserve(size, size > SMALL_BYTES ? RING_DATA_BYTES : SMALL_SPAN_BYTES);
    if (at < 0) return false;
    const { bytes } = this;
    if (size > LOOP_BYTES) bytes.set(data, at + HEADER_BYTES);
    else for (let index = 0; index < size; index++) bytes[at + HEADER_BYTES + index] = data[index]!;
    return this.#publish(at, WHOLE, size, position, settlesLater && STORES_KEEP_ORDER);
  }

  writeStart(position: number, length: number, isHeld: boolean): boolean {
    const at = this.#reserve(8, RING_DATA_BYTES);
    if (at < 0) return false;
    this.doubles[(at + HEADER_BYTES) >> 3] = length;
    return this.#publish(at, isHeld ? HELD_START : START, 8, position);
  }

  writePiece(from: number, size: number): boolean {
    const at = this.#reserve(LINE_BYTES + size, RING_DATA_BYTES);
    if (at < 0) return false;
    const data = this.start + at + HEADER_BYTES;
    const padding = (from - data) & (LINE_BYTES - 1);
    memcpy(data + padding, from, size);
    return this.#publish(at, PIECE, LINE_BYTES + size, padding);
  }

  /** Gives where the record goes, or -1. One that would pass a multiple of `span` goes to the start. */
  #reserve(size: number, span: number): number {
    const at = this.position & (RING_DATA_BYTES - 1);
    const skipped = (at & (span - 1)) + recordBytes(size) >= span ? RING_DATA_BYTES - at : 0;
    // The next record's first word is cleared too.
    const needed = skipped + recordBytes(size) + HEADER_BYTES;
    if (!this.#fits(needed)) {
      this.#freed = acquire(this.words, FREED);
      if (!this.#fits(needed)) return -1;
    }
    if (skipped === 0) return at;
    this.words[0] = 0;
    Atomics.store(this.words, at >> 2, WRAP << KIND_SHIFT);
    this.position = (this.position + skipped) | 0;
    return 0;
  }

  #fits(needed: number): boolean {
    return ((this.position - this.#freed) >>> 0) + needed <= RING_DATA_BYTES;
  }

  #publish(at: number, kind: number, size: number, position: number, settlesLater = false): true {
    const { words } = this;
    this.position = (this.position + recordBytes(size)) | 0;
    words[(this.position & (RING_DATA_BYTES - 1)) >> 2] = 0;
    words[(at >> 2) + 1] = position;
    const word = (kind << KIND_SHIFT) | size;
    if (settlesLater) words[at >> 2] = word;
    else Atomics.store(words, at >> 2, word);
    this.#unsettled = settlesLater;
    this.wakeIfAsleep(READER_SLEEPS);
    return true;
  }
}

/** The sizes in the run that `readRun` has found. */
const runSizes = new Uint16Array((SMALL_BYTES + 1) / HEADER_BYTES);

export class RingReader extends RingEnd {
  /** The position of the last held message that UCX has let pass. */
  passed: number | 'none' | 'all' = 'none';
  /** Set after a pull, while the writer may still be adding pieces of that message. */
  #dropsPieces = false;
  #freed = 0;
  /** Of the record that `#look` found. It is read once, as the writer could change it. */
  #kind = 0;
  #size = 0;

  /** Whether the message that `next` found is one record. */
  get isWhole(): boolean {
    return this.#kind === WHOLE;
  }

  get isEmpty(): boolean {
    return this.words[(this.position & (RING_DATA_BYTES - 1)) >> 2] === 0;
  }

  /** Looks for about as long as a poll of UCX takes a few times over. Says whether a record has come. */
  awaitRecord(): boolean {
    const { words } = this;
    const at = (this.position & (RING_DATA_BYTES - 1)) >> 2;
    for (let looks = 0; looks < LOOKS; looks++) if (words[at] !== 0) return true;
    return false;
  }

  setSleeping(sleeping: boolean): void {
    Atomics.store(this.words, READER_SLEEPS, Number(sleeping));
  }

  /** The length of the message with that position, if it comes next. It stays there. */
  next(position: number): number {
    const at = this.#dropsPieces ? this.#lookPastPieces() : this.#look();
    if (at < 0) return at;
    if (this.words[(at >> 2) + 1] !== (position | 0)) return NOTHING;
    if (this.#kind === WHOLE) return this.#size;
    if (this.#kind === HELD_START && !this.#hasPassed(position)) return NOTHING;
    const isStart = (this.#kind === START || this.#kind === HELD_START) && this.#size === 8;
    const length = isStart ? this.doubles[(at + HEADER_BYTES) >> 3]! : CORRUPT;
    return Number.isSafeInteger(length) && length > 0 ? length : CORRUPT;
  }

  offerOf(position: number): Offer | undefined {
    const mark = markOf(position);
    if (Atomics.load(this.words, OFFER) !== mark) return undefined;
    const spans = this.words[OFFERED_SPANS]!;
    return spans > 0 && spans <= MAX_LIST_LENGTH
      ? { mark, table: this.doubles[OFFERED_TABLE]!, spans }
      : undefined;
  }

  /** Says whether the offer still stood, so that the writer has kept its memory as it was all along. */
  takeOffer({ mark }: Offer): boolean {
    if (Atomics.compareExchange(this.words, OFFER, mark, 0) !== mark) return false;
    this.wakeIfAsleep(WRITER_SLEEPS);
    return (this.#dropsPieces = true);
  }

  /** After `next`. `into` must have room. */
  readWhole(into: Uint8Array): void {
    const from = (this.position & (RING_DATA_BYTES - 1)) + HEADER_BYTES;
    const { bytes } = this;
    const size = this.#size;
    if (size > LOOP_BYTES) memcpy(into, this.start + from, size);
    else for (let index = 0; index < size; index++) into[index] = bytes[from + index]!;
    this.skip();
  }

  /**
   * Adds up to `max` small messages that follow one another from that position, with one copy for them all. Gives the
   * sum of their lengths.
   */
  readRun(position: number, max: number, maxLength: number, messages: Buffer[]): number {
    const { words } = this;
    const from = this.position & (RING_DATA_BYTES - 1);
    const limit = Math.min(from + SMALL_BYTES, RING_DATA_BYTES);
    let [count, end] = [0, from];
    for (; count < max && end < limit; count++) {
      const word = acquire(words, end >> 2);
      const size = word & SIZE_MASK;
      if (word >>> KIND_SHIFT !== WHOLE || size > maxLength || end + recordBytes(size) > limit) break;
      if (words[(end >> 2) + 1] !== ((position + count) | 0)) break;
      runSizes[count] = size;
      end += recordBytes(size);
    }
    if (count < 2) return 0;
    const run = Buffer.allocUnsafe(end - from);
    memcpy(run, this.start + from, run.length);
    // Transferring one message would take the others with it.
    pin(run);
    const { buffer } = run;
    let total = 0;
    for (let index = 0, at = run.byteOffset + HEADER_BYTES; index < count; index++) {
      const size = runSizes[index]!;
      messages.push(viewOver(buffer, at, size));
      at += recordBytes(size);
      total += size;
    }
    this.#advance(run.length);
    return total;
  }

  /** Gives the size of the piece that it has copied. */
  readPiece(to: number, room: number): number {
    const at = this.#look();
    if (at < 0) return at;
    const size = this.#size - LINE_BYTES;
    if (this.#kind !== PIECE || size <= 0 || size > room) return CORRUPT;
    const padding = this.words[(at >> 2) + 1]! & (LINE_BYTES - 1);
    memcpy(to, this.start + at + HEADER_BYTES + padding, size);
    this.skip();
    return size;
  }

  /** Passes the record that was found last. */
  skip(): void {
    this.#advance(recordBytes(this.#size));
  }

  #advance(bytes: number): void {
    this.position = (this.position + bytes) | 0;
    if (((this.position - this.#freed) | 0) < FREE_EVERY_BYTES) return;
    Atomics.store(this.words, FREED, (this.#freed = this.position));
    this.wakeIfAsleep(WRITER_SLEEPS);
  }

  #hasPassed(position: number): boolean {
    const { passed } = this;
    return passed === 'all' || (passed !== 'none' && ((passed - position) | 0) >= 0);
  }

  #lookPastPieces(): number {
    let at = this.#look();
    for (let left = RING_DATA_BYTES; at >= 0 && this.#kind === PIECE; at = this.#look()) {
      if ((left -= recordBytes(this.#size)) < 0) return NOTHING;
      this.skip();
    }
    this.#dropsPieces = at < 0;
    return at;
  }

  /** Gives where the next record is. */
  #look(): number {
    const at = this.position & (RING_DATA_BYTES - 1);
    const word = acquire(this.words, at >> 2);
    if (word === 0) return NOTHING;
    this.#kind = word >>> KIND_SHIFT;
    this.#size = word & SIZE_MASK;
    if (this.#kind !== WRAP)
      return this.#size > LINE_BYTES + RING_PIECE_BYTES || at + recordBytes(this.#size) > RING_DATA_BYTES
        ? CORRUPT
        : at;
    if (at === 0) return CORRUPT;
    this.#advance(RING_DATA_BYTES - at);
    return this.#look();
  }
}
