import type { WorkerParts } from '../session/worker-parts.ts';
import type { Endpoint } from './endpoint.ts';

/** What `worker.stats()` gives. */
export interface WorkerStats {
  /** Calls of `receiveTag` that wait. */
  pendingTagReceives: number;
  /** The first 8 tags that those wait for, each with its mask if it has one. */
  pendingTags: (bigint | { tag: bigint; mask: bigint })[];
  /** Tagged messages that have arrived, and that no receive has matched. */
  unmatchedMessages: number;
  unmatchedBytes: number;
  /** The first 8 tags of those. */
  unmatchedTags: bigint[];
  /** The ids whose active messages wait for a first handler. */
  unhandledIds: number[];
  /** Calls of its endpoints' `receive` that wait. */
  pendingReceives: number;
  /** The sends, receives and flushes that UCX is working on. */
  pendingRequests: number;
  /** The sums of its endpoints' `stats()`. */
  queuedBytes: number;
  unreadBytes: number;
  /** Of its context: regions, rings, and closed regions that are still kept. */
  mappedBytes: number;
}

const MOST_TAGS = 8;

const sum = <T>(items: readonly T[], amountOf: (item: T) => number): number =>
  items.reduce((total, item) => total + amountOf(item), 0);

const firstOfEach = <T>(items: readonly T[], keyOf: (item: T) => string | bigint): T[] =>
  [...new Map(items.map((item) => [keyOf(item), item])).values()].slice(0, MOST_TAGS);

export function statsOf(
  { tags, worker }: WorkerParts,
  endpoints: readonly Endpoint[],
  unhandledIds: number[],
  mayClaimTags: boolean,
): WorkerStats {
  const unmatched = tags.listUnmatched(mayClaimTags);
  const pending = [...tags.pending];
  const ofEndpoints = endpoints.map((endpoint) => endpoint.stats());
  return {
    pendingTagReceives: pending.length,
    pendingTags: firstOfEach(pending, ({ tag, mask }) => `${tag} ${mask}`).map(({ tag, mask, exact }) =>
      exact ? tag : { tag, mask },
    ),
    unmatchedMessages: unmatched.length,
    unmatchedBytes: sum(unmatched, ({ length }) => length),
    unmatchedTags: firstOfEach(unmatched, ({ tag }) => tag).map(({ tag }) => tag),
    unhandledIds,
    pendingReceives: sum(endpoints, ({ pendingReceives }) => pendingReceives),
    pendingRequests: worker.requests.size,
    queuedBytes: sum(ofEndpoints, ({ queuedBytes }) => queuedBytes),
    unreadBytes: sum(ofEndpoints, ({ unreadBytes }) => unreadBytes),
    mappedBytes: worker.context.mappedBytes,
  };
}
