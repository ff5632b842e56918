import { checkInteger, checkOptionNames, checkTimeout, wrongType } from '../common/arguments.ts';
import type { ReduceOp } from './arithmetic.ts';
import { NO_LIMITS, type Limits } from './calls.ts';
import type { ElementType, GroupData } from './elements.ts';

export interface CallOptions {
  /** Aborting rejects the call with an `AbortError`, and ends the group. */
  signal?: AbortSignal | undefined;
  /**
   * Milliseconds until the call rejects with `UCS_ERR_TIMED_OUT`, which ends the group. Default `Infinity`. The rank
   * first asks the others how far they are, for up to 0.5 s, and every error names those that are behind or silent.
   */
  timeout?: number | undefined;
}

export interface RootOptions extends CallOptions {
  /** Default 0. */
  root?: number | undefined;
}

export interface ReduceOptions<T extends GroupData = GroupData> extends CallOptions {
  /** Default `'sum'`. */
  op?: ReduceOp | undefined;
  /** What a `Uint16Array` holds, if that is `'bfloat16'`. */
  type?: ElementType | undefined;
  /** Where the result goes. */
  into?: T | undefined;
}

export interface ScanOptions<T extends GroupData = GroupData> extends ReduceOptions<T> {
  /** Leaves this rank's own `data` out. Rank 0 then gets the identity of `op`, such as 0 for a sum, and NaN for a mean. */
  exclusive?: boolean | undefined;
}

export interface PartsOptions<T extends GroupData = GroupData> extends CallOptions {
  /** Where the result goes. Without it, an array of `data`'s class is allocated; foreign memory needs it. */
  into?: T | undefined;
  /** The number of elements in each rank's part, if they differ. It may be 0. */
  counts?: ArrayLike<number> | undefined;
}

export interface SplitOptions extends CallOptions {
  /** Orders the new group's ranks. Ties, and the default, keep this group's order. */
  key?: number | undefined;
}

export interface MessageOptions {
  /** From 0, the default, to 2³¹ − 1. Each group has its own. */
  tag?: number | undefined;
  /** Aborting rejects the call with an `AbortError`. The group goes on, and a message that has begun to leave may still arrive. */
  signal?: AbortSignal | undefined;
  /** Milliseconds until the call rejects with `UCS_ERR_TIMED_OUT`. The group goes on. Default `Infinity`. */
  timeout?: number | undefined;
}

export type AnyOptions = RootOptions & ScanOptions & PartsOptions;

/** Checks the names of a call's options, since a misspelt one would quietly give another result. */
export function limitsOf(options: CallOptions | undefined, known: readonly string[]): Limits {
  if (options === undefined) return NO_LIMITS;
  checkOptionNames(options, known);
  const { signal, timeout } = options;
  if (signal === undefined && timeout === undefined) return NO_LIMITS;
  if (signal !== undefined && !(signal instanceof AbortSignal))
    throw wrongType('signal', 'an AbortSignal', signal);
  return { signal, timeout: checkTimeout(timeout ?? Infinity) };
}

export function checkCounts(counts: ArrayLike<number>, size: number): number[] {
  if (typeof counts !== 'object' || counts?.length !== size)
    throw wrongType('counts', `${size} numbers, one for each rank`, counts);
  return Array.from(counts, (count, rank) => checkInteger(`counts[${rank}]`, count));
}
