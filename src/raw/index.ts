// Entry "ucx-ts/raw": UCX's C API under its C names.

export * from '../../generated/index.ts';
