// The smallest programs for two crashes of UCX 1.13 over TCP that the facade cannot prevent, as UCX connects back
// to a peer from inside its progress. They use the raw bindings: `node connect-back.js NAME`.
import * as ucx from 'ucx-ts/raw';

process.env.UCX_TLS = 'tcp';
process.env.UCX_NET_DEVICES = 'lo';
process.env.UCX_RESOLVE_REMOTE_EP_ID = 'off';

function make(create) {
  const out = [null];
  if (create(out) !== ucx.UCS_OK) throw new Error(`${String(create)} failed`);
  return out[0];
}

const features = ucx.UCP_FEATURE_AM;
const context = make((out) => ucx.ucp_init(ucx.ucp_params_t.create({ features }), null, out));
const [client, server] = [0, 1].map(() =>
  make((out) => ucx.ucp_worker_create(context, ucx.ucp_worker_params_t.create(), out)),
);

function connect(from, to) {
  const address = make((out) => ucx.ucp_worker_get_address(to, out, [0]));
  const params = ucx.ucp_ep_params_t.create({
    address,
    err_mode: ucx.UCP_ERR_HANDLING_MODE_PEER,
    err_handler: { cb: ucx.ucp_err_handler_cb_t.register(() => {}) },
  });
  return make((out) => ucx.ucp_ep_create(from, params, out));
}

function progress(...workers) {
  for (const until = Date.now() + 100; Date.now() < until;)
    for (const worker of workers) ucx.ucp_worker_progress(worker);
}

const endpoint = connect(client, server);
progress(client, server);
const send = (flags) =>
  ucx.ucp_am_send_nbx(endpoint, 1, null, 0, null, 0, ucx.ucp_request_param_t.create({ flags }));

const PROGRAMS = {
  /** The server's answer to a wire-up waits for the client, which is gone. */
  'client-gone'() {
    send(ucx.UCP_AM_SEND_FLAG_REPLY);
    ucx.ucp_ep_close_nbx(endpoint, ucx.ucp_request_param_t.create({ flags: ucx.UCP_EP_CLOSE_FLAG_FORCE }));
    progress(client);
    ucx.ucp_worker_destroy(client);
  },
  /** The new endpoint takes over the socket that is being read. The callback stands for UCX's wire-up handler. */
  'data-behind'() {
    let back;
    const cb = ucx.ucp_am_recv_callback_t.register(() => {
      back ??= connect(server, client);
      return ucx.UCS_OK;
    });
    ucx.ucp_worker_set_am_recv_handler(server, ucx.ucp_am_handler_param_t.create({ id: 1, cb }));
    send(0);
    send(0);
  },
};

PROGRAMS[process.argv[2]]();
progress(server);
console.log('survived');
