import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';

const MAIN = join(import.meta.dirname, 'child-main.js');

/**
 * Runs `body` in a process of its own. Only its source text gets there,
 * so it takes all that it needs from its argument: see child-main.js. `under` is a command to run Node by.
 */
export function spawnChild(body, args = {}, { env, under = [] } = {}) {
  const [command, ...words] = [
    ...under,
    process.execPath,
    '--expose-gc',
    MAIN,
    String(body),
    JSON.stringify(args),
  ];
  const child = spawn(command, words, {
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
