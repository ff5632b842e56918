// libclang's cursors and types as objects. They are valid until their translation unit is disposed of.

import koffi from 'koffi';
import { GenerateError } from '../model.ts';
import { CursorKind, libclang, TypeKind, type CXCursor, type CXType } from './libclang.ts';

export { CursorKind, TypeKind };

const VISIT_CONTINUE = 1;
const SEVERITY_ERROR = 3;
const LINKAGE_EXTERNAL = 4;
const AVAILABILITY_DEPRECATED = 1;
const TOKEN_COMMENT = 4;
const EVALUATED = { integer: 1, float: 2, string: 4 };
const PARSE_WITH_MACROS = 0x1;
const PARSE_WITHOUT_BODIES = 0x40;

export interface Place {
  file: string;
  line: number;
}

function placeOf(location: unknown): Place {
  const file = [null];
  const line: [number] = [0];
  libclang().expansionLocation(location, file, line, null, null);
  return { file: file[0] ? libclang().fileName(file[0]) : '', line: line[0] };
}

// Visitors only collect: an exception thrown inside one would cut the walk short.
function collect(visit: (visitor: (cursor: CXCursor) => number) => void): Cursor[] {
  const found: Cursor[] = [];
  visit((cursor) => {
    found.push(new Cursor(cursor));
    return VISIT_CONTINUE;
  });
  return found;
}

export class Cursor {
  readonly kind: number;
  readonly #raw: CXCursor;

  constructor(raw: CXCursor) {
    this.kind = raw.kind;
    this.#raw = raw;
  }

