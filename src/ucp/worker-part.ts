import type { Fault } from '../common/errors.ts';

/** What is built on a worker. The worker knows nothing else of it. */
export interface WorkerPart {
  /** Whether it has work pending that belongs to no connection. */
  readonly busy?: boolean;
  /** Looks at what UCX does not see, on every poll. Says whether anything happened. One part may have it. */
  poll?(): boolean;
  /** Readies that for the worker's sleep. Says no if something has happened. */
  arm?(): boolean;
  /** Hands on what progress brought for it. Says whether there was anything. One part may have it. */
  deliver?(): boolean;
  /** Whether one of its receives has begun to take a message, from a sender that it does not know. */
  isMidMessage?(): boolean;
  /** A peer has died. `sharedMemory` is false if it cannot have been writing to our queue. */
  onDeath?(sharedMemory: boolean): void;
  /** UCX has not let the worker sleep for a while, although nothing happens. */
  onStall?(): void;
  /** The worker has begun to close. */
  stop?(fault: Fault): void;
  /** Ends what it has in UCX. Parts close in the order that they were added. */
  close?(fault: Fault): Promise<void> | void;
  /** The worker is about to be destroyed, and makes no more progress. */
  release?(): void;
}
