// Everything under scripts/ runs before `npm install`, so it imports only Node's own modules.
import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { constants } from 'node:os';
import { delimiter, join } from 'node:path';

export const root = join(import.meta.dirname, '..', '..');

/** A failure whose message is all that the user needs. */
export class SetupError extends Error {}

// Set-up talks on stderr, so that stdout belongs to the program that it starts.
export function say(message) {
  console.error(`[ucx-ts] ${message}`);
}

export function which(command) {
  const folders = [...(process.env.PATH ?? '').split(delimiter), '/usr/sbin', '/sbin'];
  return folders.map((folder) => join(folder, command)).find((path) => existsSync(path));
}

/** Runs a program in the checkout, and gives its exit status as a shell would. */
export function run(command, args, { env = {}, stdio = 'inherit' } = {}) {
  const result = spawnSync(command, args, { cwd: root, stdio, env: { ...process.env, ...env } });
  if (result.error) throw new SetupError(`Could not start ${command}: ${result.error.message}`);
  return result.status ?? 128 + constants.signals[result.signal];
}

/** Runs one step of the set-up, which must succeed. */
export function step(command, args, env) {
  const status = run(command, args, { env, stdio: ['inherit', process.stderr, process.stderr] });
  if (status !== 0) throw new SetupError(`\`${[command, ...args].join(' ')}\` failed with status ${status}.`);
}

/** What a program prints, or nothing if it cannot be run. */
export function output(command, args) {
  return spawnSync(command, args, { encoding: 'utf8' }).stdout ?? '';
}

/** Paths of the shared libraries that the system's loader knows. */
export function systemLibraries() {
  const cache = output(which('ldconfig') ?? 'ldconfig', ['-p']);
  return [...cache.matchAll(/=> (.+)/g)].map((match) => match[1]);
}

/** Tries a part of the set-up that has an alternative: a failure is reported, and gives `undefined`. */
export function attempt(part) {
  try {
    return part();
  } catch (error) {
    if (!(error instanceof SetupError)) throw error;
    say(error.message);
    return undefined;
  }
}

/** Runs a script's body, whose result is the exit status. */
export function main(body) {
  process.exitCode = attempt(body) ?? 1;
}
