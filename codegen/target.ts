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
  fieldsOf: Readonly<Record<string, readonly string[]>>;
}

export interface Target {
  name: string;
  /** The file to extend when a declaration fits no rule. */
  file: string;

  /** The C text to parse: `#include` lines, for the most part. */
  entry: string;
  /** Folders to search before the prefix's `include/`. */
  includePaths?: string[];
  /** Matches the library's headers, as `#include` lines name them. */
  owns: RegExp;
  /** How to install those headers. */
  headersRemedy: string;
  /** Structs of the system's headers that are bound like the library's own. */
  systemRecords: string[];
  /** The constants that make up the version, if the library has one. */
  versionConstants: string[];

  /** Everything in these headers is bound, along with the types that it needs. */
  apiHeaders: RegExp;
  /** Names to bind from the other headers. */
  allowlist: (string | RegExp)[];
  /** In these headers, an inline function or mask bit that fits no rule is an error. */
  completeHeaders?: RegExp;
  /** The paths of files whose exported functions stand for inline functions and macros. */
  handWritten: string[];
  /** Whether those are written for every release, so that a copy must lose what its release lacks. */
  handWrittenSpansReleases?: boolean;
  /** Corrects what the headers say about a declaration. */
  adjust?(name: string, declaration: Declaration): Declaration;
  masks?: MaskRules | undefined;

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
  /** By `record.field`: its flags, where the header does not name their enum. */
  flagFields?: Record<string, RegExp>;
  /** The same for fields that hold one bit for each constant, at that constant's position. */
  bitSetFields?: Record<string, RegExp>;
  /** Matches the functions that wait, which get a `_async` twin that runs on Node's thread pool. */
  blocking?: RegExp;
  /** Matches the functions whose string result is never NULL. */
  neverNull?: RegExp;

  /** Constants that describe the headers, not the library, so that the newest value is the right one. */
  headerConstants?: RegExp;
  /** Constants that only `loaded()` gives, each with a way to find it in a release that has no digest. */
  releaseConstants?: Record<string, { table: string; text: string } | null>;

  loader: {
    code: string;
    file: string;
    /** Where that file is, unless the user names a prefix. */
    path?: string | undefined;
    /** Whether UCX must load first, and the file is looked for in its folder. */
    isBesideUcx?: boolean;
    prefixVariable: string;
    remedy: string;
    environment: Readonly<Record<string, string>>;
    /** The function that gives the version: as text, or as an integer with this many bits for each part. */
    version?: { symbol: string; bits?: number | undefined } | undefined;
  };

  /** Prepares to bind headers of a source tree, for the install in `prefix`. */
  internals?(source: string, prefix: string): Internals;
  privateRecords?: PrivateRecords;
}

/** Records of the source tree that this package itself reads. */
export interface PrivateRecords {
  headers: string[];
  /** By record: the fields that are used, as dotted paths. */
  fields: Record<string, string[]>;
  /** Members of enums. */
  constants: string[];
  /** The compiler's flags for each option that can change a layout. Every combination is read. */
  buildOptions: { on: string[]; off: string[] }[];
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
