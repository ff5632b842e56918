// Ordinary sockets between ranks, for all that must work without UCC: swapping addresses, telling of a
// failure, and leaving together. A rank links to those 1, 2, 4... places after it. A socket's end tells of a
// death at once on any transport, and no one busy rank can hold the news up.

import { setMaxListeners } from 'node:events';
import type { Server, Socket } from 'node:net';
import { Wait } from '../common/wait.ts';
import { timers } from '../os/timers.ts';
import { knock, openDoorway, type Doorway } from './doorway.ts';
import { failureOf, GroupError, messageOf, type Failure } from './failure.ts';
import { lineOf, onMessages } from './lines.ts';

/** A rank has closed a group after this many calls, so no later one can complete. */
export interface Departure {
  group: string;
  rank: number;
  calls: number;
}

interface Message {
  from?: number;
  failure?: Failure;
  departure?: Departure;
  exchange?: { key: string; values: unknown[] };
  isLast?: true;
}

const LONGEST_TIMER_MS = 2 ** 31 - 1;

export class Mesh {
  readonly rank: number;
  failure: Failure | undefined;
  onFailure = (_failure: Failure): void => {};
  onDeparture = (_departure: Departure): void => {};
  /** By group: its earliest departure. */
  readonly departures = new Map<string, Departure>();
  #server: Server | undefined;
  #doorways: Doorway[] = [];
  readonly #closed = new AbortController();
  readonly #outgoing = new Map<number, Promise<Socket | undefined>>();
  readonly #links = new Set<Socket>();
  /** Sockets whose other end has not said who it is. */
  readonly #strangers = new Set<Socket>();
  readonly #mail = new Map<string, Wait<unknown[]>>();

  constructor(rank: number) {
    this.rank = rank;
    setMaxListeners(0, this.#closed.signal);
  }

  /** Without `hosts`, on loopback. */
  async listen(hosts: string[] | undefined): Promise<Doorway> {
    const { server, doorway } = await openDoorway(hosts, (socket) => this.#follow(socket, undefined));
    this.#server = server;
    return doorway;
  }

  async link(doorways: Doorway[]): Promise<void> {
    this.#doorways = doorways;
    const { length } = doorways;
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
    const keepAlive = timers.setInterval(() => {}, LONGEST_TIMER_MS);
    try {
      for (let distance = 1; distance < length && !this.failure; distance *= 2) {
        const key = `${name}/${distance}`;
        const line = lineOf({ exchange: { key, values: known.slice(0, length - distance) } });
        (await this.#linkTo(members[(own + distance) % length]!))?.write(line);
        if (!this.failure) known.push(...((await this.#mailbox(key).promise) as T[]));
        this.#mail.delete(key);
      }
    } finally {
      timers.clearInterval(keepAlive);
    }
    if (this.failure) throw new GroupError(this.failure, 'joinGroup');
    return members.map((_, index) => known[(own - index + length) % length]!);
  }

  depart(departure: Departure): void {
    if (departure.calls >= (this.departures.get(departure.group)?.calls ?? Infinity)) return;
    this.departures.set(departure.group, departure);
    this.#tellAll({ departure });
    this.onDeparture(departure);
  }

  /** Ends the job on every rank. The first cause stands. */
  fail(failure: Failure): void {
    if (this.failure || this.#closed.signal.aborted) return;
    this.failure = failure;
    this.#tellAll({ failure });
    for (const wait of this.#mail.values()) wait.resolve([]);
    this.onFailure(failure);
  }

  close(): void {
    this.#closed.abort();
    this.#server?.close();
    for (const socket of this.#strangers) socket.destroy();
    for (const socket of this.#links) socket.end(lineOf({ isLast: true }));
  }

  #tellAll(message: Message): void {
    const line = lineOf(message);
    for (const socket of this.#links) if (socket.writable) socket.write(line);
  }

  #mailbox(key: string): Wait<unknown[]> {
    if (!this.#mail.has(key)) this.#mail.set(key, new Wait());
    return this.#mail.get(key)!;
  }

  #linkTo(rank: number): Promise<Socket | undefined> {
    if (!this.#outgoing.has(rank)) this.#outgoing.set(rank, this.#connect(rank));
    return this.#outgoing.get(rank)!;
  }

  async #connect(rank: number): Promise<Socket | undefined> {
    try {
      const socket = await knock(this.#doorways[rank]!, this.#closed.signal);
      socket.write(lineOf({ from: this.rank }));
      this.#follow(socket, rank);
      return socket;
    } catch (error) {
      this.fail(failureOf(rank, messageOf(error)));
      return undefined;
    }
  }

  #follow(socket: Socket, known: number | undefined): void {
    let peer: number | undefined;
    let hasLeft = false;
    const admit = (rank: number | undefined): void => {
      if (!Number.isInteger(rank)) return void socket.destroy();
      peer = rank;
      this.#strangers.delete(socket);
      this.#links.add(socket);
      if (this.failure) socket.write(lineOf({ failure: this.failure }));
    };
    this.#strangers.add(socket);
    if (known !== undefined) admit(known);
    onMessages<Message>(socket, ({ from, failure, departure, exchange, isLast }) => {
      if (peer === undefined) admit(from);
      else if (failure) this.fail(failure);
      else if (departure) this.depart(departure);
      else if (exchange) this.#mailbox(exchange.key).resolve(exchange.values);
      else if (isLast) hasLeft = true;
    });
    socket.once('close', () => {
      this.#strangers.delete(socket);
      this.#links.delete(socket);
      if (peer !== undefined && !hasLeft)
        this.fail(failureOf(peer, 'died, was cut off, or exited without closing the group'));
    });
  }
}
