// Written by ucx-ts generate. Do not edit.

import { Library } from '../../src/ffi/index.ts';

export const library = new Library<never>({
  name: 'libclang',
  code: 'ERR_LIBCLANG',
  file: 'libclang.so',
  prefixVariable: 'NODE_LIBCLANG_PREFIX',
  remedy: 'Install libclang',
  environment: {},
  releases: ['0.64'],
  since: {},
  removed: {},
  inline: [],
  constants: {},
  lookups: {},
  sizes: [],
});
