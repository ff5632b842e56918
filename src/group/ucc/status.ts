import * as ucc from '../../raw/ucc.ts';

/** A failure that UCC reported. It is often the first sign of a death. */
export class UccError extends Error {
  readonly status: ucc.ucc_status_t;

  constructor(status: ucc.ucc_status_t, call: string) {
    super(`${call} gave '${ucc.ucc_status_string(status)}'`);
    this.status = status;
  }
}

export function check(status: ucc.ucc_status_t, call: string): void {
  if (status < 0) throw new UccError(status, call);
}

/** Calls a function that gives a handle through its last parameter. */
export function make<T>(call: string, create: (out: (T | null)[]) => ucc.ucc_status_t): T {
  const out: (T | null)[] = [null];
  check(create(out), call);
  return out[0]!;
}

/** Makes progress if the request needs it. Throws if it has failed. */
export function isComplete(
  context: ucc.ucc_context_h,
  request: ucc.ucc_coll_req_h,
  statusOf: (request: ucc.ucc_coll_req_h) => ucc.ucc_status_t,
): boolean {
  let status = statusOf(request);
  if (status === ucc.UCC_INPROGRESS) {
    // Some failures show only in this result, while the request says that all went well.
    check(ucc.ucc_context_progress(context), 'ucc_context_progress');
    status = statusOf(request);
  }
  check(status, 'the collective');
  return status === ucc.UCC_OK;
}
