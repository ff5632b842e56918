import fc from 'fast-check';
import { addressOf } from 'ucx-ts/raw';
import { openInterface } from 'ucx-ts/uct';
import { describe, expect, test } from 'vitest';
import { failure, pattern } from '../support/data.js';
import { CMA, ID, POSIX, SELF, SYSV, TCP, testInterface } from './peer.js';

const code = (name) => expect.objectContaining({ name: 'UcxError', code: name });

function localPair(options, peerOptions = options) {
  const [iface, peer] = [testInterface(options), testInterface(peerOptions)];
  return { iface, peer, endpoint: iface.connect({ address: peer.address }) };
}

describe('opening', () => {
  test('names what there is when a transport or device is missing', () => {
    expect(() => openInterface({ transport: 'carrier-pigeon' })).toThrow(
      /has no carrier-pigeon\. It has .*posix\/memory/,
    );
    expect(() => openInterface({ transport: 'tcp', device: 'none' })).toThrow(code('UCS_ERR_NO_DEVICE'));
    expect(() => openInterface('posix')).toThrow(TypeError);
    expect(() => openInterface({ ...POSIX, progres: 'spin' })).toThrow(/Unknown option 'progres'/);
  });

  test('applies a setting by its own name and by the one that it inherits from', () => {
    const maxBcopy = (options, config) => testInterface({ ...options, config }).info.limits.active.maxBcopy;
    expect(maxBcopy(POSIX, { POSIX_SEG_SIZE: '16k' })).toBe(16_384);
    expect(maxBcopy(SYSV, { ucx_mm_seg_size: 4096 })).toBe(4096);
    expect(maxBcopy(TCP, { TCP_TX_SEG_SIZE: '2k' })).toBe(2048);
  });

  test("refuses a typo, a bad value and another transport's setting", () => {
    const open = (config) => () => openInterface({ ...POSIX, config });
    expect(open({ MM_FIFO_SIEZ: 8 })).toThrow(/Did you mean MM_FIFO_SIZE\?/);
    expect(open({ MM_FIFO_SIZE: 'many' })).toThrow(/MM_FIFO_SIZE takes unsigned integer; got 'many'/);
    expect(() => openInterface({ ...CMA, config: { SCOPY_SEG_SIZE: 0 } })).toThrow(/must not be 0/);
    expect(open({ SYSV_FIFO_SIZE: 8 })).toThrow(
      new RangeError('The posix transport has no setting SYSV_FIFO_SIZE'),
    );
  });
});

describe('before the call', () => {
  test('an operation that the transport lacks is unsupported', async () => {
    const cma = localPair(CMA);
    const remote = cma.endpoint.openRemote(cma.peer.allocate(8).key);
    await expect(cma.endpoint.sendActive(ID, Buffer.alloc(1))).rejects.toEqual(code('UCS_ERR_UNSUPPORTED'));
    await expect(remote.fetchAdd(0, 1)).rejects.toThrow('the cma transport has no 64-bit fetchAdd');
    await expect(remote.put(Buffer.alloc(1), 0, { method: 'short' })).rejects.toThrow(
      /no short method.*It has zcopy/,
    );
    expect(() => cma.iface.onActive(ID, () => {})).toThrow(code('UCS_ERR_UNSUPPORTED'));
    expect(() => cma.iface.createEndpoint()).toThrow(/Use connect\(\)/);
    expect(() => cma.endpoint.address).toThrow(code('UCS_ERR_UNSUPPORTED'));
    expect(() => testInterface(POSIX).register(Buffer.alloc(8))).toThrow(/Use allocate\(\)/);
  });

  test.each([POSIX, TCP])('$transport refuses one byte too many', async (options) => {
    const { iface, endpoint } = localPair(options);
    const { maxShort, maxBcopy, maxZcopy } = iface.info.limits.active;
    const send = (size, method) => failure(endpoint.sendActive(ID, Buffer.alloc(size + 1), { method }));
    expect(await send(maxShort, 'short')).toEqual(
      new RangeError(
        `sendActive on ${options.transport}: short takes at most ${maxShort} bytes, not ${maxShort + 1}`,
      ),
    );
    expect(await send(maxBcopy, 'bcopy')).toBeInstanceOf(RangeError);
    expect(await send(Math.max(maxBcopy, maxZcopy))).toBeInstanceOf(RangeError);
  });

  test('a long list, a long header, a bad id and data of the wrong type are refused', async () => {
    const { iface, endpoint } = localPair(TCP);
    const { maxList, maxHeader } = iface.info.limits.active;
    const list = Array.from({ length: maxList + 1 }, () => Buffer.alloc(1));
    await expect(endpoint.sendActive(ID, list, { method: 'zcopy' })).rejects.toThrow(
      `at most ${maxList} buffers`,
    );
    await expect(endpoint.sendActive(ID, list, { method: 'short' })).rejects.toThrow(
      `at most ${maxList} buffers`,
    );
    const header = Buffer.alloc(maxHeader + 1);
    await expect(endpoint.sendActive(ID, [], { method: 'zcopy', header })).rejects.toThrow(
      /a header of at most/,
    );
    await expect(endpoint.sendActive(32, [])).rejects.toThrow(/id must be an integer from 0 to 31/);
    await expect(endpoint.sendActive(ID, 4096)).rejects.toThrow(TypeError);
    await expect(endpoint.sendActive(ID, { pointer: 4096, length: 8 })).rejects.toThrow(/not mapped memory/);
  });

  test("a message larger than the peer's buffers is refused", async () => {
    const { endpoint } = localPair(POSIX, { ...POSIX, config: { MM_SEG_SIZE: 1024 } });
    await expect(endpoint.sendActive(ID, Buffer.alloc(1025))).rejects.toThrow(
      /takes messages of at most 1024 bytes/,
    );
  });

  test('puts, gets and atomics stay inside the region', async () => {
    const { peer, endpoint } = localPair(POSIX);
    const region = peer.allocate(16);
    const remote = endpoint.openRemote(region.key);
    await expect(remote.put(pattern(8), 9)).rejects.toThrow(
      '8 bytes at offset 9 pass the end of a region of 16 bytes',
    );
    await expect(remote.get(pattern(8), -1)).rejects.toThrow(RangeError);
    await expect(remote.add(4, 1)).rejects.toThrow(/misaligned/);
    await expect(remote.add(0, 2 ** 32, { bits: 32 })).rejects.toThrow(RangeError);
    expect(region.bytes).toEqual(Buffer.alloc(16));
  });

  test('a paired endpoint connects once, and sends only then', async () => {
    const [endpoint, other] = [testInterface(TCP).createEndpoint(), testInterface(TCP).createEndpoint()];
    await expect(endpoint.sendActive(ID, [])).rejects.toEqual(code('UCS_ERR_NOT_CONNECTED'));
    endpoint.connect({ address: other.address });
    expect(() => endpoint.connect({ address: other.address })).toThrow(code('UCS_ERR_ALREADY_EXISTS'));
  });
});

