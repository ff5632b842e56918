import { checkInteger } from '../../common/arguments.ts';
import { toView } from '../../common/bytes.ts';
import * as raw from '../../raw/index.ts';
import { RENDEZVOUS_BYTES } from '../config.ts';
import type { Connection } from '../connection.ts';
import { NO_PAYLOAD, type Payload, payloadOf } from '../payload.ts';
import type { NativeCall } from '../requests.ts';

/** The ids from here on are not a user's. */
export const FIRST_RESERVED_ID = 0xff00;

/** An active message's header. A `Payload` is one. */
export interface ActiveHeader {
  readonly address: ArrayBufferView | bigint;
  readonly length: number;
  /** Called if UCX goes on using the memory after the call. */
  pin(): void;
}

/** The call that sends an active message. Unless `flags` says otherwise, a large body waits at the sender. */
export function activeCall(
  endpoint: raw.ucp_ep_h,
  id: number,
  header: ActiveHeader,
  body: Payload,
  flags = 0,
): NativeCall {
  const waits = body.length >= RENDEZVOUS_BYTES && (flags & raw.UCP_AM_SEND_FLAG_EAGER) === 0;
  return (param) => {
    const { pointer } = param.flags(waits ? flags | raw.UCP_AM_SEND_FLAG_RNDV : flags);
    const result = raw.ucp_am_send_nbx(
      endpoint,
      id,
      header.address,
      header.length,
      body.address,
      body.count,
      pointer,
    );
    if (result > 0) header.pin();
    return result;
  };
}

let atOnce: { record: Buffer; pointer: raw.PointerTo<raw.ucp_request_param_t> } | undefined;

/** Says whether UCX has sent it within the call, which takes a short message and room for it. If not, nothing was done. */
export function sendActiveAtOnce(
  endpoint: raw.ucp_ep_h,
  id: number,
  header: ActiveHeader,
  body: Uint8Array,
): boolean {
  const { pointer } = (atOnce ??= makeAtOnceParam());
  return (
    raw.ucp_am_send_nbx(endpoint, id, header.address, header.length, body, body.length, pointer) ===
    raw.UCS_OK
  );
}

function makeAtOnceParam(): NonNullable<typeof atOnce> {
  const record = raw.ucp_request_param_t.create({
    op_attr_mask: raw.UCP_OP_ATTR_FLAG_FORCE_IMM_CMPL,
    memory_type: raw.UCS_MEMORY_TYPE_HOST,
  });
  return { record, pointer: raw.addressOf(record) as raw.PointerTo<raw.ucp_request_param_t> };
}

const ID_NAME = `id (those from ${FIRST_RESERVED_ID} on are reserved)`;

export function checkActiveId(id: unknown): void {
  checkInteger(ID_NAME, id, 0, FIRST_RESERVED_ID - 1);
}

export function sendActive(
  connection: Connection,
  id: number,
  body: Payload,
  options: { header?: unknown; reply?: boolean | undefined; eager?: boolean | undefined } | undefined,
  signal: AbortSignal | undefined,
): Promise<void> {
  const { header: given, reply, eager } = options ?? {};
  const header = given === undefined ? NO_PAYLOAD : payloadOf(toView('header', given));
  const limit = connection.worker.maxHeaderBytes;
  if (header.length > limit)
    throw new RangeError(`header has ${header.length} bytes; this worker's limit is ${limit}`);
  if (reply && connection.state.rejection === undefined) connection.noteFragileSend();
  const flags = (reply ? raw.UCP_AM_SEND_FLAG_REPLY : 0) | (eager ? raw.UCP_AM_SEND_FLAG_EAGER : 0);
  const call = activeCall(connection.handle, id, header, body, flags);
  return connection.submit('sendActive', body, signal, call, header);
}
