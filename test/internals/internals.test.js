import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, describe, expect, test } from 'vitest';
import { uct_mm_fifo_ctl_t } from '../../dist/generated/private.js';
import {
  compile,
  falseAssertions,
  generate,
  lacks,
  node,
  prefixOf,
  project,
  readJson,
  runModule,
  scratch,
  summaryAssertions,
  write,
} from '../codegen/support.js';
import { debianSource } from './source.js';

const HEADERS = ['uct/sm/mm/base/mm_ep.h', 'uct/sm/scopy/base/scopy_iface.h', 'uct/rocm/copy/rocm_copy_md.h'];
const source = existsSync('/usr/bin/ucx_info') && debianSource();
const newest = prefixOf('1.22');

describe.skipIf(lacks(source, "Debian's UCX and its source package"))("bindings to UCX's internals", () => {
  const env = { NODE_UCX_PREFIX: undefined };
  const flags = (prefix, out) => [
    '--prefix',
    prefix,
    '--source',
    source,
    ...HEADERS.flatMap((header) => ['--header', header]),
    '--out',
    out,
  ];
  let folder, api, complaints, live, config;

  /** A prefix that claims to be Debian's UCX built without assertions. */
  function prefixWithoutAssertions() {
    const prefix = scratch();
    symlinkSync('/usr/include', join(prefix, 'include'));
    symlinkSync('/usr/lib', join(prefix, 'lib'));
    const changed = write(join(prefix, 'config.h'), config.replace(/#define ENABLE_ASSERT .*/, ''));
    mkdirSync(join(prefix, 'bin'));
    writeFileSync(join(prefix, 'bin/ucx_info'), `#!/bin/sh\n/bin/cat ${changed}\n`, { mode: 0o755 });
    return prefix;
  }

  beforeAll(async () => {
    config = execFileSync('/usr/bin/ucx_info', ['-b'], { encoding: 'utf8' });
    folder = project();
    for (const [prefix, out] of [
      ['/usr', 'ucx'],
      [prefixWithoutAssertions(), 'other'],
    ]) {
      const { code, output } = await generate(flags(prefix, join(folder, out)));
      if (code !== 0) throw new Error(output);
    }
    api = readJson(join(folder, 'ucx/api.json'));
    write(
      join(folder, 'use.ts'),
      `import * as ucx from './ucx/index.js';
      import * as raw from 'ucx-ts/raw';
      export const up = (ep: ucx.PointerTo<ucx.uct_mm_ep_t>): ucx.uct_ep_h => ep;
      export const across = (ep: raw.uct_ep_h) => ucx.uct_mm_ep_flush(ep, 0, null);
      // @ts-expect-error
      export const down = (ep: ucx.uct_ep_h): ucx.PointerTo<ucx.uct_mm_ep_t> => ep;`,
    );
    complaints = compile(folder, ['use.ts', 'other/index.ts']);
    const { stdout, stderr } = node(
      [join(import.meta.dirname, 'live.js'), join(folder, 'built/ucx/index.js')],
      { env },
    );
    if (!stdout) throw new Error(stderr);
    live = JSON.parse(stdout);
  });

  test('compile, and let a derived record stand in for its base', () => {
    expect(complaints).toBe('');
  });

  test("have gcc's layouts and constants, ROCm's records included", () => {
    const prelude = [
      config,
      ...['ucp/api/ucp.h', 'ucm/api/ucm.h', 'ucs/config/parser.h', ...HEADERS].map(
        (header) => `#include <${header}>`,
      ),
    ];
    const includes = scratch();
    write(join(includes, 'config.h'), '');
    const options = ['-D_GNU_SOURCE', '-DHAVE_CONFIG_H', `-I${includes}`, `-I${source}/src`, '-O1'];
    expect(Object.keys(api.records)).toEqual(
      expect.arrayContaining([
        'uct_mm_ep_t',
        'uct_scopy_iface_t',
        'uct_rocm_copy_md_t',
        'kh_uct_mm_remote_seg_t',
      ]),
    );
    expect(falseAssertions(prelude.join('\n'), summaryAssertions(api), options)).toEqual([]);
  });

  test('have the sizes in the class objects of the library', () => {
    expect(Object.keys(live.classSizes)).toEqual(
      expect.arrayContaining(['uct_mm_ep_t', 'uct_scopy_iface_t', 'uct_base_iface_t']),
    );
    for (const [name, size] of Object.entries(live.classSizes))
      expect(api.records[name].size, name).toBe(size);
  });

  test("give the queue the layout that this package has for Debian's release", () => {
    const { size, offsets } = uct_mm_fifo_ctl_t[api.releases[0]][0];
    expect(Object.keys(offsets)).toEqual(['head', 'signal_addrlen', 'signal_sockaddr', 'tail', 'pid']);
    expect(api.records.uct_mm_fifo_ctl_t).toMatchObject({ size, offsets });
  });

  test("leave the committed digest of that layout as Debian's source gives it", async () => {
    const { code, output } = await generate(['--prefix', '/usr', '--source', source, '--check']);
    expect(code, output).toBe(0);
  });

  test('list the inline functions that fit no rule', () => {
    expect(api.skipped.kh_get_uct_mm_remote_seg.reason).toMatch(/inline/);
  });

  test("send through uct_mm_ep_am_short, and see the queue's head advance", () => {
    expect(live.heads).toEqual([0, 1, 2, 3]);
    expect(live.received).toEqual(['one', 'two', 'three']);
    expect(live.baseIsIface).toBe(true);
  });

  test("read a live cma interface's segment size", () => {
    expect(live.segmentSizes).toEqual([64 * 1024, 192 * 1024]);
  });

  test('refuse another build of the same version when they load', () => {
    const { status, stderr } = runModule("import './built/other/index.js'", { cwd: folder, env });
    expect(stderr).toMatch(/uct_\w+ has \d+ bytes in \S+, and \d+ here/);
    expect(stderr).toContain('ERR_UCX_MISMATCH');
    expect(status).toBe(1);
  });

  test.skipIf(lacks(newest, 'UCX 1.22'))('refuse another version when they load', () => {
    const { stderr } = runModule("import './built/ucx/index.js'", {
      cwd: folder,
      env: { NODE_UCX_PREFIX: newest },
    });
    expect(stderr).toMatch(/are for the UCX 1\.\d+ in \/usr, but \S+ is 1\.22/);
  });

  test.skipIf(lacks(newest, 'UCX 1.22'))('are not made from the tree of another version', async () => {
    const out = join(scratch(), 'out');
    const { code, output } = await generate(flags(newest, out));
    const version = /VERNO_STRING +"(.*)"/.exec(readFileSync('/usr/include/uct/api/version.h', 'utf8'))[1];
    expect(output).toContain(`is the source of UCX ${version}, but the one in ${newest} is 1.22`);
    expect([code, existsSync(out)]).toEqual([1, false]);
  });

  test.each([
    [
      'a header that the tree lacks',
      () => ['--source', source, '--header', 'uct/none.h'],
      /uct\/none\.h is not one of UCX's headers/,
    ],
    [
      'a folder that is no tree',
      () => ['--source', scratch(), '--header', HEADERS[0]],
      /not a UCX source tree/,
    ],
  ])('are not made from %s', async (_, args, message) => {
    const { code, output } = await generate([...args(), '--prefix', '/usr', '--out', scratch()]);
    expect(output).toMatch(message);
    expect(code).toBe(1);
  });
});
