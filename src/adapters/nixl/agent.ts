import {
  type Bytes,
  type CloseOptions,
  type ContextOptions,
  createWorker,
  type ForeignMemory,
  Region,
  UcxError,
  type WaitOptions,
  type Worker,
  type WorkerOptions,
} from '../../api/index.ts';
import {
  checkChoice,
  checkInteger,
  checkOptionNames,
  checkOptions,
  checkTimeout,
  wrongType,
} from '../../common/arguments.ts';
import { toBuffer } from '../../common/bytes.ts';
import { closedFault, faultError } from '../../common/errors.ts';
import { iterate } from '../../common/iterate.ts';
import { DEFAULT_TIMEOUT_MS } from '../../common/resource.ts';
import { signalOf } from '../../common/wait.ts';
import { Inbox } from '../inbox.ts';
import { ignore, TurnsByKey } from '../waits.ts';
import { type Block, BlockList } from './blocks.ts';
import { type Home, Peer } from './peer.ts';
import { failureOf, Table } from './table.ts';
import * as wire from './wire.ts';

/** Those of the agent's worker, which always has `remoteMemory`. */
export interface AgentOptions extends Omit<ContextOptions, 'remoteMemory'>, WorkerOptions {}

export interface RegisterOptions {
  /** NIXL's `devId`, which its agents must give with each block: for a GPU's memory, that GPU's number. Default 0. */
  device?: number | undefined;
}

export interface MetadataOptions {
  /** Name only these, for a peer that knows the others or may not. Default all. */
  regions?: readonly Region<Buffer | undefined>[] | undefined;
}

export interface AddPeerOptions extends WaitOptions {
  /** Milliseconds for connecting, and again for the first answer to a transfer. Default 10,000. */
  timeout?: number | undefined;
  /**
   * Lets us reach one of NIXL's agents over shared memory, which it can answer on only if it was started with
   * `UCX_MM_ERROR_HANDLING=y`. Default false. Two ucx-ts agents find that out by themselves.
   */
  sharedMemory?: boolean | undefined;
}

const MAX_NAME_BYTES = 4096;

/** One of NIXL's agents, with its UCX backend. Made by `createAgent()`. It keeps the process alive until it closes. */
export class Agent implements AsyncDisposable, AsyncIterable<wire.Notification> {
  readonly name: string;
  /** The agent's own, which closes with it. Its context allocates regions. Its active-message id 0 is taken. */
  readonly worker: Worker;
  readonly #home: Home;
  readonly #inbox = new Inbox();
  readonly #peers = new Map<string, { peer: Peer; address: Buffer }>();
  /** For each name that is being added. */
  readonly #turns = new TurnsByKey<string>();

  /** @internal */
  constructor(name: string, worker: Worker) {
    this.name = name;
    this.worker = worker;
    worker.onActive(wire.NOTIFICATION_ID, (message) => this.#inbox.add(message.read()));
    void worker.closed.then(() => this.#inbox.end());
    this.#home = {
      name,
      regions: new Table(`agent '${name}'`, (region) => failureOf(() => region.bytes) === undefined),
      checkOpen(operation) {
        const cause = failureOf(() => worker.progress());
        if (cause) throw new UcxError(cause.code, operation, 'the agent is closed', undefined, { cause });
      },
    };
  }

  /**
   * Makes memory a region that blocks may lie in, here and for peers that get later metadata. Closing the region
   * undoes that. A region that you pass must be of `agent.worker.context`. A GPU's memory is NIXL's VRAM.
   *
   * Throws as `context.register()` does, and a `TypeError` for the memory type `'unknown'`.
   */
  register<Content extends Buffer | undefined>(
    memory: Region<Content>,
    options?: RegisterOptions,
  ): Region<Content>;
  register(memory: Bytes, options?: RegisterOptions): Region;
  register(memory: ForeignMemory, options?: RegisterOptions): Region<undefined>;
  register(
    memory: Region<Buffer | undefined> | Bytes | ForeignMemory,
    options?: RegisterOptions,
  ): Region<Buffer | undefined> {
    checkOptionNames(options, ['device']);
    const device = checkInteger('device', options?.device ?? 0);
    this.#home.checkOpen('register');
    const { memoryType = 'host' } = ((memory instanceof Region ? memory.memory : memory) ??
      {}) as ForeignMemory;
    if (memoryType === 'unknown')
      throw new TypeError("NIXL must be told the memoryType, so it cannot be 'unknown'");
    const region = memory instanceof Region ? memory : this.worker.context.register(memory as Bytes);
    const { address, length } = region;
    this.#home.regions.add(
      { address, length, type: memoryType === 'host' ? 'DRAM' : 'VRAM', device },
      region,
    );
    return region;
  }

