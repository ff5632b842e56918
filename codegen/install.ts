// Finds an installed library, and reads its headers.

import { existsSync, readFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { GenerateError, type Api } from './model.ts';
import { includesOf, parse, type Sources } from './parse/index.ts';
import type { Target } from './target.ts';

function findPackageRoot(): string {
  // This file runs from codegen/ in a checkout, and from dist/codegen/ once built.
  const parent = dirname(dirname(fileURLToPath(import.meta.url)));
  return existsSync(join(parent, 'headers')) ? parent : dirname(parent);
}

export const packageRoot = findPackageRoot();

export function entryOf(target: Target): string {
  return readFileSync(join(packageRoot, 'headers', target.entryHeader), 'utf8');
}

/** The text of the target's hand-written files, by path. */
export function handWrittenFiles(target: Target): Map<string, string> {
  return new Map(target.handWritten.map((path) => [path, readFileSync(join(packageRoot, path), 'utf8')]));
}

export function handWrittenNames(target: Target): Set<string> {
  const text = [...handWrittenFiles(target).values()].join('\n');
  return new Set([...text.matchAll(/^export function (\w+)/gm)].map((match) => match[1]!));
}

/** The prefix that the user named, else the first that has the headers, in the order that the loader searches. */
export function findPrefix(target: Target, named: string | undefined, preferred: string[] = []): string {
  const given = named ?? process.env[target.loader.prefixVariable];
  const usual = [...preferred, process.env['CONDA_PREFIX'] ?? [], '/usr/local', '/usr'].flat();
  const prefixes = (given ? [given] : usual).map((prefix) => resolve(prefix));
  const [header = ''] = includesOf(entryOf(target));
  const found = prefixes.find((prefix) => existsSync(join(prefix, 'include', header)));
  if (found) return found;
  throw new GenerateError(
    `Cannot find ${target.name}'s headers: there is no include/${header} in ${prefixes.join(', ')}.\n` +
      `${target.headersRemedy}, or give --prefix the folder that holds include/ and lib/.`,
  );
}

export function sourcesOf(target: Target, prefix: string, docs: boolean): Sources {
  const { owns, systemRecords } = target;
  return { entry: entryOf(target), roots: [join(prefix, 'include')], owns, systemRecords, docs };
}

export function readApi(target: Target, sources: Sources): Api {
  const parsed = parse(sources);
  const parts = target.versionConstants.map((name) => {
    const constant = parsed.declarations.get(name);
    if (constant?.kind === 'constant') return constant.value;
    throw new GenerateError(
      `The headers in ${sources.roots.join(' and ')} do not define ${name}. ${target.headersRemedy}.`,
    );
  });
  return { version: parts.join('.'), ...parsed };
}
