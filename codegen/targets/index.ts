import type { Target } from '../target.ts';
import { libfabric } from './libfabric/index.ts';
import { ucx } from './ucx/index.ts';

/** By the name that `--target` takes. */
export const targets: Record<string, Target> = { ucx, libfabric };

/** The target whose bindings this package ships. */
export const shipped = ucx;
