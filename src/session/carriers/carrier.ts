import type { Payload } from '../../ucp/payload.ts';

/** The most that `carryAtOnce` is given. */
export const SMALL_MESSAGE_BYTES = 32 * 1024;

/** A quicker way than one active message each, for a lane's messages. */
export interface Carrier {
  /** If not, the send queue holds the message until the carrier resumes it. */
  readonly hasRoom: boolean;
  /** Says whether it is done with a small message. `position` puts all ways in order at the reader. */
  carryAtOnce(position: number, bytes: Uint8Array): boolean;
  /** For any other. Gives nothing if it has to go the plain way. */
  carry(position: number, payload: Payload, signal: AbortSignal | undefined): Promise<void> | undefined;
  /** A tag, an active message, a remote access or a flush is about to leave, and must keep its place. */
  beforeOtherWork(): void;
  /** The program has turned to reading. */
  beforeReceive(): void;
}

/** When a connection on one machine gets a ring: once it is busy, at its first message, or not at all. */
export type RingMode = 'auto' | 'always' | 'never';
export const RING_MODES: readonly RingMode[] = ['auto', 'always', 'never'];
