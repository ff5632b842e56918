// Updates the bindings that this package ships, and the digests that they are made from.

import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { compareReleases } from '../src/ffi/library.ts';
import { analyze, compare, merge, type Change } from './analyze/index.ts';
import { printDigest, readDigests } from './digest.ts';
import { emit } from './emit/index.ts';
import { findPrefix, handWrittenNames, readApi, sourcesOf } from './install.ts';
import { GenerateError, releaseOf, type Api } from './model.ts';
import { differences, readSummary, strangers, SUMMARY, writeFiles, type Files } from './output.ts';
import { emitPrivateRecords, readPrivateDigests, readPrivateRecords, writePrivateDigest } from './private.ts';
import type { Target } from './target.ts';

const BREAKS = 'headers/breaks.json';
const DIGESTS = 'headers/releases';

/** By release, then by name: why the generated guards are right for that break. */
type Classified = Record<string, Record<string, string> | undefined>;

const describe = ({ name, detail }: Change) => (detail ? `${name}: ${detail}` : name);

function report(title: string, changes: Change[]): void {
  console.log(`${title}${changes.length > 0 ? '' : ': no changes'}`);
  for (const kind of ['added', 'deprecated', 'grown', 'changed', 'removed']) {
    const lines = changes.filter((change) => change.kind === kind).map(describe);
    if (lines.length > 0) console.log(`  ${kind}:\n    ${lines.join('\n    ')}`);
  }
}

function checkExportsKept(folder: string, files: Files, target: Target): void {
  const exportsOf = (summary: Record<string, object | undefined>) =>
    ['functions', 'macros', 'records', 'constants', 'callbacks', 'variables', 'types'].flatMap((section) =>
      Object.keys(summary[section] ?? {}),
    );
  const kept = new Set(exportsOf(JSON.parse(files.get(SUMMARY)!)));
  const lost = exportsOf(readSummary(folder)).filter((name) => !kept.has(name));
  if (lost.length === 0) return;
  throw new GenerateError(
    `These names would no longer be exported:\n  ${lost.join('\n  ')}\nRestore them in ${target.file}. ` +
      `If no release of ucx-ts had them, delete ${join(folder, SUMMARY)} and run this again.`,
  );
}

const isOlder = (a: Api, b: Api) => a.version.localeCompare(b.version, 'en', { numeric: true }) < 0;

/** A digest keeps what its release's headers once had, so that a patch release takes no name away. */
function withEarlierNames(api: Api, earlier: Api | undefined): Api {
  const lost = [...(earlier?.declarations ?? [])].filter(
    ([name, { kind }]) => kind !== 'skipped' && !api.declarations.has(name),
  );
  return { ...api, declarations: new Map([...api.declarations, ...lost]) };
}

export function updateRepository(
  root: string,
  target: Target,
  { prefix: named, source, check }: { prefix?: string; source?: string; check?: boolean },
): void {
  const digests = readDigests(join(root, DIGESTS));
  const checkouts = digests
    .toReversed()
    .map(({ version }) => join(root, '.ucx', `ucx-${releaseOf(version)}`));
  const parsed = readApi(target, sourcesOf(target, findPrefix(target, named, checkouts), false));
  const release = releaseOf(parsed.version);
  const existing = digests.find(({ version }) => releaseOf(version) === release);
  const others = digests.filter((digest) => digest !== existing);
  const api = existing && isOlder(parsed, existing) ? existing : withEarlierNames(parsed, existing);
  const apis = [...others, api].sort((a, b) => compareReleases(a.version, b.version));

  const handWritten = handWrittenNames(target);
  const releases = analyze(apis, target, handWritten);
  const breaksFile = join(root, BREAKS);
  const classified: Classified = existsSync(breaksFile) ? JSON.parse(readFileSync(breaksFile, 'utf8')) : {};
  const unclassified: string[] = [];
  if (existing) {
    const [before, after] = analyze([existing, api === existing ? api : parsed], target, handWritten);
    const changes = compare(before!.declarations, after!.declarations, target, handWritten);
    report(`${target.name} ${parsed.version}, against the digest of ${existing.version}`, changes);
    const breaks = changes.filter((change) => change.breaks).map(describe);
    if (breaks.length > 0) {
      throw new GenerateError(
        `These headers break ${DIGESTS}/${release}.json:\n  ${breaks.join('\n  ')}\n` +
          'Guards cannot tell two builds of one minor release apart. Give that build its own bindings with --out.',
      );
    }
  }
  for (const [index, next] of releases.entries()) {
    const previous = releases[index - 1];
    const changes = previous ? compare(previous.declarations, next.declarations, target, handWritten) : [];
    if (!existing && previous && next.release === release) {
      report(`${target.name} ${api.version}, against ${previous.release}`, changes);
    }
    const open = changes.filter(({ name, breaks }) => breaks && !classified[next.release]?.[name]);
    unclassified.push(...open.map((change) => `${next.release} ${describe(change)}`));
  }
  if (unclassified.length > 0) {
    throw new GenerateError(
      `Nobody has classified these breaks:\n  ${unclassified.join('\n  ')}\n` +
        `Check each against ${target.name}'s source, and list it under its release in ${BREAKS}. Nothing was written.`,
    );
  }

  const folder = join(root, 'generated');
  const files = emit(merge(releases, target, handWritten), {
    runtime: '../src/ffi/index.ts',
    extension: '.ts',
  });
  const { privateRecords } = target;
  const privateDigest =
    source && privateRecords ? readPrivateRecords(target, privateRecords, resolve(source)) : undefined;
  if (privateRecords) {
    files.set('private.ts', emitPrivateRecords(privateRecords, readPrivateDigests(root, privateDigest)));
  }
  checkExportsKept(folder, files, target);
  const digestFile = join(root, DIGESTS, `${release}.json`);
  const digest = printDigest(api);
  const outdated = others.filter(({ includes }) => includes.join() !== api.includes.join());
  const reminders = outdated.map(
    ({ version }) => `${DIGESTS}/${releaseOf(version)}.json was made from another entry header`,
  );
  if (check) {
    const paths = new Set([...differences(folder, files), ...strangers(folder, files)]);
    const stale = [...[...paths].map((path) => `generated/${path}`), ...reminders];
    if (!existing || printDigest(existing) !== digest) stale.push(`${DIGESTS}/${release}.json`);
    if (stale.length > 0)
      throw new GenerateError(`Out of date:\n  ${stale.join('\n  ')}\nRun npm run generate.`);
    return console.log('generated/ is up to date');
  }
  writeFiles(folder, files);
  mkdirSync(join(root, DIGESTS), { recursive: true });
  writeFileSync(digestFile, digest);
  if (privateDigest) writePrivateDigest(root, privateDigest);
  for (const reminder of reminders) console.log(`${reminder}. Run this again with that release's --prefix.`);
  console.log(`generated/ now fits ${target.name} ${releases.map((each) => each.release).join(', ')}`);
}
