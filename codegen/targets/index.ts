import type { Target } from '../target.ts';
import { clang } from './clang/index.ts';
import { cuda } from './cuda/index.ts';
import { libc } from './libc/index.ts';
import { libfabric } from './libfabric/index.ts';
import { pmix } from './pmix/index.ts';
import { ucc } from './ucc/index.ts';
import { ucx } from './ucx/index.ts';

/** By the name that `--target` takes. */
export const targets: Record<string, Target> = { ucx, ucc, pmix, libfabric, clang, libc, cuda };

/** Bindings that this package ships. Paths are relative to the checkout. */
export interface Shipment {
  target: Target;
  digests: string;
  breaks: string;
  folder: string;
}

export const shipments: Shipment[] = [
  { target: ucx, digests: 'headers/releases', breaks: 'headers/breaks.json', folder: 'generated' },
  { target: ucc, digests: 'headers/ucc', breaks: 'headers/ucc-breaks.json', folder: 'generated/ucc' },
  { target: pmix, digests: 'headers/pmix', breaks: 'headers/pmix-breaks.json', folder: 'generated/pmix' },
  { target: clang, digests: 'headers/clang', breaks: 'headers/clang-breaks.json', folder: 'generated/clang' },
  { target: libc, digests: 'headers/libc', breaks: 'headers/libc-breaks.json', folder: 'generated/libc' },
  { target: cuda, digests: 'headers/cuda', breaks: 'headers/cuda-breaks.json', folder: 'generated/cuda' },
];
