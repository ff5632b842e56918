// Written by ucx-ts generate. Do not edit.

import * as $ from '../../../src/ffi/index.ts';
import { inout } from '../../../src/ffi/index.ts';
import type {
  Data,
  In,
  InitOf,
  Native,
  Out,
  Pointer,
  PointerTo,
  Ref,
} from '../../../src/ffi/index.ts';
import { library } from '../library.ts';
import {
  CXCursor,
  CXSourceLocation,
  CXSourceRange,
  CXString,
  CXToken,
  CXType,
} from './types.ts';
import type {
  CXAvailabilityKind,
  CXBinaryOperatorKind,
  CXCallingConv,
  CXClientData,
  CXCursorVisitor,
  CXDiagnostic,
  CXDiagnosticSeverity,
  CXEvalResult,
  CXEvalResultKind,
  CXFieldVisitor,
  CXFile,
  CXIndex,
  CXLinkageKind,
  CXPrintingPolicy,
  CXTLSKind,
  CXTokenKind,
  CXTranslationUnit,
  CXUnaryOperatorKind,
  CXUnsavedFile,
  CX_StorageClass,
} from './types.ts';

let $clang_getDiagnosticSeverity: Native | undefined;
const $clang_getDiagnosticSeverity$bind = /* @__PURE__ */ library.ahead(() => library.func('clang_getDiagnosticSeverity', 'uint32', ['uintptr_t']));

/** `enum CXDiagnosticSeverity clang_getDiagnosticSeverity(CXDiagnostic)`, from `clang-c/CXDiagnostic.h`. */
export function clang_getDiagnosticSeverity(arg0: CXDiagnostic): CXDiagnosticSeverity {
  $clang_getDiagnosticSeverity ??= $clang_getDiagnosticSeverity$bind();
  return $clang_getDiagnosticSeverity(arg0);
}

let $clang_getDiagnosticLocation: Native | undefined;
const $clang_getDiagnosticLocation$bind = /* @__PURE__ */ library.ahead(() => library.func('clang_getDiagnosticLocation', $.byValue(CXSourceLocation, ['uint8', 24]).type, ['uintptr_t']));

/** `CXSourceLocation clang_getDiagnosticLocation(CXDiagnostic)`, from `clang-c/CXDiagnostic.h`. */
export function clang_getDiagnosticLocation(arg0: CXDiagnostic): CXSourceLocation {
  $clang_getDiagnosticLocation ??= $clang_getDiagnosticLocation$bind();
  return $.byValue(CXSourceLocation, ['uint8', 24]).unpack($clang_getDiagnosticLocation(arg0));
}

let $clang_getDiagnosticSpelling: Native | undefined;
const $clang_getDiagnosticSpelling$bind = /* @__PURE__ */ library.ahead(() => library.func('clang_getDiagnosticSpelling', $.byValue(CXString, ['uint8', 8], ['uint8', 8]).type, ['uintptr_t']));

/** `CXString clang_getDiagnosticSpelling(CXDiagnostic)`, from `clang-c/CXDiagnostic.h`. */
export function clang_getDiagnosticSpelling(arg0: CXDiagnostic): CXString {
  $clang_getDiagnosticSpelling ??= $clang_getDiagnosticSpelling$bind();
  return $.byValue(CXString, ['uint8', 8], ['uint8', 8]).unpack($clang_getDiagnosticSpelling(arg0));
}

let $clang_getFileName: Native | undefined;
const $clang_getFileName$bind = /* @__PURE__ */ library.ahead(() => library.func('clang_getFileName', $.byValue(CXString, ['uint8', 8], ['uint8', 8]).type, ['uintptr_t']));

/** `CXString clang_getFileName(CXFile SFile)`, from `clang-c/CXFile.h`. */
export function clang_getFileName(SFile: CXFile): CXString {
  $clang_getFileName ??= $clang_getFileName$bind();
  return $.byValue(CXString, ['uint8', 8], ['uint8', 8]).unpack($clang_getFileName(SFile));
}

let $clang_getRange: Native | undefined;
const $clang_getRange$bind = /* @__PURE__ */ library.ahead(() => library.func('clang_getRange', $.byValue(CXSourceRange, ['uint8', 24]).type, [$.byValue(CXSourceLocation, ['uint8', 24]).type, $.byValue(CXSourceLocation, ['uint8', 24]).type]));

/** `CXSourceRange clang_getRange(CXSourceLocation begin, CXSourceLocation end)`, from `clang-c/CXSourceLocation.h`. */
export function clang_getRange(begin: CXSourceLocation | InitOf<typeof CXSourceLocation>, end: CXSourceLocation | InitOf<typeof CXSourceLocation>): CXSourceRange {
  $clang_getRange ??= $clang_getRange$bind();
  return $.byValue(CXSourceRange, ['uint8', 24]).unpack($clang_getRange($.byValue(CXSourceLocation, ['uint8', 24]).pack(begin, 'clang_getRange.begin'), $.byValue(CXSourceLocation, ['uint8', 24]).pack(end, 'clang_getRange.end')));
}

let $clang_equalRanges: Native | undefined;
const $clang_equalRanges$bind = /* @__PURE__ */ library.ahead(() => library.func('clang_equalRanges', 'uint32', [$.byValue(CXSourceRange, ['uint8', 24]).type, $.byValue(CXSourceRange, ['uint8', 24]).type]));

/** `unsigned int clang_equalRanges(CXSourceRange range1, CXSourceRange range2)`, from `clang-c/CXSourceLocation.h`. */
export function clang_equalRanges(range1: CXSourceRange | InitOf<typeof CXSourceRange>, range2: CXSourceRange | InitOf<typeof CXSourceRange>): number {
  $clang_equalRanges ??= $clang_equalRanges$bind();
  return $clang_equalRanges($.byValue(CXSourceRange, ['uint8', 24]).pack(range1, 'clang_equalRanges.range1'), $.byValue(CXSourceRange, ['uint8', 24]).pack(range2, 'clang_equalRanges.range2'));
}

let $clang_getExpansionLocation: Native | undefined;
const $clang_getExpansionLocation$bind = /* @__PURE__ */ library.ahead(() => library.func('clang_getExpansionLocation', 'void', [$.byValue(CXSourceLocation, ['uint8', 24]).type, inout('void *'), inout('uint32'), inout('uint32'), inout('uint32')]));

/** `void clang_getExpansionLocation(CXSourceLocation location, CXFile *file, unsigned int *line, unsigned int *column, unsigned int *offset)`, from `clang-c/CXSourceLocation.h`. */
export function clang_getExpansionLocation(location: CXSourceLocation | InitOf<typeof CXSourceLocation>, file: Out<CXFile | null>, line: Out<number>, column: Out<number>, offset: Out<number>): void {
  $clang_getExpansionLocation ??= $clang_getExpansionLocation$bind();
  return $clang_getExpansionLocation($.byValue(CXSourceLocation, ['uint8', 24]).pack(location, 'clang_getExpansionLocation.location'), $.elements(file, 'pointer', 1, 'clang_getExpansionLocation.file'), $.elements(line, 'uint32', 1, 'clang_getExpansionLocation.line'), $.elements(column, 'uint32', 1, 'clang_getExpansionLocation.column'), $.elements(offset, 'uint32', 1, 'clang_getExpansionLocation.offset'));
}

let $clang_getRangeStart: Native | undefined;
const $clang_getRangeStart$bind = /* @__PURE__ */ library.ahead(() => library.func('clang_getRangeStart', $.byValue(CXSourceLocation, ['uint8', 24]).type, [$.byValue(CXSourceRange, ['uint8', 24]).type]));

