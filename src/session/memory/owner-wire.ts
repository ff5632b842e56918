// The header of a request to a region's owner, and of its answer. Both go eagerly, with a put's or a get's piece.
import { memcpy } from '../../os/libc.ts';
import * as raw from '../../raw/index.ts';
import type { ActiveHeader } from '../../ucp/active/send.ts';

/** Opcodes beyond those of `ucp_atomic_op_t`. */
export const PUT = 256;
export const GET = 257;

/** In an answer, these take the opcode's place. */
export const DONE = 0;
export const NO_REGION = 1;
export const REFUSED = 2;

const HEADER_BYTES = 64;

let spare: Header | undefined;

/** An answer is its request with another `code`, and for an atomic with the old value as its operand. */
export class Header implements ActiveHeader {
  readonly #memory = Buffer.allocUnsafeSlow(HEADER_BYTES).buffer;
  /** The call, the owner's context, the region, the code, the size and the offset. */
  readonly numbers = new Float64Array(this.#memory, 0, 6);
  /** The operand, and the new value of a compare-and-swap. */
  readonly words = new BigUint64Array(this.#memory, this.numbers.byteLength);
  readonly address: bigint = raw.addressOf(this.numbers);
  readonly length = HEADER_BYTES;

  /** It is good until the next call, unless a send has kept it. */
  static take(): Header {
    return (spare ??= new Header());
  }

  static read(from: bigint, length: number): Header | undefined {
    if (length < HEADER_BYTES) return undefined;
    const header = Header.take();
    memcpy(header.address, from, HEADER_BYTES);
    return header;
  }

  pin(): void {
    if (spare === this) spare = undefined;
  }
}

export const FIELD = { call: 0, context: 1, region: 2, code: 3, size: 4, offset: 5 } as const;
