import { join } from 'node:path';
import { expect, test } from 'vitest';
import { TOOLCHAINS } from '../../../scripts/setup/toolchains.js';
import { CLEAN_EXIT } from '../../support/child.js';
import { startProgram } from '../../support/program.js';

const node = (version, ...args) =>
  startProgram([TOOLCHAINS[`node${version}`](), join(import.meta.dirname, 'exchange.js'), ...args]);

test('a channel carries every kind of value between Node 20 and 26, in both directions', async () => {
  const listener = node('20');
  const [port] = await listener.printed(/\d+/);
  expect(await node('26', port).exited).toEqual(CLEAN_EXIT);
  expect(await listener.exited).toEqual({ ...CLEAN_EXIT, stdout: `${port}\n` });
});
