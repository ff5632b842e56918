import { checkStatus } from '../common/errors.ts';
import { Lease } from '../common/lease.ts';
import * as raw from '../raw/index.ts';
import type { NativeContext } from './native-context.ts';

export interface MemoryHandle {
  readonly handle: raw.ucp_mem_h;
  readonly lease: Lease;
}

/** The buffers that stay alive until UCX has let go of them. */
const mapped = new Set<{ held: unknown }>();

/** Has UCX map memory until the lease is released. `held` is kept alive for that long. */
export function mapMemory(
  context: NativeContext,
  operation: string,
  params: raw.InitOf<typeof raw.ucp_mem_map_params_t>,
  held?: unknown,
): MemoryHandle {
  const out: [raw.ucp_mem_h | null] = [null];
  const status = raw.ucp_mem_map(context.handle, raw.ucp_mem_map_params_t.create(params), out);
  checkStatus(status, operation, 'Shared or lockable memory may have run out; `ucx-ts doctor` checks both.');
  const handle = out[0]!;
  const entry = { held };
  mapped.add(entry);
  context.lease.acquire();
  const lease = new Lease(() => {
    raw.ucp_mem_unmap(context.handle, handle);
    mapped.delete(entry);
    context.lease.release();
  });
  return { handle, lease };
}
