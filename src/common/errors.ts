import * as constants from '../../generated/ucs/constants.ts';
import { show, type SocketAddress } from '../os/sockaddr.ts';
import * as raw from '../raw/index.ts';

export const LOADER_CODES = [
  'ERR_UCX_NOT_FOUND',
  'ERR_UCX_TOO_OLD',
  'ERR_UCX_MISSING',
  'ERR_UCX_MISMATCH',
  'ERR_UCX_UNSUPPORTED',
] as const;

/** UCX's own name for a status, or one of ours for what UCX has no status. docs/troubleshooting.md explains each. */
export type UcxErrorCode =
  | Exclude<Extract<keyof typeof constants, `UCS_ERR_${string}`>, `UCS_ERR_${'FIRST' | 'LAST'}${string}`>
  | (typeof LOADER_CODES)[number]
  | 'ERR_UCX_BODY_USED'
  | 'ERR_UCX_CLOSED'
  | 'ERR_UCX_ENDED'
  | 'ERR_UCX_GROUP_ENDED'
  | 'ERR_UCX_GROUP_MISMATCH'
  | 'ERR_UCX_JOIN'
  | 'ERR_UCX_PROTOCOL'
  | 'ERR_UCX_QUEUE_BLOCKED'
  | 'ERR_UCX_UNKNOWN_STATUS';

/** The other end of a connection. For one by worker address, the port is that worker's own. */
export interface PeerName extends SocketAddress {
  /** Of a ucx-ts peer, on its own machine. */
  pid?: number | undefined;
}

export function showPeer(peer: PeerName | undefined): string {
  if (peer === undefined) return 'a peer by native address';
  return peer.pid === undefined ? show(peer) : `${show(peer)}, pid ${peer.pid}`;
}

/** A failed operation. Wrong arguments are a `TypeError` or `RangeError` instead. */
export class UcxError extends Error {
  override readonly name = 'UcxError';
  /** Stable across releases, such as `'UCS_ERR_MESSAGE_TRUNCATED'`. */
  readonly code: UcxErrorCode;
  /** The call that failed, such as `'receiveTag'`. */
  readonly operation: string;
  /** What to do about it, where that is known. */
  readonly remedy: string | undefined;
  /** Where there is one. The message names it too. */
  declare readonly peer?: PeerName;

  constructor(
    code: UcxErrorCode,
    operation: string,
    reason: string,
    remedy?: string,
    options?: ErrorOptions,
  ) {
    super(`${operation}: ${reason}.${remedy === undefined ? '' : ` ${remedy}`}`, options);
    this.code = code;
    this.operation = operation;
    this.remedy = remedy;
  }
}

/** Has one of our errors name its peer, unless it does. */
export function withPeer<T>(error: T, peer: PeerName | undefined): T {
  if (peer === undefined || !(error instanceof UcxError) || error.peer !== undefined) return error;
  const before = error.message;
  const message = before.includes(show(peer)) ? before : `${before} (Peer: ${showPeer(peer)})`;
  return Object.assign(error, {
    message,
    stack: error.stack?.replace(before, () => message),
    peer: { ...peer },
  });
}

/**
 * For an async function to throw. One of our errors is mostly made as UCX is polled, where the stack says nothing.
 * Here it gets the functions that await the caller.
 */
export function withCallers(error: unknown): unknown {
  if (error instanceof UcxError || error instanceof AbortError) Error.captureStackTrace(error, withCallers);
  return error;
}

/** What an aborted wait rejects with, shaped like Node's own. */
export class AbortError extends Error {
  override readonly name = 'AbortError';
  readonly code = 'ABORT_ERR';

  constructor(reason: unknown) {
    super('The operation was aborted', { cause: reason });
  }
}

/** Why something stopped working. Each call that runs into it gets an error of its own. */
export interface Fault {
  readonly code: UcxErrorCode;
  readonly reason: string;
  readonly remedy?: string | undefined;
  /** Set where nothing went wrong: one end chose to close. */
  readonly orderly?: boolean;
}

const orderlyEnds = new WeakSet<object>();

/** Whether the error only says that one end chose to close. */
export function isOrderlyEnd(error: unknown): boolean {
  return orderlyEnds.has(error as object);
}

export function faultError(fault: Fault, operation: string): UcxError {
  const error = new UcxError(fault.code, operation, fault.reason, fault.remedy);
  if (fault.orderly) orderlyEnds.add(error);
  return error;
}

export function closedFault(what: string): Fault {
  return { code: 'ERR_UCX_CLOSED', reason: `the ${what} is closed`, orderly: true };
}

let statusCodes: Map<unknown, UcxErrorCode> | undefined;

export function statusFault(status: number, remedy?: string): Fault {
  statusCodes ??= new Map(
    Object.entries(constants)
      .filter(([name]) => /^UCS_ERR_(?!FIRST|LAST)/.test(name))
      .map(([name, value]) => [value, name as UcxErrorCode]),
  );
  const code = statusCodes.get(status) ?? 'ERR_UCX_UNKNOWN_STATUS';
  return { code, reason: raw.ucs_status_string(status) ?? `status ${status}`, remedy };
}

export function statusError(status: number, operation: string, remedy?: string): UcxError {
  return faultError(statusFault(status, remedy), operation);
}

export function checkStatus(status: number, operation: string, remedy?: string): void {
  if (status !== raw.UCS_OK) throw statusError(status, operation, remedy);
}

export const NO_DESCRIPTORS: Fault = {
  code: 'UCS_ERR_IO_ERROR',
  reason: 'this process has run out of file descriptors',
  remedy: 'Raise the limit: ulimit -n, or LimitNOFILE in systemd.',
};

/** One of Node's errors as ours. `faults` has those that the caller can explain, by Node's code. */
export function systemError(
  cause: NodeJS.ErrnoException,
  operation: string,
  faults: Readonly<Record<string, Fault>> = {},
): UcxError {
  const known: Record<string, Fault> = { EMFILE: NO_DESCRIPTORS, ENFILE: NO_DESCRIPTORS, ...faults };
  const { code, reason, remedy }: Fault = known[cause.code!] ?? {
    code: 'UCS_ERR_IO_ERROR',
    reason: cause.message,
  };
  return new UcxError(code, operation, reason, remedy, { cause });
}

/** Reports an error from a user's handler as an uncaught exception, without unwinding our own loop. */
export function throwLater(error: unknown): void {
  process.nextTick(() => {
    throw error;
  });
}
