// Picks the loaded build's entry from the tables of UCX's private records that the generator has read.
import { ucp_ep_t, ucs_class_t, type Choices } from '../../generated/private.ts';
import { readAddress, viewOf } from '../ffi/pointer.ts';
import { mayTouch } from '../os/libc.ts';
import * as raw from '../raw/index.ts';
import { forLoadedRelease } from './quirks.ts';

export const WORD = 8;

/** The one choice that `fits`, which may only read. Nothing on a release or build that the generator has not read. */
export function forLoadedBuild<T>(
  table: Choices<T>,
  fits: (choice: T) => boolean = () => true,
): T | undefined {
  const fitting = forLoadedRelease(table)?.filter(fits);
  return fitting?.length === 1 ? fitting[0] : undefined;
}

/** The layout of a type for which UCX exports a class object, which holds its true size. */
export function layoutOfClass<T extends { size: number }>(table: Choices<T>, type: string): T | undefined {
  const offsets = forLoadedBuild(ucs_class_t)?.offsets;
  if (!offsets) return undefined;
  const size = readAddress(Number(raw.symbolAddress(`${type}_class`)) + offsets.size);
  return forLoadedBuild(table, (layout) => layout.size === size);
}

/** Build options move a `ucp_ep_h`'s lanes. So this gives the words that any build has them in, of which some are no lane. */
export function possibleLanesOf(endpoint: bigint): bigint[] {
  const layouts = forLoadedRelease(ucp_ep_t);
  if (!layouts) return [];
  const start = Math.min(...layouts.map(({ offsets }) => offsets.uct_eps));
  const lastEnd = Math.max(
    ...layouts.map(({ offsets, lengths }) => offsets.uct_eps + lengths.uct_eps * WORD),
  );
  const end = Math.min(lastEnd, ...layouts.map(({ size }) => size));
  const words = new BigUint64Array(viewOf(endpoint + BigInt(start), end - start));
  return [...words].filter(Boolean);
}

/** Nothing if that is no memory. */
function wordAt(address: bigint): bigint | undefined {
  const isReadable = address < Number.MAX_SAFE_INTEGER && mayTouch(address, WORD, false);
  return isReadable ? BigInt(readAddress(Number(address))) : undefined;
}

/** Only its methods can tell. Its fields would lie past the end of a smaller object, where a freed one may have left its own. */
export function isQueueInterface(iface: bigint): boolean {
  const flush = wordAt(iface + BigInt(raw.uct_iface_ops_t.offsets.ep_flush));
  return flush === raw.symbolAddress('uct_mm_ep_flush');
}

/** Whether one of `possibleLanesOf` is a `uct_mm_ep_t`. */
export function isQueueLane(word: bigint): boolean {
  const iface = wordAt(word + BigInt(raw.uct_ep_t.offsets.iface));
  return iface !== undefined && isQueueInterface(iface);
}
