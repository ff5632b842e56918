import { constants } from 'node:buffer';
import { UcxError } from '../common/errors.ts';
import type { NativeWorker } from './worker.ts';

export function truncated(operation: string, length: number, room: number): UcxError {
  const reason = `a message of ${length} bytes does not fit into ${room} bytes`;
  return new UcxError('UCS_ERR_MESSAGE_TRUNCATED', operation, reason);
}

export function mayAllocate(worker: NativeWorker, length: number): boolean {
  return length <= Math.min(worker.settings.maxMessageBytes, constants.MAX_LENGTH);
}

export function tooLarge(worker: NativeWorker, operation: string, length: number): UcxError {
  const reason = `a message of ${length} bytes is over maxMessageBytes (${worker.settings.maxMessageBytes})`;
  return new UcxError('UCS_ERR_EXCEEDS_LIMIT', operation, reason, 'Raise the limit, or receive with {into}.');
}
