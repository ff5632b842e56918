// `npm run test:gpu` runs test/gpu on this machine's GPU. With `-- --pack FILE` it packs that for a machine which has
// only NVIDIA's driver: there, unpack it and call ucx-ts-gpu/run.
import { cpSync, mkdirSync, mkdtempSync, readdirSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, dirname, join, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { installCondaPackage } from './setup/conda.js';
import { installDebianPackages } from './setup/debian.js';
import { buildProject } from './setup/project.js';
import { SetupError, main, output, root, run, say, step, which } from './setup/shell.js';
import { installCondaUcx } from './setup/ucx.js';

const MAX_BYTES = 60 * 1024 * 1024;
const NAME = 'ucx-ts-gpu';
/** conda-forge builds UCC for the one, and UCX's tools for the other. */
const CUDA_RUNTIMES = ['12.9', '13.0'];
const FROM_PREFIX = [
  'bin/ucx_perftest',
  'lib/libucc.so.1',
  ...['ucm_cuda', 'uct_cma', 'uct_cuda', 'ucx_perftest_cuda'].map((name) => `lib/ucx/lib${name}.so.0`),
  ...['cl_basic', 'ec_cpu', 'ec_cuda', 'mc_cpu', 'mc_cuda', 'tl_self', 'tl_ucp'].map(
    (name) => `lib/ucc/libucc_${name}.so`,
  ),
];
const FROM_CHECKOUT = [
  'package.json',
  'dist/bundle',
  'bench',
  'test/gpu',
  'test/support',
  'node_modules/koffi',
];
/** glibc's and the driver's. */
const OF_THE_MACHINE = /^(ld-|lib(c|m|dl|rt|pthread|cuda|nvidia-ml)\.so)/;
const RUN = `#!/bin/sh
here=$(cd "$(dirname "$0")" && pwd)
export NODE_UCX_PREFIX="$here" PATH="$here/bin:$PATH" LD_LIBRARY_PATH="$here/lib\${LD_LIBRARY_PATH:+:$LD_LIBRARY_PATH}"
exec "$here/test/gpu/run.sh" "$@"
`;

function pack(prefix, folder) {
  const binaries = new Map([
    ['bin/node', process.execPath],
    ...FROM_PREFIX.map((file) => [file, join(prefix, file)]),
  ]);
  for (const [, name, path] of output('ldd', [...binaries.values()]).matchAll(/(\S+) => (\/\S+)/g))
    if (!OF_THE_MACHINE.test(basename(name))) binaries.set(`lib/${name}`, path);
  for (const [file, path] of binaries) {
    mkdirSync(dirname(join(folder, file)), { recursive: true });
    step('strip', ['--strip-unneeded', '-o', join(folder, file), path]);
  }
  const addons = readdirSync(join(root, 'node_modules/@koromix')).map(
    (name) => `node_modules/@koromix/${name}`,
  );
  for (const path of [...FROM_CHECKOUT, ...addons])
    cpSync(join(root, path), join(folder, path), { recursive: true });
  cpSync(join(prefix, 'etc/ucx'), join(folder, 'etc/ucx'), { recursive: true });
  writeFileSync(join(folder, 'run'), RUN, { mode: 0o755 });
}

main(() => {
  const { values } = parseArgs({ options: { pack: { type: 'string' } } });
  const prefix = installCondaUcx();
  const runtimes = CUDA_RUNTIMES.map((version) => join(installCondaPackage('cuda-cudart', version), 'lib'));
  process.env.LD_LIBRARY_PATH = [join(prefix, 'lib'), ...runtimes, process.env.LD_LIBRARY_PATH]
    .filter(Boolean)
    .join(':');
  buildProject();
  if (values.pack === undefined) return run('test/gpu/run.sh', [], { env: { NODE_UCX_PREFIX: prefix } });

  if (!which('strip') || !which('xz')) installDebianPackages(['binutils', 'xz-utils']);
  const stage = mkdtempSync(join(tmpdir(), 'ucx-ts-gpu-'));
  try {
    pack(prefix, join(stage, NAME));
    const file = resolve(process.env.INIT_CWD ?? '.', values.pack);
    step('tar', ['--create', '--xz', '--file', file, '--directory', stage, NAME], { XZ_OPT: '-T0 -2' });
    const { size } = statSync(file);
    if (size >= MAX_BYTES)
      throw new SetupError(`${file} has ${size} bytes, and must stay under ${MAX_BYTES}.`);
    say(`Packed ${(size / 2 ** 20).toFixed(1)} MiB. Unpack it with tar, and call ${NAME}/run.`);
    return 0;
  } finally {
    rmSync(stage, { recursive: true, force: true });
  }
});
