// Runs the generator's three stages on a header of our own, as a library called "sample".
import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { analyze, merge } from '../../dist/codegen/analyze/index.js';
import { emit } from '../../dist/codegen/emit/index.js';
import { writeFiles } from '../../dist/codegen/output.js';
import { parse } from '../../dist/codegen/parse/index.js';
import { gcc, scratch, write } from './support.js';

const target = {
  name: 'sample',
  versionConstants: [],
  apiHeaders: /^sample\//,
  allowlist: ['sample_version'],
  masks: {
    maskFields: ['field_mask'],
    pattern: /^(\w+?)_FIELD_(\w+)$/,
    familyOf: (record) => record.replace(/_t$/, '').toUpperCase(),
    fieldsOf: { JOB_FIELD_BUFFER: ['address', 'length'] },
  },
  moduleOf: (header) => (header === 'version.h' ? 'version' : 'sample'),
  isBigInt: () => false,
  baseField: 'super',
  loader: {
    code: 'ERR_SAMPLE',
    file: 'libsample.so',
    prefixVariable: 'SAMPLE_PREFIX',
    remedy: 'Build it',
    environment: {},
    version: { symbol: 'sample_version' },
  },
};

/** Builds the sample library from C source, and gives the environment in which its bindings find it. */
export function buildSample(source, flags = []) {
  const prefix = scratch();
  mkdirSync(join(prefix, 'lib'));
  const version = 'const char *sample_version(void) { return "1.0"; }';
  gcc(`${source}\n${version}`, ['-shared', '-fPIC', ...flags], join(prefix, 'lib/libsample.so'));
  return { SAMPLE_PREFIX: prefix };
}

/** Binds `headers`, which are the texts of one header in releases 1.0, 1.1 and so on. Returns the files. */
export function bindSample(headers, { out, docs = false, prefix = scratch() } = {}) {
  write(join(prefix, 'include/version.h'), 'const char *sample_version(void);');
  const apis = headers.map((header, minor) => {
    write(join(prefix, 'include/sample/api.h'), header);
    const entry = '#include <version.h>\n#include <sample/api.h>';
    const sources = {
      entry,
      roots: [join(prefix, 'include')],
      owns: /^(sample\/|version\.h)/,
      systemRecords: [],
      docs,
    };
    return { version: `1.${minor}`, ...parse(sources) };
  });
  const bindings = merge(analyze(apis, target), target);
  const files = emit(bindings, { runtime: 'ucx-ts/runtime', extension: '.js' });
  if (out) writeFiles(out, files);
  return files;
}
