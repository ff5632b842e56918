// The variables of the function that is being translated.

import type { Body, Expression, Load, Local, Value } from '../../body.ts';
import { CursorKind, descendants, type Cursor, type Type } from '../../clang/ast.ts';
import { ARGUMENT } from '../probes.ts';
import type { Scope } from '../scope.ts';
import { ADDRESS, at, refuse, storedValueOf } from './values.ts';

export class Frame {
  readonly scope: Scope;
  readonly definition: Cursor;
  readonly temporaries: Local[] = [];
  readonly memory: NonNullable<Body['memory']> = [];
  /** Whether it calls a function that returns a record, whose memory it then owns. */
  takesRecords = false;
  /** What a `return` does with its value. Nothing where there may be none. */
  returning: ((value: Expression) => Expression) | undefined;
  /** The statements that can leave the innermost loop or switch. */
  jumps: ('break' | 'continue')[] = [];
  /** The labels ahead, in the blocks that are open. */
  labels: string[] = [];
  readonly hasLabels: boolean;
  readonly #variables = new Map<bigint, Local | Load>();
  readonly #names = new Set<string>();
  /** The variables whose address is taken. */
  readonly #addressed: Set<bigint>;

  constructor(scope: Scope, definition: Cursor) {
    this.scope = scope;
    this.definition = definition;
    this.hasLabels = descendants(definition).some(({ kind }) => kind === CursorKind.Label);
    const operands = descendants(definition).flatMap((cursor) =>
      cursor.kind === CursorKind.UnaryOperator && cursor.operator === '&' ? cursor.children[0]!.bare : [],
    );
    this.#addressed = new Set(
      operands.filter(({ kind }) => kind === CursorKind.Reference).map(({ referenced }) => referenced.id),
    );
  }

  /** A variable with a name that no other in the function has, so that blocks need no scopes. */
  local(wanted: string, type: Value): Local {
    const stem =
      wanted.replace(new RegExp(`^${ARGUMENT}(_+(?=[a-z]))?`, 'i'), '').replaceAll('$', '_') || 'unnamed';
    let name = stem;
    for (let count = 2; this.#names.has(name); count++) name = `${stem}${count}`;
    this.#names.add(name);
    return { is: 'local', type, name };
  }

  temporary(wanted: string, type: Value): Local {
    this.temporaries.push(this.local(wanted, type));
    return this.temporaries.at(-1)!;
  }

  /** Puts a value in a new temporary. Gives that assignment, and the temporary. */
  hold(wanted: string, value: Expression): [Expression, Local] {
    const to = this.temporary(wanted, value.type as Value);
    return [{ is: 'assign', type: to.type, to, value }, to];
  }

  /** The address of new memory for a value of this type. */
  allocate(wanted: string, type: Type): Local {
    if (type.size < 0) refuse('has an array of variable length');
    const local = this.local(wanted, ADDRESS);
    this.memory.push({ name: local.name, size: type.size, align: type.align });
    return local;
  }

  declare(variable: Cursor): Local | Load {
    const { name, type, id, kind } = variable;
    const isPointer = kind === CursorKind.Parameter && (type.isArray || type.isFunction);
    if (isPointer && this.#addressed.has(id)) refuse('takes the address of an array parameter');
    const isInMemory =
      type.isRecord || (type.isArray && !isPointer) || this.#addressed.has(id) || type.plain !== type;
    const place = isInMemory
      ? at(this.allocate(`${name}_at`, type), storedValueOf(type))
      : this.local(name, storedValueOf(type));
    this.#variables.set(id, place);
    return place;
  }

  placeOf(variable: Cursor): Local | Load | undefined {
    return this.#variables.get(variable.id);
  }
}
