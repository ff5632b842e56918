// Keeps the documented limits of UCX 1.13 true, and its own.
import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { lacks, prefixOf } from '../codegen/support.js';

function run(name, release) {
  const program = join(import.meta.dirname, 'connect-back.js');
  return spawnSync('prlimit', ['--core=0', process.execPath, program, name], {
    env: { ...process.env, NODE_UCX_PREFIX: prefixOf(release) },
    encoding: 'utf8',
    timeout: 30_000,
  });
}

describe.each([
  ['client-gone', 'SIGABRT'],
  ['data-behind', 'SIGSEGV'],
])('the raw program %s', (name, signal) => {
  test.skipIf(lacks(prefixOf('1.13'), "Debian's UCX"))('crashes 1.13', () => {
    expect(run(name, '1.13').signal).toBe(signal);
  });

  test.skipIf(lacks(prefixOf('1.22'), 'UCX 1.22'))('leaves 1.22 alive', () => {
    expect(run(name, '1.22')).toMatchObject({ status: 0, stdout: expect.stringContaining('survived') });
  });
});
