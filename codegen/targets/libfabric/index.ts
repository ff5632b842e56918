import { readEntryHeader } from '../../install.ts';
import type { Target } from '../../target.ts';

export const libfabric: Target = {
  name: 'libfabric',
  file: 'codegen/targets/libfabric/index.ts',

  entry: readEntryHeader('libfabric.h'),
  owns: /^rdma\/(fabric|fi_\w+)\.h$/,
  headersRemedy: 'Install them (Debian: apt install libfabric-dev)',
  systemRecords: ['iovec'],
  versionConstants: ['FI_MAJOR_VERSION', 'FI_MINOR_VERSION'],

  apiHeaders: /^rdma\//,
  allowlist: [],
  handWritten: [],

  moduleOf: () => 'rdma',
  // Flags are 64-bit macros, and must all be bigints to combine with each other.
  isBigInt: (_name, { type }) => type === 'uint64',
  baseField: 'fid',

  loader: {
    code: 'ERR_LIBFABRIC',
    file: 'libfabric.so.1',
    prefixVariable: 'NODE_LIBFABRIC_PREFIX',
    remedy: 'Install libfabric (Debian: apt install libfabric1)',
    // The PSM libraries that it links would otherwise replace the signal handlers.
    environment: { IPATH_NO_BACKTRACE: '1' },
    version: { symbol: 'fi_version', bits: 16 },
  },
};
