// Ordinary sockets between ranks, for all that must work without UCC: swapping addresses, telling of a
// failure, and leaving together. A rank links to those 1, 2, 4... places after it. A socket's end tells of a
// death at once on any transport, and no one busy rank can hold the news up.

import { setMaxListeners } from 'node:events';
import type { Socket } from 'node:net';
import { hostname } from 'node:os';
import { Wait } from '../common/wait.ts';
import { keptAlive } from '../os/timers.ts';
import { admit, GREETING_BYTES } from '../session/meeting/admission.ts';
import { dialAny } from '../session/meeting/dial.ts';
import { FramedSocket, GONE } from '../session/meeting/framed-socket.ts';
import { openOwnPort, type PortName } from '../session/meeting/own-port.ts';
import { PortServer } from '../session/meeting/port-server.ts';
import type { NativeWorker } from '../ucp/worker.ts';
import { failureOf, GroupError, type Failure } from './failure.ts';

/** Where a rank's mesh listens. */
export interface MeshPort extends PortName {
  readonly machine: string;
}

/** A rank has closed a group after this many calls, so no later one can complete. */
export interface Departure {
  group: string;
  rank: number;
  calls: number;
}

/** What a rank tells one other. */
export interface Request {
  /** The sender wants that many sessions with this rank to have been made. */
  sessions?: number;
  /** It wants that tag once this rank has closed that group. */
  farewell?: { group: string; tag: string };
  /** It wants to know how many calls this rank has made in that group. */
  roll?: { group: string; key: string };
  exchange?: { key: string; values: unknown[] };
}

interface Message extends Request {
  from?: number;
  failure?: Failure;
  departure?: Departure;
  isStalled?: true;
  isLast?: true;
}

export class Mesh {
  readonly rank: number;
  failure: Failure | undefined;
  onFailure = (_failure: Failure): void => {};
  onDeparture = (_departure: Departure): void => {};
  onSessionWanted = (_rank: number, _count: number): void => {};
  onFarewellWanted = (_rank: number, _group: string, _tag: bigint): void => {};
  callsIn = (_group: string): number => 0;
  /** Resolves once a rank waits for a peer, long after another has closed the job. */
  readonly stalled = new Wait<void>();
  /** By group: its earliest departure. */
  readonly departures = new Map<string, Departure>();
  readonly #worker: NativeWorker;
  readonly #jobSecret: Buffer;
  readonly #server = new PortServer({ onGreeting: (socket) => void this.#accept(socket) });
  #own: PortName | undefined;
  #ports: readonly MeshPort[] = [];
  readonly #closed = new AbortController();
  readonly #outgoing = new Map<number, Promise<FramedSocket | undefined>>();
  readonly #links = new Set<FramedSocket>();
  /** Sockets whose other end has not said who it is. */
  readonly #strangers = new Set<FramedSocket>();
  readonly #mail = new Map<string, Wait<unknown[]>>();
  #rolls = 0;

