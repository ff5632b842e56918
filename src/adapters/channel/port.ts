import { getEventListeners } from 'node:events';
import { MessagePort } from 'node:worker_threads';
import { UcxError } from '../../api/index.ts';
import { isOrderlyEnd } from '../../common/errors.ts';
import { isOverLimit } from '../../common/values/limits.ts';
import { ignore } from '../waits.ts';

/** What a `'message'` listener of `addEventListener` gets. For `'messageerror'` and `'close'`, `data` is the error. */
export interface PortEvent extends Event {
  readonly data: unknown;
  /** The ports that were transferred with the value. */
  readonly ports: readonly MessagePort[];
}

/** What a port needs of its channel. @internal */
export interface PortHost {
  /** Throws at once if the value cannot be cloned. */
  post(value: unknown, transfer: readonly unknown[]): Promise<void>;
  next(): Promise<[value: unknown, ports: MessagePort[]]>;
  close(force: boolean): Promise<void>;
  setReferenced(referenced: boolean): void;
}

type PortEventName = 'message' | 'messageerror' | 'close';
/** A listener may declare the type that it expects, as with a `MessagePort`. */
type ValueListener = (value: never) => void;

/** After these, the next value can still be read. */
const ONE_VALUE_LOST: readonly string[] = ['ERR_UCX_PROTOCOL', 'UCS_ERR_EXCEEDS_LIMIT'];

/**
 * A channel with the face of a `MessagePort`, for libraries that take one. It emits `'message'`,
 * `'messageerror'` and `'close'`; if the connection failed, a listener of `on('close')` gets the error. It has no back-pressure.
 */
export class ChannelPort extends EventTarget {
  readonly #host: PortHost;
  readonly #wrappers: Record<string, WeakMap<ValueListener, (event: Event) => void>> = {};
  #onmessage: ((event: PortEvent) => void) | null = null;
  #started = false;
  #closed = false;
  /** Why a posted value could not be sent. */
  #unsent: unknown;

  static {
    // comlink closes the port behind a released proxy only if its class has this name.
    Object.defineProperty(this, 'name', { value: 'MessagePort' });
  }

  /** @internal */
  constructor(host: PortHost) {
    super();
    this.#host = host;
  }

  /** Setting it starts the port. */
  get onmessage(): ((event: PortEvent) => void) | null {
    return this.#onmessage;
  }

  set onmessage(listener: ((event: PortEvent) => void) | null) {
    this.#onmessage = listener;
    if (listener === null) this.removeEventListener('message', this.#callOnmessage);
    else this.addEventListener('message', this.#callOnmessage);
  }

  /**
   * Sends the value as it is now. `transfer` may hold `MessagePort`s, which then work across the channel, and
   * `ArrayBuffer`s, which are spared a copy. Both are detached here, but a buffer that cannot be, such as Node's pool, is
   * copied. A transferred port's messages wait behind a value of the channel's that has no listener yet.
   *
   * Throws a `DataCloneError` for what cannot be cloned. Does nothing once the channel has ended. A value
   * that would pass `maxQueuedBytes` closes the channel, with that error.
   */
  postMessage(value: unknown, transfer?: readonly unknown[] | { transfer?: readonly unknown[] }): void {
    if (this.#closed) return;
    const list = Array.isArray(transfer)
      ? transfer
      : (transfer as { transfer?: unknown[] } | undefined)?.transfer;
    this.#host.post(value, list ?? []).catch(this.#onUnsent);
    // What comes for a transferred port is read with the channel's own values.
    if (list?.some((item) => item instanceof MessagePort)) this.start();
  }

  /** Starts to deliver values. Adding a `'message'` listener does this too. */
  start(): void {
    if (this.#started) return;
    this.#started = true;
    void this.#deliver();
  }

  /** Closes the channel and its endpoint, after what was posted has arrived. */
  close(): void {
    this.#close(false);
  }

  /** Lets a started port keep the process alive, which is the default. */
  ref(): void {
    this.#host.setReferenced(true);
  }

  /** Lets the process exit although the port is open. */
  unref(): void {
    this.#host.setReferenced(false);
  }

  /** As on Node's `MessagePort`: the listener gets the value, not an event. */
  on(name: PortEventName, listener: ValueListener): this {
    this.addEventListener(name, this.#wrapperOf(name, listener));
    return this;
  }

  once(name: PortEventName, listener: ValueListener): this {
    this.addEventListener(name, this.#wrapperOf(name, listener), { once: true });
    return this;
  }

  off(name: PortEventName, listener: ValueListener): this {
    this.removeEventListener(name, this.#wrapperOf(name, listener));
    return this;
  }

  addListener(name: PortEventName, listener: ValueListener): this {
    return this.on(name, listener);
  }

  removeListener(name: PortEventName, listener: ValueListener): this {
    return this.off(name, listener);
  }

  /** @internal */
  override addEventListener(...args: Parameters<EventTarget['addEventListener']>): void {
    super.addEventListener(...args);
    if (args[0] !== 'message' && args[0] !== 'close') return;
    if (args[0] === 'message') this.#onListener();
    this.start();
  }

  /** Wakes `#deliver`. */
  #onListener: () => void = ignore;

  readonly #callOnmessage = (event: Event): void => this.#onmessage?.(event as PortEvent);

  readonly #onUnsent = (error: unknown): void => {
    // The channel has ended. After any other failure, a message would go missing in silence.
    if (error instanceof UcxError && !isOverLimit(error)) return;
    this.#unsent ??= error;
    this.#close(true);
  };

  #close(force: boolean): void {
    this.#closed = true;
    this.#host.close(force).catch(ignore);
    this.#onListener();
    this.start();
  }

  #wrapperOf(name: string, listener: ValueListener): (event: Event) => void {
    const wrappers = (this.#wrappers[name] ??= new WeakMap());
    if (!wrappers.has(listener))
      wrappers.set(listener, (event) => listener.call(this, (event as PortEvent).data as never));
    return wrappers.get(listener)!;
  }

  async #deliver(): Promise<void> {
    for (;;) {
      try {
        const [data, ports] = await this.#host.next();
        // As on a MessagePort, a value waits for a listener.
        while (!this.#closed && getEventListeners(this, 'message').length === 0)
          await new Promise<void>((resolve) => (this.#onListener = resolve));
        if (!this.#closed) this.#emit('message', data, ports);
      } catch (error) {
        if (error instanceof UcxError && ONE_VALUE_LOST.includes(error.code))
          this.#emit('messageerror', error);
        else return this.#end(this.#unsent ?? (isOrderlyEnd(error) ? undefined : error));
      }
    }
  }

  #end(failure: unknown): void {
    this.#closed = true;
    this.#emit('close', failure);
  }

  #emit(name: PortEventName, data: unknown, ports: MessagePort[] = []): void {
    this.dispatchEvent(Object.assign(new Event(name), { data, ports }));
  }
}
