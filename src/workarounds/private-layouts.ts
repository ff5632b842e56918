// Picks the loaded build's entry from the tables of UCX's private records that the generator has read.
import { ucs_class_t, type Choices } from '../../generated/private.ts';
import { readAddress } from '../ffi/pointer.ts';
import * as raw from '../raw/index.ts';
import { forLoadedRelease } from './quirks.ts';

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