  get text(): string {
    return libclang().name(this.#raw);
  }

  /** Empty for what has no name. libclang's own answer for that differs between its versions. */
  get name(): string {
    const { text } = this;
    return /^[\w$]*$/.test(text) ? text : '';
  }

  /** The same for every declaration of one entity. */
  get id(): bigint {
    return libclang().canonicalCursor(this.#raw).a;
  }

  get place(): Place {
    return placeOf(libclang().location(this.#raw));
  }

  get comment(): string {
    return libclang().comment(this.#raw);
  }

  get type(): Type {
    return new Type(libclang().typeOf(this.#raw));
  }

  get children(): Cursor[] {
    return collect((visitor) => libclang().visitChildren(this.#raw, visitor, null));
  }

  get definition(): Cursor | undefined {
    const raw = libclang().definition(this.#raw);
    return libclang().isNull(raw) ? undefined : new Cursor(raw);
  }

  get referenced(): Cursor {
    return new Cursor(libclang().referenced(this.#raw));
  }

  get parent(): Cursor {
    return new Cursor(libclang().parent(this.#raw));
  }

  get includedFile(): string {
    const file = libclang().includedFile(this.#raw);
    return file ? libclang().fileName(file) : '';
  }

  get isExternal(): boolean {
    return libclang().linkage(this.#raw) === LINKAGE_EXTERNAL;
  }

  get isDeprecated(): boolean {
    return libclang().availability(this.#raw) === AVAILABILITY_DEPRECATED;
  }

  get isThreadLocal(): boolean {
    return libclang().threadLocalKind(this.#raw) !== 0;
  }

  get isFunctionLike(): boolean {
    return libclang().isFunctionLikeMacro(this.#raw) !== 0;
  }

  get bitOffset(): number {
    return libclang().fieldOffset(this.#raw);
  }

  /** Negative for a field that is not a bitfield. */
  get bitWidth(): number {
    return libclang().bitWidth(this.#raw);
  }

  get enumType(): Type {
    return new Type(libclang().enumType(this.#raw));
  }

  get enumValue(): bigint {
    return BigInt(libclang().enumValue(this.#raw));
  }

  get aliasedType(): Type {
    return new Type(libclang().aliasedType(this.#raw));
  }

  /** Its source text, without comments. */
  get tokens(): string[] {
    const clang = libclang();
    const unit = clang.unitOf(this.#raw);
    const list = [null];
    const count: [number] = [0];
    clang.tokenize(unit, clang.extent(this.#raw), list, count);
    if (count[0] === 0) return [];
    const tokens: unknown[] = koffi.decode(list[0], clang.token, count[0]);
    const texts = tokens
      .filter((token) => clang.tokenKind(token) !== TOKEN_COMMENT)
      .map((token) => clang.tokenText(unit, token).replaceAll(/\\\s*\n/g, ''));
    clang.disposeTokens(unit, list[0], count[0]);
    return texts;
  }

  /** The value of a constant expression, or of a variable that one initialises. Integers are bigints. */
  evaluate(): bigint | number | string | undefined {
    const clang = libclang();
    const result = clang.evaluate(this.#raw);
    if (!result) return undefined;
    try {
      const kind = clang.evaluationKind(result);
      if (kind === EVALUATED.float) return clang.asDouble(result);
      if (kind === EVALUATED.string) return clang.asString(result);
      if (kind !== EVALUATED.integer) return undefined;
      return BigInt(clang.isUnsigned(result) ? clang.asUnsigned(result) : clang.asSigned(result));
    } finally {
      clang.disposeEvaluation(result);
    }
  }
}

export class Type {
  readonly kind: number;
  readonly #raw: CXType;
  readonly #written: CXType;

  constructor(written: CXType) {
    // Which types come wrapped as "elaborated" differs between versions of libclang.
    this.#raw = written.kind === TypeKind.Elaborated ? libclang().namedType(written) : written;
    this.#written = written;
    this.kind = this.#raw.kind;
  }

  get spelling(): string {
    return libclang().typeSpelling(this.#written);
  }

  get declaration(): Cursor {
    return new Cursor(libclang().declarationOf(this.#raw));
  }

  get canonical(): Type {
    return new Type(libclang().canonical(this.#written));
  }

  get pointee(): Type {
    return new Type(libclang().pointee(this.#raw));
  }

  get element(): Type {
    return new Type(libclang().elementType(this.#raw));
  }

  get length(): number {
    return Math.max(0, libclang().arrayLength(this.#raw));
  }

  get result(): Type {
    return new Type(libclang().resultType(this.#raw));
  }

  get parameters(): Type[] {
    const length = Math.max(0, libclang().parameterCount(this.#raw));
    return Array.from({ length }, (_, index) => new Type(libclang().parameterType(this.#raw, index)));
  }

  get isFunction(): boolean {
    const { kind } = this.canonical;
    return kind === TypeKind.Function || kind === TypeKind.FunctionWithoutPrototype;
  }

  get isVariadic(): boolean {
    return this.canonical.kind === TypeKind.Function && libclang().isVariadic(this.#raw) !== 0;
  }

  get isConst(): boolean {
    return libclang().isConst(libclang().canonical(this.#written)) !== 0;
  }

  /** Negative for an incomplete type. */
  get size(): number {
    return libclang().sizeOf(this.#raw);
  }

  get align(): number {
    return libclang().alignOf(this.#raw);
  }

  /** Includes anonymous members, which a record's children do not. */
  get fields(): Cursor[] {
    return collect((visitor) => libclang().visitFields(libclang().canonical(this.#raw), visitor, null));
  }
}

export interface Unit {
  cursors: Cursor[];
  errors: (Place & { message: string })[];
}

/** Where the source given to `withUnit` appears to be. */
export const MAIN_FILE = 'entry.c';

/** Parses C source. A `brief` parse leaves out macros and function bodies. */
export function withUnit<T>(source: string, flags: string[], brief: boolean, use: (unit: Unit) => T): T {
  const clang = libclang();
  const args = [
    '-std=gnu11',
    '-ferror-limit=0',
    '-fretain-comments-from-system-headers',
    '-fno-spell-checking',
    ...flags,
    ...(clang.builtinHeaders ? ['-isystem', clang.builtinHeaders] : []),
  ];
  const file = { name: MAIN_FILE, contents: source, length: Buffer.byteLength(source) };
  const index = clang.createIndex(0, 0);
  const options = brief ? PARSE_WITHOUT_BODIES : PARSE_WITH_MACROS;
  const unit = clang.parse(index, MAIN_FILE, args, args.length, file, 1, options);
  if (!unit) throw new GenerateError(`libclang could not start with the flags ${args.join(' ')}`);
  try {
    const errors = Array.from({ length: clang.diagnosticCount(unit) }, (_, i) => clang.diagnostic(unit, i))
      .filter((diagnostic) => clang.diagnosticSeverity(diagnostic) >= SEVERITY_ERROR)
      .map((error) => ({
        ...placeOf(clang.diagnosticLocation(error)),
        message: clang.diagnosticText(error),
      }));
    return use({ cursors: new Cursor(clang.unitCursor(unit)).children, errors });
  } finally {
    clang.disposeUnit(unit);
    clang.disposeIndex(index);
  }
}
