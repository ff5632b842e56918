import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { root, say, step } from './shell.js';

function readJson(path) {
  const file = join(root, path);
  return existsSync(file) ? JSON.parse(readFileSync(file, 'utf8')) : undefined;
}

function npmPackagesMatchLock() {
  const { packages } = readJson('package-lock.json');
  const { dependencies, devDependencies } = packages[''];
  return Object.keys({ ...dependencies, ...devDependencies })
    .map((name) => `node_modules/${name}`)
    .every((folder) => readJson(`${folder}/package.json`)?.version === packages[folder].version);
}

/** Installs the npm packages if any is missing or stale, and compiles `dist/`. */
export function buildProject() {
  if (!npmPackagesMatchLock()) {
    say('Installing npm packages');
    // `npm publish --dry-run` hands its flag down.
    step('npm', [
      'install',
      '--include=dev',
      '--no-save',
      '--no-dry-run',
      '--ignore-scripts',
      '--no-audit',
      '--no-fund',
    ]);
  }
  say('Building');
  step('npm', ['run', '--silent', 'build']);
}
