// A client of UCX's own example server, on the raw bindings. A generic datatype sends a list of words as one
// C string, and UCX asks for its bytes piece by piece.
//
//   ucp_client_server -l 127.0.0.1 -p 13337 -c tag -s 14
//   npx tsx examples/raw-client.ts 127.0.0.1 13337 hello from ts
//
// The server's -s is the length of the words with a byte after each.
import * as ucx from 'ucx-ts/raw';

const TAG = 0xcafe;
const [host = '127.0.0.1', port = '13337', ...words] = process.argv.slice(2);
const deadline = Date.now() + 30_000;

function check(status: ucx.ucs_status_t, what: string): void {
  if (status !== ucx.UCS_OK) throw new Error(`${what}: ${ucx.ucs_status_string(status)}`);
}

/** Calls a function that gives its result through its last parameter. */
function make<T>(what: string, create: (out: (T | null)[]) => ucx.ucs_status_t): T {
  const out: (T | null)[] = [null];
  check(create(out), what);
  return out[0]!;
}

const context = make<ucx.ucp_context_h>('ucp_init', (out) =>
  ucx.ucp_init(ucx.ucp_params_t.create({ features: ucx.UCP_FEATURE_TAG }), null, out),
);
const worker = make<ucx.ucp_worker_h>('ucp_worker_create', (out) =>
  ucx.ucp_worker_create(context, ucx.ucp_worker_params_t.create(), out),
);

let hasServerLeft = false;
const addr = ucx.createSockaddr({ host, port: Number(port) });
const params = ucx.ucp_ep_params_t.create({
  flags: ucx.UCP_EP_PARAMS_FLAGS_CLIENT_SERVER,
  sockaddr: { addr, addrlen: addr.length },
  err_mode: ucx.UCP_ERR_HANDLING_MODE_PEER,
  err_handler: { cb: ucx.ucp_err_handler_cb_t.register(() => void (hasServerLeft = true)) },
});
const endpoint = make<ucx.ucp_ep_h>('ucp_ep_create', (out) => ucx.ucp_ep_create(worker, params, out));

/** Polls until an operation has ended, or until `giveUp` says to cancel it. */
function finish(request: ucx.ucs_status_ptr_t, giveUp = () => false): ucx.ucs_status_t {
  if (!ucx.UCS_PTR_IS_PTR(request)) return ucx.UCS_PTR_STATUS(request);
  let status: ucx.ucs_status_t;
  while ((status = ucx.ucp_request_check_status(request)) === ucx.UCS_INPROGRESS) {
    if (Date.now() > deadline) throw new Error('The server does not answer');
    if (ucx.ucp_worker_progress(worker) === 0 && giveUp()) ucx.ucp_request_cancel(worker, request);
  }
  ucx.ucp_request_free(request);
  return status;
}

const parts = words.map((word, index) => Buffer.from(word + (index < words.length - 1 ? ' ' : '\0')));
const size = parts.reduce((sum, part) => sum + part.length, 0);
const answer = Buffer.alloc(size);

// One message goes each way, so the callbacks need no state of their own. UCX only passes this one along.
const STATE = 1n;
const operations = ucx.ucp_generic_dt_ops_t.create({
  start_pack: ucx.ucp_generic_dt_ops_start_pack_fn.register(() => STATE),
  start_unpack: ucx.ucp_generic_dt_ops_start_unpack_fn.register(() => STATE),
  packed_size: ucx.ucp_generic_dt_ops_packed_size_fn.register(() => size),
  pack: ucx.ucp_generic_dt_ops_pack_fn.register((_state, offset, destination, room) => {
    // `room` is Number.MAX_SAFE_INTEGER where UCX sets no limit.
    const into = Buffer.from(ucx.viewOf(destination!, Math.min(room, size - offset)));
    let start = -offset;
    for (const part of parts) {
      if (start + part.length > 0 && start < into.length)
        part.copy(into, Math.max(start, 0), Math.max(-start, 0));
      start += part.length;
    }
    return into.length;
  }),
  unpack: ucx.ucp_generic_dt_ops_unpack_fn.register((_state, offset, source, length) => {
    answer.set(new Uint8Array(ucx.viewOf(source!, length)), offset);
    return ucx.UCS_OK;
  }),
  finish: ucx.ucp_generic_dt_ops_finish_fn.register(() => {}),
});
const datatypes = [0n];
check(ucx.ucp_dt_create_generic(operations, null, datatypes), 'ucp_dt_create_generic');
const generic = ucx.ucp_request_param_t.create({ datatype: datatypes[0]! });

check(finish(ucx.ucp_tag_send_nbx(endpoint, null, 1, TAG, generic)), 'ucp_tag_send_nbx');
console.log(`sent ${size} bytes`);
// UCX 1.13's server leaves without an answer.
const received = finish(ucx.ucp_tag_recv_nbx(worker, null, 1, TAG, 0, generic), () => hasServerLeft);
if (received === ucx.UCS_OK) console.log(`received ${answer.toString('latin1', 0, Math.min(size - 1, 26))}`);

const force = ucx.ucp_request_param_t.create({ flags: ucx.UCP_EP_CLOSE_FLAG_FORCE });
finish(ucx.ucp_ep_close_nbx(endpoint, force));
ucx.ucp_dt_destroy(datatypes[0]!);
ucx.ucp_worker_destroy(worker);
ucx.ucp_cleanup(context);
