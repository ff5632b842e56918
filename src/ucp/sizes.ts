import { UcxError } from '../common/errors.ts';

export function truncated(operation: string, length: number, room: number): UcxError {
  const reason = `a message of ${length} bytes does not fit into ${room} bytes`;
  return new UcxError('UCS_ERR_MESSAGE_TRUNCATED', operation, reason);
}

/** Why a message cannot go into that memory, or without any into `maxBytes` of ours. */
export function misfitOf(
  operation: string,
  length: number,
  into: { readonly length: number } | undefined,
  maxBytes: number,
): UcxError | undefined {
  if (into !== undefined) return length > into.length ? truncated(operation, length, into.length) : undefined;
  if (length <= maxBytes) return undefined;
  const reason = `a message of ${length} bytes is over maxMessageBytes (${maxBytes})`;
  return new UcxError('UCS_ERR_EXCEEDS_LIMIT', operation, reason, 'Raise the limit, or receive with {into}.');
}
