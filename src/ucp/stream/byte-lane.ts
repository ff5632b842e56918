import type { Payload } from '../payload.ts';

/** The most that one write to a lane has. */
export const MAX_CHUNK_BYTES = 1024 * 1024;

/** What carries a stream's bytes. It has one read and one write pending at most. */
export interface ByteLane {
  readonly bytesReceived: number;
  readonly unreadBytes: number;
  /** Gives the next bytes, or `null` at the writer's end. Rejects once the connection has ended and all is read. */
  read(): Promise<Buffer | null>;
  write(payload: Payload): Promise<void>;
  /** Ends our direction cleanly. */
  end(): Promise<void>;
  /** Ends it by giving up, with the write that is pending. */
  reset(): void;
  /** Nobody will read any more. */
  stopReading(): void;
}
