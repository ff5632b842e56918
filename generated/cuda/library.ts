// Written by ucx-ts generate. Do not edit.

import { Library } from '../../src/ffi/index.ts';

export const library = new Library<never>({
  name: 'CUDA',
  code: 'ERR_CUDA',
  file: 'libcuda.so.1',
  prefixVariable: 'NODE_CUDA_PREFIX',
  remedy: 'Install NVIDIA\'s driver',
  environment: {},
  releases: [''],
  since: {},
  removed: {},
  inline: [],
  symbols: {
    cuMemAlloc: 'cuMemAlloc_v2',
    cuMemFree: 'cuMemFree_v2',
  },
  constants: {},
  lookups: {},
  sizes: [],
});
