// gcc and the installed headers judge the bindings to UCC and PMIx.
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import {
  falseAssertions,
  gcc,
  lacks,
  prefixOf,
  readJson,
  root,
  runModule,
  scratch,
  summaryAssertions,
} from '../codegen/support.js';

const withUcc = prefixOf('1.22');
const PMIX_HEADERS = `/usr/lib/${process.arch === 'arm64' ? 'aarch64' : 'x86_64'}-linux-gnu/pmix2/include`;

describe.skipIf(lacks(withUcc && existsSync(join(withUcc, 'include/ucc')), 'UCC'))('ucx-ts/ucc', () => {
  const api = readJson(join(root, 'generated/ucc/api.json'));
  const entry = '#include <ucc/api/ucc.h>';
  const flags = [`-I${withUcc}/include`];
  const run = (source, NODE_UCX_PREFIX) =>
    runModule(`import * as ucc from 'ucx-ts/ucc';\n${source}`, { env: { NODE_UCX_PREFIX } });

  test("has gcc's layouts and constants, and every function that gcc finds", async () => {
    const assertions = summaryAssertions(api);
    expect(assertions.length).toBeGreaterThan(300);
    expect(falseAssertions(entry, assertions, flags)).toEqual([]);
    const list = join(scratch(), 'functions');
    gcc(entry, [...flags, '-c', '-aux-info', list]);
    const declared = [...readFileSync(list, 'utf8').matchAll(/ucc\/api\/.*?(\w+) \(/g)].map(
      (match) => match[1],
    );
    const ucc = { ...(await import('ucx-ts/ucc')) };
    expect(declared.length).toBeGreaterThan(30);
    expect(declared.filter((name) => typeof ucc[name] !== 'function')).toEqual([]);
  });

  test("loads from UCX's prefix, leaves SIGHUP alone, and sets masks by keys", () => {
    const { stdout, signal } = run(
      `const args = ucc.ucc_coll_args_t.create({ flags: 1, dst_memh: {} });
      const expected = ucc.UCC_COLL_ARGS_FIELD_FLAGS | ucc.UCC_COLL_ARGS_FIELD_MEM_MAP_DST_MEMH;
      console.log(ucc.loaded().path, ucc.ucc_coll_args_t.read(args).mask === BigInt(expected));
      process.kill(process.pid, 'SIGHUP');
      setTimeout(() => {}, 20_000);`,
      withUcc,
    );
    expect([stdout, signal]).toEqual([`${withUcc}/lib/libucc.so.1 true\n`, 'SIGHUP']);
  });

  test.skipIf(lacks(prefixOf('1.13'), "Debian's UCX"))(
    'says what to install beside a UCX that has none',
    () => {
      expect(run('ucc.loaded()', prefixOf('1.13')).stderr).toMatch(/conda-forge: ucc[^]*ERR_UCC_NOT_FOUND/);
    },
  );
});

test.skipIf(lacks(existsSync(PMIX_HEADERS), 'libpmix-dev'))(
  "the bindings to PMIx have gcc's layouts and constants",
  () => {
    const api = readJson(join(root, 'generated/pmix/api.json'));
    expect(Object.keys(api.records)).toEqual(
      expect.arrayContaining(['pmix_proc_t', 'pmix_value_t', 'pmix_info_t']),
    );
    expect(falseAssertions('#include <pmix.h>', summaryAssertions(api), [`-I${PMIX_HEADERS}`])).toEqual([]);
  },
);
