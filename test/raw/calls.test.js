import * as raw from 'ucx-ts/raw';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { openTransport } from './transport.js';

function until(isDone, progress) {
  for (let polls = 0; polls < 100_000 && !isDone(); polls++) progress();
}

describe('UCP', () => {
  const [context, worker, ep] = [[null], [null], [null]];
  const plain = raw.ucp_request_param_t.create();
  const progress = () => raw.ucp_worker_progress(worker[0]);

  function finish(request) {
    if (!raw.UCS_PTR_IS_PTR(request)) return raw.UCS_PTR_STATUS(request);
    until(() => raw.ucp_request_check_status(request) !== raw.UCS_INPROGRESS, progress);
    const status = raw.ucp_request_check_status(request);
    raw.ucp_request_free(request);
    return status;
  }

  beforeAll(() => {
    const config = [null];
    expect(raw.ucp_config_read(null, null, config)).toBe(raw.UCS_OK);
    expect(raw.ucp_config_modify(config[0], 'TLS', 'self')).toBe(raw.UCS_OK);
    expect(raw.ucp_init(raw.ucp_params_t.create({ features: raw.UCP_FEATURE_TAG }), config[0], context)).toBe(
      raw.UCS_OK,
    );
    raw.ucp_config_release(config[0]);
    expect(
      raw.ucp_worker_create(context[0], raw.ucp_worker_params_t.create({ name: 'under test' }), worker),
    ).toBe(raw.UCS_OK);
    const [address, length] = [[null], [0]];
    raw.ucp_worker_get_address(worker[0], address, length);
    const bytes = Buffer.from(new Uint8Array(raw.viewOf(address[0], length[0])));
    raw.ucp_worker_release_address(worker[0], address[0]);
    expect(raw.ucp_ep_create(worker[0], raw.ucp_ep_params_t.create({ address: bytes }), ep)).toBe(raw.UCS_OK);
  });

  afterAll(() => {
    finish(raw.ucp_ep_close_nbx(ep[0], plain));
    raw.ucp_worker_destroy(worker[0]);
    raw.ucp_cleanup(context[0]);
  });

  test('delivers a message to a callback, with all 64 bits of its tag', () => {
    const tag = 2n ** 64n - 3n;
    const calls = [];
    const recv = raw.ucp_tag_recv_nbx_callback_t.register((_request, status, info, user_data) => {
      calls.push({ status, ...raw.ucp_tag_recv_info_t.read(info), user_data });
    });
    const into = Buffer.alloc(16);
    const request = raw.ucp_tag_recv_nbx(
      worker[0],
      into,
      16,
      tag,
      2n ** 64n - 1n,
      raw.ucp_request_param_t.create({ cb: { recv }, user_data: 7n }),
    );
    expect(request).toBeTypeOf('number');
    expect(finish(raw.ucp_tag_send_nbx(ep[0], Buffer.from('hello'), 5, tag, plain))).toBe(raw.UCS_OK);
    expect(finish(request)).toBe(raw.UCS_OK);
    raw.ucp_tag_recv_nbx_callback_t.release(recv);
    expect(calls).toEqual([{ status: raw.UCS_OK, sender_tag: tag, length: 5n, user_data: 7n }]);
    expect(into.toString('latin1', 0, 5)).toBe('hello');
  });

  test('reports a failure as a negative status', () => {
    const request = raw.ucp_tag_recv_nbx(worker[0], Buffer.alloc(1), 1, 5, 5, plain);
    raw.ucp_request_cancel(worker[0], request);
    expect(finish(request)).toBe(raw.UCS_ERR_CANCELED);
    expect(raw.ucs_status_string(raw.UCS_ERR_CANCELED)).toMatch(/canceled/i);
  });

  test('fills in the fields that a query asks for', () => {
    const attributes = raw.ucp_worker_attr_t.create(['name']);
    expect(raw.ucp_worker_query(worker[0], attributes)).toBe(raw.UCS_OK);
    expect(raw.ucp_worker_attr_t.read(attributes)).toMatchObject({ name: 'under test', address: null });
  });

  test('writes out-parameters to arrays and to typed arrays', () => {
    const [major, minor] = [[0], new Uint32Array(1)];
    raw.ucp_get_version(major, minor, [0]);
    expect({ major: major[0], minor: minor[0] }).toEqual({
      major: raw.loaded().major,
      minor: raw.loaded().minor,
    });
  });

  test('gives a 64-bit out-parameter as a bigint, however small', () => {
    const datatype = [0];
    expect(raw.ucp_dt_create_generic(raw.ucp_generic_dt_ops_t.create(), null, datatype)).toBe(raw.UCS_OK);
    expect(datatype[0] & BigInt(raw.UCP_DATATYPE_CLASS_MASK)).toBe(BigInt(raw.UCP_DATATYPE_GENERIC));
    raw.ucp_dt_destroy(datatype[0]);
  });
});