/** `CXSourceLocation clang_getRangeStart(CXSourceRange range)`, from `clang-c/CXSourceLocation.h`. */
export function clang_getRangeStart(range: CXSourceRange | InitOf<typeof CXSourceRange>): CXSourceLocation {
  $clang_getRangeStart ??= $clang_getRangeStart$bind();
  return $.byValue(CXSourceLocation, ['uint8', 24]).unpack($clang_getRangeStart($.byValue(CXSourceRange, ['uint8', 24]).pack(range, 'clang_getRangeStart.range')));
}

let $clang_getCString: Native | undefined;
const $clang_getCString$bind = /* @__PURE__ */ library.ahead(() => library.func('clang_getCString', 'str', [$.byValue(CXString, ['uint8', 8], ['uint8', 8]).type]));

/** `const char *clang_getCString(CXString string)`, from `clang-c/CXString.h`. */
export function clang_getCString(string_: CXString | InitOf<typeof CXString>): string | null {
  $clang_getCString ??= $clang_getCString$bind();
  return $clang_getCString($.byValue(CXString, ['uint8', 8], ['uint8', 8]).pack(string_, 'clang_getCString.string'));
}

let $clang_disposeString: Native | undefined;
const $clang_disposeString$bind = /* @__PURE__ */ library.ahead(() => library.func('clang_disposeString', 'void', [$.byValue(CXString, ['uint8', 8], ['uint8', 8]).type]));

/** `void clang_disposeString(CXString string)`, from `clang-c/CXString.h`. */
export function clang_disposeString(string_: CXString | InitOf<typeof CXString>): void {
  $clang_disposeString ??= $clang_disposeString$bind();
  return $clang_disposeString($.byValue(CXString, ['uint8', 8], ['uint8', 8]).pack(string_, 'clang_disposeString.string'));
}

let $clang_createIndex: Native | undefined;
const $clang_createIndex$bind = /* @__PURE__ */ library.ahead(() => library.func('clang_createIndex', 'void *', ['int32', 'int32']));

/** `CXIndex clang_createIndex(int excludeDeclarationsFromPCH, int displayDiagnostics)`, from `clang-c/Index.h`. */
export function clang_createIndex(excludeDeclarationsFromPCH: number, displayDiagnostics: number): CXIndex | null {
  $clang_createIndex ??= $clang_createIndex$bind();
  return $clang_createIndex($.int32(excludeDeclarationsFromPCH, 'clang_createIndex.excludeDeclarationsFromPCH'), $.int32(displayDiagnostics, 'clang_createIndex.displayDiagnostics'));
}

let $clang_disposeIndex: Native | undefined;
const $clang_disposeIndex$bind = /* @__PURE__ */ library.ahead(() => library.func('clang_disposeIndex', 'void', ['uintptr_t']));

/** `void clang_disposeIndex(CXIndex index)`, from `clang-c/Index.h`. */
export function clang_disposeIndex(index: CXIndex): void {
  $clang_disposeIndex ??= $clang_disposeIndex$bind();
  return $clang_disposeIndex(index);
}

let $clang_getFileContents: Native | undefined;
const $clang_getFileContents$bind = /* @__PURE__ */ library.ahead(() => library.func('clang_getFileContents', 'void *', ['void *', 'void *', inout('size_t')]));

/** `const char *clang_getFileContents(CXTranslationUnit tu, CXFile file, size_t *size)`, from `clang-c/Index.h`. */
export function clang_getFileContents(tu: CXTranslationUnit, file: CXFile | null, size: Out<number>): Pointer | null {
  $clang_getFileContents ??= $clang_getFileContents$bind();
  return $clang_getFileContents(tu, file, $.elements(size, 'uint64', 1, 'clang_getFileContents.size'));
}

let $clang_getNumDiagnostics: Native | undefined;
const $clang_getNumDiagnostics$bind = /* @__PURE__ */ library.ahead(() => library.func('clang_getNumDiagnostics', 'uint32', ['uintptr_t']));

/** `unsigned int clang_getNumDiagnostics(CXTranslationUnit Unit)`, from `clang-c/Index.h`. */
export function clang_getNumDiagnostics(Unit: CXTranslationUnit): number {
  $clang_getNumDiagnostics ??= $clang_getNumDiagnostics$bind();
  return $clang_getNumDiagnostics(Unit);
}

let $clang_getDiagnostic: Native | undefined;
const $clang_getDiagnostic$bind = /* @__PURE__ */ library.ahead(() => library.func('clang_getDiagnostic', 'void *', ['uintptr_t', 'uint32']));

/** `CXDiagnostic clang_getDiagnostic(CXTranslationUnit Unit, unsigned int Index)`, from `clang-c/Index.h`. */
export function clang_getDiagnostic(Unit: CXTranslationUnit, Index: number): CXDiagnostic | null {
  $clang_getDiagnostic ??= $clang_getDiagnostic$bind();
  return $clang_getDiagnostic(Unit, $.uint32(Index, 'clang_getDiagnostic.Index'));
}

let $clang_parseTranslationUnit: Native | undefined;
const $clang_parseTranslationUnit$bind = /* @__PURE__ */ library.ahead(() => library.func('clang_parseTranslationUnit', 'void *', ['void *', 'str', 'void * *', 'int32', 'void *', 'uint32', 'uint32']));

/** `CXTranslationUnit clang_parseTranslationUnit(CXIndex CIdx, const char *source_filename, const char *const *command_line_args, int num_command_line_args, struct CXUnsavedFile *unsaved_files, unsigned int num_unsaved_files, unsigned int options)`, from `clang-c/Index.h`. */
export function clang_parseTranslationUnit(CIdx: CXIndex, source_filename: string | Data, command_line_args: In<string | Pointer | null>, num_command_line_args: number, unsaved_files: Ref<CXUnsavedFile>, num_unsaved_files: number, options: number): CXTranslationUnit | null {
  $clang_parseTranslationUnit ??= $clang_parseTranslationUnit$bind();
  return $clang_parseTranslationUnit(CIdx, $.text(source_filename, 'clang_parseTranslationUnit.source_filename'), $.elements(command_line_args, 'pointer', 0, 'clang_parseTranslationUnit.command_line_args'), $.int32(num_command_line_args, 'clang_parseTranslationUnit.num_command_line_args'), unsaved_files, $.uint32(num_unsaved_files, 'clang_parseTranslationUnit.num_unsaved_files'), $.uint32(options, 'clang_parseTranslationUnit.options'));
}

let $clang_disposeTranslationUnit: Native | undefined;
const $clang_disposeTranslationUnit$bind = /* @__PURE__ */ library.ahead(() => library.func('clang_disposeTranslationUnit', 'void', ['uintptr_t']));

/** `void clang_disposeTranslationUnit(CXTranslationUnit)`, from `clang-c/Index.h`. */
export function clang_disposeTranslationUnit(arg0: CXTranslationUnit): void {
  $clang_disposeTranslationUnit ??= $clang_disposeTranslationUnit$bind();
  return $clang_disposeTranslationUnit(arg0);
}

let $clang_getTranslationUnitCursor: Native | undefined;
const $clang_getTranslationUnitCursor$bind = /* @__PURE__ */ library.ahead(() => library.func('clang_getTranslationUnitCursor', $.byValue(CXCursor, ['uint8', 32]).type, ['uintptr_t']));

/** `CXCursor clang_getTranslationUnitCursor(CXTranslationUnit)`, from `clang-c/Index.h`. */
export function clang_getTranslationUnitCursor(arg0: CXTranslationUnit): CXCursor {
  $clang_getTranslationUnitCursor ??= $clang_getTranslationUnitCursor$bind();
  return $.byValue(CXCursor, ['uint8', 32]).unpack($clang_getTranslationUnitCursor(arg0));
}

