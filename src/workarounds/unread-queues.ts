// UCX's flush on shared memory does not wait for the reader, whose UCX acts on a disconnect before it has read its
// queue, and then drops all that needs the endpoint (`ucp_ep_cm_remote_disconnect_progress`). So we look at the queue.
import { uct_mm_ep_t, uct_mm_fifo_ctl_t } from '../../generated/private.ts';
import { readAddress, viewOf } from '../ffi/pointer.ts';
import { HEAD_BITS, queueSegments } from './dead-queues.ts';
import { forLoadedBuild, isQueueLane, layoutOfClass, possibleLanesOf } from './private-layouts.ts';

/** Gives the function that says whether the peer has read what its queues hold now. It is good until the endpoint fails. */
export function watchQueuesOf(endpoint: bigint): () => boolean {
  const lane = layoutOfClass(uct_mm_ep_t, 'uct_mm_ep_t');
  const control = forLoadedBuild(uct_mm_fifo_ctl_t);
  if (!lane || !control) return () => true;
  const starts = new Set(queueSegments().map(({ start }) => start));
  const queues = possibleLanesOf(endpoint)
    .filter(isQueueLane)
    .map((word) => BigInt(readAddress(Number(word) + lane.offsets.fifo_ctl)))
    .filter((start) => starts.has(start))
    .map((start) => new DataView(viewOf(start, control.size)));
  const headOf = (queue: DataView): bigint => queue.getBigUint64(control.offsets.head, true);
  const ends = queues.map((queue) => BigInt.asUintN(HEAD_BITS, headOf(queue)));
  // The tail moves only now and then, but a reader sleeps only on an empty queue.
  const isAsleep = (queue: DataView): boolean => headOf(queue) >> BigInt(HEAD_BITS) === 1n;
  return () =>
    queues.every(
      (queue, index) => isAsleep(queue) || queue.getBigUint64(control.offsets.tail, true) >= ends[index]!,
    );
}
