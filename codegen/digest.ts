// A digest is one release's model as JSON, grouped by header, with one declaration on each line.

import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { compareReleases } from '../src/ffi/library.ts';
import type { Api, Declaration } from './model.ts';

interface Digest {
  version: string;
  conda?: string;
  includes: string[];
  checksums: Record<string, string>;
  unread?: string[];
  declarations: Record<string, Record<string, Omit<Declaration, 'header'>>>;
}

export function printDigest({ version, conda, includes, checksums, unread, declarations }: Api): string {
  const headers = new Map<string, string[]>();
  for (const [name, { header, ...declaration }] of declarations) {
    headers.set(header, [...(headers.get(header) ?? []), `      "${name}": ${JSON.stringify(declaration)}`]);
  }
  const groups = [...headers].map(
    ([header, lines]) => `    ${JSON.stringify(header)}: {\n${lines.join(',\n')}\n    }`,
  );
  const head = JSON.stringify({ version, conda, includes, checksums, unread }, null, 2).slice(0, -2);
  return `${head},\n  "declarations": {\n${groups.join(',\n')}\n  }\n}\n`;
}

function parseDigest(text: string): Api {
  const digest: Digest = JSON.parse(text);
  const declarations = Object.entries(digest.declarations).flatMap(([header, group]) =>
    Object.entries(group).map(
      ([name, declaration]) => [name, { header, ...declaration } as Declaration] as const,
    ),
  );
  return { ...digest, declarations: new Map(declarations) };
}

/** Oldest first. */
export function readDigests(folder: string): Api[] {
  return (existsSync(folder) ? readdirSync(folder) : [])
    .filter((file) => file.endsWith('.json'))
    .map((file) => parseDigest(readFileSync(join(folder, file), 'utf8')))
    .sort((a, b) => compareReleases(a.version, b.version));
}
