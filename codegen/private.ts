// Records and constants that no installed header has. They come from a source tree, one digest for each version.

import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { CursorKind, withUnit, type Cursor, type Type } from './clang/ast.ts';
import { block, quote } from './emit/module.ts';
import { compareVersions, GenerateError, releaseOf } from './model.ts';
import { BANNER, withScratchFiles } from './output.ts';
import { checkErrors } from './parse/index.ts';
import type { PrivateRecords } from './target.ts';

export const PRIVATE_DIGESTS = 'headers/private';
const FORMAT = 2;

interface PrivateLayout {
  size: number;
  offsets: Record<string, number>;
  /** Of the fields that are arrays. */
  lengths?: Record<string, number>;
}

export interface PrivateDigest {
  format: number;
  version: string;
  /** Each layout that some choice of build options gives. */
  records: Record<string, PrivateLayout[]>;
  constants: Record<string, number>;
}

const distinct = <T>(values: T[]): T[] => [
  ...new Map(values.map((value) => [JSON.stringify(value), value])).values(),
];

/** Follows a dotted path of members. */
function findField(record: Type, [name, ...rest]: string[]): { offset: number; type: Type } | undefined {
  for (const field of record.fields) {
    if (field.name && field.name !== name) continue;
    const path = field.name ? rest : [name!, ...rest];
    const inner = path.length > 0 ? findField(field.type, path) : { offset: 0, type: field.type };
    if (inner) return { offset: field.bitOffset / 8 + inner.offset, type: inner.type };
  }
  return undefined;
}

function readBuild({ fields, constants }: PrivateRecords, cursors: Cursor[], version: string) {
  const missing = (name: string): never => {
    throw new GenerateError(`The source of ${version} has no ${name}. Nothing was written.`);
  };
  const members = cursors.filter(({ kind }) => kind === CursorKind.Enum).flatMap(({ children }) => children);
  const typedefs = cursors.filter(({ kind }) => kind === CursorKind.Typedef);
  const named = new Map([...typedefs, ...members].map((cursor) => [cursor.name, cursor]));
  const layoutOf = (name: string, paths: string[]): PrivateLayout => {
    const { type } = named.get(name) ?? missing(name);
    const found = paths.map((path) => ({
      path,
      ...(findField(type, path.split('.')) ?? missing(`${name}.${path}`)),
    }));
    const arrays = found.filter((field) => field.type.canonical.length > 0);
    const lengths = Object.fromEntries(arrays.map((field) => [field.path, field.type.canonical.length]));
    const offsets = Object.fromEntries(found.map(({ path, offset }) => [path, offset]));
    return { size: type.size, offsets, ...(arrays.length > 0 && { lengths }) };
  };
  return {
    records: new Map(Object.entries(fields).map(([name, paths]) => [name, layoutOf(name, paths)])),
    constants: Object.fromEntries(
      constants.map((name) => [name, Number((named.get(name) ?? missing(name)).enumValue)]),
    ),
  };
}

export function readPrivateRecords(rules: PrivateRecords, source: string): PrivateDigest {
  const { root, version, files } = rules.openTree(source);
  const entry = ['config.h', ...rules.headers].map((header) => `#include <${header}>`).join('\n');
  const choices = rules.buildOptions.reduce<string[][]>(
    (earlier, { on, off }) => earlier.flatMap((flags) => [off, on].map((more) => [...flags, ...more])),
    [[]],
  );
  const builds = withScratchFiles(files, (scratch) =>
    choices.map((flags) =>
      withUnit(entry, [`-I${scratch}`, `-I${root}`, ...flags], true, (unit) => {
        checkErrors(unit);
        return readBuild(rules, unit.cursors, version);
      }),
    ),
  );
  const [constants, differing] = distinct(builds.map((build) => build.constants));
  if (differing) throw new GenerateError(`A private constant of ${version} depends on a build option.`);
  const records = Object.keys(rules.fields).map((name) => [
    name,
    distinct(builds.map((build) => build.records.get(name))),
  ]);
  return { format: FORMAT, version, records: Object.fromEntries(records), constants: constants! };
}

export function writePrivateDigest(root: string, { records, ...head }: PrivateDigest): void {
  mkdirSync(join(root, PRIVATE_DIGESTS), { recursive: true });
  const groups = Object.entries(records).map(
    ([name, layouts]) =>
      `    "${name}": [\n${layouts.map((layout) => `      ${JSON.stringify(layout)}`).join(',\n')}\n    ]`,
  );
  writeFileSync(
    join(root, PRIVATE_DIGESTS, `${head.version}.json`),
    `${JSON.stringify(head, null, 2).slice(0, -2)},\n  "records": {\n${groups.join(',\n')}\n  }\n}\n`,
  );
}

/** The committed digests, oldest first, with `added` in the place of its version's. */
export function readPrivateDigests(root: string, added?: PrivateDigest): PrivateDigest[] {
  const folder = join(root, PRIVATE_DIGESTS);
  const digests = (existsSync(folder) ? readdirSync(folder) : []).map((file): PrivateDigest => {
    const digest: PrivateDigest = JSON.parse(readFileSync(join(folder, file), 'utf8'));
    if (digest.format === FORMAT) return digest;
    throw new GenerateError(`${PRIVATE_DIGESTS}/${file} is not of format ${FORMAT}. Delete it.`);
  });
  const kept = digests.filter(({ version }) => version !== added?.version);
  return [...kept, ...(added ? [added] : [])].sort((a, b) => compareVersions(a.version, b.version));
}

/** An object of numbers as TypeScript, or with `asType` its type. */
function literal(value: object | number, asType = false): string {
  if (typeof value === 'number') return asType ? 'number' : String(value);
  const members = Object.entries(value).map(
    ([key, member]) => `${key.includes('.') ? quote(key) : key}: ${literal(member, asType)}`,
  );
  return `{ ${members.join(asType ? '; ' : ', ')} }`;
}

function table(
  name: string,
  digests: PrivateDigest[],
  choicesOf: (digest: PrivateDigest) => object[],
): string {
  const releases = distinct(digests.map(({ version }) => releaseOf(version)));
  const rows = releases.flatMap((release) => {
    const choices = distinct(
      digests.filter(({ version }) => releaseOf(version) === release).flatMap(choicesOf),
    );
    const list = choices.map((choice) => literal(choice));
    return choices.length === 0 ? [] : `${quote(release)}: [${list.join(',\n    ')}]`;
  });
  const type = literal(digests.flatMap(choicesOf).at(-1) ?? {}, true);
  return `export const ${name}: Choices<${type}> = ${block(rows)};\n`;
}

/** One table for each record, and one for the constants. A digest that lacks a name is left out of its table. */
export function emitPrivateRecords({ fields, constants }: PrivateRecords, digests: PrivateDigest[]): string {
  const hasAll = (names: string[], values: object) => names.every((name) => name in values);
  return [
    `${BANNER}/** By minor release: what its patch releases and build options give. One that is not listed has not been read. */`,
    'export type Choices<T> = Readonly<Record<string, readonly T[]>>;\n',
    ...Object.entries(fields).map(([name, wanted]) =>
      table(
        name,
        digests,
        ({ records }) => records[name]?.filter(({ offsets }) => hasAll(wanted, offsets)) ?? [],
      ),
    ),
    table('constants', digests, (digest) => (hasAll(constants, digest.constants) ? [digest.constants] : [])),
  ].join('\n');
}
