import { inspect, type InspectOptions } from 'node:util';
import { wrongType } from '../common/arguments.ts';
import { Chain, type Place } from '../common/chain.ts';
import { keepDescriptorsFromChildren } from '../common/descriptors.ts';
import { checkStatus, faultError, throwLater, UcxError } from '../common/errors.ts';
import { Queue } from '../common/queue.ts';
import { DEFAULT_TIMEOUT_MS, Resource } from '../common/resource.ts';
import { signalOf, Wait, type WaitOptions } from '../common/wait.ts';
import * as raw from '../raw/index.ts';
import { connectionReceivers } from './callbacks.ts';
import { NO_ANSWER } from './connect.ts';
import * as diagnostics from './diagnostics.ts';
import { Endpoint } from './endpoint.ts';
import { freeAtThreadEnd } from './exit.ts';
import { iterate } from './iterate.ts';
import { Link } from './link.ts';
import { ListenerSocket } from './listener-socket.ts';
import { describe } from './show.ts';
import { decode, show, type SocketAddress } from './socket-address.ts';
import { CLIENT_ID } from './wire.ts';
import type { Worker } from './worker.ts';

export interface ListenOptions extends WaitOptions {
  /** Default `'127.0.0.1'`, because UCX has no authentication. `'0.0.0.0'` listens everywhere. */
  host?: string | undefined;
  /** Default 0, which picks a free one. */
  port?: number | undefined;
  /** How many connections may wait for `accept()` before more are refused. Default 1,024. */
  backlog?: number | undefined;
  /** Return false to refuse a client, whose `connect()` then rejects with `UCS_ERR_REJECTED`. */
  allow?: ((client: SocketAddress) => boolean) | undefined;
}

class Accept extends Wait<Endpoint> {
  readonly #withdraw: () => void;

  constructor(signal: AbortSignal | undefined, withdraw: () => void) {
    super(signal);
    this.#withdraw = withdraw;
  }

  protected override abort(error: Error): void {
    this.#withdraw();
    this.reject(error);
  }
}

/** Takes connections on a port. Closing it leaves the accepted ones open. Made by `worker.listen()`. */
export class Listener extends Resource implements AsyncIterable<Endpoint> {
  /** The raw handle. It is invalid after `close()`. */
  readonly handle: raw.ucp_listener_h;
  /** Where it listens, with the port that was picked. */
  readonly address: SocketAddress;
  readonly #worker: Worker;
  readonly #backlog: number;
  readonly #allow: ListenOptions['allow'];
  readonly #receiver: bigint;
  readonly #callOffThreadEnd: () => void;
  readonly #socket: ListenerSocket;
  readonly #requests = new Queue<raw.ucp_conn_request_h>();
  readonly #connecting = new Set<Link>();
  readonly #ready = new Queue<Endpoint>();
  readonly #accepts = new Chain<Accept>();
  #referenced = true;

