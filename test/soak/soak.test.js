import { join } from 'node:path';
import { expect, test } from 'vitest';
import { createNamespace, hasNamespaces } from '../support/namespace.js';
import { startProgram } from '../support/program.js';

test('20 seconds of the soak lose, double and corrupt nothing', { timeout: 120_000 }, async () => {
  const soak = [process.execPath, join(import.meta.dirname, 'main.js'), '--seconds', '20'];
  // Its members dial the ports of killed ones, which another test's listener could take.
  const command = hasNamespaces ? (await createNamespace()).command(...soak) : soak;
  const { code, stdout, stderr } = await startProgram(command).exited;
  expect(code, stdout + stderr).toBe(0);
  expect(stdout).toMatch(/[1-9]\d* connections confirmed/);
});
