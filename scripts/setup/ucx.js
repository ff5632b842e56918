import { existsSync, readFileSync, readdirSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { condaPrefix, hasCondaPackage, installCondaPackage } from './conda.js';
import { installDebianPackages } from './debian.js';
import { SetupError, attempt, root, systemLibraries } from './shell.js';

/** The generator's digests in a folder of `headers/`, oldest first. */
function digestsIn(folder) {
  return readdirSync(join(root, 'headers', folder))
    .sort((a, b) => a.localeCompare(b, 'en', { numeric: true }))
    .map((file) => JSON.parse(readFileSync(join(root, 'headers', folder, file), 'utf8')));
}

/** conda-forge's build of each minor release that it has. */
export const CONDA_RELEASES = digestsIn('releases').flatMap(({ conda }) => conda ?? []);
export const NEWEST_RELEASE = CONDA_RELEASES.at(-1);

/** conda-forge builds it for the newest release. */
const UCC_RELEASE = digestsIn('ucc').at(-1).version;

const LIBRARY = 'libucp.so.0';

/** Installs Debian's UCX with its headers and tools, and gives the prefix. */
export function installDebianUcx() {
  installDebianPackages(['libucx0', 'libucx-dev', 'ucx-utils']);
  return '/usr';
}

/** Installs one of conda-forge's releases, the newest with UCC, and gives the prefix. */
export function installCondaUcx(release = NEWEST_RELEASE) {
  return installCondaPackage('ucx', release, release === NEWEST_RELEASE ? { ucc: UCC_RELEASE } : {});
}

/** The minor release, such as `1.22`, whose headers are under `prefix`. */
export function releaseAt(prefix) {
  const header = join(prefix, 'include/ucp/api/ucp_version.h');
  if (!existsSync(header)) return undefined;
  const text = readFileSync(header, 'utf8');
  return ['MAJOR', 'MINOR'].map((part) => text.match(`UCP_API_${part}\\s+(\\d+)`)?.[1]).join('.');
}

function hasLibrary(prefix) {
  const lib = join(prefix, 'lib');
  const multiarch = existsSync(lib) ? readdirSync(lib).filter((name) => name.includes('-linux-')) : [];
  const folders = [lib, join(prefix, 'lib64'), ...multiarch.map((name) => join(lib, name))];
  return folders.some((folder) => existsSync(join(folder, LIBRARY)));
}

function systemPrefixes() {
  const searched = (process.env.LD_LIBRARY_PATH ?? '').split(':').map((folder) => join(folder, LIBRARY));
  return [...searched, ...systemLibraries()]
    .filter((path) => path.endsWith(`/${LIBRARY}`))
    .map((path) => path.replace(/\/lib(64)?(\/[^/]+)?\/[^/]+$/, '') || '/usr');
}

/** The prefix of a UCX that is already on this machine, if there is one. */
export function findUcx() {
  // The user's choice stands even when it is wrong: the loader then says what it missed.
  if (process.env.NODE_UCX_PREFIX) return resolve(process.env.NODE_UCX_PREFIX);
  const ours = hasCondaPackage('ucx', NEWEST_RELEASE) && condaPrefix('ucx', NEWEST_RELEASE);
  return [process.env.CONDA_PREFIX, ours, ...systemPrefixes()].find((prefix) => prefix && hasLibrary(prefix));
}

/** The prefix of a UCX: one already there, else conda-forge's, else Debian's. */
export function ensureUcx() {
  const prefix = findUcx() ?? attempt(installCondaUcx) ?? attempt(installDebianUcx);
  if (!prefix) throw new SetupError('Found no UCX and could not install one. Set NODE_UCX_PREFIX to yours.');
  // An older checkout made this prefix without UCC.
  if (prefix === condaPrefix('ucx', NEWEST_RELEASE)) attempt(installCondaUcx);
  return prefix;
}
