import * as constants from '../../generated/ucs/constants.ts';
import * as raw from '../raw/index.ts';

/** UCX's own name for a status, or one of ours for what UCX has no status. */
export type UcxErrorCode = `UCS_ERR_${string}` | `ERR_UCX_${string}`;

/** A failed operation. Wrong arguments are a `TypeError` or `RangeError` instead. */
export class UcxError extends Error {
  override readonly name = 'UcxError';
  /** Stable across releases, such as `'UCS_ERR_MESSAGE_TRUNCATED'`. */
  readonly code: UcxErrorCode;
  /** The call that failed, such as `'receiveTag'`. */
  readonly operation: string;
  /** What to do about it, where that is known. */
  readonly remedy: string | undefined;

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
      .filter(([name]) => name.startsWith('UCS_ERR_'))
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

/** Reports an error from a user's handler as an uncaught exception, without unwinding our own loop. */
export function throwLater(error: unknown): void {
  process.nextTick(() => {
    throw error;
  });
}
