// Entry "ucx-ts/ucc": UCC's C API under its C names.

export * from '../../generated/ucc/index.ts';
