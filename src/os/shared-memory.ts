import { readFileSync, statfsSync } from 'node:fs';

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
