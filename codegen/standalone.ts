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

/** A header as an `#include` line names it. The user may also give it from the tree's top, or as a file. */
function includeName(header: string, source: string, { root }: Internals, target: Target): string {
  const file = [resolve(root, header), resolve(source, header), resolve(header)].find((path) =>
    existsSync(path),
  );
  const name = file && relative(root, file);
  if (name && target.owns.test(name)) return name;
  throw new GenerateError(
    `${header} is not one of ${target.name}'s headers in ${root}. Give --header a path relative to that folder.`,
  );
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
  const api = readApi(target, installed);
  if (source === undefined) return { target, api };
  if (!target.internals) throw new GenerateError(`--source is not available for ${target.name}.`);

  const internals = target.internals(resolve(source), prefix);
  if (internals.version !== api.version) {
    throw new GenerateError(
      `${source} is the source of ${target.name} ${internals.version}, but the one in ${prefix} is ${api.version}. ` +
        'Get the source of that version, or choose the matching install with --prefix.',
    );
  }
  const headers = header.map((each) => includeName(each, source, internals, target));
  const patterns = headers.map((name) => `^${name.replaceAll(/[^\w/]/g, '\\$&')}$`);
  return {
    target: { ...target, apiHeaders: new RegExp([target.apiHeaders.source, ...patterns].join('|')) },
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
    `Wrote bindings to ${target.name} ${api.version} (${prefix}) in ${out}. Its api.json lists what was skipped.`,
  );
  const { file, prefixVariable } = target.loader;
  if (!findLibrary(prefix, file)) {
    console.error(
      `${file} is not in ${libraryFolders(prefix).join(', ')}. Set ${prefixVariable} when you use these bindings.`,
    );
  }
}
