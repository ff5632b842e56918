// UCX's keep-alive walks a worker's list of endpoints, and its cursor may rest on one between polls. Freeing that
// one moves the cursor on only if it has a keep-alive lane. Else the next round reads freed memory. No call says
// where the cursor is, or moves it, so we do both in the worker's record.
// It also takes a live peer for dead when descriptors run out, and fails an endpoint ahead of its last messages. So it
// is held off while something else watches every endpoint.
import { ucp_worker_t, ucs_list_link_t } from '../../generated/private.ts';
import { readAddress, viewOf } from '../ffi/pointer.ts';
import { isMapped } from '../os/libc.ts';
import { forLoadedBuild, WORD } from './private-layouts.ts';
import { hasQuirk } from './quirks.ts';

type Link = (typeof ucs_list_link_t)[string][number]['offsets'];

/** The layout depends on how UCX was built. In a new worker the list is empty, and the cursor is at its head. */
export function layoutOfNewWorker(worker: bigint): (typeof ucp_worker_t)[string][number] | undefined {
  const link = forLoadedBuild(ucs_list_link_t)?.offsets;
  if (!link) return undefined;
  const start = Number(worker);
  return forLoadedBuild(ucp_worker_t, ({ size, offsets }) => {
    const head = start + offsets.all_eps;
    const words = [head + link.prev, head + link.next, start + offsets['keepalive.iter']];
    return isMapped(worker, size) && words.every((word) => readAddress(word) === head);
  });
}

let layout: ReturnType<typeof layoutOfNewWorker>;

/** Known once this thread has made a worker. */
export const workerLayout = (): typeof layout => layout;

export class KeepAliveCursor {
  readonly #halves: Uint32Array;
  readonly #head: number;
  readonly #endpointCount: Uint32Array;
  /** It takes a step only when this is a multiple of 32. */
  readonly #pollCount: Uint32Array;
  readonly #offsets: Link;
  /** Where it was last found in the list, and the link before that. */
  #seen = 0;
  #beforeSeen = 0;
  #seenCount = 0;

  /** For a worker that has no endpoint yet. Nothing if it needs no guard, or its layout is not known. */
  static of(worker: bigint): KeepAliveCursor | undefined {
    layout ??= layoutOfNewWorker(worker);
    if (layout === undefined || !hasQuirk('keepAliveOutlivesEndpoint')) return undefined;
    return new KeepAliveCursor(worker, layout.offsets);
  }

  private constructor(worker: bigint, at: NonNullable<typeof layout>['offsets']) {
    const words = (offset: number, bytes: number) => new Uint32Array(viewOf(worker + BigInt(offset), bytes));
    this.#halves = words(at['keepalive.iter'], WORD);
    this.#endpointCount = words(at.num_all_eps, 4);
    this.#pollCount = words(at['keepalive.iter_count'], 4);
    this.#head = this.#link;
    this.#offsets = forLoadedBuild(ucs_list_link_t)!.offsets;
  }

  /** Call before each poll. Puts it back to the start if its endpoint has gone. */
  guard(watchedEndpoints: number): void {
    if (this.#endpointCount[0]! <= watchedEndpoints) this.#pollCount[0] = 1;
    else if (this.#link !== this.#head) this.#check(this.#link);
  }

  get #link(): number {
    return this.#halves[0]! + this.#halves[1]! * 2 ** 32;
  }

  #check(link: number): void {
    const { prev, next } = this.#offsets;
    const seenBefore = this.#beforeSeen;
    // After a free, even a look at those two could meet memory that has gone back to the kernel.
    const hasShrunk = this.#endpointCount[0]! < this.#seenCount;
    this.#seenCount = this.#endpointCount[0]!;
    if (
      !hasShrunk &&
      link === this.#seen &&
      readAddress(link + prev) === seenBefore &&
      readAddress(seenBefore + next) === link
    )
      return;
    const head = this.#head;
    let before = head;
    for (let after; (after = readAddress(before + next)) !== head; before = after) {
      if (after !== link) continue;
      this.#seen = link;
      this.#beforeSeen = before;
      return;
    }
    this.#halves.set([head, head / 2 ** 32]);
  }
}
