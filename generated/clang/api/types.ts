// Written by ucx-ts generate. Do not edit.

import * as $ from '../../../src/ffi/index.ts';
import { callback, record } from '../../../src/ffi/index.ts';
import type {
  CallbackType,
  Data,
  Handle,
  InitOf,
  Opaque,
  Pointer,
  PointerTo,
  RecordType,
  Struct,
} from '../../../src/ffi/index.ts';
import { library } from '../library.ts';

declare enum CXDiagnosticSeverity$values {
  CXDiagnostic_Ignored = 0,
  CXDiagnostic_Note = 1,
  CXDiagnostic_Warning = 2,
  CXDiagnostic_Error = 3,
  CXDiagnostic_Fatal = 4,
}

/**
 * From `clang-c/CXDiagnostic.h`.
 *
 * Values: `CXDiagnostic_Ignored`, `CXDiagnostic_Note`, `CXDiagnostic_Warning`, `CXDiagnostic_Error`, `CXDiagnostic_Fatal`.
 */
export type CXDiagnosticSeverity = $.Of<'CXDiagnosticSeverity', CXDiagnosticSeverity$values>;

/** From `clang-c/CXDiagnostic.h`. */
export type CXDiagnostic = Handle<'CXDiagnostic'>;

/** From `clang-c/CXFile.h`. */
export type CXFile = Handle<'CXFile'>;

export type CXSourceLocation = Struct<'CXSourceLocation'>;
/** From `clang-c/CXSourceLocation.h`. */
export const CXSourceLocation: RecordType<CXSourceLocation, {
    /** `const void *ptr_data[2]` */
    ptr_data: Array<Pointer | null>;
    /** `unsigned int int_data` */
    int_data: number;
  }, {
    /** `const void *ptr_data[2]` */
    ptr_data?: ReadonlyArray<Data> | ArrayBufferView;
    /** `unsigned int int_data` */
    int_data?: number;
  }> = /* @__PURE__ */ record(library, 'CXSourceLocation', () => ({
    size: 24,
    align: 8,
    fields: {
      ptr_data: { offset: 0, type: { element: 'pointer', length: 2 } },
      int_data: { offset: 16, type: 'uint32' },
    },
  }));

export type CXSourceRange = Struct<'CXSourceRange'>;
/** From `clang-c/CXSourceLocation.h`. */
export const CXSourceRange: RecordType<CXSourceRange, {
    /** `const void *ptr_data[2]` */
    ptr_data: Array<Pointer | null>;
    /** `unsigned int begin_int_data` */
    begin_int_data: number;
    /** `unsigned int end_int_data` */
    end_int_data: number;
  }, {
    /** `const void *ptr_data[2]` */
    ptr_data?: ReadonlyArray<Data> | ArrayBufferView;
    /** `unsigned int begin_int_data` */
    begin_int_data?: number;
    /** `unsigned int end_int_data` */
    end_int_data?: number;
  }> = /* @__PURE__ */ record(library, 'CXSourceRange', () => ({
    size: 24,
    align: 8,
    fields: {
      ptr_data: { offset: 0, type: { element: 'pointer', length: 2 } },
      begin_int_data: { offset: 16, type: 'uint32' },
      end_int_data: { offset: 20, type: 'uint32' },
    },
  }));

export type CXString = Struct<'CXString'>;
/** From `clang-c/CXString.h`. */
export const CXString: RecordType<CXString, {
    /** `const void *data` */
    data: Pointer | null;
    /** `unsigned int private_flags` */
    private_flags: number;
  }, {
    /** `const void *data` */
    data?: Data;
    /** `unsigned int private_flags` */
    private_flags?: number;
  }> = /* @__PURE__ */ record(library, 'CXString', () => ({
    size: 16,
    align: 8,
    fields: {
      data: { offset: 0, type: 'pointer' },
      private_flags: { offset: 8, type: 'uint32' },
    },
  }));

/** From `clang-c/Index.h`. */
export type CXIndex = Handle<'CXIndex'>;

/** From `clang-c/Index.h`. */
export type CXTranslationUnitImpl = Opaque<'CXTranslationUnitImpl'>;

