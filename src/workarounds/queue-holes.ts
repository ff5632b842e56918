// A shared-memory sender claims a slot of its reader's queue, fills it, and then flips the slot's owner bit
// (`uct_mm_ep_am_common_send`). If it dies in between, the reader waits at that hole for good, for all its peers. So we
// finish the slot, as an active message that our own handler ignores.
import { readdirSync, readFileSync } from 'node:fs';
import * as tables from '../../generated/private.ts';
import { readAddress, viewOf } from '../ffi/pointer.ts';
import { HEAD_BITS, queueSegments } from './dead-queues.ts';
import { workerLayout } from './keep-alive.ts';
import { forLoadedBuild, isQueueInterface, layoutOfClass, WORD } from './private-layouts.ts';
import { forLoadedRelease, hasQuirk } from './quirks.ts';

const bytesAt = (address: number, length: number): Buffer => Buffer.from(viewOf(BigInt(address), length));

function readOrEmpty(read: () => string): string {
  try {
    return read();
  } catch {
    return '';
  }
}

const readProc = (path: string): string => readOrEmpty(() => readFileSync(`/proc/${path}`, 'latin1'));

/** No slot says whose it is. A process that maps the queue and is held up outside a system call may yet finish it. */
function aSenderIsHeldUp(inode: string): boolean {
  return readdirSync('/proc').some((pid) => {
    if (!/^\d+$/.test(pid) || !/\) [TtD] /.test(readProc(`${pid}/stat`))) return false;
    if (!new RegExp(`^\\S+ rw-s \\S+ \\S+ ${inode} `, 'm').test(readProc(`${pid}/maps`))) return false;
    const threads = readOrEmpty(() => readdirSync(`/proc/${pid}/task`).join()).split(',');
    return threads.some((thread) => !/^\d/.test(readProc(`${pid}/task/${thread}/syscall`)));
  });
}

/** A slot that a sender has claimed and not finished, at which the reader stands. */
export interface Hole {
  /** The same for as long as it stays. */
  readonly name: string;
  /** Does nothing while its sender may still be alive. */
  fill(ignoredId: number): void;
}

/** One of a worker's own queues. */
export interface OwnQueue {
  /** How many slots senders have claimed, and the reader has passed. */
  claimed(): number;
  passed(): number;
  hole(): Hole | undefined;
}

/** They are good for as long as the worker is. Gives nothing on a release whose layouts the generator has not read. */
export function ownQueues(worker: bigint): OwnQueue[] | undefined {
  const at = hasQuirk('waitsAtHole') ? workerLayout()?.offsets : undefined;
  const iface = layoutOfClass(tables.uct_mm_iface_t, 'uct_mm_iface_t');
  const ifaceAt = forLoadedRelease(tables.ucp_worker_iface_t)?.[0]?.offsets.iface;
  const control = forLoadedBuild(tables.uct_mm_fifo_ctl_t);
  const element = forLoadedBuild(tables.uct_mm_fifo_element_t);
  const header = forLoadedBuild(tables.ucp_am_hdr_t);
  const values = forLoadedBuild(tables.constants);
  if (!at || !iface || ifaceAt === undefined || !control || !element || !header || !values) return undefined;

  const segments = queueSegments();
  const list = readAddress(Number(worker) + at.ifaces);
  const count = bytesAt(Number(worker) + at.num_ifaces, 4).readUInt32LE();
  return Array.from({ length: count }, (_, index): OwnQueue[] => {
    const start = readAddress(readAddress(list + index * WORD) + ifaceAt);
    if (!isQueueInterface(BigInt(start))) return [];
    const queue = readAddress(start + iface.offsets.recv_fifo_ctl);
    const segment = segments.find((each) => each.start === BigInt(queue));
    if (segment === undefined || readAddress(start + iface.offsets.recv_fifo_elems) !== queue + control.size)
      return [];
    const [fields, head] = [bytesAt(start, iface.size), bytesAt(queue + control.offsets.head, WORD)];
    const slots = fields.readUInt32LE(iface.offsets['config.fifo_size']);
    const slotBytes = fields.readUInt32LE(iface.offsets['config.fifo_elem_size']);
    const claimed = (): number => Number(BigInt.asUintN(HEAD_BITS, head.readBigUInt64LE()));
    const passed = (): number => Number(fields.readBigUInt64LE(iface.offsets.read_index));
    const hole = (): Hole | undefined => {
      const next = passed();
      const slot = bytesAt(queue + control.size + (next % slots) * slotBytes, slotBytes);
      const lap = Math.floor(next / slots) % 2 === 1 ? values.UCT_MM_FIFO_ELEM_FLAG_OWNER : 0;
      const isFinished = (): boolean =>
        (slot[element.offsets.flags]! & values.UCT_MM_FIFO_ELEM_FLAG_OWNER) === lap;
      if (claimed() <= next || isFinished()) return undefined;
      const fill = (ignoredId: number): void => {
        if (aSenderIsHeldUp(segment.inode) || isFinished()) return;
        slot
          .fill(0, element.size, element.size + header.size)
          .writeUInt16LE(ignoredId, element.size + header.offsets.am_id);
        slot[element.offsets.am_id] = values.UCP_AM_ID_AM_SINGLE;
        slot.writeUInt16LE(header.size, element.offsets.length);
        slot[element.offsets.flags] = values.UCT_MM_FIFO_ELEM_FLAG_INLINE | lap;
      };
      return { name: `${queue} ${next}`, fill };
    };
    return [{ claimed, passed, hole }];
  }).flat();
}
