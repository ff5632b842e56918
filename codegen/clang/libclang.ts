// The part of libclang's C API that the parser uses.

import koffi from 'koffi';
import { GenerateError } from '../model.ts';
import { findBuiltinHeaders, findLibclang, INSTALL_LIBCLANG } from './locate.ts';

export interface CXCursor {
  kind: number;
  xdata: number;
}

export interface CXType {
  kind: number;
}

export const CursorKind = {
  Struct: 2,
  Union: 3,
  Enum: 5,
  Field: 6,
  EnumConstant: 7,
  Function: 8,
  Variable: 9,
  Parameter: 10,
  Typedef: 20,
  TypeReference: 43,
  ImplicitExpression: 100,
  Reference: 101,
  MemberAccess: 102,
  Call: 103,
  Parentheses: 111,
  UnaryOperator: 112,
  BinaryOperator: 114,
  Cast: 117,
  Block: 202,
  Return: 214,
  DeclarationStatement: 231,
  Macro: 501,
  Include: 503,
} as const;

export const TypeKind = {
  Void: 2,
  Bool: 3,
  UnsignedPlainChar: 4,
  FirstUnsigned: 5,
  LastUnsigned: 11,
  SignedPlainChar: 13,
  FirstSigned: 14,
  LastSigned: 19,
  Float: 21,
  Double: 22,
  Pointer: 101,
  Record: 105,
  Enum: 106,
  Typedef: 107,
  FunctionWithoutPrototype: 110,
  Function: 111,
  Array: 112,
  FlexibleArray: 114,
  Elaborated: 119,
} as const;

function bind() {
  const path = findLibclang();
  // Crash recovery would replace Node's signal handlers.
  process.env['LIBCLANG_DISABLE_CRASH_RECOVERY'] = '1';
  try {
    return declare(koffi.load(path), path);
  } catch (cause) {
    throw new GenerateError(`Cannot use ${path} as libclang (${String(cause)}). ${INSTALL_LIBCLANG}`);
  }
}

