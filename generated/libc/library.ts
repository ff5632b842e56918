// Written by ucx-ts generate. Do not edit.

import { Library } from '../../src/ffi/index.ts';

export const library = new Library<never>({
  name: 'libc',
  code: 'ERR_UCX',
  file: '',
  prefixVariable: 'NODE_LIBC_PREFIX',
  remedy: 'Install libc',
  environment: {},
  releases: [''],
  since: {},
  removed: {},
  inline: [],
  symbols: {
    fcntl_int: 'fcntl',
    ioctl_pointer: 'ioctl',
    syscall_three: 'syscall',
  },
  constants: {},
  lookups: {},
  sizes: [],
});
