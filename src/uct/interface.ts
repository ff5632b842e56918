import { checkChoice, checkOptionNames, wrongType } from '../common/arguments.ts';
import type { Bytes } from '../common/bytes.ts';
import { withUcx } from '../common/causes.ts';
import { closedFault } from '../common/errors.ts';
import type { ForeignMemory } from '../common/foreign.ts';
import { PROGRESS_MODES, type ProgressMode } from '../common/progress/driver.ts';
import { Referenced } from '../common/resource.ts';
import { normalizeSettings, type Settings } from '../common/settings/settings.ts';
import { signalOf, type WaitOptions } from '../common/wait.ts';
import type * as raw from '../raw/index.ts';
import { type ActiveHandler, Handlers } from './active.ts';
import { type ConnectOptions, type NativeAddress, parseAddress, sealAddress } from './address.ts';
import { Config } from './config.ts';
import { findPlace } from './discovery.ts';
import { Endpoint } from './endpoint.ts';
import { Engine } from './engine.ts';
import { Home } from './home.ts';
import type { TransportInfo } from './info.ts';
import { NativeInterface } from './native-interface.ts';
import { allocate, Region, register } from './region.ts';

export interface InterfaceOptions {
  /** As `listTransports()` names it, such as `'posix'`. */
  transport: string;
  /** Needed where the transport has several. */
  device?: string | undefined;
  /** Settings of the transport and its memory domain, such as `{SCOPY_SEG_SIZE: '64k'}`. */
  config?: Settings | undefined;
  /** Default `'adaptive'`. */
  progress?: ProgressMode | undefined;
}

/** What closes a worker thread's interfaces as it ends. The process's own end needs no help. */
const atThreadEnd = new Set<() => void>();

function endAll(): void {
  for (const end of atThreadEnd) end();
}

/** One transport on one device. It owns its endpoints and regions. Made by `openInterface()`. */
export class Interface extends Referenced {
  /** The raw handle. It is invalid after `close()`. */
  readonly handle: raw.uct_iface_h;
  /** What it can do, with the settings that it was opened with. */
  readonly info: TransportInfo;
  readonly #home: Home;
  readonly #handlers: Handlers;
  readonly #endpoints = new Set<Endpoint>();

