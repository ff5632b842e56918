// Puts generated files in a folder, and never touches a file that the generator did not write.

import {
  existsSync,
  lstatSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { GenerateError } from './model.ts';

/** Text by path, relative to the output folder. */
export type Files = Map<string, string>;

export const GENERATOR = 'ucx-ts generate';
export const BANNER = `// Written by ${GENERATOR}. Do not edit.\n\n`;
export const SUMMARY = 'api.json';

/** The text of a file that the generator wrote. */
function readOurs(path: string): string | undefined {
  if (!existsSync(path) || !lstatSync(path).isFile()) return undefined;
  const text = readFileSync(path, 'utf8');
  return text.startsWith(BANNER) || text.startsWith(`{\n  "generator": "${GENERATOR}"`) ? text : undefined;
}

/** The api.json that an earlier run left. */
export function readSummary(folder: string): Record<string, object | undefined> {
  try {
    return JSON.parse(readOurs(join(folder, SUMMARY)) ?? '{}');
  } catch (cause) {
    throw new GenerateError(`${join(folder, SUMMARY)} is damaged (${String(cause)}). Restore or delete it.`);
  }
}

/** The files of an earlier run that this one does not write. */
function leftovers(folder: string, files: Files): string[] {
  return Object.values<string>({ ...readSummary(folder)['files'] }).filter(
    (path) => !files.has(path) && !path.includes('..') && readOurs(join(folder, path)) !== undefined,
  );
}

/** The paths that writing would change. */
export function differences(folder: string, files: Files): string[] {
  const stale = [...files]
    .filter(([path, text]) => readOurs(join(folder, path)) !== text)
    .map(([path]) => path);
  return [...stale, ...leftovers(folder, files)];
}

/** The files in a folder that are not part of this output. */
export function strangers(folder: string, files: Files): string[] {
  const paths = existsSync(folder) ? readdirSync(folder, { recursive: true, encoding: 'utf8' }) : [];
  return paths.filter((path) => !files.has(path) && !lstatSync(join(folder, path)).isDirectory());
}

/** What stands where a file or one of its folders must go. */
function obstacle(path: string): string | undefined {
  let parent = dirname(path);
  while (!existsSync(parent)) parent = dirname(parent);
  if (!statSync(parent).isDirectory()) return parent;
  return lstatSync(path, { throwIfNoEntry: false }) && readOurs(path) === undefined ? path : undefined;
}

export function writeFiles(folder: string, files: Files): void {
  const foreign = new Set([...files.keys()].flatMap((path) => obstacle(join(folder, path)) ?? []));
  if (foreign.size > 0) {
    throw new GenerateError(
      `Refusing to overwrite what ${GENERATOR} did not write:\n  ${[...foreign].join('\n  ')}\n` +
        'Move it away, or choose another folder.',
    );
  }
  for (const path of differences(folder, files)) {
    const [file, text] = [join(folder, path), files.get(path)];
    if (text === undefined) {
      rmSync(file);
    } else {
      mkdirSync(dirname(file), { recursive: true });
      writeFileSync(file, text);
    }
  }
}

/** Lends `use` a temporary folder that holds these files. */
export function withScratchFiles<T>(files: Files, use: (folder: string) => T): T {
  const folder = mkdtempSync(join(tmpdir(), 'ucx-ts-'));
  try {
    writeFiles(folder, files);
    return use(folder);
  } finally {
    rmSync(folder, { recursive: true });
  }
}
