// A receive whose sender UCX does not name cannot ask a connection why it failed.
import { type Fault, faultError, statusFault, type UcxError } from '../common/errors.ts';
import * as raw from '../raw/index.ts';

export const CUT_OFF: Fault = {
  code: 'UCS_ERR_CONNECTION_RESET',
  reason: 'its sender died or was cut off in the middle of the message',
};

/** Which one a death gets depends on the release, the transport and the moment. */
const OF_A_DEATH: number[] = [
  raw.UCS_ERR_CONNECTION_RESET,
  raw.UCS_ERR_ENDPOINT_TIMEOUT,
  raw.UCS_ERR_CANCELED,
];

/** For one that had begun to take a message. */
export function receiveError(status: number, operation: string): UcxError {
  return faultError(OF_A_DEATH.includes(status) ? CUT_OFF : statusFault(status), operation);
}
