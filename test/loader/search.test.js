import { mkdirSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { loaded } from 'ucx-ts/raw';
import { describe, expect, test } from 'vitest';
import { runModule, scratch, write } from '../codegen/support.js';

const real = loaded();

/** A prefix with the UCX under test in `folder`. With `version`, that is what the library claims to be. */
function install(folder = 'lib', version = real.version) {
  const prefix = join(scratch(), 'a prefix');
  const libraries = join(prefix, folder);
  mkdirSync(libraries, { recursive: true });
  for (const file of readdirSync(dirname(real.path)).filter((name) => /^libuc[stm]\.so\.0$/.test(name))) {
    symlinkSync(join(dirname(real.path), file), join(libraries, file));
  }
  const bytes = readFileSync(real.path, 'latin1').replaceAll(`${real.version}\0`, `${version}\0`);
  writeFileSync(join(libraries, 'libucp.so.0'), bytes, 'latin1');
  return prefix;
}

/** What `loaded()` gives or throws in a process with these variables. */
function loadWith(env, extra = 'undefined') {
  const { stdout, stderr } = runModule(
    `import * as raw from 'ucx-ts/raw';
    try {
      console.log(JSON.stringify({ ...raw.loaded(), extra: ${extra} }));
    } catch ({ code, message }) {
      console.log(JSON.stringify({ code, message }));
    }`,
    { env: { NODE_UCX_PREFIX: undefined, CONDA_PREFIX: undefined, ...env } },
  );
  expect(stderr).toBe('');
  return JSON.parse(stdout);
}

describe('the search', () => {
  const multiarch = `lib/${process.arch === 'arm64' ? 'aarch64' : 'x86_64'}-linux-gnu`;

  test.each(['lib', 'lib64', multiarch])('finds %s under a prefix with a space', (folder) => {
    const prefix = install(folder);
    expect(loadWith({ NODE_UCX_PREFIX: prefix })).toEqual({
      ...real,
      path: join(prefix, folder, 'libucp.so.0'),
    });
  });

  test('goes from NODE_UCX_PREFIX to CONDA_PREFIX to the system loader', () => {
    const [named, conda, system] = [install(), install(), install()];
    const LD_LIBRARY_PATH = join(system, 'lib');
    expect(loadWith({ NODE_UCX_PREFIX: named, CONDA_PREFIX: conda, LD_LIBRARY_PATH }).path).toContain(named);
    expect(loadWith({ CONDA_PREFIX: conda, LD_LIBRARY_PATH }).path).toContain(conda);
    expect(loadWith({ CONDA_PREFIX: scratch(), LD_LIBRARY_PATH }).path).toContain(system);
  });

  test('stops at a named prefix without UCX, and says where it looked and what to install', () => {
    const empty = scratch();
    const { code, message } = loadWith({ NODE_UCX_PREFIX: empty, CONDA_PREFIX: install() });
    expect(code).toBe('ERR_UCX_NOT_FOUND');
    for (const part of [`${empty}/lib64`, 'NODE_UCX_PREFIX', 'apt install libucx0'])
      expect(message).toContain(part);
  });

  test('says so if asked for a carried copy that this package lacks', () => {
    const { code, message } = loadWith({ NODE_UCX_PREFIX: 'bundled', CONDA_PREFIX: install() });
    expect(code).toBe('ERR_UCX_NOT_FOUND');
    expect(message).toMatch(/carries no copy.*conda client/);
  });

  test('passes on why each place failed', () => {
    const broken = scratch();
    write(join(broken, 'lib/libucp.so.0'), 'not a library');
    const { code, message } = loadWith({ CONDA_PREFIX: broken, LD_LIBRARY_PATH: join(broken, 'lib') });
    expect(code).toBe('ERR_UCX_NOT_FOUND');
    expect(message).toMatch(/CONDA_PREFIX: .*too short\n +the system loader: .*too short/);
  });
});

describe('a release without a digest', () => {
  const claiming = (version, extra) => loadWith({ NODE_UCX_PREFIX: install('lib', version) }, extra);

  test('is refused by name if it is too old', () => {
    const { code, message } = claiming('1.12.1');
    expect(code).toBe('ERR_UCX_TOO_OLD');
    expect(message).toMatch(/needs UCX 1\.13 or later, but .*libucp\.so\.0 is 1\.12\.1/);
  });

  test('works, and tells its own unknown memory type', () => {
    const version = '1.99.0';
    const init = 'raw.ucp_init(raw.ucp_params_t.create({ features: raw.UCP_FEATURE_TAG }), null, [null])';
    const result = claiming(version, real.minor >= 22 ? init : 0);
    expect(result).toMatchObject({ version, extra: 0 });
    expect(result.constants.UCS_MEMORY_TYPE_UNKNOWN).toBe(real.constants.UCS_MEMORY_TYPE_UNKNOWN);
  });
});
