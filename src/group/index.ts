/**
 * Jobs of many processes, with collectives on UCC. Start with `joinGroup()`.
 * @module
 */
export type { ElementType, ForeignArray, GroupData, ReduceOp } from './elements.ts';
export { GroupError } from './failure.ts';
export { Group } from './group.ts';
export { joinGroup, type JoinOptions } from './join.ts';
export type { CallOptions, PartsOptions, ReduceOptions, RootOptions, SplitOptions } from './options.ts';
