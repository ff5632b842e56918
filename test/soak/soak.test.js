import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { expect, test } from 'vitest';

test('20 seconds of the soak lose, double and corrupt nothing', { timeout: 120_000 }, () => {
  const main = join(import.meta.dirname, 'main.js');
  const { status, stdout, stderr } = spawnSync(process.execPath, [main, '--seconds', '20'], {
    encoding: 'utf8',
    timeout: 110_000,
  });
  expect(status, stdout + stderr).toBe(0);
  expect(stdout).toMatch(/[1-9]\d* connections confirmed/);
});
