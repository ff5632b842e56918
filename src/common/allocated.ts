import * as raw from '../raw/index.ts';
import { pin } from './bytes.ts';
import type { Lease } from './lease.ts';

const views = new FinalizationRegistry<Lease>((lease) => lease.release());

/** Zeroes memory that UCX has allocated. A view cannot be revoked, so this one holds the lease until it is collected. */
export function viewOfAllocated(start: bigint, length: number, lease: Lease): Buffer {
  const view = Buffer.from(raw.viewOf(start, length)).fill(0);
  pin(view);
  lease.acquire();
  views.register(view.buffer, lease);
  return view;
}
