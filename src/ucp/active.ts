import { inspect, type InspectOptions } from 'node:util';
import { checkInteger, wrongType } from '../common/arguments.ts';
import { type Bytes, pin, toView } from '../common/bytes.ts';
import { type Fault, faultError, throwLater } from '../common/errors.ts';
import type { Data, ForeignMemory } from '../common/foreign.ts';
import { signalOf } from '../common/wait.ts';
import * as raw from '../raw/index.ts';
import { activeSendFlags, Body, copyOut } from './body.ts';
import type { Endpoint, ReceiveOptions, SendActiveOptions } from './endpoint.ts';
import type { Engine } from './engine.ts';
import type { Link } from './link.ts';
import { type Payload, payloadOf } from './payload.ts';
import { FIRST_RESERVED_ID } from './wire.ts';

/** A body still unread when the handler returns, or when its promise settles, is dropped. */
export type ActiveHandler = (message: ActiveMessage) => unknown;

const NO_HEADER = Buffer.alloc(0);
const USED: Fault = {
  code: 'ERR_UCX_BODY_USED',
  reason: 'the body was read or dropped already',
  remedy: "Read it once, before the handler's promise settles.",
};

const ID_NAME = `id (those from ${FIRST_RESERVED_ID} on are reserved)`;

function checkId(id: unknown): void {
  checkInteger(ID_NAME, id, 0, FIRST_RESERVED_ID - 1);
}

export function sendActive(
  link: Link,
  id: number,
  data: Data,
  options: SendActiveOptions | undefined,
): Promise<void> {
  const { engine } = link;
  checkId(id);
  const signal = signalOf(options);
  const given = options?.header;
  const reply = options?.reply ? raw.UCP_AM_SEND_FLAG_REPLY : 0;
  const payload = link.source(data);
  const header = given === undefined ? null : toView('header', given);
  const headerLength = header?.byteLength ?? 0;
  if (headerLength > engine.maxHeaderBytes) {
    throw new RangeError(`header has ${headerLength} bytes; this worker's limit is ${engine.maxHeaderBytes}`);
  }
  link.admit('sendActive', payload.length);
  if (!link.fence.blocks) return post(link, id, header, payload, reply, signal);
  const held = header === null ? [payload] : [payload, payloadOf(header)];
  return link.fence.hold('sendActive', held, signal, () => post(link, id, header, payload, reply, signal));
}

function post(
  link: Link,
  id: number,
  header: ArrayBufferView | null,
  payload: Payload,
  flags: number,
  signal?: AbortSignal,
): Promise<void> {
  const { address: pointer, count } = payload;
  const param = link.engine.requests.prepare(payload).flags(activeSendFlags(payload) | flags).pointer;
  const result = raw.ucp_am_send_nbx(link.handle, id, header, header?.byteLength ?? 0, pointer, count, param);
  if (result > 0 && header !== null) pin(header);
  return link.follow('sendActive', result, payload, signal, header);
}

/** What an `onActive` handler gets. A large body is still at the sender, so it can be refused unread. */
export class ActiveMessage {
  /** Yours to keep. Empty if the sender gave none. */
  readonly header: Buffer;
  /** Of the body, in bytes. */
  readonly length: number;
  /** The connection to answer on. Needs `reply: true` from the sender, and an endpoint on this side. */
  readonly endpoint: Endpoint | undefined;
  readonly #engine: Engine;
  #body: Body | undefined;

  /** @internal */
  constructor(engine: Engine, header: Buffer, body: Body) {
    this.header = header;
    this.length = body.length;
    this.endpoint = body.link?.owner as Endpoint | undefined;
    this.#engine = engine;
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
      const into = options?.into === undefined ? undefined : this.#engine.target(options.into);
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
  get unread(): boolean {
    return this.#body !== undefined;
  }

  /** @internal */
  [inspect.custom](_depth: number, options: InspectOptions): string {
    const { header, length, endpoint } = this;
    return `ActiveMessage ${inspect({ header, length, endpoint }, options)}`;
  }
}

/** A worker's active-message handlers. */
export class ActiveHandlers {
  #engine: Engine;
  readonly #handlers = new Map<number, { handler: ActiveHandler }>();
  /** These stay set in UCX, which would log each message for an id that has no handler. */
  readonly #received = new Set<number>();

  constructor(engine: Engine) {
    this.#engine = engine;
  }

  get size(): number {
    return this.#handlers.size;
  }

  add(id: number, handler: ActiveHandler): () => void {
    checkId(id);
    if (typeof handler !== 'function') throw wrongType('handler', 'a function', handler);
    if (this.#handlers.has(id)) {
      const remedy = 'Call the function that the first onActive returned.';
      throw faultError(
        { code: 'UCS_ERR_ALREADY_EXISTS', reason: `id ${id} has a handler`, remedy },
        'onActive',
      );
    }
    this.#receive(id);
    const entry = { handler };
    this.#handlers.set(id, entry);
    this.#engine.wake();
    return () => {
      if (this.#handlers.get(id) === entry) this.#handlers.delete(id);
      this.#engine.wake();
    };
  }

  moveTo(engine: Engine): void {
    this.#engine = engine;
    this.#received.clear();
    for (const id of this.#handlers.keys()) this.#receive(id);
  }

  clear(): void {
    this.#handlers.clear();
  }

  #receive(id: number): void {
    if (this.#received.has(id)) return;
    const engine = this.#engine;
    engine.receiveActive(id, (headerPointer, headerLength, data, length, param) => {
      const header = headerLength === 0 ? NO_HEADER : copyOut(engine, headerPointer, headerLength);
      const body = new Body(engine, data, length, param);
      engine.defer(() => this.#deliver(id, new ActiveMessage(engine, header, body)));
      return body.atSender;
    });
    this.#received.add(id);
  }

  #deliver(id: number, message: ActiveMessage): void {
    let result: unknown;
    try {
      const handler = this.#handlers.get(id)?.handler;
      result = handler?.(message);
    } catch (error) {
      throwLater(error);
    }
    const thenable = typeof (result as PromiseLike<unknown> | undefined)?.then === 'function';
    // What `finally` gives is left unhandled on purpose, so that Node reports a rejection.
    if (thenable && message.unread) void Promise.resolve(result).finally(() => message.drop());
    else message.drop();
  }
}
