// Between releases of UCX.
import { describe, expect, test } from 'vitest';
import { installCondaUcx, installDebianUcx, releaseAt } from '../../../scripts/setup/ucx.js';
import { SHARED, startEchoServer } from '../../support/echo.js';

describe.each(['1.16.0', '1.19.1', '1.22.0', 'Debian'])('UCX %s', (release) => {
  const at = (name) => ({ NODE_UCX_PREFIX: name === 'Debian' ? installDebianUcx() : installCondaUcx(name) });

  test.runIf(process.getuid() === 0)(
    "a plain client that is root does an ordinary user's server no harm",
    async () => {
      const server = await startEchoServer({ user: 61_001, env: at(release) });
      for (let count = 0; count < 2; count++)
        await server.visit({ by: 'native', to: { timeout: 1000 }, env: at(release) }).catch(() => {});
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
