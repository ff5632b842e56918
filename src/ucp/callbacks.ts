import { throwLater } from '../common/errors.ts';
import * as raw from '../raw/index.ts';

// koffi has few callback slots, and a reused one calls the wrong function. So each kind of callback is
// registered once per thread and finds its receiver by the argument that UCX hands back.
// Receivers run inside UCX: they note what happened and return, and never run a user's code.

let lastArgument = 0n;

class Receivers<Receiver, Callback> {
  readonly byArgument = new Map<bigint | null, Receiver>();
  readonly #register: () => Callback;
  #callback: Callback | undefined;

  constructor(register: () => Callback) {
    this.#register = register;
  }

  add(receiver: Receiver): { cb: Callback; arg: bigint } {
    this.byArgument.set(++lastArgument, receiver);
    return { cb: (this.#callback ??= this.#register()), arg: lastArgument };
  }

  remove(argument: bigint): void {
    this.byArgument.delete(argument);
  }
}

/** `data` is the body, or for a rendezvous a descriptor that the receiver keeps by returning true. */
export type ActiveReceiver = (
  header: bigint,
  headerLength: number,
  data: bigint,
  length: number,
  param: bigint,
) => boolean;

export const activeReceivers: Receivers<ActiveReceiver, raw.ucp_am_recv_callback_t> = new Receivers(() =>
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