test('UCT delivers active messages over shared memory, through forwarders and the progress queue', () => {
  const { worker, iface, ep, close } = openTransport(raw, 'posix');
  const kept = [];
  const handler = raw.uct_am_callback_t.register((_arg, data, length, flags) => {
    kept.push({ data, text: Buffer.from(raw.viewOf(data, length)).toString(), flags });
    return raw.UCS_INPROGRESS;
  });
  const pack = raw.uct_pack_callback_t.register((destination) =>
    Buffer.from(raw.viewOf(destination, 6)).write('packed'),
  );
  raw.uct_iface_set_am_handler(iface, 3, handler, null, 0);
  expect(raw.uct_ep_am_bcopy(ep, 3, pack, null, 0)).toBe(6);
  until(
    () => kept.length > 0,
    () => raw.uct_worker_progress(worker),
  );
  expect(kept).toMatchObject([{ text: 'packed', flags: raw.UCT_CB_PARAM_FLAG_DESC }]);
  raw.uct_iface_release_desc(kept[0].data);

  const attributes = raw.uct_iface_attr_t.create();
  raw.uct_iface_query(iface, attributes);
  expect(raw.uct_iface_attr_t.read(attributes).cap.flags & raw.UCT_IFACE_FLAG_CONNECT_TO_IFACE).not.toBe(0n);
  close();
  raw.uct_am_callback_t.release(handler);
  raw.uct_pack_callback_t.release(pack);
});

test('UCM maps and grows memory, through a variadic function where the release has it', () => {
  const [READ_WRITE, PRIVATE_ANONYMOUS, MAY_MOVE] = [3, 0x22, 1];
  let [address, size] = [raw.ucm_mmap(null, 4096, READ_WRITE, PRIVATE_ANONYMOUS, -1, 0), 4096];
  new Uint8Array(raw.viewOf(address, 1))[0] = 42;
  if (raw.supports('ucm_mremap'))
    address = raw.ucm_mremap(address, size, (size *= 64), MAY_MOVE, 'void *', null);
  expect(new Uint8Array(raw.viewOf(address, 1))[0]).toBe(42);
  expect(raw.ucm_munmap(address, size)).toBe(0);
});

describe('a callback type', () => {
  test('passes 64-bit arguments as bigints, and sizes as numbers', () => {
    const type = raw.uct_tag_unexp_rndv_cb_t;
    let seen;
    const pointer = type.register((...args) => ((seen = args), raw.UCS_ERR_BUSY));
    expect(type.call(pointer, null, 1, 2, 3n, 4, 2n ** 64n - 1n, 6, null)).toBe(raw.UCS_ERR_BUSY);
    type.release(pointer);
    expect(seen).toEqual([null, 1, 2n, 3n, 4, 2n ** 64n - 1n, 6, null]);
  });

  test('frees its slot on release, once', () => {
    let pointer;
    for (let count = 0; count < 10_000; count++)
      raw.ucs_callback_t.release((pointer = raw.ucs_callback_t.register(() => 0)));
    expect(() => raw.ucs_callback_t.release(pointer)).toThrow('once');
  });

  test('refuses what is not a function, and NULL', () => {
    expect(() => raw.ucs_callback_t.register(5n)).toThrow('takes a function, not a bigint');
    expect(() => raw.ucs_callback_t.call(null, null)).toThrow('takes a pointer, not null');
  });
});

test("variables lead to UCX's tables of names and settings", () => {
  expect(raw.ucs_memory_type_names.read(raw.UCS_MEMORY_TYPE_HOST)).toBe('host');
  const entry = raw.ucs_config_global_list_entry_t;
  const settings = new Map();
  const head = raw.ucs_config_global_list;
  for (let link = head.read().next; link !== head.address; link = raw.ucs_list_link_t.read(link).next) {
    const { table } = entry.read(link - BigInt(entry.offsets.list));
    for (
      let at = table, field;
      at && (field = raw.ucs_config_field_t.read(at)).name;
      at += BigInt(raw.ucs_config_field_t.size)
    ) {
      settings.set(field.name, field.parser);
    }
  }
  const { help, arg } = settings.get('LOG_LEVEL');
  const text = Buffer.alloc(256);
  raw.ucs_config_parser_help_fn.call(help, text, text.length, arg);
  expect(raw.readString(raw.addressOf(text))).toMatch(/WARN\|DIAG/);
  expect([...settings.values()].map(({ read }) => read)).toContain(
    raw.symbolAddress('ucs_config_sscanf_table'),
  );
});
