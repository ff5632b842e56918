// UCX's keep-alive walks a worker's endpoints, and its cursor rests on one between rounds. Freeing that one moves
// the cursor on only if it has a keep-alive lane. One that the connection manager has yet to connect has none, so
// the next round reads freed memory. No call moves the cursor, so we put it back to the start ourselves.
import { hasQuirk } from '../../common/quirks.ts';
import { viewOf } from '../../ffi/pointer.ts';
import { isMapped } from '../../os/libc.ts';

/** In a new worker these come before the cursor: no timer, no callback, and no round yet. */
const BEFORE_CURSOR = Buffer.alloc(16).fill(0xff, 0, 8);
const WORD = 8;
const SEARCH_STEP = 1024;
/** More than any release's worker. */
const SEARCH_LIMIT = 1 << 20;

/** Where the cursor lies depends on how UCX was built. */
function findCursor(worker: bigint): number | undefined {
  for (let length = SEARCH_STEP; length <= SEARCH_LIMIT; length += SEARCH_STEP) {
    const from = Math.max(0, length - SEARCH_STEP - BEFORE_CURSOR.length);
    if (!isMapped(worker + BigInt(from), length - from)) return undefined;
    const bytes = Buffer.from(viewOf(worker + BigInt(from), length - from));
    for (let at = -1; (at = bytes.indexOf(BEFORE_CURSOR, at + 1)) >= 0;) {
      const cursor = at + BEFORE_CURSOR.length;
      if (cursor + WORD > bytes.length) break;
      // It starts at the head of a list, which is an earlier field of the worker.
      const head = bytes.readBigUInt64LE(cursor) - worker;
      if (at % WORD === 0 && head > 0 && head < from + cursor) return from + cursor;
    }
  }
  return undefined;
}

let cursorAt: number | undefined;

/** Call on a worker that has no endpoint yet. Returns the function that puts its cursor back to the start. */
export function keepAliveRewinder(worker: bigint): () => void {
  if (!hasQuirk('keepAliveOutlivesEndpoint') || (cursorAt ??= findCursor(worker)) === undefined)
    return () => {};
  const cursor = new BigUint64Array(viewOf(worker + BigInt(cursorAt), WORD));
  const start = cursor[0]!;
  return () => void (cursor[0] = start);
}
