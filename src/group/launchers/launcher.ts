import { joinError } from '../failure.ts';

/** What a launcher needs to know of a call of `joinGroup`. */
export interface Joining {
  readonly signal: AbortSignal;
  /** On the clock of `performance.now()`. The signal aborts then. */
  readonly deadline: number;
  /** What has not happened yet, for the error at the deadline. A launcher keeps it current. */
  missing: string;
  /** What a rank must prove to meet the others. */
  readonly secret: Buffer | undefined;
}

/** All that a group needs from whatever started it. */
export interface Launcher {
  readonly rank: number;
  readonly size: number;
  /** Whether all ranks are known to be on this machine. */
  readonly isLocal?: boolean;
  /** Every rank's text, in order. The text is base64url, and shorter than 1,024 characters. */
  allgather(text: string, joining: Joining): Promise<string[]>;
  /** Keeps this process's children from joining in its place, until the returned function is called. */
  occupy?(): () => void;
  /** Tells the launcher which rank has ended the job. */
  blame?(rank: number): void;
}

const openRounds = new Set<AbortSignal>();

/** For PMI and PMIx, which have one barrier for the whole process. It cannot be called off. */
export function throughBarrier(round: () => Promise<string[]>, { signal }: Joining): Promise<string[]> {
  openRounds.add(signal);
  return round().finally(() => openRounds.delete(signal));
}

let lastRound: Promise<unknown> = Promise.resolve();

/** A launcher has one meeting place, so a process's joins use it in the order in which they were called. */
export function inTurn(round: () => Promise<string[]>, { signal }: Joining): Promise<string[]> {
  if ([...openRounds].some(({ aborted }) => aborted))
    throw joinError(
      "an earlier joinGroup was given up, and the launcher's barrier still waits for it",
      'Give it a longer timeout.',
    );
  const texts = lastRound.then(() => (signal.throwIfAborted(), round()));
  lastRound = texts.catch(() => {});
  return texts;
}

/** A launcher takes a finalize to mean that all went well, and would leave the other ranks waiting. */
export function finalizeAtExit(finalize: () => void): void {
  process.once('exit', (status) => status === 0 && openRounds.size === 0 && finalize());
}
