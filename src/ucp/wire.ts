import { memcpy } from '../ffi/libc.ts';
import * as raw from '../raw/index.ts';

// The format is described in docs/protocol.md.

export const PROTOCOL_VERSION = 1;
/** "ucx-ts" and two zero bytes: marks a connection request as ours. */
export const CLIENT_ID = 0x7563_782d_7473_0000n;
export const FIRST_RESERVED_ID = 0xff00;
export const SESSION_ID = FIRST_RESERVED_ID;
export const LOOPBACK_ID = FIRST_RESERVED_ID + 1;
export const OWNER_REQUEST_ID = FIRST_RESERVED_ID + 2;
export const OWNER_ANSWER_ID = FIRST_RESERVED_ID + 3;

export const GREETING = 1;
export const HELLO = 2;
export const MESSAGE = 3;
export const MESSAGE_CREDIT = 4;
export const CLOSE = 5;
export const CLOSE_ACK = 6;
export const STREAM_CREDIT = 7;
export const STREAM_END = 8;
export const STREAM_RESET = 9;
export const STREAM_STOP = 10;
export const REGION_OPENED = 11;
export const REGION_CLOSED = 12;
export const REGION_RELEASED = 13;

export interface Header {
  type: number;
  /** 32 bits. */
  count: number;
  /** Names the connection and the direction. 53 bits, as `value` is. */
  token: number;
  value: number;
}

const WORDS = 6;
export const HEADER_BYTES = WORDS * Uint32Array.BYTES_PER_ELEMENT;
const HIGH = 2 ** 32;

/** Memory for one header. A send that does not finish at once keeps it. */
export class HeaderBuffer {
  readonly #words = new Uint32Array(Buffer.allocUnsafeSlow(HEADER_BYTES).buffer);
  readonly pointer: bigint = raw.addressOf(this.#words);

  write(type: number, count: number, token: number, value: number): bigint {
    const words = this.#words;
    words[0] = type;
    words[1] = count;
    words[2] = token;
    words[3] = token / HIGH;
    words[4] = value;
    words[5] = value / HIGH;
    return this.pointer;
  }

  read(from: bigint): Header {
    const words = this.#words;
    memcpy(this.pointer, from, HEADER_BYTES);
    return {
      type: words[0]!,
      count: words[1]!,
      token: words[2]! + words[3]! * HIGH,
      value: words[4]! + words[5]! * HIGH,
    };
  }
}
