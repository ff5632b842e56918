// A UCC team, and the requests that it keeps for reuse.

import * as ucc from '../../raw/ucc.ts';
import type { Steps } from '../polling.ts';
import type { UccContext } from './context.ts';
import { Request, type CollectiveArguments, type Reusable } from './request.ts';
import { check, make } from './status.ts';

/** How the members of a team meet. */
export interface Meeting {
  /** No other open team of any member has it. UCC's own choice can be taken: `set_id_bit` frees the wrong one. */
  readonly id: number;
  readonly rank: number;
  readonly size: number;
  /** Every member's text, in order. */
  readonly exchange: (text: string) => Promise<string[]>;
  readonly addressToUse: (address: Buffer, member: number) => Buffer;
}

/** UCC takes no higher id from its caller. */
export const TEAM_IDS = 2 ** 15 - 1;

const MOST_REUSABLE = 64;

/** The allgather that UCC asked for in its last call, while it made a team. */
let asked: { source: ucc.Pointer; target: ucc.Pointer; length: number } | undefined;
let callbacks: ucc.InitOf<typeof ucc.ucc_oob_coll_t> | undefined;

// UCC is not called again until its allgather is done. So the test finds it pending once, and then complete.
function outOfBand() {
  return (callbacks ??= {
    allgather: ucc.ucc_oob_coll_allgather_fn.register((source, target, length, _info, request) => {
      asked = { source: source!, target: target!, length };
      new BigUint64Array(ucc.viewOf(request!, 8))[0] = target!;
      return ucc.UCC_OK;
    }),
    req_test: ucc.ucc_oob_coll_req_test_fn.register(() => (asked ? ucc.UCC_INPROGRESS : ucc.UCC_OK)),
    req_free: ucc.ucc_oob_coll_req_free_fn.register(() => ucc.UCC_OK),
  });
}

export function* createTeam(context: UccContext, meeting: Meeting): Steps<Team> {
  const { id, rank, size, exchange, addressToUse } = meeting;
  const params = ucc.ucc_team_params_t.create({ id, oob: { ...outOfBand(), n_oob_eps: size, oob_ep: rank } });
  const handle = make<ucc.ucc_team_h>('ucc_team_create_post', (out) =>
    ucc.ucc_team_create_post([context.handle], 1, params, out),
  );
  for (;;) {
    let allgather: typeof asked;
    const poll = (): boolean => {
      check(ucc.ucc_context_progress(context.handle), 'ucc_context_progress');
      const status = ucc.ucc_team_create_test(handle);
      [allgather, asked] = [asked, undefined];
      check(status, 'ucc_team_create_test');
      return status === ucc.UCC_OK || allgather !== undefined;
    };
    yield { bytes: 0, poll };
    if (!allgather) return new Team(context, handle, rank, size);
    const { source, target, length } = allgather;
    const own = Buffer.from(ucc.viewOf(source, length));
    const isAddress = own.subarray(0, context.address.length).equals(context.address);
    const texts = (yield exchange(own.toString('base64'))) as string[];
    const all = Buffer.from(ucc.viewOf(target, length * size));
    texts.forEach((text, member) => {
      const bytes = Buffer.from(text, 'base64');
      all.set(isAddress ? addressToUse(bytes, member) : bytes, member * length);
    });
  }
}

export class Team {
  readonly rank: number;
  readonly size: number;
  readonly barrier: Request;
  readonly #context: UccContext;
  readonly #handle: ucc.ucc_team_h;
  readonly #reusable = new Map<number, Reusable>();

  constructor(context: UccContext, handle: ucc.ucc_team_h, rank: number, size: number) {
    this.rank = rank;
    this.size = size;
    this.#context = context;
    this.#handle = handle;
    this.barrier = this.prepare(
      { coll_type: ucc.UCC_COLL_TYPE_BARRIER, flags: ucc.UCC_COLL_ARGS_FLAG_PERSISTENT },
      0,
    );
  }

  /** `complete` fills in what only an earlier step can tell. */
  prepare(
    args: CollectiveArguments,
    bytes: number,
    complete?: (record: ucc.ucc_coll_args_t) => void,
  ): Request {
    const record = ucc.ucc_coll_args_t.create(args);
    complete?.(record);
    return new Request(this.#context.handle, this.#handle, record, bytes);
  }

  *run(...args: Parameters<Team['prepare']>): Steps<void> {
    const request = this.prepare(...args);
    yield request.post();
    request.free();
  }

  /** `key` must be the same on all ranks, or they would disagree on when a request is made. */
  find(key: number): Reusable | undefined {
    return this.#reusable.get(key);
  }

  keep(key: number, reusable: Reusable): Reusable {
    if (this.#reusable.size === MOST_REUSABLE) this.#forget();
    this.#reusable.set(key, reusable);
    return reusable;
  }

  destroy(): void {
    this.#forget();
    this.barrier.free();
    ucc.ucc_team_destroy(this.#handle);
  }

  #forget(): void {
    for (const { request } of this.#reusable.values()) request.free();
    this.#reusable.clear();
  }
}
