// `npm run reference [-- --out FOLDER]` has TypeDoc write a page for each entry of package.json, from the built types.
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { root } from './setup/shell.js';
import { TOOLCHAINS } from './setup/toolchains.js';

/** These mirror C headers, whose own text an editor shows. */
const RAW = /^\.\/dist\/src\/(raw|ffi)\//;

const { name, exports } = JSON.parse(readFileSync(join(root, 'package.json'), 'utf8'));
const entries = Object.entries(exports)
  .filter(([, { types }]) => types !== undefined && !RAW.test(types))
  .map(([path, { types }]) => ({ specifier: name + path.slice(1), file: join(root, types) }));

const OPTIONS = {
  name: 'API reference',
  entryPoints: entries.map(({ file }) => file),
  tsconfig: join(import.meta.dirname, 'reference.tsconfig.json'),
  logLevel: 'Warn',
  readme: 'none',
  disableSources: true,
  externalPattern: ['**/node_modules/**', '**/dist/generated/**'],
  excludeExternals: true,
  excludeProtected: true,
  validation: { notExported: false },
  placeInternalsInOwningModule: true,
  groupOrder: ['Functions', 'Variables', 'Classes', '*'],
  router: 'module',
  flattenOutputFiles: true,
  hidePageHeader: true,
  hideBreadcrumbs: true,
  useCodeBlocks: true,
  expandObjects: true,
  expandParameters: true,
  ...Object.fromEntries(
    [
      'index',
      'parameters',
      'interfaceProperties',
      'classProperties',
      'typeAliasProperties',
      'typeDeclaration',
      'propertyMembers',
    ].map((part) => [`${part}Format`, 'table']),
  ),
};

const { out } = parseArgs({
  options: { out: { type: 'string', default: join(root, 'docs/reference') } },
}).values;
const typedoc = TOOLCHAINS.typedoc();
const { Application, ReflectionKind: Kind } = await import(typedoc);
const plugin = ['markdown', 'missing-exports'].map((each) =>
  createRequire(typedoc).resolve(`typedoc-plugin-${each}`),
);
const app = await Application.bootstrapWithPlugins({ ...OPTIONS, plugin, out });

const unwanted = [];
app.converter.on('createDeclaration', (context, reflection) => {
  const declarations = context.getSymbolFromReflection(reflection)?.declarations;
  if (reflection.kindOf(Kind.Module))
    reflection.name = entries.find(({ file }) => file === declarations[0].fileName).specifier;
  // The namespace of a default export repeats its module.
  if (reflection.kindOf(Kind.Namespace)) unwanted.push(reflection);
});
// A class whose constructor is internal seems to have the default one.
app.converter.on('createSignature', (_context, { kind, parent }, declaration) => {
  if (kind === Kind.ConstructorSignature && declaration === undefined) unwanted.push(parent);
});
app.converter.on('resolveBegin', ({ project }) => unwanted.forEach((each) => project.removeReflection(each)));
// A member reads the same wherever it is declared.
app.converter.on(
  'resolveEnd',
  ({ project }) => {
    for (const each of Object.values(project.reflections)) each.inheritedFrom = undefined;
  },
  -1000,
);

const project = await app.convert();
if (project !== undefined) await app.generateOutputs(project);
process.exitCode = app.logger.hasErrors() ? 1 : 0;
