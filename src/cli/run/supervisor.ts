// The parent of a job's ranks, which `ucx-ts run` starts: supervisor.js RANKS NODE-ARGUMENT...

import { spawn, type ChildProcess } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { createServer, type Socket } from 'node:net';
import { socketsOf } from '../../group/launchers/job-sockets.ts';
import { EXIT_FAILED } from '../command.ts';
import { Output } from './output.ts';
import { PASSED_ON, statusOf } from './signals.ts';

/** After a failure: until the others get SIGTERM, until the rank that they blame gets it, and until SIGKILL. */
const GRACE_MS = { term: 200, blamed: 2000, kill: 3000 };

interface End {
  rank: number;
  status: number;
  how: string;
}

const [size = '', ...command] = process.argv.slice(2);
const job = `ucx-ts-${randomUUID()}`;
const secret = process.env['NODE_UCX_SECRET'] || randomUUID();
const ranks: ChildProcess[] = [];
const outputs = { stdout: new Output(process.stdout), stderr: new Output(process.stderr) };
/** The ranks that have ended by themselves, in the order in which we heard. */
const ends: End[] = [];
const terminated = new Set<number>();
const listeners = new Set<Socket>();
/** The rank that ended the group, as the first to notice saw it. */
let blamed: number | undefined;

function signalAll(signal: NodeJS.Signals): void {
  for (const rank of ranks) rank.kill(signal);
}

function terminate(spared?: number): void {
  ranks.forEach((child, rank) => {
    if (rank === spared || terminated.has(rank)) return;
    terminated.add(rank);
    child.kill('SIGTERM');
  });
}

function endAll(): void {
  // The rank that is blamed may not have printed its exception yet.
  setTimeout(() => terminate(blamed), GRACE_MS.term).unref();
  setTimeout(terminate, GRACE_MS.blamed).unref();
  setTimeout(() => {
    signalAll('SIGKILL');
    // A rank's own children may hold its output open.
    for (const { stdout, stderr } of ranks) for (const pipe of [stdout, stderr]) pipe?.destroy();
  }, GRACE_MS.kill).unref();
}

const failures = (): End[] => ends.filter(({ status }) => status !== 0);

function noteEnd(end: End): void {
  if (terminated.has(end.rank)) return;
  if (end.status !== 0 && failures().length === 0) endAll();
  if (ends.push(end) === 1) for (const listener of listeners) listener.write(`${end.rank}\n`);
}

function report(): void {
  const failed = failures();
  // A rank that learns of a death throws, and its status of 1 can reach us before that of the dead one.
  const culprit =
    failed.find(({ rank }) => rank === blamed) ??
    failed.find(({ status }) => status !== EXIT_FAILED) ??
    failed[0];
  if (!culprit) return;
  const cause =
    blamed === undefined || blamed === culprit.rank ? '' : `, after rank ${blamed} ended the group`;
  console.error(`ucx-ts run: rank ${culprit.rank} ${culprit.how}${cause}`);
  process.exitCode = culprit.status;
}

function attend(socket: Socket): void {
  listeners.add(socket.unref());
  socket.on('error', () => {}).on('close', () => listeners.delete(socket));
  socket.once('data', (line) => (blamed ??= parseInt(String(line))));
  if (ends[0]) socket.write(`${ends[0].rank}\n`);
}

function start(rank: number): ChildProcess {
  const place = { RANK: String(rank), LOCAL_RANK: String(rank), WORLD_SIZE: size, NODE_UCX_JOB: job };
  const child = spawn(process.execPath, command, {
    env: { ...process.env, ...place, NODE_UCX_SECRET: secret },
    stdio: [rank === 0 ? 'inherit' : 'ignore', 'pipe', 'pipe'],
  });
  if (child.stdout) outputs.stdout.relay(child.stdout, `[${rank}] `);
  if (child.stderr) outputs.stderr.relay(child.stderr, `[${rank}] `);
  child.on('error', ({ message }) =>
    noteEnd({ rank, status: EXIT_FAILED, how: `could not start (${message})` }),
  );
  return child.once('exit', (code, signal) => {
    const how = signal ? `was ended by ${signal}` : `exited with status ${code}`;
    noteEnd({ rank, status: statusOf(code, signal), how });
  });
}

for (const signal of PASSED_ON) process.on(signal, () => signalAll(signal));
for (const output of [process.stdout, process.stderr]) output.on('error', () => signalAll('SIGTERM'));
// The command itself was killed. This process leads the group that all the job's processes are in.
process.once('disconnect', () => process.kill(-process.pid, 'SIGKILL'));
process.channel?.unref();
process.once('beforeExit', report);
createServer(attend)
  .listen({ path: socketsOf(job).supervisor, backlog: Number(size) })
  .unref();
for (let rank = 0; rank < Number(size); rank++) ranks.push(start(rank));
