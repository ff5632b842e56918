// UCX itself would abort or crash on most of these.
import { expect, test } from 'vitest';
import { testWorker } from '../support/pair.js';

/** UCX's checksum of the transport's name. Its attributes follow. */
const TCP = Buffer.of(0xcf, 0x19);
const changed = (bytes, at, ...to) => Buffer.from(bytes).fill(Buffer.from(to), at, at + to.length);

test.each([
  {},
  { ADDRESS_VERSION: 'v2' },
  { ADDRESS_DEBUG_INFO: 'y' },
  { ADDRESS_DEBUG_INFO: 'y', ADDRESS_VERSION: 'v2' },
])('a bare address with %o is taken whole, and refused at any other length', async (config) => {
  const [worker, { nativeAddress }] = [testWorker({ config }), testWorker({ config })];
  const connect = (address) => worker.connect({ nativeAddress: address });
  for (let length = 0; length < nativeAddress.length; length++)
    await expect(connect(nativeAddress.subarray(0, length))).rejects.toThrow(`cut short, at ${length} bytes`);
  await expect(connect(Buffer.concat([nativeAddress, Buffer.alloc(2)]))).rejects.toThrow('2 bytes follow');
  expect((await connect(nativeAddress)).transports).not.toEqual([]);
});

test('an address in unified mode, which has no lengths, is taken', async () => {
  const config = { UNIFIED_MODE: 'y' };
  const { nativeAddress } = testWorker({ config });
  expect((await testWorker({ config }).connect({ nativeAddress })).transports).not.toEqual([]);
});

test.each([
  ['v1', 6, [0xff, 0xff, 0xff, 0xff], "a transport's speed is damaged"],
  ['v2', 6, [0, 0], 'a transport has no room for a message'],
  ['v1', 18, [0x80], 'its tcp address is too short'],
  ['v2', 10, [0xc2], "it has an endpoint's address in it"],
])('in a %s address, damage at byte %i of a transport is named', async (version, at, bytes, cause) => {
  const worker = testWorker({ config: { TLS: 'tcp', ADDRESS_VERSION: version } });
  const good = worker.nativeAddress;
  const nativeAddress = changed(good, good.indexOf(TCP, 10) + at, ...bytes);
  await expect(worker.connect({ nativeAddress })).rejects.toThrow(cause);
});

test('a bare key is checked, also against the address', async () => {
  const options = { remoteMemory: true, config: { TLS: 'sysv' } };
  const owner = testWorker(options);
  const { nativeKey, address, length } = owner.context.allocate(8);
  const endpoint = await testWorker(options).connect({ nativeAddress: owner.nativeAddress });
  const open = (key) => endpoint.openRemote({ nativeKey: key, address, length });
  // A map of domains, a memory type, and System V's part after its size.
  for (let size = 0; size < 8 + 1 + 1 + 12; size++)
    expect(() => open(nativeKey.subarray(0, size))).toThrow(`cut short, at ${size} bytes`);
  expect(() => open(changed(nativeKey, 9, 0).subarray(0, 10))).toThrow(
    'part for memory domain 0 is too short',
  );
  expect(() => open(Buffer.concat([nativeKey.subarray(0, 22), Buffer.alloc(2)]))).toThrow('2 bytes follow');
  expect(open(nativeKey).bytes).toEqual(Buffer.alloc(8));
});
