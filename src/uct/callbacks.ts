// koffi has few callback slots, so each kind of callback is registered once per thread. They run inside
// UCX, where they only copy bytes and note what happened: an engine acts on the notes afterwards.
import { throwLater } from '../common/errors.ts';
import { Queue } from '../common/queue.ts';
import { Receivers } from '../common/receivers.ts';
import { ahead } from '../ffi/ahead.ts';
import { memcpy } from '../os/libc.ts';
import * as raw from '../raw/index.ts';
import type { Piece } from './pieces.ts';

/** What UCX has reported, oldest first. */
export const notes = new Queue<() => void>();

/** Who hears of a completion, by the address of its record, or of a failure, by the endpoint's. */
export const listeners = new Map<bigint | null, (status: number) => void>();

/** Who waits for resources, by the address of its request. These run inside UCX, and must only set flags. */
export const waiters = new Map<bigint | null, () => void>();

function note(address: bigint | null, status: number): number {
  const listener = listeners.get(address);
  if (listener !== undefined) notes.push(() => listener(status));
  return raw.UCS_OK;
}

export const completionCallback = ahead(() =>
  raw.uct_completion_callback_t.register((record) => note(record, raw.uct_completion_t.read(record!).status)),
);

export const pendingCallback = ahead(() =>
  raw.uct_pending_callback_t.register((request) => {
    waiters.get(request)?.();
    return raw.UCS_OK;
  }),
);

export const purgeCallback = ahead(() => raw.uct_pending_purge_callback_t.register(() => {}));

// Any answer but UCS_OK makes UCX abort.
export const errorCallback = ahead(() =>
  raw.uct_error_handler_t.register((_argument, endpoint, status) => note(endpoint, status)),
);

export const activeReceivers: Receivers<(data: Buffer) => void, raw.uct_am_callback_t> = new Receivers(() =>
  raw.uct_am_callback_t.register((argument, data, length) => {
    try {
      const copy = Buffer.allocUnsafe(length);
      if (length > 0) memcpy(copy, data!, length);
      notes.push(() => activeReceivers.byArgument.get(argument)?.(copy));
    } catch (error) {
      // Out of memory. A throw would make koffi skip the rest of this progress call's callbacks.
      throwLater(error);
    }
    return raw.UCS_OK;
  }),
);

export const unpackCallback = ahead(() =>
  raw.uct_unpack_callback_t.register((into, data, length) => memcpy(into!, data!, length)),
);

const NOTHING: readonly Piece[] = [];
let packing = NOTHING;

const packCallback = ahead(() =>
  raw.uct_pack_callback_t.register((into) => {
    let packed = 0;
    for (const { source, length } of packing) {
      memcpy(into! + BigInt(packed), source, length);
      packed += length;
    }
    return packed;
  }),
);

/** Makes a buffered-copy call, during which UCX asks for the bytes. Gives its status. */
export function withPacked(
  pieces: readonly Piece[],
  post: (callback: raw.uct_pack_callback_t) => number,
): number {
  packing = pieces;
  try {
    // It gives the length or, below zero, a status.
    return Math.min(post(packCallback()), raw.UCS_OK);
  } finally {
    packing = NOTHING;
  }
}
