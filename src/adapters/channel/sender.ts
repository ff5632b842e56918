import type { Blob } from 'node:buffer';
import { type CloseOptions, type Endpoint, UcxError } from '../../api/index.ts';
import { AbortError } from '../../common/errors.ts';
import { type Messages, sizeOf } from '../../common/values/encode.ts';
import { abortable, ignore, Turns } from '../waits.ts';

/** Puts each value's messages in the endpoint's queue, in a row. The queue takes or refuses a value whole, at the call. */
export class Sender {
  readonly #endpoint: Endpoint;
  /** Busy only while a Blob is read, or a close waits for that. */
  readonly #turns = new Turns();

  constructor(endpoint: Endpoint) {
    this.#endpoint = endpoint;
  }

  send(messages: Messages, signal?: AbortSignal): Promise<void> {
    if (this.#turns.idle && messages.length === 1)
      return this.#endpoint.send(messages[0], signal && { signal });
    return this.#sendWhole(messages, signal);
  }

  close(options: CloseOptions | undefined): Promise<void> {
    return this.#turns.idle
      ? this.#endpoint.close(options)
      : this.#turns.run(() => this.#endpoint.close(options));
  }

  async #sendWhole(messages: Messages, signal: AbortSignal | undefined): Promise<void> {
    const release = this.#endpoint.reserve(messages.map(sizeOf));
    let sent: Promise<unknown> | undefined;
    const post = (parts: Uint8Array[]): void => {
      if (signal?.aborted) throw new AbortError(signal.reason);
      release();
      sent = this.#post(parts, signal);
    };
    try {
      if (this.#turns.idle && messages.every(isInMemory)) post(messages);
      else await this.#turns.run(async () => post(await Promise.all(messages.map(read))), signal);
    } finally {
      if (sent === undefined) release();
    }
    await sent;
  }

  #post(parts: Uint8Array[], signal: AbortSignal | undefined): Promise<unknown> {
    // A value of one message can still be withdrawn.
    if (parts.length === 1) return this.#endpoint.sendReserved(parts[0]!, signal);
    const sends = parts.map((part) => this.#endpoint.sendReserved(part, undefined));
    const whole = Promise.all(sends).catch((error: unknown) => {
      // Such as memory that was detached meanwhile. The peer would take what comes next for the missing piece.
      if (!(error instanceof UcxError)) this.#endpoint.close({ signal: AbortSignal.abort() }).catch(ignore);
      throw error;
    });
    return abortable(whole, signal);
  }
}

const isInMemory = (message: Uint8Array | Blob): message is Uint8Array => ArrayBuffer.isView(message);

const read = async (message: Uint8Array | Blob): Promise<Uint8Array> =>
  isInMemory(message) ? message : new Uint8Array(await message.arrayBuffer());
