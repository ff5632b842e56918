import { nodesIn, type Expression, type Statement } from '../../body.ts';
import { CursorKind, descendants, type Cursor } from '../../clang/ast.ts';
import { translate } from './expressions.ts';
import type { Frame } from './frame.ts';
import { initialize, store } from './places.ts';
import { convert, int, literal, refuse, sequence, storedValueOf, valueOf } from './values.ts';

type Switch = Extract<Statement, { is: 'switch' }>;

const ODD_JUMP = 'has a goto that leads backward or into a block';

const REFUSALS = new Map([
  [CursorKind.Label, ODD_JUMP],
  [CursorKind.Assembler, 'has assembler'],
  [CursorKind.Case, 'has a case inside another statement'],
  [CursorKind.Default, 'has a case inside another statement'],
]);

/** The statements that have an expression's effects. */
export function effectsOf(value: Expression): Statement[] {
  if (value.is === 'convert' && value.type === 'void') return effectsOf(value.value);
  if (value.is === 'sequence') return value.items.flatMap(effectsOf);
  if (value.is === 'choose')
    return [{ is: 'if', test: value.test, yes: effectsOf(value.yes), no: effectsOf(value.no) }];
  return value.is === 'number' || value.is === 'local' ? [] : [{ is: 'do', value }];
}

/** `isShared` is for a variable that several cases of a switch see. */
function declare(frame: Frame, variable: Cursor, isShared: boolean): Statement[] {
  if (variable.kind !== CursorKind.Variable || variable.isExternal) return [];
  const { initializer, type } = variable;
  if (variable.isStatic) return type.isConst ? [] : refuse('has a static variable');
  if (
    variable.children.some(
      (child) => child.kind === CursorKind.OtherAttribute && child.keyword.includes('cleanup'),
    )
  )
    refuse('has a variable with a cleanup');
  const place = frame.declare(variable);
  if (place.is === 'load')
    return initializer && place.base.is === 'local'
      ? initialize(frame, place.base, type, initializer).flatMap(effectsOf)
      : [];
  const source = initializer?.kind === CursorKind.InitializerList ? initializer.operands[0] : initializer;
  const value = source && convert(translate(frame, source), place.type);
  // In C a variable can be set in its own initializer.
  if (!isShared && !frame.hasLabels && !nodesIn(value).includes(place))
    return [{ is: 'declare', local: place, ...(value && { value }) }];
  frame.temporaries.push(place);
  return initializer ? effectsOf(store(place, type, value ?? int(0))) : [];
}

function inside<T>(frame: Frame, jumps: Frame['jumps'], work: () => T): T {
  const outer = frame.jumps;
  frame.jumps = jumps;
  const result = work();
  frame.jumps = outer;
  return result;
}

const loopBody = (frame: Frame, body: Cursor) =>
  inside(frame, ['break', 'continue'], () => translateStatement(frame, body));

/** Which of a `for` loop's three parts are there. libclang leaves the others out, so the printed function must tell. */
function partsOf({ definition }: Frame, loop: Cursor): boolean[] {
  if (loop.children.length === 4) return [true, true, true];
  const loops = descendants(definition).filter(({ kind }) => kind === CursorKind.For);
  const heads = [...definition.printed.matchAll(/^ *for \((.*)$/gm)].map((match) =>
    match[1]!.replaceAll(/"(\\.|[^"\\])*"|'(\\.|[^'\\])*'/g, '0'),
  );
  const parts =
    heads.length === loops.length
      ? /^([^;]*);([^;]*);([^;]*)\)( \{)?$/.exec(heads[loops.indexOf(loop)] ?? '')
      : undefined;
  const present = parts?.slice(1, 4).map((part) => part.trim() !== '');
  return present?.filter(Boolean).length === loop.children.length - 1
    ? present
    : refuse('has a for loop whose parts cannot be told apart');
}

function translateFor(frame: Frame, loop: Cursor): Statement[] {
  const children = [...loop.children];
  const [start, test, step] = partsOf(frame, loop).map((isThere) => (isThere ? children.shift() : undefined));
  const first = start ? translateStatement(frame, start) : [];
  const parts = {
    ...(test && { test: translate(frame, test) }),
    ...(step && { step: translate(frame, step, false) }),
  };
  return [...first, { is: 'loop', ...parts, statements: loopBody(frame, children[0]!) }];
}

