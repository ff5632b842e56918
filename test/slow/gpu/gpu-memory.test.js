// The suite of `npm run test:gpu`, on UCX's and UCC's real CUDA modules over the mock driver.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { root } from '../../codegen/support.js';
import { lacksUcc } from '../../group/support.js';
import { startProgram } from '../../support/program.js';
import { buildMock } from './mock.js';

test.skipIf(lacksUcc)('device memory passes its suite', { timeout: 300_000 }, async () => {
  const folder = mkdtempSync(join(tmpdir(), 'ucx-ts-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  buildMock(folder, true);
  const command = [process.execPath, '--test-reporter=tap', 'test/gpu/suite.js'];
  const { code, stdout } = await startProgram(command, { env: { LD_LIBRARY_PATH: folder }, cwd: root })
    .exited;
  expect(code, stdout).toBe(0);
  expect(stdout).toMatch(/^# pass [1-9]\d\n# fail 0\n# cancelled 0\n# skipped 0$/m);
});
