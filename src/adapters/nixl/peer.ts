import {
  type Bytes,
  type CloseOptions,
  type Data,
  type Endpoint,
  type Region,
  type Remote,
  UcxError,
  type WaitOptions,
} from '../../api/index.ts';
import { checkOptionNames } from '../../common/arguments.ts';
import { closedFault, faultError } from '../../common/errors.ts';
import { signalOf } from '../../common/wait.ts';
import { ignore, inTime } from '../waits.ts';
import { type Block, BlockList, type Blocks, pair, type Piece } from './blocks.ts';
import { failureOf, Table } from './table.ts';
import * as wire from './wire.ts';

export interface TransferOptions extends WaitOptions {
  /** A notification for the peer, which leaves once every block has arrived, and never if the transfer fails. */
  notify?: string | Bytes | undefined;
}

/** What a peer needs of our agent. @internal */
export interface Home {
  readonly name: string;
  readonly regions: Table<Region<Buffer | undefined>>;
  checkOpen(operation: string): void;
}

type Operation = 'read' | 'write';
/** One of the peer's regions, and what tells it from others in later metadata. */
type Opened = { remote: Remote | UcxError; id: string };
type Pair = [Piece<Region<Buffer | undefined>>, Piece<Opened>];

/**
 * Another agent. Made by `agent.addPeer()`. Once it has ended, calls reject with the cause, such as
 * `UCS_ERR_CONNECTION_RESET` after its death, and its metadata may be added again.
 */
export class Peer implements AsyncDisposable {
  readonly name: string;
  /** The connection underneath, for `transports` and `stats()`. */
  readonly endpoint: Endpoint;
  /** Resolves at the end, as `endpoint.closed` does. One of NIXL's agents that leaves looks as if it had died. */
  readonly closed: Promise<UcxError | undefined>;
  /** @internal */
  isClosing = false;
  readonly #home: Home;
  readonly #isOwn: boolean;
  readonly #regions: Table<Opened>;
  readonly #timeout: number;
  #hasAnswered: boolean;

  /** @internal */
  constructor(home: Home, metadata: wire.Metadata, endpoint: Endpoint, timeout: number) {
    this.name = metadata.name;
    this.endpoint = endpoint;
    this.closed = endpoint.closed;
    this.#home = home;
    this.#timeout = timeout;
    this.#hasAnswered = this.#isOwn = metadata.own.address !== undefined;
    this.#regions = new Table(`agent '${this.name}'`, isOpen);
    this.learn(metadata);
  }

  /** What its metadata has named, but for regions that a ucx-ts agent has closed since. NIXL does not tell of those. */
  get regions(): wire.RegionInfo[] {
    return this.#regions.entries().map(({ info }) => info);
  }

