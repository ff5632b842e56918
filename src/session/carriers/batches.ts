import { pin, viewOver } from '../../common/bytes.ts';
import { type Payload, payloadOf } from '../../ucp/payload.ts';
import type { SessionChannel } from '../channel.ts';
import * as wire from '../wire.ts';
import { Burst } from './burst.ts';
import type { Carrier } from './carrier.ts';
import { needsPieces, sendPieces, takesPieces } from './pieces.ts';

const MAX_BATCHED_BYTES = 2048;
const BATCH_BYTES = 32 * 1024;
const MAX_BATCHES_QUEUED_BYTES = 1024 * 1024;
/** Each message follows its length, in 8 bytes so that it arrives aligned. */
const PREFIX_BYTES = 8;
const recordBytes = (length: number): number => (PREFIX_BYTES + length + 7) & ~7;

/** Where there is no ring: joins the small messages of a long burst into one active message, and splits large ones. */
export class Batches implements Carrier {
  readonly #channel: SessionChannel;
  readonly #takesPieces: boolean;
  #bytes: Buffer | undefined;
  #length = 0;
  #first = 0;
  readonly #burst = new Burst((goesOn) => {
    this.#send();
    if (!goesOn) this.#bytes = undefined;
  });

  constructor(channel: SessionChannel, maySplit: boolean) {
    this.#channel = channel;
    this.#takesPieces = maySplit && takesPieces(channel.connection);
  }

  readonly hasRoom = true;

  carryAtOnce(position: number, data: Uint8Array): boolean {
    const { length } = data;
    const waits = length <= MAX_BATCHED_BYTES && this.#burst.add();
    if (!waits || this.#length + recordBytes(length) > BATCH_BYTES) this.#send();
    if (!waits) return this.#channel.postAtOnce(position, data);
    // While UCX is behind, the plain way makes the sender wait.
    if (this.#channel.connection.transfers.queuedBytes > MAX_BATCHES_QUEUED_BYTES) return false;
    const bytes = (this.#bytes ??= Buffer.alloc(BATCH_BYTES));
    const at = this.#length;
    if (at === 0) this.#first = position;
    bytes[at] = length;
    bytes[at + 1] = length >> 8;
    if (length > 32) bytes.set(data, at + PREFIX_BYTES);
    else for (let index = 0; index < length; index++) bytes[at + PREFIX_BYTES + index] = data[index]!;
    this.#length += recordBytes(length);
    return true;
  }

  carry(position: number, payload: Payload, signal: AbortSignal | undefined): Promise<void> | undefined {
    this.#send();
    return this.#takesPieces && needsPieces(payload)
      ? sendPieces(this.#channel, position, payload, signal)
      : undefined;
  }

  beforeOtherWork(): void {
    this.#send();
  }

  beforeReceive(): void {
    this.#burst.end();
    this.#send();
  }

  #send(): undefined {
    if (this.#length === 0) return;
    const { connection } = this.#channel;
    const batch = payloadOf(this.#bytes!.subarray(0, this.#length), true);
    this.#length = 0;
    const { queuedBytes } = connection.transfers;
    try {
      if (connection.endFault === undefined)
        this.#channel.post(wire.BATCH, this.#first, batch, undefined).catch(() => {});
      else connection.transfers.noteLostSend();
    } catch {
      connection.transfers.noteLostSend();
    }
    // UCX still reads it.
    if (connection.transfers.queuedBytes > queuedBytes) this.#bytes = undefined;
  }
}

/** Gives nothing for a batch that is ill-formed. */
export function splitBatch(batch: Buffer): Buffer[] | undefined {
  const messages: Buffer[] = [];
  // Transferring one message would take the others with it.
  pin(batch);
  const { buffer, byteOffset } = batch;
  for (let at = 0; at < batch.length;) {
    const length = batch[at]! | (batch[at + 1]! << 8);
    if (at + PREFIX_BYTES + length > batch.length) return undefined;
    messages.push(viewOver(buffer, byteOffset + at + PREFIX_BYTES, length));
    at += recordBytes(length);
  }
  return messages;
}
