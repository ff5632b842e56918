// node:tls and node:http2 take over the handle of a `net.Socket`, which from then on neither ends nor closes by
// itself. Any other stream they wrap, and if that does either, what they still hold is lost.
import type { Duplex } from 'node:stream';

/** Call from `pause()`, the first thing that the wrapper does. Nothing but the stack gives it away. */
export function isBeingWrapped(): boolean {
  return String(new Error().stack).includes('JSStreamSocket');
}

/** Tells the wrapper of the peer's end, after the last chunk. Unlike `push(null)`, it leaves the socket open. */
export function passEndOn(socket: Duplex): void {
  if (socket.readableLength > 0) socket.once('data', () => process.nextTick(passEndOn, socket));
  else if (!socket.destroyed) socket.emit('end');
}
