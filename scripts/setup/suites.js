import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { installDebianPackages } from './debian.js';
import { root, run, say, systemLibraries, which } from './shell.js';
import { releaseAt } from './ucx.js';

/** Installs what the tests need besides UCX. Without apt, the tools that are there have to do. */
export function installTestTools() {
  const hasLibclang =
    process.env.LIBCLANG_PATH || systemLibraries().some((path) => /libclang[-.\d]+so/.test(path));
  if (!hasLibclang) installDebianPackages(['libclang1-19', 'libclang-common-19-dev']);
  if (which('apt-get') || !which('gcc'))
    installDebianPackages(['gcc', 'libc6-dev', 'libfabric-dev', 'iproute2']);
}

/** The test files whose path contains one of `filters`; all of them when there is no filter. */
export function testFiles(filters) {
  return readdirSync(join(root, 'test'), { recursive: true, encoding: 'utf8' })
    .map((path) => `test/${path}`)
    .filter((path) => path.endsWith('.test.js'))
    .filter((path) => filters.length === 0 || filters.some((filter) => path.includes(filter)));
}

/** Runs test files on the UCX under `prefix`, and tells whether they passed. */
export function runTests(files, prefix, vitestOptions = []) {
  say(`Running ${files.length} test files on UCX ${releaseAt(prefix)} (${prefix})`);
  const vitest = join(root, 'node_modules/vitest/vitest.mjs');
  const env = { NODE_UCX_PREFIX: prefix };
  return run(process.execPath, [vitest, 'run', ...files, ...vitestOptions], { env }) === 0;
}
