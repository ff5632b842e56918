// What "npm run generate -- --prefix DIR" does to a checkout, with real releases and with edited headers.
import { cpSync, existsSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { CONDA_RELEASES } from '../../scripts/setup/ucx.js';
import {
  editedHeaders,
  generate,
  lacks,
  prefixOf,
  readJson,
  root,
  scratch,
  snapshot,
  write,
} from './support.js';

const { releases, removed: removals } = readJson(join(root, 'generated/api.json'));
/** A release that no package has yet is known only by its digest. */
const packaged = CONDA_RELEASES.map((version) => version.replace(/\.\d+$/, ''));
const replayed = [releases[0], ...packaged];
const newest = prefixOf(packaged.at(-1));

function checkout(...paths) {
  const folder = scratch();
  write(join(folder, 'codegen/main.ts'), '');
  for (const path of paths) cpSync(join(root, path), join(folder, path), { recursive: true });
  return folder;
}

const fullCheckout = () => checkout('generated', 'headers');

/** A checkout whose last release is the one with headers to edit. */
async function checkoutOfNewest() {
  const later = releases.slice(releases.indexOf(packaged.at(-1)) + 1);
  if (later.length === 0) return fullCheckout();
  const folder = checkout('headers');
  for (const release of later) rmSync(join(folder, `headers/releases/${release}.json`));
  await generate(['--prefix', newest], folder);
  return folder;
}

test.skipIf(lacks(replayed.every(prefixOf), 'every packaged UCX release'))(
  'replaying every release gives the committed files',
  async () => {
    const folder = checkout(
      ...['private', 'ucc', 'pmix', 'clang', 'libc', 'cuda'].map((name) => `headers/${name}`),
    );
    const classified = readJson(join(root, 'headers/breaks.json'));
    const known = {};
    const reports = {};
    for (const release of releases) {
      const update = () => generate(['--prefix', prefixOf(release)], folder);
      if (!replayed.includes(release)) {
        const digest = `headers/releases/${release}.json`;
        cpSync(join(root, digest), join(folder, digest));
        write(
          join(folder, 'headers/breaks.json'),
          JSON.stringify(Object.assign(known, { [release]: classified[release] })),
        );
        continue;
      }
      if (classified[release]) {
        const before = snapshot(folder);
        const refusal = await update();
        expect(refusal.code).toBe(1);
        for (const name of Object.keys(classified[release]))
          expect(refusal.output).toContain(`  ${release} ${name}: `);
        expect(snapshot(folder)).toEqual(before);
        write(
          join(folder, 'headers/breaks.json'),
          JSON.stringify(Object.assign(known, { [release]: classified[release] })),
        );
      }
      const { code, output } = await update();
      expect(code, output).toBe(0);
      reports[release] = output;
    }
    expect(reports['1.14']).toMatch(/grown:[^]*ucp_ep_attr_t: transports/);
    expect(reports['1.16']).toMatch(
      /added:[^]*ucp_rkey_compare\n[^]*changed:[^]*UCS_MEMORY_TYPE_UNKNOWN: was 5 and is 6/,
    );
    const gone = Object.entries(removals).filter(
      ([name, release]) => !name.includes('.') && reports[release],
    );
    for (const [name, release] of gone)
      expect(reports[release]).toMatch(new RegExp(`removed:[^]*\\b${name}\\b`));
    // A digest that was copied last has not been printed yet.
    if (!replayed.includes(releases.at(-1))) await generate(['--prefix', newest], folder);
    for (const path of ['generated', 'headers/releases'])
      expect(snapshot(join(folder, path))).toEqual(snapshot(join(root, path)));
  },
  300_000,
);

describe.skipIf(lacks(newest, `UCX ${packaged.at(-1)}`))('a checkout', () => {
  const UCP = 'ucp/api/ucp.h';
  const toNextRelease = ['uct/api/version.h', /(VERNO_STRING +")[\d.]+/, '$11.99.0'];
  const append = (text) => [UCP, /END_C_DECLS/, `${text}\nEND_C_DECLS`];
  const changeValue = [UCP, /(UCP_FEATURE_STREAM += UCS_BIT\()5/, '$130'];
  /** Lends the made-up release the private records of the newest one, as it has no source tree. */
  function update(folder, ...edits) {
    const last = readdirSync(join(root, 'headers/private')).sort().at(-1);
    const lent = { ...readJson(join(root, 'headers/private', last)), version: '1.99.0' };
    const path = write(join(folder, 'headers/private/1.99.0.json'), JSON.stringify(lent));
    return generate(['--prefix', editedHeaders(newest, edits)], folder).finally(() => rmSync(path));
  }

  test('is up to date, and --check notices an edited or an extra file', async () => {
    const folder = fullCheckout();
    expect((await generate(['--prefix', newest, '--check'], folder)).code).toBe(0);
    write(join(folder, 'generated/ucp/extra.ts'), '');
    write(join(folder, 'generated/index.ts'), '');
    const before = snapshot(folder);
    const { code, output } = await generate(['--prefix', newest, '--check'], folder);
    expect(output).toMatch(/generated\/index\.ts\n +generated\/ucp\/extra\.ts/);
    expect(code).toBe(1);
    expect(snapshot(folder)).toEqual(before);
  });

  test('is up to date by another build of a release, unless that adds to the API', async () => {
    const revision = ['uct/api/version.h', /(SCM_VERSION +")[^"]*/, '$1another'];
    const other = editedHeaders(newest, [revision]);
    rmSync(join(other, 'include/ucs/algorithm/crc.h'));
    expect(await generate(['--prefix', other, '--check'], fullCheckout())).toMatchObject({ code: 0 });
    const grown = editedHeaders(newest, [revision, append('int ucp_novelty(void);')]);
    expect(await generate(['--prefix', grown, '--check'], fullCheckout())).toMatchObject({ code: 1 });
  });

  test.skipIf(lacks(prefixOf(releases[0]), `UCX ${releases[0]}`))(
    'is not downgraded by an older release',
    async () => {
      const folder = fullCheckout();
      const before = snapshot(folder);
      expect((await generate(['--prefix', prefixOf(releases[0])], folder)).code).toBe(0);
      expect(snapshot(folder)).toEqual(before);
    },
  );

  test('takes a new release that adds, grows, deprecates and removes, and keeps every name', async () => {
    const folder = await checkoutOfNewest();
    for (const path of ['README.md', 'docs/raw.md']) cpSync(join(root, path), join(folder, path));
    const countOf = (at) =>
      Number(/all (\d+) functions/.exec(readFileSync(join(at, 'docs/raw.md'), 'utf8'))[1]);
    const { code, output } = await update(
      folder,
      toNextRelease,
      append('int ucp_novelty(ucp_ep_h ep), ucp_rarity(void);\nenum { UCP_LIB_ATTR_FIELD_NOVELTY = 2 };'),
      [UCP, /\} ucp_lib_attr_t;/, 'long novelty;\n$&'],
      [UCP, /void ucp_cleanup\(/, '__attribute__((deprecated)) $&'],
      [UCP, /ucs_status_t ucp_worker_fence\(.*;/, ''],
    );
    expect(code, output).toBe(0);
    for (const line of [
      /added:[^]*ucp_novelty/,
      /deprecated:\s+ucp_cleanup/,
      /grown:\s+ucp_lib_attr_t: novelty, 16 to 24 bytes/,
      /removed:\s+ucp_worker_fence/,
    ]) {
      expect(output).toMatch(line);
    }
    const { since, removed } = readJson(join(folder, 'generated/api.json'));
    expect(since).toMatchObject({ ucp_novelty: '1.99', 'ucp_lib_attr_t.novelty': '1.99' });
    expect(removed).toMatchObject({ ucp_worker_fence: '1.99' });
    const files = snapshot(join(folder, 'generated'));
    expect(files['ucp/functions.ts']).toMatch(/@since UCX 1\.99\s+\*\/\s+export function ucp_novelty/);
    expect(files['ucp/functions.ts']).toMatch(
      /@deprecated UCX 1\.99 removed it\.\s+\*\/\s+export function ucp_worker_fence/,
    );
    expect(files['ucp/types.ts']).toContain("novelty: { offset: 16, type: 'int64', mask: 0x2 }");
    expect(existsSync(join(folder, 'headers/releases/1.99.json'))).toBe(true);
    expect(readFileSync(join(folder, 'README.md'), 'utf8')).toMatch(/UCX\s+1\.13\s+to\s+1\.99/);
    expect(countOf(folder)).toBe(countOf(root) + 1);
    // No package has it, so the tests cannot have run it.
    expect(files['releases.ts']).toContain(`'${packaged.at(-1)}']`);
  });

  test('takes new and changed inline functions and macros with no edit', async () => {
    const folder = await checkoutOfNewest();
    const { code, output } = await update(
      folder,
      toNextRelease,
      append('static inline int ucp_twice(int x) { return 2 * x; }'),
      ['uct/api/uct.h', /ops\.ep_fence\(ep, flags/, 'ops.ep_fence(ep, 0'],
      ['uct/api/uct.h', /comp->status = status;/, 'comp->status = UCS_OK;'],
      ['ucs/type/status.h', /\(\(_status\) < 0\)/, '((_status) != 0)'],
    );
    expect(code, output).toBe(0);
    expect(output).toMatch(/added:[^]*ucp_twice/);
    for (const name of ['uct_ep_fence', 'uct_completion_update_status', 'UCS_STATUS_IS_ERR'])
      expect(output).toContain(`${name}: its body, which will follow the loaded release`);
    const { functions } = readJson(join(folder, 'generated/api.json'));
    expect([functions.ucp_twice.binding, functions.uct_ep_fence.binding]).toEqual([
      'translated',
      'translated',
    ]);
  });

  test.each([
    [
      'a moved field',
      [UCP, /typedef struct ucp_lib_attr \{/, '$& long first;'],
      /ucp_lib_attr_t: field_mask was uint64 at 0 and is uint64 at 8[^]*breaks\.json/,
    ],
    ['a changed value', changeValue, /UCP_FEATURE_STREAM: was 32 and is 1073741824[^]*breaks\.json/],
    [
      'a changed signature',
      [UCP, /(ucp_worker_fence\(\w+ worker)\)/, '$1, int more)'],
      /ucp_worker_fence: was[^]*breaks\.json/,
    ],
    [
      'a mask bit that fits no field',
      append('enum { UCP_LIB_ATTR_FIELD_ODD = 2 };'),
      /UCP_LIB_ATTR_FIELD_ODD[^]*codegen\/targets\/ucx\/masks\.ts/,
    ],
    [
      'a mask bit that fits no record',
      append('enum { UCP_ODD_FIELD_FLAGS = 1 };'),
      /UCP_ODD_FIELD_FLAGS[^]*codegen\/targets\/ucx\/masks\.ts/,
    ],
  ])('refuses %s by name, and writes nothing', async (_, edit, message) => {
    const folder = await checkoutOfNewest();
    const before = snapshot(folder);
    const { code, output } = await update(folder, toNextRelease, edit);
    expect(output).toMatch(message);
    expect(code).toBe(1);
    expect(snapshot(folder)).toEqual(before);
  });

  test('refuses a new release without its source tree', async () => {
    const folder = await checkoutOfNewest();
    const before = snapshot(folder);
    const { code, output } = await generate(['--prefix', editedHeaders(newest, [toNextRelease])], folder);
    expect(output).toMatch(/private records of UCX 1\.99 have not been read[^]*--source/);
    expect([code, snapshot(folder)]).toEqual([1, before]);
  });

  test('refuses a break within a release that has a digest', async () => {
    const { code, output } = await update(fullCheckout(), changeValue);
    expect(output).toMatch(/break headers\/releases\/[\d.]+json:\s+UCP_FEATURE_STREAM/);
    expect(code).toBe(1);
  });

  test('refuses to drop a name that it exported', async () => {
    const folder = await checkoutOfNewest();
    expect((await update(folder, toNextRelease, append('int ucp_novelty(void);'))).code).toBe(0);
    rmSync(join(folder, 'headers/releases/1.99.json'));
    const { code, output } = await generate(['--prefix', newest], folder);
    expect(output).toMatch(/no longer be exported:\s+ucp_novelty/);
    expect(code).toBe(1);
  });
});
