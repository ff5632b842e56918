import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { createServer } from 'node:net';
import { dirname, join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { promisify } from 'node:util';
import { loaded } from 'ucx-ts/raw';
import { summarize } from './statistics.js';

const run = promisify(execFile);
const TIMEOUT_MS = 120_000;

/** Runs a job of pair.js, with both processes on one core if it asks for that. */
export async function runPair(job) {
  const command = [process.execPath, join(import.meta.dirname, 'pair.js'), 'client', JSON.stringify(job)];
  if (job.oneCore) command.unshift('taskset', '-c', '0');
  const spin = `for (const end = Date.now() + ${TIMEOUT_MS}; Date.now() < end; );`;
  const loops = Array.from({ length: job.busyLoops ?? 0 }, () => spawn(process.execPath, ['-e', spin]));
  const child = spawn(command[0], command.slice(1), { stdio: ['ignore', 2, 2, 'ipc'] });
  let report;
  child.on('message', (message) => (report = message));
  await once(child, 'close');
  for (const loop of loops) loop.kill('SIGKILL');
  if (report === undefined) throw new Error(`The ${job.peer} peer failed on ${JSON.stringify(job.items)}`);
  return report;
}

/** The mean one way, in µs, of a parent that asks four children in turn. */
export async function runInTurn({ options, milliseconds }) {
  const { stdout } = await run(process.execPath, [
    join(import.meta.dirname, 'in-turn.js'),
    options.way,
    String(milliseconds),
  ]);
  return { results: [{ value: Number(stdout) }] };
}

/** The `ucx_perftest` that belongs to the loaded library. */
export function findPerftest() {
  const folder = dirname(loaded().path);
  return ['..', '../..', '../../../usr'].map((up) => join(folder, up, 'bin/ucx_perftest')).find(existsSync);
}

export async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return String(port);
}

export async function perftest(args, config) {
  const settings = Object.entries({ MM_ERROR_HANDLING: 'y', WARN_UNUSED_ENV_VARS: 'n', ...config });
  const env = {
    ...process.env,
    ...Object.fromEntries(settings.map(([name, value]) => [`UCX_${name}`, value])),
  };
  const port = await freePort();
  const server = spawn(findPerftest(), ['-p', port], { env, stdio: 'ignore', timeout: TIMEOUT_MS });
  const ended = once(server, 'close');
  try {
    for (let attempt = 1; ; attempt++) {
      await sleep(30);
      try {
        // -e asks for the peer error mode, which the facade uses.
        const all = ['127.0.0.1', '-p', port, '-e', '-f', '-v', ...args.map(String)];
        const { stdout } = await run(findPerftest(), all, { env, timeout: TIMEOUT_MS });
        const fields = stdout.trim().split('\n').at(-1).split(',').map(Number);
        return { percentile: fields[1], rate: fields.at(-1) };
      } catch (error) {
        if (attempt === 50 || !/refused/.test(error.stdout + error.stderr)) throw error;
      }
    }
  } finally {
    server.kill('SIGKILL');
    await ended;
  }
}

/** The same results as `runPair`, from C. It spins, so it has no CPU figure to give. */
export async function runPerftest({ items, options, milliseconds }) {
  const results = [];
  for (const { work, size } of items) {
    const microseconds = (options?.config?.TLS === 'tcp' ? 5 : 0.15) + size / 20_000;
    const count = Math.ceil((milliseconds * 1000) / microseconds) + 10;
    const args = ['-t', work, '-s', size, '-n', count, '-w', Math.ceil(count / 5)];
    const { percentile, rate } = await perftest(args, options?.config);
    const p99 =
      work === 'tag_lat' ? (await perftest([...args, '-R', 99], options?.config)).percentile : undefined;
    results.push(
      p99 === undefined ? { work, size, rate } : { work, size, rate, mean: 1e6 / rate, p50: percentile, p99 },
    );
  }
  return { results };
}

/** Milliseconds that importing ucx-ts and listening add to a bare Node. */
export async function runStartUp() {
  const time = async (source) => {
    const start = performance.now();
    await run(process.execPath, ['--input-type=module', '-e', source], { cwd: import.meta.dirname });
    return performance.now() - start;
  };
  const added = [];
  while (added.length < 7)
    added.push(
      (await time("import { createWorker } from 'ucx-ts'; (await createWorker().listen()).unref();")) -
        (await time('')),
    );
  return { results: [{ value: summarize(added).median }] };
}
