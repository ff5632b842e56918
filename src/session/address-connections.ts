import type { Fault } from '../common/errors.ts';
import { quietly } from '../common/settings/tables.ts';
import { unlessAborted } from '../common/wait.ts';
import { onBeaconEnd } from '../os/beacon.ts';
import { onProcessEnd } from '../os/poll.ts';
import * as raw from '../raw/index.ts';
import type { Body } from '../ucp/active/body.ts';
import { activeCall, RESERVED_IDS } from '../ucp/active/send.ts';
import { ENDED } from '../ucp/connection-state.ts';
import type { Connection } from '../ucp/connection.ts';
import type { Connections } from '../ucp/connections.ts';
import { NO_PAYLOAD, payloadOf } from '../ucp/payload.ts';
import { usesCpuAlone } from '../ucp/transports.ts';
import type { NativeWorker } from '../ucp/worker.ts';
import { ownIps } from '../workarounds/devices.ts';
import { watchPorts } from './lifeline.ts';
import { Pairing, workerIdOf } from './pairing.ts';
import type { Peer } from './peer.ts';
import { differsInNetworkAlone, separation, sharesNamespace } from './place.ts';
import { finishSending } from './session.ts';
import * as wire from './wire.ts';
import type { Addresses, WorkerAddress, WorkerFacts } from './worker-address.ts';

/** The peer's worker or process has ended, which UCX finds out late or never. */
export const EXITED: Fault = {
  code: 'UCS_ERR_ENDPOINT_TIMEOUT',
  reason: "the connection failed (the peer's worker or process has ended)",
};
const DROPPED: Fault = {
  code: 'UCS_ERR_CONNECTION_RESET',
  reason: 'the connection failed (the peer dropped it)',
};

/** In a leave message, above the number: the sender's endpoint is gone too. */
const GONE = 1 << 16;

/** One of our endpoints, whose twin at the peer may be in use for the other direction. */
interface Pair {
  readonly worker: bigint;
  readonly number: number;
  connection: Connection;
  /** `unclaimed` if UCX made it for the peer's sake, and no caller of ours has had it. */
  ours: 'unclaimed' | 'in use' | 'left';
  peerHasLeft: boolean;
}

/**
 * Connections by worker address. UCX keeps such an endpoint until its worker goes, in case the peer still needs
 * it. Two ucx-ts ends tell each other when they leave one, and free it once both have.
 */
export class AddressConnections {
  readonly pairing: Pairing;
  readonly #connections: Connections;
  readonly #addresses: Addresses;
  readonly #pairs = new Map<bigint, Map<number, Pair>>();

  constructor(worker: NativeWorker, connections: Connections, addresses: Addresses) {
    this.#connections = connections;
    this.#addresses = addresses;
    this.pairing = new Pairing(connections, worker.address, (...claimed) =>
      this.#add(...claimed, 'unclaimed'),
    );
  }