function declare(library: ReturnType<typeof koffi.load>, path: string) {
  const pointer = 'void *';
  const cursor = koffi.struct({ kind: 'int', xdata: 'int', a: pointer, b: pointer, c: pointer });
  const type = koffi.struct({ kind: 'int', a: pointer, b: pointer });
  const location = koffi.struct({ a: pointer, b: pointer, c: 'uint' });
  const range = koffi.struct({ a: pointer, b: pointer, begin: 'uint', end: 'uint' });
  const string = koffi.struct({ data: pointer, flags: 'uint' });
  const token = koffi.struct({ a: 'uint', b: 'uint', c: 'uint', d: 'uint', e: pointer });
  const unsavedFile = koffi.struct({ name: 'str', contents: 'str', length: 'ulong' });
  const out = (element: string) => koffi.out(koffi.pointer(element));
  const visitor = (...parameters: Spec[]) => koffi.pointer(koffi.proto('int', parameters));

  type Spec = Parameters<typeof koffi.sizeof>[0];
  const func = (name: string, result: Spec, ...parameters: Spec[]) =>
    library.func(`clang_${name}`, result, parameters);
  const getCString = func('getCString', 'str', string);
  const disposeString = func('disposeString', 'void', string);
  const text = (name: string, ...parameters: Spec[]) => {
    const native = func(name, string, ...parameters);
    return (...args: unknown[]): string => {
      const owned = native(...args);
      const value = getCString(owned);
      disposeString(owned);
      return value ?? '';
    };
  };

  const version = text('getClangVersion')();
  return {
    builtinHeaders: findBuiltinHeaders(path, /version (\d+)/.exec(version)?.[1] ?? ''),
    token,
    createIndex: func('createIndex', pointer, 'int', 'int'),
    disposeIndex: func('disposeIndex', 'void', pointer),
    parse: func(
      'parseTranslationUnit',
      pointer,
      pointer,
      'str',
      'const char **',
      'int',
      koffi.pointer(unsavedFile),
      'uint',
      'uint',
    ),
    disposeUnit: func('disposeTranslationUnit', 'void', pointer),
    unitCursor: func('getTranslationUnitCursor', cursor, pointer),
    unitOf: func('Cursor_getTranslationUnit', pointer, cursor),
    diagnosticCount: func('getNumDiagnostics', 'uint', pointer),
    diagnostic: func('getDiagnostic', pointer, pointer, 'uint'),
    diagnosticSeverity: func('getDiagnosticSeverity', 'int', pointer),
    diagnosticLocation: func('getDiagnosticLocation', location, pointer),
    diagnosticText: text('getDiagnosticSpelling', pointer),
    expansionLocation: func(
      'getExpansionLocation',
      'void',
      location,
      out(pointer),
      out('uint'),
      pointer,
      pointer,
    ),
    fileName: text('getFileName', pointer),
    includedFile: func('getIncludedFile', pointer, cursor),

    visitChildren: func('visitChildren', 'uint', cursor, visitor(cursor, cursor, pointer), pointer),
    visitFields: func('Type_visitFields', 'uint', type, visitor(cursor, pointer), pointer),
    name: text('getCursorSpelling', cursor),
    comment: text('Cursor_getRawCommentText', cursor),
    location: func('getCursorLocation', location, cursor),
    extent: func('getCursorExtent', range, cursor),
    canonicalCursor: func('getCanonicalCursor', cursor, cursor),
    definition: func('getCursorDefinition', cursor, cursor),
    referenced: func('getCursorReferenced', cursor, cursor),
    parent: func('getCursorSemanticParent', cursor, cursor),
    isNull: func('Cursor_isNull', 'int', cursor),
    linkage: func('getCursorLinkage', 'int', cursor),
    availability: func('getCursorAvailability', 'int', cursor),
    threadLocalKind: func('getCursorTLSKind', 'int', cursor),
    isFunctionLikeMacro: func('Cursor_isMacroFunctionLike', 'uint', cursor),
    fieldOffset: func('Cursor_getOffsetOfField', 'int64', cursor),
    bitWidth: func('getFieldDeclBitWidth', 'int', cursor),
    enumType: func('getEnumDeclIntegerType', type, cursor),
    enumValue: func('getEnumConstantDeclValue', 'int64', cursor),
    aliasedType: func('getTypedefDeclUnderlyingType', type, cursor),

    typeOf: func('getCursorType', type, cursor),
    typeSpelling: text('getTypeSpelling', type),
    declarationOf: func('getTypeDeclaration', cursor, type),
    canonical: func('getCanonicalType', type, type),
    namedType: func('Type_getNamedType', type, type),
    pointee: func('getPointeeType', type, type),
    elementType: func('getArrayElementType', type, type),
    arrayLength: func('getArraySize', 'int64', type),
    resultType: func('getResultType', type, type),
    parameterCount: func('getNumArgTypes', 'int', type),
    parameterType: func('getArgType', type, type, 'uint'),
    isVariadic: func('isFunctionTypeVariadic', 'uint', type),
    isConst: func('isConstQualifiedType', 'uint', type),
    sizeOf: func('Type_getSizeOf', 'int64', type),
    alignOf: func('Type_getAlignOf', 'int64', type),

    tokenize: func('tokenize', 'void', pointer, range, out(pointer), out('uint')),
    tokenKind: func('getTokenKind', 'int', token),
    tokenText: text('getTokenSpelling', pointer, token),
    disposeTokens: func('disposeTokens', 'void', pointer, pointer, 'uint'),

    evaluate: func('Cursor_Evaluate', pointer, cursor),
    evaluationKind: func('EvalResult_getKind', 'int', pointer),
    isUnsigned: func('EvalResult_isUnsignedInt', 'uint', pointer),
    asUnsigned: func('EvalResult_getAsUnsigned', 'uint64', pointer),
    asSigned: func('EvalResult_getAsLongLong', 'int64', pointer),
    asDouble: func('EvalResult_getAsDouble', 'double', pointer),
    asString: func('EvalResult_getAsStr', 'str', pointer),
    disposeEvaluation: func('EvalResult_dispose', 'void', pointer),
  };
}

let bound: ReturnType<typeof bind> | undefined;

export function libclang() {
  return (bound ??= bind());
}
