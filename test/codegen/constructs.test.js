// One small header for each C construct, beside the output expected of it. Update those with vitest -u.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, expect, test } from 'vitest';
import { bindSample, buildSample } from './sample.js';
import { compile, falseAssertions, project, readJson, runModule, summaryAssertions } from './support.js';

const constructs = join(import.meta.dirname, 'constructs');
const names = readdirSync(constructs).flatMap((file) => (file.endsWith('.h') ? [file.slice(0, -2)] : []));
const headerOf = (name) => readFileSync(join(constructs, `${name}.h`), 'utf8');
const folder = project();
const outputs = new Map();
let complaints;

beforeAll(() => {
  for (const name of names) outputs.set(name, bindSample([headerOf(name)], { out: join(folder, name) }));
  complaints = compile(
    folder,
    names.map((name) => `${name}/index.ts`),
  );
});

test.each(names)('%s.h gives the expected output', async (name) => {
  const files = [...outputs.get(name)].filter(([path]) => /^(sample|inline)\//.test(path));
  const { skipped } = JSON.parse(outputs.get(name).get('api.json'));
  const text = [
    ...files.map(([path, code]) => `// ${path}\n${code.replace(/^\/\/.*\n+/, '')}`),
    ...Object.entries(skipped)
      .filter(([key]) => key !== 'version.h')
      .map(([skippedName, { reason }]) => `// skipped ${skippedName}: ${reason}\n`),
  ];
  await expect(text.join('')).toMatchFileSnapshot(join(constructs, `${name}.expected`));
});

test('all the outputs compile under strict TypeScript', () => {
  expect(complaints).toBe('');
});

test('gcc agrees with all their layouts and constants', () => {
  const assertions = names.flatMap((name) => summaryAssertions(readJson(join(folder, name, 'api.json'))));
  expect(assertions.length).toBeGreaterThan(80);
  expect(falseAssertions(names.map(headerOf).join('\n'), assertions)).toEqual([]);
});

test('they drive a library built from the same headers', () => {
  const library = `${names.map(headerOf).join('\n')}
    #include <stdarg.h>
    tag_t wide(tag_t tag, int64_t offset) { return tag + offset; }
    length_t sizes(size_t size, ssize_t difference) { return size + difference; }
    int outputs(int *count, uint64_t *total, void **address) { ++*count; *total = 5; *address = (void *)64; return 0; }
    int inputs(const unsigned *values, const int pair[2]) { return values[0] + pair[1]; }
    void walk(visit_t visit, notify_t *notify, int (*filter)(int)) { visit(0, -1); notify("walked"); }
    int report(const char *format, ...) { va_list rest; va_start(rest, format); return va_arg(rest, int); }
    int (query)(int port) { return port + 1; }
    struct world { int size; } the_world;
    int primes[] = { 2, 3 };
    int verbosity = 3;
    const char *level_names[] = { "low", "high" };
    int device_open(int flags) { return 100 + flags; }
    static int control(struct device *device, int command, void *arg) { return device->id + command + !!arg; }
    struct disk a_disk = { { 30, &(struct operations){ control } } };`;
  const { stderr, status } = runModule(
    `import assert from 'node:assert/strict';
    const c = Object.assign({}, ...(await Promise.all(${JSON.stringify(names)}.map((name) => import(\`./built/\${name}/index.js\`)))));
    assert.deepEqual([c.wide(1, 1), c.wide(0, -1), c.sizes(5, -1)], [2n, 2n ** 64n - 1n, 4]);
    assert.equal(c.sizes(0, -1), -1);
    assert.throws(() => c.sizes(2n ** 60n, 0), RangeError);
    const results = [[1], [0], [null]];
    c.outputs(...results);
    assert.deepEqual([results, c.inputs([1], [2, 3])], [[[2], [5n], [64n]], 4]);
    const seen = [];
    c.walk(c.visit_t.register((_, key) => seen.push(key)), c.notify_t.register((text) => seen.push(text)), null);
    assert.deepEqual(seen, [2n ** 64n - 1n, 'walked']);
    assert.deepEqual([c.report('', 'int', 9), c.verbosity.read(), c.level_names.read(1)], [9, 3, 'high']);
    assert.deepEqual([c.disk_start(c.symbolAddress('a_disk')), c.device_open_default()], [37, 100]);
    assert.deepEqual([c.query(0), c.query(1), c.query_symbol(0)], [-1, 2, 1]);
    assert.deepEqual([c.WORLD, c.PRIMES], [c.symbolAddress('the_world'), c.primes.address]);
    assert.throws(() => c.old(), { code: 'ERR_SAMPLE_MISSING' });
    assert.equal(c.packet.create({ length: 2, items: [1, -1] }).toString('hex'), '020000000100ffff');
    assert.equal(c.job_t.read(c.job_t.create({ length: 1 })).field_mask, 2n);
    assert.equal(c.addressOf(c.line_t.create()) % 64n, 0n);`,
    { cwd: folder, env: buildSample(library) },
  );
  expect({ stderr, status }).toEqual({ stderr: '', status: 0 });
});
