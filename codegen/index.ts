/**
 * Describes a C library of your own to `ucx-ts generate --target`.
 * @module
 */
export { defineTarget, type TargetDefinition } from './definition.ts';
