// The tools of the slow tests and checks. They stay out of package.json, which every install from git pays for.
import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { installCondaPackage } from './conda.js';
import { installDebianPackages } from './debian.js';
import { root, say, step } from './shell.js';

/** Installs an npm package into a folder of its own, unless it is there, and gives the path of `file` in its `node_modules`. */
function installNpmTool(name, version, file, ...companions) {
  const prefix = join(root, '.ucx', `${name}-${version}`);
  const path = join(prefix, 'node_modules', file);
  if (existsSync(path)) return path;
  say(`Installing npm's ${name} ${version}`);
  const flags = ['--prefix', prefix, '--ignore-scripts', '--no-audit', '--no-fund'];
  step('npm', ['install', ...flags, `${name}@${version}`, ...companions]);
  return path;
}

const condaCommand = (name, version, command = name) =>
  join(installCondaPackage(name, version), 'bin', command);

/** Each installs a tool if it is missing, and gives the path of its command or module. */
export const TOOLCHAINS = {
  node20: () => condaCommand('nodejs', '20', 'node'),
  node26: () => condaCommand('nodejs', '26', 'node'),
  deno: () => condaCommand('deno', '2.8'),
  bun: () => condaCommand('bun', '1.3'),
  jest: () => installNpmTool('jest', '30.5.2', '.bin/jest'),
  // The last major release that has `node10` resolution without a warning.
  typescript5: () => installNpmTool('typescript', '5.9.3', '.bin/tsc'),
  webpack: () => installNpmTool('webpack', '5.114.5', 'webpack/lib/index.js'),
  // It needs the compiler's JavaScript API, which TypeScript 7 does not have.
  typedoc: () =>
    installNpmTool(
      'typedoc',
      '0.28.20',
      'typedoc/dist/index.js',
      'typedoc-plugin-markdown@4.14.1',
      'typedoc-plugin-missing-exports@4.1.4',
      'typescript@5.9.3',
    ),
  actionlint: () => condaCommand('actionlint', '1.7'),
};

/** Gives the folder that holds `cuda.h`. */
export function installCudaHeaders() {
  const targets = join(installCondaPackage('cuda-cudart-dev', '12.9'), 'targets');
  return join(targets, readdirSync(targets)[0], 'include');
}

/** Installs all that `test/slow` needs beyond `npm test`, so that no test waits for a download. */
export function installSlowTestTools() {
  installDebianPackages(['binutils', 'git', 'mount', 'util-linux']);
  installDebianPackages(['libhwloc-dev', 'libsqlite3-dev', 'liburing-dev', 'libzstd-dev']);
  installCudaHeaders();
  for (const install of Object.values(TOOLCHAINS)) install();
}