let $clang_Cursor_isNull: Native | undefined;
const $clang_Cursor_isNull$bind = /* @__PURE__ */ library.ahead(() => library.func('clang_Cursor_isNull', 'int32', [$.byValue(CXCursor, ['uint8', 32]).type]));

/** `int clang_Cursor_isNull(CXCursor cursor)`, from `clang-c/Index.h`. */
export function clang_Cursor_isNull(cursor: CXCursor | InitOf<typeof CXCursor>): number {
  $clang_Cursor_isNull ??= $clang_Cursor_isNull$bind();
  return $clang_Cursor_isNull($.byValue(CXCursor, ['uint8', 32]).pack(cursor, 'clang_Cursor_isNull.cursor'));
}

let $clang_getCursorLinkage: Native | undefined;
const $clang_getCursorLinkage$bind = /* @__PURE__ */ library.ahead(() => library.func('clang_getCursorLinkage', 'uint32', [$.byValue(CXCursor, ['uint8', 32]).type]));

/** `enum CXLinkageKind clang_getCursorLinkage(CXCursor cursor)`, from `clang-c/Index.h`. */
export function clang_getCursorLinkage(cursor: CXCursor | InitOf<typeof CXCursor>): CXLinkageKind {
  $clang_getCursorLinkage ??= $clang_getCursorLinkage$bind();
  return $clang_getCursorLinkage($.byValue(CXCursor, ['uint8', 32]).pack(cursor, 'clang_getCursorLinkage.cursor'));
}

let $clang_getCursorAvailability: Native | undefined;
const $clang_getCursorAvailability$bind = /* @__PURE__ */ library.ahead(() => library.func('clang_getCursorAvailability', 'uint32', [$.byValue(CXCursor, ['uint8', 32]).type]));

/** `enum CXAvailabilityKind clang_getCursorAvailability(CXCursor cursor)`, from `clang-c/Index.h`. */
export function clang_getCursorAvailability(cursor: CXCursor | InitOf<typeof CXCursor>): CXAvailabilityKind {
  $clang_getCursorAvailability ??= $clang_getCursorAvailability$bind();
  return $clang_getCursorAvailability($.byValue(CXCursor, ['uint8', 32]).pack(cursor, 'clang_getCursorAvailability.cursor'));
}

let $clang_Cursor_getVarDeclInitializer: Native | undefined;
const $clang_Cursor_getVarDeclInitializer$bind = /* @__PURE__ */ library.ahead(() => library.func('clang_Cursor_getVarDeclInitializer', $.byValue(CXCursor, ['uint8', 32]).type, [$.byValue(CXCursor, ['uint8', 32]).type]));

/** `CXCursor clang_Cursor_getVarDeclInitializer(CXCursor cursor)`, from `clang-c/Index.h`. */
export function clang_Cursor_getVarDeclInitializer(cursor: CXCursor | InitOf<typeof CXCursor>): CXCursor {
  $clang_Cursor_getVarDeclInitializer ??= $clang_Cursor_getVarDeclInitializer$bind();
  return $.byValue(CXCursor, ['uint8', 32]).unpack($clang_Cursor_getVarDeclInitializer($.byValue(CXCursor, ['uint8', 32]).pack(cursor, 'clang_Cursor_getVarDeclInitializer.cursor')));
}

let $clang_getCursorTLSKind: Native | undefined;
const $clang_getCursorTLSKind$bind = /* @__PURE__ */ library.ahead(() => library.func('clang_getCursorTLSKind', 'uint32', [$.byValue(CXCursor, ['uint8', 32]).type]));

/** `enum CXTLSKind clang_getCursorTLSKind(CXCursor cursor)`, from `clang-c/Index.h`. */
export function clang_getCursorTLSKind(cursor: CXCursor | InitOf<typeof CXCursor>): CXTLSKind {
  $clang_getCursorTLSKind ??= $clang_getCursorTLSKind$bind();
  return $clang_getCursorTLSKind($.byValue(CXCursor, ['uint8', 32]).pack(cursor, 'clang_getCursorTLSKind.cursor'));
}

let $clang_Cursor_getTranslationUnit: Native | undefined;
const $clang_Cursor_getTranslationUnit$bind = /* @__PURE__ */ library.ahead(() => library.func('clang_Cursor_getTranslationUnit', 'void *', [$.byValue(CXCursor, ['uint8', 32]).type]));

/** `CXTranslationUnit clang_Cursor_getTranslationUnit(CXCursor)`, from `clang-c/Index.h`. */
export function clang_Cursor_getTranslationUnit(arg0: CXCursor | InitOf<typeof CXCursor>): CXTranslationUnit | null {
  $clang_Cursor_getTranslationUnit ??= $clang_Cursor_getTranslationUnit$bind();
  return $clang_Cursor_getTranslationUnit($.byValue(CXCursor, ['uint8', 32]).pack(arg0, 'clang_Cursor_getTranslationUnit.arg0'));
}

let $clang_getCursorSemanticParent: Native | undefined;
const $clang_getCursorSemanticParent$bind = /* @__PURE__ */ library.ahead(() => library.func('clang_getCursorSemanticParent', $.byValue(CXCursor, ['uint8', 32]).type, [$.byValue(CXCursor, ['uint8', 32]).type]));

/** `CXCursor clang_getCursorSemanticParent(CXCursor cursor)`, from `clang-c/Index.h`. */
export function clang_getCursorSemanticParent(cursor: CXCursor | InitOf<typeof CXCursor>): CXCursor {
  $clang_getCursorSemanticParent ??= $clang_getCursorSemanticParent$bind();
  return $.byValue(CXCursor, ['uint8', 32]).unpack($clang_getCursorSemanticParent($.byValue(CXCursor, ['uint8', 32]).pack(cursor, 'clang_getCursorSemanticParent.cursor')));
}

let $clang_getIncludedFile: Native | undefined;
const $clang_getIncludedFile$bind = /* @__PURE__ */ library.ahead(() => library.func('clang_getIncludedFile', 'void *', [$.byValue(CXCursor, ['uint8', 32]).type]));

/** `CXFile clang_getIncludedFile(CXCursor cursor)`, from `clang-c/Index.h`. */
export function clang_getIncludedFile(cursor: CXCursor | InitOf<typeof CXCursor>): CXFile | null {
  $clang_getIncludedFile ??= $clang_getIncludedFile$bind();
  return $clang_getIncludedFile($.byValue(CXCursor, ['uint8', 32]).pack(cursor, 'clang_getIncludedFile.cursor'));
}

let $clang_getCursorLocation: Native | undefined;
const $clang_getCursorLocation$bind = /* @__PURE__ */ library.ahead(() => library.func('clang_getCursorLocation', $.byValue(CXSourceLocation, ['uint8', 24]).type, [$.byValue(CXCursor, ['uint8', 32]).type]));

/** `CXSourceLocation clang_getCursorLocation(CXCursor)`, from `clang-c/Index.h`. */
export function clang_getCursorLocation(arg0: CXCursor | InitOf<typeof CXCursor>): CXSourceLocation {
  $clang_getCursorLocation ??= $clang_getCursorLocation$bind();
  return $.byValue(CXSourceLocation, ['uint8', 24]).unpack($clang_getCursorLocation($.byValue(CXCursor, ['uint8', 32]).pack(arg0, 'clang_getCursorLocation.arg0')));
}

