import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { installDebianPackages } from './debian.js';
import { SetupError, attempt, root, run, say, systemLibraries, which } from './shell.js';
import { NEWEST_RELEASE, findUcx, installCondaUcx, installDebianUcx, releaseAt } from './ucx.js';

const RELEASES = [
  { name: "Debian's UCX", install: installDebianUcx },
  { name: `conda-forge's UCX ${NEWEST_RELEASE}`, install: installCondaUcx },
];

/** The prefixes to test, oldest release first, and the names of the releases that could not be had. */
export function installReleases() {
  const releases = RELEASES.map(({ name, install }) => ({ name, prefix: attempt(install) }));
  const leftOut = releases.filter(({ prefix }) => !prefix).map(({ name }) => name);
  const prefixes = releases.map(({ prefix }) => prefix).filter(Boolean);
  return { prefixes: prefixes.length > 0 ? prefixes : [installTestRelease()], leftOut };
}

/** The prefix that `npm test` runs on: the user's choice, else the newest release that can be had. */
export function installTestRelease() {
  const chosen = process.env.NODE_UCX_PREFIX
    ? undefined
    : (attempt(installCondaUcx) ?? attempt(installDebianUcx));
  const prefix = chosen ?? findUcx();
  if (prefix && releaseAt(prefix)) return prefix;
  throw new SetupError('The tests need a UCX with its headers. Set NODE_UCX_PREFIX to yours.');
}

/** Installs what the tests need besides UCX. Without apt, the tools that are there have to do. */
export function installTestTools() {
  const hasLibclang =
    process.env.LIBCLANG_PATH || systemLibraries().some((path) => /libclang[-.\d]+so/.test(path));
  if (!hasLibclang) installDebianPackages(['libclang1-19', 'libclang-common-19-dev']);
  if (which('apt-get') || !which('gcc'))
    installDebianPackages(['gcc', 'libc6-dev', 'libfabric-dev', 'iproute2', 'libibverbs-dev', 'libpmix-dev']);
  if (!which('python3')) installDebianPackages(['python3']);
}

/** What a plain `npm test` leaves to `.ci/run`, so that it takes under five minutes on two busy cores. */
export const SLOW_SUITES = [
  'slow/',
  'bench/',
  'codegen/history',
  'codegen/random-bodies',
  'codegen/random-signatures',
  'codegen/standalone',
  'deploy/networks',
  'deploy/ports',
  'deploy/users',
  'facade/quick-answers',
  'failure/any-order',
  'failure/busy',
  'failure/death',
  'failure/plain',
  'failure/rings',
  'failure/surroundings',
  'internals/',
  'package/',
  'uct/any-order',
];

/** The test files whose path contains one of `filters`; with no filter, all but the slow ones. */
export function testFiles(filters) {
  return readdirSync(join(root, 'test'), { recursive: true, encoding: 'utf8' })
    .map((path) => `test/${path}`)
    .filter((path) => path.endsWith('.test.js'))
    .filter((path) =>
      filters.length === 0
        ? !SLOW_SUITES.some((suite) => path.startsWith(`test/${suite}`))
        : filters.some((filter) => path.includes(filter)),
    );
}

/** Runs test files on the UCX under `prefix`, and tells whether they passed. */
export function runTests(files, prefix, { options = [], node = process.execPath, env: more } = {}) {
  say(`Running ${files.length} test files on UCX ${releaseAt(prefix)} (${prefix})`);
  const vitest = join(root, 'node_modules/vitest/vitest.mjs');
  const env = { NODE_UCX_PREFIX: prefix, ...more };
  return run(node, [vitest, 'run', ...files, ...options], { env }) === 0;
}

/** Says how each release fared, and gives the exit status. */
export function report(results, leftOut) {
  for (const { prefix, passed } of results) say(`UCX ${releaseAt(prefix)}: ${passed ? 'passed' : 'FAILED'}`);
  for (const name of leftOut) say(`Left out ${name}, which could not be installed: see the first lines.`);
  return results.every(({ passed }) => passed) ? 0 : 1;
}
