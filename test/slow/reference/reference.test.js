import { spawnSync } from 'node:child_process';
import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { root } from '../../package/support.js';

const pages = join(root, 'docs/reference');
const check = (...args) =>
  spawnSync(process.execPath, [join(root, 'scripts/reference.js'), '--check', ...args], { encoding: 'utf8' });

test('the API reference is up to date', () => {
  expect(check()).toMatchObject({ stderr: '', status: 0 });
});

test('a changed, a missing and a left-over page are each stale', () => {
  const copy = mkdtempSync(join(tmpdir(), 'ucx-ts-'));
  onTestFinished(() => rmSync(copy, { recursive: true }));
  cpSync(pages, copy, { recursive: true });
  writeFileSync(
    join(copy, 'ucx-ts.md'),
    readFileSync(join(pages, 'ucx-ts.md'), 'utf8').replace('sendTag', 'post'),
  );
  rmSync(join(copy, 'net.md'));
  writeFileSync(join(copy, 'old.md'), '');
  const { status, stderr } = check('--out', copy);
  expect(status).toBe(1);
  for (const part of ['ucx-ts.md', 'net.md', 'old.md', 'npm run reference']) expect(stderr).toContain(part);
});

test.each(['', 'uct', 'net', 'channel', 'ucxx', 'group', 'codegen'])(
  'it has every value that ucx-ts/%s exports',
  async (entry) => {
    const page = readFileSync(join(pages, `${entry || 'ucx-ts'}.md`), 'utf8');
    // That one only tells Node which of the others `require()` gives.
    const names = Object.keys(await import(join('ucx-ts', entry))).filter(
      (name) => name !== 'module.exports',
    );
    expect(names.length).toBeGreaterThan(0);
    for (const name of names) expect(page).toContain(`\n### ${name}\n`);
  },
);
