// Finds an installed library, and reads its headers.

import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { findLibrary, MULTIARCH } from '../src/ffi/open.ts';
import { GenerateError, resolve as resolveType, type Api } from './model.ts';
import { includesOf, parse, type Sources } from './parse/index.ts';
import type { Target } from './target.ts';

function findPackageRoot(): string {
  // This file runs from codegen/ in a checkout, and from dist/codegen/ once built.
  const parent = dirname(dirname(fileURLToPath(import.meta.url)));
  return existsSync(join(parent, 'headers')) ? parent : dirname(parent);
}

export const packageRoot = findPackageRoot();

export const packagePath = (path: string): string => join(packageRoot, path);

export function readEntryHeader(name: string): string {
  return readFileSync(packagePath(`headers/${name}`), 'utf8');
}

/** The text of the target's hand-written files, by path. */
export function handWrittenFiles(target: Target): Map<string, string> {
  return new Map(target.handWritten.map((path) => [path, readFileSync(path, 'utf8')]));
}

export function handWrittenNames(target: Target): Set<string> {
  const text = [...handWrittenFiles(target).values()].join('\n');
  return new Set([...text.matchAll(/^export function (\w+)/gm)].map((match) => match[1]!));
}

/** Debian keeps the headers that depend on the processor in a folder of their own. */
function includeFolders(prefix: string): string[] {
  const multiarch = join(prefix, 'include', MULTIARCH);
  return [...(existsSync(multiarch) ? [multiarch] : []), join(prefix, 'include')];
}

/** The prefix that the user named, else the first that has the headers, in the order that the loader searches. */
export function findPrefix(target: Target, named: string | undefined, preferred: string[] = []): string {
  const given = named ?? process.env[target.loader.prefixVariable];
  const usual = [...preferred, process.env['CONDA_PREFIX'] ?? [], '/usr/local', '/usr'].flat();
  const prefixes = (given ? [given] : usual).map((prefix) => resolve(prefix));
  const header = includesOf(target.entry).find((name) => target.owns.test(name)) ?? '';
  const found = target.includePaths?.some((folder) => existsSync(join(folder, header)))
    ? (prefixes.find((prefix) => findLibrary(prefix, target.loader.file)) ?? prefixes.at(-1))
    : prefixes.find((prefix) => includeFolders(prefix).some((folder) => existsSync(join(folder, header))));
  if (found) return found;
  throw new GenerateError(
    `Cannot find ${target.name}'s headers: there is no include/${header} in ${prefixes.join(', ')}.\n` +
      `${target.headersRemedy}, or give --prefix the folder that holds include/ and lib/.`,
  );
}

export function sourcesOf(target: Target, prefix: string, docs: boolean): Sources {
  const { entry, includePaths = [], owns, systemRecords, bindsForeignRecords, flags, variadics } = target;
  const roots = [...includePaths, ...includeFolders(prefix)];
  return { entry, roots, owns, systemRecords, bindsForeignRecords, flags, variadics, docs };
}

function checkVersionFunction(
  { loader: { version }, file }: Target,
  { declarations }: Pick<Api, 'declarations'>,
): void {
  if (!version) return;
  const found = declarations.get(version.symbol);
  if (found?.kind !== 'function' || found.parameters.length > 0 || found.body || found.untranslated)
    throw new GenerateError(
      `${file}: version.function (${version.symbol}) is not an exported function without parameters.`,
    );
  const isInteger = typeof resolveType(found.result, declarations) === 'string';
  if (isInteger !== (version.bits !== undefined))
    throw new GenerateError(
      `${file}: version.bits goes with a function that gives an integer, and this is ${found.prototype}.`,
    );
}

function installedHeaders({ includePaths = [] }: Target, { roots, owns }: Sources): string[] {
  // Any other root is a source tree.
  const paths = [...includePaths, ...includeFolders(dirname(roots.at(-1)!))].flatMap((root) =>
    existsSync(root) ? readdirSync(root, { recursive: true, encoding: 'utf8' }) : [],
  );
  return [
    ...new Set(
      paths.filter(
        (path) => /\.(h|hpp|cuh|inl|def)$/.test(path) && owns.test(path) && !path.startsWith(MULTIARCH),
      ),
    ),
  ].sort();
}

export function readApi(target: Target, sources: Sources): Api {
  const parsed = parse(sources);
  const parts = target.versionConstants.map((name) => {
    const constant = parsed.declarations.get(name);
    if (constant?.kind === 'constant') return constant.value;
    throw new GenerateError(
      `The headers in ${sources.roots.join(' and ')} do not define ${name}, one of version.constants in ${target.file}.`,
    );
  });
  checkVersionFunction(target, parsed);
  const unread = installedHeaders(target, sources).filter(
    (header) => !Object.hasOwn(parsed.checksums, header),
  );
  return { version: parts.join('.').match(/\d+(\.\d+)*/)?.[0] ?? '', ...parsed, unread };
}
