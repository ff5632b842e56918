// Writes bindings for one install into a folder of the user's.

import { existsSync } from 'node:fs';
import { relative, resolve } from 'node:path';
import { findLibrary, libraryFolders } from '../src/ffi/open.ts';
import { analyze, merge } from './analyze/index.ts';
import { emit } from './emit/index.ts';
import { findPrefix, handWrittenFiles, handWrittenNames, readApi, sourcesOf } from './install.ts';
import { GenerateError, type Api } from './model.ts';
import { differences, withScratchFiles, writeFiles } from './output.ts';
import type { Sources } from './parse/index.ts';
import type { Internals, Target } from './target.ts';

export interface StandaloneOptions {
  out: string;
  prefix?: string;
  source?: string;
  header?: string[];
  docs?: boolean;
  check?: boolean;
}

/** A header as an `#include` line names it: relative to one of `roots`. The user may give it from any of `bases`. */
function includeName(header: string, bases: string[], roots: string[], target: Target): string {
  const file = bases.map((base) => resolve(base, header)).find((path) => existsSync(path));
  const names = file ? roots.map((root) => relative(root, file)) : [];
  const name = names.find((each) => !each.startsWith('../') && target.owns.test(each));
  if (name) return name;
  throw new GenerateError(
    `${header} is not one of ${target.name}'s headers in ${roots.join(' or ')}. Give --header a path relative to that folder.`,
  );
}

function withHeaders(target: Target, headers: string[]): Target {
  const patterns = headers.map((name) => `^${name.replaceAll(/[^\w/]/g, '\\$&')}$`);
  const { source, flags } = target.apiHeaders;
  return { ...target, apiHeaders: new RegExp([source, ...patterns].join('|'), flags) };
}

function readInternals(target: Target, installed: Sources, internals: Internals, headers: string[]): Api {
  const includes = [...internals.includes, ...headers].map((header) => `#include <${header}>`);
  const entry = ['#include <config.h>', installed.entry, ...includes].join('\n');
  // The install supplies the headers that configuring the tree would make.
  return withScratchFiles(new Map([['config.h', internals.config]]), (scratch) =>
    readApi(target, { ...installed, entry, roots: [scratch, internals.root, ...installed.roots] }),
  );
}

function prepare(target: Target, prefix: string, { source, header = [], docs = false }: StandaloneOptions) {
  const installed = sourcesOf(target, prefix, docs);
  if (source === undefined) {
    const headers = header.map((each) =>
      includeName(each, [...installed.roots, '.'], installed.roots, target),
    );
    const entry = [installed.entry, ...headers.map((name) => `#include <${name}>`)].join('\n');
    return { target: withHeaders(target, headers), api: readApi(target, { ...installed, entry }) };
  }
  const api = readApi(target, installed);
  if (!target.internals) throw new GenerateError(`--source is not available for ${target.name}.`);

  const internals = target.internals(resolve(source), prefix);
  if (internals.version !== api.version) {
    throw new GenerateError(
      `${source} is the source of ${target.name} ${internals.version}, but the one in ${prefix} is ${api.version}. ` +
        'Get the source of that version, or choose the matching install with --prefix.',
    );
  }
  const headers = header.map((each) =>
    includeName(each, [internals.root, source, '.'], [internals.root], target),
  );
  return {
    target: withHeaders(target, headers),
    api: readInternals(target, installed, internals, headers),
    internals,
  };
}

export function writeStandalone(chosen: Target, options: StandaloneOptions): void {
  const prefix = findPrefix(chosen, options.prefix);
  const { target, api, internals } = prepare(chosen, prefix, options);
  const handWritten = handWrittenNames(target);
  const bindings = merge(analyze([api], target, handWritten), target, handWritten);
  const sizes = [...bindings.declarations].flatMap(([record, declaration]) => {
    const witness = declaration.kind === 'record' && internals?.sizeWitness(record, api.declarations);
    return witness ? [{ record, size: declaration.size, ...witness }] : [];
  });
  const files = emit(bindings, {
    runtime: 'ucx-ts/runtime',
    extension: '.js',
    install: { prefix, sizes },
    copies: handWrittenFiles(target),
  });

  const { out } = options;
  if (options.check) {
    const stale = differences(out, files);
    if (stale.length > 0)
      throw new GenerateError(
        `Out of date in ${out}:\n  ${stale.join('\n  ')}\nRun this again without --check.`,
      );
    return console.log(`${out} is up to date`);
  }
  writeFiles(resolve(out), files);
  console.log(
    `Wrote bindings to ${[target.name, api.version].join(' ').trim()} (${prefix}) in ${out}. Its api.json lists what was skipped.`,
  );
  for (const [name, declaration] of bindings.declarations) {
    const hidden = `${name}_symbol`;
    if (
      declaration.kind === 'skipped' &&
      bindings.declarations.get(hidden)?.kind === 'function' &&
      !handWritten.has(name)
    )
      console.log(
        `Skipped ${name}: ${declaration.reason}. The function that it shadows is bound as ${hidden}.`,
      );
  }
  const { file, path, prefixVariable } = target.loader;
  if (!path && !findLibrary(prefix, file)) {
    console.error(
      `${file} is not in ${libraryFolders(prefix).join(', ')}. Set ${prefixVariable} when you use these bindings.`,
    );
  }
}
