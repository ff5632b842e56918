// All that the generator needs to know about one library. Each lives in a folder of targets/.

import type { ConstantDeclaration, Declaration, Declarations } from './model.ts';

export interface MaskRules {
  /** The file to extend when a bit fits no rule. */
  file: string;
  /** The names that a record's mask can have. */
  maskFields: string[];
  /** Splits a mask bit's name into its family and the field that it stands for. */
  pattern: RegExp;
  /** The family of a record's bits. */
  familyOf(record: string): string;
  /** The dotted paths of the fields that a bit stands for, where its name does not say. */
  fieldsOf: Record<string, string[]>;
}

export interface Target {
  name: string;
  /** The file to extend when a declaration fits no rule. */
  file: string;

  /** A file in headers/. */
  entryHeader: string;
  /** Matches the library's headers, as `#include` lines name them. */
  owns: RegExp;
  /** How to install those headers. */
  headersRemedy: string;
  /** Structs of the system's headers that are bound like the library's own. */
  systemRecords: string[];
  /** The constants that make up the version. */
  versionConstants: string[];

  /** Everything in these headers is bound, along with the types that it needs. */
  apiHeaders: RegExp;
  /** Names to bind from the other headers. */
  allowlist: (string | RegExp)[];
  /** In these headers, an inline function or mask bit that fits no rule is an error. */
  completeHeaders?: RegExp;
  /** Files, relative to the package, whose exported functions stand for inline functions and macros. */
  handWritten: string[];
  /** Corrects what the headers say about a declaration. */
  adjust?(name: string, declaration: Declaration): Declaration;
  masks?: MaskRules;

  /** The folder that a header's declarations go to. */
  moduleOf(header: string): string;
  /** Constants that are bigints although a number could hold them. */
  isBigInt(name: string, constant: ConstantDeclaration): boolean;
  /** The name of a first member that makes its record a kind of that member's type. */
  baseField?: string;
  /** Opaque types that stand for bytes, so that a pointer to one also takes a view. */
  byteTypes?: string[];
  /** Matches `function.parameter` for outputs that are written after the call returns. */
  lateOutputs?: RegExp;
  /** Matches the functions whose string result is never NULL. */
  neverNull?: RegExp;

  /** Constants that describe the headers, not the library, so that the newest value is the right one. */
  headerConstants?: RegExp;
  /** Constants that only `loaded()` gives, each with a way to find it in a release that has no digest. */
  releaseConstants?: Record<string, { table: string; text: string } | null>;

  loader: {
    code: string;
    file: string;
    prefixVariable: string;
    remedy: string;
    environment: Record<string, string>;
    versionSymbol: string;
    /** The statements that turn `version`, which that function returned, into text. */
    versionText: string;
  };

  /** Prepares to bind headers of a source tree, for the install in `prefix`. */
  internals?(source: string, prefix: string): Internals;
  privateRecords?: PrivateRecords;
}

/** Records of the source tree that this package itself reads. No build option may change their layout. */
export interface PrivateRecords {
  headers: string[];
  /** By record: the fields that are used. */
  fields: Record<string, string[]>;
  /** `files` stand in for the headers that configuring the tree would make, `config.h` among them. */
  openTree(source: string): { root: string; version: string; files: Map<string, string> };
}

export interface Internals {
  /** The folder that the tree's `#include` lines are relative to. */
  root: string;
  version: string;
  /** The text of the build's `config.h`. */
  config: string;
  /** More headers to include. */
  includes: string[];
  /** The object in the library that holds a record's size, if there is one. */
  sizeWitness(record: string, declarations: Declarations): { symbol: string; offset: number } | undefined;
}
