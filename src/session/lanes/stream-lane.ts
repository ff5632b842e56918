import type { Fault } from '../../common/errors.ts';
import { NO_PAYLOAD, type Payload } from '../../ucp/payload.ts';
import type { ByteLane } from '../../ucp/stream/byte-lane.ts';
import * as wire from '../wire.ts';
import type { Lane } from './lane.ts';

const RESET: Fault = {
  code: 'UCS_ERR_CONNECTION_RESET',
  reason: 'the peer destroyed its stream before the end',
};
const STOPPED: Fault = {
  code: 'UCS_ERR_CONNECTION_RESET',
  reason: 'the peer has stopped reading the stream',
};
const DESTROYED: Fault = { code: 'ERR_UCX_CLOSED', reason: 'the stream was destroyed', orderly: true };

/** A session's stream: each write is a message of the lane, and an empty one is the end. */
export class StreamLane implements ByteLane {
  readonly lane: Lane;
  #peerHasReset = false;
  #peerHasStopped = false;

  constructor(lane: Lane) {
    this.lane = lane;
  }

  get bytesReceived(): number {
    return this.lane.inbox.bytesReceived;
  }

  get unreadBytes(): number {
    return this.lane.inbox.unreadBytes;
  }

  async read(): Promise<Buffer | null> {
    const { inbox, outbox, channel } = this.lane;
    outbox.beforeReceive();
    const chunk = (await inbox.receive(undefined, undefined)) as Buffer;
    if (chunk.length > 0) return chunk;
    if (this.#peerHasReset) throw channel.connection.error(RESET, 'stream');
    return null;
  }

  write(payload: Payload): Promise<void> {
    const { outbox, channel } = this.lane;
    if (this.#peerHasStopped) throw channel.connection.error(STOPPED, 'stream');
    return outbox.send(payload, undefined);
  }

  async end(): Promise<void> {
    const { outbox, channel } = this.lane;
    const { connection } = channel;
    if (connection.endFault !== undefined) throw connection.error(connection.endFault, 'stream');
    outbox.credit(Infinity);
    await outbox.send(NO_PAYLOAD, undefined);
  }

  reset(): void {
    const { outbox, channel } = this.lane;
    outbox.rejectHeld(DESTROYED);
    channel.connection.queue.noteOtherWork();
    void channel.control(wire.STREAM_RESET);
    this.end().catch(() => {});
  }

  stopReading(): void {
    this.lane.inbox.discard(DESTROYED);
    void this.lane.channel.control(wire.STREAM_STOP);
  }

  onReset(): void {
    this.#peerHasReset = true;
  }

  /** What still comes to the peer is dropped, and earns credit, so a write that waits goes on. */
  onStop(): void {
    this.#peerHasStopped = true;
  }
}
