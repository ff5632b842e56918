// libclang's cursors and types as objects. They are valid until their translation unit is disposed of.

import * as clang from '../../generated/clang/index.ts';
import { CursorKind, TypeKind } from './kinds.ts';
import { textOf } from './libclang.ts';

export { CursorKind, TypeKind };

export interface Place {
  file: string;
  line: number;
}

export function placeOf(location: clang.CXSourceLocation): Place {
  const file: (clang.CXFile | null)[] = [null];
  const line = [0];
  clang.clang_getExpansionLocation(location, file, line, null, null);
  return { file: file[0] ? textOf(clang.clang_getFileName(file[0])) : '', line: line[0]! };
}

// Visitors only collect: an exception thrown inside one would cut the walk short.
let visited: Cursor[] = [];
let visitors: { child: clang.CXCursorVisitor; field: clang.CXFieldVisitor } | undefined;

function collect(visit: (given: NonNullable<typeof visitors>) => void): Cursor[] {
  visitors ??= {
    child: clang.CXCursorVisitor.register(
      (raw) => (visited.push(new Cursor(raw)), clang.CXChildVisit_Continue),
    ),
    field: clang.CXFieldVisitor.register((raw) => (visited.push(new Cursor(raw)), clang.CXVisit_Continue)),
  };
  visited = [];
  visit(visitors);
  return visited;
}

export class Cursor {
  readonly kind: clang.CXCursorKind;
  readonly #raw: clang.CXCursor;
  #children: Cursor[] | undefined;
  #type: Type | undefined;
  #text: string | undefined;
  #place: Place | undefined;

  constructor(raw: clang.CXCursor) {
    this.kind = raw.readInt32LE(clang.CXCursor.offsets.kind);
    this.#raw = raw;
  }

