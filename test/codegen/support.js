// What the tests of the generator, the loader and the raw bindings share.
import { execFileSync, spawnSync } from 'node:child_process';
import {
  cpSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { afterAll, vi } from 'vitest';

export const root = resolve(import.meta.dirname, '../..');

/** The prefix of the UCX under test. */
export const prefix = resolve(process.env.NODE_UCX_PREFIX ?? '/usr');

/** For `skipIf`: whether a prerequisite is missing. `.ci/run` installs them all, so there that is an error. */
export function lacks(found, what) {
  if (!found && process.env.NODE_UCX_SKIP_NOTHING === '1') throw new Error(`CI must provide ${what}`);
  return !found;
}

/** The prefix of a UCX release that the set-up scripts install, if it is there. */
export function prefixOf(release) {
  return [join(root, '.ucx', `ucx-${release}`), '/usr'].find((candidate) => {
    const header = join(candidate, 'include/uct/api/version.h');
    return existsSync(header) && readFileSync(header, 'utf8').includes(`"${release}.`);
  });
}

const scratchFolders = [];
afterAll(() => scratchFolders.forEach((folder) => rmSync(folder, { recursive: true, force: true })));

/** A folder that lasts until the end of the test file. */
export function scratch() {
  scratchFolders.push(mkdtempSync(join(tmpdir(), 'ucx-ts-test-')));
  return scratchFolders.at(-1);
}

export function write(path, text) {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, text);
  return path;
}

export const readJson = (path) => JSON.parse(readFileSync(path, 'utf8'));

/** The text of every file under a folder, by path. */
export function snapshot(folder) {
  const files = readdirSync(folder, { recursive: true, withFileTypes: true }).filter((entry) =>
    entry.isFile(),
  );
  const paths = files.map((entry) => join(entry.parentPath, entry.name)).sort();
  return Object.fromEntries(paths.map((path) => [path.slice(folder.length + 1), readFileSync(path, 'utf8')]));
}

/** A prefix with a copy of another's UCX headers. Each edit is a header, a text in it and its replacement. */
export function editedHeaders(original, edits = [], copy = scratch()) {
  for (const part of ['ucp', 'uct', 'ucs', 'ucm']) {
    cpSync(join(original, 'include', part), join(copy, 'include', part), { recursive: true });
  }
  for (const [header, from, to] of edits) {
    const text = readFileSync(join(copy, 'include', header), 'utf8');
    if (text === text.replace(from, to)) throw new Error(`${header} has no ${from}`);
    write(join(copy, 'include', header), text.replace(from, to));
  }
  return copy;
}

/** A user's project, with this package installed in it. */
export function project() {
  const folder = scratch();
  write(join(folder, 'package.json'), '{ "type": "module" }');
  mkdirSync(join(folder, 'node_modules'));
  symlinkSync(root, join(folder, 'node_modules/ucx-ts'));
  symlinkSync(join(root, 'node_modules/@types'), join(folder, 'node_modules/@types'));
  return folder;
}

/** Compiles a project's TypeScript files into its built/ folder, and returns the compiler's complaints. */
export function compile(folder, files) {
  const compilerOptions = {
    strict: true,
    noUncheckedIndexedAccess: true,
    noUnusedLocals: true,
    verbatimModuleSyntax: true,
    module: 'nodenext',
    target: 'es2022',
    types: ['node'],
    rootDir: '.',
    outDir: 'built',
  };
  write(join(folder, 'tsconfig.json'), JSON.stringify({ compilerOptions, files }));
  const { stdout, stderr } = spawnSync(join(root, 'node_modules/.bin/tsc'), {
    cwd: folder,
    encoding: 'utf8',
  });
  return stdout + stderr;
}

/** Runs Node to its end. A variable that is undefined in `env` is taken out of the environment. */
export function node(args, { env = {}, cwd = root } = {}) {
  return spawnSync(process.execPath, args, {
    cwd,
    env: { ...process.env, ...env },
    encoding: 'utf8',
    timeout: 50_000,
  });
}

/** Runs the text of a module in a process of its own. */
export function runModule(source, options) {
  return node(['--input-type=module', '--eval', source], options);
}

/** Runs the generate command in this process, which saves loading ts-morph each time. */
export async function generate(args, checkout) {
  const command = await import('../../dist/codegen/command.js');
  const lines = [];
  const spies = ['log', 'error'].map((name) =>
    vi.spyOn(console, name).mockImplementation((line) => lines.push(line)),
  );
  try {
    return { code: await command.generate(args, checkout), output: lines.join('\n') };
  } finally {
    for (const spy of spies) spy.mockRestore();
  }
}

/** Compiles C with gcc, and returns the path of the result. */
export function gcc(source, flags = [], output = join(scratch(), 'a.out')) {
  execFileSync('gcc', ['-w', '-x', 'c', '-', '-x', 'none', '-o', output, ...flags], {
    input: source,
    stdio: 'pipe',
  });
  return output;
}

/** C assertions that a record has this size, alignment and these offsets. */
export function layoutAssertions(spelling, { size, align, offsets, bitfields = {} }) {
  const members = Object.entries(offsets).filter(([field]) => !bitfields[field]);
  return [
    `sizeof(${spelling}) == ${size}`,
    `_Alignof(${spelling}) == ${align}`,
    ...members.map(([field, offset]) => `__builtin_offsetof(${spelling}, ${field}) == ${offset}`),
  ];
}

/** A C assertion that a constant has this value, which may be a bigint's digits. */
export function constantAssertion(name, value) {
  if (typeof value === 'string' && !/^-?\d+$/.test(value))
    return `!__builtin_strcmp(${name}, ${JSON.stringify(value)})`;
  if (typeof value === 'number' && !Number.isInteger(value)) return `${name} == ${value}`;
  const integer = BigInt(value ?? 0);
  // gcc would extend the sign of a pointer, which is of its type class 5.
  const wide = `(__builtin_classify_type(${name}) == 5 ? (__int128)(unsigned long)(${name}) : (__int128)(${name}))`;
  return `${wide} == ${integer < 0n ? `${integer}LL` : `${integer}ULL`}`;
}

/** The assertions that gcc finds false after `prelude`. */
export function falseAssertions(prelude, assertions, flags) {
  // Not all of them are constant expressions, so a program decides.
  const checks = assertions.map((text) => `if (!(${text})) __builtin_puts(${JSON.stringify(text)});`);
  const program = gcc(`${prelude}\nint main(void) {\n${checks.join('\n')}\n}`, flags);
  return execFileSync(program, { encoding: 'utf8' }).split('\n').filter(Boolean);
}

/** Assertions for every layout and constant in an api.json. */
export function summaryAssertions({ records, constants }) {
  return [
    ...Object.values(records).flatMap((record) => layoutAssertions(record.spelling, record)),
    ...Object.entries(constants).map(([name, value]) => constantAssertion(name, value)),
  ];
}
