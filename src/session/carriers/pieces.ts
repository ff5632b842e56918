// Over TCP, a large message goes in pieces that each fit one of UCX's segments. UCX's rendezvous would leave the socket
// idle for a round trip before every message, and its own assembly of a long one costs another copy.
import type { Buffer } from 'node:buffer';
import type { UcxError } from '../../common/errors.ts';
import { memcpy } from '../../os/libc.ts';
import * as raw from '../../raw/index.ts';
import type { Buffers } from '../../ucp/buffers.ts';
import type { Connection } from '../../ucp/connection.ts';
import type { Payload } from '../../ucp/payload.ts';
import type { SessionChannel } from '../channel.ts';
import { MESSAGE_WINDOW } from '../lanes/outbox.ts';
import * as wire from '../wire.ts';

/** A longer message waits at its sender, so that the reader can refuse it. */
export const MAX_SPLIT_BYTES = MESSAGE_WINDOW;

/** Whether pieces pay on the connection, and arrive in order. */
export function takesPieces({ transports, worker }: Connection): boolean {
  const { config } = worker.context;
  const rails = config.chosen('MAX_EAGER_RAILS') ?? config.chosen('MAX_EAGER_LANES') ?? '1';
  return transports![0] === 'tcp' && rails === '1';
}

export function needsPieces({ length, parts, onDevice }: Payload): boolean {
  return length > wire.PIECE_BYTES && length <= MAX_SPLIT_BYTES && parts === undefined && !onDevice;
}

export async function sendPieces(
  channel: SessionChannel,
  position: number,
  payload: Payload,
  signal: AbortSignal | undefined,
): Promise<void> {
  const { length } = payload;
  const sends: Promise<void>[] = [];
  try {
    for (let at = 0; at < length; at += wire.PIECE_BYTES) {
      const piece = payload.slice(at, Math.min(wire.PIECE_BYTES, length - at));
      sends.push(channel.post(wire.PIECE, position, piece, signal, length));
    }
  } catch (error) {
    sends.push(Promise.reject(error));
    // The reader would wait for the rest for good.
    const { code = 'UCS_ERR_NO_MEMORY' } = error as Partial<UcxError>;
    channel.connection.transition({ type: 'abort', fault: { code, reason: 'a message was cut short' } });
  }
  await Promise.all(sends);
}

interface Arriving {
  readonly position: number;
  readonly bytes: Buffer;
  readonly address: number;
  left: number;
}

/** Puts one message after another together. */
export class Assembly {
  readonly #buffers: Buffers;
  #message: Arriving | undefined;

  constructor(buffers: Buffers) {
    this.#buffers = buffers;
  }

  /** Copies a piece. Gives the message once it is whole, and throws if the piece does not belong. */
  add({ count: position, value: length }: wire.Header, data: bigint, size: number): Buffer | undefined {
    const message = this.#message ?? this.#begin(position, length);
    this.#message = undefined;
    if (message.position !== position || message.bytes.length !== length || size > message.left)
      throw new RangeError('a piece does not fit its message');
    memcpy(message.address + length - message.left, data, size);
    if ((message.left -= size) === 0) return message.bytes;
    this.#message = message;
    return undefined;
  }

  forget(): void {
    this.#message = undefined;
  }

  #begin(position: number, length: number): Arriving {
    if (length <= wire.PIECE_BYTES || length > MAX_SPLIT_BYTES)
      throw new RangeError(`no message in pieces has ${length} bytes`);
    const bytes = this.#buffers.take(length);
    return { position, bytes, address: Number(raw.addressOf(bytes)), left: length };
  }
}
