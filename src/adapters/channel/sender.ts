import type { CloseOptions, Endpoint } from '../../ucp/index.ts';
import { abortable, ignore, Turns } from '../waits.ts';
import type { Messages } from './encode.ts';

/**
 * Sends each value's messages in a row. An endpoint with a full queue refuses a message, which must not
 * happen to an attachment whose frame has gone, so these go one at a time.
 */
export class Sender {
  readonly #endpoint: Endpoint;
  readonly #turns = new Turns();
  #closed: Promise<void> | undefined;
  #stopWaiting: () => void = ignore;

  constructor(endpoint: Endpoint) {
    this.#endpoint = endpoint;
  }

  send(messages: Messages, signal?: AbortSignal): Promise<void> {
    if (messages.length === 1 && this.#turns.idle)
      return this.#endpoint.send(messages[0], signal && { signal });
    const turn = this.#turns.run(() => this.#post(messages), signal);
    return abortable(
      turn.then(({ sent }) => sent),
      signal,
    );
  }

  /** A close must not depend on the reader, so what is waiting here goes to the endpoint at once. */
  close(options: CloseOptions | undefined): Promise<void> {
    const turn = this.#turns.run(async () => ({ closed: this.#endpoint.close(options) }));
    this.#stopWaiting();
    return (this.#closed = turn.then(({ closed }) => closed));
  }

  async #post(messages: Messages): Promise<{ sent: Promise<void> }> {
    const sends: Promise<void>[] = [];
    let failed = false;
    for (const message of messages) {
      const sent = this.#endpoint.send(message);
      sends.push(sent);
      const settled = sent.catch(() => {
        failed = true;
        // The peer would take what comes next for the missing piece.
        if (sends.length > 1) this.#endpoint.close({ signal: AbortSignal.abort() }).catch(ignore);
      });
      if (this.#closed === undefined)
        await new Promise<void>((resolve) => void settled.then((this.#stopWaiting = resolve)));
      if (failed) break;
    }
    return { sent: Promise.all(sends).then(ignore) };
  }
}
