import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
// Random records: gcc and the bindings must agree on their layouts, and on the bytes of random values.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { CHECK, literalOf, recordOf, render, seed } from './random-records.js';
import { bindSample } from './sample.js';
import {
  compile,
  falseAssertions,
  gcc,
  project,
  readJson,
  runModule,
  summaryAssertions,
  write,
} from './support.js';

const RECORDS = 200;

test(`${RECORDS} random records have gcc's layouts and bytes (SEED=${seed})`, () => {
  const records = fc.sample(recordOf(2), { seed, numRuns: RECORDS }).map((record) => render(record));
  const header = `#include <stdint.h>\n${records.map(({ text }, index) => `typedef ${text} r${index};`).join('\n')}`;
  const folder = project();
  bindSample([header], { out: join(folder, 'sample') });
  expect(compile(folder, ['sample/index.ts'])).toBe('');
  expect(falseAssertions(header, summaryAssertions(readJson(join(folder, 'sample/api.json'))))).toEqual([]);

  const fills = records.map(
    ({ assignments }, index) =>
      `{ static r${index} r; ${assignments.map((each) => `r.${each};`).join(' ')} dump(&r, sizeof r); }`,
  );
  const program = gcc(`${header}
    #include <stdio.h>
    static void dump(void *bytes, int size) { for (int i = 0; i < size; i++) printf("%02x", ((uint8_t *)bytes)[i]); puts(""); }
    int main(void) { ${fills.join('\n')} }`);
  const expected = execFileSync(program, { encoding: 'utf8' }).trim().split('\n');

  write(join(folder, 'inits.js'), `export default ${literalOf(records.map(({ init }) => init))};`);
  const { stdout, stderr } = runModule(
    `import assert from 'node:assert';
    import * as sample from './built/sample/index.js';
    import inits from './inits.js';
    ${CHECK}
    inits.forEach((init, index) => {
      const record = sample['r' + index];
      const bytes = record.create(init);
      check(record.read(sample.addressOf(bytes)), init);
      assert.equal(record.type.size, record.size, record.name);
      for (const { name, offset } of Object.values(record.type.members)) assert.equal(record.offsets[name] ?? offset, offset, record.name);
      console.log(bytes.toString('hex'));
    });`,
    { cwd: folder },
  );
  expect(stderr).toBe('');
  expect(stdout.trim().split('\n')).toEqual(expected);
});
