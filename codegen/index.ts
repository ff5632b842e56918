// Entry "ucx-ts/codegen": describes a C library of your own to `ucx-ts generate --target`.

export { defineTarget, type TargetDefinition } from './definition.ts';