/** From `clang-c/Index.h`. */
export type CXTranslationUnit = PointerTo<CXTranslationUnitImpl>;

/** From `clang-c/Index.h`. */
export type CXClientData = Handle<'CXClientData'>;

export type CXUnsavedFile = Struct<'CXUnsavedFile'>;
/** From `clang-c/Index.h`. */
export const CXUnsavedFile: RecordType<CXUnsavedFile, {
    /** `const char *Filename` */
    Filename: string | null;
    /** `const char *Contents` */
    Contents: string | null;
    /** `unsigned long Length` */
    Length: bigint;
  }, {
    /** `const char *Filename` */
    Filename?: string | Data;
    /** `const char *Contents` */
    Contents?: string | Data;
    /** `unsigned long Length` */
    Length?: number | bigint;
  }> = /* @__PURE__ */ record(library, 'CXUnsavedFile', () => ({
    size: 24,
    align: 8,
    fields: {
      Filename: { offset: 0, type: 'string' },
      Contents: { offset: 8, type: 'string' },
      Length: { offset: 16, type: 'uint64' },
    },
  }));

declare enum CXAvailabilityKind$values {
  CXAvailability_Available = 0,
  CXAvailability_Deprecated = 1,
  CXAvailability_NotAvailable = 2,
  CXAvailability_NotAccessible = 3,
}

/**
 * From `clang-c/Index.h`.
 *
 * Values: `CXAvailability_Available`, `CXAvailability_Deprecated`, `CXAvailability_NotAvailable`, `CXAvailability_NotAccessible`.
 */
export type CXAvailabilityKind = $.Of<'CXAvailabilityKind', CXAvailabilityKind$values>;

/**
 * From `clang-c/Index.h`.
 *
 * Values: `CXTranslationUnit_None`, `CXTranslationUnit_DetailedPreprocessingRecord`, `CXTranslationUnit_Incomplete`, `CXTranslationUnit_PrecompiledPreamble`, `CXTranslationUnit_CacheCompletionResults`, `CXTranslationUnit_ForSerialization`, `CXTranslationUnit_CXXChainedPCH`, `CXTranslationUnit_SkipFunctionBodies`, `CXTranslationUnit_IncludeBriefCommentsInCodeCompletion`, `CXTranslationUnit_CreatePreambleOnFirstParse`, `CXTranslationUnit_KeepGoing`, `CXTranslationUnit_SingleFileParse`, `CXTranslationUnit_LimitSkipFunctionBodiesToPreamble`, `CXTranslationUnit_IncludeAttributedTypes`, `CXTranslationUnit_VisitImplicitAttributes`, `CXTranslationUnit_IgnoreNonErrorsFromIncludedFiles`, `CXTranslationUnit_RetainExcludedConditionalBlocks`.
 */
export type CXTranslationUnit_Flags = $.Of<'CXTranslationUnit_Flags'>;

/**
 * From `clang-c/Index.h`.
 *
 * Values: `CXCursor_UnexposedDecl`, `CXCursor_StructDecl`, `CXCursor_UnionDecl`, `CXCursor_ClassDecl`, `CXCursor_EnumDecl`, `CXCursor_FieldDecl`, `CXCursor_EnumConstantDecl`, `CXCursor_FunctionDecl`, `CXCursor_VarDecl`, `CXCursor_ParmDecl`, `CXCursor_ObjCInterfaceDecl`, `CXCursor_ObjCCategoryDecl`, `CXCursor_ObjCProtocolDecl`, `CXCursor_ObjCPropertyDecl`, `CXCursor_ObjCIvarDecl`, `CXCursor_ObjCInstanceMethodDecl`, `CXCursor_ObjCClassMethodDecl`, `CXCursor_ObjCImplementationDecl`, `CXCursor_ObjCCategoryImplDecl`, `CXCursor_TypedefDecl`, `CXCursor_CXXMethod`, `CXCursor_Namespace`, `CXCursor_LinkageSpec`, `CXCursor_Constructor`, `CXCursor_Destructor`, `CXCursor_ConversionFunction`, `CXCursor_TemplateTypeParameter`, `CXCursor_NonTypeTemplateParameter`, `CXCursor_TemplateTemplateParameter`, `CXCursor_FunctionTemplate`, `CXCursor_ClassTemplate`, `CXCursor_ClassTemplatePartialSpecialization`, `CXCursor_NamespaceAlias`, `CXCursor_UsingDirective`, `CXCursor_UsingDeclaration`, `CXCursor_TypeAliasDecl`, `CXCursor_ObjCSynthesizeDecl`, `CXCursor_ObjCDynamicDecl`, `CXCursor_CXXAccessSpecifier`, `CXCursor_FirstDecl`, `CXCursor_LastDecl`, `CXCursor_FirstRef`, `CXCursor_ObjCSuperClassRef`, `CXCursor_ObjCProtocolRef`, `CXCursor_ObjCClassRef`, `CXCursor_TypeRef`, `CXCursor_CXXBaseSpecifier`, `CXCursor_TemplateRef`, `CXCursor_NamespaceRef`, `CXCursor_MemberRef` and 243 more.
 */
