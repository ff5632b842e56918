import { crc32 } from 'node:zlib';
import { describe, expect, test } from 'vitest';
import { cli } from '../cli/run.js';
import { startChild } from '../support/child.js';
import { MIB, pattern } from '../support/data.js';
import { testWorker } from '../support/pair.js';
import { MTU, packetsReceived } from './packets.js';

/** Echoes tag 1 as tag 2, and shares a region. */
async function peerMain({ ucx, args, report, next, pattern: fill, require }) {
  const worker = ucx.createWorker(args.options);
  const region = worker.context.register(fill(args.size));
  await report({ workerAddress: worker.address, key: region.key });
  const back = await worker.connect({ workerAddress: await next() });
  void next().then(() => report(require('node:zlib').crc32(region.bytes)));
  for (let count = 0; count < 100; count++) await back.sendTag(2, (await worker.receiveTag(1)).data);
}

async function connect(TLS) {
  const options = { config: { TLS }, remoteMemory: true };
  const peer = startChild(peerMain, { options, size: MIB });
  const worker = testWorker(options);
  const { workerAddress, key } = await peer.next();
  peer.tell(worker.address);
  return { peer, worker, key, endpoint: await worker.connect({ workerAddress }) };
}

describe.each([
  ['rc', 'rc_verbs'],
  ['ud', 'ud_verbs'],
])('the facade with TLS=%s', (TLS, transport) => {
  test('tags travel by verbs', async () => {
    const { worker, endpoint } = await connect(TLS);
    const before = packetsReceived();
    for (const size of [0, 8, 5000, MIB]) {
      await endpoint.sendTag(1, pattern(size, size));
      expect(crc32((await worker.receiveTag(2)).data)).toBe(crc32(pattern(size, size)));
    }
    expect(endpoint.transports).toContain(transport);
    expect(packetsReceived() - before).toBeGreaterThanOrEqual((2 * MIB) / MTU);
  });

  test('a connection by port carries messages by verbs, and shows a death at once', async () => {
    const config = { TLS };
    const server = startChild(
      async ({ accept }) => {
        const { peer } = await accept();
        for await (const message of peer) await peer.send(message);
      },
      { config },
    );
    const endpoint = await testWorker({ config }).connect({ ...(await server.next()), timeout: 60_000 });
    const before = packetsReceived();
    for (const size of [8, MIB]) {
      await endpoint.send(pattern(size));
      expect(crc32(await endpoint.receive())).toBe(crc32(pattern(size)));
    }
    expect(endpoint.transports[0]).toBe(transport);
    expect(packetsReceived() - before).toBeGreaterThanOrEqual((2 * MIB) / MTU);
    server.kill();
    const killedAt = performance.now();
    expect((await endpoint.closed).name).toBe('UcxError');
    const milliseconds = Math.round(performance.now() - killedAt);
    console.log(`${transport}: the death showed after ${milliseconds} ms`);
    // The transport's own time-out is 30 s.
    expect(milliseconds).toBeLessThan(5000);
  });

  test('a connection by address shows the death of a worker that is no neighbour at once', async () => {
    const config = { TLS: `${TLS},tcp`, NET_DEVICES: 'rxe0:1,near' };
    const peer = startChild(
      async ({ makeWorker, report, next }) => {
        await report(makeWorker().address);
        await next();
      },
      { config },
      { under: ['unshare', '--ipc'] },
    );
    const endpoint = await testWorker({ config }).connect({
      workerAddress: await peer.next(),
      timeout: 60_000,
    });
    expect(endpoint.transports[0]).toBe(transport);
    peer.kill();
    const killedAt = performance.now();
    expect((await endpoint.closed).message).toMatch(/the peer has gone/);
    const milliseconds = Math.round(performance.now() - killedAt);
    console.log(`${transport}, by address: the death showed after ${milliseconds} ms`);
    expect(milliseconds).toBeLessThan(5000);
  });

  test('remote memory and atomics travel by verbs', async () => {
    const { peer, endpoint, key } = await connect(TLS);
    const remote = endpoint.openRemote(key);
    const before = packetsReceived();
    const into = Buffer.alloc(MIB);
    await remote.get(into);
    expect(crc32(into)).toBe(crc32(pattern(MIB)));

    const model = pattern(MIB, 5);
    model.writeBigUInt64LE(40n);
    await remote.put(model);
    await endpoint.flush();
    expect(packetsReceived() - before).toBeGreaterThanOrEqual((2 * MIB) / MTU);

    const beforeAtomics = packetsReceived();
    expect(await remote.fetchAdd(0, 2)).toBe(40n);
    expect(await remote.compareSwap(0, 42, 7)).toBe(42n);
    expect(packetsReceived() - beforeAtomics).toBeGreaterThanOrEqual(4);
    model.writeBigUInt64LE(7n);
    peer.tell('checksum');
    expect(await peer.next()).toBe(crc32(model));
  });
});

// With both, the client finds no listener of the first and goes on to the second.
test.each(['rdmacm', 'rdmacm,tcp'])('a plain client connects with the managers %s', async (managers) => {
  const config = {
    TLS: 'rc,tcp',
    NET_DEVICES: 'rxe1:1,near',
    IB_GID_INDEX: 'auto',
    SOCKADDR_TLS_PRIORITY: managers,
  };
  const server = startChild(
    async ({ accept, next }) => {
      const { worker, peer } = await accept();
      await peer.sendTag(2, (await worker.receiveTag(1)).data);
      await next();
    },
    { config, listen: { host: '192.0.2.1' } },
  );
  const worker = testWorker({ config });
  const endpoint = await worker.connect({ ...(await server.next()), native: true, timeout: 60_000 });
  await endpoint.sendTag(1, pattern(5000));
  expect((await worker.receiveTag(2)).data).toEqual(pattern(5000));
  expect(endpoint.transports).toContain('rc_verbs');
});

test('ucx-ts info lists the device', async () => {
  const { json } = await cli(['info', '--json']);
  const onDevice = json.transports.filter(({ device }) => device === 'rxe0:1');
  expect(onDevice.map(({ transport }) => transport).sort()).toEqual(['rc_verbs', 'ud_verbs']);
});
