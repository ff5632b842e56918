// UCX's TCP endpoint outlives its own destruction until the peer's has gone too. If it still waits for room in its
// socket, and finds both the room and the peer's goodbye in one event, it frees itself and then goes on to write.
// Every release from 1.13 to 1.22 crashes there.
import { constants, uct_tcp_ep_t } from '../../generated/private.ts';
import { control, EPOLL, watchesFor } from '../os/epoll.ts';
import { readProcess } from '../os/libc.ts';
import { endWriting } from '../os/sockets.ts';
import { forLoadedBuild, layoutOfClass, possibleLanesOf } from './private-layouts.ts';

/** Nothing if that is no memory, or the kernel does not say. */
const wordAt = (address: number): number | undefined => readProcess(process.pid, 0, 0, 0, address);

function endFullSocketsAmong(handle: bigint, endpoints: bigint[]): void {
  const offsets = layoutOfClass(uct_tcp_ep_t, 'uct_tcp_ep_t')?.offsets;
  const values = forLoadedBuild(constants);
  if (!offsets || !values) return;
  const readAndWrite = values.UCS_EVENT_SET_EVREAD | values.UCS_EVENT_SET_EVWRITE;
  // Only spares most closes a search of all sockets, so a wrong yes for another transport does no harm.
  const mayWaitForRoom = (endpoint: bigint) =>
    ((wordAt(Number(endpoint) + offsets.events) ?? 0) & 0xff) === readAndWrite;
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
  endFullSocketsAmong(endpoint, possibleLanesOf(endpoint));
}
