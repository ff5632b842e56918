// Entry "ucx-ts/checked": the same names, where a call returns its outputs and throws a failed status.

export * from '../../generated/checked.ts';
