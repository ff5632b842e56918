// Once a break is classified, one set of bindings must be right for the releases on both sides of it.
import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, expect, test } from 'vitest';
import { bindSample } from './sample.js';
import { compile, gcc, project, runModule, scratch } from './support.js';

const headers = [
  'enum { LIMIT = 1 }; struct item { int a, b; }; int second(struct item *); int resize(int); int retired(void);' +
    'static inline int last(struct item *i) { return i[1].b; } static inline int rule(int x) { return -x; }',
  'enum { LIMIT = 2 }; struct item { long c; int a, b; }; int second(struct item *); int resize(int, int);' +
    'static inline int last(struct item *i) { return i[1].b; } static inline int rule(int x) { return x * x; }',
];
const folder = project();
let complaints;

beforeAll(() => {
  bindSample(headers, { out: join(folder, 'sample') });
  complaints = compile(folder, ['sample/index.ts']);
});

test.each([
  ['1.0', 0, { limit: 1, size: 8, second: 7, resize: 'ERR_SAMPLE_TOO_OLD', retired: 5, rule: -3 }],
  ['1.1', 1, { limit: 2, size: 16, second: 7, resize: 4, retired: 'ERR_SAMPLE_MISSING', rule: 9 }],
  ['2.0', 1, { limit: 2, size: 16, second: 7, resize: 4, retired: 'ERR_SAMPLE_MISSING', rule: 9 }],
])('values, layouts, signatures and bodies follow release %s', (version, minor, expected) => {
  const prefix = scratch();
  mkdirSync(join(prefix, 'lib'));
  const library = `${headers[minor]}
    const char *sample_version(void) { return "${version}"; }
    int second(struct item *item) { return item->b; }
    ${minor ? 'int resize(int a, int b) { return a + b; }' : 'int resize(int a) { return a; } int retired(void) { return 5; }'}`;
  gcc(library, ['-shared', '-fPIC'], join(prefix, 'lib/libsample.so'));
  const { stdout, stderr } = runModule(
    `import { item, last, LIMIT, resize, retired, rule, second } from './built/sample/index.js';
    const attempt = (call) => { try { return call(); } catch ({ code }) { return code; } };
    console.log(JSON.stringify({
      size: item.size,
      second: second(item.create({ b: 7 })),
      last: last(item.createArray([{}, { b: 8 }])),
      rule: rule(3),
      limit: LIMIT,
      resize: attempt(() => resize(1, 3)),
      retired: attempt(retired),
    }));`,
    { cwd: folder, env: { SAMPLE_PREFIX: prefix } },
  );
  expect(complaints + stderr).toBe('');
  expect(JSON.parse(stdout)).toEqual({ ...expected, last: 8 });
});