  /** The bare addresses to try in turn. */
  routesTo(address: WorkerAddress): Buffer[] {
    const best = this.#addresses.choose(address);
    const { facts, native } = address;
    return facts && differsInNetworkAlone(this.#addresses.place, facts.place) ? [best, native] : [best];
  }

  /** Takes one of `routesTo(address)`. With `mayFail`, UCX does not log a route that it refuses at once. */
  async open(address: WorkerAddress, route: Buffer, mayFail: boolean, stop: AbortSignal): Promise<Peer> {
    const { pairing } = this;
    const { context, facts } = address;
    const worker = workerIdOf(address.native);
    const pair = await unlessAborted(
      pairing.inTurn(worker, () => {
        stop.throwIfAborted();
        const unclaimed = [...(this.#pairs.get(worker)?.values() ?? [])].find(
          ({ ours, connection }) => ours === 'unclaimed' && !connection.endFault,
        );
        if (unclaimed !== undefined) return Object.assign(unclaimed, { ours: 'in use' });
        const open = (): Connection => pairing.open('connect', route);
        const connection = mayFail ? quietly(open) : open();
        return this.#add(worker, pairing.next(worker) - 1, connection, 'in use');
      }),
      stop,
    );
    const { connection } = pair;
    if (facts !== undefined && connection.endFault === undefined) this.#watch(connection, facts);
    const connecting = connection.afterTransportConnects();
    // The caller drops the connection if it was stopped.
    if (connecting !== undefined) await unlessAborted(connecting, stop).catch(() => {});
    if (context !== undefined && !stop.aborted) wireUp(connection);
    if (facts === undefined) return { connection, context };
    return {
      connection,
      context,
      close: (fault) => this.#close(pair, fault),
      drop: () => void this.#sendLeave(pair, GONE),
    };
  }

  peerLeft({ count, token, value }: wire.Header, body: Body): void {
    // The body is our own id, which a stray message would not know.
    if (
      body.length !== 8 ||
      (body.read('receive', undefined) as Buffer).readBigUInt64LE() !== this.pairing.ownId
    )
      return;
    const worker = BigInt.asUintN(64, (BigInt(value) << 32n) | BigInt(token));
    const number = count & 0xffff;
    this.pairing.skipTo(worker, number + 1);
    const pair = this.#pairs.get(worker)?.get(number);
    if (pair === undefined) return;
    pair.peerHasLeft = true;
    if (pair.ours !== 'in use') void this.#free(pair);
    else if (count & GONE) pair.connection.transition({ type: 'disconnect', fault: DROPPED });
  }

  #add(worker: bigint, number: number, connection: Connection, ours: Pair['ours']): Pair {
    const pair = { worker, number, connection, ours, peerHasLeft: worker === this.pairing.ownId };
    const pairs = this.#pairs.get(worker) ?? new Map<number, Pair>();
    this.#pairs.set(worker, pairs.set(number, pair));
    connection.onEnd(() => {
      if (pairs.get(number) === pair) pairs.delete(number);
      if (pairs.size === 0) this.#pairs.delete(worker);
    });
    return pair;
  }

  async #close(pair: Pair, fault: Fault): Promise<void> {
    const { worker, number, connection } = pair;
    await finishSending(connection, undefined);
    // The peer may drop its endpoint as soon as it hears of this, which is no failure.
    connection.transition({ type: 'acknowledge' });
    await this.#sendLeave(pair, 0);
    connection.transition({ type: 'finish', fault, handle: pair.peerHasLeft ? undefined : 'keep' });
    const heir = this.#connections.get(connection.handle);
    if (heir !== undefined && heir !== connection)
      this.#add(worker, number, heir, 'left').connection.transition({ type: 'acknowledge' });
  }

  async #free(pair: Pair): Promise<void> {
    const { connection, ours } = pair;
    pair.ours = 'left';
    connection.transition({ type: 'acknowledge' });
    if (ours === 'unclaimed') await this.#sendLeave(pair, 0);
    connection.transition({ type: 'finish', fault: ENDED });
  }

  #sendLeave({ connection, number, worker }: Pair, flags: number): Promise<void> | undefined {
    const id = this.pairing.ownId;
    if (worker === id) return undefined;
    const header = wire.toHeader(
      wire.LEAVE,
      number | flags,
      Number(BigInt.asUintN(32, id)),
      Number(id >> 32n),
    );
    return connection.sendInternal(
      activeCall(
        connection.handle,
        RESERVED_IDS.session,
        header,
        payloadOf(BigUint64Array.of(worker), true),
        raw.UCP_AM_SEND_FLAG_EAGER,
      ),
    );
  }

  /** UCX shows a death at once only over TCP, where a partition would take a quarter of an hour. */
  #watch(connection: Connection, { place, pid, ports = [], beacon }: WorkerFacts): void {
    const fail = (fault: Fault): void => connection.transition({ type: 'disconnect', fault });
    const exited = (): void => fail(EXITED);
    const own = this.#addresses.place;
    if (separation(own, place) === undefined) {
      // Over TCP, UCX sees a worker's end itself, and after the data.
      const isSeen = connection.queryTransports()[0] === 'tcp';
      const callOff = (beacon && !isSeen && onBeaconEnd(pid, beacon, exited)) || onProcessEnd(pid, exited);
      return void connection.onEnd(callOff);
    }
    const isOnOurNetwork = sharesNamespace(own, place, 'net');
    // A socket's end can overtake what is still on its way through another.
    const onEnd = usesCpuAlone(connection.queryTransports()) ? undefined : exited;
    if (isOnOurNetwork && onEnd === undefined) return;
    const misleading = isOnOurNetwork ? [] : ownIps();
    const theirs = ports.filter(({ host }) => !misleading.includes(host));
    connection.onEnd(watchPorts(theirs, connection.worker.settings.partitionTimeout, fail, onEnd));
  }
}

/**
 * UCX wires an endpoint up at the first call that needs an answer, and misses a death in the meantime. This
 * makes it do that while `connect` has a deadline.
 */
function wireUp(connection: Connection): void {
  const flags = raw.UCP_AM_SEND_FLAG_REPLY | raw.UCP_AM_SEND_FLAG_EAGER;
  void connection.sendInternal(
    activeCall(connection.handle, RESERVED_IDS.session, NO_PAYLOAD, NO_PAYLOAD, flags),
  );
}
