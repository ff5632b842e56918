// Written by ucx-ts generate. Do not edit.

import type { Loaded, Pointer } from '../../src/ffi/index.ts';
import { library } from './library.ts';

import * as bindings from './index.ts';
export * from './api/constants.ts';
export * from './api/functions.ts';
export * from './api/types.ts';
export { addressOf, createSockaddr, hasFlag, readSockaddr, readString, viewOf } from '../../src/ffi/index.ts';
export type { CallbackType, Data, FieldsOf, Handle, In, InitOf, Loaded, Opaque, Out, Pointer, PointerTo, RecordType, Ref, Struct, Variable } from '../../src/ffi/index.ts';

/** Loads libclang if nothing has yet, and says which one it is. */
export function loaded(): Loaded<never> {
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
