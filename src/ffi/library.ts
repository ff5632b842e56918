import { dirname, join } from 'node:path';
import koffi, { type LibraryHandle } from 'koffi';
import { Preparations, shared } from './ahead.ts';
import { BUNDLED, bundledLibrary, PICK_BUNDLED, preferredBundled, whyNotBundled } from './bundled.ts';
import { hasField, type Layout } from './layout.ts';
import {
  exclusively,
  fileOf,
  findLibrary,
  isOpen,
  libraryFolders,
  open,
  pinKoffi,
  symbolFinder,
  type FindSymbol,
} from './open.ts';
import { readPointer, readString, type Pointer } from './pointer.ts';

/** A koffi function. The generated caller knows its types. */
export type Native = <Result>(...args: unknown[]) => Result;

export type NativeType = Parameters<typeof koffi.pointer>[1] & {};

/** Values keyed by the first minor release that has them, oldest first. */
export type ByRelease<T> = Readonly<Record<string, T>>;

/** All that the generator knows about a library and its releases. */
export interface LibrarySpec<Constant extends string> {
  name: string;
  /** The start of each error's `code`. */
  code: string;
  /** Empty for what the process has loaded already, such as libc. */
  file: string;
  /** Where that file is, unless the user names a prefix. */
  path?: string;
  /** Loads the library that this one is built on, in whose folder this one is looked for. */
  beside?(): { path: string };
  prefixVariable: string;
  /** How to install the library. */
  remedy: string;
  /** Variables that are set while it loads, unless the user has set them. */
  environment: Readonly<Record<string, string>>;
  versionSymbol?: string;
  /** Gives text with the version in it. Without it, any release is accepted. */
  readVersion?(library: LibraryHandle): string;
  /** The minor releases that the bindings were made from, oldest first. */
  releases: readonly string[];
  /** Set when the bindings belong to one install, and fit no other release. */
  prefix?: string;
  /** The first release of each name that the oldest one lacks. */
  since: Readonly<Record<string, string>>;
  /** The first release that no longer has a name. */
  removed: Readonly<Record<string, string>>;
  /** Functions and macros that exist only in the headers. */
  inline: readonly string[];
  constants: Readonly<Record<Constant, ByRelease<number>>>;
  /** For releases not listed: a constant is the index of `text` in the library's table of names. */
  lookups: Readonly<Record<string, { table: string; text: string }>>;
  /** By function: its name in the library, where that is another. */
  symbols?: Readonly<Record<string, string>>;
  /** Objects in the library that hold the size of a record, which tells one build from another. */
  sizes: readonly { record: string; size: number; symbol: string; offset: number }[];
}

export interface Loaded<Constant extends string = never> {
  /** Such as `'1.22.0'`. Empty for a library that does not tell. */
  readonly version: string;
  readonly major: number;
  readonly minor: number;
  /** The file that was loaded. */
  readonly path: string;
  /** The constants whose values differ between releases. */
  readonly constants: Readonly<Record<Constant, number>>;
}

/** Orders versions by their major and minor numbers. */
export function compareReleases(a: string, b: string): number {
  const [majorA = 0, minorA = 0] = a.split('.').map(Number);
  const [majorB = 0, minorB = 0] = b.split('.').map(Number);
  return majorA - majorB || minorA - minorB;
}

function pick<T>(choices: ByRelease<T>, version: string): T {
  const entries = Object.entries(choices);
  return (entries.findLast(([release]) => compareReleases(release, version) <= 0) ?? entries[0]!)[1];
}

function absenceFrom(place: string): string {
  if (place !== BUNDLED) return `not in ${libraryFolders(place).join(', ')}`;
  return `this package carries no copy for ${process.arch} with this C library. It has one for glibc if a conda client was at hand when it was packed.`;
}

/** A C library that is loaded on first use, and guards against what its release lacks. */
export class Library<Constant extends string = string> {
  /** As the last call that reports by `errno` left it. */
  errno = 0;
  readonly #spec: LibrarySpec<Constant>;
  readonly #since: Map<string, string>;
  readonly #removed: Map<string, string>;
  readonly #listeners: (() => void)[] = [];
  readonly #preparations = new Preparations();
  #state: { handle: LibraryHandle; find: FindSymbol; loaded: Loaded<Constant> } | undefined;

