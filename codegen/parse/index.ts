// The first stage: headers in, the model of one release out.

import { readFileSync } from 'node:fs';
import { CursorKind, withUnit, type Cursor, type Unit } from '../clang/ast.ts';
import { INSTALL_LIBCLANG } from '../clang/locate.ts';
import { compareText, GenerateError, type Api } from '../model.ts';
import { parseFunction, parseVariable } from './functions.ts';
import { parseMacros } from './macros.ts';
import { checksum, isTagged, Scope, type Sources } from './scope.ts';
import { parseTagged, parseTypedef } from './types.ts';

export type { Sources };

export function includesOf(entry: string): string[] {
  return [...entry.matchAll(/^#include <(.+)>/gm)].map((match) => match[1]!);
}

export function checkErrors({ errors }: Unit): void {
  if (errors.length === 0) return;
  const lines = errors.slice(0, 5).map(({ file, line, message }) => `  ${file}:${line}: ${message}`);
  const remedy = errors.some(({ message }) => /'std(def|arg)\.h' file not found/.test(message))
    ? `libclang lacks its own headers. ${INSTALL_LIBCLANG}`
    : 'Mend the header, or install the development package that provides what is missing.';
  throw new GenerateError(`The headers do not compile:\n${lines.join('\n')}\n${remedy}`);
}

/** Checksums the library's headers, and makes sure that none came from another install. */
function checkHeaders(scope: Scope, cursors: Cursor[]): Record<string, string> {
  const checksums = new Map<string, string>();
  for (const include of cursors.filter(({ kind }) => kind === CursorKind.Include)) {
    const { includedFile: file, text } = include;
    const header = scope.headerAt(file);
    if (header) {
      if (!checksums.has(header)) checksums.set(header, checksum(readFileSync(file)));
    } else if (file && scope.sources.owns.test(text)) {
      throw new GenerateError(
        `${text} is not in ${scope.sources.roots.join(' or ')}, and ${file} belongs to another install. ` +
          'Install the complete set of headers there.',
      );
    }
  }
  return Object.fromEntries([...checksums].sort(([a], [b]) => compareText(a, b)));
}

export function parse(sources: Sources): Omit<Api, 'version'> {
  const flags = sources.roots.map((root) => `-I${root}`);
  return withUnit(sources.entry, flags, false, (unit) => {
    const scope = new Scope(sources, unit.cursors);
    // A header from another install is the likelier cause of any errors, so it is reported first.
    const checksums = checkHeaders(scope, unit.cursors);
    checkErrors(unit);
    for (const cursor of scope.cursors) {
      if (cursor.kind === CursorKind.Typedef) parseTypedef(scope, cursor);
      else if (cursor.kind === CursorKind.Function) parseFunction(scope, cursor);
      else if (cursor.kind === CursorKind.Variable) parseVariable(scope, cursor);
      else if (isTagged(cursor)) parseTagged(scope, cursor);
    }
    parseMacros(scope, flags);
    const byHeader = [...scope.declarations].sort(([, a], [, b]) => compareText(a.header, b.header));
    return { includes: includesOf(sources.entry), checksums, declarations: new Map(byHeader) };
  });
}
