// UCX frees a shared-memory endpoint only once its peer's queue has room, even by force. If the peer died
// with its queue full, the endpoint, its buffers and 4 MiB of the peer's memory stay for good, and the
// worker can never sleep again. No call gets round that, so we free one slot as the peer would have.
import { readFileSync, readlinkSync } from 'node:fs';
import { uct_mm_fifo_ctl_t } from '../../generated/private.ts';
import { creatorOfSegment, memcpy, withSharedMapping } from '../os/libc.ts';
import { nobodyIsBoundTo } from '../os/sockets.ts';
import { timers } from '../os/timers.ts';
import { forLoadedBuild } from './private-layouts.ts';
import { hasQuirk } from './quirks.ts';

/** Where the fields lie in the record that starts a queue's segment. */
type Layout = (typeof uct_mm_fifo_ctl_t)[string][number];

/** The head's top bit says that the owner is asleep. */
export const HEAD_BITS = 63;
/** `AF_UNIX`, and the abstract name that Linux makes up. */
const WAKE_UP_SOCKET = /^010000(3[0-9]|6[1-6]){5}$/;
/** The start and the inode, which for System V is the id. A POSIX one with no name comes from our PID namespace. */
const SEGMENT = /^([0-9a-f]+)-\S+ rw-s 0+ \S+ (\d+) .*\/(?:(SYSV)0+|ucx_shm_posix_\w+) \(deleted\)$/gm;
/** A dying process closes its descriptors one by one. */
const DELAY_MS = 50;

/** More than all that can wait for one queue before its owner's death is known. */
const AMPLE_SLOTS = 2n ** 20n;

let planned: NodeJS.Timeout | undefined;

/** A worker that waits on such a queue is polling, so none needs waking. */
export function unblockDeadQueuesSoon(): void {
  planned ??= timers
    .setTimeout(() => {
      planned = undefined;
      freeSlots(1n);
    }, DELAY_MS)
    .unref();
}

/** Lets out, at the next poll, all that waits for the queues of a process that has gone. */
export function openDeadQueueOf(pid: number): void {
  freeSlots(AMPLE_SLOTS, pid);
}

function freeSlots(count: bigint, pid?: number): void {
  const layout = hasQuirk('waitsForDeadQueue') ? forLoadedBuild(uct_mm_fifo_ctl_t) : undefined;
  if (layout === undefined) return;
  for (const { start, inode, isSysv } of queueSegments()) {
    withSharedMapping(start, layout.size, (segment) => {
      const queue = readDeadQueue(segment, layout, isSysv ? Number(inode) : undefined);
      if (queue === undefined || queue.owner !== (pid ?? queue.owner)) return;
      const tail = BigUint64Array.of(queue.tail + count);
      memcpy(segment + BigInt(layout.offsets.tail), tail, tail.byteLength);
    });
  }
}

/** The shared memory of this process that may start with a queue. */
export function queueSegments(): { start: bigint; inode: string; isSysv: boolean }[] {
  try {
    const matches = readFileSync('/proc/self/maps', 'latin1').matchAll(SEGMENT);
    return Array.from(matches, ([, start, inode, sysv]) => ({
      start: BigInt(`0x${start}`),
      inode: inode!,
      isSysv: sysv !== undefined,
    }));
  } catch {
    // Out of descriptors. A stalled worker asks again.
    return [];
  }
}

/** Gives nothing for other memory, an empty queue, or one whose owner may be alive. */
function readDeadQueue(
  segment: bigint,
  { size, offsets }: Layout,
  sysvId: number | undefined,
): { owner: number; tail: bigint } | undefined {
  const control = Buffer.alloc(size);
  memcpy(control, segment, control.length);
  const socket = control.subarray(
    offsets.signal_sockaddr,
    offsets.signal_sockaddr + control.readUInt32LE(offsets.signal_addrlen),
  );
  if (!WAKE_UP_SOCKET.test(socket.toString('hex'))) return undefined;
  const tail = control.readBigUInt64LE(offsets.tail);
  if (tail >= BigInt.asUintN(HEAD_BITS, control.readBigUInt64LE(offsets.head))) return undefined;
  const owner = sysvId === undefined ? control.readInt32LE(offsets.pid) : creatorOfSegment(sysvId);
  if (owner === undefined || mayBeOnAnotherNetwork(owner) || !nobodyIsBoundTo(socket)) return undefined;
  return { owner, tail };
}

/** The sockets of another network namespace cannot be seen from this one. */
function mayBeOnAnotherNetwork(pid: number): boolean {
  try {
    return readlinkSync(`/proc/${pid}/ns/net`) !== readlinkSync('/proc/self/ns/net');
  } catch (error) {
    return (error as NodeJS.ErrnoException).code !== 'ENOENT';
  }
}