  /** Checks the peer's blocks once, for many transfers. Throws a `RangeError` for one that is not inside a region. */
  prepare(blocks: readonly Block[]): BlockList {
    this.#checkOpen('prepare');
    return new BlockList(this.#regions, BlockList.locate('prepare', this.#regions, blocks));
  }

  /**
   * Fills each local block from the remote one at the same index. With a `signal`, host memory costs a copy, and
   * a read into a GPU's memory is waited for.
   *
   * Rejects before anything moves with a `RangeError` if a block is not inside a region or the two lists differ in
   * their lengths, with `ERR_UCX_CLOSED` if a prepared block's region has been closed, and with `UCS_ERR_UNSUPPORTED`
   * for a GPU's memory that UCX cannot reach from here. After an abort or the peer's end, some blocks may have moved.
   * If one of NIXL's agents does not answer its first transfer within `addPeer`'s `timeout`,
   * that rejects with `UCS_ERR_TIMED_OUT` and removes the peer.
   */
  read(local: Blocks, remote: Blocks, options?: TransferOptions): Promise<void> {
    return this.#transfer('read', local, remote, options);
  }

  /** Writes each local block to the remote one at the same index, and resolves once all have landed. Rejects as `read` does. */
  write(local: Blocks, remote: Blocks, options?: TransferOptions): Promise<void> {
    return this.#transfer('write', local, remote, options);
  }

  /** Sends a notification, which may overtake a transfer that is pending. Rejects if the peer has ended. */
  async notify(message: string | Bytes, options?: WaitOptions): Promise<void> {
    await this.#notify(wire.writeNotification(this.#home.name, message), signalOf(options));
  }

  /** Removes the peer from our agent. Await its transfers first. Rejects if the end had to be forced. */
  close(options?: CloseOptions): Promise<void> {
    this.isClosing = true;
    return this.endpoint.close(options);
  }

  /** The same as `close()`, for `await using`. */
  [Symbol.asyncDispose](): Promise<void> {
    return this.close();
  }

  /** Opens the regions that are new, or none if one is damaged. @internal */
  learn({ own, bare }: wire.Metadata): void {
    const known = new Set(this.#regions.entries().map(({ memory }) => memory.id));
    const fresh: [wire.RegionInfo, Opened][] = [];
    try {
      for (const { info, key } of (this.#isOwn ? own : bare).regions) {
        const id = [...Object.values(info), key.toString('hex')].join();
        if (!known.has(id)) fresh.push([info, { id, remote: this.#open(info, key) }]);
      }
    } catch (error) {
      for (const [, { remote }] of fresh) if (!(remote instanceof UcxError)) remote.close().catch(ignore);
      throw error;
    }
    for (const [info, opened] of fresh) this.#regions.add(info, opened);
  }

  /** A region that is closed by now, or out of our reach, leaves the peer's others of use. */
  #open({ address, length }: wire.RegionInfo, key: Buffer): Remote | UcxError {
    try {
      return this.endpoint.openRemote(this.#isOwn ? key : { nativeKey: key, address, length });
    } catch (error) {
      if (error instanceof UcxError && ['ERR_UCX_CLOSED', 'UCS_ERR_UNSUPPORTED'].includes(error.code))
        return error;
      throw error;
    }
  }

  async #transfer(
    operation: Operation,
    local: Blocks,
    remote: Blocks,
    options: TransferOptions | undefined,
  ): Promise<void> {
    checkOptionNames(options, ['notify', 'signal']);
    const signal = signalOf(options);
    const message = options?.notify;
    const notification = message === undefined ? undefined : wire.writeNotification(this.#home.name, message);
    this.#checkOpen(operation);
    const ours = BlockList.locate(operation, this.#home.regions, local);
    const theirs = BlockList.locate(operation, this.#regions, remote);
    theirs.forEach(remoteOf);
    const pairs = pair(ours, theirs).filter(([{ length }]) => length > 0);

    if (!this.#hasAnswered && pairs.length > 0) {
      const [first, target] = pairs[0]!;
      await this.#firstAnswer(operation, this.#move(operation, [[{ ...first, length: 1 }, target]], signal));
    }
    await this.#move(operation, pairs, signal);
    if (notification !== undefined) await this.#notify(notification, signal);
  }

  async #move(operation: Operation, pairs: Pair[], signal: AbortSignal | undefined): Promise<void> {
    const batches = new Map<Remote, { data: Data; into: Data; offset: number }[]>();
    for (const [piece, target] of pairs) {
      const batch = batches.get(remoteOf(target)) ?? [];
      const data = dataOf(piece);
      batch.push({ data, into: data, offset: target.offset });
      batches.set(remoteOf(target), batch);
    }
    const moves = Array.from(batches, ([region, batch]) =>
      operation === 'read' ? region.getBatch(batch, { signal }) : region.putBatch(batch, { signal }),
    );
    // No block may still be in use when the caller hears of a failure.
    await Promise.allSettled(moves);
    await Promise.all(moves);
    // It covers all of the endpoint's regions, and unlike the endpoint's own needs no event loop at a ucx-ts peer.
    const [region] = batches.keys();
    if (operation === 'write') await region?.flush({ signal });
  }

  /** UCX does not notice a plain peer's death until that has answered once, so one byte goes ahead with a deadline. */
  async #firstAnswer(operation: Operation, answer: Promise<void>): Promise<void> {
    const reason = `agent '${this.name}' has not answered in ${this.#timeout} ms, and is removed`;
    const overdue = new UcxError(
      'UCS_ERR_TIMED_OUT',
      operation,
      reason,
      'It may have died, or lack a progress thread, or UCX_MM_ERROR_HANDLING=y for shared memory.',
    );
    // In halves, since our own event loop may have been blocked for all of one.
    const half = () => inTime(answer, undefined, this.#timeout / 2, () => overdue);
    try {
      await half().catch(half);
      this.#hasAnswered = true;
    } catch (error) {
      if (error === overdue) await this.close({ signal: AbortSignal.abort() }).catch(ignore);
      throw error;
    }
  }

  #checkOpen(operation: string): void {
    this.#home.checkOpen(operation);
    if (this.isClosing) throw faultError(closedFault('peer'), operation);
  }

  #notify(notification: Buffer, signal: AbortSignal | undefined): Promise<void> {
    // NIXL would take a rendezvous's request for the notification itself.
    return this.endpoint.sendActive(wire.NOTIFICATION_ID, notification, { eager: true, signal });
  }
}

function dataOf({ entry, offset, length }: Piece<Region<Buffer | undefined>>): Data {
  const { bytes } = entry.memory;
  if (bytes !== undefined) return bytes.subarray(offset, offset + length);
  return { ...entry.memory.memory, pointer: entry.info.address + BigInt(offset), length };
}

/** After any other failure it counts as open, so that a transfer gives the cause. */
function isOpen({ remote }: Opened): boolean {
  return (remote instanceof UcxError ? remote : failureOf(() => remote.bytes))?.code !== 'ERR_UCX_CLOSED';
}

function remoteOf({ entry }: Piece<Opened>): Remote {
  if (entry.memory.remote instanceof UcxError) throw entry.memory.remote;
  return entry.memory.remote;
}
