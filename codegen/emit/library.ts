// The two files that tie the declarations together: library.ts, which loads, and index.ts, which exports.

import { StructureKind } from 'ts-morph';
import type { LibrarySpec } from '../../src/ffi/library.ts';
import { choicesOf, isReleaseConstant } from './constants.ts';
import { block, key, publicRuntimeTypes, publicRuntimeValues, quote, type Module } from './module.ts';
import { koffiName, passingIn } from './types.ts';

/** What bindings for one install know about it. */
export interface Install {
  prefix: string;
  sizes: LibrarySpec<string>['sizes'];
}

const table = (entries: Record<string, string>) =>
  block(Object.entries(entries).map(([name, value]) => `${key(name)}: ${quote(value)}`));

const inline = (entries: object) =>
  `{ ${Object.entries(entries)
    .map(([name, value]) => `${name}: ${typeof value === 'string' ? quote(value) : String(value)}`)
    .join(', ')} }`;

const list = (lines: string[]) => block(lines, ',', ['[', ']']);

function releaseConstants({ bindings }: Module) {
  return [...bindings.declarations].flatMap(([name, constant]) =>
    constant.kind === 'constant' && isReleaseConstant(name, bindings) ? [{ name, constant }] : [],
  );
}

const constantNames = (module: Module) =>
  releaseConstants(module)
    .map(({ name }) => quote(name))
    .join(' | ') || 'never';

function versionMembers(module: Module): string[] {
  const { declarations, target } = module.bindings;
  if (!target.loader.version) return [];
  const { symbol, bits } = target.loader.version;
  const declaration = declarations.get(symbol);
  const type =
    bits && declaration?.kind === 'function' ? koffiName(passingIn(module, declaration.result)) : 'str';
  const parts = target.versionConstants.map((_, index, { length }) => {
    const shifted = `Math.floor(Number(version) / 2 ** ${(length - 1 - index) * (bits ?? 0)})`;
    return index === 0 ? shifted : `${shifted} % 2 ** ${bits}`;
  });
  const statements = [
    `const version = native.func(${quote((declaration?.kind === 'function' && declaration.symbol) || symbol)}, ${quote(type)}, [])();`,
    bits ? `return [${parts.join(', ')}].join('.');` : 'return version;',
  ];
  return [`versionSymbol: ${quote(symbol)}`, `readVersion(native) ${block(statements, '')}`];
}

export function emitLibrary(module: Module, install: Install | undefined): void {
  const { bindings } = module;
  const { target, declarations, handWritten } = bindings;
  const { code, file, path, prefixVariable, remedy, environment, isBesideUcx } = target.loader;
  const inlineNames = [...declarations]
    .filter(
      ([name, declaration]) =>
        handWritten.has(name) ||
        (declaration.kind === 'function' &&
          (declaration.forward ?? declaration.body) &&
          !declaration.isHelper),
    )
    .map(([name]) => quote(name));
  const symbols = [...declarations].flatMap(([name, each]) =>
    (each.kind === 'function' || each.kind === 'variable') && each.symbol ? [[name, each.symbol]] : [],
  );
  const lookups = Object.entries(target.releaseConstants ?? {}).flatMap(([name, lookup]) =>
    lookup ? [`${name}: ${inline(lookup)}`] : [],
  );
  const spec = block([
    ...Object.entries({ name: target.name, code, file, path, prefixVariable, remedy }).flatMap(
      ([name, value]) => (value === undefined ? [] : `${name}: ${quote(value)}`),
    ),
    ...(isBesideUcx ? [`beside: ${module.loadUcx()}`] : []),
    ...versionMembers(module),
    `environment: ${table(environment)}`,
    `releases: [${bindings.releases.map(quote).join(', ')}]`,
    ...(install ? [`prefix: ${quote(install.prefix)}`] : []),
    `since: ${table(bindings.since)}`,
    `removed: ${table(bindings.removed)}`,
    `inline: ${list(inlineNames)}`,
    ...(symbols.length > 0 ? [`symbols: ${table(Object.fromEntries(symbols))}`] : []),
    `constants: ${block(releaseConstants(module).map(({ name, constant }) => `${name}: ${choicesOf(name, constant, bindings)}`))}`,
    `lookups: ${block(lookups)}`,
    `sizes: ${list((install?.sizes ?? []).map(inline))}`,
  ]);
  module.statements.push(
    `export const library = new ${module.runtime('Library')}<${constantNames(module)}>(${spec});`,
  );
}

/** What `supports` looks in. A namespace would do, but a bundler builds one getter for each name as it is imported. */
function emitEverything(module: Module, modules: Module[], copies: string[]): void {
  const { errno } = module.bindings.target;
  const names = modules.flatMap((each) =>
    each.values.filter((name) => !(errno && name === 'errno')).map((name) => module.useValueOf(each, name)),
  );
  const spreads = copies.map((path, index) => `...${module.namespace(`$$own${index}`, path)}`);
  module.statements.push(
    `\nconst $$everything = () => (${block([...spreads, ...names])});\nlet bindings: object | undefined;\n`,
  );
}

/** `copies` are the paths of the hand-written files. */
export function emitIndex(
  module: Module,
  modules: Module[],
  copies: string[],
  install: Install | undefined,
): void {
  const paths = [...modules.map(({ path }) => path), ...copies];
  const library = module.library();
  const { name } = module.bindings.target;
  const { runtimeSpecifier: moduleSpecifier } = module;
  const exportFunction = (signature: string, returnType: string, result: string, doc: string) => {
    const [functionName = '', parameter] = signature.split(' ');
    module.statements.push({
      kind: StructureKind.Function,
      isExported: true,
      name: functionName,
      docs: [doc],
      parameters: parameter ? [{ name: parameter, type: 'string' }] : [],
      returnType,
      statements: `return ${result};`,
    });
  };
  module.statements.push(
    ...paths.map((path) => ({
      kind: StructureKind.ExportDeclaration as const,
      moduleSpecifier: module.specifierOf(path),
    })),
    { kind: StructureKind.ExportDeclaration, namedExports: [...publicRuntimeValues], moduleSpecifier },
    {
      kind: StructureKind.ExportDeclaration,
      namedExports: publicRuntimeTypes,
      isTypeOnly: true,
      moduleSpecifier,
    },
  );
  emitEverything(module, modules, copies);
  exportFunction(
    'loaded',
    module.runtimeType('Loaded', constantNames(module)),
    `${library}.load()`,
    `Loads ${name} if nothing has yet, and says which one it is.`,
  );
  exportFunction(
    'supports name',
    'boolean',
    `${library}.supports(name, (bindings ??= $$everything()))`,
    "Whether the loaded library has a function, constant or `'record.field'` of these bindings.",
  );
  exportFunction(
    'symbolAddress name',
    module.runtimeType('Pointer'),
    `${library}.symbol(name)`,
    'The address of a function or variable that the library exports.',
  );
  if (module.bindings.target.errno)
    exportFunction(
      'errno',
      'number',
      `${library}.errno`,
      "C's `errno`, as the last call that reports by it left it.",
    );
  // Reading a record calls nothing, so the check of the build cannot wait for the first call.
  if (install?.sizes.length) module.statements.push(`${library}.load();`);
}
