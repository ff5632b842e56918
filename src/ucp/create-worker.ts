import { type Cause, checkExplained, unusableSharedMemory } from '../common/causes.ts';
import { checkStatus } from '../common/errors.ts';
import * as raw from '../raw/index.ts';
import type { NativeContext } from './context.ts';

export interface CreatedWorker {
  readonly handle: raw.ucp_worker_h;
  readonly address: Buffer;
  readonly maxHeaderBytes: number;
  /** What it sleeps on, if its context has the wake-up feature. */
  readonly descriptor: number | undefined;
}

/** Leaves nothing behind if it throws. */
export function createWorker(context: NativeContext, clientId: number): CreatedWorker {
  const { config, features } = context;
  const params = raw.ucp_worker_params_t.create({
    thread_mode: raw.UCS_THREAD_MODE_SINGLE,
    client_id: clientId,
    // A receive that a dead peer left half-filled never completes.
    flags: raw.UCP_WORKER_FLAG_IGNORE_REQUEST_LEAK,
  });
  const out: [raw.ucp_worker_h | null] = [null];
  config.checkPorts();
  const findCause = (): Cause | undefined =>
    config.allowsSharedMemory ? unusableSharedMemory(config.chosen('POSIX_DIR')) : undefined;
  checkExplained(raw.ucp_worker_create(context.handle, params, out), 'createWorker', findCause);
  const handle = out[0]!;
  try {
    const query = raw.ucp_worker_attr_t.create(['max_am_header']);
    checkStatus(raw.ucp_worker_query(handle, query), 'createWorker');
    const maxHeaderBytes = Math.min(
      Number(raw.ucp_worker_attr_t.read(query).max_am_header),
      config.maxHeaderBytes,
    );
    const descriptor: [number] = [0];
    if (features.wakeup) checkStatus(raw.ucp_worker_get_efd(handle, descriptor), 'createWorker');
    return {
      handle,
      address: queryAddress(handle, 0),
      maxHeaderBytes,
      descriptor: features.wakeup ? descriptor[0] : undefined,
    };
  } catch (error) {
    raw.ucp_worker_destroy(handle);
    throw error;
  }
}

/** `flags` are of `ucp_worker_address_flags_t`. */
export function queryAddress(worker: raw.ucp_worker_h, flags: number): Buffer {
  const query = raw.ucp_worker_attr_t.create(['address', 'address_flags']);
  query.writeUInt32LE(flags, raw.ucp_worker_attr_t.offsets.address_flags);
  checkStatus(raw.ucp_worker_query(worker, query), 'createWorker');
  const { address, address_length } = raw.ucp_worker_attr_t.read(query);
  const copy = Buffer.from(new Uint8Array(raw.viewOf(address!, Number(address_length))));
  raw.ucp_worker_release_address(worker, address);
  return copy;
}
