import { mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { root, run } from '../../package/support.js';

const pagesIn = (folder) =>
  Object.fromEntries(readdirSync(folder).map((file) => [file, readFileSync(join(folder, file), 'utf8')]));
const pages = pagesIn(join(root, 'docs/reference'));

test('docs/reference is what `npm run reference` writes', () => {
  const out = mkdtempSync(join(tmpdir(), 'ucx-ts-'));
  onTestFinished(() => rmSync(out, { recursive: true }));
  run(root, process.execPath, ['scripts/reference.js', '--out', out]);
  expect(pages).toEqual(pagesIn(out));
});

const { exports } = JSON.parse(readFileSync(join(root, 'package.json'), 'utf8'));
const NO_PAGE = ['./raw', './checked', './ucc', './runtime', './package.json'];

test.each(Object.keys(exports).filter((path) => !NO_PAGE.includes(path)))(
  'it has every value that %s exports',
  async (path) => {
    const specifier = join('ucx-ts', path);
    const page = pages[`${specifier.replace('/', '.')}.md`].replaceAll(/\\|\(\)/g, '');
    // That one only tells Node which of the others `require()` gives.
    const names = Object.keys(await import(specifier)).filter((name) => name !== 'module.exports');
    expect(names.length).toBeGreaterThan(0);
    for (const name of names) expect(page).toContain(`\n### ${name}\n`);
  },
);
