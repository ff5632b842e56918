import { memcpy } from '../os/libc.ts';
import * as raw from '../raw/index.ts';
import { type ActiveHeader, FIRST_RESERVED_ID } from '../ucp/active/send.ts';

/** The active-message ids that are ours. */
export const RESERVED_IDS = {
  /** A session's messages, which follow below. */
  session: FIRST_RESERVED_ID,
  /** A worker's to itself: the check of its queue, and copies to device memory. */
  loopback: FIRST_RESERVED_ID + 1,
  ownerRequest: FIRST_RESERVED_ID + 2,
  ownerAnswer: FIRST_RESERVED_ID + 3,
} as const;

/** The most that a piece of a message or of an access has. With the headers it fits in one of TCP's segments. */
export const PIECE_BYTES = 63 * 1024;

// A lane's. They come first, so that one comparison tells them from the rest.
/** `count` is its sequence number. On the stream's lane, an empty one is the end. */
export const MESSAGE = 1;
/** Messages from that sequence number on, each after its length. */
export const BATCH = 2;
/** The next bytes of the message with that sequence number, whose length is `value`. */
export const PIECE = 3;
/** The reader has taken `value` bytes, as `windowShare` counts them. */
export const CREDIT = 4;
/** The body is the ring's key. An answer of 0 refuses it. */
export const RING_OFFER = 5;
export const RING_ANSWER = 6;
/** A ring that the receiver sleeps on has a record, or room. */
export const RING_WAKE = 7;
/** The writer has let its idle ring go. */
export const RING_END = 8;
/** All that went through UCX before the held message with that sequence number has come. */
export const RING_PASS = 9;
export const LAST_OF_LANE = RING_PASS;

/** `count` is its endpoint's number. `HELLO` answers it. */
export const GREETING = 10;
export const HELLO = 11;
/** `count` and `value` are how many messages each lane has carried. */
export const CLOSE = 12;
export const CLOSE_ACK = 13;
/** The writer, or for `STREAM_STOP` the reader, has destroyed its stream. */
export const STREAM_RESET = 14;
export const STREAM_STOP = 15;
/** In these three, `value` is the region's id. A peer that has released one has flushed its accesses. */
export const REGION_OPENED = 16;
export const REGION_CLOSED = 17;
export const REGION_RELEASED = 18;
/** The peer may read our memory while the word at `value` is `count`. */
export const READ_PERMIT = 19;
/** A peer has died in mid-message. The answer says that the sends which had begun have finished. */
export const PROBE = 20;
export const PROBE_ANSWER = 21;
/** `value` bytes were sent since the last one. The body has `count` of their ids and then their last tags, 8 bytes each. */
export const MARK = 22;
export const MARK_ANSWER = 23;
/** Hold the active messages with the id `value` until it has a handler. */
export const FIRST_USE = 24;
/** For a process that is exiting, where UCX's connection manager made the endpoint. */
export const ECHO = 25;
export const ECHO_ANSWER = 26;
/** The body names the port of the twin that serves our regions, as JSON. */
export const SERVICE = 27;

export const MESSAGES = 0;
export const STREAM = 1;
export type LaneNumber = typeof MESSAGES | typeof STREAM;
const LANE_SHIFT = 16;

/** On the wire in this order, little-endian: 2, 2, 4, 8 and 8 bytes. */
export interface Header {
  type: number;
  lane: number;
  /** 32 bits. */
  count: number;
  /** The handshake's, toward the end that greeted, and one more from it. 53 bits, as `value` is. */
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

  write(type: number, lane: number, count: number, token: number, value: number): this {
    const words = this.#words;
    words[0] = type | (lane << LANE_SHIFT);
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
      type: words[0]! & 0xffff,
      lane: words[0]! >>> LANE_SHIFT,
      count: words[1]!,
      token: words[2]! + words[3]! * HIGH,
      value: words[4]! + words[5]! * HIGH,
    };
  }
}

let spare: HeaderBuffer | undefined;

/** It is good until the next call, unless a send has kept it. */
export function toHeader(
  type: number,
  lane: number,
  count: number,
  token: number,
  value: number,
): HeaderBuffer {
  return (spare ??= new HeaderBuffer()).write(type, lane, count, token, value);
}
