// The "generate" command: its flags, and which of its two jobs they ask for.

import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { packageRoot } from './install.ts';
import { GenerateError } from './model.ts';
import { shipped, targets } from './targets/index.ts';

const USAGE = `Usage:
  generate --out DIR [--prefix DIR] [--docs]     bindings for one install of UCX
  generate --out DIR --source DIR --header FILE  those, plus headers of its source tree; repeat --header
  generate --out DIR --target NAME               bindings for another library: ${Object.keys(targets).join(', ')}
  generate [--prefix DIR] [--source DIR]         in a checkout of ucx-ts: update its own bindings

  --prefix DIR  the folder that holds the library's include/ and lib/
  --docs        turn the headers' comments into TSDoc
  --check       write nothing, and fail if anything would change`;

const options = {
  prefix: { type: 'string' },
  out: { type: 'string' },
  source: { type: 'string' },
  header: { type: 'string', multiple: true },
  target: { type: 'string' },
  docs: { type: 'boolean' },
  check: { type: 'boolean' },
  help: { type: 'boolean', short: 'h' },
} as const;

class UsageError extends Error {}

function parseFlags(args: string[]) {
  try {
    return parseArgs({ args, options }).values;
  } catch (error) {
    throw new UsageError((error as Error).message);
  }
}

async function requireTsMorph(): Promise<void> {
  try {
    await import('ts-morph');
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== 'ERR_MODULE_NOT_FOUND') throw error;
    throw new GenerateError(
      'Generating needs ts-morph, which is not installed. Run: npm install --save-dev ts-morph',
    );
  }
}

async function run(args: string[], root: string): Promise<void> {
  const flags = parseFlags(args);
  if (flags.help) return console.log(USAGE);
  const { out, source, header } = flags;
  const empty = Object.entries(flags).find(([, value]) => value === '');
  if (empty) throw new UsageError(`--${empty[0]} needs a value`);
  const target = flags.target === undefined ? shipped : new Map(Object.entries(targets)).get(flags.target);
  if (!target) throw new UsageError(`There is no target '${flags.target}'`);
  if (header ? !source : source && out) throw new UsageError('--source and --header go together');
  if (!out && (header || flags.docs || target !== shipped || !existsSync(join(root, 'codegen/main.ts')))) {
    throw new UsageError('Say where the bindings go, with --out DIR');
  }

  // Both jobs import ts-morph, which is an optional dependency.
  await requireTsMorph();
  if (out) (await import('./standalone.ts')).writeStandalone(target, { ...flags, out });
  else (await import('./repository.ts')).updateRepository(root, target, flags);
}

/** Runs the command and returns its exit code. `root` is the checkout to update when there is no `--out`. */
export async function generate(args: string[], root = packageRoot): Promise<number> {
  try {
    await run(args, root);
    return 0;
  } catch (error) {
    if (error instanceof UsageError) {
      console.error(`${error.message}\n\n${USAGE}`);
      return 2;
    }
    const isFileError = error instanceof Error && 'syscall' in error;
    if (!(error instanceof GenerateError || isFileError)) throw error;
    console.error(error.message);
    return 1;
  }
}
