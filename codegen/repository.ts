// Updates the bindings that this package ships, and the digests that they are made from.

import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join, posix, resolve } from 'node:path';
import { compareReleases } from '../src/ffi/library.ts';
import { analyze, compare, merge, type Change, type Release } from './analyze/index.ts';
import { printDigest, readDigests } from './digest.ts';
import { emit } from './emit/index.ts';
import { findPrefix, readApi, sourcesOf } from './install.ts';
import { updatedPages } from './mentions.ts';
import { compareVersions, GenerateError, releaseOf, type Api } from './model.ts';
import { BANNER, differences, readSummary, strangers, SUMMARY, writeFiles, type Files } from './output.ts';
import { emitPrivateRecords, readPrivateDigests, readPrivateRecords, writePrivateDigest } from './private.ts';
import type { Target } from './target.ts';
import { shipments, type Shipment } from './targets/index.ts';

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
    [
      'functions',
      'macros',
      'initializers',
      'records',
      'constants',
      'callbacks',
      'variables',
      'types',
    ].flatMap((section) => Object.keys(summary[section] ?? {}));
  const kept = new Set(exportsOf(JSON.parse(files.get(SUMMARY)!)));
  const lost = exportsOf(readSummary(folder)).filter((name) => !kept.has(name));
  if (lost.length === 0) return;
  throw new GenerateError(
    `These names would no longer be exported:\n  ${lost.join('\n  ')}\nRestore them in ${target.file}. ` +
      `If no release of ucx-ts had them, delete ${join(folder, SUMMARY)} and run this again.`,
  );
}

const isOlder = (a: Api, b: Api) => compareVersions(a.version, b.version) < 0;
const headersOf = ({ checksums, unread }: Api) => JSON.stringify([checksums, unread]);

/** A digest keeps what its release's headers once had, so that a patch release takes no name away. */
function withEarlierNames(api: Api, earlier: Api): Api {
  const lost = [...earlier.declarations].filter(
    ([name, { kind }]) => kind !== 'skipped' && !api.declarations.has(name),
  );
  return { ...api, declarations: new Map([...api.declarations, ...lost]) };
}

/** What the digest of a release that has one becomes, given another look at its headers. */
function reconcile({ target, digests }: Shipment, existing: Api, parsed: Api, check: boolean): Api {
  const [before, after] = analyze([existing, isOlder(parsed, existing) ? existing : parsed], target);
  const changes = compare(before!.declarations, after!.declarations, target);
  report(`${target.name} ${parsed.version}, against the digest of ${existing.version}`, changes);
  const breaks = changes.filter((change) => change.breaks).map(describe);
  if (breaks.length > 0) {
    throw new GenerateError(
      `These headers break ${digests}/${releaseOf(parsed.version)}.json:\n  ${breaks.join('\n  ')}\n` +
        'Guards cannot tell two builds of one minor release apart. Give that build its own bindings with --out.',
    );
  }
  // Two builds of a release differ in their checksums, and in the headers that they install.
  const isSameApi = changes.every(({ name }) => target.headerConstants?.test(name));
  const isAnotherBuild =
    headersOf(parsed) !== headersOf(existing) && parsed.includes.join() === existing.includes.join();
  return isOlder(parsed, existing) || (check && isSameApi && isAnotherBuild)
    ? existing
    : withEarlierNames(parsed, existing);
}

/** Reports how the `added` release differs from the one before it, and refuses breaks that are not listed. */
function checkHistory(root: string, { target, breaks }: Shipment, releases: Release[], added?: Api): void {
  const file = join(root, breaks);
  const classified: Classified = existsSync(file) ? JSON.parse(readFileSync(file, 'utf8')) : {};
  const unclassified = releases.slice(1).flatMap((next, index) => {
    const previous = releases[index]!;
    const changes = compare(previous.declarations, next.declarations, target);
    if (added && next.release === releaseOf(added.version))
      report(`${target.name} ${added.version}, against ${previous.release}`, changes);
    const open = changes.filter((change) => change.breaks && !classified[next.release]?.[change.name]);
    return open.map((change) => `${next.release} ${describe(change)}`);
  });
  if (unclassified.length === 0) return;
  throw new GenerateError(
    `Nobody has classified these breaks:\n  ${unclassified.join('\n  ')}\n` +
      `Check each against ${target.name}'s source, and list it under its release in ${breaks}. Nothing was written.`,
  );
}

function print(root: string, shipment: Shipment, apis: Api[], added?: Api): Files {
  const { target, folder } = shipment;
  const releases = analyze(apis, target);
  checkHistory(root, shipment, releases, added);
  const files = emit(merge(releases, target), {
    runtime: posix.relative(folder, 'src/ffi/index.ts'),
    ucx: posix.relative(folder, 'generated/index.ts'),
    extension: '.ts',
  });
  checkExportsKept(join(root, folder), files, target);
  return files;
}

function staleFiles(root: string, outputs: Map<string, Files>): string[] {
  const everything: Files = new Map(
    [...outputs].flatMap(([folder, files]) =>
      [...files].map(([path, text]) => [posix.relative('generated', `${folder}/${path}`), text] as const),
    ),
  );
  const folder = join(root, 'generated');
  const paths = new Set([...differences(folder, everything), ...strangers(folder, everything)]);
  return [...paths].map((path) => `generated/${path}`);
}

