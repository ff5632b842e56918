// Processes of one machine that cannot share memory, although UCX would try.
import { spawnSync } from 'node:child_process';
import { describe, expect, test } from 'vitest';
import { SHARED, startEchoServer } from '../support/echo.js';

const isRoot = process.getuid() === 0;
const OWN_PIDS = ['--pid', '--fork', '--kill-child', '--mount-proc'];

describe.each(['port', 'address'])('by %s', (by) => {
  test.runIf(isRoot).each([
    [61_001, 61_001, SHARED],
    [61_001, 61_002, /^tcp$/],
    [61_001, undefined, /^tcp$/],
    [undefined, 61_002, /^tcp$/],
  ])('a server of user %s serves user %s', async (owner, user, transport) => {
    const server = await startEchoServer({ user: owner });
    expect(await server.visit({ by, user })).toMatch(transport);
  });

  test.for([['--ipc'], OWN_PIDS, ['--ipc', ...OWN_PIDS], ['--user', '--map-root-user']])(
    'a client under unshare %s gets TCP',
    async (flags, { skip }) => {
      skip(spawnSync('unshare', [...flags, 'true']).status !== 0, 'those namespaces cannot be made here');
      const server = await startEchoServer();
      expect(await server.visit({ by, under: ['unshare', ...flags] })).toBe('tcp');
    },
  );

  test('ends whose queues differ in size get TCP', async () => {
    const server = await startEchoServer({ config: { MM_FIFO_SIZE: 32 } });
    expect(await server.visit({ by })).toBe('tcp');
  });

  test.each([
    [{ remoteMemory: true }, {}],
    [{}, { remoteMemory: true }],
    [{ config: { TLS: 'posix,tcp' } }, { remoteMemory: true }],
  ])('a server with %j serves a client with %j', async (worker, theirs) => {
    expect(await (await startEchoServer({ worker })).visit({ by, worker: theirs })).toMatch(SHARED);
  });

  test('TLS=sm needs no TCP transport', async () => {
    const config = { TLS: 'sm' };
    expect(await (await startEchoServer({ config })).visit({ by, config })).toMatch(SHARED);
  });

  test.runIf(isRoot)('with TLS=sm, another user is told why it cannot connect', async () => {
    const config = { TLS: 'sm' };
    const server = await startEchoServer({ config });
    expect(await server.visit({ by, config, user: 61_002 })).toMatch(/runs as another user.*TLS/);
    expect(await server.visit({ config })).toMatch(SHARED);
  });
});

test.runIf(isRoot)('a plain client of another user, or in a container, does the server no harm', async () => {
  const server = await startEchoServer({ user: 61_001 });
  for (const client of [{}, { user: 61_002 }, { user: 61_001, under: ['unshare', ...OWN_PIDS] }]) {
    // UCX may crash such a client itself.
    await server.visit({ by: 'native', to: { timeout: 1000 }, ...client }).catch(() => {});
    expect(await server.visit({ user: 61_001 })).toMatch(SHARED);
  }
});
