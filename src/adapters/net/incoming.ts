import type { Endpoint } from '../../api/index.ts';
import { isOrderlyEnd } from '../../common/errors.ts';
import { Queue } from '../../common/queue.ts';

/** Messages under this size are joined with those behind them. */
const SMALL_BYTES = 4096;
/** As much as `node:net` reads at once. */
const JOINED_BYTES = 64 * 1024;
const MAX_AT_ONCE = 256;
/** So many small messages with no write between them are a stream of them, and not requests. */
const STREAMING_AFTER = 2;

/** A connection's messages as chunks. Each write is a message, so a reader that is behind gets small ones joined. */
export class Incoming {
  /** Whether the peer's end has been read. */
  hasEnded = false;
  readonly #endpoint: Endpoint;
  readonly #taken = new Queue<Buffer>();
  #smallInARow = 0;

  constructor(endpoint: Endpoint) {
    this.#endpoint = endpoint;
  }

  noteWrite(): void {
    this.#smallInARow = 0;
  }

  /** Gives `null` at the end. The chunk may or may not be in `into`. */
  read(into: Buffer | undefined): Promise<Buffer | null> {
    if (this.#taken.size > 0) return Promise.resolve(this.#nextChunk());
    if (this.#smallInARow < STREAMING_AFTER)
      return this.#endpoint.receive(into && { into }).then(this.#chunkOf, endOrThrow);
    return this.#endpoint.receiveMany({ max: MAX_AT_ONCE }).then((messages) => {
      for (const message of messages) this.#taken.push(message);
      return this.#nextChunk();
    }, endOrThrow);
  }

  readonly #chunkOf = (message: Buffer): Buffer | null => {
    this.#smallInARow = isSmall(message) ? this.#smallInARow + 1 : 0;
    this.hasEnded = message.length === 0;
    return message.length > 0 ? message : null;
  };

  #nextChunk(): Buffer | null {
    const first = this.#chunkOf(this.#taken.shift()!);
    if (first === null || !isSmall(first) || !isSmall(this.#taken.peek())) return first;
    const parts = [first];
    for (let length = first.length; length < JOINED_BYTES && isSmall(this.#taken.peek());) {
      length += this.#taken.peek()!.length;
      parts.push(this.#taken.shift()!);
    }
    return Buffer.concat(parts);
  }
}

function isSmall(message: Buffer | undefined): boolean {
  return message !== undefined && message.length > 0 && message.length < SMALL_BYTES;
}

function endOrThrow(error: unknown): null {
  if (isOrderlyEnd(error)) return null;
  throw error;
}
