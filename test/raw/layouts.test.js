// gcc and the headers of the UCX under test judge the bindings.
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import * as raw from 'ucx-ts/raw';
import { expect, test } from 'vitest';
import {
  constantAssertion,
  falseAssertions,
  gcc,
  prefix,
  readJson,
  root,
  scratch,
} from '../codegen/support.js';

const api = readJson(join(root, 'generated/api.json'));
const byName = { ...raw };
const entry = readFileSync(join(root, 'headers/ucx.h'), 'utf8');
const flags = [`-I${prefix}/include`];
const isNewest = `${raw.loaded().major}.${raw.loaded().minor}` === api.releases.at(-1);
const words = new Set(
  execFileSync('gcc', ['-E', '-dD', '-', ...flags], { input: entry, encoding: 'utf8' }).match(/\w+/g),
);

/** Every field that the loaded release has, with those of nameless inner records. */
function fieldsOf(name, layout, path = '', base = 0) {
  return Object.entries(layout.fields).flatMap(([key, field]) => {
    if (!raw.supports(`${name}.${path}${key}`)) return [];
    const inner = field.type.fields ? fieldsOf(name, field.type, `${path}${key}.`, base + field.offset) : [];
    return [{ ...field, path: path + key, offset: base + field.offset }, ...inner];
  });
}

const records = Object.keys(api.records).filter((name) => raw.supports(name));

test('every size, alignment and offset is the one that gcc computes', () => {
  const assertions = records.flatMap((name) => {
    const { spelling } = api.records[name];
    const { size, align, offsets, layout } = byName[name];
    // A record with a mask keeps its newest size, with room for fields that this release lacks.
    const hasGrown = layout.mask && Object.keys(offsets).some((field) => !raw.supports(`${name}.${field}`));
    return [
      `sizeof(${spelling}) ${hasGrown ? '<=' : '=='} ${size}`,
      `_Alignof(${spelling}) == ${align}`,
      ...fieldsOf(name, layout).flatMap(({ path, offset, type, bits }) => {
        if (bits) return [];
        const member = `((${spelling} *)0)->${path}`;
        const width = /^u?int(\d+)$/.exec(typeof type === 'string' ? type : '')?.[1];
        const integer = [
          `sizeof(${member}) * 8 == ${width}`,
          `((typeof(${member}))-1 < 0) == ${Number(type[0] === 'i')}`,
        ];
        return [
          `__builtin_offsetof(${spelling}, ${path}) == ${offsets[path] ?? offset}`,
          ...(width ? integer : []),
        ];
      }),
    ];
  });
  expect(assertions.length).toBeGreaterThan(1000);
  expect(falseAssertions(entry, assertions, flags)).toEqual([]);
});

test('every constant has the value that gcc computes', () => {
  const describesHeaders = (name) => /^(UCP_API_|UCT_API$|UCT_VERNO_)/.test(name);
  const names = Object.keys(api.constants).filter(
    (name) => raw.supports(name) && (isNewest || !describesHeaders(name)),
  );
  const values = [...names.map((name) => [name, byName[name]]), ...Object.entries(raw.loaded().constants)];
  expect(values.length).toBeGreaterThan(400);
  const assertions = values.map(([name, value]) => constantAssertion(name, value));
  expect(falseAssertions(entry, assertions, flags)).toEqual([]);
});

test('supports() knows which constants the headers have', () => {
  expect(Object.keys(api.constants).filter((name) => raw.supports(name) !== words.has(name))).toEqual([]);
});

test('every function that gcc finds in the three APIs is bound, and in the library', () => {
  const list = join(scratch(), 'functions');
  gcc(entry, [...flags, '-c', '-aux-info', list]);
  const declared = [
    ...readFileSync(list, 'utf8').matchAll(
      /uc[ptm]\/api\/[\w/]+\.h:\d+:\w+ \*\/ (extern|static) .*?(\w+) \(/g,
    ),
  ];
  const names = declared.map((match) => match[2]);
  expect(names.filter((name) => typeof byName[name] !== 'function')).toEqual([]);
  // These two had another signature before 1.15, and are refused there.
  expect(names.filter((name) => !raw.supports(name))).toEqual(
    raw.loaded().minor < 15 ? ['ucm_orig_mremap', 'ucm_mremap'] : [],
  );
  const bound = Object.keys(api.functions).filter((name) => api.functions[name].header.includes('/api/'));
  expect(bound.filter((name) => raw.supports(name) && !names.includes(name))).toEqual([]);
  if (raw.loaded().minor === 22) {
    expect(names).toHaveLength(242);
    expect(declared.filter((match) => match[1] === 'extern')).toHaveLength(205);
  }
});

test("each record's koffi type has its size and offsets", () => {
  for (const name of records) {
    const { type, size, offsets } = byName[name];
    expect(type.size, name).toBe(size);
    for (const member of Object.values(type.members).filter((each) => !each.name.startsWith('_padding'))) {
      expect(member.offset, `${name}.${member.name}`).toBe(offsets[member.name]);
    }
  }
});

test('every mask bit of the headers belongs to exactly one record', () => {
  const masked = records.map((name) => [name, fieldsOf(name, byName[name].layout)]);
  const bound = masked.flatMap(([, fields]) => [...new Set(fields.flatMap(({ mask }) => mask ?? []))]);
  const declared = [...words].filter((word) => /^UC[PT]_\w+_FIELD_/.test(word)).map((name) => byName[name]);
  expect(bound.toSorted((a, b) => a - b)).toEqual(declared.toSorted((a, b) => a - b));
});
