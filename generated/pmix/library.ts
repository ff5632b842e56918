// Written by ucx-ts generate. Do not edit.

import { Library } from '../../src/ffi/index.ts';

export const library = new Library<never>({
  name: 'PMIx',
  code: 'ERR_PMIX',
  file: 'libpmix.so.2',
  prefixVariable: 'NODE_PMIX_PREFIX',
  remedy: 'Install PMIx (Debian: apt install libpmix2; conda-forge: libpmix)',
  versionSymbol: 'PMIx_Get_version',
  readVersion(native) {
    const version = native.func('PMIx_Get_version', 'str', [])();
    return version;
  },
  environment: {},
  releases: ['4.2'],
  since: {},
  removed: {},
  inline: [],
  constants: {},
  lookups: {},
  sizes: [],
});
