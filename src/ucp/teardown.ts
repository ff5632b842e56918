// The steps from a connection's end to the close of its endpoint, in the order that UCX survives.
import { Wait } from '../common/wait.ts';
import { sleep, timers } from '../os/timers.ts';
import * as raw from '../raw/index.ts';
import { awaitsWireUpAnswer } from '../workarounds/endpoint-flags.ts';
import { endFullSocketsOfLanes } from '../workarounds/full-sockets.ts';
import { hasQuirk } from '../workarounds/quirks.ts';
import type { ConnectionEvent, State } from './connection-state.ts';
import type { NativeCall } from './requests.ts';
import type { Transfers } from './transfers.ts';
import { sharesMemory } from './transports.ts';
import { GRACE_MS, type NativeWorker } from './worker.ts';

const LOOK_AGAIN_MS = 5;

/** What a teardown needs of its connection. */
export interface Ending {
  readonly worker: NativeWorker;
  readonly handle: raw.ucp_ep_h;
  readonly transfers: Transfers;
  readonly byManager: boolean;
  readonly state: State;
  readonly transports: readonly string[] | undefined;
  readonly cutOff: (() => void) | undefined;
  readonly flushCall: NativeCall;
  /** Says whether it was the worker's last. */
  unregister(): boolean;
  /** Another connection, which no caller sees, takes its place. */
  passHandleOn(): void;
  /** Fails what is left. */
  settle(): void;
}

export class Teardown {
  /** Resolved once UCX has called the error handler. */
  readonly failedInUcx = new Wait<void>();
  isAborted = false;
  /** The number of the last event that brings the connection's data. */
  lastEvent = 0;
  readonly #connection: Ending;

  constructor(connection: Ending) {
    this.#connection = connection;
  }

  /** For the event that has made it drain. It may be called from inside UCX. */
  begin(event: ConnectionEvent): void {
    const connection = this.#connection;
    const { worker, cutOff } = connection;
    if (event.type === 'finish' && event.politely && connection.transfers.idle) {
      // A polite close frees the endpoint under a large receive that waits on it, and UCX does not say whose one is.
      if (!worker.isMidMessage()) return this.#closeHandle(false);
      if (!connection.byManager) return connection.passHandleOn();
    }
    const close = (): void => this.#closeAfterDrain(this.#watchOwnQueues());
    if (cutOff !== undefined && !this.failedInUcx.settled) {
      cutOff();
      worker.poller.wake();
      void Promise.race([this.failedInUcx.promise, sleep(GRACE_MS)]).then(close);
    } else if (event.type === 'abort' && this.#isHalfMade()) void this.#letWireUpEnd().then(close);
    else close();
  }

  /** A disconnect can overtake data. And UCX crashes if an endpoint goes while the next step of a flush is scheduled. */
  #closeAfterDrain(isAllRead: () => boolean): void {
    const { worker } = this.#connection;
    worker.poller.afterDrain({
      hasEvents: () => !this.isAborted && !worker.poller.events.hasRun(this.lastEvent),
      run: () => {
        if (this.isAborted || isAllRead()) return this.#closeHandle(true);
        // Its last messages lie behind a slot that some sender has not finished.
        worker.noteDeath(true);
        timers.setTimeout(() => this.#closeAfterDrain(isAllRead), LOOK_AGAIN_MS);
      },
    });
  }

  /** Gives the function that says whether UCX has read all that a peer which has gone can have left with us. */
  #watchOwnQueues(): () => boolean {
    const { state, transports = [], worker } = this.#connection;
    const queues = (state.end!.outcome === 'failed' && sharesMemory(transports) && worker.queues) || [];
    const ends = queues.map((queue) => queue.claimed());
    return () => queues.every((queue, index) => queue.passed() >= ends[index]!);
  }

  /** One to a bare address wires up only when a send needs it: doing so earlier fails a peer in another error mode. */
  #isHalfMade(): boolean {
    const { byManager, transports, handle } = this.#connection;
    if (byManager || !hasQuirk('abortsOnHalfMadeConnection')) return false;
    return transports === undefined || awaitsWireUpAnswer(handle);
  }

  /** The peer would abort if we went while its answer is queued. */
  async #letWireUpEnd(): Promise<void> {
    const { transfers, flushCall } = this.#connection;
    // Not from inside UCX.
    await Promise.resolve();
    const overdue = new Wait<void>();
    const timer = timers.setTimeout(() => overdue.resolve(), GRACE_MS);
    await Promise.race([transfers.startInternal(flushCall), overdue.promise]);
    timers.clearTimeout(timer);
  }

  #closeHandle(force: boolean): void {
    const connection = this.#connection;
    const { worker, handle, transports, cutOff } = connection;
    const { outcome } = connection.state.end!;
    if (outcome === 'failed') worker.noteDeath(!transports?.length || sharesMemory(transports));
    const isLast = connection.unregister() && !worker.addressIsKnown;
    // UCX answers a late keep-alive by connecting to its sender, and logs an error if that has exited. Shared
    // memory checks on a peer without a message.
    const sentKeepAlives = transports?.some((name) => !sharesMemory([name])) ?? false;
    worker.poller.silenceLog(sentKeepAlives && isLast && outcome === 'clean');
    if (!worker.isLeftToUcx) {
      if (force && (transports?.includes('tcp') ?? true)) endFullSocketsOfLanes(handle);
      const flags = force && cutOff === undefined ? raw.UCP_EP_CLOSE_FLAG_FORCE : 0;
      void connection.transfers.startInternal((param) =>
        raw.ucp_ep_close_nbx(handle, param.flags(flags).pointer),
      );
    }
    worker.poller.progress();
    connection.settle();
  }
}
