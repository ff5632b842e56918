// UCC's context, which has a UCX context and worker of its own.

import { exclusively, withEnvironment } from '../../ffi/open.ts';
import { viewOf } from '../../ffi/pointer.ts';
import * as ucc from '../../raw/ucc.ts';
import { Gate } from '../../session/meeting/gate.ts';
import type { Config } from '../../ucp/config.ts';

/** A failure that UCC reported. It is often the first sign of a death. */
export class UccError extends Error {}

export function check(status: ucc.ucc_status_t, call: string): void {
  if (status < 0) throw new UccError(`${call} gave '${ucc.ucc_status_string(status)}'`);
}

/** Calls a function that gives a handle through its last parameter. */
export function make<T>(call: string, create: (out: (T | null)[]) => ucc.ucc_status_t): T {
  const out: (T | null)[] = [null];
  check(create(out), call);
  return out[0]!;
}

/** UCC takes UCX's settings from the environment alone. */
function environmentFor(config: Config): Record<string, string> {
  const tuning = process.env['UCC_TL_UCP_TUNE'] ?? '';
  return {
    // The ring, UCC 1.8's own choice, segfaults in a context that was made without an exchange.
    UCC_TL_UCP_TUNE: tuning.includes('allgatherv')
      ? tuning
      : ['allgatherv:@knomial', tuning].filter(Boolean).join('#'),
    ...config.variables,
  };
}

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

export interface UccContext {
  readonly gate: Gate;
  readonly handle: ucc.ucc_context_h;
  readonly settings: string;
}

// Destroying a context spins until every peer has answered, and crashes if one has died. So one that
// ended well waits here for the next group, and any other is never touched again.
const idle: UccContext[] = [];

/** Throws if UCC is not installed. */
export function acquireContext(config: Config): UccContext {
  ucc.loaded();
  const environment = environmentFor(config);
  const settings = JSON.stringify(environment);
  const index = idle.findIndex((context) => context.settings === settings);
  if (index >= 0) return idle.splice(index, 1)[0]!;
  const open = (): ucc.ucc_context_h => exclusively(() => withEnvironment(environment, create));
  const [handle, gate] = Gate.around(config.chosen('NET_DEVICES'), open, addressOf);
  return { handle, gate, settings };
}

export function releaseContext(context: UccContext): void {
  idle.push(context);
}