  constructor(rank: number, worker: NativeWorker, secret: Buffer | undefined) {
    this.#worker = worker;
    this.#jobSecret = secret ?? Buffer.alloc(0);
    this.rank = rank;
    setMaxListeners(0, this.#closed.signal);
  }

  get hasEnded(): boolean {
    return this.failure !== undefined || this.#closed.signal.aborted;
  }

  listen(isLocal: boolean): MeshPort {
    this.#own = openOwnPort(this.#server, this.#worker.context.config, isLocal);
    return { machine: hostname(), ...this.#own };
  }

  async link(ports: readonly MeshPort[]): Promise<void> {
    this.#ports = ports;
    const { length } = ports;
    for (let distance = 1; distance < length; distance *= 2)
      void this.#linkTo((this.rank + distance) % length);
    await Promise.all(this.#outgoing.values());
  }

  /** Every member's value, in log2(members) steps. `name` is this exchange's own, and the same on all. */
  async exchange<T>(name: string, members: readonly number[], value: T): Promise<T[]> {
    const { length } = members;
    const own = members.indexOf(this.rank);
    // The values of this member, the one before it, and so on backward.
    const known = [value];
    for (let distance = 1; distance < length && !this.failure; distance *= 2) {
      const key = `${name}/${distance}`;
      const exchange = { key, values: known.slice(0, length - distance) };
      await keptAlive(this.tell(members[(own + distance) % length]!, { exchange }));
      if (!this.failure) known.push(...((await keptAlive(this.#mailbox(key).promise)) as T[]));
      this.#mail.delete(key);
    }
    if (this.failure) throw new GroupError(this.failure, 'joinGroup');
    return members.map((_, index) => known[(own - index + length) % length]!);
  }

  async tell(rank: number, request: Request): Promise<void> {
    (await this.#linkTo(rank))?.send(request);
  }

  /** How many calls that rank has made in that group. It answers when its event loop has a turn. */
  async askForCalls(rank: number, group: string): Promise<number | undefined> {
    const key = `roll/${this.#rolls++}`;
    void this.tell(rank, { roll: { group, key } });
    const [calls] = await this.#mailbox(key).promise;
    this.#mail.delete(key);
    return calls as number | undefined;
  }

  stall(): void {
    if (this.stalled.settled) return;
    this.stalled.resolve();
    this.#tellAll({ isStalled: true });
  }

  depart(departure: Departure): void {
    if (departure.calls >= (this.departures.get(departure.group)?.calls ?? Infinity)) return;
    this.departures.set(departure.group, departure);
    this.#tellAll({ departure });
    this.onDeparture(departure);
  }

  /** Ends the job on every rank. The first cause stands. */
  fail(failure: Failure): void {
    if (this.hasEnded) return;
    this.failure = failure;
    this.#tellAll({ failure });
    for (const wait of this.#mail.values()) wait.resolve([]);
    this.onFailure(failure);
  }

  close(): void {
    this.#closed.abort();
    this.#server.close();
    for (const socket of this.#strangers) socket.end(GONE);
    for (const socket of this.#links) socket.finish({ isLast: true });
  }

  #tellAll(message: Message): void {
    for (const socket of this.#links) socket.send(message);
  }

  #mailbox(key: string): Wait<unknown[]> {
    if (!this.#mail.has(key)) this.#mail.set(key, new Wait());
    return this.#mail.get(key)!;
  }

  #linkTo(rank: number): Promise<FramedSocket | undefined> {
    if (!this.#outgoing.has(rank)) this.#outgoing.set(rank, this.#connect(rank));
    return this.#outgoing.get(rank)!;
  }

  /** A launcher's store may be open to anyone, so the port's own secret is not enough where the job has one. */
  #secretOf({ secret }: PortName): Buffer {
    return Buffer.concat([Buffer.from(secret), this.#jobSecret]);
  }

  async #connect(rank: number): Promise<FramedSocket | undefined> {
    const target = this.#ports[rank]!;
    const { machine, hosts, port } = target;
    const { partitionTimeout } = this.#worker.settings;
    try {
      const { socket } = await dialAny(hosts, port, {
        secret: this.#secretOf(target),
        partitionTimeout,
        stop: this.#closed.signal,
      });
      socket.send({ from: this.rank });
      void this.#follow(socket, rank);
      return socket;
    } catch {
      const where = `${machine} (${hosts.join(', ')}, port ${port})`;
      this.fail(failureOf(rank, `has died, has another secret, or cannot be reached on ${where}`));
      return undefined;
    }
  }

  async #accept(plain: Socket): Promise<void> {
    const socket = new FramedSocket(plain, this.#worker.settings.partitionTimeout, GREETING_BYTES.length);
    this.#strangers.add(socket);
    const { from } = await admit(socket, this.#secretOf(this.#own!), () => ({}))
      .then(() => (socket.trust(), socket.next<Message>()))
      .catch((): Message => ({}));
    this.#strangers.delete(socket);
    if (Number.isInteger(from)) await this.#follow(socket, from!);
    else socket.end(GONE);
  }

  async #follow(socket: FramedSocket, peer: number): Promise<void> {
    socket.trust();
    this.#links.add(socket);
    if (this.failure) socket.send({ failure: this.failure });
    for (let message: Message | undefined; !message?.isLast;) {
      message = await socket.next<Message>().catch(() => undefined);
      const { failure, departure, exchange, sessions, farewell, roll, isStalled } = message ?? {};
      if (failure) this.fail(failure);
      else if (departure) this.depart(departure);
      else if (exchange) this.#mailbox(exchange.key).resolve(exchange.values);
      else if (sessions) this.onSessionWanted(peer, sessions);
      else if (farewell) this.onFarewellWanted(peer, farewell.group, BigInt(farewell.tag));
      else if (roll) socket.send({ exchange: { key: roll.key, values: [this.callsIn(roll.group)] } });
      else if (isStalled) this.stall();
      else if (!message) {
        this.fail(failureOf(peer, 'died, was cut off, or exited without closing the group'));
        break;
      }
    }
    this.#links.delete(socket);
  }
}
