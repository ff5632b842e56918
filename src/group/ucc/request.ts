import * as ucc from '../../raw/ucc.ts';
import type { Pending } from '../polling.ts';
import { check, make } from './context.ts';

export type CollectiveArguments = ucc.InitOf<typeof ucc.ucc_coll_args_t>;

/** A request that is posted again and again, and the memory that it works on. */
export interface Reusable {
  readonly request: Request;
  readonly memory: Uint8Array;
}

/** One collective of UCC's. Every rank must make these in the same order, which is what matches them. */
export class Request implements Pending {
  readonly bytes: number;
  /** It keeps the buffers and tables alive. */
  readonly record: ucc.ucc_coll_args_t;
  readonly #context: ucc.ucc_context_h;
  readonly #handle: ucc.ucc_coll_req_h;

  constructor(context: ucc.ucc_context_h, team: ucc.ucc_team_h, args: CollectiveArguments, bytes: number) {
    this.bytes = bytes;
    this.record = ucc.ucc_coll_args_t.create(args);
    this.#context = context;
    this.#handle = make('ucc_collective_init', (out) => ucc.ucc_collective_init(this.record, out, team));
  }

  post(): this {
    check(ucc.ucc_collective_post(this.#handle), 'ucc_collective_post');
    return this;
  }

  poll(): boolean {
    let status = ucc.ucc_collective_test(this.#handle);
    if (status === ucc.UCC_INPROGRESS) {
      // Some failures show only in this result, while the request says that all went well.
      check(ucc.ucc_context_progress(this.#context), 'ucc_context_progress');
      status = ucc.ucc_collective_test(this.#handle);
    }
    check(status, 'the collective');
    return status === ucc.UCC_OK;
  }

  free(): void {
    ucc.ucc_collective_finalize(this.#handle);
  }
}
