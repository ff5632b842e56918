import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { onTestFinished } from 'vitest';

/** Runs `[command, ...args]`, and kills it when the test ends. */
export function startProgram([command, ...args], { env, cwd } = {}) {
  const child = spawn(command, args, { cwd, env: { ...process.env, ...env } });
  const output = { stdout: '', stderr: '' };
  let onOutput = () => {};
  for (const name of ['stdout', 'stderr']) {
    child[name].setEncoding('utf8').on('data', (text) => {
      output[name] += text;
      onOutput();
    });
  }
  const exited = once(child, 'close').then(([code, signal]) => ({ code, signal, ...output }));
  onTestFinished(async () => {
    child.kill('SIGKILL');
    await exited;
  });

  return {
    pid: child.pid,
    stdin: child.stdin,
    output,
    /** Resolves with `{code, signal, stdout, stderr}`. */
    exited,
    /** The first match in what it prints on either stream. Rejects with its output if it ends with none. */
    async printed(pattern) {
      for (let ended; ;) {
        const match = pattern.exec(output.stdout) ?? pattern.exec(output.stderr);
        if (match) return match;
        if (ended) throw new Error(`${command} never printed ${pattern}: ${JSON.stringify(ended, null, 2)}`);
        ended = await Promise.race([new Promise((resolve) => (onOutput = resolve)), exited]);
      }
    },
  };
}
