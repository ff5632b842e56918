import { checkInteger } from '../common/arguments.ts';
import { bufferOver, type Bytes, toView } from '../common/bytes.ts';
import { checkStatus } from '../common/errors.ts';
import { HandlerTable } from '../common/handlers.ts';
import type { Lease } from '../common/lease.ts';
import * as raw from '../raw/index.ts';
import { activeReceivers, withPacked } from './callbacks.ts';
import type { Engine } from './engine.ts';
import type { Home } from './home.ts';
import { type TransferOptions, unsupported } from './methods.ts';
import { describeList, lengthOf, type Piece, pieceOf, toPieces } from './pieces.ts';
import type { Operation } from './task.ts';

export interface SendActiveOptions extends TransferOptions {
  /** Bytes that go before the data. With `'zcopy'` they are copied, so they need no registration. */
  header?: Bytes | undefined;
}

/** Gets a message, header first, as one Buffer that is yours to keep. What it throws is an uncaught exception. */
export type ActiveHandler = (data: Buffer) => unknown;

/** The short call takes a message's first bytes as an integer. */
const WORD = BigUint64Array.BYTES_PER_ELEMENT;

const checkId = (id: unknown): number => checkInteger('id', id, 0, raw.UCT_AM_ID_MAX - 1);

function postShort(endpoint: raw.uct_ep_h, id: number, pieces: readonly Piece[]): number {
  const only = pieces.length === 1 ? pieces[0] : undefined;
  if (only === undefined || only.length < WORD || typeof only.source === 'bigint') {
    return raw.uct_ep_am_short_iov(endpoint, id, describeList(pieces), pieces.length);
  }
  const bytes = bufferOver(only.source);
  return raw.uct_ep_am_short(
    endpoint,
    id,
    bytes.readBigUInt64LE(),
    bytes.subarray(WORD),
    bytes.length - WORD,
  );
}

/** Checks a message, and gives the call that sends it. `peerRoom` is the most that the peer can take. */
export function activeMessage(
  home: Home,
  endpoint: raw.uct_ep_h,
  peerRoom: number,
  id: number,
  data: unknown,
  options: SendActiveOptions | undefined,
): Operation<void> {
  const name = 'sendActive';
  const { native, methods } = home.engine;
  checkId(id);
  const body = toPieces('data', data, native.domain.memoryTypes);
  const given = options?.header === undefined ? undefined : pieceOf(toView('header', options.header));
  const header = given?.length === 0 ? undefined : given;
  const method = methods.sendActive.choose(options?.method, body, header);
  const pieces = header ? [header, ...body] : body;
  if (lengthOf(pieces) > peerRoom) {
    throw new RangeError(
      `The peer's interface takes messages of at most ${peerRoom} bytes, not ${lengthOf(pieces)}`,
    );
  }

  if (method === 'short') return { name, pieces, post: () => postShort(endpoint, id, pieces) };
  if (method === 'bcopy') {
    return {
      name,
      pieces,
      post: () => withPacked(pieces, (pack) => raw.uct_ep_am_bcopy(endpoint, id, pack, null, 0)),
    };
  }
  const leases: Lease[] = [];
  const list = describeList(body, home.handlesFor(body, name, leases));
  const post = (completion: raw.uct_completion_t): number =>
    raw.uct_ep_am_zcopy(
      endpoint,
      id,
      header?.source ?? null,
      header?.length ?? 0,
      list,
      body.length,
      0,
      completion,
    );
  return { name, pieces, leases, post };
}

/** An interface's handlers. */
export class Handlers {
  readonly #engine: Engine;
  readonly #table = new HandlerTable<Buffer>(() => this.#engine.wake());
  readonly #arguments: bigint[] = [];
  readonly #warned = new Set<number>();

  constructor(engine: Engine) {
    this.#engine = engine;
    if (engine.methods.sendActive.available.length === 0) return;
    // Every id is taken at once, since UCX's own handler for the rest prints a backtrace per message.
    for (let id = 0; id < raw.UCT_AM_ID_MAX; id++) {
      const { cb, arg } = activeReceivers.add((data) => this.#deliver(id, data));
      this.#arguments.push(arg);
      checkStatus(raw.uct_iface_set_am_handler(engine.native.handle, id, cb, arg, 0), 'openInterface');
    }
  }

  get size(): number {
    return this.#table.size;
  }

  add(id: number, handler: ActiveHandler): () => void {
    checkId(id);
    if (this.#arguments.length === 0)
      throw unsupported('onActive', this.#engine.native.info, 'active messages');
    return this.#table.add(
      id,
      handler,
      () => new RangeError(`id ${id} has a handler already; remove that first`),
    );
  }

  close(): void {
    for (const argument of this.#arguments) activeReceivers.remove(argument);
    this.#table.clear();
  }

  #deliver(id: number, data: Buffer): void {
    if (this.#table.has(id)) this.#table.call(id, data);
    else this.#warn(id);
  }

  #warn(id: number): void {
    if (this.#warned.has(id)) return;
    this.#warned.add(id);
    process.emitWarning(`Active messages with id ${id} have no handler, and are dropped`, {
      code: 'UCX_NO_HANDLER',
    });
  }
}
