// `ucx-ts run`: starts the ranks of a job on this machine.

import { spawn, type ChildProcess } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { constants } from 'node:os';
import type { Readable, Writable } from 'node:stream';
import { type Command, EXIT_FAILED, EXIT_OK, UsageError } from './command.ts';

const HELP = `Usage: ucx-ts run -n N script [arguments]

Runs a Node script in N processes, which joinGroup() of ucx-ts/group makes a group. Each line of output
starts with its rank, and rank 0 gets the input. When a rank fails, the others are ended, and the exit
status is that rank's. Options for Node go in NODE_OPTIONS.`;

const PASSED_ON: NodeJS.Signals[] = ['SIGINT', 'SIGTERM', 'SIGHUP', 'SIGQUIT', 'SIGUSR2'];
/** After a failure: until the others get SIGTERM, and until they get SIGKILL. */
const GRACE_MS = { term: 200, kill: 3000 };
const MOST_RANKS = 4096;
const NEWLINE = 0x0a;
/** Output without a newline is held back up to this size. */
const LONGEST_LINE = 1024 * 1024;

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

/** Writes whole lines only, so that those of two ranks never mix. */
function relay(from: Readable, to: Writable, prefix: Buffer): void {
  let partial = Buffer.alloc(0);
  const flush = () => {
    if (partial.length > 0) to.write(Buffer.concat([prefix, partial, Buffer.of(NEWLINE)]));
    partial = Buffer.alloc(0);
  };
  from.on('end', flush).on('data', (chunk: Buffer) => {
    partial = Buffer.concat([partial, chunk]);
    const pieces: Buffer[] = [];
    for (let end; (end = partial.indexOf(NEWLINE) + 1) > 0; partial = partial.subarray(end))
      pieces.push(prefix, partial.subarray(0, end));
    if (pieces.length > 0) to.write(Buffer.concat(pieces));
    if (partial.length > LONGEST_LINE) flush();
  });
}

function startRank(rank: number, size: number, job: string, command: string[]): ChildProcess {
  const place = { RANK: String(rank), LOCAL_RANK: String(rank), WORLD_SIZE: String(size), NODE_UCX_JOB: job };
  // In a process group of its own, a rank gets the terminal's Ctrl-C once, from us, and ends with its children.
  const child = spawn(process.execPath, command, {
    env: { ...process.env, ...place },
    stdio: [rank === 0 ? 'inherit' : 'ignore', 'pipe', 'pipe'],
    detached: true,
  });
  const prefix = Buffer.from(`[${rank}] `);
  if (child.stdout) relay(child.stdout, process.stdout, prefix);
  if (child.stderr) relay(child.stderr, process.stderr, prefix);
  return child;
}

export const run: Command = async (args) => {
  if (args[0] === '--help' || args[0] === '-h') {
    console.log(HELP);
    return EXIT_OK;
  }
  const { size, command } = parse(args);
  const running = new Set<ChildProcess>();
  const signalAll = (signal: NodeJS.Signals): void => {
    for (const { pid } of running) {
      try {
        if (pid) process.kill(-pid, signal);
      } catch {
        // It has ended, and its output has not been read to the end yet.
      }
    }
  };
  for (const signal of PASSED_ON) process.on(signal, () => signalAll(signal));
  for (const output of [process.stdout, process.stderr]) output.on('error', () => signalAll('SIGTERM'));

  let culprit: { rank: number; status: number; how: string } | undefined;
  let isEnding = false;
  const noteFailure = (rank: number, status: number, how: string): void => {
    if (!culprit) {
      setTimeout(() => {
        isEnding = true;
        signalAll('SIGTERM');
      }, GRACE_MS.term).unref();
      setTimeout(signalAll, GRACE_MS.kill, 'SIGKILL').unref();
    }
    // A rank that learns of a death throws, and its status of 1 can reach us before that of the dead one.
    const isLikelier = !isEnding && culprit?.status === EXIT_FAILED && status !== EXIT_FAILED;
    if (!culprit || isLikelier) culprit = { rank, status, how };
  };

  const job = `ucx-ts-${randomUUID()}`;
  const ranks = Array.from({ length: size }, async (_, rank) => {
    try {
      const child = startRank(rank, size, job, command);
      running.add(child);
      child.once('exit', (code, signal) => {
        if (signal) noteFailure(rank, 128 + constants.signals[signal], `was ended by ${signal}`);
        else if (code) noteFailure(rank, code, `exited with status ${code}`);
      });
      await once(child, 'close').finally(() => running.delete(child));
    } catch (error) {
      noteFailure(rank, EXIT_FAILED, `could not start (${String(error)})`);
    }
  });
  await Promise.all(ranks);
  if (culprit) console.error(`ucx-ts run: rank ${culprit.rank} ${culprit.how}`);
  return culprit?.status ?? EXIT_OK;
};
