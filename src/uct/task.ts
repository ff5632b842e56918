import { pin } from '../common/bytes.ts';
import type { Lease } from '../common/lease.ts';
import { Wait } from '../common/wait.ts';
import * as raw from '../raw/index.ts';
import { completionCallback } from './callbacks.ts';
import type { Piece } from './pieces.ts';

/** A checked call into UCT, which may have to be tried more than once. */
export interface Operation<Result = unknown> {
  readonly name: string;
  readonly pieces: readonly Piece[];
  /** Released once UCX is done with the operation. */
  readonly leases?: readonly Lease[];
  /** Set if UCX writes to the pieces, so that an abort must wait until it has stopped. */
  readonly writes?: boolean;
  post(completion: raw.uct_completion_t): number;
  /** Called once it has succeeded. */
  result?(): Result;
  /** Called if UCX took it on and then failed. */
  cutShort?(): void;
}

/** An operation that did not finish at once. */
export class Task extends Wait<unknown> {
  readonly operation: Operation;
  /** UCX writes to this record until the operation completes. */
  completion: Completion | undefined;
  readonly #onWithdrawn: () => void;
  #aborted: Error | undefined;

  constructor(operation: Operation, signal: AbortSignal | undefined, onWithdrawn: () => void) {
    super(signal);
    this.operation = operation;
    this.#onWithdrawn = onWithdrawn;
    for (const { source } of operation.pieces) if (typeof source !== 'bigint') pin(source);
  }

  finish(error?: unknown): void {
    error ??= this.#aborted;
    try {
      if (error !== undefined) this.reject(error);
      else if (!this.settled) this.resolve(this.operation.result?.());
    } catch (thrown) {
      this.reject(thrown);
    }
    releaseLeases(this.operation);
  }

  protected override abort(error: Error): void {
    if (this.completion !== undefined && this.operation.writes) this.#aborted = error;
    else this.reject(error);
    if (this.completion === undefined) this.#onWithdrawn();
  }
}

export function releaseLeases({ leases = [] }: Operation): void {
  for (const lease of leases) lease.release();
}

export class Completion {
  readonly record = raw.uct_completion_t.create({ func: completionCallback(), count: 1, status: raw.UCS_OK });
  readonly address = raw.addressOf(this.record);
}
