// Entry "ucx-ts/runtime": what generated bindings import. It is not meant for other code.

export * from './arguments.ts';
export { byValue, type ByValue } from './by-value.ts';
export {
  asynchronous,
  callback,
  exact,
  forwarder,
  inout,
  widen,
  type CallbackType,
  type Forwarder,
} from './call.ts';
export type { Of } from './families.ts';
export { hasFlag } from './flags.ts';
export * from './inline/index.ts';
export type { Layout } from './layout.ts';
export { Library, type Loaded, type Native } from './library.ts';
export { addressOf, checkPointer, readInt32, readPointer, readString, viewOf } from './pointer.ts';
export type { Data, Handle, In, Opaque, Out, Output, Pointer, PointerTo, Ref, Struct } from './pointer.ts';
export {
  record,
  variable,
  type FieldsOf,
  type InitOf,
  type OneOf,
  type RecordType,
  type Variable,
} from './record.ts';
export { createSockaddr, readSockaddr } from './sockaddr.ts';
export { failure, type StatusError } from './status.ts';
export { callVariadic, type Variadic } from './variadic.ts';