function translateSwitch(frame: Frame, [subject, body]: Cursor[]): Switch {
  const value = translate(frame, subject!);
  const cases: Switch['cases'] = [];
  const add = (cursor: Cursor): void => {
    const { kind, children } = cursor;
    if (kind === CursorKind.Case || kind === CursorKind.Default) {
      if (children.length > 2) refuse('has a range of cases');
      const { bare } = children[0]!;
      const note = bare.kind === CursorKind.Reference ? bare.name : undefined;
      const label =
        kind === CursorKind.Case && literal(storedValueOf(subject!.type), children[0]!.evaluate()!, note);
      cases.push({ ...(label && { label }), statements: [] });
      return add(children.at(-1)!);
    }
    const statements =
      kind === CursorKind.DeclarationStatement
        ? children.flatMap((each) => declare(frame, each, true))
        : translateStatement(frame, cursor);
    // What comes before the first case never runs.
    cases.at(-1)?.statements.push(...statements);
  };
  inside(frame, [...frame.jumps, 'break'], () =>
    (body!.kind === CursorKind.Block ? body!.children : [body!]).forEach(add),
  );
  return { is: 'switch', value, cases };
}

function translateBlock(frame: Frame, parts: Cursor[]): Statement[] {
  const labelsOf = (part: Cursor): string[] =>
    part.kind === CursorKind.Label ? [part.text, ...labelsOf(part.children.at(-1)!)] : [];
  frame.labels.push(...parts.flatMap(labelsOf).reverse());
  let statements: Statement[] = [];
  for (let part of parts) {
    for (; part.kind === CursorKind.Label; part = part.children.at(-1)!)
      statements = [{ is: 'labelled', label: frame.labels.pop()!, statements }];
    statements.push(...translateStatement(frame, part));
  }
  return statements;
}

export function translateStatement(frame: Frame, cursor: Cursor): Statement[] {
  const { kind, children } = cursor;
  const [first, second, third] = children as [Cursor, Cursor, Cursor?];
  if (cursor.isExpression) {
    const { bare } = cursor;
    if (bare.operator === '__extension__' || bare.kind === CursorKind.StatementExpression)
      return translateStatement(frame, bare.children[0]!);
    return effectsOf(translate(frame, cursor, false));
  }
  switch (kind) {
    case CursorKind.EmptyStatement:
      return [];
    case CursorKind.Block:
      return translateBlock(frame, children);
    case CursorKind.Goto:
      return frame.labels.includes(first.text) ? [{ is: 'break', label: first.text }] : refuse(ODD_JUMP);
    case CursorKind.OtherStatement:
      return children.flatMap((child) => translateStatement(frame, child));
    case CursorKind.DeclarationStatement:
      return children.flatMap((variable) => declare(frame, variable, false));
    case CursorKind.Return: {
      const returning = frame.returning ?? refuse('returns from inside an expression or a macro');
      if (children.length === 0) return [{ is: 'return' }];
      const value = returning(translate(frame, first));
      return value.type === 'void' ? [...effectsOf(value), { is: 'return' }] : [{ is: 'return', value }];
    }
    case CursorKind.If:
      return [
        {
          is: 'if',
          test: translate(frame, first),
          yes: translateStatement(frame, second),
          no: third ? translateStatement(frame, third) : [],
        },
      ];
    case CursorKind.While:
      return [{ is: 'loop', test: translate(frame, first), statements: loopBody(frame, second) }];
    case CursorKind.Do: {
      const [statements, test] = [loopBody(frame, first), translate(frame, second)];
      const isOnce =
        test.is === 'number' &&
        test.value === '0' &&
        !nodesIn(statements).some(({ is }) => is === 'break' || is === 'continue');
      return isOnce ? statements : [{ is: 'loop', test, statements, testsLast: true }];
    }
    case CursorKind.For:
      return translateFor(frame, cursor);
    case CursorKind.Switch:
      return [translateSwitch(frame, children)];
    case CursorKind.Break:
    case CursorKind.Continue: {
      const is = kind === CursorKind.Break ? 'break' : 'continue';
      return frame.jumps.includes(is) ? [{ is }] : refuse('jumps out of an expression');
    }
    default:
      return refuse(REFUSALS.get(kind) ?? 'has a statement that C itself lacks');
  }
}

/** `({ ...; value; })`. */
export function translateStatementExpression(frame: Frame, cursor: Cursor): Expression {
  const type = valueOf(cursor.type);
  const parts = cursor.children[0]!.children.filter(({ kind }) => kind !== CursorKind.EmptyStatement);
  const last = type === 'void' ? undefined : parts.pop();
  if (last && !last.isExpression) refuse(ODD_JUMP);
  const { returning, labels } = frame;
  Object.assign(frame, { returning: undefined, labels: [] });
  const statements = inside(frame, [], () => parts.flatMap((part) => translateStatement(frame, part)));
  const value = last && convert(translate(frame, last), type);
  Object.assign(frame, { returning, labels });
  const effects = statements.flatMap((statement) => (statement.is === 'do' ? statement.value : []));
  if (value && effects.length === statements.length) return sequence(...effects, value);
  return { is: 'block', type, statements: value ? [...statements, { is: 'return', value }] : statements };
}
