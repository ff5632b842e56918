import { setTimeout } from 'node:timers/promises';
import * as raw from 'ucx-ts/raw';
import { describe, expect, test } from 'vitest';

const { ucp_ep_params_t, ucp_params_t, ucp_request_param_t, ucp_worker_attr_t, uct_iface_params_t } = raw;

describe('create', () => {
  test('gives zeroed bytes of the size and alignment of the record', () => {
    const bytes = ucp_ep_params_t.create();
    expect(bytes.equals(Buffer.alloc(ucp_ep_params_t.size))).toBe(true);
    expect(raw.addressOf(bytes) % BigInt(ucp_ep_params_t.align)).toBe(0n);
  });

  test('sets the mask bits of the keys given, and not of undefined ones', () => {
    const params = ucp_ep_params_t.create({ address: 8n, err_mode: 0, user_data: null, name: undefined });
    expect(ucp_ep_params_t.read(params).field_mask).toBe(
      BigInt(
        raw.UCP_EP_PARAM_FIELD_REMOTE_ADDRESS |
          raw.UCP_EP_PARAM_FIELD_ERR_HANDLING_MODE |
          raw.UCP_EP_PARAM_FIELD_USER_DATA,
      ),
    );
  });

  test('adds an explicit mask, wherever it stands', () => {
    const op_attr_mask = raw.UCP_OP_ATTR_FLAG_NO_IMM_CMPL;
    for (const init of [
      { op_attr_mask, cb: { send: 16n }, flags: 5 },
      { flags: 5, cb: { send: 16n }, op_attr_mask },
    ]) {
      expect(ucp_request_param_t.read(ucp_request_param_t.create(init))).toMatchObject({
        op_attr_mask: op_attr_mask | raw.UCP_OP_ATTR_FIELD_CALLBACK | raw.UCP_OP_ATTR_FIELD_FLAGS,
        flags: 5,
        cb: { send: 16n, recv: 16n },
      });
    }
  });

  test("sets the bit of a union's member", () => {
    const read = uct_iface_params_t.read(
      uct_iface_params_t.create({ mode: { device: { tl_name: 'tcp', dev_name: 'lo' } } }),
    );
    expect(read.field_mask).toBe(BigInt(raw.UCT_IFACE_PARAM_FIELD_DEVICE));
    expect(read.mode.device).toEqual({ tl_name: 'tcp', dev_name: 'lo' });
  });

  test('asks a query for a list of fields', () => {
    const read = ucp_worker_attr_t.read(
      ucp_worker_attr_t.create(['address_length', 'name'], { address_flags: 1 }),
    );
    expect(read.field_mask).toBe(
      BigInt(
        raw.UCP_WORKER_ATTR_FIELD_ADDRESS |
          raw.UCP_WORKER_ATTR_FIELD_NAME |
          raw.UCP_WORKER_ATTR_FIELD_ADDRESS_FLAGS,
      ),
    );
  });

  test('takes a nested record as an object or ready-made', () => {
    const addr = Buffer.alloc(16);
    const init = { addr, addrlen: 16 };
    for (const sockaddr of [init, raw.ucs_sock_addr_t.create(init)]) {
      expect(ucp_ep_params_t.read(ucp_ep_params_t.create({ sockaddr })).sockaddr).toEqual({
        addr: raw.addressOf(addr),
        addrlen: 16,
      });
    }
  });

  test('keeps alive what the record points to, and no longer than itself', async () => {
    let [data, addr] = [new Uint8Array(8), new Uint8Array(16)];
    const watched = [data, addr].map((view) => new WeakRef(view));
    const holder = {
      params: ucp_ep_params_t.create({
        name: 'näme',
        user_data: data,
        sockaddr: raw.ucs_sock_addr_t.create({ addr }),
      }),
    };
    data = addr = undefined;
    const survivors = async () => {
      await setTimeout(1);
      globalThis.gc();
      return watched.filter((reference) => reference.deref()).length;
    };
    expect(await survivors()).toBe(2);
    expect(ucp_ep_params_t.read(holder.params).name).toBe('näme');
    holder.params = undefined;
    expect(await survivors()).toBe(0);
  });

  test('leaves room after a record without a mask, which a newer library may have grown', () => {
    const [first, second] = Array.from({ length: 3 }, () => raw.uct_allocated_memory_t.create()).map(
      raw.addressOf,
    );
    expect(Math.abs(Number(second - first))).toBeGreaterThanOrEqual(raw.uct_allocated_memory_t.size + 64);
  });

  test.each([
    [{ feature: 1 }, TypeError, "ucp_params_t has no field 'feature'"],
    [{ features: '1' }, TypeError, 'ucp_params_t.features takes an integer, not a string'],
    [{ features: 1.5 }, RangeError, 'safe integer'],
    [{ features: 2 ** 53 }, RangeError, 'safe integer'],
    [{ features: -1 }, RangeError, 'does not fit in ucp_params_t.features'],
    [{ features: 2n ** 64n }, RangeError, 'does not fit'],
    [{ mt_workers_shared: 2 ** 31 }, RangeError, 'does not fit'],
    [{ name: 'a\0b' }, TypeError, 'NUL'],
    [{ request_init() {} }, TypeError, 'ucp_params_t.request_init takes a pointer'],
    [['nothing'], TypeError, "no field 'nothing'"],
    [null, TypeError, 'takes an object, not null'],
  ])('refuses %o', (init, type, message) => {
    expect(() => ucp_params_t.create(init)).toThrow(type);
    expect(() => ucp_params_t.create(init)).toThrow(message);
  });

  test('refuses text that leaves no room for its NUL', () => {
    const { size, create } = {
      size: raw.uct_md_resource_desc_t.size,
      create: (md_name) => raw.uct_md_resource_desc_t.create({ md_name }),
    };
    expect(raw.uct_md_resource_desc_t.read(create('x'.repeat(size - 1))).md_name).toHaveLength(size - 1);
    expect(() => create('x'.repeat(size))).toThrow(RangeError);
  });
});

