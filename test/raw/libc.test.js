// The bindings to libc were made on one machine, and serve all. gcc judges them on this one.
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { falseAssertions, readJson, root, summaryAssertions } from '../codegen/support.js';

test("every layout and constant that we use of libc is gcc's", () => {
  const { includes } = readJson(join(root, 'headers/libc/any.json'));
  const prelude = ['#define _GNU_SOURCE', ...includes.map((header) => `#include <${header}>`)].join('\n');
  const assertions = summaryAssertions(readJson(join(root, 'generated/libc/api.json')));
  expect(assertions.length).toBeGreaterThan(80);
  expect(falseAssertions(prelude, assertions)).toEqual([]);
});
