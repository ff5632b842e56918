import { memcpy } from '../../os/libc.ts';
import { type Payload, payloadOf } from '../../ucp/payload.ts';

// Both formats are described in docs/protocol.md.
export type Request = [
  call: bigint,
  context: bigint,
  region: bigint,
  opcode: bigint,
  size: bigint,
  offset: bigint,
  operand: bigint,
  swapIn: bigint,
];
export type Answer = [call: bigint, outcome: bigint, value: bigint];
const REQUEST_WORDS = 8;
const ANSWER_WORDS = 3;

/** The most that one request moves. UCX assembles each piece in memory of its own. */
export const PIECE_BYTES = 64 * 1024;

/** Opcodes beyond those of `ucp_atomic_op_t`. */
export const PUT = 256n;
export const GET = 257n;

export const DONE = 0n;
export const NO_REGION = 1n;
export const REFUSED = 2n;

const incoming = new BigUint64Array(REQUEST_WORDS);

function read(header: bigint, headerLength: number, count: number): bigint[] | undefined {
  if (headerLength < count * 8) return undefined;
  memcpy(incoming, header, count * 8);
  return [...incoming];
}

export function readRequest(header: bigint, headerLength: number): Request | undefined {
  return read(header, headerLength, REQUEST_WORDS) as Request | undefined;
}

export function readAnswer(header: bigint, headerLength: number): Answer | undefined {
  return read(header, headerLength, ANSWER_WORDS) as Answer | undefined;
}

export function toHeader(values: Request | Answer): Payload {
  const bytes = Buffer.allocUnsafe(values.length * 8);
  values.forEach((value, index) => bytes.writeBigUInt64LE(value, index * 8));
  return payloadOf(bytes, true);
}
