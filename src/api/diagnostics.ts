import { channel } from 'node:diagnostics_channel';

/** `{endpoint}`, on either side. */
export const connected = channel('ucx-ts:connect');
/** `{endpoint, error}`, where `error` is what `endpoint.closed` gives. */
export const closed = channel('ucx-ts:close');
/** `{endpoint, error}` for a connection that failed, and `{error}` for one that could not be made. */
export const failed = channel('ucx-ts:error');
