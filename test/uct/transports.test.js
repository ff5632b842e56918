import { describe, expect, test } from 'vitest';
import { failure, pattern } from '../support/data.js';
import {
  CMA,
  connectToPeer,
  fillQueue,
  ID,
  outcomes,
  POSIX,
  SELF,
  SYSV,
  TCP,
  testInterface,
} from './peer.js';
import { atomicSuite, memorySuite, messageSuite, peerFailureSuite } from './suites.js';

describe.each([POSIX, SYSV])('$transport', (options) => {
  messageSuite(options, { methods: ['short', 'bcopy'] });
  memorySuite(options, { put: ['short', 'bcopy'], get: ['bcopy'] });
  atomicSuite(options, {
    bits: [32, 64],
    atLeast: ['add', 'and', 'or', 'xor', 'fetchAdd', 'swap', 'compareSwap'],
  });
  peerFailureSuite(options);

  test('the check rejects at once for a dead peer', async () => {
    const { peer, endpoint } = await connectToPeer(options);
    peer.kill();
    await peer.exited;
    expect(await failure(endpoint.check())).toMatchObject({
      code: 'UCS_ERR_CONNECTION_RESET',
      operation: 'check',
    });
  });

  test('sends that wait for a dead peer reject without being asked', async () => {
    const connection = await connectToPeer(options);
    connection.peer.kill('SIGSTOP');
    const sends = outcomes(fillQueue(connection, 5));
    connection.peer.kill();
    expect((await sends).at(-1)).toBe('UCS_ERR_CONNECTION_RESET');
  });
});

describe('cma', () => {
  memorySuite(CMA, { put: ['zcopy'], get: ['zcopy'] });
  peerFailureSuite(CMA);
});

describe.each([{ paired: false }, { paired: true }])('tcp, paired: $paired', (how) => {
  messageSuite(TCP, { methods: ['short', 'bcopy', 'zcopy'], backlog: 3000, ...how });
  memorySuite(TCP, { put: ['zcopy'], get: [], ...how });
  peerFailureSuite(TCP, how);
});

describe('self', () => {
  test('carries messages, puts, gets and atomics within one interface', async () => {
    const iface = testInterface(SELF);
    const endpoint = iface.connect({ address: iface.address });
    const received = [];
    iface.onActive(ID, (data) => received.push(data));
    await endpoint.sendActive(ID, pattern(20), { method: 'short' });
    await endpoint.sendActive(ID, [pattern(3), pattern(4)], { method: 'short' });
    await endpoint.sendActive(ID, pattern(5000), { method: 'bcopy' });
    await expect
      .poll(() => received)
      .toEqual([pattern(20), Buffer.concat([pattern(3), pattern(4)]), pattern(5000)]);

    const memory = new BigUint64Array(4);
    const remote = endpoint.openRemote(iface.register(memory).key);
    await remote.put(BigUint64Array.of(40n), 8);
    expect(await remote.fetchAdd(8, 2)).toBe(40n);
    const copy = new BigUint64Array(4);
    await remote.get(copy);
    expect([...copy]).toEqual([0n, 42n, 0n, 0n]);
    expect(memory).toEqual(copy);
  });

  test('reaches no other interface', () => {
    expect(testInterface(SELF).isReachable({ address: testInterface(SELF).address })).toBe(false);
  });
});
