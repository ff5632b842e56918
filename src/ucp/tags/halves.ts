// UCX never completes a receive whose sender died between two fragments, and any later receive may meet that half.
import { faultError } from '../../common/errors.ts';
import { timers } from '../../os/timers.ts';
import * as raw from '../../raw/index.ts';
import { CUT_OFF } from '../cut-off.ts';
import type { WorkerPart } from '../worker-part.ts';
import { GRACE_MS, type NativeWorker } from '../worker.ts';
import type { Receiver, TagReceive } from './receive.ts';

interface Receives extends Pick<Receiver, 'forget'> {
  readonly pending: Iterable<TagReceive>;
  countUnreceived(): number;
}

/** After a death, finds such receives and gives them up. */
export class HalfMessages implements WorkerPart {
  readonly #worker: NativeWorker;
  readonly #receives: Receives;
  readonly #afterPeersHaveSent: () => Promise<unknown>;
  #search: NodeJS.Timeout | undefined;
  #isStopped = false;

  constructor(worker: NativeWorker, receives: Receives, afterPeersHaveSent: () => Promise<unknown>) {
    this.#receives = receives;
    this.#afterPeersHaveSent = afterPeersHaveSent;
    (this.#worker = worker).add(this);
  }

  isMidMessage(): boolean {
    return this.#findMidMessage().length > 0;
  }

  onDeath(): void {
    if (!this.#isStopped) this.#search ??= timers.setInterval(() => this.#look(), GRACE_MS).unref();
  }

  stop(): void {
    this.#isStopped = true;
    timers.clearInterval(this.#search);
  }

  #look(): void {
    const { failsDeadRendezvous } = this.#worker;
    const suspects = this.#findMidMessage().filter((each) => !(each.isRendezvous && failsDeadRendezvous));
    for (const receive of suspects) if (!receive.isSuspect) void this.#giveUpLater(receive);
    if (suspects.length > 0 || this.#receives.countUnreceived() > 0) return;
    timers.clearInterval(this.#search);
    this.#search = undefined;
  }

  /** Only a cancel tells whether a receive has matched. Posting each again in turn keeps their order. */
  #findMidMessage(): TagReceive[] {
    const found = [];
    for (const receive of this.#receives.pending) {
      if (receive.request === 0 || receive.test() !== raw.UCS_INPROGRESS) continue;
      if (receive.memory !== undefined) raw.ucp_request_cancel(this.#worker.handle, receive.request);
      if (receive.test() === raw.UCS_INPROGRESS) found.push(receive);
      else this.#worker.requests.restart(receive);
    }
    return found;
  }

  /** UCX does not say who a message's sender is. It is the dead one only if the message is still incomplete when the others have sent all. */
  async #giveUpLater(receive: TagReceive): Promise<void> {
    receive.isSuspect = true;
    await this.#afterPeersHaveSent();
    const { poller } = this.#worker;
    const giveUp = (): void => {
      if (receive.settled) return;
      if (poller.events.size > 0 || receive.test() !== raw.UCS_INPROGRESS) return void timer.refresh();
      this.#receives.forget(receive);
      receive.reject(faultError(CUT_OFF, receive.name));
      poller.wake();
    };
    const timer = timers.setTimeout(giveUp, 2 * GRACE_MS).unref();
  }
}
