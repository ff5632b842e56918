/** When to give up joining. */
export interface Patience {
  readonly signal: AbortSignal;
  /** On the clock of `performance.now()`. The signal aborts then. */
  readonly deadline: number;
  /** What has not happened yet, for the error at the deadline. A launcher keeps it current. */
  missing: string;
}

/** All that a group needs from whatever started it. */
export interface Launcher {
  readonly rank: number;
  readonly size: number;
  /** Whether all ranks are known to be on this machine. */
  readonly isLocal?: boolean;
  /** Every rank's text, in order. The text is base64url, and shorter than 1,024 characters. */
  allgather(text: string, patience: Patience): Promise<string[]>;
}
