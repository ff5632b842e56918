// `npm test [FILTER...] [-- VITEST-OPTION...]` installs what is missing, builds, and runs the tests.
import { buildProject } from './setup/project.js';
import { SetupError, main } from './setup/shell.js';
import { installReleases, installTestTools, report, runTests, testFiles } from './setup/suites.js';

/** Suites whose outcome depends on the loaded library. The rest run once, on the newest. */
const PER_RELEASE = /^test\/(raw|loader|facade|failure|uct|cli|examples|peers)\//;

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

  return report(results, leftOut);
});