  get text(): string {
    return (this.#text ??= textOf(clang.clang_getCursorSpelling(this.#raw)));
  }

  /** Empty for what has no name, which libclang describes in words. */
  get name(): string {
    const { text } = this;
    return /^[\p{ID_Continue}$]*$/u.test(text) ? text : '';
  }

  /** The same for every declaration of one entity. */
  get id(): bigint {
    return clang.clang_getCanonicalCursor(this.#raw).readBigUInt64LE(clang.CXCursor.offsets.data);
  }

  get place(): Place {
    return (this.#place ??= placeOf(clang.clang_getCursorLocation(this.#raw)));
  }

  get comment(): string {
    return textOf(clang.clang_Cursor_getRawCommentText(this.#raw));
  }

  get type(): Type {
    return (this.#type ??= new Type(clang.clang_getCursorType(this.#raw)));
  }

  get children(): Cursor[] {
    return (this.#children ??= collect(({ child }) => clang.clang_visitChildren(this.#raw, child, null)));
  }

  /** The children that are expressions. */
  get operands(): Cursor[] {
    return this.children.filter((child) => child.isExpression);
  }

  get isExpression(): boolean {
    return this.kind >= clang.CXCursor_FirstExpr && this.kind <= clang.CXCursor_LastExpr;
  }

  /** Whether it is a conversion that the source does not spell. */
  get isImplicit(): boolean {
    const [only, other] = this.kind === CursorKind.OtherExpression ? this.children : [];
    if (!only || other) return false;
    const [own, inner] = [this, only].map((cursor) => clang.clang_getCursorExtent(cursor.#raw));
    // `__func__` also has one child in its own place.
    return (
      clang.clang_equalRanges(own!, inner!) !== 0 && (only.kind !== CursorKind.String || !this.type.isArray)
    );
  }

  /** The expression without its parentheses and implicit conversions. */
  get bare(): Cursor {
    return this.kind === CursorKind.Parentheses || this.isImplicit ? this.children[0]!.bare : this;
  }

  /** Empty if it has none. One that follows its operand starts with `post`. */
  get operator(): string {
    if (this.kind === CursorKind.BinaryOperator || this.kind === CursorKind.CompoundAssignment)
      return textOf(
        clang.clang_getBinaryOperatorKindSpelling(clang.clang_getCursorBinaryOperatorKind(this.#raw)),
      );
    if (this.kind !== CursorKind.UnaryOperator) return '';
    const kind = clang.clang_getCursorUnaryOperatorKind(this.#raw);
    const isPostfix = kind === clang.CXUnaryOperator_PostInc || kind === clang.CXUnaryOperator_PostDec;
    return (isPostfix ? 'post' : '') + textOf(clang.clang_getUnaryOperatorKindSpelling(kind));
  }

  get definition(): Cursor | undefined {
    return existing(clang.clang_getCursorDefinition(this.#raw));
  }

  get initializer(): Cursor | undefined {
    return existing(clang.clang_Cursor_getVarDeclInitializer(this.#raw));
  }

  get referenced(): Cursor {
    return new Cursor(clang.clang_getCursorReferenced(this.#raw));
  }

  get parent(): Cursor {
    return new Cursor(clang.clang_getCursorSemanticParent(this.#raw));
  }

  /** The name that an assembler label gives it in the library. */
  get label(): string | undefined {
    return this.children.find(({ kind }) => kind === CursorKind.AssemblerLabel)?.text;
  }

  get includedFile(): string {
    const file = clang.clang_getIncludedFile(this.#raw);
    return file ? textOf(clang.clang_getFileName(file)) : '';
  }

  get isExternal(): boolean {
    return clang.clang_getCursorLinkage(this.#raw) === clang.CXLinkage_External;
  }

  get isStatic(): boolean {
    return clang.clang_Cursor_getStorageClass(this.#raw) === clang.CX_SC_Static;
  }

  get isDeprecated(): boolean {
    return clang.clang_getCursorAvailability(this.#raw) === clang.CXAvailability_Deprecated;
  }

  get isThreadLocal(): boolean {
    return clang.clang_getCursorTLSKind(this.#raw) !== clang.CXTLS_None;
  }

  get bitOffset(): number {
    return Number(clang.clang_Cursor_getOffsetOfField(this.#raw));
  }

  /** Negative for a field that is not a bitfield. */
  get bitWidth(): number {
    return clang.clang_getFieldDeclBitWidth(this.#raw);
  }

  get enumType(): Type {
    return new Type(clang.clang_getEnumDeclIntegerType(this.#raw));
  }

  get enumValue(): bigint {
    return clang.clang_getEnumConstantDeclValue(this.#raw);
  }

  get aliasedType(): Type {
    return new Type(clang.clang_getTypedefDeclUnderlyingType(this.#raw));
  }

  /** A declaration as C text, with its macros expanded. */
  get printed(): string {
    return textOf(clang.clang_getCursorPrettyPrinted(this.#raw, null));
  }

  /** Its source text, without comments. */
  get tokens(): string[] {
    return this.#tokensIn(clang.clang_getCursorExtent(this.#raw));
  }

  /** The word that it starts with, even if a macro wrote that. */
  get keyword(): string {
    const start = clang.clang_getRangeStart(clang.clang_getCursorExtent(this.#raw));
    return this.#tokensIn(clang.clang_getRange(start, start))[0] ?? '';
  }

  /** Whether a macro takes arguments. libclang's own answer is wrong for one that is undefined later. */
  get isFunctionLike(): boolean {
    if (this.tokens[1] !== '(') return false;
    const [file, offset]: [(clang.CXFile | null)[], number[]] = [[null], [0]];
    clang.clang_getExpansionLocation(clang.clang_getCursorLocation(this.#raw), file, null, null, offset);
    const unit = clang.clang_Cursor_getTranslationUnit(this.#raw)!;
    const after =
      clang.clang_getFileContents(unit, file[0]!, null)! + BigInt(offset[0]! + Buffer.byteLength(this.text));
    return new Uint8Array(clang.viewOf(after, 1))[0] === '('.charCodeAt(0);
  }

  #tokensIn(range: clang.CXSourceRange): string[] {
    const unit = clang.clang_Cursor_getTranslationUnit(this.#raw)!;
    const [list, count]: [(clang.PointerTo<clang.CXToken> | null)[], number[]] = [[null], [0]];
    clang.clang_tokenize(unit, range, list, count);
    if (!list[0]) return [];
    const { size } = clang.CXToken;
    const bytes = Buffer.from(clang.viewOf(list[0], count[0]! * size));
    const texts = Array.from(
      { length: count[0]! },
      (_, index) => bytes.subarray(index * size) as clang.CXToken,
    )
      .filter((token) => clang.clang_getTokenKind(token) !== clang.CXToken_Comment)
      .map((token) => textOf(clang.clang_getTokenSpelling(unit, token)).replaceAll(/\\\s*\n/g, ''));
    clang.clang_disposeTokens(unit, list[0], count[0]!);
    return texts;
  }

  /** The value of a constant expression that is a number. Integers are bigints. */
  evaluate(): bigint | number | undefined {
    const result = clang.clang_Cursor_Evaluate(this.#raw);
    if (!result) return undefined;
    try {
      const kind = clang.clang_EvalResult_getKind(result);
      if (kind === clang.CXEval_Float) return clang.clang_EvalResult_getAsDouble(result);
      if (kind !== clang.CXEval_Int) return undefined;
      const isUnsigned = clang.clang_EvalResult_isUnsignedInt(result);
      return isUnsigned
        ? clang.clang_EvalResult_getAsUnsigned(result)
        : clang.clang_EvalResult_getAsLongLong(result);
    } finally {
      clang.clang_EvalResult_dispose(result);
    }
  }
}

const existing = (raw: clang.CXCursor) => (clang.clang_Cursor_isNull(raw) ? undefined : new Cursor(raw));
const kindOf = (raw: clang.CXType): clang.CXTypeKind => raw.readInt32LE(clang.CXType.offsets.kind);

export class Type {
  readonly kind: clang.CXTypeKind;
  readonly #raw: clang.CXType;
  readonly #written: clang.CXType;
  #canonical: Type | undefined;

  constructor(written: clang.CXType) {
    // Which types come wrapped as "elaborated" differs between versions of libclang.
    this.#raw = kindOf(written) === TypeKind.Elaborated ? clang.clang_Type_getNamedType(written) : written;
    this.#written = written;
    this.kind = kindOf(this.#raw);
  }

  get spelling(): string {
    return textOf(clang.clang_getTypeSpelling(this.#written));
  }

  get declaration(): Cursor {
    return new Cursor(clang.clang_getTypeDeclaration(this.#raw));
  }

  get canonical(): Type {
    return (this.#canonical ??= new Type(clang.clang_getCanonicalType(this.#written)));
  }

  get pointee(): Type {
    return new Type(clang.clang_getPointeeType(this.#raw));
  }

  get element(): Type {
    return new Type(clang.clang_getArrayElementType(this.#raw));
  }

  /** The type without `_Atomic`. */
  get plain(): Type {
    const { canonical } = this;
    return canonical.kind === TypeKind.Atomic
      ? new Type(clang.clang_Type_getValueType(canonical.#raw))
      : this;
  }

  get length(): number {
    return Math.max(0, Number(clang.clang_getArraySize(this.#raw)));
  }

  get result(): Type {
    return new Type(clang.clang_getResultType(this.#raw));
  }

  get parameters(): Type[] {
    const length = Math.max(0, clang.clang_getNumArgTypes(this.#raw));
    return Array.from({ length }, (_, index) => new Type(clang.clang_getArgType(this.#raw, index)));
  }

  get isFunction(): boolean {
    const { kind } = this.canonical;
    return kind === TypeKind.Function || kind === TypeKind.FunctionWithoutPrototype;
  }

  get isArray(): boolean {
    const { kind } = this.canonical;
    return kind === TypeKind.Array || kind === TypeKind.FlexibleArray || kind === TypeKind.VariableArray;
  }

  get isRecord(): boolean {
    return this.canonical.kind === TypeKind.Record;
  }

  get isPointer(): boolean {
    return this.canonical.kind === TypeKind.Pointer;
  }

  get isVariadic(): boolean {
    return this.canonical.kind === TypeKind.Function && clang.clang_isFunctionTypeVariadic(this.#raw) !== 0;
  }

  /** Whether a function is called as C's usually are. */
  get hasUsualConvention(): boolean {
    return clang.clang_getFunctionTypeCallingConv(this.canonical.#raw) === clang.CXCallingConv_C;
  }

  get isConst(): boolean {
    return clang.clang_isConstQualifiedType(this.canonical.#written) !== 0;
  }

  /** Negative for an incomplete type. */
  get size(): number {
    return Number(clang.clang_Type_getSizeOf(this.#raw));
  }

  get align(): number {
    return Number(clang.clang_Type_getAlignOf(this.#raw));
  }

  /** Includes anonymous members, which a record's children do not. */
  get fields(): Cursor[] {
    const { canonical } = this;
    return collect(({ field }) => clang.clang_Type_visitFields(canonical.#raw, field, null));
  }

  /** A record's field, which may be in an anonymous member, and its position in bits. */
  member(name: string): { field: Cursor; position: number } | undefined {
    for (const field of this.fields) {
      if (field.name === name) return { field, position: field.bitOffset };
      const inner = field.name ? undefined : field.type.member(name);
      if (inner) return { field: inner.field, position: field.bitOffset + inner.position };
    }
    return undefined;
  }
}

/** A cursor and all that is in it, in the order of the source. */
export function descendants(cursor: Cursor): Cursor[] {
  return [cursor, ...cursor.children.flatMap(descendants)];
}
