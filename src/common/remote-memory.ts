// What both safe layers check of an access to a peer's memory.
import { checkChoice, checkInteger, checkUint64 } from './arguments.ts';
import { Resource } from './resource.ts';
import { signalOf, type WaitOptions } from './wait.ts';

export interface AtomicOptions<Bits extends 32 | 64 = 64> extends WaitOptions {
  /** Default 64, which gives a `bigint`. 32 gives a `number`. */
  bits?: Bits | undefined;
}

type Operand = bigint | number;
type Old<Bits> = Promise<Bits extends 32 ? number : bigint>;
type Width = 32 | 64;

const WIDTHS = [32, 64] as const;

export type AtomicName =
  | 'add'
  | 'and'
  | 'or'
  | 'xor'
  | 'fetchAdd'
  | 'fetchAnd'
  | 'fetchOr'
  | 'fetchXor'
  | 'swap'
  | 'compareSwap';

/** An atomic whose operands are checked. Its offset is not yet. */
export interface AtomicCall {
  readonly name: AtomicName;
  readonly bits: Width;
  readonly offset: number;
  readonly value: bigint;
  /** For `compareSwap` alone. */
  readonly expected: bigint;
}

/** UCX checks no bounds, and a put past the end overwrites the peer's memory. */
export function checkBounds(offset: number, length: number, regionLength: number): void {
  if (checkInteger('offset', offset) + length <= regionLength) return;
  throw new RangeError(
    `${length} bytes at offset ${offset} pass the end of a region of ${regionLength} bytes`,
  );
}

/** `start` is the region's address, of which only the low bits matter. */
export function checkAtomicOffset({ offset, bits }: AtomicCall, start: number, regionLength: number): void {
  checkBounds(offset, bits / 8, regionLength);
  if ((start + offset) % (bits / 8) === 0) return;
  throw new RangeError(
    `offset ${offset} is misaligned: a ${bits}-bit atomic needs an address that ${bits / 8} divides`,
  );
}

function checkOperand(name: string, value: unknown, bits: Width): bigint {
  if (bits === 64) return BigInt(checkUint64(name, value));
  return BigInt(checkInteger(name, typeof value === 'bigint' ? Number(value) : value, 0, 2 ** 32 - 1));
}

/** The atomics on a peer's region. */
export abstract class AtomicTarget extends Resource {
  /** Adds, and gives the old value. */
  fetchAdd<Bits extends Width = 64>(
    offset: number,
    value: Operand,
    options?: AtomicOptions<Bits>,
  ): Old<Bits> {
    return this.#atomic('fetchAdd', offset, value, 0, options);
  }

  /** Applies a bitwise and, and gives the old value. */
  fetchAnd<Bits extends Width = 64>(
    offset: number,
    value: Operand,
    options?: AtomicOptions<Bits>,
  ): Old<Bits> {
    return this.#atomic('fetchAnd', offset, value, 0, options);
  }

  /** Applies a bitwise or, and gives the old value. */
  fetchOr<Bits extends Width = 64>(offset: number, value: Operand, options?: AtomicOptions<Bits>): Old<Bits> {
    return this.#atomic('fetchOr', offset, value, 0, options);
  }

  /** Applies an exclusive or, and gives the old value. */
  fetchXor<Bits extends Width = 64>(
    offset: number,
    value: Operand,
    options?: AtomicOptions<Bits>,
  ): Old<Bits> {
    return this.#atomic('fetchXor', offset, value, 0, options);
  }

  /** Stores `value`, and gives the old value. */
  swap<Bits extends Width = 64>(offset: number, value: Operand, options?: AtomicOptions<Bits>): Old<Bits> {
    return this.#atomic('swap', offset, value, 0, options);
  }

  /** Stores `value` if the old value is `expected`, and gives the old value either way. */
  compareSwap<Bits extends Width = 64>(
    offset: number,
    expected: Operand,
    value: Operand,
    options?: AtomicOptions<Bits>,
  ): Old<Bits> {
    return this.#atomic('compareSwap', offset, value, expected, options);
  }

  /** `fetchAdd` without the old value. `endpoint.flush()` says that it has landed. */
  add(offset: number, value: Operand, options?: AtomicOptions<Width>): Promise<void> {
    return this.#atomic('add', offset, value, 0, options);
  }

  /** `fetchAnd` without the old value. */
  and(offset: number, value: Operand, options?: AtomicOptions<Width>): Promise<void> {
    return this.#atomic('and', offset, value, 0, options);
  }

  /** `fetchOr` without the old value. */
  or(offset: number, value: Operand, options?: AtomicOptions<Width>): Promise<void> {
    return this.#atomic('or', offset, value, 0, options);
  }

  /** `fetchXor` without the old value. */
  xor(offset: number, value: Operand, options?: AtomicOptions<Width>): Promise<void> {
    return this.#atomic('xor', offset, value, 0, options);
  }

  /** @internal */
  protected abstract applyAtomic(atomic: AtomicCall, signal: AbortSignal | undefined): Promise<unknown>;

  #atomic<Result>(
    name: AtomicName,
    offset: number,
    value: Operand,
    expected: Operand,
    options: AtomicOptions<Width> | undefined,
  ): Promise<Result> {
    try {
      const signal = signalOf(options);
      const bits = checkChoice<Width>('bits', options?.bits ?? 64, WIDTHS);
      const atomic = {
        name,
        bits,
        offset,
        value: checkOperand('value', value, bits),
        expected: checkOperand('expected', expected, bits),
      };
      return this.applyAtomic(atomic, signal) as Promise<Result>;
    } catch (error) {
      return Promise.reject(error);
    }
  }
}
