// One output file under construction, and the text helpers that its printers share.

import { posix } from 'node:path';
import { StructureKind, VariableDeclarationKind, type StatementStructures } from 'ts-morph';
import type { Bindings } from '../analyze/index.ts';
import { compareText, type Declaration } from '../model.ts';

export interface Destination {
  /** The run time's module: a package's entry, or a path relative to the output. */
  runtime: string;
  /** The same for UCX's bindings, which those of a library that loads beside UCX import. */
  ucx?: string;
  /** What relative imports end with. */
  extension: '.ts' | '.js';
}

const runtimeValues = [
  'asynchronous',
  'callback',
  'exact',
  'forwarder',
  'inout',
  'record',
  'variable',
  'widen',
  'Library',
] as const;
export const publicRuntimeValues = [
  'addressOf',
  'createSockaddr',
  'hasFlag',
  'readSockaddr',
  'readString',
  'viewOf',
] as const;
export const publicRuntimeTypes = [
  'CallbackType',
  'Data',
  'FieldsOf',
  'Handle',
  'In',
  'InitOf',
  'Loaded',
  'Opaque',
  'Out',
  'Pointer',
  'PointerTo',
  'RecordType',
  'Ref',
  'Struct',
  'Variable',
];
const runtimeTypes = [...publicRuntimeTypes, 'Forwarder', 'Layout', 'Native'];

const keywords =
  'any arguments await bigint boolean catch class debugger delete eval export extends false finally function ' +
  'implements import in instanceof interface let never new null number object package private protected public ' +
  'string super symbol this throw true try typeof undefined unknown var with yield';
const reserved = new Set([
  ...keywords.split(' '),
  ...runtimeValues,
  ...publicRuntimeValues,
  ...runtimeTypes,
  '$',
  'library',
  'loaded',
  'supports',
  'symbolAddress',
  'bindings',
  'globalThis',
  'BigInt',
  'Buffer',
  'ArrayBufferView',
  // A module that exports it passes for a promise.
  'then',
]);

/** A C name, with an underscore added where TypeScript or the run time has taken it. */
export function identifier(name: string): string {
  return reserved.has(name) ? `${name}_` : name;
}

export function quote(text: string): string {
  return `'${JSON.stringify(text).slice(1, -1).replaceAll('\\"', '"').replaceAll("'", "\\'")}'`;
}

export function key(name: string): string {
  // Written plainly, it would set the object's prototype.
  if (name === '__proto__') return `[${quote(name)}]`;
  return /^[A-Za-z_$][\w$]*$/.test(name) ? name : quote(name);
}

/** Lines between brackets, each on its own and indented. */
export function block(lines: string[], end = ',', [open, close] = ['{', '}']): string {
  if (lines.length === 0) return open + close;
  return `${open}\n${lines.map((line) => `${line}${end}`.replaceAll(/^/gm, '  ')).join('\n')}\n${close}`;
}

const files: Partial<Record<Declaration['kind'], string>> = {
  address: 'functions',
  constant: 'constants',
  initializer: 'constants',
  function: 'functions',
  variable: 'functions',
};

/** The file that holds a declaration, without its extension. */
export function homeOf(declaration: Declaration, { target }: Bindings): string {
  return `${target.moduleOf(declaration.header)}/${files[declaration.kind] ?? 'types'}`;
}

/** Before a call, lets a bundler drop the declaration if nothing uses it. */
export const PURE = '/* @__PURE__ */';

/** The file of translated bodies, which the bindings do not export. */
export const BODIES = 'inline/bodies';

export class Module {
  readonly path: string;
  readonly bindings: Bindings;
  readonly statements: (StatementStructures | string)[] = [];
  readonly #destination: Destination;
  /** By specifier, then name: whether the value is needed, and not just the type. */
  readonly #imports = new Map<string, Map<string, boolean>>();
  /** Whole modules, by the name that they get. */
  readonly #namespaces = new Map<string, { specifier: string; isValue: boolean }>();

  constructor(path: string, bindings: Bindings, destination: Destination) {
    this.path = path;
    this.bindings = bindings;
    this.#destination = destination;
  }

  get runtimeSpecifier(): string {
    const { runtime } = this.#destination;
    return runtime.startsWith('.') ? this.#relative(runtime) : runtime;
  }

  /** Refers to the function that loads UCX. */
  loadUcx(): string {
    const { ucx = 'ucx-ts/raw' } = this.#destination;
    return this.#import(ucx.startsWith('.') ? this.#relative(ucx) : ucx, 'loaded', true);
  }

