// The parent of a job's ranks, which `ucx-ts run` starts: supervisor.js RANKS NODE-ARGUMENT...

import { spawn, type ChildProcess } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import type { Readable, Writable } from 'node:stream';
import { EXIT_FAILED } from '../command.ts';
import { PASSED_ON, statusOf } from './signals.ts';

/** After a failure: until the others get SIGTERM, and until they get SIGKILL. */
const GRACE_MS = { term: 200, kill: 3000 };
const NEWLINE = 0x0a;
/** Output without a newline is held back up to this size. */
const LONGEST_LINE = 1024 * 1024;

const [size = '', ...command] = process.argv.slice(2);
const job = `ucx-ts-${randomUUID()}`;
const secret = process.env['NODE_UCX_SECRET'] || randomUUID();
const ranks: ChildProcess[] = [];
let culprit: { rank: number; status: number; how: string } | undefined;
let isEnding = false;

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

function signalAll(signal: NodeJS.Signals): void {
  for (const rank of ranks) rank.kill(signal);
}

function endAll(): void {
  setTimeout(() => {
    isEnding = true;
    signalAll('SIGTERM');
  }, GRACE_MS.term).unref();
  setTimeout(() => {
    signalAll('SIGKILL');
    // A rank's own children may hold its output open.
    for (const { stdout, stderr } of ranks) for (const pipe of [stdout, stderr]) pipe?.destroy();
  }, GRACE_MS.kill).unref();
}

function noteFailure(rank: number, status: number, how: string): void {
  if (!culprit) endAll();
  // A rank that learns of a death throws, and its status of 1 can reach us before that of the dead one.
  const isLikelier = !isEnding && culprit?.status === EXIT_FAILED && status !== EXIT_FAILED;
  if (!culprit || isLikelier) culprit = { rank, status, how };
}

function start(rank: number): ChildProcess {
  const place = { RANK: String(rank), LOCAL_RANK: String(rank), WORLD_SIZE: size, NODE_UCX_JOB: job };
  const child = spawn(process.execPath, command, {
    env: { ...process.env, ...place, NODE_UCX_SECRET: secret },
    stdio: [rank === 0 ? 'inherit' : 'ignore', 'pipe', 'pipe'],
  });
  const prefix = Buffer.from(`[${rank}] `);
  if (child.stdout) relay(child.stdout, process.stdout, prefix);
  if (child.stderr) relay(child.stderr, process.stderr, prefix);
  child.on('error', (error) => noteFailure(rank, EXIT_FAILED, `could not start (${error.message})`));
  return child.once('exit', (code, signal) => {
    if (code !== 0)
      noteFailure(
        rank,
        statusOf(code, signal),
        signal ? `was ended by ${signal}` : `exited with status ${code}`,
      );
  });
}

for (const signal of PASSED_ON) process.on(signal, () => signalAll(signal));
for (const output of [process.stdout, process.stderr]) output.on('error', () => signalAll('SIGTERM'));
// The command itself was killed. This process leads the group that all the job's processes are in.
process.once('disconnect', () => process.kill(-process.pid, 'SIGKILL'));
process.channel?.unref();
process.once('beforeExit', () => {
  if (!culprit) return;
  console.error(`ucx-ts run: rank ${culprit.rank} ${culprit.how}`);
  process.exitCode = culprit.status;
});
for (let rank = 0; rank < Number(size); rank++) ranks.push(start(rank));