  constructor(spec: LibrarySpec<Constant>) {
    this.#spec = spec;
    this.#since = new Map(Object.entries(spec.since));
    this.#removed = new Map(Object.entries(spec.removed));
  }

  /** The variables that the library is loaded with, unless the user has set them. */
  get environment(): Readonly<Record<string, string>> {
    return this.#spec.environment;
  }

  /** `file` spares the search, unless the library has loaded already. */
  load(file?: string): Loaded<Constant> {
    return this.#open(file).loaded;
  }

  /** Runs `listener` once the library has loaded, without loading it. */
  onLoad(listener: () => void): void {
    if (this.#state) listener();
    else this.#listeners.push(listener);
  }

  /** Gives a function that binds something once: on first use, or in a worker thread as the library loads. */
  ahead<T>(bind: () => T): () => T {
    return this.#preparations.add(bind);
  }

  /** The choice that fits the loaded release. */
  pick<T>(choices: ByRelease<T>): T {
    return pick(choices, this.load().version);
  }

  /** Whether the loaded release has a declaration or `record.field`. Loads only if that depends on the release. */
  has(name: string): boolean {
    const since = this.#since.get(name);
    const removed = this.#removed.get(name);
    if (since && compareReleases(this.load().version, since) < 0) return false;
    return !removed || compareReleases(this.load().version, removed) < 0;
  }

  /** The error for using a name that the loaded library lacks. */
  lacks(name: string): Error {
    const { version, path } = this.load();
    const since = this.#since.get(name);
    if (since && compareReleases(version, since) < 0) return this.#tooOld(name, since, version, path);
    const removed = this.#removed.get(name);
    const reason = removed ? `: it was removed in ${removed}` : '';
    return this.error('MISSING', `${this.#spec.name} ${version} (${path}) has no ${name}${reason}`);
  }

  require(name: string): void {
    if (!this.has(name)) throw this.lacks(name);
  }

  symbol(name: string): Pointer {
    this.require(name);
    const address = this.findSymbol(name);
    if (address === null) throw this.lacks(name);
    return address;
  }

  /** A symbol's address, or null if this build lacks it. */
  findSymbol(name: string): Pointer | null {
    return this.#open().find(this.#symbolOf(name));
  }

  func(name: string, result: NativeType, parameters: NativeType[]): Native {
    this.symbol(name);
    return this.#open().handle.func(this.#symbolOf(name), result, parameters);
  }

  /** Whether the loaded library has a name, or a `record.field`, that `bindings` export. */
  supports(name: string, bindings: object): boolean {
    this.#open();
    const [head = '', ...members] = name.split('.');
    if (!this.has(head) || !this.has(name)) return false;
    if (this.#spec.inline.includes(name) || Object.hasOwn(this.#spec.constants, name)) return true;
    if (!Object.hasOwn(bindings, head)) return false;
    const binding: unknown = Reflect.get(bindings, head);
    const isObject = typeof binding === 'object' && binding !== null;
    if (members.length > 0)
      return isObject && 'layout' in binding && hasField(binding.layout as Layout, members);
    const isSymbol = typeof binding === 'function' || (isObject && 'address' in binding);
    return !isSymbol || this.findSymbol(name) !== null;
  }

  error(kind: string, message: string): Error {
    return Object.assign(new Error(message), { code: `${this.#spec.code}_${kind}` });
  }

  #symbolOf(name: string): string {
    const { symbols = {} } = this.#spec;
    return Object.hasOwn(symbols, name) ? symbols[name]! : name;
  }

  #open(chosen?: string) {
    if (this.#state) return this.#state;
    const spec = this.#spec;
    if (process.platform !== 'linux') throw this.error('NOT_FOUND', `${spec.name} needs Linux`);
    if (process.versions['bun'] && spec.file)
      throw this.error(
        'UNSUPPORTED',
        `ucx-ts does not run on Bun, which can move a buffer while ${spec.name} uses it. Use Node or Deno.`,
      );
    const neighbour = spec.beside?.().path;
    const file = chosen ?? (spec.file && exclusively(() => this.#search(neighbour)));
    const handle = koffi.load(file || null);
    if (file) pinKoffi();
    const version = spec.readVersion?.(handle).match(/\d+(\.\d+)+/)?.[0] ?? '';
    const path = file ? fileOf(file) : process.execPath;
    const find = symbolFinder(file);
    this.#checkBuild(find, version, path);
    const [major = 0, minor = 0] = version.split('.').map(Number);
    const constants = Object.freeze(this.#constants(find, version));
    this.#state = { handle, find, loaded: Object.freeze({ version, major, minor, path, constants }) };
    for (const listener of this.#listeners) listener();
    this.#preparations.finish();
    shared.finish();
    return this.#state;
  }

  /** Opens the first copy found, and returns a name that the system loader knows it by. */
  #search(neighbour: string | undefined): string {
    const { name, file, prefix, prefixVariable, environment, remedy } = this.#spec;
    // A second copy would link against the first one's dependencies.
    if (isOpen(file)) return file;

    const tried: string[] = [];
    const named = process.env[prefixVariable];
    // A prefix that the user names is the only place to look: another copy would be a surprise.
    const places = named
      ? { [prefixVariable]: named }
      : {
          'the prefix of these bindings': prefix,
          CONDA_PREFIX: neighbour ? undefined : process.env['CONDA_PREFIX'],
        };
    const beside = neighbour && join(dirname(neighbour), file);
    const known = named
      ? undefined
      : (this.#spec.path ?? beside ?? (prefix ? undefined : preferredBundled(file)));
    if (known) {
      const failure = open(known, environment);
      if (!failure) return known;
      tried.push(failure);
    }
    for (const [source, place] of Object.entries(places)) {
      if (!place) continue;
      const path = place === BUNDLED ? bundledLibrary(file) : findLibrary(place, file);
      const failure = path ? open(path, environment) : absenceFrom(place);
      if (path && !failure) return path;
      tried.push(`${source}: ${failure}`);
    }
    let advice = `${remedy}, or set ${prefixVariable} to the prefix of an existing one.`;
    if (!named) {
      const failure = open(file, environment);
      if (!failure) return file;
      tried.push(`the system loader: ${failure}`);
      const carried = prefix ? undefined : bundledLibrary(file);
      const misfit = carried && whyNotBundled();
      const refusal = carried && (misfit ?? open(carried, environment));
      if (carried && !refusal) return carried;
      if (refusal) tried.push(`the copy in this package: ${refusal}`);
      if (misfit) advice = PICK_BUNDLED;
    }
    throw this.error('NOT_FOUND', `Cannot load ${name} (${file}). Tried\n  ${tried.join('\n  ')}\n${advice}`);
  }

  #checkBuild(find: FindSymbol, version: string, path: string): void {
    const { name, prefix, releases, sizes } = this.#spec;
    const oldest = releases[0] ?? version;
    const mismatch = (difference: string) =>
      this.error(
        'MISMATCH',
        `These bindings are for the ${name} ${oldest} in ${prefix}, but ${difference}. Generate them again.`,
      );
    const age = this.#spec.readVersion ? compareReleases(version, oldest) : 0;
    if (prefix && age !== 0) throw mismatch(`${path} is ${version}`);
    if (age < 0) throw this.#tooOld('ucx-ts', oldest, version, path);
    for (const { record, size, symbol, offset } of sizes) {
      const address = find(symbol);
      const actual = address ? Number(koffi.decode.uint64(address + BigInt(offset))) : size;
      if (actual !== size) throw mismatch(`${record} has ${actual} bytes in ${path}, and ${size} here`);
    }
  }

  #constants(find: FindSymbol, version: string): Record<Constant, number> {
    const { constants, lookups, releases } = this.#spec;
    const known = releases.some((release) => compareReleases(release, version) === 0);
    const values: Record<string, number> = {};
    for (const [name, choices] of Object.entries<ByRelease<number>>(constants)) {
      const lookup = known ? undefined : lookups[name];
      values[name] = (lookup && indexOfName(find(lookup.table), lookup.text)) ?? pick(choices, version);
    }
    return values;
  }

  #tooOld(what: string, needed: string, version: string, path: string): Error {
    const { name } = this.#spec;
    return this.error('TOO_OLD', `${what} needs ${name} ${needed} or later, but ${path} is ${version}`);
  }
}

/** Searches a NULL-terminated table of strings. */
function indexOfName(start: Pointer | null, text: string): number | undefined {
  for (let index = 0; start; index++) {
    const entry = readPointer(start + BigInt(index * 8));
    if (entry === null) break;
    if (readString(entry) === text) return index;
  }
  return undefined;
}
