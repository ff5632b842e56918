// Bindings and targets from earlier versions of ucx-ts, whose generators come from this repository's history.
import { execFileSync } from 'node:child_process';
import { cpSync, existsSync, readdirSync, readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import {
  compile,
  generate,
  lacks,
  node,
  prefix,
  project,
  readJson,
  root,
  scratch,
  snapshot,
  write,
} from '../../codegen/support.js';

function checkOut(commit) {
  const folder = scratch();
  execFileSync('sh', ['-c', 'git archive "$0" | tar -x -C "$1"', commit, folder], { cwd: root });
  symlinkSync(join(root, 'node_modules'), join(folder, 'node_modules'));
  return folder;
}

function generateWith(checkout, args) {
  const { status, stderr } = node(['--import', 'tsx', join(checkout, 'codegen/main.ts'), ...args]);
  expect({ status, stderr }).toEqual({ status: 0, stderr: '' });
}

function run(folder, program) {
  expect(compile(folder, [program])).toBe('');
  const { stdout, stderr } = node([`built/${program.replace('.ts', '.js')}`], { cwd: folder });
  expect(stderr).toBe('');
  return stdout;
}

const PROGRAM = `import * as ucx from './ucx/index.js';
  const context: (ucx.ucp_context_h | null)[] = [null];
  const status = ucx.ucp_init(ucx.ucp_params_t.create({ features: ucx.UCP_FEATURE_TAG }), null, context);
  const attributes = ucx.ucp_context_attr_t.create(['request_size']);
  ucx.ucp_context_query(context[0]!, attributes);
  console.log(ucx.ucs_status_string(status), typeof ucx.ucp_context_attr_t.read(attributes).request_size, ucx.UCS_PTR_IS_ERR(-5), ucx.ucp_dt_make_contig(2));
  ucx.ucp_cleanup(context[0]!);`;

test.each(['1ffb3a8', 'ca92bd4'])(
  'bindings made by %s still run, and regenerate in place',
  async (commit) => {
    const folder = project();
    const [out, fresh] = [join(folder, 'ucx'), scratch()];
    generateWith(checkOut(commit), ['--prefix', prefix, '--out', out]);
    write(join(folder, 'use.ts'), PROGRAM);
    expect(run(folder, 'use.ts')).toBe('Success bigint true 16n\n');

    for (const each of [out, fresh])
      expect(await generate(['--prefix', prefix, '--out', each])).toMatchObject({ code: 0 });
    expect(snapshot(out)).toEqual(snapshot(fresh));
    expect(run(folder, 'use.ts')).toBe('Success bigint true 16n\n');
  },
);

test.skipIf(lacks(existsSync('/usr/include/infiniband/verbs.h'), 'libibverbs-dev'))(
  'a target of ca92bd4 keeps its hand-written functions, and every name with its value',
  async () => {
    const [folder, checkout] = [project(), checkOut('ca92bd4')];
    cpSync(join(checkout, 'examples/verbs'), folder, { recursive: true });
    const args = [
      '--target',
      join(folder, 'target.js'),
      '--prefix',
      '/usr',
      '--out',
      join(folder, 'bindings'),
    ];
    generateWith(checkout, args);
    expect(run(folder, 'main.ts')).toMatch(/^devices: \d/);
    const before = readJson(join(folder, 'bindings/api.json'));

    expect(await generate(args)).toMatchObject({ code: 0 });
    expect(run(folder, 'main.ts')).toMatch(/^devices: \d/);
    const after = readJson(join(folder, 'bindings/api.json'));
    expect(after.macros.ibv_query_port.binding).toBe('hand-written');
    expect(after.constants).toMatchObject(before.constants);
    for (const section of ['functions', 'records', 'callbacks', 'types'])
      expect(Object.keys(before[section]).filter((name) => !after[section][name])).toEqual([]);
  },
);

test('the examples of ca92bd4 compile, and the program of its page on the raw bindings runs', () => {
  const [folder, checkout] = [project(), checkOut('ca92bd4')];
  cpSync(join(checkout, 'examples'), join(folder, 'examples'), { recursive: true });
  const examples = readdirSync(join(folder, 'examples'))
    .map((file) => `examples/${file}`)
    .filter(
      (path) => path.endsWith('.ts') && readFileSync(join(folder, path), 'utf8').includes("'ucx-ts/raw'"),
    );
  expect(examples).toContain('examples/raw-client.ts');
  expect(compile(folder, examples)).toBe('');
  write(
    join(folder, 'page.ts'),
    /```ts\n([^]*?)```/.exec(readFileSync(join(checkout, 'docs/raw.md'), 'utf8'))[1],
  );
  expect(run(folder, 'page.ts')).toMatch(/^1\.\d+\.\d+ \d+n\n$/);
});
