// Written by ucx-ts generate. Do not edit.

import type { Loaded, Pointer } from '../src/ffi/index.ts';
import { library } from './library.ts';

import * as bindings from './index.ts';
export * from './ucm/constants.ts';
export * from './ucm/functions.ts';
export * from './ucm/types.ts';
export * from './ucp/constants.ts';
export * from './ucp/functions.ts';
export * from './ucp/types.ts';
export * from './ucs/constants.ts';
export * from './ucs/functions.ts';
export * from './ucs/types.ts';
export * from './uct/constants.ts';
export * from './uct/functions.ts';
export * from './uct/types.ts';
export { addressOf, createSockaddr, hasFlag, readSockaddr, readString, viewOf } from '../src/ffi/index.ts';
export type { CallbackType, Data, FieldsOf, Handle, In, InitOf, Loaded, Opaque, Out, Pointer, PointerTo, RecordType, Ref, Struct, Variable } from '../src/ffi/index.ts';

/** Loads UCX if nothing has yet, and says which one it is. */
export function loaded(): Loaded<'UCS_MEMORY_TYPE_LAST' | 'UCS_MEMORY_TYPE_UNKNOWN' | 'UCT_IFACE_FEATURE_LAST'> {
  return library.load();
}

/** Whether the loaded library has a function, constant or `'record.field'` of these bindings. */
export function supports(name: string): boolean {
  return library.supports(name, bindings);
}

/** The address of a function or variable that the library exports. */
export function symbolAddress(name: string): Pointer {
  return library.symbol(name);
}
