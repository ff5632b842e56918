// The raw bindings in a spin loop: the floor for anything built on koffi.
import * as ucx from 'ucx-ts/raw';

const TAG = 1;
const ALL_BITS = 2n ** 64n - 1n;

function made(call) {
  const out = [null];
  const status = call(out);
  if (status !== ucx.UCS_OK) throw new Error(ucx.ucs_status_string(status));
  return out[0];
}

const copyOf = (pointer, length) => Buffer.from(new Uint8Array(ucx.viewOf(pointer, Number(length))));

const REGION_BYTES = 1024 * 1024;

export async function open(role, channel, { remoteMemory, registered }) {
  const config = made((out) => ucx.ucp_config_read(null, null, out));
  ucx.ucp_config_modify(config, 'MM_ERROR_HANDLING', 'y');
  const features = remoteMemory ? ucx.UCP_FEATURE_RMA | ucx.UCP_FEATURE_AMO64 : ucx.UCP_FEATURE_TAG;
  const context = made((out) => ucx.ucp_init(ucx.ucp_params_t.create({ features }), config, out));
  const worker = made((out) => ucx.ucp_worker_create(context, ucx.ucp_worker_params_t.create(), out));
  const query = ucx.ucp_worker_attr_t.create(['address']);
  ucx.ucp_worker_query(worker, query);
  const { address, address_length } = ucx.ucp_worker_attr_t.read(query);
  channel.tell(copyOf(address, address_length));
  // UCX's default protocols have no atomics in the peer error mode.
  const err_mode = remoteMemory ? ucx.UCP_ERR_HANDLING_MODE_NONE : ucx.UCP_ERR_HANDLING_MODE_PEER;
  const params = ucx.ucp_ep_params_t.create({ address: await channel.next(), err_mode });
  const endpoint = made((out) => ucx.ucp_ep_create(worker, params, out));
  const plainRecord = ucx.ucp_request_param_t.create();
  const plain = ucx.addressOf(plainRecord);

  function wait(request) {
    if (request < 0) throw new Error(ucx.ucs_status_string(request));
    if (request === 0) return;
    while (ucx.ucp_request_check_status(request) === ucx.UCS_INPROGRESS) ucx.ucp_worker_progress(worker);
    ucx.ucp_request_free(request);
  }
  const send = (at, size) => wait(ucx.ucp_tag_send_nbx(endpoint, at, size, TAG, plain));
  const receive = (at, size) => wait(ucx.ucp_tag_recv_nbx(worker, at, size, TAG, ALL_BITS, plain));
  // A server that only serves memory still has to answer while the endpoints are wired up.
  if (remoteMemory) setInterval(() => ucx.ucp_worker_progress(worker), 5);

  return {
    plainRecord,
    pingTag: {
      client(data, into, count, laps) {
        const [from, to, size] = [ucx.addressOf(data), ucx.addressOf(into), data.length];
        laps[0] = performance.now();
        for (let lap = 1; lap <= count; lap++) {
          send(from, size);
          receive(to, size);
          laps[lap] = performance.now();
        }
        return into;
      },
      server(_data, into, count) {
        const at = ucx.addressOf(into);
        for (let lap = 0; lap < count; lap++) {
          receive(at, into.length);
          send(at, into.length);
        }
      },
    },
    floodTag: {
      client(data, into, count) {
        const at = ucx.addressOf(data);
        for (let sent = 0; sent < count; sent++) send(at, data.length);
        receive(into, 0);
      },
      server(_data, into, count) {
        const at = ucx.addressOf(into);
        for (let received = 0; received < count; received++) receive(at, into.length);
        send(at, 0);
        return into;
      },
    },
    ...(remoteMemory && (await remoteWorks(role, channel, { context, endpoint, plain, wait, registered }))),
  };
}

async function remoteWorks(role, channel, { context, endpoint, plain, wait, registered }) {
  const server = () => undefined;
  if (role === 'server') {
    const own = Buffer.alloc(REGION_BYTES);
    const where = registered ? { address: own } : { flags: ucx.UCP_MEM_MAP_ALLOCATE };
    const params = ucx.ucp_mem_map_params_t.create({ length: REGION_BYTES, ...where });
    const memory = made((out) => ucx.ucp_mem_map(context, params, out));
    const query = ucx.ucp_mem_attr_t.create(['address']);
    ucx.ucp_mem_query(memory, query);
    const { address } = ucx.ucp_mem_attr_t.read(query);
    const size = [0];
    channel.tell([
      copyOf(
        made((out) => ucx.ucp_rkey_pack(context, memory, out, size)),
        size[0],
      ),
      Number(address),
    ]);
    const bytes = registered ? own : Buffer.from(ucx.viewOf(address, REGION_BYTES));
    return {
      get: { prepare: (data) => bytes.set(data), server },
      fetchAdd: { prepare: () => bytes.fill(0), server },
    };
  }

  const [packed, address] = await channel.next();
  const key = made((out) => ucx.ucp_ep_rkey_unpack(endpoint, packed, out));
  const cell = BigUint64Array.of(1n, 0n);
  const fetching = ucx.ucp_request_param_t.create({
    datatype: ucx.ucp_dt_make_contig(8),
    reply_buffer: cell.subarray(1),
  });
  return {
    get: {
      client(_data, into, count) {
        const at = ucx.addressOf(into);
        for (let done = 0; done < count; done++)
          wait(ucx.ucp_get_nbx(endpoint, at, into.length, address, key, plain));
        return into;
      },
    },
    fetchAdd: {
      client(_data, _into, count) {
        const [operand, param] = [ucx.addressOf(cell), ucx.addressOf(fetching)];
        for (let done = 0; done < count; done++) {
          wait(ucx.ucp_atomic_op_nbx(endpoint, ucx.UCP_ATOMIC_OP_ADD, operand, 1, address, key, param));
        }
        if (cell[1] !== BigInt(count - 1)) throw new Error(`fetch-add gave ${cell[1]} after ${count} calls`);
      },
    },
  };
}
