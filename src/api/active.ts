import { inspect, type InspectOptions } from 'node:util';
import type { Bytes } from '../common/bytes.ts';
import { type Fault, faultError, UcxError } from '../common/errors.ts';
import type { Data, ForeignMemory } from '../common/foreign.ts';
import { HandlerTable } from '../common/handlers.ts';
import { Queue } from '../common/queue.ts';
import { signalOf } from '../common/wait.ts';
import type { WorkerParts } from '../session/worker-parts.ts';
import { Body, copyOut } from '../ucp/active/body.ts';
import { checkActiveId } from '../ucp/active/send.ts';
import type { NativeWorker } from '../ucp/worker.ts';
import { type Endpoint, replyEndpointOf } from './endpoint.ts';
import type { ReceiveOptions } from './options.ts';

/** A body still unread when the handler returns, or when its promise settles, is dropped. */
export type ActiveHandler = (message: ActiveMessage) => unknown;

const NO_HEADER = Buffer.alloc(0);
const USED: Fault = {
  code: 'ERR_UCX_BODY_USED',
  reason: 'the body was read or dropped already',
  remedy: "Read it once, before the handler's promise settles.",
};

/** What an `onActive` handler gets. A large body is still at the sender, so it can be refused unread. */
export class ActiveMessage {
  /** Yours to keep. Empty if the sender gave none. */
  readonly header: Buffer;
  /** Of the body, in bytes. */
  readonly length: number;
  /** The connection to answer on. Needs `reply: true` from the sender, and an endpoint on this side. */
  readonly endpoint: Endpoint | undefined;
  readonly #worker: NativeWorker;
  #body: Body | undefined;

  /** @internal */
  constructor(worker: NativeWorker, header: Buffer, body: Body) {
    this.header = header;
    this.length = body.length;
    this.endpoint = body.connection && replyEndpointOf(body.connection);
    this.#worker = worker;
    this.#body = body;
  }

  /**
   * Gives the body: a Buffer, or its length if `into` is a list or foreign memory.
   *
   * Rejects with `UCS_ERR_MESSAGE_TRUNCATED` if it does not fit `into`, with `UCS_ERR_EXCEEDS_LIMIT` if it
   * would allocate more than `maxMessageBytes`, and with `ERR_UCX_BODY_USED` after a read or drop.
   */
  read(options?: ReceiveOptions): Promise<Buffer>;
  read(options: ReceiveOptions<readonly Bytes[] | ForeignMemory>): Promise<number>;
  read(options?: ReceiveOptions<Data>): Promise<Buffer | number> {
    try {
      const signal = signalOf(options);
      const into = options?.into === undefined ? undefined : this.#worker.target(options.into);
      const body = this.#body;
      if (body === undefined) throw faultError(USED, 'read');
      this.#body = undefined;
      return Promise.resolve(body.read('read', into, signal));
    } catch (error) {
      return Promise.reject(error);
    }
  }

  /** Discards the body. The sender is not told. Harmless after a read. */
  drop(): void {
    this.#body?.drop();
    this.#body = undefined;
  }

  /** @internal */
  [inspect.custom](_depth: number, options: InspectOptions): string {
    const { header, length, endpoint } = this;
    return `ActiveMessage ${inspect({ header, length, endpoint }, options)}`;
  }
}

/** A worker's active-message handlers. */
export class ActiveHandlers {
  #parts!: WorkerParts;
  readonly #table = new HandlerTable<ActiveMessage>(() => this.#parts.worker.poller.wake());
  readonly #ids = new Set<number>();
  /** What came for an id that has never had a handler, each with the function that takes it off the backlog. */
  readonly #early = new Map<number, Queue<[ActiveMessage, () => void]>>();

  constructor(parts: WorkerParts) {
    this.moveTo(parts);
  }

  get size(): number {
    return this.#table.size;
  }

  /** The ids that have messages and have never had a handler. */
  get unhandledIds(): number[] {
    return [...this.#early.keys()];
  }

  add(id: number, handler: ActiveHandler): () => void {
    checkActiveId(id);
    const remedy = 'Call the function that the first onActive returned.';
    const taken = (): Error =>
      new UcxError('UCS_ERR_ALREADY_EXISTS', 'onActive', `id ${id} has a handler`, remedy);
    const remove = this.#table.add(id, handler, taken);
    this.#listen(id);
    // Ahead of all that has come since, and each as an event of its own, so that they run in slices.
    const early = [...(this.#early.get(id)?.drain() ?? [])];
    this.#early.delete(id);
    this.#parts.worker.poller.events.putFirst(
      early.map(([message, release]) => ({ run: () => (release(), this.#deliver(id, message)) })),
    );
    return remove;
  }

  moveTo(parts: WorkerParts): void {
    this.#parts = parts;
    parts.sessions.onFirstUse = (id) => {
      if (!this.#ids.has(id)) this.#early.set(id, new Queue());
      this.#listen(id);
    };
    for (const id of this.#ids) this.#listen(id);
  }

  /** The senders of large messages that found no handler go on. */
  clear(): void {
    this.#table.clear();
    for (const early of this.#early.values()) {
      for (const [message, release] of early.drain()) {
        message.drop();
        release();
      }
    }
    this.#early.clear();
  }

  #listen(id: number): void {
    const { active, worker } = this.#parts;
    this.#ids.add(id);
    active.listen(id, (headerPointer, headerLength, data, length, param) => {
      const header = headerLength === 0 ? NO_HEADER : copyOut(worker, headerPointer, headerLength);
      const body = new Body(active, data, length, param);
      worker.poller.defer({ run: () => this.#deliver(id, new ActiveMessage(worker, header, body)) });
      return body.atSender;
    });
  }

  #deliver(id: number, message: ActiveMessage): void {
    const { backlog } = this.#parts;
    const length = message.header.length + message.length;
    const early = this.#early.size === 0 ? undefined : this.#early.get(id);
    if (early !== undefined) return early.push([message, backlog.hold(id, length)]);
    const result = this.#table.call(id, message);
    if (typeof (result as PromiseLike<unknown> | undefined)?.then !== 'function') return message.drop();
    const release = backlog.hold(id, length);
    // The rejection is left unhandled on purpose, so that Node reports it.
    void Promise.resolve(result).then(
      () => (release(), message.drop()),
      (error: unknown) => (release(), message.drop(), Promise.reject(error)),
    );
  }
}
