// Records that no installed header has. Their layouts come from a source tree, one digest per minor release.

import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { compareReleases } from '../src/ffi/library.ts';
import { block, quote } from './emit/module.ts';
import { GenerateError, releaseOf } from './model.ts';
import { BANNER, withScratchFiles } from './output.ts';
import { parse } from './parse/index.ts';
import type { PrivateRecords, Target } from './target.ts';

export const PRIVATE_DIGESTS = 'headers/private';
const FORMAT = 1;

export interface PrivateDigest {
  format: number;
  version: string;
  records: Record<string, { size: number; offsets: Record<string, number> }>;
}

export function readPrivateRecords(target: Target, rules: PrivateRecords, source: string): PrivateDigest {
  const { root, version, files } = rules.openTree(source);
  const entry = ['config.h', ...rules.headers].map((header) => `#include <${header}>`).join('\n');
  const { declarations } = withScratchFiles(files, (scratch) =>
    parse({ entry, roots: [scratch, root], owns: target.owns, systemRecords: [], docs: false }),
  );
  const records = Object.entries(rules.fields).map(([name, wanted]) => {
    const record = declarations.get(name);
    const offsetOf = (field: string) => {
      const found = record?.kind === 'record' && record.fields.find((each) => each.name === field);
      if (found) return [field, found.offset];
      throw new GenerateError(`${target.name} ${version} has no ${name}.${field}. Nothing was written.`);
    };
    const offsets = Object.fromEntries(wanted.map(offsetOf));
    return [name, { size: record?.kind === 'record' ? record.size : 0, offsets }];
  });
  return { format: FORMAT, version, records: Object.fromEntries(records) };
}

export function writePrivateDigest(root: string, digest: PrivateDigest): void {
  mkdirSync(join(root, PRIVATE_DIGESTS), { recursive: true });
  const file = join(root, PRIVATE_DIGESTS, `${releaseOf(digest.version)}.json`);
  writeFileSync(file, `${JSON.stringify(digest, null, 2)}\n`);
}

/** The committed digests, oldest first, with `added` in the place of its release's. */
export function readPrivateDigests(root: string, added?: PrivateDigest): PrivateDigest[] {
  const folder = join(root, PRIVATE_DIGESTS);
  const digests = (existsSync(folder) ? readdirSync(folder) : []).map((file): PrivateDigest => {
    const digest: PrivateDigest = JSON.parse(readFileSync(join(folder, file), 'utf8'));
    if (digest.format === FORMAT) return digest;
    throw new GenerateError(`${PRIVATE_DIGESTS}/${file} is not of format ${FORMAT}. Delete it.`);
  });
  const kept = digests.filter(({ version }) => !added || compareReleases(version, added.version) !== 0);
  return [...kept, ...(added ? [added] : [])].sort((a, b) => compareReleases(a.version, b.version));
}

/** One table for each record. A release whose digest lacks one of the fields is left out of it. */
export function emitPrivateRecords({ fields }: PrivateRecords, digests: PrivateDigest[]): string {
  const tables = Object.entries(fields).map(([name, wanted]) => {
    const rows = digests.flatMap(({ version, records: { [name]: record } }) => {
      if (!record || !wanted.every((field) => field in record.offsets)) return [];
      const offsets = wanted.map((field) => `${field}: ${record.offsets[field]}`).join(', ');
      return `${quote(releaseOf(version))}: { size: ${record.size}, offsets: { ${offsets} } }`;
    });
    const row = `{ size: number; offsets: { ${wanted.map((field) => `${field}: number`).join('; ')} } }`;
    return (
      '/** By minor release. One that is not listed has not been checked. */\n' +
      `export const ${name}: Readonly<Record<string, ${row}>> = ${block(rows)};\n`
    );
  });
  return BANNER + tables.join('\n');
}
