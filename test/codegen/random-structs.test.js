import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
// Random records: gcc and the bindings must agree on their layouts, and on the bytes of random values.
import fc from 'fast-check';
import { expect, test } from 'vitest';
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

const seed = Number(process.env.SEED ?? 2026);
const RECORDS = 200;

const integerType = fc.record({ bits: fc.constantFrom(8, 16, 32, 64), signed: fc.boolean() });
const valueIn = (width, signed) =>
  signed
    ? fc.bigInt(-(2n ** BigInt(width - 1)), 2n ** BigInt(width - 1) - 1n)
    : fc.bigInt(0n, 2n ** BigInt(width) - 1n);
const spell = ({ bits, signed }) => `${signed ? '' : 'u'}int${bits}_t`;

// A member is a C type, what follows its name, and a value; or else a record.
const integer = integerType.chain((type) =>
  valueIn(type.bits, type.signed).map((value) => ({ type: spell(type), value })),
);
const bitfield = integerType.chain((type) =>
  fc
    .integer({ min: 1, max: type.bits })
    .chain((width) =>
      valueIn(width, type.signed).map((value) => ({ type: spell(type), suffix: ` : ${width}`, value })),
    ),
);
const array = integerType.chain((type) =>
  fc
    .array(valueIn(type.bits, type.signed), { minLength: 1, maxLength: 4 })
    .map((value) => ({ type: spell(type), suffix: `[${value.length}]`, value })),
);
const other = fc.oneof(
  fc.record({
    type: fc.constantFrom('float', 'double'),
    value: fc.integer({ min: -999, max: 999 }).map((eighths) => eighths / 8),
  }),
  fc.record({ type: fc.constant('_Bool'), value: fc.boolean() }),
  fc.record({ type: fc.constant('void *'), value: fc.bigInt(1n, 2n ** 47n) }),
);
const aligned = fc
  .tuple(integer, fc.constantFrom(2, 8, 32))
  .map(([member, to]) => ({ ...member, suffix: ` __attribute__((aligned(${to})))` }));

function recordOf(depth) {
  const inner = depth > 0 ? [fc.record({ record: recordOf(depth - 1), isAnonymous: fc.boolean() })] : [];
  return fc.record({
    keyword: fc.constantFrom('struct', 'struct', 'struct', 'union'),
    attribute: fc.constantFrom('', '', '', '__attribute__((packed))', '__attribute__((aligned(16)))'),
    members: fc.array(fc.oneof(integer, bitfield, array, other, aligned, ...inner), {
      minLength: 1,
      maxLength: 6,
    }),
  });
}

/** A record's C text, an initialiser for `create`, and the assignments that fill it in C. */
function render({ keyword, attribute, members }, names = { next: 0 }) {
  const parts = members.map((member) => {
    const name = `m${names.next++}`;
    if (!member.record) {
      const literal = (value) =>
        typeof value === 'bigint' ? `(${member.type})${BigInt.asUintN(64, value)}UL` : Number(value);
      const assignments = Array.isArray(member.value)
        ? member.value.map((value, index) => `${name}[${index}] = ${literal(value)}`)
        : [`${name} = ${literal(member.value)}`];
      return {
        text: `${member.type} ${name}${member.suffix ?? ''};`,
        init: { [name]: member.value },
        assignments,
      };
    }
    const { text, init, assignments } = render(member.record, names);
    if (member.isAnonymous) return { text: `${text};`, init, assignments };
    return {
      text: `${text} ${name};`,
      init: { [name]: init },
      assignments: assignments.map((each) => `${name}.${each}`),
    };
  });
  const filled = keyword === 'union' ? parts.slice(-1) : parts;
  return {
    text: `${keyword} ${attribute} { ${parts.map(({ text }) => text).join(' ')} }`,
    init: Object.assign({}, ...filled.map(({ init }) => init)),
    assignments: filled.flatMap(({ assignments }) => assignments),
  };
}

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

  const inits = JSON.stringify(
    records.map(({ init }) => init),
    (_, value) => (typeof value === 'bigint' ? `${value}n` : value),
  );
  write(join(folder, 'inits.js'), `export default ${inits.replaceAll(/"(-?\d+n)"/g, '$1')};`);
  const { stdout, stderr } = runModule(
    `import assert from 'node:assert';
    import * as sample from './built/sample/index.js';
    import inits from './inits.js';
    const check = (read, given) => typeof given === 'object' ? Object.keys(given).forEach((key) => check(read[key], given[key])) : assert.equal(read, given);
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
