import { checkStatus } from '../common/errors.ts';
import { Lease } from '../common/lease.ts';
import { type Pollable, ProgressDriver, type ProgressMode } from '../common/progress/driver.ts';
import * as raw from '../raw/index.ts';
import { notes } from './callbacks.ts';
import { Methods } from './methods.ts';
import type { NativeInterface } from './native-interface.ts';

/** What an engine needs of an endpoint's queue. */
export interface Sender {
  /** Tries again what had to wait. Says whether that got anywhere. */
  resume(): boolean;
  checkPeer(): void;
}

/** A dead peer frees no resources, and some transports notice a death only when asked. */
const CHECK_PEERS_AFTER_MS = 100;
/** Rounds of progress, which a flood could otherwise prolong for good. */
const MAX_CATCH_UP = 1024;

/** Drives one interface. The native side closes once its owner and its last endpoint have let go. */
export class Engine implements Pollable {
  readonly native: NativeInterface;
  readonly lease: Lease;
  readonly methods: Readonly<Record<'sendActive' | 'put' | 'get', Methods>>;
  /** Senders with operations that have not finished. */
  readonly busy = new Set<Sender>();
  /** Senders to resume on the next poll. */
  readonly ready = new Set<Sender>();
  readonly #keepsAlive: () => boolean;
  readonly #driver: ProgressDriver;
  readonly #events: number;
  readonly #hasDescriptor: boolean;
  /** Whether messages can arrive with nothing to announce them. */
  readonly #mustPoll: boolean;
  #closed = false;

  constructor(native: NativeInterface, mode: ProgressMode, keepsAlive: () => boolean) {
    const { handle, info } = native;
    const can = (event: bigint): boolean => (native.attributes.cap.event_flags & event) !== 0n;
    this.native = native;
    this.#keepsAlive = keepsAlive;
    this.methods = {
      sendActive: new Methods('sendActive', info),
      put: new Methods('put', info),
      get: new Methods('get', info),
    };
    this.#events =
      (can(raw.UCT_IFACE_FLAG_EVENT_SEND_COMP) ? raw.UCT_EVENT_SEND_COMP : 0) |
      (can(raw.UCT_IFACE_FLAG_EVENT_RECV) ? raw.UCT_EVENT_RECV : 0);
    // The other way to hear of events is a callback on UCX's own thread, which JavaScript cannot serve.
    this.#hasDescriptor = can(raw.UCT_IFACE_FLAG_EVENT_FD);
    const hearsOthers = info.type !== raw.uct_device_type_names.read(raw.UCT_DEVICE_TYPE_SELF);
    this.#mustPoll = !this.#hasDescriptor && hearsOthers && this.methods.sendActive.available.length > 0;

    this.#driver = new ProgressDriver(this, mode);
    this.lease = new Lease(() => {
      this.#closed = true;
      this.#driver.stop();
      native.close();
    });
    raw.uct_iface_progress_enable(handle, raw.UCT_PROGRESS_SEND | raw.UCT_PROGRESS_RECV);
    if (this.#hasDescriptor) {
      const descriptor: [number] = [-1];
      checkStatus(raw.uct_iface_event_fd_get(handle, descriptor), 'openInterface');
      this.#driver.watch(descriptor[0]);
    }
  }

  wake(): void {
    this.#driver.wake();
  }

  /** One round of UCX's progress, and all that follows from it. Gives how many things happened. */
  progress(): number {
    let count = this.#closed ? 0 : raw.uct_worker_progress(this.native.worker);
    // A handler that sends to its own interface adds notes, which must wait or this would never end.
    const waiting = notes.size;
    for (let left = waiting; left > 0; left--) notes.shift()?.();
    if (this.ready.size > 0) {
      const senders = [...this.ready];
      this.ready.clear();
      for (const sender of senders) count += Number(sender.resume());
    }
    return count || waiting;
  }

  /**
   * Lets UCX hear all that has happened, and runs no handler. A new endpoint may take over a connection
   * that the peer opened, and UCX aborts later if the peer had dropped it unnoticed.
   */
  catchUp(): void {
    for (let left = MAX_CATCH_UP; left > 0 && raw.uct_worker_progress(this.native.worker) > 0;) left--;
    this.wake();
  }

  poll(): boolean {
    return this.progress() > 0;
  }

  arm(): boolean {
    if (this.#closed) return true;
    if (this.#mustPoll || notes.size > 0 || this.ready.size > 0) return false;
    if (this.#events !== 0 && raw.uct_iface_event_arm(this.native.handle, this.#events) !== raw.UCS_OK)
      return false;
    if (!this.#hasDescriptor) return this.busy.size === 0;
    // Verbs announce only what completes after the arming, so what came just before it must be looked for.
    return raw.uct_worker_progress(this.native.worker) === 0 && notes.size + this.ready.size === 0;
  }

  keepsAlive(): boolean {
    return this.#keepsAlive();
  }

  stalled(milliseconds: number): void {
    if (milliseconds > CHECK_PEERS_AFTER_MS) for (const sender of this.busy) sender.checkPeer();
  }
}
