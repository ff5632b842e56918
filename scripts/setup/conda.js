import { existsSync, readdirSync, rmSync } from 'node:fs';
import { join, relative } from 'node:path';
import { SetupError, root, say, step, which } from './shell.js';

const CLIENTS = ['micromamba', 'mamba', 'conda'];

/** Where a conda-forge package of ours lives, such as `.ucx/ucx-1.22`. Git ignores the folder. */
export function condaPrefix(name, version) {
  return join(root, '.ucx', `${name}-${version.split('.').slice(0, 2).join('.')}`);
}

// conda writes a package's record after its files, so an interrupted install has none.
export function hasCondaPackage(name, version) {
  const records = join(condaPrefix(name, version), 'conda-meta');
  return existsSync(records) && readdirSync(records).some((file) => file.startsWith(`${name}-${version}`));
}

/** Installs one conda-forge package into a prefix of its own, unless it is there, and gives the prefix. */
export function installCondaPackage(name, version) {
  const prefix = condaPrefix(name, version);
  if (hasCondaPackage(name, version)) return prefix;
  const client = [process.env.MAMBA_EXE, process.env.CONDA_EXE, ...CLIENTS.map(which)].find(
    (path) => path && existsSync(path),
  );
  if (!client) {
    throw new SetupError(`conda-forge's ${name} ${version} needs a conda client: ${CLIENTS.join(', ')}.`);
  }
  say(`Installing conda-forge's ${name} ${version} into ${relative(root, prefix)}`);
  rmSync(prefix, { recursive: true, force: true });
  const channel = ['--override-channels', '--channel', 'conda-forge'];
  step(client, ['create', '--yes', '--quiet', '--prefix', prefix, ...channel, `${name}=${version}`]);
  return prefix;
}
