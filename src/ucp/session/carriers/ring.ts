// A ring of records in shared memory, with one writer and one reader. docs/protocol.md has the layout. Each side
// checks what it reads, since the other may write anything there.
import { memcpy } from '../../../os/libc.ts';
import * as raw from '../../../raw/index.ts';

/** Larger than the reader's own cache, so that the writer need not take each line back from it. */
export const RING_DATA_BYTES = 1024 * 1024;
/** Three cache lines, so that each side's writes disturb the other least. */
const CONTROL_BYTES = 3 * 128;
export const RING_BYTES = RING_DATA_BYTES + CONTROL_BYTES;
/** Indices of 32-bit words. */
const FREED = RING_DATA_BYTES / 4;
const READER_SLEEPS = FREED + 32;
const WRITER_SLEEPS = FREED + 64;

/** The reader copies one piece out while the writer copies the next in. */
export const RING_PIECE_BYTES = 32 * 1024;
const FREE_EVERY_BYTES = RING_PIECE_BYTES;
const HEADER_BYTES = 8;
/** A piece lies in its cache lines as its source does. On AMD, glibc's copy is otherwise several times slower. */
const LINE_BYTES = 64;
/** Up to here a loop is quicker than a call. */
const LOOP_BYTES = 32;

/** A record's first word is its kind and the size of its data. Zero says that none is there yet. */
const KIND_SHIFT = 24;
const SIZE_MASK = (1 << KIND_SHIFT) - 1;
const WHOLE = 1;
/** Its data is the length of a message whose bytes follow in pieces. */
const START = 2;
const PIECE = 3;
const WRAP = 4;

/** `Atomics.load`, which V8 makes a call of. On x86 it is a plain load. */
const acquire: (words: Int32Array, index: number) => number =
  process.arch === 'x64' ? (words, index) => words[index]! : Atomics.load;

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

  /** Readies memory that has just been allocated. */
  clear(): void {
    this.words[0] = 0;
    this.words.fill(0, FREED);
  }

  get readerSleeps(): boolean {
    return this.words[READER_SLEEPS] !== 0;
  }

  setSleeping(sleeping: boolean): void {
    Atomics.store(this.words, WRITER_SLEEPS, Number(sleeping));
  }

  // Each says whether there was room.

  writeWhole(position: number, data: Uint8Array): boolean {
    const size = data.length;
    const at = this.#reserve(size);
    if (at < 0) return false;
    const { bytes } = this;
    if (size > LOOP_BYTES) bytes.set(data, at + HEADER_BYTES);
    else for (let index = 0; index < size; index++) bytes[at + HEADER_BYTES + index] = data[index]!;
    return this.#publish(at, WHOLE, size, position);
  }

  writeStart(position: number, length: number): boolean {
    const at = this.#reserve(8);
    if (at < 0) return false;
    this.doubles[(at + HEADER_BYTES) >> 3] = length;
    return this.#publish(at, START, 8, position);
  }

  writePiece(from: number, size: number): boolean {
    const at = this.#reserve(LINE_BYTES + size);
    if (at < 0) return false;
    const data = this.start + at + HEADER_BYTES;
    const padding = (from - data) & (LINE_BYTES - 1);
    memcpy(data + padding, from, size);
    return this.#publish(at, PIECE, LINE_BYTES + size, padding);
  }

  /** Gives where the record goes, or -1. */
  #reserve(size: number): number {
    const at = this.position & (RING_DATA_BYTES - 1);
    const skipped = at + recordBytes(size) > RING_DATA_BYTES ? RING_DATA_BYTES - at : 0;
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

  #publish(at: number, kind: number, size: number, position: number): true {
    const { words } = this;
    this.position = (this.position + recordBytes(size)) | 0;
    words[(this.position & (RING_DATA_BYTES - 1)) >> 2] = 0;
    words[(at >> 2) + 1] = position;
    Atomics.store(words, at >> 2, (kind << KIND_SHIFT) | size);
    this.wakeIfAsleep(READER_SLEEPS);
    return true;
  }
}

export class RingReader extends RingEnd {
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

  setSleeping(sleeping: boolean): void {
    Atomics.store(this.words, READER_SLEEPS, Number(sleeping));
  }

  /** The length of the message with that position, if it comes next. It stays there. */
  next(position: number): number {
    const at = this.#look();
    if (at < 0) return at;
    if (this.words[(at >> 2) + 1] !== (position | 0)) return NOTHING;
    if (this.#kind === WHOLE) return this.#size;
    const length =
      this.#kind === START && this.#size === 8 ? this.doubles[(at + HEADER_BYTES) >> 3]! : CORRUPT;
    return Number.isSafeInteger(length) && length > 0 ? length : CORRUPT;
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
