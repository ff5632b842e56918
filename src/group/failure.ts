import { UcxError, type UcxErrorCode } from '../common/errors.ts';

/** Why a job ended. It is plain data, since ranks tell each other. */
export interface Failure {
  code: UcxErrorCode;
  /** The rank that caused it, in the group that `joinGroup` gave. */
  rank: number;
  reason: string;
  absent?: readonly number[];
}

/** What the calls of a group reject with once it has ended. */
export class GroupError extends UcxError {
  /** The rank that died or gave up, in the group that `joinGroup` gave. */
  readonly rank: number;
  /** After a timeout, the ranks of that group which had not made the call, or did not answer. */
  readonly absent: readonly number[];

  /** @internal */
  constructor({ code, rank, reason, absent = [] }: Failure, operation: string) {
    super(code, operation, `the group has ended, because ${reason}`);
    this.rank = rank;
    this.absent = absent;
  }
}

/** `what` continues a sentence that starts with the rank. */
export function failureOf(rank: number, what: string, code: UcxErrorCode = 'ERR_UCX_GROUP_ENDED'): Failure {
  return { code, rank, reason: `rank ${rank} ${what}` };
}

/** Such as "rank 1" or "ranks 1, 2". */
export function listRanks(ranks: readonly number[]): string {
  const more = ranks.length > 8 ? ` and ${ranks.length - 8} more` : '';
  return `${ranks.length > 1 ? 'ranks' : 'rank'} ${ranks.slice(0, 8).join(', ')}${more}`;
}

export function joinError(reason: string, remedy?: string): UcxError {
  return new UcxError('ERR_UCX_JOIN', 'joinGroup', reason, remedy);
}

export function messageOf(error: unknown): string {
  return (error instanceof Error ? error.message : String(error)).replace(/\.$/, '');
}
