import { cpSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, test, vi } from 'vitest';
import { TOOLCHAINS } from '../../../scripts/setup/toolchains.js';
import {
  copyRepository,
  example,
  INSTALL_MS,
  installInto,
  pack,
  root,
  tool,
  withoutConda,
} from '../../package/support.js';
import { CLEAN_EXIT } from '../../support/child.js';
import { startProgram } from '../../support/program.js';

// Each test runs whole programs, which a loaded machine slows down many times.
vi.setConfig({ testTimeout: INSTALL_MS });

const { exports } = JSON.parse(readFileSync(join(root, 'package.json'), 'utf8'));
const ENTRIES = Object.keys(exports)
  .filter((path) => exports[path].types)
  .map((path) => `ucx-ts${path.slice(1)}`);
let folder;
let project;

beforeAll(() => {
  folder = mkdtempSync(join(tmpdir(), 'ucx-ts-toolchains-'));
  project = join(folder, 'project');
  installInto(project, pack(copyRepository(folder), folder, withoutConda(folder)).path);
  for (const file of ['tour.mjs', 'left-open.mjs'])
    cpSync(join(import.meta.dirname, file), join(project, file));
}, INSTALL_MS);

afterAll(() => rmSync(folder, { recursive: true, force: true }));

const write = (file, text) => writeFileSync(join(project, file), text);
const start = (command, env) => startProgram(command, { cwd: project, env }).exited;
const TOUR = {
  ...CLEAN_EXIT,
  stdout: 'messages, tags, active messages, stream, memory, uct, channel, http\n',
};

test('an esbuild CommonJS bundle runs with only koffi beside it', async () => {
  write('main.mjs', "import { tour } from './tour.mjs';\ntour().then(console.log);");
  const elsewhere = join(folder, 'deployed');
  const options = ['--bundle', '--platform=node', '--format=cjs', '--external:koffi', '--log-level=warning'];
  expect(await start([tool('esbuild'), 'main.mjs', ...options, `--outfile=${elsewhere}/main.js`])).toEqual(
    CLEAN_EXIT,
  );
  mkdirSync(join(elsewhere, 'node_modules'));
  const filter = (path) => !path.includes('node_modules/ucx-ts') && !path.includes('/.bin');
  cpSync(join(project, 'node_modules'), join(elsewhere, 'node_modules'), { recursive: true, filter });
  expect(await start([process.execPath, join(elsewhere, 'main.js')])).toEqual(TOUR);
});

test('TypeScript with module commonjs and node10 resolution finds every entry, and its output runs', async () => {
  const [imports, body] = example.split(/(?<=^import .*;\n)\n/m);
  const entries = ENTRIES.map((entry, index) => `export type Entry${index} = typeof import('${entry}');`);
  const mistake =
    "// @ts-expect-error\nexport const wrong: import('ucx-ts/net').ConnectOptions = { port: true };";
  write('classic.ts', [imports, `void (async () => {\n${body}})();`, ...entries, mistake].join('\n'));
  const options = ['--strict', '--module', 'commonjs', '--moduleResolution', 'node10', '--target', 'es2022'];
  const nodeTypes = ['--types', 'node', '--typeRoots', join(root, 'node_modules/@types')];
  expect(await start([TOOLCHAINS.typescript5(), ...options, ...nodeTypes, 'classic.ts'])).toEqual(CLEAN_EXIT);
  expect(await start([process.execPath, 'classic.js'])).toEqual({ ...CLEAN_EXIT, stdout: 'hello\n' });
});

test('Deno runs it', async () => {
  write('deno-main.mjs', "import { tour } from './tour.mjs';\nconsole.log(await tour());");
  const env = { DENO_DIR: join(folder, 'deno'), DENO_NO_UPDATE_CHECK: '1' };
  expect(await start([TOOLCHAINS.deno(), 'run', '--allow-all', 'deno-main.mjs'], env)).toEqual(TOUR);
});

test('jest runs it from several files in one process, with --experimental-vm-modules', async () => {
  const source = `import { tour } from './tour.mjs';
    test('tour', async () => expect(await tour()).toBe(${JSON.stringify(TOUR.stdout.trim())}), 50_000);`;
  write('first.test.mjs', source);
  write('second.test.mjs', source);
  write(
    'third.test.mjs',
    `import { leaveWorkerOpen } from './left-open.mjs';
    test('a worker is left open', () => expect(leaveWorkerOpen()).toBe(true));`,
  );
  const options = [
    '--runInBand',
    '--no-watchman',
    '--cacheDirectory',
    join(folder, 'jest'),
    '--transform',
    '{}',
  ];
  const { code, stderr } = await start([
    process.execPath,
    '--experimental-vm-modules',
    TOOLCHAINS.jest(),
    ...options,
  ]);
  expect(stderr).toMatch(/Tests: +3 passed, 3 total/);
  expect(code, stderr).toBe(0);
});

test('Bun is refused, with the reason', async () => {
  write('example.mjs', example);
  const { code, stderr } = await start([TOOLCHAINS.bun(), '--no-install', 'example.mjs'], {
    DO_NOT_TRACK: '1',
  });
  expect(stderr).toMatch(/error: ucx-ts does not run on Bun, which can move a buffer while UCX/);
  expect(code).toBe(1);
});