let $clang_getCursorExtent: Native | undefined;
const $clang_getCursorExtent$bind = /* @__PURE__ */ library.ahead(() => library.func('clang_getCursorExtent', $.byValue(CXSourceRange, ['uint8', 24]).type, [$.byValue(CXCursor, ['uint8', 32]).type]));

/** `CXSourceRange clang_getCursorExtent(CXCursor)`, from `clang-c/Index.h`. */
export function clang_getCursorExtent(arg0: CXCursor | InitOf<typeof CXCursor>): CXSourceRange {
  $clang_getCursorExtent ??= $clang_getCursorExtent$bind();
  return $.byValue(CXSourceRange, ['uint8', 24]).unpack($clang_getCursorExtent($.byValue(CXCursor, ['uint8', 32]).pack(arg0, 'clang_getCursorExtent.arg0')));
}

let $clang_getCursorType: Native | undefined;
const $clang_getCursorType$bind = /* @__PURE__ */ library.ahead(() => library.func('clang_getCursorType', $.byValue(CXType, ['uint8', 24]).type, [$.byValue(CXCursor, ['uint8', 32]).type]));

/** `CXType clang_getCursorType(CXCursor C)`, from `clang-c/Index.h`. */
export function clang_getCursorType(C: CXCursor | InitOf<typeof CXCursor>): CXType {
  $clang_getCursorType ??= $clang_getCursorType$bind();
  return $.byValue(CXType, ['uint8', 24]).unpack($clang_getCursorType($.byValue(CXCursor, ['uint8', 32]).pack(C, 'clang_getCursorType.C')));
}

let $clang_getTypeSpelling: Native | undefined;
const $clang_getTypeSpelling$bind = /* @__PURE__ */ library.ahead(() => library.func('clang_getTypeSpelling', $.byValue(CXString, ['uint8', 8], ['uint8', 8]).type, [$.byValue(CXType, ['uint8', 24]).type]));

/** `CXString clang_getTypeSpelling(CXType CT)`, from `clang-c/Index.h`. */
export function clang_getTypeSpelling(CT: CXType | InitOf<typeof CXType>): CXString {
  $clang_getTypeSpelling ??= $clang_getTypeSpelling$bind();
  return $.byValue(CXString, ['uint8', 8], ['uint8', 8]).unpack($clang_getTypeSpelling($.byValue(CXType, ['uint8', 24]).pack(CT, 'clang_getTypeSpelling.CT')));
}

let $clang_getTypedefDeclUnderlyingType: Native | undefined;
const $clang_getTypedefDeclUnderlyingType$bind = /* @__PURE__ */ library.ahead(() => library.func('clang_getTypedefDeclUnderlyingType', $.byValue(CXType, ['uint8', 24]).type, [$.byValue(CXCursor, ['uint8', 32]).type]));

/** `CXType clang_getTypedefDeclUnderlyingType(CXCursor C)`, from `clang-c/Index.h`. */
export function clang_getTypedefDeclUnderlyingType(C: CXCursor | InitOf<typeof CXCursor>): CXType {
  $clang_getTypedefDeclUnderlyingType ??= $clang_getTypedefDeclUnderlyingType$bind();
  return $.byValue(CXType, ['uint8', 24]).unpack($clang_getTypedefDeclUnderlyingType($.byValue(CXCursor, ['uint8', 32]).pack(C, 'clang_getTypedefDeclUnderlyingType.C')));
}

let $clang_getEnumDeclIntegerType: Native | undefined;
const $clang_getEnumDeclIntegerType$bind = /* @__PURE__ */ library.ahead(() => library.func('clang_getEnumDeclIntegerType', $.byValue(CXType, ['uint8', 24]).type, [$.byValue(CXCursor, ['uint8', 32]).type]));

/** `CXType clang_getEnumDeclIntegerType(CXCursor C)`, from `clang-c/Index.h`. */
export function clang_getEnumDeclIntegerType(C: CXCursor | InitOf<typeof CXCursor>): CXType {
  $clang_getEnumDeclIntegerType ??= $clang_getEnumDeclIntegerType$bind();
  return $.byValue(CXType, ['uint8', 24]).unpack($clang_getEnumDeclIntegerType($.byValue(CXCursor, ['uint8', 32]).pack(C, 'clang_getEnumDeclIntegerType.C')));
}

let $clang_getEnumConstantDeclValue: Native | undefined;
const $clang_getEnumConstantDeclValue$bind = /* @__PURE__ */ library.ahead(() => library.func('clang_getEnumConstantDeclValue', 'int64', [$.byValue(CXCursor, ['uint8', 32]).type]));

/** `long long clang_getEnumConstantDeclValue(CXCursor C)`, from `clang-c/Index.h`. */
export function clang_getEnumConstantDeclValue(C: CXCursor | InitOf<typeof CXCursor>): bigint {
  $clang_getEnumConstantDeclValue ??= $clang_getEnumConstantDeclValue$bind();
  return BigInt($clang_getEnumConstantDeclValue<number | bigint>($.byValue(CXCursor, ['uint8', 32]).pack(C, 'clang_getEnumConstantDeclValue.C')));
}

let $clang_getFieldDeclBitWidth: Native | undefined;
const $clang_getFieldDeclBitWidth$bind = /* @__PURE__ */ library.ahead(() => library.func('clang_getFieldDeclBitWidth', 'int32', [$.byValue(CXCursor, ['uint8', 32]).type]));

/** `int clang_getFieldDeclBitWidth(CXCursor C)`, from `clang-c/Index.h`. */
export function clang_getFieldDeclBitWidth(C: CXCursor | InitOf<typeof CXCursor>): number {
  $clang_getFieldDeclBitWidth ??= $clang_getFieldDeclBitWidth$bind();
  return $clang_getFieldDeclBitWidth($.byValue(CXCursor, ['uint8', 32]).pack(C, 'clang_getFieldDeclBitWidth.C'));
}

let $clang_getCanonicalType: Native | undefined;
const $clang_getCanonicalType$bind = /* @__PURE__ */ library.ahead(() => library.func('clang_getCanonicalType', $.byValue(CXType, ['uint8', 24]).type, [$.byValue(CXType, ['uint8', 24]).type]));

/** `CXType clang_getCanonicalType(CXType T)`, from `clang-c/Index.h`. */
export function clang_getCanonicalType(T: CXType | InitOf<typeof CXType>): CXType {
  $clang_getCanonicalType ??= $clang_getCanonicalType$bind();
  return $.byValue(CXType, ['uint8', 24]).unpack($clang_getCanonicalType($.byValue(CXType, ['uint8', 24]).pack(T, 'clang_getCanonicalType.T')));
}

let $clang_isConstQualifiedType: Native | undefined;
const $clang_isConstQualifiedType$bind = /* @__PURE__ */ library.ahead(() => library.func('clang_isConstQualifiedType', 'uint32', [$.byValue(CXType, ['uint8', 24]).type]));

/** `unsigned int clang_isConstQualifiedType(CXType T)`, from `clang-c/Index.h`. */
export function clang_isConstQualifiedType(T: CXType | InitOf<typeof CXType>): number {
  $clang_isConstQualifiedType ??= $clang_isConstQualifiedType$bind();
  return $clang_isConstQualifiedType($.byValue(CXType, ['uint8', 24]).pack(T, 'clang_isConstQualifiedType.T'));
}

let $clang_getPointeeType: Native | undefined;
const $clang_getPointeeType$bind = /* @__PURE__ */ library.ahead(() => library.func('clang_getPointeeType', $.byValue(CXType, ['uint8', 24]).type, [$.byValue(CXType, ['uint8', 24]).type]));

