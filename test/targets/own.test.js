// A user's own target, on a small library that gcc builds.
import { mkdirSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { defineTarget } from 'ucx-ts/codegen';
import { expect, test } from 'vitest';
import {
  compile,
  gcc,
  generate,
  prefix,
  project,
  readJson,
  runModule,
  scratch,
  write,
} from '../codegen/support.js';

const HEADER = `#define OVEN_MAJOR 2
#define OVEN_MINOR 5
enum { BAKE_FIELD_HEAT = 1, BAKE_FIELD_TIME = 2 };
typedef struct { unsigned valid; int heat; int minutes; } recipe_t;
unsigned oven_version(void);
#if WITH_BAKING
int oven_bake(const recipe_t *recipe);
#endif
static inline int oven_twice(int heat) { return 2 * heat; }`;

const PLAIN = `name: 'oven', headers: ['oven.h'], owns: /^oven/, library: '../lib/liboven.so', includePaths: ['../include']`;

function build(folder, version) {
  mkdirSync(join(folder, 'lib'), { recursive: true });
  const source = `${HEADER}\nunsigned oven_version(void) { return ${version}; }
    int oven_bake(const recipe_t *recipe) { return 1000 * recipe->valid + recipe->minutes; }`;
  gcc(source, ['-shared', '-fPIC'], join(folder, 'lib/liboven.so'));
  return folder;
}

const folder = build(project(), 0x205);
write(join(folder, 'include/oven.h'), HEADER);
let targets = 0;

function bind(fields, out, ...more) {
  const file = write(join(folder, `targets/${targets++}.js`), `export default { ${fields} };`);
  return generate(['--target', file, '--out', out, ...more]);
}

test('every optional field takes effect, with paths relative to the file', async () => {
  write(
    join(folder, 'targets/hands.ts'),
    `import * as oven from '../full/index.js';
    export function oven_twice(heat: number): number { return oven.OVEN_MAJOR * heat; }`,
  );
  const fields = `${PLAIN}, defines: { WITH_BAKING: 1 }, inlines: ['./hands.ts'],
    version: { constants: ['OVEN_MAJOR', 'OVEN_MINOR'], function: 'oven_version', bits: 8 },
    masks: { fields: ['valid'], pattern: /^(\\w+?)_FIELD_(\\w+)$/, families: { recipe_t: 'BAKE' }, exceptions: { BAKE_FIELD_TIME: ['minutes'] } }`;
  expect(await bind(fields, join(folder, 'full'))).toMatchObject({ code: 0 });
  expect(compile(folder, ['full/index.ts'])).toBe('');
  const program = `import * as oven from './built/full/index.js';
    console.log(oven.oven_bake(oven.recipe_t.create({ minutes: 40 })), oven.oven_twice(4), oven.loaded().version);`;
  expect(runModule(program, { cwd: folder })).toMatchObject({ stdout: '2040 8 2.5\n', stderr: '' });
  const { stderr } = runModule(program, { cwd: folder, env: { NODE_OVEN_PREFIX: build(scratch(), 0x206) } });
  expect(stderr).toMatch(/are for the oven 2\.5 .* is 2\.6[^]*ERR_OVEN_MISMATCH/);
});

test.each([
  ['name: undefined', /name must be a name .*got undefined/],
  ["headers: 'oven.h'", /headers must be an array/],
  ["headers: ['oven.h', 3]", /headers\[1\] must be a header's name/],
  ["headers: ['oven2.h']", /no include\/oven2\.h[^]*headers and includePaths/],
  ["owns: 'oven'", /owns must be a regular expression/],
  ['owns: /^stove/', /owns \(\/\^stove\/\) matches none of headers/],
  ["library: './liboven.so'", /library names \S+targets\/liboven\.so, which does not exist/],
  ["includePaths: ['nowhere']", /includePaths names \S+nowhere/],
  ["inlines: ['./missing.ts']", /inlines names \S+missing\.ts/],
  ["flags: ['-fnothing']", /unknown argument.*-fnothing/],
  ['async: /^bake/', /async \(\/\^bake\/\) matches no function/],
  ['async: /^oven_/', /async matches oven_twice, which is inline/],
  ['errno: /^bake/', /errno \(\S+\) matches no function/],
  ['bytes: /heat/', /bytes \(\S+\) matches no const char/],
  ["status: 'recipe_t'", /status names recipe_t, which is not an enum/],
  ['status: { kind: 1 }', /status\.kind is not a field/],
  [
    "variadics: { oven_one: { function: 'oven_version', types: ['int'] } }",
    /oven_version, which is not a variadic/,
  ],
  ['include: []', /include is not a field; the fields are name, /],
  ['defines: { A: {} }', /defines\.A must be a number or/],
  [
    "masks: { fields: ['valid'], pattern: /_FIELD_/ }",
    /masks\.pattern must be a regular expression with two groups/,
  ],
  [
    "version: { constants: ['NONE'], function: 'oven_version' }",
    /do not define NONE, one of version\.constants/,
  ],
  [
    "version: { constants: ['OVEN_MAJOR'], function: 'oven_twice' }",
    /version\.function \(oven_twice\) is not/,
  ],
  ["version: { constants: ['OVEN_MAJOR'], function: 'oven_version' }", /version\.bits goes with/],
])('the mistake %s is named, and nothing is written', async (mistake, message) => {
  const out = scratch();
  const { code, output } = await bind(`${PLAIN}, ${mistake}`, out);
  expect(output).toMatch(message);
  expect([code, readdirSync(out)]).toEqual([1, []]);
});

test('defineTarget throws where the mistake is', () => {
  expect(() => defineTarget({ name: 'oven', headers: ['oven.h'], owns: /oven/ })).toThrow(/^library must be/);
});

test('--header binds an installed header of UCX that is otherwise listed as skipped', async () => {
  const header = 'ucs/algorithm/crc.h';
  expect(readJson(new URL('../../generated/api.json', import.meta.url)).skipped[header].reason).toMatch(
    /--header/,
  );
  const out = scratch();
  expect(await generate(['--prefix', prefix, '--header', header, '--out', out])).toMatchObject({ code: 0 });
  const { functions, skipped } = readJson(join(out, 'api.json'));
  expect([functions.ucs_crc32.header, skipped[header]]).toEqual([header, undefined]);
});
