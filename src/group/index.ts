/**
 * Jobs of many processes, with collectives on UCC. Start with `joinGroup()`.
 * @module
 */
export type { ReduceOp } from './arithmetic.ts';
export type { ElementType, ForeignArray, GroupData } from './elements.ts';
export { GroupError } from './failure.ts';
export { Group } from './group.ts';
export { joinGroup, type JoinOptions } from './join.ts';
export type {
  CallOptions,
  MessageOptions,
  PartsOptions,
  ReduceOptions,
  RootOptions,
  ScanOptions,
  SplitOptions,
} from './options.ts';
