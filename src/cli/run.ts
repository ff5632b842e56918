// `ucx-ts run`: starts the ranks of a job on this machine.

import { fork } from 'node:child_process';
import { once } from 'node:events';
import { type Command, EXIT_OK, UsageError } from './command.ts';
import { PASSED_ON, statusOf } from './run/signals.ts';

const HELP = `Usage: ucx-ts run -n N script [arguments]

Runs a Node script in N processes, which joinGroup() of ucx-ts/group makes a group. Each line of output
starts with its rank, and rank 0 gets the input. When a rank fails, the others are ended, and the exit
status is that rank's. Options for Node go in NODE_OPTIONS.`;

const MOST_RANKS = 4096;

function parse(args: string[]): { size: number; command: string[] } {
  const [first = '', ...rest] = args;
  const joined = /^-n=?(.+)/.exec(first)?.[1];
  if (first !== '-n' && joined === undefined)
    throw new UsageError('Say how many ranks, with -n N before the script');
  const count = joined ?? rest.shift() ?? '';
  if (!/^\d+$/.test(count) || Number(count) < 1 || Number(count) > MOST_RANKS)
    throw new UsageError(`-n must be an integer from 1 to ${MOST_RANKS}; got '${count}'`);
  if (rest[0] === '--') rest.shift();
  if (rest.length === 0) throw new UsageError('Say which script to run');
  return { size: Number(count), command: rest };
}

export const run: Command = async (args) => {
  if (args[0] === '--help' || args[0] === '-h') {
    console.log(HELP);
    return EXIT_OK;
  }
  const { size, command } = parse(args);
  // In a session apart, the ranks get the terminal's Ctrl-C once, from us. They must all be in the same one:
  // Linux schedules each session as a group, and a rank that yields would not make way for another.
  const supervisor = fork(new URL('./run/supervisor.js', import.meta.url), [String(size), ...command], {
    detached: true,
    execArgv: [],
  });
  for (const signal of PASSED_ON) process.on(signal, () => supervisor.kill(signal));
  const [code, signal] = await once(supervisor, 'exit');
  if (code === EXIT_OK) return code;
  try {
    process.kill(-supervisor.pid!, 'SIGKILL');
  } catch {
    // The ranks have left no children behind.
  }
  return statusOf(code, signal);
};