export type CXCursorKind = $.Of<'CXCursorKind'>;

export type CXCursor = Struct<'CXCursor'>;
/** From `clang-c/Index.h`. */
export const CXCursor: RecordType<CXCursor, {
    /**
     * `enum CXCursorKind kind`
     *
     * Values: `CXCursor_UnexposedDecl`, `CXCursor_StructDecl`, `CXCursor_UnionDecl`, `CXCursor_ClassDecl`, `CXCursor_EnumDecl`, `CXCursor_FieldDecl`, `CXCursor_EnumConstantDecl`, `CXCursor_FunctionDecl`, `CXCursor_VarDecl`, `CXCursor_ParmDecl`, `CXCursor_ObjCInterfaceDecl`, `CXCursor_ObjCCategoryDecl`, `CXCursor_ObjCProtocolDecl`, `CXCursor_ObjCPropertyDecl`, `CXCursor_ObjCIvarDecl`, `CXCursor_ObjCInstanceMethodDecl`, `CXCursor_ObjCClassMethodDecl`, `CXCursor_ObjCImplementationDecl`, `CXCursor_ObjCCategoryImplDecl`, `CXCursor_TypedefDecl`, `CXCursor_CXXMethod`, `CXCursor_Namespace`, `CXCursor_LinkageSpec`, `CXCursor_Constructor`, `CXCursor_Destructor`, `CXCursor_ConversionFunction`, `CXCursor_TemplateTypeParameter`, `CXCursor_NonTypeTemplateParameter`, `CXCursor_TemplateTemplateParameter`, `CXCursor_FunctionTemplate`, `CXCursor_ClassTemplate`, `CXCursor_ClassTemplatePartialSpecialization`, `CXCursor_NamespaceAlias`, `CXCursor_UsingDirective`, `CXCursor_UsingDeclaration`, `CXCursor_TypeAliasDecl`, `CXCursor_ObjCSynthesizeDecl`, `CXCursor_ObjCDynamicDecl`, `CXCursor_CXXAccessSpecifier`, `CXCursor_FirstDecl`, `CXCursor_LastDecl`, `CXCursor_FirstRef`, `CXCursor_ObjCSuperClassRef`, `CXCursor_ObjCProtocolRef`, `CXCursor_ObjCClassRef`, `CXCursor_TypeRef`, `CXCursor_CXXBaseSpecifier`, `CXCursor_TemplateRef`, `CXCursor_NamespaceRef`, `CXCursor_MemberRef` and 243 more.
     */
    kind: CXCursorKind;
    /** `int xdata` */
    xdata: number;
    /** `const void *data[3]` */
    data: Array<Pointer | null>;
  }, {
    /**
     * `enum CXCursorKind kind`
     *
     * Values: `CXCursor_UnexposedDecl`, `CXCursor_StructDecl`, `CXCursor_UnionDecl`, `CXCursor_ClassDecl`, `CXCursor_EnumDecl`, `CXCursor_FieldDecl`, `CXCursor_EnumConstantDecl`, `CXCursor_FunctionDecl`, `CXCursor_VarDecl`, `CXCursor_ParmDecl`, `CXCursor_ObjCInterfaceDecl`, `CXCursor_ObjCCategoryDecl`, `CXCursor_ObjCProtocolDecl`, `CXCursor_ObjCPropertyDecl`, `CXCursor_ObjCIvarDecl`, `CXCursor_ObjCInstanceMethodDecl`, `CXCursor_ObjCClassMethodDecl`, `CXCursor_ObjCImplementationDecl`, `CXCursor_ObjCCategoryImplDecl`, `CXCursor_TypedefDecl`, `CXCursor_CXXMethod`, `CXCursor_Namespace`, `CXCursor_LinkageSpec`, `CXCursor_Constructor`, `CXCursor_Destructor`, `CXCursor_ConversionFunction`, `CXCursor_TemplateTypeParameter`, `CXCursor_NonTypeTemplateParameter`, `CXCursor_TemplateTemplateParameter`, `CXCursor_FunctionTemplate`, `CXCursor_ClassTemplate`, `CXCursor_ClassTemplatePartialSpecialization`, `CXCursor_NamespaceAlias`, `CXCursor_UsingDirective`, `CXCursor_UsingDeclaration`, `CXCursor_TypeAliasDecl`, `CXCursor_ObjCSynthesizeDecl`, `CXCursor_ObjCDynamicDecl`, `CXCursor_CXXAccessSpecifier`, `CXCursor_FirstDecl`, `CXCursor_LastDecl`, `CXCursor_FirstRef`, `CXCursor_ObjCSuperClassRef`, `CXCursor_ObjCProtocolRef`, `CXCursor_ObjCClassRef`, `CXCursor_TypeRef`, `CXCursor_CXXBaseSpecifier`, `CXCursor_TemplateRef`, `CXCursor_NamespaceRef`, `CXCursor_MemberRef` and 243 more.
     */
    kind?: CXCursorKind;
    /** `int xdata` */
    xdata?: number;
    /** `const void *data[3]` */
    data?: ReadonlyArray<Data> | ArrayBufferView;
  }> = /* @__PURE__ */ record(library, 'CXCursor', () => ({
    size: 32,
    align: 8,
    fields: {
      kind: { offset: 0, type: 'uint32' },
      xdata: { offset: 4, type: 'int32' },
      data: { offset: 8, type: { element: 'pointer', length: 3 } },
    },
  }));

