import { Queue } from '../common/queue.ts';
import { Wait } from '../common/wait.ts';
import type { Body } from '../ucp/active/body.ts';
import type { ActiveReceiver } from '../ucp/active/receiver.ts';
import type { Connection } from '../ucp/connection.ts';
import { MAX_CHUNK_BYTES } from '../ucp/stream/byte-lane.ts';
import { MAX_SPLIT_BYTES } from './carriers/pieces.ts';
import type { RingPoller } from './carriers/ring-poller.ts';
import { SessionChannel } from './channel.ts';
import { Closing } from './closing.ts';
import { Lane } from './lanes/lane.ts';
import { StreamLane } from './lanes/stream-lane.ts';
import type { PeerProfile } from './meeting/profile.ts';
import { PeerRegions } from './memory/peer-regions.ts';
import type { Regions } from './memory/regions.ts';
import type { RegionService } from './memory/service.ts';
import { type Backlog, Pace } from './pace.ts';
import * as wire from './wire.ts';

/** What a worker's sessions share. */
export interface SessionParts {
  readonly regions: Regions;
  readonly service: RegionService;
  readonly active: ActiveReceiver;
  readonly rings: RingPoller;
  readonly backlog: Backlog;
}

/** What two ucx-ts ends add to a connection: messages, a stream, back-pressure, revoked keys and a clean end. */
export class Session {
  readonly connection: Connection;
  readonly peer: PeerProfile;
  /** The same at both ends. */
  readonly ticket: number;
  readonly channel: SessionChannel;
  readonly messages: Lane;
  readonly regions: PeerRegions;
  readonly closing: Closing;
  /** Once it has started. */
  pace!: Pace;
  /** Set inside UCX's callback, since a process that is exiting delivers nothing. */
  hasEchoed = false;
  readonly #parts: SessionParts;
  readonly #peerToken: number;
  readonly #probes = new Queue<Wait<void>>();
  #stream: StreamLane | undefined;

  constructor(connection: Connection, peer: PeerProfile, peerToken: number, parts: SessionParts) {
    this.connection = connection;
    this.peer = peer;
    this.#parts = parts;
    this.#peerToken = peerToken;
    this.ticket = Math.floor(peerToken / 2);
    this.messages = this.#makeLane(wire.MESSAGES, connection.worker.settings.maxMessageBytes);
    this.channel = this.messages.channel;
    this.regions = new PeerRegions(this, parts);
    this.closing = new Closing(this);
  }

  /** Call once both ends know that their endpoints are twins. */
  start(): void {
    const { connection, peer } = this;
    connection.transition({ type: 'established' });
    this.pace = new Pace(this.channel);
    // A peer with a low limit must be asked before it is sent a large message.
    this.messages.chooseCarrier(peer.maxMessageBytes, peer.maxMessageBytes >= MAX_SPLIT_BYTES);
    this.usedStream?.chooseCarrier(MAX_CHUNK_BYTES, true);
  }

  get usedStream(): Lane | undefined {
    return this.#stream?.lane;
  }

  get stream(): StreamLane {
    if (this.#stream !== undefined) return this.#stream;
    const lane = this.#makeLane(wire.STREAM, MAX_CHUNK_BYTES);
    // The peer's first piece can come in the same poll as the end of the handshake.
    if (this.connection.transports !== undefined) lane.chooseCarrier(MAX_CHUNK_BYTES, true);
    return (this.#stream = new StreamLane(lane));
  }

  laneOf({ lane }: wire.Header): Lane {
    return lane === wire.MESSAGES ? this.messages : this.stream.lane;
  }

  receive(header: wire.Header, body: Body): void {
    const { type, count, value } = header;
    if (type <= wire.LAST_OF_LANE) return this.laneOf(header).receive(header, body);
    body.drop();
    switch (type) {
      case wire.CLOSE:
        this.pace.stop();
        return this.closing.onClose(count, value);
      case wire.CLOSE_ACK:
        return this.closing.onAcknowledged();
      case wire.PROBE:
        return void this.connection.transfers
          .afterCurrent()
          .then(() => this.channel.control(wire.PROBE_ANSWER));
      case wire.PROBE_ANSWER:
        return this.#probes.shift()?.resolve();
      case wire.MARK:
        return this.#parts.backlog.onMark(this.channel, header, body.arrived!, this.#isAwaited);
      case wire.MARK_ANSWER:
        return this.pace.onAnswer();
      case wire.STREAM_RESET:
        return this.stream.onReset();
      case wire.STREAM_STOP:
        return this.stream.onStop();
      case wire.READ_PERMIT:
        return this.regions.permitReads(value, count);
      case wire.SERVICE:
        return this.regions.onService(body.arrived!);
      case wire.REGION_OPENED:
      case wire.REGION_CLOSED:
      case wire.REGION_RELEASED:
        return this.regions.control(type, value);
    }
  }

  /** Resolves once the peer has finished the sends that it has begun, or is gone. */
  afterPeerHasSent(): Promise<unknown> {
    const answer = new Wait<void>();
    this.#probes.push(answer);
    void this.channel.control(wire.PROBE);
    return answer.promise.finally(this.connection.onEnd(() => answer.resolve()));
  }

  readonly #isAwaited = (): boolean =>
    this.messages.inbox.busy ||
    Boolean(this.usedStream?.inbox.busy) ||
    this.connection.state.name === 'closing';

  #makeLane(number: wire.LaneNumber, maxBytes: number): Lane {
    const { active, rings } = this.#parts;
    const channel = new SessionChannel(this.connection, this.#peerToken, number);
    return new Lane(channel, active, rings, this.peer, maxBytes);
  }
}
