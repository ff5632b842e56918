import { setTimeout as sleep } from 'node:timers/promises';
import { type CloseOptions, type Endpoint, UcxError } from '../../api/index.ts';
import { checkTimeout } from '../../common/arguments.ts';
import { DEFAULT_TIMEOUT_MS } from '../../common/resource.ts';
import type { Messages } from '../../common/values/encode.ts';
import { isOverLimit } from '../../common/values/limits.ts';
import { abortable, ignore, inTime, Turns } from '../waits.ts';

/** Nothing tells when a queue that other traffic has filled has room again. */
const RETRY_MS = 10;

/**
 * Puts each value's messages in the endpoint's queue, in a row, which limits and counts them. A value whose frame
 * got in must follow whole, so if the queue fills in the middle of one, its rest waits here and others are refused.
 */
export class Sender {
  readonly #endpoint: Endpoint;
  /** Busy only while a Blob is read, or a close waits. */
  readonly #turns = new Turns();
  /** Resolves once the value that filled the queue is all in it, or has failed. */
  #overflow: Promise<void> | undefined;

  constructor(endpoint: Endpoint) {
    this.#endpoint = endpoint;
  }

  send(messages: Messages, signal?: AbortSignal): Promise<void> {
    if (this.#turns.idle && isInMemory(messages)) return this.#post(messages, signal);
    const turn = this.#turns.run(async () => ({ sent: this.#post(await read(messages), signal) }), signal);
    return turn.then(({ sent }) => sent);
  }

  async close(options: CloseOptions | undefined): Promise<void> {
    if (this.#turns.idle && this.#overflow === undefined) return this.#endpoint.close(options);
    const timeout = checkTimeout(options?.timeout ?? DEFAULT_TIMEOUT_MS);
    const closeInTurn = this.#turns.run(async () => {
      await this.#overflow;
      await this.#endpoint.close(options);
    });
    try {
      await inTime(closeInTurn, options?.signal, timeout, () => forcedAfter(timeout));
    } catch (error) {
      this.#forceClose();
      throw error;
    }
  }

  #post(messages: Uint8Array[], signal: AbortSignal | undefined): Promise<void> {
    if (this.#overflow !== undefined) return Promise.reject(queueIsFull());
    if (messages.length === 1) return this.#endpoint.send(messages[0]!, signal && { signal });
    const sends: Promise<void>[] = [];
    const refusal = this.#offer(messages, sends);
    if (refusal === undefined) return abortable(this.#whole(sends), signal);
    if (sends.length === 0) return refusal;
    const queued = this.#offerRest(messages, sends, refusal).finally(() => (this.#overflow = undefined));
    this.#overflow = queued.catch(ignore);
    return abortable(this.#whole([queued.then(() => Promise.all(sends))]), signal);
  }

  /** Adds the messages that the endpoint takes to `sends`. Gives the rejected send of the first that it does not. */
  #offer(messages: Uint8Array[], sends: Promise<void>[]): Promise<void> | undefined {
    while (sends.length < messages.length) {
      // The count tells of a refusal at once. The promise would only after the caller's next send.
      const { bytesSent } = this.#endpoint.stats();
      const sent = this.#endpoint.send(messages[sends.length]!);
      sent.catch(ignore);
      if (this.#endpoint.stats().bytesSent === bytesSent) return sent;
      sends.push(sent);
    }
    return undefined;
  }

  async #offerRest(
    messages: Uint8Array[],
    sends: Promise<void>[],
    firstRefusal: Promise<void>,
  ): Promise<void> {
    let finished = 0;
    for (
      let refusal: Promise<void> | undefined = firstRefusal;
      refusal;
      refusal = this.#offer(messages, sends)
    ) {
      await refusal.catch((error: unknown) => (isOverLimit(error) ? undefined : Promise.reject(error)));
      await (sends[finished] === undefined ? sleep(RETRY_MS) : sends[finished++]);
    }
  }

  async #whole(sends: Promise<unknown>[]): Promise<void> {
    try {
      await Promise.all(sends);
    } catch (error) {
      // Such as memory that was detached meanwhile. The peer would take what comes next for the missing piece.
      if (!(error instanceof UcxError)) this.#forceClose();
      throw error;
    }
  }

  #forceClose(): void {
    this.#endpoint.close({ signal: AbortSignal.abort() }).catch(ignore);
  }
}

function isInMemory(messages: Messages): messages is [Buffer, ...Uint8Array[]] {
  return messages.length === 1 || messages.every((message) => ArrayBuffer.isView(message));
}

function read(messages: Messages): Promise<Uint8Array[]> {
  return Promise.all(
    messages.map(async (message) =>
      ArrayBuffer.isView(message) ? message : new Uint8Array(await message.arrayBuffer()),
    ),
  );
}

function queueIsFull(): UcxError {
  const reason = 'an earlier value has filled the queue to maxQueuedBytes';
  return new UcxError('UCS_ERR_EXCEEDS_LIMIT', 'send', reason, 'Await earlier sends first.');
}

function forcedAfter(timeout: number): UcxError {
  const reason = `the channel was forced to close after ${timeout} ms, so values may be lost`;
  return new UcxError('UCS_ERR_TIMED_OUT', 'close', reason);
}