  /** @internal */
  constructor(worker: Worker, socket: Buffer, backlog: number, allow: ListenOptions['allow']) {
    const { engine } = worker;
    const handler = connectionReceivers.add((request) => {
      this.#requests.push(request);
      engine.defer(() => this.#answerRequests());
    });
    const handle: [raw.ucp_listener_h | null] = [null];
    const sockaddr = { addr: socket, addrlen: socket.length };
    const status = raw.ucp_listener_create(
      engine.handle,
      raw.ucp_listener_params_t.create({ sockaddr, conn_handler: handler }),
      handle,
    );
    if (status !== raw.UCS_OK) connectionReceivers.remove(handler.arg);
    const where = show(decode(socket));
    if (status === raw.UCS_ERR_BUSY)
      throw new UcxError('UCS_ERR_BUSY', 'listen', `the address ${where} is in use`);
    checkStatus(status, 'listen', `Check that ${where} is an address of this machine that you may bind.`);

    super('listener', worker);
    this.handle = handle[0]!;
    this.#worker = worker;
    this.#backlog = backlog;
    this.#allow = allow;
    this.#receiver = handler.arg;
    this.#callOffThreadEnd = freeAtThreadEnd('ucp_listener_destroy', this.handle);
    const query = raw.ucp_listener_attr_t.create(['sockaddr']);
    raw.ucp_listener_query(this.handle, query);
    this.address = decode(query.subarray(raw.ucp_listener_attr_t.offsets.sockaddr));
    this.#socket = new ListenerSocket(this.address);
    worker.listeners.add(this);
    keepDescriptorsFromChildren();
    engine.wake();
  }

  /** Gives the next client. Rejects with `ERR_UCX_CLOSED` once the listener is closed. */
  async accept(options?: WaitOptions): Promise<Endpoint> {
    const signal = signalOf(options);
    this.checkOpen('accept');
    if (this.#ready.size > 0) return this.#ready.shift()!;
    const place: Place<Accept> = this.#accepts.push(new Accept(signal, () => this.#accepts.remove(place)));
    return place.item.promise;
  }

  /** Yields clients until the listener is closed. */
  [Symbol.asyncIterator](): AsyncIterableIterator<Endpoint> {
    return iterate(
      () => this.accept(),
      (code) => code === 'ERR_UCX_CLOSED',
    );
  }

  /** Lets the listener keep the process alive, which is the default. */
  ref(): this {
    return this.#setReferenced(true);
  }

  /** Lets the process exit although the listener is open. */
  unref(): this {
    return this.#setReferenced(false);
  }

  /** @internal */
  get keepsAlive(): boolean {
    return this.#referenced;
  }

  /** @internal */
  [inspect.custom](_depth: number, options: InspectOptions): string {
    const { address, handle } = this;
    return describe('Listener', { state: this.fault ? 'closed' : 'open', address, handle }, options);
  }

  /** @internal */
  protected override stop(): void {
    for (let place; (place = this.#accepts.first); this.#accepts.remove(place)) {
      place.item.reject(faultError(this.fault!, 'accept'));
    }
  }

  /** @internal */
  protected async release(): Promise<void> {
    await this.#socket.retire(() => {
      this.#answerRequests();
      connectionReceivers.remove(this.#receiver);
      this.#callOffThreadEnd();
      raw.ucp_listener_destroy(this.handle);
      this.#worker.engine.progress();
    });
    this.#worker.listeners.delete(this);
    this.#worker.engine.wake();
    // Nobody will read what these clients sent, so they must not see a clean end.
    const unaccepted = [...this.#connecting, ...[...this.#ready.drain()].map(({ link }) => link)];
    for (const link of unaccepted) link.abort(this.fault!);
    await Promise.all(unaccepted.map((link) => link.done));
  }

  #setReferenced(referenced: boolean): this {
    this.#referenced = referenced;
    this.#worker.engine.wake();
    return this;
  }

  #answerRequests(): void {
    for (const request of this.#requests.drain()) this.#answer(request);
  }

  #answer(request: raw.ucp_conn_request_h): void {
    const record = raw.ucp_conn_request_attr_t;
    const query = record.create(['client_address', 'client_id']);
    const known = raw.ucp_conn_request_query(request, query) === raw.UCS_OK;
    const address = decode(query.subarray(record.offsets.client_address));
    const full = this.#connecting.size + this.#ready.size >= this.#backlog;
    const closed = (): boolean => this.fault !== undefined;
    if (!known || full || closed() || !this.#allows(address) || closed()) {
      raw.ucp_listener_reject(this.handle, request);
      return;
    }
    let link: Link;
    try {
      link = new Link(this.#worker.engine, 'accept', { conn_request: request });
    } catch (error) {
      // UCX has refused the client already.
      return diagnostics.failed.publish({ error });
    }
    keepDescriptorsFromChildren();
    link.onEnd(this.#socket.settle(address));
    this.#connect(link, address, record.read(query).client_id === CLIENT_ID);
  }

  #allows(client: SocketAddress): boolean {
    try {
      const answer: unknown = this.#allow?.call(undefined, client) ?? this.#allow === undefined;
      if (typeof answer === 'boolean') return answer;
      throw wrongType("allow's answer", 'true or false', answer);
    } catch (error) {
      throwLater(error);
      return false;
    }
  }

  #connect(link: Link, address: SocketAddress, isOurs: boolean): void {
    const overdue = setTimeout(() => link.abort(NO_ANSWER), DEFAULT_TIMEOUT_MS).unref();
    const offer = (endpoint: () => Endpoint): void => {
      clearTimeout(overdue);
      if (this.fault === undefined && this.#connecting.delete(link)) this.#offer(endpoint().established());
    };
    this.#connecting.add(link);
    link.onEnd(() => {
      clearTimeout(overdue);
      this.#connecting.delete(link);
    });
    const worker = this.#worker;
    if (isOurs)
      return worker.sessions.greet(link, (session) =>
        offer(() => new Endpoint(worker, link, { session, address })),
      );

    // UCX starts on TCP and may move to shared memory. Older releases botch a send that spans the move.
    const endpoint = new Endpoint(worker, link, { address });
    link.fence.accessed = true;
    link.fence.raise();
    if (link.fence.blocks) void link.fence.outstanding()!.then(() => offer(() => endpoint));
    else offer(() => endpoint);
  }

  #offer(endpoint: Endpoint): void {
    const place = this.#accepts.first;
    if (place === undefined) return this.#ready.push(endpoint);
    this.#accepts.remove(place);
    place.item.resolve(endpoint);
  }
}
