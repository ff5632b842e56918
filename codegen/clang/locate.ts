import { existsSync, readdirSync, realpathSync, statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { libraryFolders } from '../../src/ffi/open.ts';
import { GenerateError } from '../model.ts';

export const INSTALL_LIBCLANG =
  'Install it (Debian: apt install libclang1-19 libclang-common-19-dev; conda-forge: libclang and clang), ' +
  'or set LIBCLANG_PATH to the library or its folder.';

/** The entries of a folder that match, highest version first. */
function entries(folder: string, pattern: RegExp): string[] {
  if (!statSync(folder, { throwIfNoEntry: false })?.isDirectory()) return [];
  return readdirSync(folder)
    .filter((name) => pattern.test(name))
    .sort((a, b) => b.localeCompare(a, 'en', { numeric: true }))
    .map((name) => join(folder, name));
}

export function findLibclang(): string {
  const named = process.env['LIBCLANG_PATH'];
  if (named && statSync(named, { throwIfNoEntry: false })?.isFile()) return named;
  const conda = process.env['CONDA_PREFIX'];
  const folders = named
    ? [named]
    : [
        ...(conda ? [join(conda, 'lib')] : []),
        ...entries('/usr/lib', /^llvm-?\d+$/).map((folder) => join(folder, 'lib')),
        ...['/usr', '/usr/local'].flatMap(libraryFolders),
      ];
  const [found] = folders.flatMap((folder) => entries(folder, /^libclang(-\d+)?\.so(\.\d+)*$/));
  if (found) return found;
  const where = named ? `LIBCLANG_PATH (${named})` : folders.join(', ');
  throw new GenerateError(`Cannot find libclang in ${where}. ${INSTALL_LIBCLANG}`);
}

/** The folder of the compiler's own headers, such as stddef.h, which libclang often fails to find by itself. */
export function findBuiltinHeaders(libclang: string, major: string): string | undefined {
  const roots = [
    dirname(libclang),
    dirname(realpathSync(libclang)),
    `/usr/lib/llvm-${major}/lib`,
    '/usr/lib',
  ];
  const clang = roots.flatMap((root) => entries(join(root, 'clang'), new RegExp(`^${major}(\\.|$)`)));
  const gcc = entries('/usr/lib/gcc', /linux/).flatMap((folder) => entries(folder, /^\d/));
  return [...clang, ...gcc]
    .map((folder) => join(folder, 'include'))
    .find((folder) => existsSync(join(folder, 'stddef.h')));
}
