import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { copyRepository, env, example, INSTALL_MS, installInto, root, run, tool } from './support.js';

let folder;
let repository;
let tarball;

beforeAll(() => {
  folder = mkdtempSync(join(tmpdir(), 'ucx-ts-package-'));
  repository = copyRepository(folder);
  tarball = join(folder, run(repository, 'npm', ['pack', '--silent', '--pack-destination', folder]).trim());
}, INSTALL_MS);

afterAll(() => rmSync(folder, { recursive: true, force: true }));

/** Programs that a user's machine need not have. Each fails loudly if the install calls it. */
function withoutCompilers(project) {
  const bin = join(project, 'no-compilers');
  mkdirSync(bin);
  for (const name of ['cc', 'gcc', 'g++', 'c++', 'clang', 'make', 'cmake']) {
    writeFileSync(join(bin, name), `#!/bin/sh\necho "$0" >> "${bin}/called"\nexit 1\n`, { mode: 0o755 });
  }
  return { PATH: `${bin}:${env.PATH}`, LIBCLANG_PATH: bin };
}

describe.each([
  ['npm pack', () => tarball],
  ['a git URL', () => `git+file://${repository}`],
])('installed from %s', (name, source) => {
  let project;
  const node = (file, text) => {
    writeFileSync(join(project, file), text);
    return run(project, process.execPath, [file]);
  };

  beforeAll(() => {
    project = join(folder, name);
    mkdirSync(project);
    installInto(project, source(), [], withoutCompilers(project));
  }, INSTALL_MS);

  test('it needs no compiler, and brings only koffi', () => {
    expect(existsSync(join(project, 'no-compilers/called'))).toBe(false);
    const { packages } = JSON.parse(readFileSync(join(project, 'package-lock.json'), 'utf8'));
    const names = Object.keys(packages).filter((path) => path !== '' && !path.includes('koffi'));
    expect(names).toEqual(['node_modules/ucx-ts']);
  });

  test("the README's example runs by import, and loads no libclang", () => {
    const check =
      'if (process.report.getReport().sharedObjects.some((path) => /clang/.test(path))) process.exit(1);';
    expect(node('example.mjs', `${example}\n${check}`)).toBe('hello\n');
  });

  test("the README's example runs by require", () => {
    const required = example.replace(/^import (\{.*\}) from 'ucx-ts';$/m, "const $1 = require('ucx-ts');");
    expect(required).not.toContain('import ');
    expect(node('example.cjs', `(async () => {\n${required}})();`)).toBe('hello\n');
  });

  test('the example and every entry have strict types, in both module systems', () => {
    const mistakes = `
      import * as raw from 'ucx-ts/raw';
      import { openInterface } from 'ucx-ts/uct';
      import { createWorker as create } from 'ucx-ts';
      // @ts-expect-error
      create({ progress: 'eventually' });
      // @ts-expect-error
      raw.ucp_ep_destroy(create().handle);
      // @ts-expect-error
      openInterface({ device: 'lo' });`;
    writeFileSync(join(project, 'example.mts'), example + mistakes);
    writeFileSync(join(project, 'example.cts'), mistakes);
    const options = ['--noEmit', '--strict', '--module', 'nodenext', '--target', 'es2022', '--types', 'node'];
    const nodeTypes = ['--typeRoots', join(root, 'node_modules/@types')];
    expect(run(project, tool('tsc'), [...options, ...nodeTypes, 'example.mts', 'example.cts'])).toBe('');
  });

  test('the command runs', () => {
    const { version } = JSON.parse(readFileSync(join(root, 'package.json'), 'utf8'));
    const command = join(project, 'node_modules/.bin/ucx-ts');
    expect(run(project, command, ['--version'])).toBe(`${version}\n`);
    expect(run(project, command, ['config', 'TLS'])).toMatch(/^TLS=/);
  });
});

test('publint finds nothing', () => {
  expect(run(folder, tool('publint'), ['run', tarball, '--strict'], { NO_COLOR: '1' })).toContain('All good');
});

test('attw finds nothing', () => {
  // The package is ESM only, which the Node releases that it supports can require().
  expect(run(folder, tool('attw'), [tarball, '--ignore-rules', 'cjs-resolves-to-esm'])).toContain(
    'ucx-ts/uct',
  );
});
