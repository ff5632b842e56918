// The third stage: bindings in, the text of each output file out.

import { basename } from 'node:path';
import { IndentationText, Project, QuoteKind } from 'ts-morph';
import type { Bindings } from '../analyze/index.ts';
import { GenerateError, type Declaration } from '../model.ts';
import { BANNER, GENERATOR, SUMMARY, type Files } from '../output.ts';
import { emitConstant } from './constants.ts';
import { docsOf } from './docs.ts';
import { emitCallback, emitFunction } from './functions.ts';
import { enumHelp } from './help.ts';
import { emitIndex, emitLibrary, type Install } from './library.ts';
import { homeOf, Module, quote, type Destination } from './module.ts';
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
      return emitFunction(module, name, declaration);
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
      return module.exportType(
        name,
        valueType(module, declaration.type),
        docsOf(name, declaration, module.bindings, enumHelp(name, module.bindings)),
      );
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

/** A hand-written file, cut down to what this release has and pointed at these bindings. */
function adapt(project: Project, path: string, text: string, index: Module): string {
  const { declarations, target } = index.bindings;
  const file = project.createSourceFile(path, text);
  for (const each of target.handWrittenSpansReleases ? file.getFunctions() : []) {
    if (each.isExported() && !declarations.has(each.getName() ?? '')) each.remove();
  }
  const body = file.getFullText().slice(file.getImportDeclarations().at(-1)?.getEnd());
  for (const declaration of file.getImportDeclarations()) {
    const specifier = declaration.getModuleSpecifierValue();
    if (!specifier.startsWith('.')) continue;
    const generated = /\/(index|library)\.[jt]s$/.exec(specifier)?.[1];
    if (!generated) {
      throw new GenerateError(
        `${target.file}: ${path} in inlines imports ${specifier}. It is copied, so it may import only packages and the bindings' index.js.`,
      );
    }
    declaration.setModuleSpecifier(
      specifier === '../ffi/index.ts' ? index.runtimeSpecifier : index.specifierOf(generated),
    );
    for (const named of declaration.getNamedImports()) {
      if (!new RegExp(`\\b${(named.getAliasNode() ?? named.getNameNode()).getText()}\\b`).test(body))
        named.remove();
    }
    if (declaration.getNamedImports().length === 0 && !declaration.getNamespaceImport()) declaration.remove();
  }
  return file.getFullText();
}

export function emit(bindings: Bindings, options: EmitOptions): Files {
  const modules = new Map<string, Module>();
  const moduleAt = (path: string) => {
    const module = modules.get(path) ?? new Module(path, bindings, options);
    modules.set(path, module);
    return module;
  };
  for (const [name, declaration] of bindings.declarations) {
    if (declaration.kind === 'skipped' || bindings.handWritten.has(name)) continue;
    emitDeclaration(moduleAt(homeOf(declaration, bindings)), name, declaration);
  }
  const copies = [...(options.copies ?? [])].map(([path, text]) => ({ path: basename(path, '.ts'), text }));
  const paths = ['index', 'library', ...copies.map(({ path }) => path)];
  const taken = paths.find((path, index) => paths.indexOf(path) !== index);
  if (taken)
    throw new GenerateError(
      `${bindings.target.file}: rename ${taken}.ts in inlines, as the output has another.`,
    );
  const exported = [...[...modules.keys()].sort(), ...copies.map(({ path }) => path)];
  emitIndex(moduleAt('index'), exported, options.install);
  emitLibrary(moduleAt('library'), options.install);

  const project = new Project({
    useInMemoryFileSystem: true,
    skipLoadingLibFiles: true,
    manipulationSettings: { indentationText: IndentationText.TwoSpaces, quoteKind: QuoteKind.Single },
  });
  const files: Files = new Map();
  for (const [path, { imports, statements }] of modules) {
    // One call for each file: adding the statements one by one parses it again each time.
    const file = project.createSourceFile(`${path}.ts`, { statements });
    files.set(
      `${path}.ts`,
      `${BANNER}${[...imports, ''].join('\n')}${imports.length > 0 ? '\n' : ''}${file.getFullText().trim()}\n`,
    );
  }
  for (const { path, text } of copies) {
    files.set(`${path}.ts`, BANNER + adapt(project, `${path}.ts`, text, moduleAt('index')));
  }
  const summary = { generator: GENERATOR, files: [...files.keys()].sort(), ...summarize(bindings) };
  return files.set(SUMMARY, `${JSON.stringify(summary, null, 2)}\n`);
}