function readRelease(target: Target, prefix: string): Api {
  const api = readApi(target, sourcesOf(target, prefix, false));
  if (!target.keepsOnlySelected) return api;
  const [{ declarations: selected }] = analyze([api], target) as [Release];
  const declarations = new Map([...api.declarations].filter(([name]) => selected.has(name)));
  return { ...api, checksums: {}, unread: [], declarations };
}

/** The shipped files that change when the release in `prefix` keeps its headers' comments. */
export function documentedFiles(root: string, shipment: Shipment, prefix: string): Files {
  const { target, digests, folder } = shipment;
  const parsed = readApi(target, sourcesOf(target, prefix, true));
  const apis = readDigests(join(root, digests)).map((digest) =>
    releaseOf(digest.version) === releaseOf(parsed.version) ? withEarlierNames(parsed, digest) : digest,
  );
  const files = [...print(root, shipment, apis)];
  return new Map(
    files.filter(
      ([path, text]) => path.endsWith('.ts') && text !== readFileSync(join(root, folder, path), 'utf8'),
    ),
  );
}

function isFromConda(prefix: string, version: string): boolean {
  const packages = join(prefix, 'conda-meta');
  return existsSync(packages) && readdirSync(packages).some((file) => file.startsWith(`ucx-${version}-`));
}

/** The oldest is Debian's. */
function emitPackaged(apis: Api[]): string {
  const releases = apis
    .filter(({ conda }, index) => conda || index === 0)
    .map(({ version }) => `'${releaseOf(version)}'`);
  return `${BANNER}/** The minor releases that the tests install and run. */\nexport const packagedReleases: readonly string[] = [${releases.join(', ')}];\n`;
}

/** Reads the headers of one shipped library, and prints the bindings of all from their digests. */
export function updateRepository(
  root: string,
  shipment: Shipment,
  { prefix, source, check = false }: { prefix?: string; source?: string; check?: boolean },
): void {
  const { target } = shipment;
  const checkouts = readDigests(join(root, shipments[0]!.digests))
    .toReversed()
    .map(({ version }) => join(root, '.ucx', `ucx-${releaseOf(version)}`));
  const install = findPrefix(target, prefix, checkouts);
  const parsed = readRelease(target, install);
  const release = releaseOf(parsed.version);
  const digests = readDigests(join(root, shipment.digests));
  const existing = digests.find(({ version }) => releaseOf(version) === release);
  const others = digests.filter((digest) => digest !== existing);
  const reconciled = existing ? reconcile(shipment, existing, parsed, check) : parsed;
  const isPackaged = !check && shipment === shipments[0] && isFromConda(install, reconciled.version);
  const api = { ...reconciled, conda: isPackaged ? reconciled.version : existing?.conda };
  const apis = [...others, api].sort((a, b) => compareReleases(a.version, b.version));

  if (source && !target.privateRecords)
    throw new GenerateError(`--source is not available for ${target.name}.`);
  const privateDigest = source ? readPrivateRecords(target.privateRecords!, resolve(source)) : undefined;
  const privateDigests = readPrivateDigests(root, privateDigest);
  const outputs = new Map<string, Files>();
  for (const each of shipments) {
    const history = each === shipment ? apis : readDigests(join(root, each.digests));
    if (history.length === 0) continue;
    const files = print(root, each, history, each === shipment && !existing ? api : undefined);
    const { privateRecords } = each.target;
    if (privateRecords) files.set('private.ts', emitPrivateRecords(privateRecords, privateDigests));
    if (each === shipments[0]) files.set('releases.ts', emitPackaged(history));
    outputs.set(each.folder, files);
  }

  if (target.privateRecords && !privateDigests.some(({ version }) => releaseOf(version) === release)) {
    throw new GenerateError(
      `The private records of ${target.name} ${release} have not been read, and the work-arounds need them.\n` +
        'Give --source its source tree, which need not be configured. Nothing was written.',
    );
  }

  const digestFile = `${shipment.digests}/${release || 'any'}.json`;
  const summary = outputs.get(shipments[0]!.folder)?.get(SUMMARY);
  const pages: Files = summary
    ? updatedPages(root, JSON.parse(summary), shipments[0]!.target.apiHeaders)
    : new Map();
  const reminders = others
    .filter(({ includes }) => includes.join() !== api.includes.join())
    .map(
      ({ version }) => `${shipment.digests}/${releaseOf(version)}.json was made from another entry header`,
    );
  if (check) {
    const stale = [...staleFiles(root, outputs), ...pages.keys(), ...reminders];
    if (!existing || printDigest(existing) !== printDigest(api)) stale.push(digestFile);
    if (stale.length > 0)
      throw new GenerateError(`Out of date:\n  ${stale.join('\n  ')}\nRun npm run generate.`);
    return console.log('generated/ is up to date');
  }
  for (const [folder, files] of outputs) writeFiles(join(root, folder), files);
  mkdirSync(join(root, shipment.digests), { recursive: true });
  writeFileSync(join(root, digestFile), printDigest(api));
  for (const [path, text] of pages) writeFileSync(join(root, path), text);
  if (privateDigest) writePrivateDigest(root, privateDigest);
  for (const reminder of reminders) console.log(`${reminder}. Run this again with that release's --prefix.`);
  const releases = apis.map(({ version }) => releaseOf(version));
  console.log(`${shipment.folder}/ now fits ${target.name} ${releases.join(', ')}`.trim());
}
