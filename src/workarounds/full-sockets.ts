// UCX's TCP endpoint outlives its own destruction until the peer's has gone too. If it still waits for room in its
// socket, and finds both the room and the peer's goodbye in one event, it frees itself and then goes on to write.
// Every release from 1.13 to 1.22 crashes there.
import { viewOf } from '../ffi/pointer.ts';
import { control, EPOLL, watchesFor } from '../os/epoll.ts';
import { readProcess } from '../os/libc.ts';
import { endWriting } from '../os/sockets.ts';

/** A TCP endpoint has the events that it waits for in the third byte of this word. */
const EVENTS_WORD = 8;
const READ_AND_WRITE = 3;
/** A `ucp_ep_h` lists its lanes within so many bytes, at an offset that depends on the release. */
const LANES_WITHIN = 64;

/** Nothing if that is no memory, or the kernel does not say. */
const wordAt = (address: number): number | undefined => readProcess(process.pid, 0, 0, 0, address);

/** Only spares most closes a search of all sockets, so a wrong yes does no harm. */
function mayWaitForRoom(endpoint: bigint): boolean {
  return (((wordAt(Number(endpoint) + EVENTS_WORD) ?? 0) >>> 16) & 0xff) === READ_AND_WRITE;
}

function endFullSocketsAmong(handle: bigint, endpoints: bigint[]): void {
  const canLook = wordAt(Number(handle)) !== undefined;
  const suspects = canLook ? endpoints.filter(mayWaitForRoom) : endpoints;
  if (suspects.length === 0) return;
  for (const watch of watchesFor(suspects)) {
    if ((watch.events & EPOLL.in) === 0 || (watch.events & EPOLL.out) === 0) continue;
    control('change', { ...watch, events: EPOLL.in });
    // UCX's goodbye waits behind the rest of the message, and so never leaves.
    endWriting(watch.descriptor);
  }
}

/** Call just before a `uct_ep_h` is destroyed. */
export function endFullSocket(endpoint: bigint): void {
  endFullSocketsAmong(endpoint, [endpoint]);
}

/** Call just before a `ucp_ep_h` is closed by force. */
export function endFullSocketsOfLanes(endpoint: bigint): void {
  const words = new BigUint64Array(viewOf(endpoint, LANES_WITHIN));
  endFullSocketsAmong(endpoint, [...words].filter(Boolean));
}
