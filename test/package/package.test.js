// The package as a machine without a conda client or a compiler makes it. test/slow/tarball has the one that carries UCX.
import { spawnSync } from 'node:child_process';
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import {
  copyRepository,
  example,
  INSTALL_MS,
  installInto,
  pack,
  root,
  run,
  tool,
  withoutConda,
} from './support.js';

let folder;
let repository;
let tarball;
let packingSaid;

beforeAll(() => {
  folder = mkdtempSync(join(tmpdir(), 'ucx-ts-package-'));
  repository = copyRepository(folder);
  ({ path: tarball, said: packingSaid } = pack(repository, folder, withoutConda(folder)));
}, INSTALL_MS);

afterAll(() => rmSync(folder, { recursive: true, force: true }));

describe.each([
  ['npm pack', (project, more) => packingSaid + installInto(project, tarball, [], more)],
  [
    'a git URL',
    (project, more) => installInto(project, `git+file://${repository}`, ['--foreground-scripts'], more),
  ],
])('installed from %s', (name, install) => {
  let project;
  let said;
  const node = (file, text) => {
    writeFileSync(join(project, file), text);
    return run(project, process.execPath, [file]);
  };

  beforeAll(() => {
    project = join(folder, name);
    said = install(project, withoutConda(folder));
  }, INSTALL_MS);

  test('it says once that it carries no UCX', () => {
    expect(said.match(/carry no UCX, and use the machine's/g)).toHaveLength(1);
    expect(existsSync(join(project, 'node_modules/ucx-ts/bundled'))).toBe(false);
  });

  test('it brings only koffi', () => {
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

test('with source maps a stack names the TypeScript, and without them still the function', () => {
  const source = "import { createWorker } from 'ucx-ts'; createWorker({ progress: 'eventually' });";
  const stderrOf = (...flags) =>
    spawnSync(process.execPath, [...flags, '--input-type=module', '--eval', source], {
      cwd: join(folder, 'npm pack'),
      encoding: 'utf8',
    }).stderr;
  expect(stderrOf('--enable-source-maps')).toMatch(/at .*node_modules\/ucx-ts\/src\/api\/context\.ts:\d+/);
  const plain = stderrOf();
  expect(plain).toMatch(/at createWorker/);
  expect(plain.length).toBeLessThan(3000);
});

test('ucx-ts loads few files, and none of the bindings that it does not call', () => {
  const bundle = join(root, 'dist/bundle');
  const chunks = readFileSync(join(bundle, 'ucp.js'), 'utf8').match(/chunk-\w+\.js/g);
  expect(chunks.length).toBeLessThanOrEqual(3);
  const code = chunks.map((chunk) => readFileSync(join(bundle, chunk), 'utf8').replaceAll('\\\n', '')).join();
  expect(code).toContain('function ucp_worker_create');
  // One use of `raw.supports` brings them all back. `library.has` does not.
  expect(code).not.toContain('function ucp_tag_send_nbr');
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
