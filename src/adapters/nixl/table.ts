import { UcxError } from '../../api/index.ts';
import type { RegionInfo } from './wire.ts';

/** A region, with what reaches its memory. */
export interface Entry<T> {
  readonly info: RegionInfo;
  readonly memory: T;
}

interface Row<T> extends Entry<T> {
  readonly start: number;
  readonly end: number;
  /** The furthest end of this row and those before it, which tells a search when to stop. */
  reach: number;
  readonly serial: number;
}

const MIN_SWEEP = 64;

/** An agent's regions, by address. They may overlap, and are closed without its being told. */
export class Table<T> {
  /** For errors, such as `agent 'decode'`. */
  readonly owner: string;
  readonly isOpen: (memory: T) => boolean;
  #rows: Row<T>[] = [];
  #isSorted = true;
  #serial = 0;
  #sweepAt = MIN_SWEEP;

  constructor(owner: string, isOpen: (memory: T) => boolean) {
    this.owner = owner;
    this.isOpen = isOpen;
  }

  add(info: RegionInfo, memory: T): void {
    if (this.#rows.length >= this.#sweepAt) this.#sweep();
    const start = Number(info.address);
    this.#rows.push({ info, memory, start, end: start + info.length, reach: 0, serial: this.#serial++ });
    this.#isSorted = false;
  }

  /** The open ones, oldest first. */
  entries(): Entry<T>[] {
    this.#sweep();
    return [...this.#rows].sort((a, b) => a.serial - b.serial);
  }

  /** The newest open region that holds all of the range: an older one may be memory that was freed since. */
  find(start: number, length: number): Entry<T> | undefined {
    const rows = this.#sorted();
    let [low, high] = [0, rows.length];
    while (low < high) {
      const middle = (low + high) >>> 1;
      if (rows[middle]!.start <= start) low = middle + 1;
      else high = middle;
    }
    let best: Row<T> | undefined;
    for (let row; (row = rows[--low]) && row.reach >= start + length;)
      if (row.end >= start + length && row.serial > (best?.serial ?? -1) && this.isOpen(row.memory))
        best = row;
    return best;
  }

  #sorted(): Row<T>[] {
    if (this.#isSorted) return this.#rows;
    this.#isSorted = true;
    let reach = 0;
    for (const row of this.#rows.sort((a, b) => a.start - b.start))
      row.reach = reach = Math.max(reach, row.end);
    return this.#rows;
  }

  #sweep(): void {
    this.#rows = this.#rows.filter(({ memory }) => this.isOpen(memory));
    this.#sweepAt = MIN_SWEEP + 2 * this.#rows.length;
  }
}

/** The facade says that something is closed by throwing. */
export function failureOf(probe: () => unknown): UcxError | undefined {
  try {
    probe();
    return undefined;
  } catch (error) {
    if (error instanceof UcxError) return error;
    throw error;
  }
}