declare enum CXLinkageKind$values {
  CXLinkage_Invalid = 0,
  CXLinkage_NoLinkage = 1,
  CXLinkage_Internal = 2,
  CXLinkage_UniqueExternal = 3,
  CXLinkage_External = 4,
}

/**
 * From `clang-c/Index.h`.
 *
 * Values: `CXLinkage_Invalid`, `CXLinkage_NoLinkage`, `CXLinkage_Internal`, `CXLinkage_UniqueExternal`, `CXLinkage_External`.
 */
export type CXLinkageKind = $.Of<'CXLinkageKind', CXLinkageKind$values>;

declare enum CXTLSKind$values {
  CXTLS_None = 0,
  CXTLS_Dynamic = 1,
  CXTLS_Static = 2,
}

/**
 * From `clang-c/Index.h`.
 *
 * Values: `CXTLS_None`, `CXTLS_Dynamic`, `CXTLS_Static`.
 */
export type CXTLSKind = $.Of<'CXTLSKind', CXTLSKind$values>;

/**
 * From `clang-c/Index.h`.
 *
 * Values: `CXType_Invalid`, `CXType_Unexposed`, `CXType_Void`, `CXType_Bool`, `CXType_Char_U`, `CXType_UChar`, `CXType_Char16`, `CXType_Char32`, `CXType_UShort`, `CXType_UInt`, `CXType_ULong`, `CXType_ULongLong`, `CXType_UInt128`, `CXType_Char_S`, `CXType_SChar`, `CXType_WChar`, `CXType_Short`, `CXType_Int`, `CXType_Long`, `CXType_LongLong`, `CXType_Int128`, `CXType_Float`, `CXType_Double`, `CXType_LongDouble`, `CXType_NullPtr`, `CXType_Overload`, `CXType_Dependent`, `CXType_ObjCId`, `CXType_ObjCClass`, `CXType_ObjCSel`, `CXType_Float128`, `CXType_Half`, `CXType_Float16`, `CXType_ShortAccum`, `CXType_Accum`, `CXType_LongAccum`, `CXType_UShortAccum`, `CXType_UAccum`, `CXType_ULongAccum`, `CXType_BFloat16`, `CXType_Ibm128`, `CXType_FirstBuiltin`, `CXType_LastBuiltin`, `CXType_Complex`, `CXType_Pointer`, `CXType_BlockPointer`, `CXType_LValueReference`, `CXType_RValueReference`, `CXType_Record`, `CXType_Enum` and 76 more.
 */
