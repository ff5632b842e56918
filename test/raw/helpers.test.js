// What the raw layer adds to C: flags, socket addresses, arrays of records, and sizes in callbacks.
import { execFileSync } from 'node:child_process';
import * as raw from 'ucx-ts/raw';
import { expect, test } from 'vitest';
import { gcc } from '../codegen/support.js';

test('hasFlag takes any mix of number and bigint', () => {
  const { recv_attr } = raw.ucp_am_recv_param_t.read(
    raw.ucp_am_recv_param_t.create({ recv_attr: raw.UCP_AM_RECV_ATTR_FLAG_RNDV }),
  );
  expect(raw.hasFlag(recv_attr, raw.UCP_AM_RECV_ATTR_FLAG_RNDV)).toBe(true);
  expect(raw.hasFlag(recv_attr, raw.UCP_AM_RECV_ATTR_FLAG_DATA)).toBe(false);
  const set = [
    [2 ** 40 + 1, 1n << 40n],
    [1n << 63n, 1n << 63n],
    [2 ** 31, 1 << 31],
    [7, 5],
  ];
  const clear = [
    [1 << 31, 1n << 32n],
    [4, 5],
    [7, 0],
  ];
  expect([...set, ...clear].filter((pair) => raw.hasFlag(...pair))).toEqual(set);
  expect(() => raw.hasFlag(1, undefined)).toThrow('hasFlag takes integers, not undefined');
});

test.each([
  ['127.0.0.2', 8080],
  ['::1', 65_535],
  ['fe80::1%1', 1],
])('a sockaddr for %s has the bytes that getaddrinfo gives, and reads back', (host, port) => {
  const program = gcc(`#include <netdb.h>
    #include <unistd.h>
    int main(int argc, char **argv) {
      struct addrinfo hints = { .ai_flags = AI_NUMERICHOST }, *found;
      return getaddrinfo(argv[1], argv[2], &hints, &found) || write(1, found->ai_addr, found->ai_addrlen) < 0;
    }`);
  const bytes = raw.createSockaddr({ host, port });
  expect(bytes.toString('hex')).toBe(execFileSync(program, [host, String(port)], { encoding: 'hex' }));
  expect([raw.readSockaddr(bytes), raw.readSockaddr(raw.addressOf(bytes))]).toEqual([
    { host, port },
    { host, port },
  ]);
});

test('a wrong socket address is refused by its cause', () => {
  expect(() => raw.createSockaddr({ host: 'localhost', port: 1 })).toThrow(
    /IP address as host, not 'localhost'/,
  );
  expect(() => raw.createSockaddr({ host: '::1', port: 65_536 })).toThrow(/port from 0 to 65535/);
  expect(() => raw.readSockaddr(Buffer.alloc(16))).toThrow(/family 0/);
  expect(() => raw.readSockaddr(Buffer.of(2, 0, 0))).toThrow(/needs 16 bytes/);
});

test('an array of records has the stride of C, and each has its own mask', () => {
  const pieces = [Buffer.from('ab'), Buffer.from('cde')];
  const array = raw.ucp_dt_iov_t.createArray(pieces.map((buffer) => ({ buffer, length: buffer.length })));
  const words = new BigUint64Array(array.buffer, array.byteOffset, array.length / 8);
  expect([...words]).toEqual([raw.addressOf(pieces[0]), 2n, raw.addressOf(pieces[1]), 3n]);
  expect(raw.ucp_dt_iov_t.readArray(raw.addressOf(array), 2).map(({ length }) => length)).toEqual([2n, 3n]);

  const masked = raw.ucp_mem_map_params_t.createArray([{ length: 1 }, { flags: 1 }]);
  expect(raw.ucp_mem_map_params_t.readArray(masked, 2).map(({ field_mask }) => Number(field_mask))).toEqual([
    raw.UCP_MEM_MAP_PARAM_FIELD_LENGTH,
    raw.UCP_MEM_MAP_PARAM_FIELD_FLAGS,
  ]);
  expect(raw.ucp_dt_iov_t.createArray(3)).toHaveLength(48);
  expect(raw.ucp_dt_iov_t.readArray(null, 0)).toEqual([]);
  expect(() => raw.ucp_dt_iov_t.readArray(array, 3)).toThrow('needs 48 bytes, and was given 32');
  expect(() => raw.ucp_dt_iov_t.createArray(-1)).toThrow('takes a count of records, not -1');
});

test('a callback gets a size that no number holds as Number.MAX_SAFE_INTEGER', () => {
  const seen = [];
  const pack = raw.ucp_generic_dt_ops_pack_fn;
  const pointer = pack.register((_state, offset, _destination, room) => seen.push(offset, room));
  pack.call(pointer, null, 2 ** 40, null, 2n ** 64n - 1n);
  pack.call(pointer, null, 0, null, 2n ** 60n);
  pack.release(pointer);
  expect(seen).toEqual([2 ** 40, Number.MAX_SAFE_INTEGER, 0, Number.MAX_SAFE_INTEGER]);
});

test.skipIf(!raw.supports('ucp_device_counter_init'))(
  'the device API sets and reads a counter in host memory',
  () => {
    const [context, worker] = [[null], [null]];
    raw.ucp_init(raw.ucp_params_t.create({ features: raw.UCP_FEATURE_TAG }), null, context);
    raw.ucp_worker_create(context[0], raw.ucp_worker_params_t.create(), worker);
    const params = raw.ucp_device_counter_params_t.create({ mem_type: raw.UCS_MEMORY_TYPE_HOST });
    const counter = BigUint64Array.of(41n);
    expect(raw.ucp_device_counter_read(worker[0], params, counter)).toBe(41n);
    expect([raw.ucp_device_counter_init(worker[0], params, counter), counter[0]]).toEqual([raw.UCS_OK, 0n]);
    raw.ucp_worker_destroy(worker[0]);
    raw.ucp_cleanup(context[0]);
  },
);
