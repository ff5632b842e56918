// `npm test [FILTER...] [-- VITEST-OPTION...]` installs what is missing, builds, and runs the tests on one UCX.
import { buildProject } from './setup/project.js';
import { SetupError, main } from './setup/shell.js';
import { installTestRelease, installTestTools, runTests, testFiles } from './setup/suites.js';

main(() => {
  const args = process.argv.slice(2);
  const firstOption = args.findIndex((arg) => arg.startsWith('-'));
  const filters = args.splice(0, firstOption === -1 ? args.length : firstOption);
  const files = testFiles(filters);
  if (files.length === 0) throw new SetupError(`No test file's path contains: ${filters.join(', ')}`);

  const prefix = installTestRelease();
  installTestTools();
  buildProject();
  return runTests(files, prefix, { options: args }) ? 0 : 1;
});
