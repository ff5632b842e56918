import { throwLater } from '../common/errors.ts';
import { Receivers } from '../common/receivers.ts';
import * as raw from '../raw/index.ts';

/** `data` is the body, or for a rendezvous a descriptor that the receiver keeps by returning true. */
export type ActiveCallback = (
  header: bigint,
  headerLength: number,
  data: bigint,
  length: number,
  param: bigint,
) => boolean;

export const activeReceivers: Receivers<ActiveCallback, raw.ucp_am_recv_callback_t> = new Receivers(() =>
  raw.ucp_am_recv_callback_t.register((argument, header, headerLength, data, length, param) => {
    try {
      const receiver = activeReceivers.byArgument.get(argument);
      return receiver?.(header!, headerLength, data!, length, param!) ? raw.UCS_INPROGRESS : raw.UCS_OK;
    } catch (error) {
      // Out of memory. A throw would make koffi skip the rest of this progress call's callbacks.
      throwLater(error);
      return raw.UCS_OK;
    }
  }),
);

export const errorReceivers: Receivers<(status: number) => void, raw.ucp_err_handler_cb_t> = new Receivers(
  () =>
    raw.ucp_err_handler_cb_t.register((argument, _endpoint, status) =>
      errorReceivers.byArgument.get(argument)?.(status),
    ),
);

export const connectionReceivers: Receivers<
  (request: raw.ucp_conn_request_h) => void,
  raw.ucp_listener_conn_callback_t
> = new Receivers(() =>
  raw.ucp_listener_conn_callback_t.register((request, argument) =>
    connectionReceivers.byArgument.get(argument)?.(request!),
  ),
);