export type CXTypeKind = $.Of<'CXTypeKind'>;

/**
 * From `clang-c/Index.h`.
 *
 * Values: `CXCallingConv_Default`, `CXCallingConv_C`, `CXCallingConv_X86StdCall`, `CXCallingConv_X86FastCall`, `CXCallingConv_X86ThisCall`, `CXCallingConv_X86Pascal`, `CXCallingConv_AAPCS`, `CXCallingConv_AAPCS_VFP`, `CXCallingConv_X86RegCall`, `CXCallingConv_IntelOclBicc`, `CXCallingConv_Win64`, `CXCallingConv_X86_64Win64`, `CXCallingConv_X86_64SysV`, `CXCallingConv_X86VectorCall`, `CXCallingConv_Swift`, `CXCallingConv_PreserveMost`, `CXCallingConv_PreserveAll`, `CXCallingConv_AArch64VectorCall`, `CXCallingConv_SwiftAsync`, `CXCallingConv_AArch64SVEPCS`, `CXCallingConv_M68kRTD`, `CXCallingConv_PreserveNone`, `CXCallingConv_RISCVVectorCall`, `CXCallingConv_Invalid`, `CXCallingConv_Unexposed`.
 */
export type CXCallingConv = $.Of<'CXCallingConv'>;

export type CXType = Struct<'CXType'>;
/** From `clang-c/Index.h`. */
export const CXType: RecordType<CXType, {
    /**
     * `enum CXTypeKind kind`
     *
     * Values: `CXType_Invalid`, `CXType_Unexposed`, `CXType_Void`, `CXType_Bool`, `CXType_Char_U`, `CXType_UChar`, `CXType_Char16`, `CXType_Char32`, `CXType_UShort`, `CXType_UInt`, `CXType_ULong`, `CXType_ULongLong`, `CXType_UInt128`, `CXType_Char_S`, `CXType_SChar`, `CXType_WChar`, `CXType_Short`, `CXType_Int`, `CXType_Long`, `CXType_LongLong`, `CXType_Int128`, `CXType_Float`, `CXType_Double`, `CXType_LongDouble`, `CXType_NullPtr`, `CXType_Overload`, `CXType_Dependent`, `CXType_ObjCId`, `CXType_ObjCClass`, `CXType_ObjCSel`, `CXType_Float128`, `CXType_Half`, `CXType_Float16`, `CXType_ShortAccum`, `CXType_Accum`, `CXType_LongAccum`, `CXType_UShortAccum`, `CXType_UAccum`, `CXType_ULongAccum`, `CXType_BFloat16`, `CXType_Ibm128`, `CXType_FirstBuiltin`, `CXType_LastBuiltin`, `CXType_Complex`, `CXType_Pointer`, `CXType_BlockPointer`, `CXType_LValueReference`, `CXType_RValueReference`, `CXType_Record`, `CXType_Enum` and 76 more.
     */
    kind: CXTypeKind;
    /** `void *data[2]` */
    data: Array<Pointer | null>;
  }, {
    /**
     * `enum CXTypeKind kind`
     *
     * Values: `CXType_Invalid`, `CXType_Unexposed`, `CXType_Void`, `CXType_Bool`, `CXType_Char_U`, `CXType_UChar`, `CXType_Char16`, `CXType_Char32`, `CXType_UShort`, `CXType_UInt`, `CXType_ULong`, `CXType_ULongLong`, `CXType_UInt128`, `CXType_Char_S`, `CXType_SChar`, `CXType_WChar`, `CXType_Short`, `CXType_Int`, `CXType_Long`, `CXType_LongLong`, `CXType_Int128`, `CXType_Float`, `CXType_Double`, `CXType_LongDouble`, `CXType_NullPtr`, `CXType_Overload`, `CXType_Dependent`, `CXType_ObjCId`, `CXType_ObjCClass`, `CXType_ObjCSel`, `CXType_Float128`, `CXType_Half`, `CXType_Float16`, `CXType_ShortAccum`, `CXType_Accum`, `CXType_LongAccum`, `CXType_UShortAccum`, `CXType_UAccum`, `CXType_ULongAccum`, `CXType_BFloat16`, `CXType_Ibm128`, `CXType_FirstBuiltin`, `CXType_LastBuiltin`, `CXType_Complex`, `CXType_Pointer`, `CXType_BlockPointer`, `CXType_LValueReference`, `CXType_RValueReference`, `CXType_Record`, `CXType_Enum` and 76 more.
     */
    kind?: CXTypeKind;
    /** `void *data[2]` */
    data?: ReadonlyArray<Data> | ArrayBufferView;
  }> = /* @__PURE__ */ record(library, 'CXType', () => ({
    size: 24,
    align: 8,
    fields: {
      kind: { offset: 0, type: 'uint32' },
      data: { offset: 8, type: { element: 'pointer', length: 2 } },
    },
  }));