describe('addresses and keys', () => {
  test('another transport, another queue size and a closed interface are unreachable', async () => {
    const iface = testInterface(POSIX);
    const peer = testInterface(POSIX);
    const { address } = peer;
    expect(iface.isReachable({ address })).toBe(true);
    expect(() => iface.connect({ address: testInterface(SYSV).address })).toThrow(/for the sysv transport/);
    const small = testInterface({ ...POSIX, config: { MM_FIFO_SIZE: 4 } });
    expect(() => iface.connect({ address: small.address })).toThrow(/the peer has MM_FIFO_SIZE=4 /);

    const endpoint = iface.connect({ address });
    await peer.close();
    expect(await endpoint.closed).toEqual(code('UCS_ERR_CONNECTION_RESET'));
    expect(iface.isReachable({ address })).toBe(false);
    expect(() => iface.connect({ address })).toThrow(code('UCS_ERR_UNREACHABLE'));
  });

  test('damaged ones are refused', () => {
    const { iface, peer, endpoint } = localPair(POSIX);
    const uses = [
      [peer.address, (address) => iface.connect({ address })],
      [peer.allocate(8).key, (key) => endpoint.openRemote(key)],
    ];
    const damage = fc.property(
      fc.constantFrom(...uses),
      fc.nat(),
      fc.integer({ min: 0, max: 255 }),
      ([good, use], at, flip) => {
        const bytes = Buffer.from(flip === 0 ? good.subarray(0, at % good.length) : good);
        if (flip !== 0) bytes[at % good.length] ^= flip;
        expect(() => use(bytes)).toThrow(TypeError);
      },
    );
    fc.assert(damage, { seed: 7, numRuns: 300 });
    expect(() => endpoint.openRemote(peer.address)).toThrow(/of another kind \(interface address\)/);
    expect(() => endpoint.openRemote(iface.allocate(8).key)).toThrow(/another interface/);
  });

  test('native forms and foreign memory work', async () => {
    const [iface, peer] = [testInterface(CMA), testInterface(CMA)];
    const [source, target] = [pattern(64), Buffer.alloc(64)];
    const { nativeKey, address, length, bytes } = peer.register({ pointer: addressOf(target), length: 64 });
    expect(bytes).toBeUndefined();
    const remote = iface
      .connect({ nativeAddress: peer.nativeAddress })
      .openRemote({ nativeKey, address, length });
    await remote.put({ pointer: addressOf(source), length: 64 });
    expect(target).toEqual(source);
  });

  test('a closed region of this thread cannot be reached, and its bytes stay readable', async () => {
    const iface = testInterface(SELF);
    const endpoint = iface.connect({ address: iface.address });
    const region = iface.allocate(8);
    const { key } = region;
    const remote = endpoint.openRemote(key);
    await region.close();
    await expect(remote.put(pattern(8))).rejects.toEqual(code('ERR_UCX_CLOSED'));
    expect(() => endpoint.openRemote(key)).toThrow(code('ERR_UCX_CLOSED'));

    const shared = testInterface(POSIX);
    const bytes = shared.allocate(4096).bytes.fill(7);
    await shared.close();
    globalThis.gc();
    expect(bytes).toEqual(Buffer.alloc(4096, 7));
  });
});
