import * as raw from '../../raw/index.ts';
import type { Atomic } from '../../ucp/memory/rkey.ts';

/** Views come in pieces: Node 20 aborts on one over 4 GiB, and V8 counts each against the heap. */
const WINDOW_BYTES = 16 * 1024 * 1024;
const WORD_BYTES = 8;

/** Applies atomics with the CPU to memory that is mapped into this process. */
export class AtomicMemory {
  /** The start, rounded down so that aligned addresses have whole indices. */
  readonly #base: bigint;
  readonly #lead: number;
  readonly #length: number;
  readonly #windows: { wide: BigUint64Array; narrow: Uint32Array }[] = [];

  constructor(start: bigint, length: number) {
    this.#lead = Number(start % BigInt(WORD_BYTES));
    this.#base = start - BigInt(this.#lead);
    this.#length = Math.ceil((this.#lead + length) / WORD_BYTES) * WORD_BYTES;
  }

  /** Gives the old value. The offset must be in bounds and aligned. */
  apply({ opcode, wide, offset, operand, swapIn }: Atomic): bigint | number {
    const position = this.#lead + offset;
    const index = Math.floor(position / WINDOW_BYTES);
    const window = (this.#windows[index] ??= this.#view(index * WINDOW_BYTES));
    const at = position - index * WINDOW_BYTES;
    if (wide) return update(opcode, window.wide, at / 8, operand, swapIn);
    // `Atomics` does the same for both widths; only its declarations differ.
    return update(opcode, window.narrow as never, at / 4, Number(operand) as never, Number(swapIn) as never);
  }

  #view(from: number): { wide: BigUint64Array; narrow: Uint32Array } {
    const buffer = raw.viewOf(this.#base + BigInt(from), Math.min(WINDOW_BYTES, this.#length - from));
    return { wide: new BigUint64Array(buffer), narrow: new Uint32Array(buffer) };
  }
}

function update(
  opcode: number,
  words: BigUint64Array,
  index: number,
  operand: bigint,
  swapIn: bigint,
): bigint {
  switch (opcode) {
    case raw.UCP_ATOMIC_OP_ADD:
      return Atomics.add(words, index, operand);
    case raw.UCP_ATOMIC_OP_AND:
      return Atomics.and(words, index, operand);
    case raw.UCP_ATOMIC_OP_OR:
      return Atomics.or(words, index, operand);
    case raw.UCP_ATOMIC_OP_XOR:
      return Atomics.xor(words, index, operand);
    case raw.UCP_ATOMIC_OP_SWAP:
      return Atomics.exchange(words, index, operand);
    default:
      return Atomics.compareExchange(words, index, operand, swapIn);
  }
}
