// UCC's context, which has a UCX context and worker of its own.

import type { Settings } from '../../api/index.ts';
import { exclusively, withEnvironment } from '../../ffi/open.ts';
import * as ucc from '../../raw/ucc.ts';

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
function environmentFor(config: Settings): Record<string, string> {
  const { env } = process;
  const tuning = env['UCC_TL_UCP_TUNE'] ?? '';
  const given = Object.entries(config).map(([name, value]) => [
    `UCX_${name}`,
    typeof value === 'boolean' ? (value ? 'y' : 'n') : String(value),
  ]);
  return {
    // UCC asks to hear of a peer's death, which rules shared memory out without this.
    UCX_MM_ERROR_HANDLING: env['UCX_MM_ERROR_HANDLING'] ?? 'y',
    // Left to fall back on private memory when shared memory runs out, UCX 1.22 segfaults.
    UCX_MM_ALLOC: env['UCX_MM_ALLOC'] ?? 'md',
    // With a blocking connect, UCX crashes if the peer dies just then.
    UCX_TCP_CONN_NB: env['UCX_TCP_CONN_NB'] ?? 'y',
    // The ring, UCC 1.8's own choice, segfaults in a context that was made without an exchange.
    UCC_TL_UCP_TUNE: tuning.includes('allgatherv')
      ? tuning
      : ['allgatherv:@knomial', tuning].filter(Boolean).join('#'),
    ...Object.fromEntries(given),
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

export interface UccContext {
  readonly handle: ucc.ucc_context_h;
  readonly settings: string;
}

// Destroying a context spins until every peer has answered, and crashes if one has died. So one that
// ended well waits here for the next group, and any other is never touched again.
const idle: UccContext[] = [];

/** Throws if UCC is not installed. */
export function acquireContext(config: Settings): UccContext {
  ucc.loaded();
  const environment = environmentFor(config);
  const settings = JSON.stringify(environment);
  const index = idle.findIndex((context) => context.settings === settings);
  if (index >= 0) return idle.splice(index, 1)[0]!;
  return { handle: exclusively(() => withEnvironment(environment, create)), settings };
}

export function releaseContext(context: UccContext): void {
  idle.push(context);
}
