// Builds stand-ins for NVIDIA's libraries, on which UCX's and UCC's real CUDA modules run.
import { execFileSync } from 'node:child_process';
import { existsSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { loaded } from 'ucx-ts/raw';
import { installCudaHeaders } from '../../../scripts/setup/toolchains.js';

const NOT_SUPPORTED = 801;
const OF_UCX = ['ucx/libuct_cuda.so', 'ucx/libucm_cuda.so'];
const OF_UCC = ['ucc/libucc_ec_cuda.so', 'ucc/libucc_mc_cuda.so'];

const print = (command, ...args) => execFileSync(command, args, { encoding: 'utf8', maxBuffer: 2 ** 26 });

/** Fills `folder`, which is for LD_LIBRARY_PATH. Without `forUcc`, UCC finds no run time of its release. */
export function buildMock(folder, forUcc) {
  const modules = [...OF_UCX, ...(forUcc ? OF_UCC : [])]
    .map((name) => join(dirname(loaded().path), name))
    .filter((path) => existsSync(path));
  const imported = new Set(print('nm', '-D', '-u', ...modules).match(/\b(_*cu|nvml)\w+/g));
  const ofRuntime = (name) => /^_*cuda/.test(name);

  const build = (name, source, isOwn, fallback, ...flags) => {
    const rest = [...imported]
      .filter(isOwn)
      .map((each) => `__attribute__((weak)) long ${each}() { return ${fallback}; }`);
    writeFileSync(join(folder, 'rest.c'), rest.join('\n'));
    const files = [join(import.meta.dirname, source), join(folder, 'rest.c'), '-o', join(folder, name)];
    print(
      'gcc',
      '-shared',
      '-fPIC',
      '-O1',
      `-I${installCudaHeaders()}`,
      `-Wl,-Bsymbolic,-soname,${name}`,
      ...files,
      ...flags,
    );
  };
  build('libcuda.so.1', 'mock-driver.c', (name) => !ofRuntime(name), NOT_SUPPORTED);
  symlinkSync('libcuda.so.1', join(folder, 'libnvidia-ml.so.1'));
  for (const name of new Set(print('readelf', '-d', ...modules).match(/libcudart[.\w]+/g))) {
    writeFileSync(join(folder, 'versions'), `${name} { global: *; };`);
    build(
      name,
      'mock-runtime.c',
      ofRuntime,
      0,
      `-Wl,--version-script,${join(folder, 'versions')}`,
      join(folder, 'libcuda.so.1'),
    );
  }
}
