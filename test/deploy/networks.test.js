// Two machines, as network namespaces that are joined by a veth pair.
import { setTimeout as sleep } from 'node:timers/promises';
import { loaded } from 'ucx-ts/raw';
import { describe, expect, test } from 'vitest';
import { expectSuccess, startChild } from '../support/child.js';
import { SHARED, startEchoServer } from '../support/echo.js';
import { createLinkedNamespaces, DEVICE, hasVeth, LEFT_IP } from '../support/namespace.js';

const listen = { host: LEFT_IP };
const inside = (namespace, UCX_NET_DEVICES) => ({ under: namespace.command(), env: { UCX_NET_DEVICES } });

describe.runIf(hasVeth)('between two networks', () => {
  test('ucx-ts and plain clients get TCP, although memory is in reach', async () => {
    const { left, right } = await createLinkedNamespaces();
    const server = await startEchoServer({ listen, ...inside(left, DEVICE) });
    for (const by of ['port', 'address'])
      expect(await server.visit({ by, ...inside(right, DEVICE) })).toBe('tcp');
    expect(await server.visit({ by: 'native', config: { TLS: 'tcp' }, ...inside(right, DEVICE) })).toBe(
      'tcp',
    );
  });

  test('by address, memory is the last resort when the peer does not answer, and timers run meanwhile', async () => {
    const { left, right } = await createLinkedNamespaces();
    const { workerAddress } = await startEchoServer({ listen, ...inside(left, DEVICE) });
    left.run('ip', 'address', 'flush', 'dev', DEVICE);
    const client = startChild(
      async ({ makeWorker, next, report }) => {
        const [worker, workerAddress] = [makeWorker(), await next()];
        let ticks = 0;
        const timer = setInterval(() => ticks++, 100);
        const { transports } = await worker.connect({ workerAddress });
        clearInterval(timer);
        await report({ transport: transports[0], ticks });
      },
      {},
      inside(right, DEVICE),
    );
    client.tell(workerAddress);
    const { transport, ticks } = await client.next();
    expect(transport).toMatch(SHARED);
    // The kernel asks for the address for three seconds.
    expect(ticks).toBeGreaterThan(10);
  });

  async function linkWithNamesakes(type) {
    const sides = await createLinkedNamespaces();
    for (const side of Object.values(sides)) {
      side.run(
        'ip',
        'link',
        'add',
        'docker0',
        'type',
        type,
        ...(type === 'veth' ? ['peer', 'name', 'other'] : []),
      );
      side.run('ip', 'address', 'add', '198.51.100.1/24', 'dev', 'docker0');
      for (const device of type === 'veth' ? ['docker0', 'other'] : ['docker0'])
        side.run('ip', 'link', 'set', device, 'up');
    }
    await sleep(1100);
    return sides;
  }

  test.each(['port', 'address'])(
    'an idle bridge with the same address on both is passed over, by %s',
    async (by) => {
      const { left, right } = await linkWithNamesakes('bridge');
      const server = await startEchoServer({ listen, ...inside(left) });
      expect(await server.visit({ by, ...inside(right) })).toBe('tcp');
    },
  );

  // Older releases answer through such a device, with their own connection manager too.
  test.each(['port', 'address'])('so is another such device, or the error names it, by %s', async (by) => {
    const { left, right } = await linkWithNamesakes('veth');
    const server = await startEchoServer({ listen, ...inside(left) });
    const { minor } = loaded();
    const works = minor >= 22 || (minor === 13 && by === 'port');
    expect(await server.visit({ by, ...inside(right) })).toMatch(
      works ? /^tcp$/ : /^tcp$|Both machines have the address 198\.51\.100\.1.*NET_DEVICES/,
    );
    const named = await startEchoServer({ listen, ...inside(left, DEVICE) });
    expect(await named.visit({ by, ...inside(right, DEVICE) })).toBe('tcp');
  });

  test('a partition fails idle and busy connections, and a peer that is only stopped does not', async () => {
    const { left, right } = await createLinkedNamespaces();
    const worker = { partitionTimeout: 3000 };
    const server = await startEchoServer({ listen, worker, ...inside(left, DEVICE) });
    const client = startChild(
      async ({ makeWorker, next, report, assert, pattern, sleep }) => {
        const ways = await next();
        const worker = makeWorker();
        const peers = [];
        for (const way of [...ways, ...ways]) peers.push(await worker.connect(way));
        await report('connected');
        await next();
        for (const peer of peers.slice(2))
          for (let count = 0; count < 500; count++) peer.sendTag(9, pattern(60_000)).catch(() => {});
        const ends = peers.map(({ closed }) => closed);
        assert.equal(await Promise.race([...ends, sleep(4000, 'open')]), 'open');
        await report('open');
        await report((await Promise.all(ends)).map(({ message }) => message));
        await worker.close();
      },
      { worker },
      inside(right, DEVICE),
    );
    client.tell([server.address, { workerAddress: server.workerAddress }]);
    await client.next();
    server.kill('SIGSTOP');
    client.tell('stopped');
    await client.next();
    // With its address gone, that side drops what comes and says nothing.
    left.run('ip', 'address', 'flush', 'dev', DEVICE);
    const cutAt = performance.now();
    expect(await client.next()).toEqual(Array(4).fill(expect.stringMatching(/machine does not answer/)));
    // The bound is 3 s. The rest is room for a busy machine.
    expect(performance.now() - cutAt).toBeLessThan(10_000);
    await expectSuccess(client);
  });
});
