// UCX's internal headers are never installed, and their layouts depend on how the library was configured.

import { execFileSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { libraryFolders } from '../../../src/ffi/open.ts';
import { GenerateError } from '../../model.ts';
import type { Internals } from '../../target.ts';

function versionOfTree(source: string): string {
  const path = join(source, 'configure.ac');
  const text = existsSync(path) ? readFileSync(path, 'utf8') : '';
  const parts = ['major', 'minor', 'patch'].map(
    (part) => new RegExp(`\\[ucx_ver_${part}\\], *(\\d+)`).exec(text)?.[1],
  );
  if (parts.includes(undefined)) {
    throw new GenerateError(
      `${source} is not a UCX source tree. Give --source the folder that holds its configure.ac.`,
    );
  }
  return parts.join('.');
}

/** The installed ucx_info prints the config.h that it was built with. */
function configOf(prefix: string): string {
  const tool = join(prefix, 'bin', 'ucx_info');
  try {
    const env = {
      LD_LIBRARY_PATH: [...libraryFolders(prefix), process.env['LD_LIBRARY_PATH'] ?? []].flat().join(':'),
    };
    const output = execFileSync(tool, ['-b'], { encoding: 'utf8', env });
    return `${output.match(/^#define .*/gm)?.join('\n')}\n`;
  } catch (cause) {
    throw new GenerateError(
      `Cannot get the build's config.h from "${tool} -b" (${String(cause)}). Install it (Debian: apt install ucx-utils).`,
    );
  }
}

export function internals(source: string, prefix: string): Internals {
  return {
    root: join(source, 'src'),
    version: versionOfTree(source),
    // UCX's makefiles add _GNU_SOURCE and HAVE_CONFIG_H.
    config: `#define _GNU_SOURCE 1\n#define HAVE_CONFIG_H 1\n${configOf(prefix)}`,
    includes: ['ucs/type/class.h'],
    sizeWitness(record, declarations) {
      const classRecord = declarations.get('ucs_class_t');
      const size = classRecord?.kind === 'record' && classRecord.fields.find(({ name }) => name === 'size');
      // Most class objects are declared in no header, so the loader looks for one for each typedef.
      return size && record.endsWith('_t') ? { symbol: `${record}_class`, offset: size.offset } : undefined;
    },
  };
}
