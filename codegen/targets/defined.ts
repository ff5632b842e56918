// Turns a definition into a target, with the defaults of a plain C library.

import { existsSync } from 'node:fs';
import { basename, dirname, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { defineTarget, type TargetDefinition } from '../definition.ts';
import { GenerateError } from '../model.ts';
import type { Target } from '../target.ts';

/** A global or sticky expression would remember where its last test stopped. */
const stateless = (pattern: RegExp) => new RegExp(pattern.source, pattern.flags.replaceAll(/[gy]/g, ''));

export function targetOf(definition: TargetDefinition, file: string): Target {
  const { name, headers, library, version, masks, defines = {}, environment = {} } = definition;
  const mistake = (message: string) => new GenerateError(`${file}: ${message}`);
  const existing = (field: string) => (path: string) => {
    const full = resolve(dirname(file), path);
    if (existsSync(full)) return full;
    throw mistake(`${field} names ${full}, which does not exist`);
  };
  const owns = stateless(definition.owns);
  if (!headers.some((header) => owns.test(header)))
    throw mistake(`owns (${owns}) matches none of headers (${headers.join(', ')})`);
  const status = typeof definition.status === 'string' ? { type: definition.status } : definition.status;
  const capitals = name.toUpperCase().replaceAll(/\W/g, '_');

  return {
    name,
    file,
    entry: [
      ...Object.entries(defines).map(([macro, value]) => `#define ${macro} ${value}`),
      ...headers.map((header) => `#include <${header}>`),
    ].join('\n'),
    includePaths: (definition.includePaths ?? []).map(existing('includePaths')),
    flags: [...(definition.flags ?? [])],
    owns,
    headersRemedy: `Install them, or check headers and includePaths in ${file}`,
    systemRecords: [],
    bindsForeignRecords: true,
    variadics: definition.variadics,
    versionConstants: [...(version?.constants ?? [])],
    apiHeaders: owns,
    allowlist: [],
    handWritten: (definition.inlines ?? []).map(existing('inlines')),
    masks: masks && {
      file,
      maskFields: [...masks.fields],
      pattern: stateless(masks.pattern),
      familyOf: (record) => masks.families?.[record] ?? record.replace(/_t$/, '').toUpperCase(),
      fieldsOf: masks.exceptions ?? {},
    },
    blocking: definition.async && stateless(definition.async),
    errno: definition.errno && stateless(definition.errno),
    bytes: definition.bytes && stateless(definition.bytes),
    status: status && { ...status, inputs: status.inputs && stateless(status.inputs) },
    moduleOf: () => 'api',
    isBigInt: () => false,
    loader: {
      code: `ERR_${capitals}`,
      file: basename(library),
      path: library.includes('/') ? existing('library')(library) : undefined,
      prefixVariable: `NODE_${capitals}_PREFIX`,
      remedy: `Install ${name}`,
      environment,
      version: version && { symbol: version.function, bits: version.bits },
    },
  };
}

/** The target that a user's module exports by default. */
export async function importTarget(path: string): Promise<Target> {
  const file = resolve(path);
  let definition: TargetDefinition;
  try {
    const { default: exported } = await import(pathToFileURL(file).href);
    if (exported === undefined) throw new Error('it needs `export default defineTarget({...})`');
    definition = defineTarget(exported);
  } catch (error) {
    throw new GenerateError(`${file}: ${error instanceof Error ? error.message : String(error)}`);
  }
  return targetOf(definition, file);
}
