import { memcpy } from '../os/libc.ts';
import * as raw from '../raw/index.ts';
import type { ActiveHeader } from '../ucp/active/send.ts';

// The format is described in docs/protocol.md.

/** What two ends speak that met through UCX's connection manager. */
export const FIRST_PROTOCOL = 1;
export const PROTOCOL_VERSION = 2;
/** "ucx-ts" and two zero bytes: marks a connection request as ours. */
export const CLIENT_ID = 0x7563_782d_7473_0000n;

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
export const LEAVE = 14;
export const PROBE = 15;
export const PROBE_ANSWER = 16;
export const BATCH = 17;
export const RING_OFFER = 18;
export const RING_ANSWER = 19;
export const RING_WAKE = 20;
export const READ_PERMIT = 21;
export const PIECE = 22;
export const MARK = 23;
export const MARK_ANSWER = 24;

/** What a ring carries. */
export const MESSAGES = 0;
export const STREAM = 1;
export type Lane = typeof MESSAGES | typeof STREAM;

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
export class HeaderBuffer implements ActiveHeader {
  readonly #words = new Uint32Array(Buffer.allocUnsafeSlow(HEADER_BYTES).buffer);
  readonly address: bigint = raw.addressOf(this.#words);
  readonly length = HEADER_BYTES;

  pin(): void {
    if (spare === this) spare = undefined;
  }

  write(type: number, count: number, token: number, value: number): this {
    const words = this.#words;
    words[0] = type;
    words[1] = count;
    words[2] = token;
    words[3] = token / HIGH;
    words[4] = value;
    words[5] = value / HIGH;
    return this;
  }

  read(from: bigint): Header {
    const words = this.#words;
    memcpy(this.address, from, HEADER_BYTES);
    return {
      type: words[0]!,
      count: words[1]!,
      token: words[2]! + words[3]! * HIGH,
      value: words[4]! + words[5]! * HIGH,
    };
  }
}

let spare: HeaderBuffer | undefined;

/** It is good until the next call, unless a send has kept it. */
export function toHeader(type: number, count: number, token: number, value: number): HeaderBuffer {
  return (spare ??= new HeaderBuffer()).write(type, count, token, value);
}
