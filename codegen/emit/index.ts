// The third stage: bindings in, the text of each output file out.

import { basename } from 'node:path';
import { IndentationText, Project, QuoteKind, type SourceFile } from 'ts-morph';
import { isBound } from '../analyze/compare.ts';
import type { Bindings } from '../analyze/index.ts';
import { GenerateError, type Declaration } from '../model.ts';
import { BANNER, GENERATOR, SUMMARY, type Files } from '../output.ts';
import { emitBodies } from './bodies.ts';
import { emitCallback } from './callbacks.ts';
import { emitChecked } from './checked.ts';
import { emitConstant, emitEnum, emitInitializer } from './constants.ts';
import { docsOf } from './docs.ts';
import { emitFunction } from './functions.ts';
import { emitInline } from './inlines.ts';
import { emitIndex, emitLibrary, type Install } from './library.ts';
import { BODIES, homeOf, Module, quote, type Destination } from './module.ts';
import { aliasedType, emitAddress, emitRecord, emitVariable } from './records.ts';
import { summarize } from './summary.ts';
import { isPointer, valueType } from './types.ts';

export interface EmitOptions extends Destination {
  install?: Install;
  /** Hand-written files to copy into the output: their text, by path. */
  copies?: Map<string, string>;
}

function emitDeclaration(module: Module, name: string, declaration: Declaration): void {
  const docs = docsOf(name, declaration, module.bindings);
  switch (declaration.kind) {
    case 'function':
      return (declaration.body && !declaration.forward ? emitInline : emitFunction)(
        module,
        name,
        declaration,
      );
    case 'callback':
      return emitCallback(module, name, declaration);
    case 'record':
      return emitRecord(module, name, declaration);
    case 'variable':
      return emitVariable(module, name, declaration);
    case 'address':
      return emitAddress(module, name, declaration);
    case 'constant':
      return emitConstant(module, name, declaration);
    case 'opaque':
      return module.exportType(name, module.runtimeType('Opaque', quote(declaration.tag)), docs);
    case 'enum':
      return emitEnum(module, name, declaration);
    case 'initializer':
      return emitInitializer(module, name, declaration);
    case 'alias': {
      const { type } = declaration;
      const isHandle = isPointer(type) && type.pointer === 'void';
      const text = isHandle
        ? module.runtimeType('Handle', quote(name))
        : (aliasedType(module, name, type) ?? valueType(module, type));
      return module.exportType(name, text, docs);
    }
  }
}

/** A hand-written file, pointed at these bindings. */
function adapt(path: string, file: SourceFile, index: Module): string {
  const { target } = index.bindings;
  for (const declaration of file.getImportDeclarations()) {
    const specifier = declaration.getModuleSpecifierValue();
    if (!specifier.startsWith('.')) continue;
    const generated = /\/(index|library)\.[jt]s$/.exec(specifier)?.[1];
    if (!generated) {
      throw new GenerateError(
        `${target.file}: ${path}.ts in inlines imports ${specifier}. It is copied, so it may import only packages and the bindings' index.js.`,
      );
    }
    declaration.setModuleSpecifier(index.specifierOf(generated));
  }
  return file.getFullText();
}

/** What a hand-written file exports wins over a generated namesake, which other bindings may still need. */
function preferHandWritten(index: Module, path: string, file: SourceFile): void {
  const namesOf = (declarations: { isExported(): boolean; getName(): string | undefined }[]) =>
    declarations.filter((each) => each.isExported()).map((each) => each.getName() ?? '');
  const listed = file.getExportDeclarations().flatMap((each) => each.getNamedExports());
  const values = [
    ...namesOf([
      ...file.getFunctions(),
      ...file.getVariableDeclarations(),
      ...file.getClasses(),
      ...file.getEnums(),
    ]),
    ...listed.map((each) => (each.getAliasNode() ?? each.getNameNode()).getText()),
  ];
  for (const name of new Set([...values, ...namesOf([...file.getTypeAliases(), ...file.getInterfaces()])])) {
    const { declarations, handWritten } = index.bindings;
    if (!isBound(declarations.get(name)) || handWritten.has(name)) continue;
    index.statements.push(
      `export ${values.includes(name) ? '' : 'type '}{ ${name} } from ${quote(index.specifierOf(path))};`,
    );
  }
}

const UNCHECKED =
  "// @ts-nocheck: C's compiler has checked these, and allows what TypeScript's would not, such as unused variables.\n\n";

export function emit(bindings: Bindings, options: EmitOptions): Files {
  const modules = new Map<string, Module>();
  const moduleAt = (path: string) => {
    const module = modules.get(path) ?? new Module(path, bindings, options);
    modules.set(path, module);
    return module;
  };
  for (const [name, declaration] of bindings.declarations) {
    if (declaration.kind === 'skipped' || bindings.handWritten.has(name)) continue;
    if (declaration.kind === 'function' && declaration.isHelper) continue;
    emitDeclaration(moduleAt(homeOf(declaration, bindings)), name, declaration);
  }
  const { status } = bindings.target;
  const project = new Project({
    useInMemoryFileSystem: true,
    skipLoadingLibFiles: true,
    manipulationSettings: { indentationText: IndentationText.TwoSpaces, quoteKind: QuoteKind.Single },
  });
  const copies = [...(options.copies ?? [])].map(([path, text], index) => ({
    path: basename(path, '.ts'),
    file: project.createSourceFile(`copies/${index}.ts`, text),
  }));
  const paths = ['index', 'library', ...(status ? ['checked'] : []), ...copies.map(({ path }) => path)];
  const taken = paths.find((path, index) => paths.indexOf(path) !== index);
  if (taken)
    throw new GenerateError(
      `${bindings.target.file}: rename ${taken}.ts in inlines, as the output has another.`,
    );
  const exported = [...modules.keys()].sort().map(moduleAt);
  emitIndex(
    moduleAt('index'),
    exported,
    copies.map(({ path }) => path),
    options.install,
  );
  for (const { path, file } of copies) preferHandWritten(moduleAt('index'), path, file);
  for (const [name, bodies] of bindings.bodies) emitBodies(moduleAt(BODIES), name, bodies);
  if (status) emitChecked(moduleAt('checked'), status);
  emitLibrary(moduleAt('library'), options.install);

  const files: Files = new Map();
  for (const [path, { imports, statements }] of modules) {
    // One call for each file: adding the statements one by one parses it again each time.
    const file = project.createSourceFile(`${path}.ts`, { statements });
    files.set(
      `${path}.ts`,
      `${BANNER}${path === BODIES ? UNCHECKED : ''}${[...imports, ''].join('\n')}${imports.length > 0 ? '\n' : ''}${file.getFullText().trim()}\n`,
    );
  }
  for (const { path, file } of copies) files.set(`${path}.ts`, BANNER + adapt(path, file, moduleAt('index')));
  const summary = { generator: GENERATOR, files: [...files.keys()].sort(), ...summarize(bindings) };
  return files.set(SUMMARY, `${JSON.stringify(summary, null, 2)}\n`);
}
