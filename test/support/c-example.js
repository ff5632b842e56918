import { execFileSync } from 'node:child_process';
import { existsSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, dirname, join } from 'node:path';
import { loaded } from 'ucx-ts/raw';
import { afterAll, beforeAll } from 'vitest';

const prefix = process.env.NODE_UCX_PREFIX ?? process.env.CONDA_PREFIX ?? '/usr';

/** Where UCX's own installer and Debian put the examples, under the prefix. */
const FOLDERS = ['share/ucx/examples', 'share/doc/libucx-dev/examples'];

/**
 * Compiles one of the installed UCX's C examples, unchanged, before the file's tests.
 * Gives its `source` text, and `command(...args)` for `startProgram`.
 */
export function cExample(name) {
  const file = FOLDERS.map((folder) => join(prefix, folder, `${name}.c`)).find((path) => existsSync(path));
  if (file === undefined) throw new Error(`${name}.c is not under ${prefix}, in ${FOLDERS.join(' or ')}`);
  return { source: readFileSync(file, 'utf8'), command: cProgram(file) };
}

/** Compiles a C program on the loaded UCX before the file's tests. Gives `command(...args)` for `startProgram`. */
export function cProgram(file) {
  let program;

  beforeAll(() => {
    program = join(mkdtempSync(join(tmpdir(), 'ucx-ts-')), basename(file, '.c'));
    const libraries = dirname(loaded().path);
    const link = [`-L${libraries}`, `-Wl,-rpath,${libraries}`, '-lucp', '-luct', '-lucs'];
    execFileSync('gcc', [file, `-I${join(prefix, 'include')}`, '-o', program, ...link]);
  });
  afterAll(() => program && rmSync(dirname(program), { recursive: true }));

  // UCX's memory hooks slow the start. Into a pipe, C would hold its output back until it exits.
  return (...args) => ['env', 'UCX_MEM_EVENTS=n', 'stdbuf', '-oL', program, ...args.map(String)];
}

/** What the examples send: the alphabet over and over, as a C string of `size` bytes. */
export function alphabet(size) {
  return Buffer.alloc(size, 'ABCDEFGHIJKLMNOPQRSTUVWXYZ').fill(0, size - 1);
}

/** A C string of `size` bytes that the examples could not have made themselves. */
export function numbers(size, first = 0) {
  const text = Array.from({ length: size }, (_, index) => first + index).join(',');
  return Buffer.alloc(size, text).fill(0, size - 1);
}

/** What C prints for such a string. */
export const printedForm = (bytes) => bytes.toString('latin1', 0, bytes.length - 1);
