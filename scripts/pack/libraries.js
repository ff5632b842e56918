import { copyFileSync, mkdirSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { step, which } from '../setup/shell.js';
import { condaPackage } from './packages.js';

/**
 * What shared memory and TCP need, under the names that they are loaded by: npm drops symbolic links. The modules
 * for RDMA and GPUs need the machine's own drivers.
 */
const FILES = {
  ucx: [
    ...['ucm', 'ucp', 'ucs', 'uct'].map((name) => `lib/lib${name}.so.0`),
    'lib/ucx/libuct_cma.so.0',
    'etc/ucx/ucx.conf',
  ],
  ucc: [
    'lib/libucc.so.1',
    ...['cl_basic', 'ec_cpu', 'mc_cpu', 'tl_self', 'tl_ucp'].map((name) => `lib/ucc/libucc_${name}.so`),
  ],
};

export function copyLibraries(prefix, destination) {
  for (const [name, files] of Object.entries(FILES)) {
    const { folder } = condaPackage(prefix, name);
    for (const file of files) {
      const [from, to] = [join(folder, file), join(destination, file)];
      mkdirSync(dirname(to), { recursive: true });
      // An install from git must need no binutils, and does not mind the size.
      if (file.startsWith('lib/') && which('strip')) step('strip', ['--strip-unneeded', '-o', to, from]);
      else copyFileSync(from, to);
    }
  }
}
