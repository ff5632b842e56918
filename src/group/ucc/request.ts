import * as ucc from '../../raw/ucc.ts';
import { isRecording, perform } from '../background/recording.ts';
import { ownElements, type Elements } from '../elements.ts';
import type { Pending } from '../polling.ts';
import { check, isComplete, make } from './status.ts';

export type CollectiveArguments = ucc.InitOf<typeof ucc.ucc_coll_args_t>;

/** A request that is posted again and again, and the memory that it works on. */
export interface Reusable {
  readonly request: Request;
  readonly memory: Elements;
}

/** One collective of UCC's. Every rank must make these in the same order, which is what matches them. */
export class Request implements Pending {
  readonly bytes: number;
  /** It keeps the buffers and tables alive. */
  readonly record: ucc.ucc_coll_args_t;
  readonly #context: ucc.ucc_context_h;
  #handle: ucc.ucc_coll_req_h | undefined;
  /** Where recorded steps find the handle, which one of them may make. */
  #cell: Elements | undefined;

  constructor(context: ucc.ucc_context_h, team: ucc.ucc_team_h, record: ucc.ucc_coll_args_t, bytes: number) {
    this.bytes = bytes;
    this.record = record;
    this.#context = context;
    if (isRecording()) perform('init', this.#shared, ownElements(record), team);
    else
      this.#handle = make<ucc.ucc_coll_req_h>('ucc_collective_init', (out) =>
        ucc.ucc_collective_init(record, out, team),
      );
  }

  post(): this {
    if (isRecording()) perform('post', this.#shared);
    else check(ucc.ucc_collective_post(this.#own), 'ucc_collective_post');
    return this;
  }

  poll(): boolean {
    return isComplete(this.#context, this.#own, ucc.ucc_collective_test);
  }

  /** In a recording, in place of polls. */
  recordWait(): void {
    perform('wait', this.#shared, this.#context, this.bytes, ownElements(this.record));
  }

  free(): void {
    if (isRecording()) perform('free', this.#shared);
    else ucc.ucc_collective_finalize(this.#own);
  }

  get #own(): ucc.ucc_coll_req_h {
    return (this.#handle ??= this.#cell!.view![0] as ucc.ucc_coll_req_h);
  }

  get #shared(): Elements {
    return (this.#cell ??= ownElements(BigUint64Array.of(this.#handle ?? 0n)));
  }
}
