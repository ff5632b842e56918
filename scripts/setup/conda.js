import { existsSync, readdirSync, rmSync } from 'node:fs';
import { join, relative } from 'node:path';
import { SetupError, root, say, step, which } from './shell.js';

export const CONDA_CLIENTS = ['micromamba', 'mamba', 'conda'];

export function findCondaClient() {
  const paths = [process.env.MAMBA_EXE, process.env.CONDA_EXE, ...CONDA_CLIENTS.map(which)];
  return paths.find((path) => path && existsSync(path));
}

/** Where a conda-forge package of ours lives, such as `.ucx/ucx-1.22`. Git ignores the folder. */
export function condaPrefix(name, version) {
  return join(root, '.ucx', `${name}-${version.split('.').slice(0, 2).join('.')}`);
}

// conda writes a package's record after its files, so an interrupted install has none.
export function hasCondaPackage(name, version, prefix = condaPrefix(name, version)) {
  const records = join(prefix, 'conda-meta');
  return existsSync(records) && readdirSync(records).some((file) => file.startsWith(`${name}-${version}`));
}

/**
 * Installs one conda-forge package into a prefix of its own, unless it is there, and gives the prefix.
 * `companions`, such as `{ucc: '1.8.0'}`, go into the same prefix.
 */
export function installCondaPackage(name, version, companions = {}) {
  const prefix = condaPrefix(name, version);
  const wanted = Object.entries({ [name]: version, ...companions });
  if (wanted.every((each) => hasCondaPackage(...each, prefix))) return prefix;
  const client = findCondaClient();
  if (!client) {
    throw new SetupError(
      `conda-forge's ${name} ${version} needs a conda client: ${CONDA_CLIENTS.join(', ')}.`,
    );
  }
  const specs = wanted.map((each) => each.join('='));
  say(`Installing conda-forge's ${specs.join(' and ')} into ${relative(root, prefix)}`);
  const action = hasCondaPackage(name, version) ? 'install' : 'create';
  if (action === 'create') rmSync(prefix, { recursive: true, force: true });
  const channel = ['--override-channels', '--channel', 'conda-forge'];
  step(client, [action, '--yes', '--quiet', '--prefix', prefix, ...channel, ...specs]);
  return prefix;
}
