// The client speaks first, and the server answers as it takes the connection. So by the time that a client is
// connected, its server has emitted 'connection', and closing the server no longer drops it.
import { type Endpoint, UcxError } from '../../api/index.ts';
import { ignore, inTime } from '../waits.ts';

const GREETING = Buffer.from('ucx-ts/net 2');
/** About as long as Linux tries to connect. A socket's peer may be busy for a while. */
export const CONNECT_TIMEOUT_MS = 120_000;

function strangerError(): UcxError {
  return new UcxError('ERR_UCX_PROTOCOL', 'connect', `the peer does not speak ${String(GREETING)}`);
}

/** If this fails, so does the next read. */
export function sendGreeting(endpoint: Endpoint): void {
  endpoint.send(GREETING).catch(ignore);
}

/** Closes the endpoint if the peer turns out to be something else. */
export async function awaitGreeting(endpoint: Endpoint, stop: AbortSignal): Promise<void> {
  try {
    const first = await inTime(endpoint.receive(), stop, CONNECT_TIMEOUT_MS, strangerError);
    if (!first.equals(GREETING)) throw strangerError();
  } catch (error) {
    endpoint.close().catch(ignore);
    throw error;
  }
}
