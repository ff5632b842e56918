// Reads the built declarations, which are what users get: they hold nothing that is private or @internal.
import { join } from 'node:path';
// oxlint-disable-next-line no-restricted-imports -- this runs after npm install
import { Node, Project, SyntaxKind, ts } from 'ts-morph';
import { root } from '../setup/shell.js';

const KINDS = {
  FunctionDeclaration: 'function',
  VariableDeclaration: 'const',
  ClassDeclaration: 'class',
  InterfaceDeclaration: 'type',
  TypeAliasDeclaration: 'type',
};

const byName = (a, b) => a.name.localeCompare(b.name, 'en');
const hasMembers = (node) => Node.isClassDeclaration(node) || Node.isInterfaceDeclaration(node);
const withoutModifiers = (text) => text.replace(/^(export |declare )+/, '');

/** Not Node's or TypeScript's, and not a raw binding. */
function isOurs(node) {
  const path = node.getSourceFile().getFilePath();
  return path.startsWith(join(root, 'dist/')) && !/\/dist\/(generated|src\/(raw|ffi))\//.test(path);
}

function docOf(nodes) {
  const comments = nodes.flatMap((node) =>
    (Node.isVariableDeclaration(node) ? node.getVariableStatement() : node).getJsDocs(),
  );
  return [...new Set(comments.map((comment) => comment.getInnerText()))].join('\n\n');
}

function oneLine(node) {
  const text = node.getText().replace(/\/\*\*.*?\*\//gs, '');
  return text.replace(/\s+/g, ' ').replace(/;$/, '');
}

/** Its own members, then those that it inherits from types of ours. Each is the list of its declarations. */
function membersOf(node) {
  if (!hasMembers(node)) return [];
  const isPublic = (member) => !/^(#|private |protected )/.test(member.getText());
  const own = node.getMembers().filter((member) => member.getName === undefined || member.isStatic?.());
  const properties = node.getType().getProperties();
  return [...own.map((member) => [member]), ...properties.map((symbol) => symbol.getDeclarations())]
    .map((declarations) => declarations.filter((member) => isOurs(member) && isPublic(member)))
    .filter((declarations) => declarations.length > 0);
}

function headingOf(node) {
  if (!hasMembers(node))
    return (Node.isVariableDeclaration(node) ? 'const ' : '') + withoutModifiers(node.getText());
  const length = node.getFirstChildByKindOrThrow(SyntaxKind.OpenBraceToken).getStart() - node.getStart();
  return withoutModifiers(node.getText().slice(0, length)).trim();
}

function describe(name, nodes) {
  const kind = KINDS[nodes[0].getKindName()];
  if (kind === undefined) throw new Error(`The reference cannot show ${name}, a ${nodes[0].getKindName()}`);
  return {
    name,
    kind,
    heading: nodes.map(headingOf).join('\n'),
    doc: docOf(nodes),
    members: nodes
      .flatMap(membersOf)
      .map((member) => ({ signatures: member.map(oneLine), doc: docOf(member) })),
  };
}

/** The types of ours that a declaration's signatures name. */
function typesNamedBy(node) {
  const parts = hasMembers(node) ? [...node.getTypeParameters(), ...membersOf(node).flat()] : [node];
  return parts
    .flatMap((part) => part.getDescendantsOfKind(SyntaxKind.Identifier))
    .filter((name) => Node.isTypeReference(name.getParent()) || Node.isTypeQuery(name.getParent()))
    .map((name) => name.getSymbol())
    .flatMap((symbol) => (symbol?.getAliasedSymbol() ?? symbol)?.getDeclarations() ?? [])
    .filter((declaration) => declaration.getKindName() in KINDS && isOurs(declaration));
}

/** Adds to each `{types}`, the path of a declaration file: its `summary`, and what is `exported` and `unexported`. */
export function readEntries(entries) {
  const compilerOptions = { module: ts.ModuleKind.NodeNext, target: ts.ScriptTarget.ESNext, types: ['node'] };
  const project = new Project({
    compilerOptions: { ...compilerOptions, typeRoots: [join(root, 'node_modules/@types')] },
  });
  const files = entries.map(({ types }) => project.addSourceFileAtPath(types));
  const exportedAnywhere = new Set(
    files.flatMap((file) => [...file.getExportedDeclarations().values()].flat()),
  );

  return entries.map((entry, index) => {
    const exported = [...files[index].getExportedDeclarations()];
    // A set's loop also visits what is added to it meanwhile.
    const reached = new Set(exported.flatMap(([, nodes]) => nodes));
    for (const node of reached)
      for (const type of typesNamedBy(node)) if (!exportedAnywhere.has(type)) reached.add(type);
    const unexported = [...reached].filter((node) => !exportedAnywhere.has(node));
    const summary = /^\/\*\*(.*?)@module/s
      .exec(files[index].getFullText())?.[1]
      .replace(/^ \* ?/gm, '')
      .trim();
    if (!summary) throw new Error(`${entry.specifier} must start with a /** comment */ that ends in @module`);
    return {
      ...entry,
      summary,
      exported: exported.map(([name, nodes]) => describe(name, nodes)).sort(byName),
      unexported: unexported.map((node) => describe(node.getName(), [node])).sort(byName),
    };
  });
}
