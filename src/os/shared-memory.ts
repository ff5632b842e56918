import { readFileSync, statfsSync } from 'node:fs';
import * as c from '../../generated/libc/index.ts';
import { viewOf } from '../ffi/pointer.ts';
import { mapAgain } from './libc.ts';

/** What is left to other programs: half of all there is, or this much if that is less. */
const RESERVE = { segments: 1024, bytes: 256 * 1024 * 1024 };
const PAGE_BYTES = 4096;

const limit = (name: string): number => Number(readFileSync(`/proc/sys/kernel/${name}`, 'latin1'));
const spares = (total: number, free: number, reserve: number): boolean =>
  free >= Math.min(total / 2, reserve);

/** Whether that much can be taken from the folder, or without one from System V, and still leave plenty. */
export function hasSharedMemoryToSpare(bytes: number, folder: string | undefined): boolean {
  try {
    if (folder !== undefined) {
      const { blocks, bavail, bsize } = statfsSync(folder);
      return spares(blocks * bsize, bavail * bsize - bytes, RESERVE.bytes);
    }
    const sizes = readFileSync('/proc/sysvipc/shm', 'latin1')
      .split('\n')
      .slice(1, -1)
      .map((line) => Number(line.trim().split(/ +/, 4)[3]));
    const [segments, total] = [limit('shmmni'), limit('shmall') * PAGE_BYTES];
    const free = sizes.reduce((left, size) => left - size, total - bytes);
    return (
      spares(segments, segments - sizes.length - 1, RESERVE.segments) && spares(total, free, RESERVE.bytes)
    );
  } catch {
    return false;
  }
}

const views = new FinalizationRegistry<[start: bigint, length: number]>((mapping) => c.munmap(...mapping));

/** A mapping of its own of shared memory, which lasts until it is collected. Nothing for memory that is not shared. */
export function lastingView(start: number, length: number): ArrayBuffer | undefined {
  const lead = start % c.getpagesize();
  const copy = mapAgain(BigInt(start - lead), lead + length);
  if (copy === undefined) return undefined;
  const view = viewOf(copy + BigInt(lead), length);
  views.register(view, [copy, lead + length]);
  return view;
}