  /** @internal */
  constructor(native: NativeInterface, mode: ProgressMode) {
    super('interface');
    const engine: Engine = new Engine(
      native,
      mode,
      () => this.referenced && engine.busy.size + this.#handlers.size > 0,
    );
    this.handle = engine.native.handle;
    this.info = engine.native.info;
    try {
      this.#handlers = new Handlers(engine);
      this.#home = new Home(engine);
    } catch (error) {
      engine.lease.release();
      throw error;
    }
    if (process.getBuiltinModule('node:worker_threads').isMainThread) return;
    if (atThreadEnd.size === 0) process.on('exit', endAll);
    atThreadEnd.add(this.#endNow);
  }

  /** What a peer passes to `connect()`: bytes with a version and a checksum. Throws after `close()`. */
  get address(): Buffer {
    return sealAddress(this.#home.identity, this.nativeAddress);
  }

  /** The bare form of `address`, for a peer written in another language. */
  get nativeAddress(): NativeAddress<Buffer> {
    this.checkOpen('address');
    return this.#home.nativeAddress();
  }

  /** Whether this interface could connect to another. It sends nothing. Throws a `TypeError` for a damaged address. */
  isReachable(options: ConnectOptions): boolean {
    const peer = parseAddress('interface address', options);
    this.checkOpen('isReachable');
    return this.#home.obstacle(peer) === undefined;
  }

  /**
   * Makes an endpoint that sends to another interface. Throws `UCS_ERR_UNREACHABLE` with the cause,
   * `UCS_ERR_UNSUPPORTED` without the `CONNECT_TO_IFACE` flag, and a `TypeError` for a damaged address.
   */
  connect(options: ConnectOptions): Endpoint {
    const peer = parseAddress('interface address', options);
    this.checkOpen('connect');
    return this.#adopt(new Endpoint(this, this.#home, peer));
  }

  /** Makes an endpoint to pair with a peer's. Throws `UCS_ERR_UNSUPPORTED` without the `CONNECT_TO_EP` flag. */
  createEndpoint(): Endpoint {
    this.checkOpen('createEndpoint');
    return this.#adopt(new Endpoint(this, this.#home));
  }

  /**
   * Calls `handler` with each message for `id`, and keeps the process alive meanwhile. Returns the function
   * that removes it. Throws a `RangeError` if `id` is out of range or taken, and `UCS_ERR_UNSUPPORTED` if the
   * transport has no active messages.
   */
  onActive(id: number, handler: ActiveHandler): () => void {
    this.checkOpen('onActive');
    return this.#handlers.add(id, handler);
  }

  /**
   * Makes your memory a region, without a copy. Throws `UCS_ERR_UNSUPPORTED` if the transport reaches only
   * memory from `allocate()`, and a `RangeError` if it is empty.
   */
  register(data: Bytes): Region;
  register(data: ForeignMemory): Region<undefined>;
  register(data: Bytes | ForeignMemory): Region<Buffer | undefined> {
    this.checkOpen('register');
    return new Region(this, this.#home, register(this.#home.engine.native, data));
  }

  /** Makes a region of zeroed memory that suits the transport. Throws `UCS_ERR_NO_MEMORY` if there is none. */
  allocate(size: number): Region {
    this.checkOpen('allocate');
    return new Region(this, this.#home, allocate(this.#home.engine.native, size));
  }

  /** Flushes every open endpoint, and rejects if one of them fails meanwhile. */
  async flush(options?: WaitOptions): Promise<void> {
    signalOf(options);
    this.checkOpen('flush');
    const open = [...this.#endpoints].filter((endpoint) => endpoint.fault === undefined);
    await Promise.all(open.map((endpoint) => endpoint.flush(options)));
  }

  /**
   * Makes one round of progress now, handlers included, and gives how many things happened. Progress is
   * automatic, so this is for loops that do not await. Throws after `close()`.
   */
  progress(): number {
    this.checkOpen('progress');
    this.#home.engine.wake();
    return this.#home.engine.progress();
  }

  /** Asks UCX for the next event. False means that the interface has to be polled instead. Throws after `close()`. */
  arm(): boolean {
    this.checkOpen('arm');
    // Arming can consume the event that the driver sleeps on.
    this.#home.engine.wake();
    return this.#home.engine.arm();
  }

  /** @internal */
  protected referenceChanged(): void {
    this.#home.engine.wake();
  }

  /** @internal */
  protected override stop(): void {
    this.#handlers.close();
  }

  /** @internal */
  protected release(): void {
    if (atThreadEnd.delete(this.#endNow) && atThreadEnd.size === 0) process.off('exit', endAll);
    this.#home.close();
  }

  readonly #endNow = (): void => {
    const fault = closedFault('thread');
    for (const resource of [this, ...this.#endpoints]) resource.fail(fault);
    this.#home.engine.catchUp();
    this.#home.engine.progress();
    this.release();
  };

  #adopt(endpoint: Endpoint): Endpoint {
    this.#endpoints.add(endpoint);
    void endpoint.closed.then(() => this.#endpoints.delete(endpoint));
    return endpoint;
  }
}

/**
 * Loads UCX on first use and opens an interface. Throws `UCS_ERR_NO_DEVICE`, listing what there is, if the
 * transport or device is missing, and a `RangeError` for a bad setting or one that the transport lacks.
 */
export function openInterface(options: InterfaceOptions): Interface {
  if (typeof options?.transport !== 'string')
    throw wrongType('options', "an object such as {transport: 'posix'}", options);
  checkOptionNames(options, ['transport', 'device', 'config', 'progress']);
  const mode = checkChoice('progress', options.progress ?? 'adaptive', PROGRESS_MODES);
  const config = withUcx('openInterface', () => new Config(normalizeSettings(options.config ?? {})));
  return new Interface(new NativeInterface(findPlace(options), config), mode);
}
