// "ucx-ts generate --out DIR", as a user meets it.
import { execFileSync } from 'node:child_process';
import { cpSync, existsSync, readdirSync, rmSync, symlinkSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { loaded } from 'ucx-ts/raw';
import { beforeAll, describe, expect, test } from 'vitest';
import { copyVerbsExample } from '../targets/verbs.js';
import {
  compile,
  editedHeaders,
  falseAssertions,
  generate,
  lacks,
  node,
  prefix,
  prefixOf,
  project,
  readJson,
  root,
  scratch,
  snapshot,
  summaryAssertions,
  write,
} from './support.js';

const SEND = `
import * as ucx from './ucx/index.js';

const context: (ucx.ucp_context_h | null)[] = [null];
const worker: (ucx.ucp_worker_h | null)[] = [null];
const ep: (ucx.ucp_ep_h | null)[] = [null];
ucx.ucp_init(ucx.ucp_params_t.create({ features: ucx.UCP_FEATURE_TAG }), null, context);
ucx.ucp_worker_create(context[0]!, ucx.ucp_worker_params_t.create(), worker);
const attributes = ucx.ucp_worker_attr_t.create(['address']);
ucx.ucp_worker_query(worker[0]!, attributes);
ucx.ucp_ep_create(worker[0]!, ucx.ucp_ep_params_t.create({ address: ucx.ucp_worker_attr_t.read(attributes).address }), ep);
const [param, sent, received] = [ucx.ucp_request_param_t.create(), Buffer.from('hello'), Buffer.alloc(5)];
const request = ucx.ucp_tag_recv_nbx(worker[0]!, received, 5, 1, 1, param);
ucx.ucp_tag_send_nbx(ep[0]!, sent, 5, 1, param);
for (let polls = 0; polls < 1e5 && ucx.ucp_request_check_status(request) === ucx.UCS_INPROGRESS; polls++) {
  ucx.ucp_worker_progress(worker[0]!);
}
console.log(String(received), ucx.UCS_PTR_IS_PTR(request), ucx.loaded().path);
`;

function expectToSend(folder, from) {
  write(join(folder, 'send.ts'), SEND);
  expect(compile(folder, ['send.ts'])).toBe('');
  const { stdout, stderr } = node(['built/send.js'], { cwd: folder, env: { NODE_UCX_PREFIX: undefined } });
  expect(stderr).toBe('');
  expect(stdout).toContain(`hello true ${from}/`);
}

describe('from the packed package', () => {
  const folder = project();
  const installed = join(folder, 'node_modules/ucx-ts');
  const link = (name) => symlinkSync(join(root, 'node_modules', name), join(folder, 'node_modules', name));
  const command = (args, env) =>
    node([join(installed, readJson(join(root, 'package.json')).bin['ucx-ts']), 'generate', ...args], {
      cwd: folder,
      env,
    });
  let withoutTsMorph;

  beforeAll(() => {
    // npm lists what it would pack. Packing itself would build again, under the other tests' feet.
    const source = scratch();
    const { scripts: _, ...manifest } = readJson(join(root, 'package.json'));
    write(join(source, 'package.json'), JSON.stringify(manifest));
    for (const path of ['dist', 'headers', 'src', 'codegen', 'generated'])
      cpSync(join(root, path), join(source, path), { recursive: true });
    const [{ files }] = JSON.parse(
      execFileSync('npm', ['pack', '--dry-run', '--json'], { cwd: source, encoding: 'utf8' }),
    );
    rmSync(installed);
    for (const { path } of files) cpSync(join(source, path), join(installed, path));
    link('koffi');
    withoutTsMorph = command(['--prefix', prefix, '--out', 'ucx']);
    link('ts-morph');
  });

  test('says how to get ts-morph', () => {
    expect(withoutTsMorph.stderr).toMatch(/^Generating needs ts-morph.*npm install --save-dev ts-morph\n$/);
    expect(withoutTsMorph.status).toBe(1);
  });

  test.each([
    ['nothing', () => scratch(), /^Cannot find libclang in LIBCLANG_PATH .*apt install libclang/],
    ['another library', () => loaded().path, /^Cannot use .* as libclang .*apt install libclang/],
  ])('says how to get libclang when LIBCLANG_PATH leads to %s', (_, path, message) => {
    const { status, stderr } = command(['--prefix', prefix, '--out', 'ucx'], {
      LIBCLANG_PATH: path(),
      UCX_MEM_EVENTS: 'n',
    });
    expect(stderr).toMatch(message);
    expect(status).toBe(1);
  });

  test('does not try to update the package itself', () => {
    const { status, stderr } = command([]);
    expect(stderr).toContain('--out DIR');
    expect(status).toBe(2);
  });

  test('writes documented bindings that compile and send a message, for a prefix with a space and lib64', () => {
    const spaced = editedHeaders(prefix, [], join(scratch(), "the site's UCX"));
    symlinkSync(dirname(loaded().path), join(spaced, 'lib64'));
    const { status, stderr } = command(['--prefix', spaced, '--out', 'ucx', '--docs']);
    expect({ status, stderr }).toEqual({ status: 0, stderr: '' });
    expect(snapshot(join(folder, 'ucx'))['ucp/functions.ts']).toContain('@param worker');
    expectToSend(folder, join(spaced, 'lib64'));
  });

  test.skipIf(lacks(existsSync('/usr/include/infiniband/verbs.h'), 'libibverbs-dev'))(
    "binds libibverbs from a user's target, with the macros that shadow its functions",
    () => {
      const { status, stderr } = command(copyVerbsExample(folder));
      expect({ status, stderr }).toEqual({ status: 0, stderr: '' });
      const { macros, skipped } = readJson(join(folder, 'bindings/api.json'));
      expect(macros.ibv_reg_mr.prototype).toMatch(
        /ibv_reg_mr\(struct ibv_pd \*pd, void \*addr, size_t length,/,
      );
      expect(Object.values(skipped).filter(({ reason }) => reason.includes('inline'))).toEqual([]);
      expect(compile(folder, ['main.ts'])).toBe('');
      expect(node(['built/main.js'], { cwd: folder })).toMatchObject({
        status: 0,
        stdout: expect.stringMatching(/^devices: \d/),
      });
      const assertions = summaryAssertions(readJson(join(folder, 'bindings/api.json')));
      expect(assertions.length).toBeGreaterThan(1000);
      expect(falseAssertions('#include <infiniband/verbs.h>', assertions)).toEqual([]);
    },
  );

  const LIBCLANG_PATH = '/usr/lib/llvm-14/lib/libclang-14.so.1';
  test.skipIf(lacks(existsSync(LIBCLANG_PATH), 'libclang 14'))('says that libclang 14 is too old', () => {
    const { status, stderr } = command(['--prefix', prefix, '--out', scratch()], { LIBCLANG_PATH });
    expect(stderr).toMatch(
      /^Generating needs libclang 17 or later, and \S+ is 14\. .*apt install libclang1-19/,
    );
    expect(status).toBe(1);
  });
});

test.skipIf(lacks(prefixOf('1.13'), "Debian's UCX 1.13"))(
  'bindings to the oldest release, in a multiarch folder, send a message',
  async () => {
    const folder = project();
    expect((await generate(['--prefix', prefixOf('1.13'), '--out', join(folder, 'ucx')])).code).toBe(0);
    expectToSend(folder, prefixOf('1.13'));
  },
);

describe('the output folder', () => {
  const into = (out, ...more) => generate(['--prefix', prefix, '--out', out, ...more]);

  test("keeps the user's files, and loses what an earlier run left behind", async () => {
    const out = scratch();
    write(join(out, 'ucp/mine.ts'), 'mine');
    await into(out);
    const first = snapshot(out);
    write(join(out, 'ucp/old.ts'), first['index.ts']);
    write(join(out, 'api.json'), first['api.json'].replace('"files": [', '$& "ucp/old.ts", "ucp/mine.ts",'));
    expect((await into(out, '--check')).code).toBe(1);
    expect((await into(out)).code).toBe(0);
    expect(snapshot(out)).toEqual(first);
    expect(first['ucp/mine.ts']).toBe('mine');
  });

  test.each(['index.ts', 'api.json', 'uct'])('is left as it is when %s is not ours', async (path) => {
    const out = scratch();
    write(join(out, path), 'mine');
    const { code, output } = await into(out);
    expect(output).toMatch(new RegExp(`Refusing to overwrite.*\n +${join(out, path)}\n`));
    expect([code, snapshot(out)]).toEqual([1, { [path]: 'mine' }]);
  });
});

function withoutHeader(header) {
  const copy = editedHeaders(prefix);
  rmSync(join(copy, 'include', header));
  return copy;
}

test.each([
  [
    'a prefix without headers',
    () => ['--prefix', scratch()],
    1,
    /no include\/ucp\/api\/ucp\.h in .*\n.*libucx-dev.*--prefix/,
  ],
  [
    'a syntax error',
    () => ['--prefix', editedHeaders(prefix, [['ucp/api/ucp.h', /END_C_DECLS/, 'int oops(;']])],
    1,
    /ucp\.h:\d+: expected[^]*Mend the header/,
  ],
  [
    "a header that only the system's UCX has",
    () => ['--prefix', withoutHeader('ucs/type/thread_mode.h')],
    1,
    /thread_mode\.h(' file not found| is not in)/,
  ],
  ['an unknown flag', () => ['--prefx', prefix], 2, /--prefx[^]*Usage/],
  ['an unknown target', () => ['--target', 'mpi'], 2, /no target 'mpi'[^]*libfabric/],
  ['a header that is not installed', () => ['--header', 'x.h'], 1, /x\.h is not one of UCX's headers/],
  ['--source without --header', () => ['--source', '.'], 2, /needs --header/],
])('%s gets its cause and remedy, and nothing is written', async (_, args, exitCode, message) => {
  const out = scratch();
  const { code, output } = await generate([...args(), '--out', out]);
  expect(output).toMatch(message);
  expect([code, readdirSync(out)]).toEqual([exitCode, []]);
});
