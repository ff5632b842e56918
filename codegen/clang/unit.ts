// Parses C source.

import * as clang from '../../generated/clang/index.ts';
import { GenerateError } from '../model.ts';
import { Cursor, CursorKind, placeOf, type Place } from './ast.ts';
import { loadLibclang, textOf } from './libclang.ts';

export interface Unit {
  cursors: Cursor[];
  errors: (Place & { message: string })[];
}

/** Where the source given to `withUnit` appears to be. */
export const MAIN_FILE = 'entry.c';

/** `declarations` has no function bodies, `code` has those, and `everything` has macros and `#include` lines too. */
export function withUnit<T>(
  source: string,
  flags: string[],
  detail: 'declarations' | 'code' | 'everything',
  use: (unit: Unit) => T,
): T {
  const { builtinHeaders } = loadLibclang();
  const args = [
    '-std=gnu11',
    '-ferror-limit=0',
    '-fretain-comments-from-system-headers',
    '-fno-spell-checking',
    ...flags,
    ...(builtinHeaders ? ['-isystem', builtinHeaders] : []),
  ];
  const options = {
    declarations: clang.CXTranslationUnit_SkipFunctionBodies,
    code: clang.CXTranslationUnit_None,
    everything: clang.CXTranslationUnit_DetailedPreprocessingRecord,
  }[detail];
  const file = clang.CXUnsavedFile.create({
    Filename: MAIN_FILE,
    Contents: source,
    Length: Buffer.byteLength(source),
  });
  const index = clang.clang_createIndex(0, 0)!;
  const unit = clang.clang_parseTranslationUnit(index, MAIN_FILE, args, args.length, file, 1, options);
  if (!unit) throw new GenerateError(`libclang could not start with the flags ${args.join(' ')}`);
  try {
    const errors = Array.from({ length: clang.clang_getNumDiagnostics(unit) }, (_, at) =>
      clang.clang_getDiagnostic(unit, at)!,
    )
      .filter((diagnostic) => clang.clang_getDiagnosticSeverity(diagnostic) >= clang.CXDiagnostic_Error)
      .map((error) => ({
        ...placeOf(clang.clang_getDiagnosticLocation(error)),
        message: textOf(clang.clang_getDiagnosticSpelling(error)),
      }));
    const { children } = new Cursor(clang.clang_getTranslationUnitCursor(unit));
    return use({ cursors: children.filter(({ kind }) => kind !== CursorKind.MacroUse), errors });
  } finally {
    clang.clang_disposeTranslationUnit(unit);
    clang.clang_disposeIndex(index);
  }
}
