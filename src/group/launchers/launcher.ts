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
}
