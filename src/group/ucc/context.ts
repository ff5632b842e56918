// UCC's context, which has a UCX context and worker of its own.

import { library as uccLibrary } from '../../../generated/ucc/library.ts';
import { exclusively, withEnvironment } from '../../ffi/open.ts';
import { viewOf } from '../../ffi/pointer.ts';
import { randomId } from '../../os/libc.ts';
import * as raw from '../../raw/index.ts';
import * as ucc from '../../raw/ucc.ts';
import { Gate } from '../../session/meeting/gate.ts';
import { check, make } from './status.ts';

function create(): ucc.ucc_context_h {
  const libraryConfig = make<ucc.ucc_lib_config_h>('ucc_lib_config_read', (out) =>
    ucc.ucc_lib_config_read(null, null, out),
  );
  const params = ucc.ucc_lib_params_t.create({ thread_mode: ucc.UCC_THREAD_SINGLE });
  const library = make<ucc.ucc_lib_h>('ucc_init', (out) => ucc.ucc_init(params, libraryConfig, out));
  ucc.ucc_lib_config_release(libraryConfig);
  const config = make<ucc.ucc_context_config_h>('ucc_context_config_read', (out) =>
    ucc.ucc_context_config_read(library, null, out),
  );
  try {
    // Given an exchange, this call would spin until all ranks had made it. The team gets that instead.
    return make('ucc_context_create', (out) =>
      ucc.ucc_context_create(library, ucc.ucc_context_params_t.create(), config, out),
    );
  } finally {
    ucc.ucc_context_config_release(config);
  }
}

/** It has UCX's worker address in it. */
function addressOf(context: ucc.ucc_context_h): Buffer {
  const query = ucc.ucc_context_attr_t.create(['ctx_addr', 'ctx_addr_len']);
  check(ucc.ucc_context_get_attr(context, query), 'ucc_context_get_attr');
  const { ctx_addr, ctx_addr_len } = ucc.ucc_context_attr_t.read(query);
  return Buffer.from(viewOf(ctx_addr!, Number(ctx_addr_len)));
}

/** A bit for each of UCX's memory types. UCC needs a device's run time as well as its driver, and crashes without. */
function reachableMemory(): number {
  // It is in none of the headers that UCC installs.
  const ask = uccLibrary.func('ucc_mc_available', 'int', ['int']);
  const bits = (type: number, ...ofUcx: number[]): number =>
    ask<number>(type) === ucc.UCC_OK ? ofUcx.reduce((all, each) => all | (1 << each), 0) : 0;
  return (
    bits(ucc.UCC_MEMORY_TYPE_HOST, raw.UCS_MEMORY_TYPE_HOST) |
    bits(ucc.UCC_MEMORY_TYPE_CUDA, raw.UCS_MEMORY_TYPE_CUDA, raw.UCS_MEMORY_TYPE_CUDA_MANAGED) |
    bits(ucc.UCC_MEMORY_TYPE_ROCM, raw.UCS_MEMORY_TYPE_ROCM, raw.UCS_MEMORY_TYPE_ROCM_MANAGED)
  );
}

export interface UccContext {
  /** Random. */
  readonly id: number;
  readonly address: Buffer;
  readonly memoryTypes: number;
  readonly gate: Gate;
  readonly handle: ucc.ucc_context_h;
  readonly settings: string;
}

// Destroying a context spins until every peer has answered, and crashes if one has died. So one that
// ended well waits here for the next group, and any other is never touched again.
const idle: UccContext[] = [];

/** Throws if UCC is not installed. */
export function acquireContext(
  environment: Record<string, string>,
  netDevices: string | undefined,
): UccContext {
  ucc.loaded();
  const settings = JSON.stringify(environment);
  const index = idle.findIndex((context) => context.settings === settings);
  if (index >= 0) return idle.splice(index, 1)[0]!;
  const open = (): ucc.ucc_context_h => exclusively(() => withEnvironment(environment, create));
  const [handle, gate] = Gate.around(netDevices, open, addressOf);
  return {
    id: randomId(),
    address: addressOf(handle),
    memoryTypes: reachableMemory(),
    handle,
    gate,
    settings,
  };
}

export function releaseContext(context: UccContext): void {
  idle.push(context);
}
