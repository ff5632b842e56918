import type { Bytes } from '../common/bytes.ts';
import { checkStatus, type Fault, faultError, statusFault, UcxError } from '../common/errors.ts';
import type { Data } from '../common/foreign.ts';
import { nextTurn } from '../common/progress/turn.ts';
import { Resource } from '../common/resource.ts';
import { signalOf, unlessAborted, Wait, type WaitOptions } from '../common/wait.ts';
import { keepDescriptorsFromChildren } from '../os/descriptors.ts';
import { timers } from '../os/timers.ts';
import * as raw from '../raw/index.ts';
import { activeMessage, type SendActiveOptions } from './active.ts';
import {
  type ConnectOptions,
  type NativeAddress,
  type NativeKey,
  parseAddress,
  parseKey,
  type Peer,
  readPart,
  sealAddress,
} from './address.ts';
import { Channel } from './channel.ts';
import { Home } from './home.ts';
import { unsupported } from './methods.ts';
import { RemoteAccess } from './remote-access.ts';
import { Remote } from './remote.ts';

/** How long a forced close waits for UCX to give back the buffers of what it cancels. */
const CANCEL_GRACE_MS = 1000;

function create({ engine }: Home, peer: Peer | undefined): raw.uct_ep_h {
  const { native } = engine;
  const operation = peer ? 'connect' : 'createEndpoint';
  if (peer && !native.has(raw.UCT_IFACE_FLAG_CONNECT_TO_IFACE)) {
    throw unsupported(
      operation,
      native.info,
      'connections to an interface',
      'Use createEndpoint() at both ends.',
    );
  }
  if (!peer && !native.has(raw.UCT_IFACE_FLAG_CONNECT_TO_EP)) {
    throw unsupported(operation, native.info, 'connections between two endpoints', 'Use connect().');
  }
  const params = raw.uct_ep_params_t.create({
    iface: native.handle,
    dev_addr: peer?.device,
    iface_addr: peer?.interface,
  });
  const out: [raw.uct_ep_h | null] = [null];
  if (peer) engine.catchUp();
  checkStatus(raw.uct_ep_create(params, out), operation, peer && "The peer's interface may be closed.");
  return out[0]!;
}

/**
 * The sending side of a connection. Made by an interface's `connect()` and `createEndpoint()`.
 *
 * Operations start in the order of their calls, and wait their turn when the transport has no room. They
 * reject with `ERR_UCX_CLOSED` after `close()`, and with the cause once the peer has failed. An abort withdraws
 * an operation that is still waiting; one that has started goes on.
 */
export class Endpoint extends Resource {
  /** The raw handle. It is invalid after `close()`. */
  readonly handle: raw.uct_ep_h;
  /** Resolves with `undefined` after a clean close, else with the error that ended it. It never rejects. */
  readonly closed: Promise<Error | undefined>;
  readonly #closed = new Wait<Error | undefined>();
  readonly #home: Home;
  readonly #channel: Channel;
  readonly #isPaired: boolean;
  #peer: Peer | undefined;
  #failure: Error | undefined;

  /** @internal */
  constructor(owner: Resource, home: Home, peer?: Peer) {
    if (peer) home.checkReachable(peer);
    const handle = create(home, peer);
    super('endpoint', owner);
    this.handle = handle;
    this.closed = this.#closed.promise;
    this.#home = home;
    this.#isPaired = peer === undefined;
    this.#channel = new Channel(home.engine, handle, (fault) => this.fail(fault));
    if (peer) this.#connected(peer);
  }

  /** How many operations wait for the transport to have room. */
  get queued(): number {
    return this.#channel.queued;
  }

