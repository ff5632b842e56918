import { readAddress, viewOf } from '../ffi/pointer.ts';
import { isMapped } from '../os/libc.ts';
// UCX's keep-alive walks a worker's list of endpoints, and its cursor may rest on one between polls. Freeing that
// one moves the cursor on only if it has a keep-alive lane. Else the next round reads freed memory. No call says
// where the cursor is, or moves it, so we do both in the worker's record.
import { hasQuirk } from './quirks.ts';

/** In a new worker these come before the cursor: no timer, no callback, and no round yet. */
const BEFORE_CURSOR = Buffer.alloc(16).fill(0xff, 0, 8);
const WORD = 8;
const SEARCH_STEP = 1024;
/** More than any release's worker. */
const SEARCH_LIMIT = 1 << 20;

/** Where the cursor lies depends on how UCX was built. */
function findCursor(worker: bigint): number | undefined {
  for (let length = SEARCH_STEP; length <= SEARCH_LIMIT; length += SEARCH_STEP) {
    const from = Math.max(0, length - SEARCH_STEP - BEFORE_CURSOR.length);
    if (!isMapped(worker + BigInt(from), length - from)) return undefined;
    const bytes = Buffer.from(viewOf(worker + BigInt(from), length - from));
    for (let at = -1; (at = bytes.indexOf(BEFORE_CURSOR, at + 1)) >= 0;) {
      const cursor = at + BEFORE_CURSOR.length;
      if (cursor + WORD > bytes.length) break;
      // It starts at the head of a list, which is an earlier field of the worker.
      const head = bytes.readBigUInt64LE(cursor) - worker;
      if (at % WORD === 0 && head > 0 && head < from + cursor) return from + cursor;
    }
  }
  return undefined;
}

let cursorAt: number | undefined;

/** A link is the address of the one before it, and then of the next. */
const previousOf = (link: number): number => readAddress(link);
const nextOf = (link: number): number => readAddress(link + WORD);

export class KeepAliveCursor {
  readonly #halves: Uint32Array;
  readonly #head: number;
  /** Where it was last found in the list, and the link before that. */
  #seen = 0;
  #beforeSeen = 0;

  /** For a worker that has no endpoint yet. Nothing if it needs no guard, or has no cursor. */
  static of(worker: bigint): KeepAliveCursor | undefined {
    if (!hasQuirk('keepAliveOutlivesEndpoint')) return undefined;
    cursorAt ??= findCursor(worker);
    return cursorAt === undefined ? undefined : new KeepAliveCursor(worker + BigInt(cursorAt));
  }

  private constructor(address: bigint) {
    this.#halves = new Uint32Array(viewOf(address, WORD));
    this.#head = this.#link;
  }

  /** Call before each poll. Puts it back to the start if its endpoint has gone. */
  guard(): void {
    if (this.#link !== this.#head) this.#check(this.#link);
  }

  get #link(): number {
    return this.#halves[0]! + this.#halves[1]! * 2 ** 32;
  }

  #check(link: number): void {
    if (link === this.#seen && previousOf(link) === this.#beforeSeen && nextOf(this.#beforeSeen) === link)
      return;
    const head = this.#head;
    let before = head;
    for (let next; (next = nextOf(before)) !== head; before = next) {
      if (next !== link) continue;
      this.#seen = link;
      this.#beforeSeen = before;
      return;
    }
    this.#halves.set([head, head / 2 ** 32]);
  }
}