  /**
   * What another agent needs to reach this one and its regions, for `addPeer()` or NIXL's `add_remote_agent`. It can
   * travel by any means. Asking for it opens UCX's ports to everyone.
   *
   * Throws a `RangeError` if one of `regions` is closed or not registered, and `ERR_UCX_CLOSED` if the agent is.
   */
  metadata(options?: MetadataOptions): Buffer {
    checkOptionNames(options, ['regions']);
    this.#home.checkOpen('metadata');
    const all = new Map(this.#home.regions.entries().map(({ info, memory }) => [memory, info]));
    const chosen = options?.regions ?? [...all.keys()];
    if (!Array.isArray(chosen)) throw wrongType('regions', 'an array', chosen);
    const regions = [...new Set<Region<Buffer | undefined>>(chosen)];
    if (!regions.every((region) => all.has(region)))
      throw new RangeError('regions must be open, and come from agent.register()');
    const withKeys = (key: 'key' | 'nativeKey') =>
      regions.map((region) => ({ info: all.get(region)!, key: region[key] }));
    return wire.writeMetadata({
      name: this.name,
      bare: { address: this.worker.nativeAddress, regions: withKeys('nativeKey') },
      own: { address: this.worker.address, regions: withKeys('key') },
    });
  }

  /**
   * Connects to the agent whose metadata this is. For one that is a peer already, it adds the new regions to that peer.
   *
   * Rejects with a `TypeError` that says what is wrong with damaged or unknown metadata, with
   * `UCS_ERR_ALREADY_EXISTS` if another agent has that name, and otherwise as `worker.connect()` does.
   */
  async addPeer(metadata: Bytes, options?: AddPeerOptions): Promise<Peer> {
    checkOptionNames(options, ['signal', 'timeout', 'sharedMemory']);
    checkTimeout(options?.timeout ?? 0);
    checkChoice('sharedMemory', options?.sharedMemory ?? false, [true, false]);
    const signal = signalOf(options);
    const read = wire.readMetadata(Buffer.from(toBuffer('metadata', metadata)));
    return this.#turns.run(read.name, () => this.#add(read, options), signal);
  }

  /** Checks this agent's blocks once, for many transfers. Throws a `RangeError` for one that is not inside a region. */
  prepare(blocks: readonly Block[]): BlockList {
    this.#home.checkOpen('prepare');
    return new BlockList(this.#home.regions, BlockList.locate('prepare', this.#home.regions, blocks));
  }

  /**
   * Gives the next notification from any agent. Those that nobody receives pile up, as they do in NIXL.
   *
   * Rejects with `ERR_UCX_PROTOCOL` in the place of a damaged one, and with `ERR_UCX_CLOSED` once the agent is
   * closed and all are read. A peer's death does not end the wait: watch `peer.closed`.
   */
  async receive(options?: WaitOptions): Promise<wire.Notification> {
    const body = await this.#inbox.take(signalOf(options));
    if (body !== undefined) return wire.readNotification(body);
    throw (await this.worker.closed) ?? faultError(closedFault('agent'), 'receive');
  }

  /** Yields notifications until the agent closes. Throws as `receive()` does for a damaged one. */
  [Symbol.asyncIterator](): AsyncIterableIterator<wire.Notification> {
    return iterate(() => this.receive());
  }

  /** Closes its peers, its regions and its worker. Rejects if the end had to be forced. */
  close(options?: CloseOptions): Promise<void> {
    return this.worker.close(options);
  }

  /** The same as `close()`, for `await using`. */
  [Symbol.asyncDispose](): Promise<void> {
    return this.close();
  }

  async #add(metadata: wire.Metadata, options: AddPeerOptions | undefined): Promise<Peer> {
    const { name, bare, own } = metadata;
    const address = own.address ?? bare.address;
    this.#home.checkOpen('addPeer');
    const known = this.#peers.get(name);
    if (known?.peer.isClosing) await known.peer.closed;
    else if (known !== undefined && (address ?? known.address).equals(known.address)) {
      known.peer.learn(metadata);
      return known.peer;
    } else if (known !== undefined || name === this.name) {
      const remedy = known && 'If it has restarted, close the old peer first.';
      throw new UcxError('UCS_ERR_ALREADY_EXISTS', 'addPeer', `there is an agent '${name}' already`, remedy);
    }
    if (address === undefined) wire.refuseMetadata(`it has no address, and '${name}' is not a peer yet`);

    const { sharedMemory = false, timeout = DEFAULT_TIMEOUT_MS, signal } = options ?? {};
    const way =
      own.address === undefined ? { nativeAddress: address, sharedMemory } : { workerAddress: address };
    const endpoint = await this.worker.connect({ ...way, timeout, signal });
    try {
      const peer = new Peer(this.#home, metadata, endpoint, timeout);
      this.#peers.set(name, { peer, address });
      void peer.closed.then(() => this.#peers.get(name)?.peer === peer && this.#peers.delete(name));
      return peer;
    } catch (error) {
      await endpoint.close({ signal: AbortSignal.abort() }).catch(ignore);
      throw error;
    }
  }
}

/** Makes an agent, whose name its peers must not have. Throws as `createWorker()` does, and for an empty name. */
export function createAgent(name: string, options?: AgentOptions): Agent {
  if (typeof name !== 'string') throw wrongType('name', 'a string', name);
  checkInteger("The name's length", Buffer.byteLength(name), 1, MAX_NAME_BYTES);
  checkOptions(options);
  if (options !== undefined && 'remoteMemory' in options)
    throw new TypeError('An agent always has remoteMemory');
  // What is queued is the caller's own memory, and a limit would refuse a transfer when half of it has started.
  const maxQueuedBytes = options?.maxQueuedBytes ?? Number.MAX_SAFE_INTEGER;
  return new Agent(name, createWorker({ ...options, maxQueuedBytes, remoteMemory: true }));
}
