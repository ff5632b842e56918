import { inspect, type InspectOptions } from 'node:util';
import { wrongType } from '../../common/arguments.ts';
import { Chain, type Place } from '../../common/chain.ts';
import { checkStatus, faultError, throwLater, UcxError } from '../../common/errors.ts';
import { Queue } from '../../common/queue.ts';
import { DEFAULT_TIMEOUT_MS, Referenced, type Resource } from '../../common/resource.ts';
import { signalOf, Wait, type WaitOptions } from '../../common/wait.ts';
import { keepDescriptorsFromChildren } from '../../os/descriptors.ts';
import { timers } from '../../os/timers.ts';
import * as raw from '../../raw/index.ts';
import { connectionReceivers } from '../core/callbacks.ts';
import type { Connection } from '../core/connection.ts';
import { abortAll } from '../core/connections.ts';
import { freeAtThreadEnd } from '../core/native-context.ts';
import { ListenerSocket } from '../session/listener-socket.ts';
import type { Peer } from '../session/sessions.ts';
import { decode, show, type SocketAddress } from '../session/socket-address.ts';
import { CLIENT_ID } from '../session/wire.ts';
import { NO_ANSWER } from './connect.ts';
import * as diagnostics from './diagnostics.ts';
import { Endpoint } from './endpoint.ts';
import type { Features } from './features.ts';
import { iterate } from './iterate.ts';
import { describe } from './show.ts';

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
export class Listener extends Referenced implements AsyncIterable<Endpoint> {
  /** The raw handle. It is invalid after `close()`. */
  readonly handle: raw.ucp_listener_h;
  /** Where it listens, with the port that was picked. */
  readonly address: SocketAddress;
  readonly #worker: Resource;
  readonly #features: Features;
  readonly #onClosed: () => void;
  readonly #backlog: number;
  readonly #allow: ListenOptions['allow'];
  readonly #receiver: bigint;
  readonly #callOffThreadEnd: () => void;
  readonly #socket: ListenerSocket;
  readonly #requests = new Queue<raw.ucp_conn_request_h>();
  readonly #connecting = new Set<Connection>();
  readonly #ready = new Queue<Endpoint>();
  readonly #accepts = new Chain<Accept>();

  /** @internal */
  constructor(
    worker: Resource,
    features: Features,
    socket: Buffer,
    { backlog, allow }: ListenOptions & { backlog: number },
    onClosed: () => void,
  ) {
    const native = features.worker;
    const handler = connectionReceivers.add((request) => {
      this.#requests.push(request);
      native.defer(() => this.#answerRequests());
    });
    const handle: [raw.ucp_listener_h | null] = [null];
    const sockaddr = { addr: socket, addrlen: socket.length };
    const status = raw.ucp_listener_create(
      native.handle,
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
    this.#features = features;
    this.#onClosed = onClosed;
    this.#backlog = backlog;
    this.#allow = allow;
    this.#receiver = handler.arg;
    this.#callOffThreadEnd = freeAtThreadEnd('ucp_listener_destroy', this.handle);
    const query = raw.ucp_listener_attr_t.create(['sockaddr']);
    raw.ucp_listener_query(this.handle, query);
    this.address = decode(query.subarray(raw.ucp_listener_attr_t.offsets.sockaddr));
    this.#socket = new ListenerSocket(this.address);
    keepDescriptorsFromChildren();
    native.wake();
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
    return iterate(() => this.accept());
  }

  /** @internal */
  protected referenceChanged(): void {
    this.#features.worker.wake();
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
      this.#features.worker.progress();
    });
    this.#onClosed();
    this.#features.worker.wake();
    // Nobody will read what these clients sent, so they must not see a clean end.
    const unaccepted = [...this.#connecting, ...[...this.#ready.drain()].map(({ connection }) => connection)];
    await abortAll(unaccepted, this.fault!);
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
    let connection: Connection;
    try {
      connection = this.#features.connections.open('accept', { conn_request: request });
    } catch (error) {
      // UCX has refused the client already.
      return diagnostics.failed.publish({ error });
    }
    keepDescriptorsFromChildren();
    connection.onEnd(this.#socket.settle(address));
    this.#connect(connection, address, record.read(query).client_id === CLIENT_ID);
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

  #connect(connection: Connection, address: SocketAddress, isOurs: boolean): void {
    const overdue = timers
      .setTimeout(() => connection.transition({ type: 'abort', fault: NO_ANSWER }), DEFAULT_TIMEOUT_MS)
      .unref();
    const offer = (endpoint: () => Endpoint): void => {
      timers.clearTimeout(overdue);
      if (this.fault === undefined && this.#connecting.delete(connection))
        this.#offer(endpoint().established());
    };
    this.#connecting.add(connection);
    connection.onEnd(() => {
      timers.clearTimeout(overdue);
      this.#connecting.delete(connection);
    });
    const adopt = (peer: Partial<Peer>): Endpoint =>
      new Endpoint(this.#worker, this.#features, { connection, address, ...peer });
    if (isOurs)
      return this.#features.sessions.greet(connection, (session, context) =>
        offer(() => adopt({ session, context })),
      );

    // UCX starts on TCP and may move to shared memory. Older releases botch a send that spans the move.
    const endpoint = adopt({});
    connection.queue.noteAccess();
    connection.queue.fence();
    void connection.queue.afterFences().then(() => offer(() => endpoint));
  }

  #offer(endpoint: Endpoint): void {
    const place = this.#accepts.first;
    if (place === undefined) return this.#ready.push(endpoint);
    this.#accepts.remove(place);
    place.item.resolve(endpoint);
  }
}