declare enum CX_StorageClass$values {
  CX_SC_Invalid = 0,
  CX_SC_None = 1,
  CX_SC_Extern = 2,
  CX_SC_Static = 3,
  CX_SC_PrivateExtern = 4,
  CX_SC_OpenCLWorkGroupLocal = 5,
  CX_SC_Auto = 6,
  CX_SC_Register = 7,
}

/**
 * From `clang-c/Index.h`.
 *
 * Values: `CX_SC_Invalid`, `CX_SC_None`, `CX_SC_Extern`, `CX_SC_Static`, `CX_SC_PrivateExtern`, `CX_SC_OpenCLWorkGroupLocal`, `CX_SC_Auto`, `CX_SC_Register`.
 */
export type CX_StorageClass = $.Of<'CX_StorageClass', CX_StorageClass$values>;

declare enum CXChildVisitResult$values {
  CXChildVisit_Break = 0,
  CXChildVisit_Continue = 1,
  CXChildVisit_Recurse = 2,
}

/**
 * From `clang-c/Index.h`.
 *
 * Values: `CXChildVisit_Break`, `CXChildVisit_Continue`, `CXChildVisit_Recurse`.
 */
export type CXChildVisitResult = $.Of<'CXChildVisitResult', CXChildVisitResult$values>;

export type CXCursorVisitor = Handle<'CXCursorVisitor'>;
/** `enum CXChildVisitResult (*CXCursorVisitor)(CXCursor cursor, CXCursor parent, CXClientData client_data)`, from `clang-c/Index.h`. */
export const CXCursorVisitor: CallbackType<
    CXCursorVisitor,
    (cursor: CXCursor, parent: CXCursor, client_data: CXClientData | null) => CXChildVisitResult,
    ($pointer: CXCursorVisitor, cursor: CXCursor | InitOf<typeof CXCursor>, parent: CXCursor | InitOf<typeof CXCursor>, client_data: CXClientData | null) => CXChildVisitResult
  > = /* @__PURE__ */ callback(library, 'CXCursorVisitor', {
    result: 'uint32',
    parameters: [() => $.byValue(CXCursor, ['uint8', 32]), () => $.byValue(CXCursor, ['uint8', 32]), 'void *'],
  });

/** From `clang-c/Index.h`. */
export type CXPrintingPolicy = Handle<'CXPrintingPolicy'>;