/** `CXType clang_getPointeeType(CXType T)`, from `clang-c/Index.h`. */
export function clang_getPointeeType(T: CXType | InitOf<typeof CXType>): CXType {
  $clang_getPointeeType ??= $clang_getPointeeType$bind();
  return $.byValue(CXType, ['uint8', 24]).unpack($clang_getPointeeType($.byValue(CXType, ['uint8', 24]).pack(T, 'clang_getPointeeType.T')));
}

let $clang_getTypeDeclaration: Native | undefined;
const $clang_getTypeDeclaration$bind = /* @__PURE__ */ library.ahead(() => library.func('clang_getTypeDeclaration', $.byValue(CXCursor, ['uint8', 32]).type, [$.byValue(CXType, ['uint8', 24]).type]));

/** `CXCursor clang_getTypeDeclaration(CXType T)`, from `clang-c/Index.h`. */
export function clang_getTypeDeclaration(T: CXType | InitOf<typeof CXType>): CXCursor {
  $clang_getTypeDeclaration ??= $clang_getTypeDeclaration$bind();
  return $.byValue(CXCursor, ['uint8', 32]).unpack($clang_getTypeDeclaration($.byValue(CXType, ['uint8', 24]).pack(T, 'clang_getTypeDeclaration.T')));
}

let $clang_getFunctionTypeCallingConv: Native | undefined;
const $clang_getFunctionTypeCallingConv$bind = /* @__PURE__ */ library.ahead(() => library.func('clang_getFunctionTypeCallingConv', 'uint32', [$.byValue(CXType, ['uint8', 24]).type]));

/** `enum CXCallingConv clang_getFunctionTypeCallingConv(CXType T)`, from `clang-c/Index.h`. */
export function clang_getFunctionTypeCallingConv(T: CXType | InitOf<typeof CXType>): CXCallingConv {
  $clang_getFunctionTypeCallingConv ??= $clang_getFunctionTypeCallingConv$bind();
  return $clang_getFunctionTypeCallingConv($.byValue(CXType, ['uint8', 24]).pack(T, 'clang_getFunctionTypeCallingConv.T'));
}

let $clang_getResultType: Native | undefined;
const $clang_getResultType$bind = /* @__PURE__ */ library.ahead(() => library.func('clang_getResultType', $.byValue(CXType, ['uint8', 24]).type, [$.byValue(CXType, ['uint8', 24]).type]));

/** `CXType clang_getResultType(CXType T)`, from `clang-c/Index.h`. */
export function clang_getResultType(T: CXType | InitOf<typeof CXType>): CXType {
  $clang_getResultType ??= $clang_getResultType$bind();
  return $.byValue(CXType, ['uint8', 24]).unpack($clang_getResultType($.byValue(CXType, ['uint8', 24]).pack(T, 'clang_getResultType.T')));
}

let $clang_getNumArgTypes: Native | undefined;
const $clang_getNumArgTypes$bind = /* @__PURE__ */ library.ahead(() => library.func('clang_getNumArgTypes', 'int32', [$.byValue(CXType, ['uint8', 24]).type]));

/** `int clang_getNumArgTypes(CXType T)`, from `clang-c/Index.h`. */
export function clang_getNumArgTypes(T: CXType | InitOf<typeof CXType>): number {
  $clang_getNumArgTypes ??= $clang_getNumArgTypes$bind();
  return $clang_getNumArgTypes($.byValue(CXType, ['uint8', 24]).pack(T, 'clang_getNumArgTypes.T'));
}

let $clang_getArgType: Native | undefined;
const $clang_getArgType$bind = /* @__PURE__ */ library.ahead(() => library.func('clang_getArgType', $.byValue(CXType, ['uint8', 24]).type, [$.byValue(CXType, ['uint8', 24]).type, 'uint32']));

/** `CXType clang_getArgType(CXType T, unsigned int i)`, from `clang-c/Index.h`. */
export function clang_getArgType(T: CXType | InitOf<typeof CXType>, i: number): CXType {
  $clang_getArgType ??= $clang_getArgType$bind();
  return $.byValue(CXType, ['uint8', 24]).unpack($clang_getArgType($.byValue(CXType, ['uint8', 24]).pack(T, 'clang_getArgType.T'), $.uint32(i, 'clang_getArgType.i')));
}

let $clang_isFunctionTypeVariadic: Native | undefined;
const $clang_isFunctionTypeVariadic$bind = /* @__PURE__ */ library.ahead(() => library.func('clang_isFunctionTypeVariadic', 'uint32', [$.byValue(CXType, ['uint8', 24]).type]));

/** `unsigned int clang_isFunctionTypeVariadic(CXType T)`, from `clang-c/Index.h`. */
export function clang_isFunctionTypeVariadic(T: CXType | InitOf<typeof CXType>): number {
  $clang_isFunctionTypeVariadic ??= $clang_isFunctionTypeVariadic$bind();
  return $clang_isFunctionTypeVariadic($.byValue(CXType, ['uint8', 24]).pack(T, 'clang_isFunctionTypeVariadic.T'));
}

let $clang_getArrayElementType: Native | undefined;
const $clang_getArrayElementType$bind = /* @__PURE__ */ library.ahead(() => library.func('clang_getArrayElementType', $.byValue(CXType, ['uint8', 24]).type, [$.byValue(CXType, ['uint8', 24]).type]));

/** `CXType clang_getArrayElementType(CXType T)`, from `clang-c/Index.h`. */
export function clang_getArrayElementType(T: CXType | InitOf<typeof CXType>): CXType {
  $clang_getArrayElementType ??= $clang_getArrayElementType$bind();
  return $.byValue(CXType, ['uint8', 24]).unpack($clang_getArrayElementType($.byValue(CXType, ['uint8', 24]).pack(T, 'clang_getArrayElementType.T')));
}

let $clang_getArraySize: Native | undefined;
const $clang_getArraySize$bind = /* @__PURE__ */ library.ahead(() => library.func('clang_getArraySize', 'int64', [$.byValue(CXType, ['uint8', 24]).type]));

/** `long long clang_getArraySize(CXType T)`, from `clang-c/Index.h`. */
export function clang_getArraySize(T: CXType | InitOf<typeof CXType>): bigint {
  $clang_getArraySize ??= $clang_getArraySize$bind();
  return BigInt($clang_getArraySize<number | bigint>($.byValue(CXType, ['uint8', 24]).pack(T, 'clang_getArraySize.T')));
}

let $clang_Type_getNamedType: Native | undefined;
const $clang_Type_getNamedType$bind = /* @__PURE__ */ library.ahead(() => library.func('clang_Type_getNamedType', $.byValue(CXType, ['uint8', 24]).type, [$.byValue(CXType, ['uint8', 24]).type]));

/** `CXType clang_Type_getNamedType(CXType T)`, from `clang-c/Index.h`. */
export function clang_Type_getNamedType(T: CXType | InitOf<typeof CXType>): CXType {
  $clang_Type_getNamedType ??= $clang_Type_getNamedType$bind();
  return $.byValue(CXType, ['uint8', 24]).unpack($clang_Type_getNamedType($.byValue(CXType, ['uint8', 24]).pack(T, 'clang_Type_getNamedType.T')));
}

let $clang_Type_getAlignOf: Native | undefined;
const $clang_Type_getAlignOf$bind = /* @__PURE__ */ library.ahead(() => library.func('clang_Type_getAlignOf', 'int64', [$.byValue(CXType, ['uint8', 24]).type]));

