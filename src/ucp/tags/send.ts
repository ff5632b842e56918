import * as raw from '../../raw/index.ts';
import type { Connection } from '../connection.ts';
import type { Payload } from '../payload.ts';

export function sendTag(
  connection: Connection,
  tag: bigint | number,
  payload: Payload,
  sync: boolean,
  signal: AbortSignal | undefined,
): Promise<void> {
  return connection.submit('sendTag', payload, signal, ({ pointer }) =>
    sync
      ? raw.ucp_tag_send_sync_nbx(connection.handle, payload.address, payload.count, tag, pointer)
      : raw.ucp_tag_send_nbx(connection.handle, payload.address, payload.count, tag, pointer),
  );
}