declare enum CXTokenKind$values {
  CXToken_Punctuation = 0,
  CXToken_Keyword = 1,
  CXToken_Identifier = 2,
  CXToken_Literal = 3,
  CXToken_Comment = 4,
}

/**
 * From `clang-c/Index.h`.
 *
 * Values: `CXToken_Punctuation`, `CXToken_Keyword`, `CXToken_Identifier`, `CXToken_Literal`, `CXToken_Comment`.
 */
export type CXTokenKind = $.Of<'CXTokenKind', CXTokenKind$values>;

export type CXToken = Struct<'CXToken'>;
/** From `clang-c/Index.h`. */
export const CXToken: RecordType<CXToken, {
    /** `unsigned int int_data[4]` */
    int_data: Array<number>;
    /** `void *ptr_data` */
    ptr_data: Pointer | null;
  }, {
    /** `unsigned int int_data[4]` */
    int_data?: ReadonlyArray<number> | ArrayBufferView;
    /** `void *ptr_data` */
    ptr_data?: Data;
  }> = /* @__PURE__ */ record(library, 'CXToken', () => ({
    size: 24,
    align: 8,
    fields: {
      int_data: { offset: 0, type: { element: 'uint32', length: 4 } },
      ptr_data: { offset: 16, type: 'pointer' },
    },
  }));

declare enum CXEvalResultKind$values {
  CXEval_Int = 1,
  CXEval_Float = 2,
  CXEval_ObjCStrLiteral = 3,
  CXEval_StrLiteral = 4,
  CXEval_CFStr = 5,
  CXEval_Other = 6,
  CXEval_UnExposed = 0,
}

/**
 * From `clang-c/Index.h`.
 *
 * Values: `CXEval_Int`, `CXEval_Float`, `CXEval_ObjCStrLiteral`, `CXEval_StrLiteral`, `CXEval_CFStr`, `CXEval_Other`, `CXEval_UnExposed`.
 */
export type CXEvalResultKind = $.Of<'CXEvalResultKind', CXEvalResultKind$values>;

/** From `clang-c/Index.h`. */
export type CXEvalResult = Handle<'CXEvalResult'>;

declare enum CXVisitorResult$values {
  CXVisit_Break = 0,
  CXVisit_Continue = 1,
}

/**
 * From `clang-c/Index.h`.
 *
 * Values: `CXVisit_Break`, `CXVisit_Continue`.
 */
export type CXVisitorResult = $.Of<'CXVisitorResult', CXVisitorResult$values>;

export type CXFieldVisitor = Handle<'CXFieldVisitor'>;
/** `enum CXVisitorResult (*CXFieldVisitor)(CXCursor C, CXClientData client_data)`, from `clang-c/Index.h`. */
export const CXFieldVisitor: CallbackType<
    CXFieldVisitor,
    (C: CXCursor, client_data: CXClientData | null) => CXVisitorResult,
    ($pointer: CXFieldVisitor, C: CXCursor | InitOf<typeof CXCursor>, client_data: CXClientData | null) => CXVisitorResult
  > = /* @__PURE__ */ callback(library, 'CXFieldVisitor', {
    result: 'uint32',
    parameters: [() => $.byValue(CXCursor, ['uint8', 32]), 'void *'],
  });

declare enum CXBinaryOperatorKind$values {
  CXBinaryOperator_Invalid = 0,
  CXBinaryOperator_PtrMemD = 1,
  CXBinaryOperator_PtrMemI = 2,
  CXBinaryOperator_Mul = 3,
  CXBinaryOperator_Div = 4,
  CXBinaryOperator_Rem = 5,
  CXBinaryOperator_Add = 6,
  CXBinaryOperator_Sub = 7,
  CXBinaryOperator_Shl = 8,
  CXBinaryOperator_Shr = 9,
  CXBinaryOperator_Cmp = 10,
  CXBinaryOperator_LT = 11,
  CXBinaryOperator_GT = 12,
  CXBinaryOperator_LE = 13,
  CXBinaryOperator_GE = 14,
  CXBinaryOperator_EQ = 15,
  CXBinaryOperator_NE = 16,
  CXBinaryOperator_And = 17,
  CXBinaryOperator_Xor = 18,
  CXBinaryOperator_Or = 19,
  CXBinaryOperator_LAnd = 20,
  CXBinaryOperator_LOr = 21,
  CXBinaryOperator_Assign = 22,
  CXBinaryOperator_MulAssign = 23,
  CXBinaryOperator_DivAssign = 24,
  CXBinaryOperator_RemAssign = 25,
  CXBinaryOperator_AddAssign = 26,
  CXBinaryOperator_SubAssign = 27,
  CXBinaryOperator_ShlAssign = 28,
  CXBinaryOperator_ShrAssign = 29,
  CXBinaryOperator_AndAssign = 30,
  CXBinaryOperator_XorAssign = 31,
  CXBinaryOperator_OrAssign = 32,
  CXBinaryOperator_Comma = 33,
}

