// Written by ucx-ts generate. Do not edit.

import { Library } from '../../src/ffi/index.ts';
import { loaded } from '../index.ts';

export const library = new Library<never>({
  name: 'UCC',
  code: 'ERR_UCC',
  file: 'libucc.so.1',
  prefixVariable: 'NODE_UCC_PREFIX',
  remedy: 'Install UCC beside the UCX that it was built for (conda-forge: ucc)',
  beside: loaded,
  versionSymbol: 'ucc_get_version_string',
  readVersion(native) {
    const version = native.func('ucc_get_version_string', 'str', [])();
    return version;
  },
  environment: {
    UCC_LOG_FILE: 'stderr',
  },
  releases: ['1.8'],
  since: {},
  removed: {},
  inline: [
    'ucc_init',
    'ucc_collective_test',
    'UCC_BIT',
    'UCC_MASK',
    'UCC_PREDEFINED_DT',
    'UCC_VERSION',
  ],
  constants: {},
  lookups: {},
  sizes: [],
});
