// `npm run test:rdma [FILTER...]` runs test/rdma on real verbs, in a guest with a software RDMA device.
import { join } from 'node:path';
import { runInGuest } from './setup/guest.js';
import { buildProject } from './setup/project.js';
import { main, root } from './setup/shell.js';
import { installReleases, report } from './setup/suites.js';

main(() => {
  const { prefixes, leftOut } = installReleases();
  buildProject();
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
