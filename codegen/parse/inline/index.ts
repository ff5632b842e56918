// Translates inline functions and macros from libclang's tree. What cannot be done exactly is refused, with the reason.

import type { Body, Expression, Statement } from '../../body.ts';
import { CursorKind, descendants, type Cursor, type Type } from '../../clang/ast.ts';
import type { FunctionDeclaration } from '../../model.ts';
import { ARGUMENT } from '../probes.ts';
import type { Scope } from '../scope.ts';
import { translate } from './expressions.ts';
import { Frame } from './frame.ts';
import { store } from './places.ts';
import { effectsOf, translateStatement } from './statements.ts';
import { at, convert, refuse, storedValueOf, Untranslatable, valueOf } from './values.ts';

type Code = Pick<FunctionDeclaration, 'body' | 'untranslated'>;

const blockOf = (definition: Cursor) => definition.children.find(({ kind }) => kind === CursorKind.Block)!;
const parametersOf = (definition: Cursor) =>
  definition.children.filter(({ kind }) => kind === CursorKind.Parameter);

function translateBody(
  scope: Scope,
  definition: Cursor,
  result: Type,
  write: (frame: Frame, returning: (value: Expression) => Expression) => Statement[],
): Code {
  try {
    if (definition.type.isVariadic) refuse('is variadic');
    const frame = new Frame(scope, definition);
    const entry: Statement[] = [];
    const parameters = parametersOf(definition).map((parameter) => {
      const place = frame.declare(parameter);
      if (place.is === 'local') return place;
      const given = frame.local(parameter.name, place.type);
      entry.push(...effectsOf(store(place, parameter.type, given)));
      return given;
    });
    const returned = result.isRecord
      ? at(frame.allocate('result', result), storedValueOf(result))
      : undefined;
    const statements = write(frame, (value) =>
      returned ? store(returned, result, value) : convert(value, valueOf(result)),
    );
    const { temporaries, memory } = frame;
    const body: Body = {
      parameters,
      result: valueOf(result),
      ...(temporaries.length > 0 && { temporaries }),
      ...(memory.length > 0 && { memory }),
      ...(!returned && (memory.length > 0 || frame.takesRecords) && { hasFrame: true }),
      statements: [...entry, ...statements],
    };
    return { body };
  } catch (error) {
    if (error instanceof Untranslatable) return { untranslated: error.message };
    throw error;
  }
}

export function translateFunction(scope: Scope, definition: Cursor): Code {
  return translateBody(scope, definition, definition.type.result, (frame, returning) => {
    frame.returning = returning;
    return translateStatement(frame, blockOf(definition));
  });
}

/** Whether a statement is whole without the `;` that the probe put after it, which the head of a loop is not. */
function isWhole(statement: Cursor): boolean {
  const { kind, children } = statement;
  const hasTail = [CursorKind.If, CursorKind.For, CursorKind.While, CursorKind.Switch].includes(kind);
  return hasTail
    ? children.at(-1)!.kind !== CursorKind.EmptyStatement && isWhole(children.at(-1)!)
    : kind !== CursorKind.DeclarationStatement;
}

export interface TranslatedMacro {
  code: Code;
  /** The expression that it is, unless it is statements or gives nothing. */
  value: Cursor | undefined;
  /** By parameter: whether every use is a cast, to which its sign makes no difference. */
  onlyCast: boolean[];
}

/** `probe` is a function whose body uses the macro. Gives the reason if the macro is no code that a call could stand for. */
export function translateMacro(scope: Scope, probe: Cursor): TranslatedMacro | string {
  const block = blockOf(probe);
  const statements = block.children.filter(({ kind }) => kind !== CursorKind.EmptyStatement);
  if (statements.length === 0 || !statements.every(isWhole))
    return 'is only a part of a statement or declaration';
  const [only, second] = statements as [Cursor, Cursor?];
  const value = !second && only.isExpression && only.type.canonical.spelling !== 'void' ? only : undefined;
  const code = value
    ? translateBody(scope, probe, value.type, (frame, returning) => [
        { is: 'return', value: returning(translate(frame, value)) },
      ])
    : translateBody(scope, probe, probe.type.result, (frame) => translateStatement(frame, block));
  const all = descendants(block);
  const cast = new Set(
    all.flatMap((cursor) => (cursor.kind === CursorKind.Cast ? cursor.operands.at(-1)!.bare : [])),
  );
  const uses = all.filter(({ kind, text }) => kind === CursorKind.Reference && text.startsWith(ARGUMENT));
  const onlyCast = parametersOf(probe).map(({ name }) =>
    uses.every((use) => use.name !== name || cast.has(use)),
  );
  return { code, value, onlyCast };
}
