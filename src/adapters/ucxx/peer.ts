import { types } from 'node:util';
import {
  type Bytes,
  type CloseOptions,
  type Endpoint,
  type ForeignMemory,
  UcxError,
  type WaitOptions,
  type Worker,
} from '../../api/index.ts';
import { signalOf } from '../../common/wait.ts';
import type { Inbox } from '../inbox.ts';
import { abortable, ignore, TurnsByKey } from '../waits.ts';
import type { Tags } from './handshake.ts';
import * as wire from './wire.ts';

/** One piece of memory. */
export type Frame = Bytes | ForeignMemory;

export interface TagOptions extends WaitOptions {
  /** Python's `tag`. It must be an integer there too, since a string's hash differs in each Python process. */
  tag?: bigint | number | undefined;
  /** Python's `force_tag`: use `tag` as it is, and not mixed with the connection's own. */
  forceTag?: boolean | undefined;
}

export interface ReceiveOptions<Into extends Frame = Bytes> extends TagOptions {
  /** Where the message goes. Without it, a Buffer is allocated. */
  into?: Into | undefined;
}

function describe(frame: Frame): { size: number; onDevice: boolean } {
  if (ArrayBuffer.isView(frame) || types.isAnyArrayBuffer(frame))
    return { size: frame.byteLength, onDevice: false };
  if (
    typeof frame !== 'object' ||
    frame === null ||
    !('pointer' in frame) ||
    !Number.isSafeInteger(frame.length)
  )
    throw new TypeError('data must be a Buffer, typed array or ArrayBuffer, or {pointer, length}');
  return { size: frame.length, onDevice: frame.memoryType?.startsWith('cuda') ?? false };
}

function tagFor(base: bigint, { tag, forceTag }: TagOptions = {}): bigint {
  if (tag === undefined) return base;
  if (typeof tag !== 'bigint' && !Number.isSafeInteger(tag))
    throw new TypeError(`tag must be a bigint or a safe integer; got ${String(tag)}`);
  return forceTag ? BigInt(tag) : wire.derivedTag(base, BigInt(tag));
}

/** UCXX has no closing handshake, so a close and a death both look like this. */
function isDisconnect(error: unknown): boolean {
  const codes = ['UCS_ERR_CONNECTION_RESET', 'UCS_ERR_NOT_CONNECTED', 'UCS_ERR_ENDPOINT_TIMEOUT'];
  return error instanceof UcxError && codes.includes(error.code);
}

function rethrow(error: unknown): never {
  if (!isDisconnect(error)) throw error;
  const { operation } = error as UcxError;
  throw new UcxError('ERR_UCX_ENDED', operation, 'the peer has left', undefined, { cause: error });
}

/**
 * A connection to a UCXX `Endpoint`. Made by `connect()` and `listener.accept()`. It keeps the process alive
 * until it ends. Once the peer has left and all is read, calls reject with `ERR_UCX_ENDED`.
 */
export class Peer implements AsyncDisposable {
  /** The plain UCX connection underneath, for `remoteAddress`, `transports` and `unref()`. */
  readonly endpoint: Endpoint;
  /** Resolves at the end: with `undefined` if either side left, else with the error. It never rejects. */
  readonly closed: Promise<UcxError | undefined>;
  readonly #worker: Worker;
  readonly #tags: Tags;
  readonly #inbox: Inbox;
  /** For each tag that is being received on. */
  readonly #turns = new TurnsByKey<bigint>();
  #closing = false;

  /** @internal */
  constructor(worker: Worker, endpoint: Endpoint, tags: Tags, inbox: Inbox) {
    this.#worker = worker;
    this.endpoint = endpoint;
    this.#tags = tags;
    this.#inbox = inbox;
    this.closed = endpoint.closed.then((error) => (isDisconnect(error) ? undefined : error));
  }

  /** For Python's `recv`. Resolves once `data` may be reused; for a large message, when it is received. */
  async send(data: Frame, options?: TagOptions): Promise<void> {
    describe(data);
    await this.#sendAll([data], options);
  }

