import { execFileSync, spawnSync } from 'node:child_process';
import {
  cpSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { delimiter, join } from 'node:path';
import { expect } from 'vitest';
import { CONDA_CLIENTS } from '../../scripts/setup/conda.js';

export const root = join(import.meta.dirname, '../..');
export const tool = (name) => join(root, 'node_modules/.bin', name);
export const example = /```js\n(.*?)```/s.exec(readFileSync(join(root, 'README.md'), 'utf8'))[1];
export const INSTALL_MS = 300_000;

// What `npm test` tells its children would point npm at this checkout.
export const env = Object.fromEntries(
  Object.entries(process.env).filter(([name]) => !/^npm_(package|lifecycle|config_local_prefix)/.test(name)),
);

/** Gives `{stdout, stderr}` of a program that must succeed. */
export function outputOf(cwd, command, args, more) {
  const { status, stdout, stderr } = spawnSync(command, args, {
    cwd,
    env: { ...env, ...more },
    encoding: 'utf8',
  });
  expect(status, `${command} ${args.join(' ')}\n${stdout}${stderr}`).toBe(0);
  return { stdout, stderr };
}

export const run = (...args) => outputOf(...args).stdout;

/** The variables of a machine that has no libclang, and none of the programs named. */
export function machineWithout(folder, names) {
  const bin = mkdtempSync(join(folder, 'bin-'));
  const seen = new Set(names);
  for (const place of env.PATH.split(delimiter).filter(existsSync))
    for (const name of readdirSync(place)) {
      if (!seen.has(name)) symlinkSync(join(place, name), join(bin, name));
      seen.add(name);
    }
  return { PATH: bin, LIBCLANG_PATH: bin };
}

export const COMPILERS = ['cc', 'gcc', 'g++', 'c++', 'clang', 'make', 'cmake', 'strip'];

export const withoutConda = (folder) => ({
  ...machineWithout(folder, [...CONDA_CLIENTS, ...COMPILERS]),
  MAMBA_EXE: undefined,
  CONDA_EXE: undefined,
});

/** Gives the tarball's `path`, and what npm `said`. */
export function pack(repository, folder, more) {
  const { stdout, stderr } = outputOf(
    repository,
    'npm',
    ['pack', '--silent', '--pack-destination', folder],
    more,
  );
  return { path: join(folder, stdout.trim()), said: stderr };
}

/** A repository of the working tree, so that changes count before they are committed. */
export function copyRepository(folder) {
  const repository = join(folder, 'repository');
  const listed = execFileSync('git', ['ls-files', '-z', '--cached', '--others', '--exclude-standard'], {
    cwd: root,
    encoding: 'utf8',
  });
  const files = listed.split('\0').filter((file) => file !== '' && existsSync(join(root, file)));
  for (const file of files) cpSync(join(root, file), join(repository, file));
  run(repository, 'git', ['init', '--quiet']);
  run(repository, 'git', ['add', '--all']);
  const settings = ['user.name=test', 'user.email=test@localhost', 'commit.gpgsign=false'].flatMap(
    (setting) => ['-c', setting],
  );
  run(repository, 'git', [...settings, 'commit', '--quiet', '--message', 'test']);

  // Packing builds, so it happens in the copy, where nothing stale can get in.
  symlinkSync(join(root, 'node_modules'), join(repository, 'node_modules'));
  return repository;
}

/** Makes a project with nothing but `source` installed, and gives what npm said. */
export function installInto(project, source, flags = [], more = {}) {
  mkdirSync(project, { recursive: true });
  writeFileSync(join(project, 'package.json'), '{"private": true}');
  return outputOf(
    project,
    'npm',
    ['install', '--no-audit', '--no-fund', '--prefer-offline', ...flags, source],
    more,
  ).stderr;
}
