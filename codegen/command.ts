// The "generate" command: its flags, and which of its two jobs they ask for.

import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { packageRoot } from './install.ts';
import { GenerateError } from './model.ts';
import type { Target } from './target.ts';
import { importTarget } from './targets/defined.ts';
import { shipments, targets } from './targets/index.ts';

const USAGE = `Usage:
  generate --out DIR [--prefix DIR] [--docs]     bindings for one install of UCX
  generate --out DIR --header FILE               those, plus another installed header; repeat --header
  generate --out DIR --source DIR --header FILE  the same for a header of its source tree
  generate --out DIR --target NAME               bindings for another library: ${Object.keys(targets).join(', ')}
  generate --out DIR --target ./FILE.js          bindings for the library that this module defines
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

async function findTarget(name: string): Promise<Target> {
  if (Object.hasOwn(targets, name)) return targets[name]!;
  if (/[./]/.test(name) && existsSync(name)) return importTarget(name);
  throw new UsageError(`There is no target '${name}': it is neither one of ours nor a module's path`);
}

async function run(args: string[], root: string): Promise<void> {
  const flags = parseFlags(args);
  if (flags.help) return console.log(USAGE);
  const { out, source, header } = flags;
  const empty = Object.entries(flags).find(([, value]) => value === '');
  if (empty) throw new UsageError(`--${empty[0]} needs a value`);
  const target = await findTarget(flags.target ?? 'ucx');
  const shipment = shipments.find((each) => each.target === target);
  if (out && source && !header) throw new UsageError('--source needs --header, to say what to bind');
  if (!out && (header || flags.docs || !shipment || !existsSync(join(root, 'codegen/main.ts')))) {
    throw new UsageError('Say where the bindings go, with --out DIR');
  }

  // Both jobs import ts-morph, which is an optional dependency.
  await requireTsMorph();
  if (out) (await import('./standalone.ts')).writeStandalone(target, { ...flags, out });
  else (await import('./repository.ts')).updateRepository(root, shipment!, flags);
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