/**
 * From `clang-c/Index.h`.
 *
 * Values: `CXBinaryOperator_Invalid`, `CXBinaryOperator_PtrMemD`, `CXBinaryOperator_PtrMemI`, `CXBinaryOperator_Mul`, `CXBinaryOperator_Div`, `CXBinaryOperator_Rem`, `CXBinaryOperator_Add`, `CXBinaryOperator_Sub`, `CXBinaryOperator_Shl`, `CXBinaryOperator_Shr`, `CXBinaryOperator_Cmp`, `CXBinaryOperator_LT`, `CXBinaryOperator_GT`, `CXBinaryOperator_LE`, `CXBinaryOperator_GE`, `CXBinaryOperator_EQ`, `CXBinaryOperator_NE`, `CXBinaryOperator_And`, `CXBinaryOperator_Xor`, `CXBinaryOperator_Or`, `CXBinaryOperator_LAnd`, `CXBinaryOperator_LOr`, `CXBinaryOperator_Assign`, `CXBinaryOperator_MulAssign`, `CXBinaryOperator_DivAssign`, `CXBinaryOperator_RemAssign`, `CXBinaryOperator_AddAssign`, `CXBinaryOperator_SubAssign`, `CXBinaryOperator_ShlAssign`, `CXBinaryOperator_ShrAssign`, `CXBinaryOperator_AndAssign`, `CXBinaryOperator_XorAssign`, `CXBinaryOperator_OrAssign`, `CXBinaryOperator_Comma`.
 */
export type CXBinaryOperatorKind = $.Of<'CXBinaryOperatorKind', CXBinaryOperatorKind$values>;

declare enum CXUnaryOperatorKind$values {
  CXUnaryOperator_Invalid = 0,
  CXUnaryOperator_PostInc = 1,
  CXUnaryOperator_PostDec = 2,
  CXUnaryOperator_PreInc = 3,
  CXUnaryOperator_PreDec = 4,
  CXUnaryOperator_AddrOf = 5,
  CXUnaryOperator_Deref = 6,
  CXUnaryOperator_Plus = 7,
  CXUnaryOperator_Minus = 8,
  CXUnaryOperator_Not = 9,
  CXUnaryOperator_LNot = 10,
  CXUnaryOperator_Real = 11,
  CXUnaryOperator_Imag = 12,
  CXUnaryOperator_Extension = 13,
  CXUnaryOperator_Coawait = 14,
}

/**
 * From `clang-c/Index.h`.
 *
 * Values: `CXUnaryOperator_Invalid`, `CXUnaryOperator_PostInc`, `CXUnaryOperator_PostDec`, `CXUnaryOperator_PreInc`, `CXUnaryOperator_PreDec`, `CXUnaryOperator_AddrOf`, `CXUnaryOperator_Deref`, `CXUnaryOperator_Plus`, `CXUnaryOperator_Minus`, `CXUnaryOperator_Not`, `CXUnaryOperator_LNot`, `CXUnaryOperator_Real`, `CXUnaryOperator_Imag`, `CXUnaryOperator_Extension`, `CXUnaryOperator_Coawait`.
 */
export type CXUnaryOperatorKind = $.Of<'CXUnaryOperatorKind', CXUnaryOperatorKind$values>;
