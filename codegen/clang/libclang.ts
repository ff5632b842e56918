// Loads libclang, whose bindings this generator made.

import * as clang from '../../generated/clang/index.ts';
import { library } from '../../generated/clang/library.ts';
import { GenerateError } from '../model.ts';
import { findBuiltinHeaders, findLibclang, INSTALL_LIBCLANG } from './locate.ts';

/** The first that tells which operator an expression has. */
const OLDEST = 17;

/** Copies a string of libclang's, and frees it. */
export function textOf(string: clang.CXString): string {
  const text = clang.clang_getCString(string);
  clang.clang_disposeString(string);
  return text ?? '';
}

function versionOf(path: string): string {
  // Crash recovery would replace Node's signal handlers.
  process.env['LIBCLANG_DISABLE_CRASH_RECOVERY'] = '1';
  try {
    library.load(path);
    return /version (\d+)/.exec(textOf(clang.clang_getClangVersion()))?.[1] ?? '';
  } catch (cause) {
    throw new GenerateError(`Cannot use ${path} as libclang (${String(cause)}). ${INSTALL_LIBCLANG}`);
  }
}

let loaded: { builtinHeaders: string | undefined } | undefined;

export function loadLibclang(): NonNullable<typeof loaded> {
  if (loaded) return loaded;
  const path = findLibclang();
  const major = versionOf(path);
  if (Number(major) < OLDEST)
    throw new GenerateError(
      `Generating needs libclang ${OLDEST} or later, and ${path} is ${major}. ${INSTALL_LIBCLANG}`,
    );
  return (loaded = { builtinHeaders: findBuiltinHeaders(path, major) });
}