/** `long long clang_Type_getAlignOf(CXType T)`, from `clang-c/Index.h`. */
export function clang_Type_getAlignOf(T: CXType | InitOf<typeof CXType>): bigint {
  $clang_Type_getAlignOf ??= $clang_Type_getAlignOf$bind();
  return BigInt($clang_Type_getAlignOf<number | bigint>($.byValue(CXType, ['uint8', 24]).pack(T, 'clang_Type_getAlignOf.T')));
}

let $clang_Type_getSizeOf: Native | undefined;
const $clang_Type_getSizeOf$bind = /* @__PURE__ */ library.ahead(() => library.func('clang_Type_getSizeOf', 'int64', [$.byValue(CXType, ['uint8', 24]).type]));

/** `long long clang_Type_getSizeOf(CXType T)`, from `clang-c/Index.h`. */
export function clang_Type_getSizeOf(T: CXType | InitOf<typeof CXType>): bigint {
  $clang_Type_getSizeOf ??= $clang_Type_getSizeOf$bind();
  return BigInt($clang_Type_getSizeOf<number | bigint>($.byValue(CXType, ['uint8', 24]).pack(T, 'clang_Type_getSizeOf.T')));
}

let $clang_Type_getValueType: Native | undefined;
const $clang_Type_getValueType$bind = /* @__PURE__ */ library.ahead(() => library.func('clang_Type_getValueType', $.byValue(CXType, ['uint8', 24]).type, [$.byValue(CXType, ['uint8', 24]).type]));

/** `CXType clang_Type_getValueType(CXType CT)`, from `clang-c/Index.h`. */
export function clang_Type_getValueType(CT: CXType | InitOf<typeof CXType>): CXType {
  $clang_Type_getValueType ??= $clang_Type_getValueType$bind();
  return $.byValue(CXType, ['uint8', 24]).unpack($clang_Type_getValueType($.byValue(CXType, ['uint8', 24]).pack(CT, 'clang_Type_getValueType.CT')));
}

let $clang_Cursor_getOffsetOfField: Native | undefined;
const $clang_Cursor_getOffsetOfField$bind = /* @__PURE__ */ library.ahead(() => library.func('clang_Cursor_getOffsetOfField', 'int64', [$.byValue(CXCursor, ['uint8', 32]).type]));

/** `long long clang_Cursor_getOffsetOfField(CXCursor C)`, from `clang-c/Index.h`. */
export function clang_Cursor_getOffsetOfField(C: CXCursor | InitOf<typeof CXCursor>): bigint {
  $clang_Cursor_getOffsetOfField ??= $clang_Cursor_getOffsetOfField$bind();
  return BigInt($clang_Cursor_getOffsetOfField<number | bigint>($.byValue(CXCursor, ['uint8', 32]).pack(C, 'clang_Cursor_getOffsetOfField.C')));
}

let $clang_Cursor_getStorageClass: Native | undefined;
const $clang_Cursor_getStorageClass$bind = /* @__PURE__ */ library.ahead(() => library.func('clang_Cursor_getStorageClass', 'uint32', [$.byValue(CXCursor, ['uint8', 32]).type]));

/** `enum CX_StorageClass clang_Cursor_getStorageClass(CXCursor)`, from `clang-c/Index.h`. */
export function clang_Cursor_getStorageClass(arg0: CXCursor | InitOf<typeof CXCursor>): CX_StorageClass {
  $clang_Cursor_getStorageClass ??= $clang_Cursor_getStorageClass$bind();
  return $clang_Cursor_getStorageClass($.byValue(CXCursor, ['uint8', 32]).pack(arg0, 'clang_Cursor_getStorageClass.arg0'));
}

let $clang_visitChildren: Native | undefined;
const $clang_visitChildren$bind = /* @__PURE__ */ library.ahead(() => library.func('clang_visitChildren', 'uint32', [$.byValue(CXCursor, ['uint8', 32]).type, 'void *', 'void *']));

/** `unsigned int clang_visitChildren(CXCursor parent, CXCursorVisitor visitor, CXClientData client_data)`, from `clang-c/Index.h`. */
export function clang_visitChildren(parent: CXCursor | InitOf<typeof CXCursor>, visitor: CXCursorVisitor | null, client_data: CXClientData | null): number {
  $clang_visitChildren ??= $clang_visitChildren$bind();
  return $clang_visitChildren($.byValue(CXCursor, ['uint8', 32]).pack(parent, 'clang_visitChildren.parent'), visitor, client_data);
}

let $clang_getCursorSpelling: Native | undefined;
const $clang_getCursorSpelling$bind = /* @__PURE__ */ library.ahead(() => library.func('clang_getCursorSpelling', $.byValue(CXString, ['uint8', 8], ['uint8', 8]).type, [$.byValue(CXCursor, ['uint8', 32]).type]));

/** `CXString clang_getCursorSpelling(CXCursor)`, from `clang-c/Index.h`. */
export function clang_getCursorSpelling(arg0: CXCursor | InitOf<typeof CXCursor>): CXString {
  $clang_getCursorSpelling ??= $clang_getCursorSpelling$bind();
  return $.byValue(CXString, ['uint8', 8], ['uint8', 8]).unpack($clang_getCursorSpelling($.byValue(CXCursor, ['uint8', 32]).pack(arg0, 'clang_getCursorSpelling.arg0')));
}

let $clang_getCursorPrettyPrinted: Native | undefined;
const $clang_getCursorPrettyPrinted$bind = /* @__PURE__ */ library.ahead(() => library.func('clang_getCursorPrettyPrinted', $.byValue(CXString, ['uint8', 8], ['uint8', 8]).type, [$.byValue(CXCursor, ['uint8', 32]).type, 'void *']));

/** `CXString clang_getCursorPrettyPrinted(CXCursor Cursor, CXPrintingPolicy Policy)`, from `clang-c/Index.h`. */
export function clang_getCursorPrettyPrinted(Cursor: CXCursor | InitOf<typeof CXCursor>, Policy: CXPrintingPolicy | null): CXString {
  $clang_getCursorPrettyPrinted ??= $clang_getCursorPrettyPrinted$bind();
  return $.byValue(CXString, ['uint8', 8], ['uint8', 8]).unpack($clang_getCursorPrettyPrinted($.byValue(CXCursor, ['uint8', 32]).pack(Cursor, 'clang_getCursorPrettyPrinted.Cursor'), Policy));
}

let $clang_getCursorReferenced: Native | undefined;
const $clang_getCursorReferenced$bind = /* @__PURE__ */ library.ahead(() => library.func('clang_getCursorReferenced', $.byValue(CXCursor, ['uint8', 32]).type, [$.byValue(CXCursor, ['uint8', 32]).type]));

/** `CXCursor clang_getCursorReferenced(CXCursor)`, from `clang-c/Index.h`. */
export function clang_getCursorReferenced(arg0: CXCursor | InitOf<typeof CXCursor>): CXCursor {
  $clang_getCursorReferenced ??= $clang_getCursorReferenced$bind();
  return $.byValue(CXCursor, ['uint8', 32]).unpack($clang_getCursorReferenced($.byValue(CXCursor, ['uint8', 32]).pack(arg0, 'clang_getCursorReferenced.arg0')));
}

let $clang_getCursorDefinition: Native | undefined;
const $clang_getCursorDefinition$bind = /* @__PURE__ */ library.ahead(() => library.func('clang_getCursorDefinition', $.byValue(CXCursor, ['uint8', 32]).type, [$.byValue(CXCursor, ['uint8', 32]).type]));

