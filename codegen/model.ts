// What the parser finds in one release's headers. It is plain data: a digest is this model as JSON.

export type Scalar =
  | 'bool'
  | 'char'
  | `${'int' | 'uint'}${8 | 16 | 32 | 64}`
  /** `size_t` and `ssize_t`, which stay apart because callers want them as numbers. */
  | 'size'
  | 'ssize'
  | 'float'
  | 'double';

export type CType =
  | 'void'
  | Scalar
  /** Another declaration. */
  | { named: string }
  | { pointer: CType; const?: true }
  /** A flexible array has length 0. */
  | { array: CType; length: number }
  /** A struct or union without a name. */
  | { record: Layout }
  /** A value that has no JavaScript form, such as a `long double` or a system header's struct. */
  | { bytes: number };

export interface Field {
  name: string;
  offset: number;
  type: CType;
  /** A bitfield: its first bit, counted from `offset`, and its width. */
  bits?: [first: number, width: number];
  /** The constants that mark this field as in use. Set by the analysis. */
  maskBits?: string[];
  /** As C declares it. */
  prototype?: string;
  /** The enums that its comment names. */
  mentions?: string[];
  doc?: string;
}

export interface Layout {
  size: number;
  align: number;
  /** The field that says which of the others are in use. Set by the analysis. */
  mask?: string;
  /** Members of anonymous structs and unions are listed as the record's own, as C treats them. */
  fields: Field[];
}

export interface Parameter {
  name: string;
  type: CType;
}

export interface Signature {
  result: CType;
  parameters: Parameter[];
  variadic?: true;
}

export interface Member {
  record: string;
  field: string;
}

/** A parameter by name, an integer, or NULL. */
export type Argument = string | number | null;

/** The body of an inline function that does nothing but call another. */
export type Forward =
  /** Each hop selects members of a record, and follows the pointer that it finds there. */
  { from: string; hops: Member[][]; args: Argument[] } | { function: string; args: Argument[] };

interface Common {
  /** As an `#include` line names it. */
  header: string;
  deprecated?: true;
  /** The names that its deprecation points to: the replacement first. */
  successors?: string[];
  doc?: string;
}

export interface FunctionDeclaration extends Common, Signature {
  kind: 'function';
  prototype: string;
  /** The name in the library, where a macro has taken that name. */
  symbol?: string;
  forward?: Forward;
  /** The checksum of an inline body that does more than forward. */
  body?: string;
}

/** A pointer to a function. */
export interface CallbackDeclaration extends Common, Signature {
  kind: 'callback';
  prototype: string;
}

export interface RecordDeclaration extends Common, Layout {
  kind: 'record';
  /** How C code names it, such as `struct fid`. */
  spelling: string;
  /** What identifies it whether or not its definition or typedef is in sight. */
  tag: string;
}

export interface OpaqueDeclaration extends Common {
  kind: 'opaque';
  tag: string;
}

export interface EnumDeclaration extends Common {
  kind: 'enum';
  type: Scalar;
}

export interface AliasDeclaration extends Common {
  kind: 'alias';
  type: CType;
}

export interface ConstantDeclaration extends Common {
  kind: 'constant';
  type: Scalar | 'string' | 'pointer';
  /** In decimal for numbers, since JSON has no 64-bit integers. */
  value: string;
  /** The enum that it belongs to, or its first member if that has no name. Macros have none. */
  family?: string;
}

export interface VariableDeclaration extends Common {
  kind: 'variable';
  type: CType;
}

/** A macro that is the address of an exported variable. */
export interface AddressDeclaration extends Common {
  kind: 'address';
  symbol: string;
  type: CType;
}

export interface SkippedDeclaration extends Common {
  kind: 'skipped';
  reason: string;
  /** The checksum of a function-like macro. */
  body?: string;
}

/** How the reason starts for a name that is both a macro and a function. */
export const SHADOWED = 'a macro that shadows a function';

export type Declaration =
  | FunctionDeclaration
  | CallbackDeclaration
  | RecordDeclaration
  | OpaqueDeclaration
  | EnumDeclaration
  | AliasDeclaration
  | ConstantDeclaration
  | VariableDeclaration
  | AddressDeclaration
  | SkippedDeclaration;

/** By name, sorted by header. */
export type Declarations = Map<string, Declaration>;

export interface Api {
  /** Such as `1.22.0`. */
  version: string;
  /** The headers that the entry header includes. */
  includes: string[];
  /** The SHA-256 of each of the library's headers that was read. */
  checksums: Record<string, string>;
  /** The library's installed headers that were not read. */
  unread?: string[];
  declarations: Declarations;
}

/** `1.22` for `1.22.0`. */
export function releaseOf(version: string): string {
  return version.split('.').slice(0, 2).join('.');
}

/** Orders versions by all of their numbers. */
export function compareVersions(a: string, b: string): number {
  return a.localeCompare(b, 'en', { numeric: true });
}

/** An order that no locale changes. */
export function compareText(a: string, b: string): number {
  return a < b ? -1 : Number(a > b);
}

/** A problem that the user can mend. The command prints it without a stack trace. */
export class GenerateError extends Error {}

/** Follows aliases and enums down to a type that is neither. */
export function resolve(type: CType, declarations: Declarations): CType {
  if (typeof type === 'string' || !('named' in type)) return type;
  const declaration = declarations.get(type.named);
  const isTransparent = declaration?.kind === 'alias' || declaration?.kind === 'enum';
  return isTransparent ? resolve(declaration.type, declarations) : type;
}

/** Every field of a layout and of the nameless records inside it, by dotted path. */
export function fieldPaths(layout: Layout, prefix = ''): [path: string, field: Field][] {
  return layout.fields.flatMap((field): [string, Field][] => {
    const path = prefix + field.name;
    const inner = typeof field.type === 'object' && 'record' in field.type ? field.type.record : undefined;
    return [[path, field], ...(inner ? fieldPaths(inner, `${path}.`) : [])];
  });
}
