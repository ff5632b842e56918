// UCC does not check that ranks make the same call. So each call starts with one allreduce, whose shape is the same
// whatever was called. It sums a hash of the call, and has room for the numbers of a small sum.

import * as ucc from '../raw/ucc.ts';
import { perform } from './background/recording.ts';
import { ownElements, partOf, typed, type Elements } from './elements.ts';
import { failureOf, type Failure } from './failure.ts';
import type { Steps } from './polling.ts';
import type { Request } from './ucc/request.ts';
import type { Team } from './ucc/team.ts';

export const MOST_ADDENDS = 8;
export const AGREEMENT_BYTES = (MOST_ADDENDS + 1) * Float64Array.BYTES_PER_ELEMENT;

/** What must be the same on all ranks. */
export interface Signature {
  readonly call: string;
  readonly hash: number;
  /** For a gather: how many elements this rank sends, and how many the root expects of each. */
  readonly sends?: number;
  readonly expects?: number[] | undefined;
}

/** FNV-1a with a shift, so that the hashes of neighbouring numbers do not average to a third. */
export function hashOf(text: string): number {
  let hash = 0x811c9dc5;
  for (let at = 0; at < text.length + 2; at++) {
    hash = Math.imul(hash ^ (text.charCodeAt(at) || 0), 0x01000193);
    hash ^= hash >>> 15;
  }
  return hash >>> 0;
}

export const signatureOf = (call: string): Signature => ({ call, hash: hashOf(call) });

/** Says in words how the signatures of all `members` differ. */
export function mismatchOf(all: readonly Signature[], members: readonly number[]): Failure {
  const blame = (rank: number, what: string) => failureOf(members[rank]!, what, 'ERR_UCX_GROUP_MISMATCH');
  const votes = new Map<string, number>();
  for (const { call } of all) votes.set(call, (votes.get(call) ?? 0) + 1);
  const usual = all.reduce((best, each) => (votes.get(each.call)! > votes.get(best.call)! ? each : best));
  const odd = all.findIndex(({ call }) => call !== usual.call);
  if (odd >= 0)
    return blame(
      odd,
      `called ${all[odd]!.call}, and rank ${members[all.indexOf(usual)]} called ${usual.call}`,
    );
  const expected = all.find(({ expects }) => expects)!.expects!;
  const uneven = all.findIndex(({ sends }, rank) => sends !== expected[rank]);
  return blame(
    uneven,
    `gave gather ${all[uneven]!.sends} elements, and the root expected ${expected[uneven]}`,
  );
}

export class Agreement {
  /** The addends, and then the hash. A double holds any sum of 32-bit integers exactly. */
  readonly #numbers = new Float64Array(MOST_ADDENDS + 1);
  readonly #all = ownElements(this.#numbers);
  readonly #hash = partOf(this.#all, MOST_ADDENDS, 1);
  readonly #request: Request;
  readonly #team: Team;

  constructor(team: Team) {
    const buffer = typed(this.#all);
    const flags = ucc.UCC_COLL_ARGS_FLAG_IN_PLACE | ucc.UCC_COLL_ARGS_FLAG_PERSISTENT;
    this.#request = team.prepare(
      { coll_type: ucc.UCC_COLL_TYPE_ALLREDUCE, op: ucc.UCC_OP_SUM, flags, src: buffer, dst: buffer },
      AGREEMENT_BYTES,
    );
    this.#team = team;
  }

  /** With `holds` and `readSums`, the short way for a small sum, which cannot be recorded. */
  post(own: Signature, addends: NodeJS.TypedArray): Request {
    const numbers = this.#numbers;
    numbers[MOST_ADDENDS] = own.hash;
    for (let at = 0; at < addends.length; at++) numbers[at] = addends[at] as number;
    return this.#request.post();
  }

  /** Once the request is complete. */
  holds(own: Signature): boolean {
    return this.#numbers[MOST_ADDENDS] === own.hash * this.#team.size;
  }

  readSums(into: NodeJS.TypedArray): void {
    for (let at = 0; at < into.length; at++) into[at] = this.#numbers[at]!;
  }

  /** Throws a `Disagreement` unless all ranks have made the call that was posted. */
  *finish(own: Signature): Steps<void> {
    yield this.#request;
    perform('expect', this.#hash, own.hash * this.#team.size);
  }

  giveSums(target: Elements): void {
    perform('convert', partOf(this.#all, 0, target.count), target);
  }

  reach(own: Signature, addends?: Elements): Steps<void> {
    perform('store', this.#hash, own.sends === undefined ? own.hash : own.hash + this.#balanceOf(own));
    if (addends) perform('convert', addends, partOf(this.#all, 0, addends.count));
    this.#request.post();
    return this.finish(own);
  }

  free(): void {
    this.#request.free();
  }

  /** Over all ranks it adds up to 0, if each sends what the root expects. */
  #balanceOf({ sends, expects = [] }: Signature): number {
    const part = (rank: number, count: number): number => hashOf(`${rank} ${count}`);
    return expects.reduce((rest, count, rank) => rest - part(rank, count), part(this.#team.rank, sends!));
  }
}