/** `CXCursor clang_getCursorDefinition(CXCursor)`, from `clang-c/Index.h`. */
export function clang_getCursorDefinition(arg0: CXCursor | InitOf<typeof CXCursor>): CXCursor {
  $clang_getCursorDefinition ??= $clang_getCursorDefinition$bind();
  return $.byValue(CXCursor, ['uint8', 32]).unpack($clang_getCursorDefinition($.byValue(CXCursor, ['uint8', 32]).pack(arg0, 'clang_getCursorDefinition.arg0')));
}

let $clang_getCanonicalCursor: Native | undefined;
const $clang_getCanonicalCursor$bind = /* @__PURE__ */ library.ahead(() => library.func('clang_getCanonicalCursor', $.byValue(CXCursor, ['uint8', 32]).type, [$.byValue(CXCursor, ['uint8', 32]).type]));

/** `CXCursor clang_getCanonicalCursor(CXCursor)`, from `clang-c/Index.h`. */
export function clang_getCanonicalCursor(arg0: CXCursor | InitOf<typeof CXCursor>): CXCursor {
  $clang_getCanonicalCursor ??= $clang_getCanonicalCursor$bind();
  return $.byValue(CXCursor, ['uint8', 32]).unpack($clang_getCanonicalCursor($.byValue(CXCursor, ['uint8', 32]).pack(arg0, 'clang_getCanonicalCursor.arg0')));
}

let $clang_Cursor_getRawCommentText: Native | undefined;
const $clang_Cursor_getRawCommentText$bind = /* @__PURE__ */ library.ahead(() => library.func('clang_Cursor_getRawCommentText', $.byValue(CXString, ['uint8', 8], ['uint8', 8]).type, [$.byValue(CXCursor, ['uint8', 32]).type]));

/** `CXString clang_Cursor_getRawCommentText(CXCursor C)`, from `clang-c/Index.h`. */
export function clang_Cursor_getRawCommentText(C: CXCursor | InitOf<typeof CXCursor>): CXString {
  $clang_Cursor_getRawCommentText ??= $clang_Cursor_getRawCommentText$bind();
  return $.byValue(CXString, ['uint8', 8], ['uint8', 8]).unpack($clang_Cursor_getRawCommentText($.byValue(CXCursor, ['uint8', 32]).pack(C, 'clang_Cursor_getRawCommentText.C')));
}

let $clang_getTokenKind: Native | undefined;
const $clang_getTokenKind$bind = /* @__PURE__ */ library.ahead(() => library.func('clang_getTokenKind', 'uint32', [$.byValue(CXToken, ['uint8', 24]).type]));

/** `CXTokenKind clang_getTokenKind(CXToken)`, from `clang-c/Index.h`. */
export function clang_getTokenKind(arg0: CXToken | InitOf<typeof CXToken>): CXTokenKind {
  $clang_getTokenKind ??= $clang_getTokenKind$bind();
  return $clang_getTokenKind($.byValue(CXToken, ['uint8', 24]).pack(arg0, 'clang_getTokenKind.arg0'));
}

let $clang_getTokenSpelling: Native | undefined;
const $clang_getTokenSpelling$bind = /* @__PURE__ */ library.ahead(() => library.func('clang_getTokenSpelling', $.byValue(CXString, ['uint8', 8], ['uint8', 8]).type, ['void *', $.byValue(CXToken, ['uint8', 24]).type]));

/** `CXString clang_getTokenSpelling(CXTranslationUnit, CXToken)`, from `clang-c/Index.h`. */
export function clang_getTokenSpelling(arg0: CXTranslationUnit, arg1: CXToken | InitOf<typeof CXToken>): CXString {
  $clang_getTokenSpelling ??= $clang_getTokenSpelling$bind();
  return $.byValue(CXString, ['uint8', 8], ['uint8', 8]).unpack($clang_getTokenSpelling(arg0, $.byValue(CXToken, ['uint8', 24]).pack(arg1, 'clang_getTokenSpelling.arg1')));
}

let $clang_tokenize: Native | undefined;
const $clang_tokenize$bind = /* @__PURE__ */ library.ahead(() => library.func('clang_tokenize', 'void', ['void *', $.byValue(CXSourceRange, ['uint8', 24]).type, inout('void *'), inout('uint32')]));

/** `void clang_tokenize(CXTranslationUnit TU, CXSourceRange Range, CXToken **Tokens, unsigned int *NumTokens)`, from `clang-c/Index.h`. */
export function clang_tokenize(TU: CXTranslationUnit, Range: CXSourceRange | InitOf<typeof CXSourceRange>, Tokens: Out<PointerTo<CXToken> | null>, NumTokens: Out<number>): void {
  $clang_tokenize ??= $clang_tokenize$bind();
  return $clang_tokenize(TU, $.byValue(CXSourceRange, ['uint8', 24]).pack(Range, 'clang_tokenize.Range'), $.elements(Tokens, 'pointer', 1, 'clang_tokenize.Tokens'), $.elements(NumTokens, 'uint32', 1, 'clang_tokenize.NumTokens'));
}

let $clang_disposeTokens: Native | undefined;
const $clang_disposeTokens$bind = /* @__PURE__ */ library.ahead(() => library.func('clang_disposeTokens', 'void', ['void *', 'void *', 'uint32']));

/** `void clang_disposeTokens(CXTranslationUnit TU, CXToken *Tokens, unsigned int NumTokens)`, from `clang-c/Index.h`. */
export function clang_disposeTokens(TU: CXTranslationUnit, Tokens: Ref<CXToken>, NumTokens: number): void {
  $clang_disposeTokens ??= $clang_disposeTokens$bind();
  return $clang_disposeTokens(TU, Tokens, $.uint32(NumTokens, 'clang_disposeTokens.NumTokens'));
}

let $clang_getClangVersion: Native | undefined;
const $clang_getClangVersion$bind = /* @__PURE__ */ library.ahead(() => library.func('clang_getClangVersion', $.byValue(CXString, ['uint8', 8], ['uint8', 8]).type, []));

/** `CXString clang_getClangVersion(void)`, from `clang-c/Index.h`. */
export function clang_getClangVersion(): CXString {
  $clang_getClangVersion ??= $clang_getClangVersion$bind();
  return $.byValue(CXString, ['uint8', 8], ['uint8', 8]).unpack($clang_getClangVersion());
}

let $clang_Cursor_Evaluate: Native | undefined;
const $clang_Cursor_Evaluate$bind = /* @__PURE__ */ library.ahead(() => library.func('clang_Cursor_Evaluate', 'void *', [$.byValue(CXCursor, ['uint8', 32]).type]));

/** `CXEvalResult clang_Cursor_Evaluate(CXCursor C)`, from `clang-c/Index.h`. */
export function clang_Cursor_Evaluate(C: CXCursor | InitOf<typeof CXCursor>): CXEvalResult | null {
  $clang_Cursor_Evaluate ??= $clang_Cursor_Evaluate$bind();
  return $clang_Cursor_Evaluate($.byValue(CXCursor, ['uint8', 32]).pack(C, 'clang_Cursor_Evaluate.C'));
}

let $clang_EvalResult_getKind: Native | undefined;
const $clang_EvalResult_getKind$bind = /* @__PURE__ */ library.ahead(() => library.func('clang_EvalResult_getKind', 'uint32', ['uintptr_t']));

/** `CXEvalResultKind clang_EvalResult_getKind(CXEvalResult E)`, from `clang-c/Index.h`. */
export function clang_EvalResult_getKind(E: CXEvalResult): CXEvalResultKind {
  $clang_EvalResult_getKind ??= $clang_EvalResult_getKind$bind();
  return $clang_EvalResult_getKind(E);
}

