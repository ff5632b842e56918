// The copy of UCX and UCC that the package carries, if it was packed where a conda client was at hand.

import { existsSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { findLibrary, hasGlibc, isOpen } from './open.ts';

/** In place of a prefix, this picks the carried copy. */
export const BUNDLED = 'bundled';
export const PICK_BUNDLED = `Set NODE_UCX_PREFIX=${BUNDLED} to use the UCX that this package carries.`;

/** esbuild empties `import.meta` in a CommonJS bundle, and webpack writes in the path on the machine that built it. */
function placesOfThisFile(): (string | undefined)[] {
  return [import.meta.url, typeof __filename === 'string' ? __filename : undefined, process.argv[1]];
}

/** By name, since this code runs from several depths of dist/, and from users' bundles. */
export function packageFolder(): string | undefined {
  // webpack would turn a look-up through an imported `createRequire` into a module's number.
  const modules = process.getBuiltinModule('node:module');
  for (const place of placesOfThisFile()) {
    try {
      if (place) return dirname(modules.createRequire(place).resolve('ucx-ts/package.json'));
    } catch {
      // Not installed there.
    }
  }
  return undefined;
}

/** Nothing, if this package carries no copy that can run here. */
function bundledPrefix(): string | undefined {
  const folder = packageFolder();
  const prefix = folder && join(folder, BUNDLED, `${process.platform}-${process.arch}`);
  return prefix && existsSync(prefix) && hasGlibc() ? prefix : undefined;
}

export function bundledLibrary(file: string): string | undefined {
  const prefix = bundledPrefix();
  return prefix && findLibrary(prefix, file);
}

/** The devices of RDMA cards and GPUs, which the carried copy cannot use. */
const HARDWARE = ['/dev/infiniband', '/dev/nvidiactl', '/dev/kfd'];
/** In its library's bytes. That release misreads loopback addresses. */
const FAULTY_RELEASE = /1\.20\.\d+\0/;

const textOf = (path: string): string => (existsSync(path) ? readFileSync(path, 'latin1') : '');

/** The carried library, unless the user has chosen another, or the machine has hardware and a library of its own. */
export function preferredBundled(file: string): string | undefined {
  const carried = bundledLibrary(file);
  if (carried === undefined || whyNotBundled() !== undefined) return undefined;
  const { CONDA_PREFIX, LD_LIBRARY_PATH = '' } = process.env;
  const onPath = LD_LIBRARY_PATH.split(':').flatMap((folder) => (folder ? join(folder, file) : []));
  const installed = HARDWARE.some((device) => existsSync(device))
    ? textOf('/etc/ld.so.cache').split('\0')
    : [];
  const others = [CONDA_PREFIX && findLibrary(CONDA_PREFIX, file), ...onPath, ...installed];
  const other = others.find((path) => path?.endsWith(`/${file}`) && existsSync(path));
  return other && !FAULTY_RELEASE.test(textOf(other)) ? undefined : carried;
}

/** The carried libraries would link against a UCX that is loaded already, and fit only their own. */
export function whyNotBundled(): string | undefined {
  return isOpen('libucs.so.0') ? 'it does not fit the UCX that is loaded' : undefined;
}

/** Whether a loaded library is the carried copy. */
export function isBundled(path: string): boolean {
  return dirname(dirname(path)) === bundledPrefix();
}
