// The body of an inline function or macro, with C's conversions, pointer sums and member accesses spelled out.

/** A pointer is a `uint64`, and so is a record or an array, which stands for its address. */
export type Value = 'bool' | `${'int' | 'uint'}${8 | 16 | 32 | 64}` | 'float' | 'double';

export interface Literal {
  is: 'number';
  type: Value;
  value: string;
  /** The constant or the field that it stands for. */
  note?: string;
  /** Its values by release, where they differ. Set by the analysis. */
  choices?: Record<string, string>;
}

export interface Local {
  is: 'local';
  type: Value;
  name: string;
}

export interface Load {
  is: 'load';
  type: Value;
  base: Expression;
  offset: Literal;
  bits?: [first: number, width: number];
}

export type Expression =
  | Literal
  | Local
  | Load
  | ({ type: Value | 'void' } & (
      | { is: 'string'; /** One character for each byte. */ bytes: string }
      /** The address of what the library exports. */
      | { is: 'symbol'; name: string }
      | { is: 'assign'; to: Local | Load; value: Expression }
      | { is: 'convert'; value: Expression }
      | { is: 'unary'; operator: string; value: Expression }
      /** Both operands have one type, except in a shift, `&&` and `||`. */
      | { is: 'binary'; operator: string; left: Expression; right: Expression }
      | { is: 'choose'; test: Expression; yes: Expression; no: Expression }
      | { is: 'sequence'; items: Expression[] }
      /** GNU C's `({ ... })`. */
      | { is: 'block'; statements: Statement[] }
      /** Of another inline function. */
      | { is: 'call'; name: string; args: Expression[] }
      /** Of an exported function or through a pointer. `fixed` counts the arguments before a `...`. A foreign one is not the library's own. */
      | { is: 'native'; callee: string | Expression; args: Expression[]; fixed?: number; isForeign?: true }
      /** Of a function of the run time. */
      | { is: 'builtin'; name: string; args: (Expression | string)[] }
      | { is: 'abort'; reason: string }
    ));

export type Statement =
  | { is: 'do'; value: Expression }
  | { is: 'declare'; local: Local; value?: Expression }
  | { is: 'return'; value?: Expression }
  | { is: 'if'; test: Expression; yes: Statement[]; no: Statement[] }
  | { is: 'loop'; test?: Expression; step?: Expression; statements: Statement[]; testsLast?: true }
  | { is: 'switch'; value: Expression; cases: { label?: Literal; statements: Statement[] }[] }
  /** What comes before a label. A `goto` forward to that label is a `break` out of it. */
  | { is: 'labelled'; label: string; statements: Statement[] }
  | { is: 'break' | 'continue'; label?: string };

export interface Body {
  parameters: Local[];
  result: Value | 'void';
  /** Variables that are declared for the whole body. */
  temporaries?: Local[];
  /** The variables that need an address. */
  memory?: { name: string; size: number; align: number }[];
  /** Whether it gives its memory back as it returns. One that returns a record leaves that to its caller. */
  hasFrame?: true;
  statements: Statement[];
}

export const isWord = (type: Value | 'void'): boolean => type.endsWith('64');
export const isFloat = (type: Value | 'void'): boolean => type === 'float' || type === 'double';
export const isSigned = (type: Value | 'void'): boolean => type.startsWith('int');
export const bitsOf = (type: Value): number =>
  Number(/\d+/.exec(type)?.[0] ?? (type === 'bool' ? 8 : type === 'float' ? 32 : 64));
export const isComparison = (operator: string): boolean => /^([<>]=?|[!=]=|&&|\|\||!)$/.test(operator);

/** Every expression and statement in a part of a body, outermost first. */
export function nodesIn(part: unknown, found: (Expression | Statement)[] = []): (Expression | Statement)[] {
  if (typeof part !== 'object' || part === null) return found;
  if ('is' in part) found.push(part as Expression | Statement);
  for (const inner of Object.values(part)) nodesIn(inner, found);
  return found;
}

/** The inline functions that a body calls. */
export function callsIn(body: Body | undefined): string[] {
  return nodesIn(body).flatMap((node) => (node.is === 'call' ? node.name : []));
}
