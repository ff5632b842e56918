// `npm test [FILTER...] [-- VITEST-OPTION...]` installs what is missing, builds, and runs the tests.
import { buildProject } from './setup/project.js';
import { SetupError, attempt, main, say } from './setup/shell.js';
import { installTestTools, runTests, testFiles } from './setup/suites.js';
import { NEWEST_RELEASE, findUcx, installCondaUcx, installDebianUcx, releaseAt } from './setup/ucx.js';

/** Suites whose outcome depends on the loaded library. The rest run once, on the newest. */
const PER_RELEASE = /^test\/(raw|loader|facade|failure|uct|cli|examples|peers)\//;

const RELEASES = [
  { name: "Debian's UCX", install: installDebianUcx },
  { name: `conda-forge's UCX ${NEWEST_RELEASE}`, install: installCondaUcx },
];

/** The prefixes to test, oldest release first, and the names of the releases that could not be had. */
function installReleases() {
  const releases = RELEASES.map(({ name, install }) => ({ name, prefix: attempt(install) }));
  const leftOut = releases.filter(({ prefix }) => !prefix).map(({ name }) => name);
  const prefixes = releases.map(({ prefix }) => prefix).filter(Boolean);
  if (prefixes.length > 0) return { prefixes, leftOut };
  const own = findUcx();
  if (!own || !releaseAt(own)) {
    throw new SetupError('The tests need a UCX with its headers. Set NODE_UCX_PREFIX to yours.');
  }
  return { prefixes: [own], leftOut };
}

main(() => {
  const args = process.argv.slice(2);
  const firstOption = args.findIndex((arg) => arg.startsWith('-'));
  const filters = args.splice(0, firstOption === -1 ? args.length : firstOption);
  const files = testFiles(filters);
  if (files.length === 0) throw new SetupError(`No test file's path contains: ${filters.join(', ')}`);

  const { prefixes, leftOut } = installReleases();
  installTestTools();
  buildProject();

  const results = prefixes
    .map((prefix) => ({
      prefix,
      chosen: prefix === prefixes.at(-1) ? files : files.filter((file) => PER_RELEASE.test(file)),
    }))
    .filter(({ chosen }) => chosen.length > 0)
    .map(({ prefix, chosen }) => ({ prefix, passed: runTests(chosen, prefix, args) }));

  for (const { prefix, passed } of results) say(`UCX ${releaseAt(prefix)}: ${passed ? 'passed' : 'FAILED'}`);
  for (const name of leftOut) say(`Left out ${name}, which could not be installed: see the first lines.`);
  return results.every(({ passed }) => passed) ? 0 : 1;
});
