import { execFile, execFileSync } from 'node:child_process';
import { once } from 'node:events';
import {
  cpSync,
  existsSync,
  mkdtempSync,
  readFileSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { json as readJson } from 'node:stream/consumers';
import { promisify } from 'node:util';
import { afterAll, beforeAll, expect, onTestFinished, test, vi } from 'vitest';
import { systemLibraries } from '../../../scripts/setup/shell.js';
import { TOOLCHAINS } from '../../../scripts/setup/toolchains.js';
import { installCondaUcx, installDebianUcx, NEWEST_RELEASE } from '../../../scripts/setup/ucx.js';
import {
  COMPILERS,
  copyRepository,
  env as npmEnv,
  example,
  INSTALL_MS,
  installInto,
  machineWithout,
  pack,
  root,
  run,
  tool,
} from '../../package/support.js';
import { CLEAN_EXIT } from '../../support/child.js';
import { createNamespace } from '../../support/namespace.js';
import { startProgram } from '../../support/program.js';

// Each test runs whole programs, which a loaded machine slows down many times.
vi.setConfig({ testTimeout: INSTALL_MS });

const UNSET = { NODE_UCX_PREFIX: undefined, CONDA_PREFIX: undefined, LD_LIBRARY_PATH: undefined };
const CLI = 'node_modules/.bin/ucx-ts';
/** Empty files in a namespace's own /sys/class and /dev stand for an RDMA card and a GPU. */
const PRETEND_HARDWARE = `mount -t tmpfs tmpfs /sys/class && mkdir -p /sys/class/infiniband/mlx5_0 &&
    ln -s ../devices/virtual/net /sys/class/net && mkdir -p "$0/shm" && touch "$0/null" "$0/nvidiactl" &&
    mount --bind /dev/null "$0/null" && mount --bind /dev/shm "$0/shm" && mount --rbind "$0" /dev`;
let folder;
let repository;
let tarball;
let project;
let carried;

beforeAll(() => {
  installDebianUcx();
  installCondaUcx();
  folder = realpathSync(mkdtempSync(join(tmpdir(), 'ucx-ts-release-')));
  repository = copyRepository(folder);
  symlinkSync(join(root, '.ucx'), join(repository, '.ucx'));
  tarball = pack(repository, folder).path;
  project = join(folder, 'a project');
  installInto(project, tarball, ['--ignore-scripts']);
  carried = join(project, 'node_modules/ucx-ts/bundled');
}, INSTALL_MS);

afterAll(() => rmSync(folder, { recursive: true, force: true }));

/** A view of this machine in which none of its UCX libraries can be loaded. */
async function withoutUcx() {
  const namespace = await createNamespace();
  const libraries = systemLibraries().filter((path) => /\/libuc[cmpst]\.so/.test(path));
  for (const path of new Set(libraries.map((path) => realpathSync(path))))
    namespace.run('mount', '--bind', '/dev/null', path);
  namespace.run('mount', '-t', 'tmpfs', 'tmpfs', realpathSync(installCondaUcx()));
  return namespace;
}

function node(args, { namespace, env, cwd = project } = {}) {
  const command = ['env', '--chdir', cwd, process.execPath, ...args];
  return startProgram(namespace?.command(...command) ?? command, { env: { ...UNSET, ...env } }).exited;
}

async function json(command, options) {
  return JSON.parse((await node([CLI, command, '--json'], options)).stdout);
}

test('the tarball is under 5 MB, stripped, and has every notice and no path of this machine', () => {
  expect(statSync(tarball).size).toBeLessThan(5_000_000);
  const libraries = execFileSync('find', [carried, '-name', '*.so*'], { encoding: 'utf8' })
    .trim()
    .split('\n');
  expect(libraries.map((path) => path.split('/').at(-1))).toEqual(
    expect.arrayContaining(['libucp.so.0', 'libucc.so.1']),
  );
  for (const path of libraries) {
    expect(execFileSync('readelf', ['--sections', path], { encoding: 'utf8' })).not.toMatch(
      /\.symtab|\.debug/,
    );
    expect(readFileSync(path).includes('/.ucx/'), path).toBe(false);
  }
  const notices = {
    'ucx/LICENSE': 'UT-Battelle',
    'ucc/LICENSE': 'Redistribution',
    'khash.txt': 'Permission is hereby granted',
    'inih.txt': 'Ben Hoyt',
    'qsort.txt': 'Redistributions in binary form',
    'README.txt': 'Marian Vittek',
  };
  for (const [file, words] of Object.entries(notices))
    expect(readFileSync(join(carried, 'licenses', file), 'utf8')).toContain(words);
});

test("with no UCX on the machine it runs the README's example, and a shipped one, on its own libraries", async () => {
  const namespace = await withoutUcx();
  const listLibraries = `for (const path of process.report.getReport().sharedObjects)
    if (/libuc[cmpst]/.test(path) && !path.startsWith(${JSON.stringify(carried)})) console.log(path);`;
  writeFileSync(join(project, 'example.mjs'), `${example}\n${listLibraries}`);
  expect(await node(['example.mjs'], { namespace })).toEqual({ ...CLEAN_EXIT, stdout: 'hello\n' });
  const store = await node(['node_modules/ucx-ts/dist/examples/key-value-store.js'], { namespace });
  expect(store).toEqual({ ...CLEAN_EXIT, stdout: expect.stringContaining('total: 600') });
  expect(readFileSync(join(carried, '../examples/key-value-store.ts'), 'utf8')).toContain('compareSwap');
});

test('two ranks allreduce on the carried UCC, and on a chosen UCX without one the error says how to pick it', async () => {
  const job = `import { joinGroup } from 'ucx-ts/group';
    const group = await joinGroup();
    console.log(String(await group.allreduce(Float64Array.of(1, group.rank + 1))));
    await group.close();`;
  writeFileSync(join(project, 'job.mjs'), job);
  const launch = [CLI, 'run', '-n', '2', 'job.mjs'];
  const summed = { ...CLEAN_EXIT, stdout: expect.stringMatching(/^(.*2,3\n){2}$/) };
  expect(await node(launch, { namespace: await withoutUcx() })).toEqual(summed);

  const namespace = await createNamespace();
  const env = { NODE_UCX_PREFIX: installDebianUcx() };
  expect((await node(launch, { namespace, env })).stderr).toContain('NODE_UCX_PREFIX=bundled');
  const { checks } = await json('doctor', { namespace, env });
  expect(checks.find(({ name }) => name === 'collectives')).toMatchObject({
    status: 'note',
    remedy: expect.stringMatching(/^Set NODE_UCX_PREFIX=bundled/),
  });
  expect(await node(launch, { namespace })).toEqual(summed);
});

test('a UCX that the user has chosen wins, unless it is 1.20', async () => {
  const [chosen, faulty] = ['1.19.1', '1.20.1'].map((release) => installCondaUcx(release));
  const versionWith = async (env) => (await json('info', { env })).version;
  for (const choose of [(CONDA_PREFIX) => ({ CONDA_PREFIX }), (at) => ({ LD_LIBRARY_PATH: join(at, 'lib') })])
    expect([await versionWith(choose(chosen)), await versionWith(choose(faulty))]).toEqual([
      '1.19.1',
      NEWEST_RELEASE,
    ]);
  expect(await versionWith({ CONDA_PREFIX: chosen, NODE_UCX_PREFIX: 'bundled' })).toBe(NEWEST_RELEASE);
});

test("the carried UCX wins over the machine's own, unless that has a GPU to drive, and info says which", async () => {
  const namespace = await createNamespace();
  namespace.run('sh', '-c', PRETEND_HARDWARE, join(folder, 'dev'));
  expect(await json('info', { namespace })).toMatchObject({
    bundled: false,
    path: expect.stringMatching(/^\/(usr|lib)/),
  });
  const { transports, ...library } = await json('info');
  expect(library).toMatchObject({ bundled: true, version: NEWEST_RELEASE });
  expect(new Set(transports.map(({ transport }) => transport))).toEqual(
    new Set(['self', 'tcp', 'sysv', 'posix', 'cma']),
  );
  expect((await node([CLI, 'info'])).stdout).toContain('the copy that this package carries');
});

test('doctor passes it, but warns beside an RDMA card or a GPU', async () => {
  const namespace = await withoutUcx();
  const hardware = ({ checks }) => checks.find(({ name }) => name === 'hardware');
  const plain = await json('doctor', { namespace });
  expect([plain.ok, hardware(plain).name]).toEqual([true, 'hardware']);

  namespace.run('sh', '-c', PRETEND_HARDWARE, join(folder, 'dev'));
  expect(hardware(await json('doctor', { namespace }))).toMatchObject({
    status: 'warning',
    message: expect.stringContaining('an RDMA card and a GPU'),
    remedy: expect.stringContaining('NODE_UCX_PREFIX'),
  });
});

async function expectAdviceToInstall(setUp, env) {
  const source = `import { createWorker } from 'ucx-ts'; ${setUp}; createWorker();`;
  const { code, stderr } = await node(['--input-type=module', '--eval', source], {
    namespace: await withoutUcx(),
    env,
  });
  expect(code).toBe(1);
  expect(stderr).toMatch(/Cannot load UCX.*apt install libucx0.*ERR_UCX_NOT_FOUND/s);
  expect(stderr).not.toContain(carried);
}

test('on another architecture it says what to install', () =>
  expectAdviceToInstall("Object.defineProperty(process, 'arch', { value: 'riscv64' })"));

test('where the C library is not glibc it says what to install', () => {
  const library = join(folder, 'hide-glibc.so');
  execFileSync('gcc', ['-shared', '-fPIC', join(import.meta.dirname, 'hide-glibc.c'), '-o', library]);
  return expectAdviceToInstall('', { LD_PRELOAD: library });
});

test('a CommonJS bundle finds the carried copy too', async () => {
  writeFileSync(join(project, 'where.js'), "console.log(require('ucx-ts/raw').loaded().path);");
  run(project, tool('esbuild'), [
    'where.js',
    '--bundle',
    '--platform=node',
    '--external:koffi',
    '--outfile=out/where.js',
  ]);
  expect((await node(['out/where.js'], { namespace: await withoutUcx() })).stdout).toContain(carried);
});

const SUM = `import { joinGroup } from 'ucx-ts/group';
  const group = await joinGroup();
  console.log((await group.allreduce(Int32Array.of(3)))[0]);
  await group.close();`;

/** A collective needs both UCX and UCC. */
async function expectSum(cwd, file = 'sum.mjs') {
  writeFileSync(join(cwd, 'sum.mjs'), SUM);
  expect(await node([file], { cwd, namespace: await withoutUcx() })).toEqual({
    ...CLEAN_EXIT,
    stdout: '3\n',
  });
}

/** Quicker than another install. */
function copyOfProject(name) {
  cpSync(project, join(folder, name), { recursive: true, verbatimSymlinks: true });
  return join(folder, name);
}

test('a webpack bundle finds the carried copy, also away from where it was built', async () => {
  const { default: webpack } = await import(TOOLCHAINS.webpack());
  const [built, deployed] = [copyOfProject('built'), join(folder, 'deployed')];
  writeFileSync(join(built, 'sum.mjs'), SUM);
  const settings = {
    mode: 'production',
    optimization: { minimize: false },
    target: 'node',
    context: built,
    entry: './sum.mjs',
    externals: { koffi: 'commonjs koffi' },
    output: { path: join(built, 'out'), filename: 'sum.cjs' },
  };
  const { errors, warnings } = (await promisify(webpack)(settings)).compilation;
  expect([...errors, ...warnings]).toEqual([]);
  renameSync(built, deployed);
  await expectSum(deployed, 'out/sum.cjs');
});

test('npm publish sends a package that carries them', async () => {
  let published;
  const registry = createServer((request, response) => {
    if (request.method !== 'PUT') response.writeHead(404).end('{}');
    else void readJson(request).then((body) => ((published = body), response.end('{}')));
  }).listen(0, '127.0.0.1');
  onTestFinished(() => registry.close());
  await once(registry, 'listening');
  const at = `//127.0.0.1:${registry.address().port}/`;
  const flags = [
    `--registry=http:${at}`,
    `--${at}:_authToken=none`,
    '--noproxy=127.0.0.1',
    '--no-update-notifier',
  ];
  const options = { cwd: repository, env: { ...npmEnv, LIBCLANG_PATH: folder } };
  const { stderr } = await promisify(execFile)('npm', ['publish', ...flags], options);
  expect(stderr).toContain("The types will lack the headers' descriptions. Cannot find libclang");
  const installed = join(copyOfProject('published'), 'node_modules/ucx-ts');
  rmSync(installed, { recursive: true });
  const input = Buffer.from(Object.values(published._attachments)[0].data, 'base64');
  execFileSync('tar', ['--extract', '--gzip', '--strip-components=1', `--one-top-level=${installed}`], {
    input,
  });
  await expectSum(join(folder, 'published'));
});

test('an install from a git URL carries them, and needs no compiler', async () => {
  installInto(join(folder, 'from git'), `git+file://${repository}`, [], machineWithout(folder, COMPILERS));
  await expectSum(join(folder, 'from git'));
});

test('packing leaves no carried copy in the checkout, and a build removes that of a pack that failed', () => {
  const left = join(repository, 'bundled');
  expect(existsSync(left)).toBe(false);
  symlinkSync(carried, left);
  run(repository, 'npm', ['run', 'build']);
  expect(existsSync(left)).toBe(false);
});

test("the types compile, and have the headers' descriptions under their licences", () => {
  const typesOf = (file) => readFileSync(join(carried, '../dist/generated', file), 'utf8');
  const describes = (name) => new RegExp(`@param \\w+ .*\\n( \\*.*\\n)+export declare function ${name}\\(`);
  for (const [file, name, licence] of [
    ['ucp/functions.d.ts', 'ucp_tag_send_nbx', 'ucx'],
    ['ucc/api/functions.d.ts', 'ucc_collective_post', 'ucc'],
  ]) {
    expect(typesOf(file)).toMatch(describes(name));
    const terms = readFileSync(join(carried, 'licenses', licence, 'LICENSE'), 'utf8');
    expect(typesOf(file).replaceAll(/^\/\/ /gm, '')).toContain(terms.trim());
  }
  const entries = ['raw', 'checked', 'ucc'].map((name) => `export * as ${name} from 'ucx-ts/${name}';`);
  writeFileSync(join(project, 'types.mts'), entries.join('\n'));
  const options = ['--noEmit', '--strict', '--module', 'nodenext', '--types', 'node'];
  const nodeTypes = ['--typeRoots', join(root, 'node_modules/@types')];
  expect(run(project, tool('tsc'), [...options, ...nodeTypes, 'types.mts'])).toBe('');
});
