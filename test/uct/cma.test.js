import { crc32 } from 'node:zlib';
import { expect, test } from 'vitest';
import { failure, KIB, MIB, pattern } from '../support/data.js';
import { CMA, connectToPeer } from './peer.js';

async function openPeerMemory(config, size = MIB) {
  const connection = await connectToPeer({ ...CMA, config });
  const key = await connection.peer.call('share', pattern(size));
  return { ...connection, key, remote: connection.endpoint.openRemote(key) };
}

/** How many segments each round of progress copies, until all is done. */
function rounds(iface) {
  const counts = [];
  while (!iface.arm() && counts.length < 1000) counts.push(iface.progress());
  return counts;
}

test.each([
  ['512k', 2],
  ['64k', 16],
])('SCOPY_SEG_SIZE=%s copies 1 MiB in %i rounds', async (size, expected) => {
  const { iface, remote } = await openPeerMemory({ SCOPY_SEG_SIZE: size });
  const into = Buffer.alloc(MIB);
  const get = remote.get(into);
  expect(rounds(iface)).toHaveLength(expected);
  await get;
  expect(crc32(into)).toBe(crc32(pattern(MIB)));
});

test('SCOPY_MAX_IOV bounds a list', async () => {
  const { iface, remote } = await openPeerMemory({ CMA_MAX_IOV: 2, SCOPY_MAX_IOV: 5 });
  expect(iface.info.limits.put.maxList).toBe(2);
  const list = [Buffer.alloc(10), Buffer.alloc(10), Buffer.alloc(10)];
  await expect(remote.get(list)).rejects.toThrow(
    new RangeError('get on cma: zcopy takes a list of at most 2 buffers, not 3'),
  );

  const wider = await openPeerMemory({ SCOPY_MAX_IOV: 3 });
  await wider.remote.get(list);
  expect(Buffer.concat(list)).toEqual(pattern(30));
});

test.each([
  [1, [1, 1, 1, 1]],
  [4, [4]],
])('SCOPY_TX_QUOTA=%i serves four endpoints as %j', async (quota, expected) => {
  const { iface, peer, key } = await openPeerMemory({ SCOPY_TX_QUOTA: quota });
  const address = await peer.call('address');
  const remotes = [0, 1, 2, 3].map(() => iface.connect({ address }).openRemote(key));
  const gets = remotes.map((remote) => remote.get(Buffer.alloc(KIB)));
  expect(rounds(iface)).toEqual(expected);
  await Promise.all(gets);
});

test('arming is refused while a copy is under way', async () => {
  const { iface, remote } = await openPeerMemory({});
  expect(iface.arm()).toBe(true);
  const put = remote.put(Buffer.alloc(MIB));
  expect(iface.arm()).toBe(false);
  await put;
  expect(iface.arm()).toBe(true);
});

test('an aborted get rejects only once its buffer is left alone', async () => {
  const { remote } = await openPeerMemory({ SCOPY_SEG_SIZE: '4k' });
  const controller = new AbortController();
  const into = Buffer.alloc(MIB);
  const get = failure(remote.get(into, 0, { signal: controller.signal }));
  controller.abort('enough');
  expect(await get).toMatchObject({ name: 'AbortError', cause: 'enough' });
  expect(crc32(into)).toBe(crc32(pattern(MIB)));
});

test('a forced close survives copies that UCX cannot cancel', async () => {
  const { iface, remote } = await openPeerMemory({ SCOPY_SEG_SIZE: '4k' }, 8 * MIB);
  const into = Buffer.alloc(8 * MIB);
  const get = remote.get(into);
  expect(await failure(iface.close({ signal: AbortSignal.abort() }))).toMatchObject({ name: 'AbortError' });
  await get;
  expect(crc32(into)).toBe(crc32(pattern(8 * MIB)));
});

test('a get from a dead peer rejects', async () => {
  const { peer, remote } = await openPeerMemory({});
  peer.kill();
  await peer.exited;
  expect(await failure(remote.get(Buffer.alloc(8)))).toMatchObject({ code: 'UCS_ERR_CONNECTION_RESET' });
});
