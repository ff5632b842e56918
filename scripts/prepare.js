// npm runs this after an install in the checkout, and before it packs: for `npm pack`, `npm publish` or a git URL.
import { join } from 'node:path';
import { copyLibraries } from './pack/libraries.js';
import { writeNotices } from './pack/notices.js';
import { condaPackage } from './pack/packages.js';
import { CONDA_CLIENTS, findCondaClient } from './setup/conda.js';
import { buildProject } from './setup/project.js';
import { attempt, main, root, say, step } from './setup/shell.js';
import { installCondaUcx } from './setup/ucx.js';

const isAskedToPack = ['pack', 'publish'].includes(process.env.npm_command);
// A git URL gets no `prepack`. npm sets this for a dependency, and not for the checkout's own install.
const isDependency = process.env.npm_package_resolved !== undefined;

function carry(prefix) {
  copyLibraries(prefix, join(root, 'bundled', `${process.platform}-${process.arch}`));
  writeNotices(prefix, join(root, 'bundled/licenses'));
  const licences = ['ucx', 'ucc'].map((name) =>
    join(condaPackage(prefix, name).folder, 'info/licenses/LICENSE'),
  );
  step(process.execPath, ['dist/codegen/packed-types.js', prefix, ...licences]);
}

main(() => {
  buildProject();
  if (!isAskedToPack && !isDependency) return 0;
  // A conda client that fails, as one does offline, must not stop a project's install.
  const install = isAskedToPack ? installCondaUcx : () => attempt(installCondaUcx);
  const prefix = findCondaClient() && install();
  if (prefix) carry(prefix);
  else
    say(
      `This package will carry no UCX, and use the machine's. Carrying it takes one of ${CONDA_CLIENTS.join(', ')}.`,
    );
  return 0;
});
