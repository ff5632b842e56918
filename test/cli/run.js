import { join } from 'node:path';
import { startProgram } from '../support/program.js';

export const CLI = [process.execPath, join(import.meta.dirname, '../../dist/src/cli/main.js')];

export const UCX_INFO = join(
  process.env.NODE_UCX_PREFIX ?? process.env.CONDA_PREFIX ?? '/usr',
  'bin/ucx_info',
);

/** Runs the command to its end. `wrap` goes before it on the command line. */
export async function cli(args, { env, wrap = [] } = {}) {
  const result = await startProgram([...wrap, ...CLI, ...args], { env }).exited;
  return { ...result, json: args.includes('--json') ? JSON.parse(result.stdout) : undefined };
}
