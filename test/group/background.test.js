import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { lacksUcc, sortedLines, startJob } from './support.js';

test.skipIf(lacksUcc)('large collectives of every kind finish while a rank is blocked', async () => {
  const folder = mkdtempSync(join(tmpdir(), 'ucx-ts-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const { code, stdout, stderr } = await startJob(2, [join(import.meta.dirname, 'blocked-rank.js'), folder])
    .exited;
  expect({ code, stderr, lines: sortedLines(stdout) }).toEqual({
    code: 0,
    stderr: '',
    lines: ['[0] ok', '[1] ok'],
  });
});
