import type { Payload } from '../../ucp/payload.ts';

/** A quicker way than one active message each, for a lane's messages. */
export interface Carrier {
  /** If not, the send queue holds the message until the carrier resumes it. */
  hasRoom(payload: Payload): boolean;
  /** Gives nothing if this one has to go the plain way. `position` puts the two ways in order at the reader. */
  carry(position: number, payload: Payload, signal: AbortSignal | undefined): Promise<void> | undefined;
  /** A tag, an active message, a remote access or a flush is about to leave, and must keep its place. */
  beforeOtherWork(): void;
  /** The program has turned to reading. */
  beforeReceive(): void;
}

/** When a connection on one machine gets a ring: once it is busy, at its first message, or not at all. */
export type RingMode = 'auto' | 'always' | 'never';
export const RING_MODES: readonly RingMode[] = ['auto', 'always', 'never'];
