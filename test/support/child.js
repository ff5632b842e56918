import { fork } from 'node:child_process';
import { once } from 'node:events';
import { onTestFinished } from 'vitest';

const MAIN = new URL('child-main.js', import.meta.url);

/**
 * Runs `body` in a process of its own, which is killed when the test ends. Only its source text gets there,
 * so it takes all that it needs from its argument: see child-main.js.
 */
export function startChild(body, args = {}, { env, execArgv = [] } = {}) {
  const child = fork(MAIN, [String(body), JSON.stringify(args)], {
    execArgv: ['--expose-gc', ...execArgv],
    env: { ...process.env, ...env },
    serialization: 'advanced',
    stdio: ['ignore', 'pipe', 'pipe', 'ipc'],
  });
  const output = { stdout: '', stderr: '' };
  for (const name of ['stdout', 'stderr']) child[name].on('data', (text) => (output[name] += text));
  const exited = once(child, 'close').then(([code, signal]) => ({ code, signal, ...output }));
  const reports = [];
  let onReport = () => {};
  child.on('message', (report) => {
    reports.push(report);
    onReport();
  });
  onTestFinished(async () => {
    child.kill('SIGKILL');
    await exited;
  });

  return {
    pid: child.pid,
    output,
    /** Resolves with `{code, signal, stdout, stderr}`. */
    exited,
    kill: (signal = 'SIGKILL') => child.kill(signal),
    tell: (value) => child.send({ value }),
    /** The next value that the child reports. Rejects with its output if it ends first. */
    async next() {
      if (reports.length === 0) await Promise.race([new Promise((resolve) => (onReport = resolve)), exited]);
      if (reports.length > 0) return reports.shift().value;
      throw new Error(`The child ended without a report: ${JSON.stringify(await exited, null, 2)}`);
    },
  };
}

/** What `exited` gives for a child that finished by itself and printed nothing. */
export const CLEAN_EXIT = { code: 0, signal: null, stdout: '', stderr: '' };
