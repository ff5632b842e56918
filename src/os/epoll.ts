// Changes to epoll sets that UCX owns.
import { readFileSync, readlinkSync } from 'node:fs';
import { call, openDescriptors } from './libc.ts';

// Linux's values, which x64 and arm64 share.
export const EPOLL = { in: 0x1, out: 0x4, error: 0x8 } as const;
const OPERATIONS = { add: 1, remove: 2, change: 3 } as const;

export interface Watch {
  epoll: number;
  descriptor: number;
  events: number;
  data: bigint;
}

export function control(
  operation: keyof typeof OPERATIONS,
  { epoll, descriptor, events, data }: Watch,
): boolean {
  const event = Buffer.alloc(16);
  event.writeUInt32LE(events);
  // x64 packs the record, and arm64 does not.
  event.writeBigUInt64LE(data, process.arch === 'x64' ? 4 : 8);
  return call('int epoll_ctl(int, int, int, void *)', epoll, OPERATIONS[operation], descriptor, event) === 0;
}

function watchesOf(epoll: number): Watch[] {
  try {
    if (readlinkSync(`/proc/self/fd/${epoll}`) !== 'anon_inode:[eventpoll]') return [];
    const text = readFileSync(`/proc/self/fdinfo/${epoll}`, 'latin1');
    return [...text.matchAll(/^tfd: *(\d+) events: *(\w+) data: *(\w+)/gm)].map((match) => ({
      epoll,
      descriptor: Number(match[1]),
      events: Number.parseInt(match[2]!, 16),
      data: BigInt(`0x${match[3]!}`),
    }));
  } catch {
    // Such as the descriptor that listed the others.
    return [];
  }
}

/** The descriptors that Node's event loops watch, which have their own number as their data. */
export function watchedByNode(): Set<number> {
  const watches = openDescriptors().flatMap(watchesOf);
  return new Set(
    watches.filter(({ data, descriptor }) => data === BigInt(descriptor)).map(({ descriptor }) => descriptor),
  );
}

/** The watches of this process whose data is one of these pointers. None if no descriptor is left to look with. */
export function watchesFor(pointers: bigint[]): Watch[] {
  try {
    // Node's own watches have their descriptor as their data.
    const isWanted = ({ data, descriptor }: Watch): boolean =>
      pointers.includes(data) && data !== BigInt(descriptor);
    return openDescriptors().flatMap(watchesOf).filter(isWanted);
  } catch {
    return [];
  }
}
