import { join } from 'node:path';
import { expect, test } from 'vitest';
import { installCondaPackage } from '../../../scripts/setup/conda.js';
import { CLEAN_EXIT } from '../../support/child.js';
import { startProgram } from '../../support/program.js';

const node = (version, ...args) =>
  startProgram([
    join(installCondaPackage('nodejs', version), 'bin/node'),
    join(import.meta.dirname, 'exchange.js'),
    ...args,
  ]);

test('a channel carries every kind of value between Node 20 and 26, in both directions', async () => {
  const listener = node('20');
  const [port] = await listener.printed(/\d+/);
  expect(await node('26', port).exited).toEqual(CLEAN_EXIT);
  expect(await listener.exited).toEqual({ ...CLEAN_EXIT, stdout: `${port}\n` });
});
