// The channel's wire. A value is a frame, then a message for each attachment. After its header, a frame has the list
// `[value, ports]` in these tags. It is not V8's serialization, which changes under one version number: Node 26 cannot
// read an error with a cause from Node 20.
import { UcxError } from '../errors.ts';

export const MAGIC = 0x6375;
export const VERSION = 1;

/** Where the fields of a frame's header are. The checksum covers all that follows it. */
export const HEADER = { magic: 0, version: 2, checksum: 4, route: 8, attachments: 12, size: 16 };

/** From this size on, memory travels as a message of its own. */
export const ATTACHMENT_BYTES = 32 * 1024;

/** The first byte of each value. */
export const Tag = {
  undefined: 0,
  null: 1,
  false: 2,
  true: 3,
  int32: 4,
  double: 5,
  bigint: 6,
  string: 7,
  seenBefore: 8,
  object: 9,
  array: 10,
  sparseArray: 11,
  map: 12,
  set: 13,
  date: 14,
  regExp: 15,
  boxed: 16,
  error: 17,
  domException: 18,
  arrayBuffer: 19,
  view: 20,
  port: 21,
  blob: 22,
  file: 23,
} as const;

export const ERRORS = { Error, EvalError, RangeError, ReferenceError, SyntaxError, TypeError, URIError };

/** A view's type is its index here. */
export const VIEWS = [
  'Buffer',
  'DataView',
  'Int8Array',
  'Uint8Array',
  'Uint8ClampedArray',
  'Int16Array',
  'Uint16Array',
  'Int32Array',
  'Uint32Array',
  'Float32Array',
  'Float64Array',
  'BigInt64Array',
  'BigUint64Array',
  'Float16Array',
];

export function damaged(reason: string, cause?: unknown): UcxError {
  const remedy = 'Both ends must use openChannel(), and send no other messages on its endpoint.';
  return new UcxError('ERR_UCX_PROTOCOL', 'receive', reason, remedy, cause === undefined ? {} : { cause });
}
