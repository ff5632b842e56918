// `npm run test:rdma [FILTER...]` runs test/rdma on real verbs, in a guest with a software RDMA device.
import { join } from 'node:path';
import { installDebianPackages } from './setup/debian.js';
import { runInGuest } from './setup/guest.js';
import { buildProject } from './setup/project.js';
import { main, root, step } from './setup/shell.js';
import { installReleases, installTestTools, report } from './setup/suites.js';

main(() => {
  const { prefixes, leftOut } = installReleases();
  buildProject();
  installDebianPackages(['libibverbs-dev']);
  installTestTools();
  const verbs = [
    '--target',
    './examples/verbs/target.js',
    '--prefix',
    '/usr',
    '--out',
    'examples/verbs/bindings',
  ];
  step(process.execPath, ['dist/src/cli/main.js', 'generate', ...verbs]);
  const inGuest = (prefix) => [
    'sh',
    join(root, 'test/rdma/guest.sh'),
    process.execPath,
    prefix,
    ...process.argv.slice(2),
  ];
  return report(
    prefixes.map((prefix) => ({ prefix, passed: runInGuest(inGuest(prefix)) })),
    leftOut,
  );
});
