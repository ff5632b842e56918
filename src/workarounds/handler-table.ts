// UCX's table of active-message handlers grows to the highest id that has one. Some releases leave the entries between
// as malloc gave them, and call what they find there when a message comes for such an id.
import * as raw from '../raw/index.ts';
import { hasQuirk } from './quirks.ts';

const LAST_ID = 0xffff;

/** Call before a worker gets its first handler. Where it is needed, it takes about 10 ms. */
export function clearHandlerTable(worker: raw.ucp_worker_h): void {
  if (!hasQuirk('leavesHandlersUnset')) return;
  const param = raw.ucp_am_handler_param_t.create({ id: 0, cb: null });
  const id = new Uint32Array(param.buffer, param.byteOffset + raw.ucp_am_handler_param_t.offsets.id, 1);
  // From the top, so that the table grows once.
  for (let each = LAST_ID; each >= 0; each--) {
    id[0] = each;
    raw.ucp_worker_set_am_recv_handler(worker, param);
  }
}