  specifierOf(path: string): string {
    return this.#relative(path) + this.#destination.extension;
  }

  runtime(name: (typeof runtimeValues)[number]): string {
    return this.#import(this.runtimeSpecifier, name, true);
  }

  runtimeType(name: string, ...args: string[]): string {
    this.#import(this.runtimeSpecifier, name, false);
    return args.length > 0 ? `${name}<${args.join(', ')}>` : name;
  }

  /** Refers to the run time through one name, which takes none away from C. */
  helper(name: string): string {
    this.#namespaces.set('$', { specifier: this.runtimeSpecifier, isValue: true });
    return `$.${name}`;
  }

  helperType(name: string): string {
    if (!this.#namespaces.has('$'))
      this.#namespaces.set('$', { specifier: this.runtimeSpecifier, isValue: false });
    return `$.${name}`;
  }

  /** Refers to a whole file of the output by this name. */
  namespace(name: string, path: string): string {
    this.#namespaces.set(name, { specifier: this.specifierOf(path), isValue: true });
    return name;
  }

  /** The names of the functions and constants that it exports. */
  get values(): string[] {
    return this.statements.flatMap((statement) => {
      if (typeof statement === 'string' || !('isExported' in statement)) return [];
      if (statement.kind === StructureKind.Function) return statement.name ?? [];
      return statement.kind === StructureKind.VariableStatement
        ? statement.declarations.map(({ name }) => name)
        : [];
    });
  }

  useValueOf(other: Module, name: string): string {
    return this.#import(this.specifierOf(other.path), name, true);
  }

  /** One of JavaScript's own names, which a C name may hide. */
  global(name: string): string {
    return this.bindings.declarations.has(name) ? `globalThis.${name}` : name;
  }

  /** A module like this one, whose imports are thrown away. */
  scratch(): Module {
    return new Module(this.path, this.bindings, this.#destination);
  }

  library(): string {
    return this.#import(this.specifierOf('library'), 'library', true);
  }

  /** Refers to a C declaration's type, or to its value as well. */
  use(name: string, isValue = false): string {
    const home = homeOf(this.bindings.declarations.get(name)!, this.bindings);
    return home === this.path
      ? identifier(name)
      : this.#import(this.specifierOf(home), identifier(name), isValue);
  }

  exportType(name: string, type: string, docs: string[] = []): void {
    this.statements.push({
      kind: StructureKind.TypeAlias,
      leadingTrivia: (writer) => writer.blankLineIfLastNot(),
      isExported: true,
      name: identifier(name),
      type,
      docs,
    });
  }

  exportValue(
    name: string,
    initializer: string,
    options: { type?: string; docs?: string[]; isMutable?: boolean },
  ): void {
    this.statements.push({
      kind: StructureKind.VariableStatement,
      isExported: true,
      declarationKind: options.isMutable ? VariableDeclarationKind.Let : VariableDeclarationKind.Const,
      declarations: [{ name: identifier(name), type: options.type, initializer }],
      docs: options.docs,
    });
  }

  get imports(): string[] {
    const namespaces = [...this.#namespaces].map(
      ([name, { specifier, isValue }]) =>
        `import ${isValue ? '' : 'type '}* as ${name} from ${quote(specifier)};`,
    );
    const named = [...this.#imports]
      .sort(([a], [b]) => compareText(a, b))
      .flatMap(([specifier, uses]) =>
        // Types get a declaration of their own, so that a module needed only for them is not loaded.
        [true, false].flatMap((isValue) => {
          const names = [...uses.keys()].filter((name) => uses.get(name) === isValue).sort();
          // One name on each line keeps the diff of a new release small.
          const list = names.length > 4 ? block(names) : `{ ${names.join(', ')} }`;
          return names.length > 0
            ? [`import ${isValue ? '' : 'type '}${list} from ${quote(specifier)};`]
            : [];
        }),
      );
    return [...namespaces.sort(), ...named];
  }

  #relative(path: string): string {
    const relative = posix.relative(
      posix.dirname(`/package/generated/output/${this.path}`),
      `/package/generated/output/${path}`,
    );
    return relative.startsWith('.') ? relative : `./${relative}`;
  }

  #import(specifier: string, name: string, isValue: boolean): string {
    const names = this.#imports.get(specifier) ?? new Map<string, boolean>();
    this.#imports.set(specifier, names.set(name, isValue || (names.get(name) ?? false)));
    return name;
  }
}