  /** From Python's `send`. Gives a Buffer, or the length if `into` is foreign memory. */
  receive(options?: ReceiveOptions): Promise<Buffer>;
  receive(options: ReceiveOptions<ForeignMemory>): Promise<number>;
  receive(options?: ReceiveOptions<Frame>): Promise<Buffer | number> {
    return this.#inTurn(options, async (tag, signal) => {
      const into = options?.into as Bytes | undefined;
      const { data, length } = await this.#worker.receiveTag(tag, { into, signal, until: this.endpoint });
      return (data as Buffer | undefined) ?? length;
    });
  }

  /** For Python's `recv_obj`: bytes whose length the receiver need not know. Nothing is pickled. */
  async sendObject(data: Frame, options?: TagOptions): Promise<void> {
    await this.#sendAll([wire.uint64(BigInt(describe(data).size)), data], options);
  }

  /** From Python's `send_obj`. Rejects with `ERR_UCX_PROTOCOL` if the peer sent something else. */
  receiveObject(options?: TagOptions): Promise<Buffer> {
    return this.#inTurn(options, async (tag, signal) => {
      const length = await this.#next(tag, signal);
      if (length.length !== 8) throw wire.notUcxx('receiveObject', 'the next message is not from send_obj');
      return (await this.#frames('receiveObject', tag, [Number(length.readBigUInt64LE())]))[0]!;
    });
  }

  /** For Python's `recv_multi`. Rejects with a `RangeError` for an empty list, which UCXX cannot carry. */
  async sendMulti(frames: readonly Frame[], options?: TagOptions): Promise<void> {
    if (!Array.isArray(frames)) throw new TypeError('frames must be an array');
    if (frames.length === 0) throw new RangeError('frames must not be empty');
    await this.#sendAll([...wire.writeMultiHeaders(Array.from(frames, describe)), ...frames], options);
  }

  /** From Python's `send_multi`. Rejects with `ERR_UCX_PROTOCOL` if the peer sent something else. */
  receiveMulti(options?: TagOptions): Promise<Buffer[]> {
    return this.#inTurn(options, async (tag, signal) => {
      const headers = [wire.readMultiHeader(await this.#next(tag, signal))];
      while (headers.at(-1)!.more) headers.push(wire.readMultiHeader(await this.#next(tag)));
      const sizes = headers.flatMap((header) => header.sizes);
      return this.#frames('receiveMulti', tag, sizes);
    });
  }

  /** For Python's `am_recv`. */
  async sendActive(data: Frame, options?: WaitOptions): Promise<void> {
    const header = wire.writeActiveHeader(describe(data).onDevice);
    const signal = options?.signal;
    await this.endpoint.sendActive(wire.ACTIVE_ID, data, { header, reply: true, signal }).catch(rethrow);
  }

  /** From Python's `am_send`. Active messages that nobody receives pile up, as they do in UCXX. */
  async receiveActive(options?: WaitOptions): Promise<Buffer> {
    const body = await this.#inbox.take(signalOf(options)).catch(rethrow);
    if (body !== undefined) return body;
    const code = this.#closing ? 'ERR_UCX_CLOSED' : 'ERR_UCX_ENDED';
    throw (await this.closed) ?? new UcxError(code, 'receiveActive', 'the connection has ended');
  }

  /** Finishes what was sent, and disconnects. The disconnect can overtake active messages: await an answer. */
  async close(options?: CloseOptions): Promise<void> {
    this.#closing = true;
    try {
      await this.endpoint.close(options);
    } catch (error) {
      if (!isDisconnect(error)) throw error;
    }
  }

  /** The same as `close()`, for `await using`. */
  [Symbol.asyncDispose](): Promise<void> {
    return this.close();
  }

  /** All are posted in one go, so that nothing comes between them. */
  #sendAll(messages: readonly Frame[], options: TagOptions | undefined): Promise<unknown> {
    const tag = tagFor(this.#tags.send, options);
    const signal = signalOf(options);
    const sent = Promise.all(messages.map((message) => this.endpoint.sendTag(tag, message))).catch(
      (error) => {
        // The peer would take what comes next for the missing piece.
        if (messages.length > 1 && !isDisconnect(error))
          this.close({ signal: AbortSignal.abort() }).catch(ignore);
        rethrow(error);
      },
    );
    return abortable(sent, signal);
  }

  async #inTurn<T>(
    options: TagOptions | undefined,
    task: (tag: bigint, signal: AbortSignal | undefined) => Promise<T>,
  ): Promise<T> {
    const tag = tagFor(this.#tags.receive, options);
    const signal = signalOf(options);
    return this.#turns.run(tag, () => task(tag, signal), signal).catch(rethrow);
  }

  async #next(tag: bigint, signal?: AbortSignal): Promise<Buffer> {
    return (await this.#worker.receiveTag(tag, { signal, until: this.endpoint })).data;
  }

  /** Takes all of them even if one fails, so that the next message is the start of another. */
  async #frames(operation: string, tag: bigint, sizes: number[]): Promise<Buffer[]> {
    const receives = sizes.map(() => this.#next(tag));
    await Promise.allSettled(receives);
    const frames = await Promise.all(receives);
    if (frames.every((frame, index) => frame.length === sizes[index])) return frames;
    throw wire.notUcxx(operation, 'a message does not have the length that was announced');
  }
}
