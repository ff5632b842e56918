// `npm run test:torchrun` installs PyTorch, which is too large for CI, and runs a job under its launcher.
import { installPyTorch } from './setup/launchers.js';
import { buildProject } from './setup/project.js';
import { main } from './setup/shell.js';
import { runTests } from './setup/suites.js';
import { installCondaUcx } from './setup/ucx.js';

main(() => {
  installPyTorch();
  const prefix = installCondaUcx();
  buildProject();
  process.env.NODE_UCX_TEST_TORCHRUN = '1';
  return runTests(['test/slow/group/launchers.test.js'], prefix, {
    options: ['--testNamePattern', 'torchrun'],
  })
    ? 0
    : 1;
});