  /** What the other end passes to `connect()`. Throws unless `createEndpoint()` made this, and after `close()`. */
  get address(): Buffer {
    return sealAddress(this.#home.identity, this.nativeAddress);
  }

  /** The bare form of `address`, for a peer written in another language. */
  get nativeAddress(): Required<NativeAddress<Buffer>> {
    this.#checkPaired('address');
    const { ep_addr_len } = this.#home.engine.native.attributes;
    const endpoint = readPart(ep_addr_len, (part) => raw.uct_ep_get_address(this.#channel.handle, part));
    return { ...this.#home.nativeAddress(), endpoint };
  }

  /**
   * Connects an endpoint from `createEndpoint()` to the peer's, which must do the same before either sends.
   * Throws `UCS_ERR_UNREACHABLE` with the cause, `UCS_ERR_ALREADY_EXISTS` the second time, and a `TypeError`
   * for a damaged address.
   */
  connect(options: ConnectOptions): void {
    const peer = parseAddress('endpoint address', options);
    this.#checkPaired('connect');
    if (this.#peer)
      throw new UcxError('UCS_ERR_ALREADY_EXISTS', 'connect', 'the endpoint is connected already');
    this.#home.checkReachable(peer);
    const status = raw.uct_ep_connect_to_ep(this.#channel.handle, peer.device, peer.endpoint!);
    if (status !== raw.UCS_OK) this.fail(statusFault(status));
    this.checkOpen('connect');
    this.#connected(peer);
  }

  /**
   * Sends to the peer's handler for `id`, and resolves once `data` may be reused. It rejects before anything is
   * sent: with `UCS_ERR_UNSUPPORTED` if the transport lacks the method, and with a `RangeError` if the data is
   * too large or its list too long.
   */
  async sendActive(id: number, data: Data, options?: SendActiveOptions): Promise<void> {
    const signal = signalOf(options);
    const peerRoom = this.#checkConnected('sendActive').identity?.maxMessage ?? Infinity;
    await this.#channel.submit(
      activeMessage(this.#home, this.#channel.handle, peerRoom, id, data, options),
      signal,
    );
  }

  /** Opens a region of the peer's interface. Throws a `TypeError` for a damaged key, or another interface's. */
  openRemote(key: Bytes | NativeKey): Remote {
    const parsed = parseKey(key);
    const { identity } = this.#checkConnected('openRemote');
    if (parsed.owner && identity && parsed.owner.id !== identity.id) {
      throw new TypeError(
        "Not a usable memory key: it belongs to another interface than this endpoint's peer",
      );
    }
    return new Remote(
      this,
      this.#channel,
      new RemoteAccess(this.#home, this.#channel.handle, parsed),
      parsed,
    );
  }

  /** Resolves once all earlier operations are complete: puts have landed, and messages have reached the peer. */
  async flush(options?: WaitOptions): Promise<void> {
    const signal = signalOf(options);
    this.checkOpen('flush');
    if (this.#peer) await this.#channel.flush(signal);
  }

  /** Makes earlier puts and atomics take effect before later ones, without waiting for them. */
  fence(): void {
    this.#checkConnected('fence');
    const post = (): number => raw.uct_ep_fence(this.#channel.handle, 0);
    // Whatever fails a fence fails the operations after it too, and they report it.
    this.#channel.submit({ name: 'fence', pieces: [], post }, undefined).catch(() => {});
  }

  /** Rejects the waiting operations with `UCS_ERR_CANCELED`, and gives their number. Throws after `close()`. */
  purge(): number {
    this.checkOpen('purge');
    return this.#channel.purge();
  }

  /**
   * Probes the peer, and rejects if it is found to have failed. A network transport may need longer to find
   * out, and then `closed` tells. Rejects with `UCS_ERR_UNSUPPORTED` if the transport has no such check.
   */
  async check(options?: WaitOptions): Promise<void> {
    signalOf(options);
    this.#checkConnected('check');
    const { engine } = this.#home;
    if (!engine.native.has(raw.UCT_IFACE_FLAG_EP_CHECK))
      throw unsupported('check', engine.native.info, 'peer check');
    this.#channel.checkPeer();
    engine.wake();
    // UCX reports a dead peer from its next progress.
    await nextTurn();
    engine.progress();
    signalOf(options);
    this.checkOpen('check');
  }

  /** @internal */
  override fail(fault: Fault): void {
    this.#failure ??= faultError(fault, 'endpoint');
    this.#channel.end(fault);
    super.fail(fault);
  }

  /** @internal */
  protected async release(force: AbortSignal): Promise<void> {
    const channel = this.#channel;
    if (this.#failure === undefined && channel.unflushed) {
      await unlessAborted(channel.flush(undefined), force).catch((error: Error) => (this.#failure ??= error));
    }
    channel.end(this.fault!);
    const grace = timers.setTimeout(() => channel.abandon(), CANCEL_GRACE_MS);
    await channel.ended.promise;
    timers.clearTimeout(grace);
    Home.inThisThread(this.#peer?.identity?.id)?.guests.delete(this);
    this.#closed.resolve(this.#failure);
    // A peer's failure is news for `closed`. Only the caller's own deadline or abort fails the close.
    if (this.#failure === force.reason) force.throwIfAborted();
  }

  #connected(peer: Peer): void {
    this.#peer = peer;
    Home.inThisThread(peer.identity?.id)?.guests.add(this);
    keepDescriptorsFromChildren();
    this.#home.engine.wake();
  }

  #checkPaired(operation: string): void {
    this.checkOpen(operation);
    if (this.#isPaired) return;
    const remedy = 'Only an endpoint from createEndpoint() has an address and connects later.';
    throw new UcxError('UCS_ERR_UNSUPPORTED', operation, 'the endpoint is connected to an interface', remedy);
  }

  #checkConnected(operation: string): Peer {
    this.checkOpen(operation);
    if (this.#peer) return this.#peer;
    throw new UcxError(
      'UCS_ERR_NOT_CONNECTED',
      operation,
      'the endpoint has no peer yet',
      'Call its connect() first.',
    );
  }
}
