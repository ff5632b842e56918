// What the collectives share: the checks of their arguments, and the confirmation of their results.

import { checkInteger } from '../common/arguments.ts';
import { UcxError } from '../common/errors.ts';
import * as ucc from '../raw/ucc.ts';
import { AGREEMENT_BYTES, signatureOf, type Agreement, type Signature } from './agreement.ts';
import { copyOf } from './background/recording.ts';
import { allocateLike, elementsOf, isOnHost, overlap, type Elements, type ForeignArray } from './elements.ts';
import { checkCounts, type AnyOptions } from './options.ts';
import type { Steps } from './polling.ts';
import type { CollectiveArguments } from './ucc/request.ts';
import type { Team } from './ucc/team.ts';

/** What a collective knows of its group. */
export interface Setting {
  readonly team: Team;
  readonly agreement: Agreement;
  /** A bit for each of UCX's memory types that UCC reaches here. */
  readonly reachable: number;
  /** Up to this size, UCX sends a message whole and unasked. */
  readonly eagerBytes: number;
}

/** A call whose arguments have been checked. Nothing of it has run. */
export interface Plan {
  steps: Steps<unknown>;
  /** The caller's memory that the steps use. */
  buffers: (Elements | undefined)[];
  /** Gives the result once the steps have run, if they could not know it as they were recorded. */
  result?: () => unknown;
  /** Whether it may move more than this rank can tell from its buffers. */
  isOpenEnded?: boolean;
  /** Whether the steps wait for a promise, and so cannot be recorded. */
  awaits?: boolean;
  signature: Signature;
  /** Whether the steps compare the signature by themselves. */
  isAgreement?: boolean;
}

export type Planner = (setting: Setting, data: unknown, options: AnyOptions) => Plan;

export const WIDE_TABLES = ucc.UCC_COLL_ARGS_FLAG_COUNT_64BIT | ucc.UCC_COLL_ARGS_FLAG_DISPLACEMENTS_64BIT;

export const total = (counts: readonly number[]): number => counts.reduce((sum, count) => sum + count, 0);

export function rootOf({ team }: Setting, { root = 0 }: AnyOptions): number {
  return checkInteger('root', root, 0, team.size - 1);
}

function reachableElements({ reachable }: Setting, name: string, data: unknown, type: unknown): Elements {
  try {
    return elementsOf(name, data, type, reachable);
  } catch (error) {
    if (!(error instanceof UcxError)) throw error;
    const remedy =
      'It needs the device, its driver and run time (libcudart), and a UCX and a UCC built for it.';
    throw new UcxError(
      error.code,
      name,
      `UCC cannot reach ${(data as ForeignArray).memoryType} memory here`,
      remedy,
    );
  }
}

export function sourceOf(setting: Setting, data: unknown, { type }: AnyOptions): Elements {
  return reachableElements(setting, 'data', data, type);
}

/** `into`, which must hold `count` elements like those of `source`, if that is known yet. */
function intoOf(
  setting: Setting,
  source: Elements,
  { into, type }: AnyOptions,
  count?: number,
): Elements | undefined {
  if (into === undefined) return undefined;
  const target = reachableElements(setting, 'into', into, type);
  if (target.element !== source.element)
    throw new TypeError(`into holds ${target.element.name}, but data holds ${source.element.name}`);
  if (count !== undefined && target.count !== count)
    throw new RangeError(`into must have ${count} elements; got ${target.count}`);
  return target;
}

/** The same, for a collective that otherwise allocates. */
export function checkedInto(
  setting: Setting,
  source: Elements,
  options: AnyOptions,
  count?: number,
): Elements | undefined {
  const target = intoOf(setting, source, options, count);
  if (!target && !source.view) throw new TypeError('into is needed when data is foreign memory');
  if (target && !isOnHost(source) && overlap(source, target))
    throw new RangeError('data and into must not overlap in device memory');
  return target;
}

export function targetOf(setting: Setting, source: Elements, options: AnyOptions, count: number): Elements {
  return checkedInto(setting, source, options, count) ?? allocateLike(source, count);
}

/** `source`, or a copy of it if writing `target` would change it. */
export function apartFrom(target: Elements, source: Elements): Elements {
  return overlap(source, target) ? copyOf(source) : source;
}

/** How `source` divides among the ranks. */
export function partsOf({ team: { size } }: Setting, { count }: Elements, options: AnyOptions): number[] {
  if (options.counts === undefined) {
    if (count % size === 0) return Array.from({ length: size }, () => count / size);
    throw new RangeError(`data has ${count} elements, which ${size} ranks cannot share evenly; give counts`);
  }
  const counts = checkCounts(options.counts, size);
  if (total(counts) !== count)
    throw new RangeError(`counts add up to ${total(counts)}, but data has ${count} elements`);
  return counts;
}

/** A buffer as UCC's `info_v`: adjacent parts, each of `counts[rank]` elements. */
export function inParts(
  { start, element, memoryType }: Elements,
  parts: readonly number[],
  as: 'bytes' | 'elements' = 'bytes',
) {
  const unit = as === 'bytes' ? element.Array.BYTES_PER_ELEMENT : 1;
  const counts = BigUint64Array.from(parts, (count) => BigInt(count * unit));
  let end = 0n;
  const displacements = counts.map((count) => (end += count) - count);
  const datatype = as === 'bytes' ? ucc.UCC_DT_UINT8 : element.datatype;
  return { info_v: { buffer: start, counts, displacements, datatype, mem_type: memoryType } };
}

/**
 * When a sender dies in a rendezvous, UCC counts the failed receive as done, and passes the stale bytes on.
 * After one barrier every rank knows that all have finished. Its part in a second proves that it was alive then.
 * Without a rendezvous the first is enough. It shows a send that has failed, whose status `ucc_task_complete` loses.
 * `bytes` must be the same on all ranks.
 */
export function* confirm({ team, eagerBytes }: Setting, bytes: number): Steps<void> {
  if (bytes === 0 || team.size === 1) return;
  yield team.barrier.post();
  if (bytes > eagerBytes) yield team.barrier.post();
}

/** For a call that is all agreement, whose hash shows a missing part unless that came by a rendezvous. */
export function* confirmAgreement(setting: Setting): Steps<void> {
  if (AGREEMENT_BYTES > setting.eagerBytes) yield* confirm(setting, AGREEMENT_BYTES);
}

/** A request that moves as much on every rank, and its confirmation. */
export function* transfer(setting: Setting, args: CollectiveArguments, bytes: number): Steps<void> {
  if (bytes > 0) yield* setting.team.run(args, bytes);
  yield* confirm(setting, bytes);
}

export function describe(name: string, source: Elements, details: object): Signature {
  const memory = isOnHost(source) ? [] : ['device memory'];
  const pairs = Object.entries(details).flatMap(([key, value]) =>
    value === undefined ? [] : `${key} ${String(value)}`,
  );
  return signatureOf(`${name}(${[source.element.name, ...memory, ...pairs].join(', ')})`);
}