describe('read', () => {
  test.each([0, 1, 2 ** 32, Number.MAX_SAFE_INTEGER, 2n ** 53n + 1n, 2n ** 64n - 1n])(
    'gives %s back as an exact bigint',
    (value) => {
      const bytes = ucp_params_t.create({ tag_sender_mask: value, request_size: value });
      for (const source of [bytes, raw.addressOf(bytes)]) {
        expect(ucp_params_t.read(source)).toMatchObject({
          tag_sender_mask: BigInt(value),
          request_size: BigInt(value),
          name: null,
        });
      }
    },
  );

  test('does not follow the strings of members that are not in use', () => {
    const params = uct_iface_params_t.create({
      mode: { sockaddr: { listen_sockaddr: { addr: 1n, addrlen: 2 } } },
    });
    expect(uct_iface_params_t.read(params).mode.sockaddr.listen_sockaddr).toEqual({ addr: 1n, addrlen: 2 });
    const garbage = Buffer.alloc(ucp_params_t.size, 0xab).fill(0, 0, 8);
    expect(ucp_params_t.read(garbage).field_mask).toBe(0n);
  });

  test("copies a system header's struct as bytes", () => {
    const bytes = raw.ucp_listener_attr_t.create(['sockaddr']);
    bytes[raw.ucp_listener_attr_t.offsets.sockaddr] = 2;
    const { sockaddr } = raw.ucp_listener_attr_t.read(bytes);
    bytes.fill(0);
    expect([sockaddr.length, sockaddr[0]]).toEqual([128, 2]);
  });

  test('refuses NULL, a number and too few bytes', () => {
    expect(() => ucp_params_t.read(null)).toThrow('ucp_params_t.read takes a pointer, not null');
    expect(() => ucp_params_t.read(0n)).toThrow('not NULL');
    expect(() => ucp_params_t.read(4096)).toThrow('not a number');
    expect(() => ucp_params_t.read(Buffer.alloc(8))).toThrow(RangeError);
  });
});

test('addressOf, viewOf and readString reach the same memory, and refuse what is no pointer', () => {
  const bytes = Buffer.from('..text\0');
  const address = raw.addressOf(new DataView(bytes.buffer, bytes.byteOffset + 2));
  new Uint8Array(raw.viewOf(address, 1))[0] = 'n'.charCodeAt(0);
  expect(raw.readString(address)).toBe('next');
  expect(() => raw.addressOf(5)).toThrow(TypeError);
  expect(() => raw.viewOf(null, 1)).toThrow(TypeError);
  expect(() => raw.viewOf(address, -1)).toThrow(RangeError);
  expect(() => raw.readString(null)).toThrow(TypeError);
});