let $clang_EvalResult_getAsLongLong: Native | undefined;
const $clang_EvalResult_getAsLongLong$bind = /* @__PURE__ */ library.ahead(() => library.func('clang_EvalResult_getAsLongLong', 'int64', ['uintptr_t']));

/** `long long clang_EvalResult_getAsLongLong(CXEvalResult E)`, from `clang-c/Index.h`. */
export function clang_EvalResult_getAsLongLong(E: CXEvalResult): bigint {
  $clang_EvalResult_getAsLongLong ??= $clang_EvalResult_getAsLongLong$bind();
  return BigInt($clang_EvalResult_getAsLongLong<number | bigint>(E));
}

let $clang_EvalResult_isUnsignedInt: Native | undefined;
const $clang_EvalResult_isUnsignedInt$bind = /* @__PURE__ */ library.ahead(() => library.func('clang_EvalResult_isUnsignedInt', 'uint32', ['uintptr_t']));

/** `unsigned int clang_EvalResult_isUnsignedInt(CXEvalResult E)`, from `clang-c/Index.h`. */
export function clang_EvalResult_isUnsignedInt(E: CXEvalResult): number {
  $clang_EvalResult_isUnsignedInt ??= $clang_EvalResult_isUnsignedInt$bind();
  return $clang_EvalResult_isUnsignedInt(E);
}

let $clang_EvalResult_getAsUnsigned: Native | undefined;
const $clang_EvalResult_getAsUnsigned$bind = /* @__PURE__ */ library.ahead(() => library.func('clang_EvalResult_getAsUnsigned', 'uint64', ['uintptr_t']));

/** `unsigned long long clang_EvalResult_getAsUnsigned(CXEvalResult E)`, from `clang-c/Index.h`. */
export function clang_EvalResult_getAsUnsigned(E: CXEvalResult): bigint {
  $clang_EvalResult_getAsUnsigned ??= $clang_EvalResult_getAsUnsigned$bind();
  return BigInt($clang_EvalResult_getAsUnsigned<number | bigint>(E));
}

let $clang_EvalResult_getAsDouble: Native | undefined;
const $clang_EvalResult_getAsDouble$bind = /* @__PURE__ */ library.ahead(() => library.func('clang_EvalResult_getAsDouble', 'double', ['uintptr_t']));

/** `double clang_EvalResult_getAsDouble(CXEvalResult E)`, from `clang-c/Index.h`. */
export function clang_EvalResult_getAsDouble(E: CXEvalResult): number {
  $clang_EvalResult_getAsDouble ??= $clang_EvalResult_getAsDouble$bind();
  return $clang_EvalResult_getAsDouble(E);
}

let $clang_EvalResult_dispose: Native | undefined;
const $clang_EvalResult_dispose$bind = /* @__PURE__ */ library.ahead(() => library.func('clang_EvalResult_dispose', 'void', ['uintptr_t']));

/** `void clang_EvalResult_dispose(CXEvalResult E)`, from `clang-c/Index.h`. */
export function clang_EvalResult_dispose(E: CXEvalResult): void {
  $clang_EvalResult_dispose ??= $clang_EvalResult_dispose$bind();
  return $clang_EvalResult_dispose(E);
}

let $clang_Type_visitFields: Native | undefined;
const $clang_Type_visitFields$bind = /* @__PURE__ */ library.ahead(() => library.func('clang_Type_visitFields', 'uint32', [$.byValue(CXType, ['uint8', 24]).type, 'void *', 'void *']));

/** `unsigned int clang_Type_visitFields(CXType T, CXFieldVisitor visitor, CXClientData client_data)`, from `clang-c/Index.h`. */
export function clang_Type_visitFields(T: CXType | InitOf<typeof CXType>, visitor: CXFieldVisitor | null, client_data: CXClientData | null): number {
  $clang_Type_visitFields ??= $clang_Type_visitFields$bind();
  return $clang_Type_visitFields($.byValue(CXType, ['uint8', 24]).pack(T, 'clang_Type_visitFields.T'), visitor, client_data);
}

let $clang_getBinaryOperatorKindSpelling: Native | undefined;
const $clang_getBinaryOperatorKindSpelling$bind = /* @__PURE__ */ library.ahead(() => library.func('clang_getBinaryOperatorKindSpelling', $.byValue(CXString, ['uint8', 8], ['uint8', 8]).type, ['uint32']));

/** `CXString clang_getBinaryOperatorKindSpelling(enum CXBinaryOperatorKind kind)`, from `clang-c/Index.h`. */
export function clang_getBinaryOperatorKindSpelling(kind: CXBinaryOperatorKind): CXString {
  $clang_getBinaryOperatorKindSpelling ??= $clang_getBinaryOperatorKindSpelling$bind();
  return $.byValue(CXString, ['uint8', 8], ['uint8', 8]).unpack($clang_getBinaryOperatorKindSpelling($.uint32(kind, 'clang_getBinaryOperatorKindSpelling.kind')));
}

let $clang_getCursorBinaryOperatorKind: Native | undefined;
const $clang_getCursorBinaryOperatorKind$bind = /* @__PURE__ */ library.ahead(() => library.func('clang_getCursorBinaryOperatorKind', 'uint32', [$.byValue(CXCursor, ['uint8', 32]).type]));

/** `enum CXBinaryOperatorKind clang_getCursorBinaryOperatorKind(CXCursor cursor)`, from `clang-c/Index.h`. */
export function clang_getCursorBinaryOperatorKind(cursor: CXCursor | InitOf<typeof CXCursor>): CXBinaryOperatorKind {
  $clang_getCursorBinaryOperatorKind ??= $clang_getCursorBinaryOperatorKind$bind();
  return $clang_getCursorBinaryOperatorKind($.byValue(CXCursor, ['uint8', 32]).pack(cursor, 'clang_getCursorBinaryOperatorKind.cursor'));
}

let $clang_getUnaryOperatorKindSpelling: Native | undefined;
const $clang_getUnaryOperatorKindSpelling$bind = /* @__PURE__ */ library.ahead(() => library.func('clang_getUnaryOperatorKindSpelling', $.byValue(CXString, ['uint8', 8], ['uint8', 8]).type, ['uint32']));

/** `CXString clang_getUnaryOperatorKindSpelling(enum CXUnaryOperatorKind kind)`, from `clang-c/Index.h`. */
export function clang_getUnaryOperatorKindSpelling(kind: CXUnaryOperatorKind): CXString {
  $clang_getUnaryOperatorKindSpelling ??= $clang_getUnaryOperatorKindSpelling$bind();
  return $.byValue(CXString, ['uint8', 8], ['uint8', 8]).unpack($clang_getUnaryOperatorKindSpelling($.uint32(kind, 'clang_getUnaryOperatorKindSpelling.kind')));
}

let $clang_getCursorUnaryOperatorKind: Native | undefined;
const $clang_getCursorUnaryOperatorKind$bind = /* @__PURE__ */ library.ahead(() => library.func('clang_getCursorUnaryOperatorKind', 'uint32', [$.byValue(CXCursor, ['uint8', 32]).type]));

/** `enum CXUnaryOperatorKind clang_getCursorUnaryOperatorKind(CXCursor cursor)`, from `clang-c/Index.h`. */
export function clang_getCursorUnaryOperatorKind(cursor: CXCursor | InitOf<typeof CXCursor>): CXUnaryOperatorKind {
  $clang_getCursorUnaryOperatorKind ??= $clang_getCursorUnaryOperatorKind$bind();
  return $clang_getCursorUnaryOperatorKind($.byValue(CXCursor, ['uint8', 32]).pack(cursor, 'clang_getCursorUnaryOperatorKind.cursor'));
}
