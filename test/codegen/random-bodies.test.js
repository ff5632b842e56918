// Random inline functions and macros: translated, they must give gcc's results and leave gcc's bytes in memory.
import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { PRELUDE, RandomC } from './random-code.js';
import { literalOf, seed } from './random-records.js';
import { bindSample } from './sample.js';
import { compile, gcc, project, readJson, runModule, write } from './support.js';

const EACH = Number(process.env.COUNT ?? 40);
const CALLS = 8;

test(`${3 * EACH} random inline functions and macros do what gcc's do (SEED=${seed})`, () => {
  const random = new RandomC(seed);
  const pieces = ['macro', 'helper', 'function'].flatMap((kind) =>
    Array.from({ length: EACH }, (_, n) => random[kind](`${kind}${n}`)),
  );
  const header = [PRELUDE, ...pieces.map(({ text }) => text)].join('\n');
  const calls = pieces.flatMap(({ name, types, hasState }) =>
    Array.from({ length: CALLS }, () => {
      const fit = (type) =>
        BigInt[type.startsWith('u') ? 'asUintN' : 'asIntN'](Number(/\d+/.exec(type)), random.bits());
      return { name, args: types.map(fit), hasState };
    }),
  );
  const lines = calls.map(({ name, args, hasState }) => {
    const list = [
      ...args.map((value) => `opaque(${BigInt.asUintN(64, value)}UL)`),
      ...(hasState ? ['&state'] : []),
    ];
    return `show("${name}", ${name}(${list.join(', ')}));`;
  });
  const program = gcc(
    `${header}
    #include <stdio.h>
    static struct state state;
    static long opaque(long value) { return value; }
    static void show(const char *name, uint64_t result) {
      printf("%s %lu ", name, result);
      for (int i = 0; i < sizeof state; i++) printf("%02x", ((uint8_t *)&state)[i]);
      puts("");
    }
    int main(void) { ${lines.join('\n')} }`,
    ['-fwrapv', '-ffp-contract=off'],
  );
  const expected = execFileSync(program, { encoding: 'utf8', maxBuffer: 2 ** 26 })
    .trim()
    .split('\n');

  const folder = project();
  bindSample([header], { out: join(folder, 'sample') });
  expect(Object.keys(readJson(join(folder, 'sample/api.json')).skipped)).toEqual(['version.h']);
  expect(compile(folder, ['sample/index.ts'])).toBe('');
  write(join(folder, 'calls.js'), `export default ${literalOf(calls)};`);
  const { stdout, stderr } = runModule(
    `import * as c from './built/sample/index.js';
    import calls from './calls.js';
    const state = c.state.create();
    for (const { name, args, hasState } of calls) {
      const result = BigInt(c[name](...args, ...(hasState ? [state] : [])));
      console.log(name, String(BigInt.asUintN(64, result)), state.toString('hex'));
    }`,
    { cwd: folder },
  );
  expect(stderr).toBe('');
  const found = stdout.trim().split('\n');
  expect([found.length, expected.length]).toEqual([calls.length, calls.length]);
  const first = expected.findIndex((line, index) => line !== found[index]);
  const culprit = pieces.find(({ name }) => name === calls[first]?.name)?.text;
  expect(found[first], `${culprit} with ${calls[first]?.args}`).toBe(expected[first]);
});
