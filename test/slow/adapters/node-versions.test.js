import { join } from 'node:path';
import { expect, test } from 'vitest';
import { TOOLCHAINS } from '../../../scripts/setup/toolchains.js';
import { root } from '../../package/support.js';
import { CLEAN_EXIT } from '../../support/child.js';
import { startProgram } from '../../support/program.js';

const node = (version, ...args) =>
  startProgram([TOOLCHAINS[`node${version}`](), join(import.meta.dirname, 'exchange.js'), ...args]);

// What node:http and node:tls ask of a socket changes between releases.
test('the adapters pass their tests on Node 26', { timeout: 300_000 }, async () => {
  const vitest = [TOOLCHAINS.node26(), 'node_modules/vitest/vitest.mjs', 'run', '--maxWorkers=1'];
  const files = ['sockets', 'socket-options', 'random-calls', 'web', 'channel', 'port'].map(
    (name) => `test/adapters/${name}.test.js`,
  );
  const { code, stdout, stderr } = await startProgram([...vitest, ...files], { cwd: root }).exited;
  expect(code, stdout + stderr).toBe(0);
});

test('a channel carries every kind of value between Node 20 and 26, in both directions', async () => {
  const listener = node('20');
  const [port] = await listener.printed(/\d+/);
  expect(await node('26', port).exited).toEqual(CLEAN_EXIT);
  expect(await listener.exited).toEqual({ ...CLEAN_EXIT, stdout: `${port}\n` });
});
