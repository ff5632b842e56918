import { SetupError, output, say, step, which } from './shell.js';

let listsAreFresh = false;

function isInstalled(name) {
  return output('dpkg-query', ['--show', '--showformat=${db:Status-Status}', name]).startsWith('installed');
}

function aptGet(args) {
  const command = [
    'DEBIAN_FRONTEND=noninteractive',
    'apt-get',
    '-qq',
    '-o',
    'DPkg::Lock::Timeout=120',
    ...args,
  ];
  if (process.getuid() === 0) step('env', command);
  else step('sudo', ['env', ...command]);
}

/** Refreshes apt's lists, once per run. */
export function updatePackageLists() {
  if (!listsAreFresh) aptGet(['update']);
  listsAreFresh = true;
}

/** Installs those of the named Debian packages that are missing. */
export function installDebianPackages(names) {
  const missing = names.filter((name) => !isInstalled(name));
  if (missing.length === 0) return;
  const list = missing.join(' ');
  if (!which('apt-get')) {
    throw new SetupError(`This system has no apt-get. Install its equivalent of Debian's: ${list}`);
  }
  if (process.getuid() !== 0 && !which('sudo')) {
    throw new SetupError(`Installing packages needs root or sudo. As root, run: apt-get install ${list}`);
  }
  say(`Installing Debian packages: ${list}`);
  updatePackageLists();
  aptGet(['install', '--yes', '--no-install-recommends', ...missing]);
}
