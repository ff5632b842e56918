// Against the last ucx-ts of protocol 1, built from its commit, and between releases of UCX.
import { createRequire } from 'node:module';
import { describe, expect, test } from 'vitest';
import { buildReleased } from '../../../scripts/setup/released.js';
import { installCondaUcx, installDebianUcx, releaseAt } from '../../../scripts/setup/ucx.js';
import { expectCleanExits, startChild } from '../../support/child.js';
import { SHARED, startEchoServer } from '../../support/echo.js';
import { createLinkedNamespaces, DEVICE, LEFT_IP } from '../../support/namespace.js';
import { TRANSPORTS } from '../../support/pair.js';

const [old, current] = [buildReleased(), createRequire(import.meta.url).resolve('ucx-ts')];

describe.each([
  ['an old server and a new client', old, current],
  ['a new server and an old client', current, old],
])('%s', (_roles, serverEntry, clientEntry) => {
  test.each(['port', 'address', 'native'])('connect by %s, and keep shared memory', async (by) => {
    const server = await startEchoServer({ entry: serverEntry });
    expect(await server.visit({ by, entry: clientEntry })).toMatch(SHARED);
  });

  test('connect between two networks', async () => {
    const { left, right } = await createLinkedNamespaces();
    const env = { UCX_NET_DEVICES: DEVICE, UCX_TLS: 'tcp' };
    const server = await startEchoServer({
      entry: serverEntry,
      listen: { host: LEFT_IP },
      env,
      under: left.command(),
    });
    expect(await server.visit({ entry: clientEntry, env, under: right.command() })).toBe('tcp');
  });

  test.each(TRANSPORTS)('share keys, streams and a clean end over %s', async (_name, config) => {
    const args = { config, worker: { remoteMemory: true } };
    const server = startChild(
      async ({ accept, assert, pattern }) => {
        const { worker, peer } = await accept();
        const region = worker.context.register(pattern(300_000));
        await peer.send(region.key);
        for (let index = 0; index < 3000; index++) assert.deepEqual(await peer.receive(), pattern(8, index));
        assert(Buffer.concat(await peer.stream.toArray()).equals(pattern(300_000)));
        assert.equal(await peer.closed, undefined);
        assert(region.bytes.equals(pattern(300_000, 1)));
      },
      { ...args, entry: serverEntry },
    );
    const client = startChild(
      async ({ connect, pattern }) => {
        const { peer } = await connect();
        const remote = peer.openRemote(await peer.receive());
        const bytes = Buffer.alloc(300_000);
        await remote.get(bytes);
        await remote.put(pattern(300_000, 1));
        for (let index = 0; index < 3000; index++) await peer.send(pattern(8, index));
        peer.stream.end(bytes);
        await peer.close();
      },
      { ...args, entry: clientEntry, address: await server.next() },
    );
    await expectCleanExits(server, client);
  });
});

describe.each(['1.16.0', '1.19.1', '1.22.0', 'Debian'])('UCX %s', (release) => {
  const at = (name) => ({ NODE_UCX_PREFIX: name === 'Debian' ? installDebianUcx() : installCondaUcx(name) });

  test.runIf(process.getuid() === 0)(
    "an old client that is root does an ordinary user's server no harm",
    async () => {
      const server = await startEchoServer({ user: 61_001, env: at(release) });
      for (let count = 0; count < 2; count++)
        await server.visit({ entry: old, to: { timeout: 1000 }, env: at(release) }).catch(() => {});
      expect(await server.visit({ env: at(release) })).toBe('tcp');
    },
  );

  test.each(['port', 'address'])('by %s, it connects to the newest or the error names both', async (by) => {
    const server = await startEchoServer({ env: at('1.22.0') });
    const other = releaseAt(at(release).NODE_UCX_PREFIX);
    expect(await server.visit({ by, env: at(release) })).toMatch(
      new RegExp(`${release === 'Debian' ? '^tcp$' : SHARED.source}|UCX ${other}.* the peer 1.22`),
    );
  });
});
