import { UcxError, type UcxErrorCode } from '../common/errors.ts';

/** Why a job ended. It is plain data, since ranks tell each other. */
export interface Failure {
  code: UcxErrorCode;
  /** The rank that caused it, in the group that `joinGroup` gave. */
  rank: number;
  reason: string;
}

/** What the calls of a group reject with once it has ended. */
export class GroupError extends UcxError {
  /** The rank that died or gave up, in the group that `joinGroup` gave. */
  readonly rank: number;

  /** @internal */
  constructor({ code, rank, reason }: Failure, operation: string) {
    super(code, operation, `the group has ended, because ${reason}`);
    this.rank = rank;
  }
}

/** `what` continues a sentence that starts with the rank. */
export function failureOf(rank: number, what: string, code: UcxErrorCode = 'ERR_UCX_GROUP_ENDED'): Failure {
  return { code, rank, reason: `rank ${rank} ${what}` };
}

export function joinError(reason: string, remedy?: string): UcxError {
  return new UcxError('ERR_UCX_JOIN', 'joinGroup', reason, remedy);
}

export function messageOf(error: unknown): string {
  return (error instanceof Error ? error.message : String(error)).replace(/\.$/, '');
}
