// The part of libclang's C API that the parser uses. The generator makes its own bindings to it.

import type { Target } from '../../target.ts';
import { targetOf } from '../defined.ts';

const plain = targetOf(
  { name: 'libclang', headers: ['clang-c/Index.h'], owns: /^clang-c\//, library: 'libclang.so' },
  'codegen/targets/clang/index.ts',
);

const FUNCTIONS = `
  Cursor_Evaluate Cursor_getOffsetOfField Cursor_getRawCommentText Cursor_getTranslationUnit Cursor_getVarDeclInitializer
  Cursor_isNull EvalResult_dispose EvalResult_getAsDouble EvalResult_getAsLongLong
  EvalResult_getAsUnsigned EvalResult_getKind EvalResult_isUnsignedInt Type_getAlignOf Type_getNamedType Type_getSizeOf
  Type_getValueType Type_visitFields Cursor_getStorageClass createIndex disposeIndex disposeString disposeTokens
  disposeTranslationUnit equalRanges getArgType getArrayElementType getArraySize getBinaryOperatorKindSpelling getCString
  getCanonicalCursor getCanonicalType getClangVersion getCursorAvailability getCursorBinaryOperatorKind getCursorDefinition
  getCursorExtent getCursorLinkage getCursorLocation getCursorPrettyPrinted getCursorReferenced getCursorSemanticParent
  getCursorSpelling getCursorTLSKind getCursorType getCursorUnaryOperatorKind getDiagnostic getDiagnosticLocation
  getDiagnosticSeverity getDiagnosticSpelling getEnumConstantDeclValue getEnumDeclIntegerType getExpansionLocation
  getFieldDeclBitWidth getFileContents getFileName getFunctionTypeCallingConv getIncludedFile getNumArgTypes getNumDiagnostics getPointeeType
  getRange getRangeStart getResultType getTokenKind getTokenSpelling getTranslationUnitCursor getTypeDeclaration
  getTypeSpelling getTypedefDeclUnderlyingType getUnaryOperatorKindSpelling isConstQualifiedType isFunctionTypeVariadic
  parseTranslationUnit tokenize visitChildren`;

export const clang: Target = {
  ...plain,
  headersRemedy: 'Install them (Debian: apt install libclang-19-dev, which uses the prefix /usr/lib/llvm-19)',
  versionConstants: ['CINDEX_VERSION_MAJOR', 'CINDEX_VERSION_MINOR'],
  bytes: /^clang_getFileContents\.return$/,
  apiHeaders: /(?!)/,
  allowlist: [
    ...FUNCTIONS.trim()
      .split(/\s+/)
      .map((name) => `clang_${name}`),
    'CXTranslationUnit_Flags',
  ],
};
