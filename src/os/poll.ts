import type { Socket } from 'node:net';
import koffi from 'koffi';
import * as c from '../../generated/libc/index.ts';
import { control, EPOLL } from './epoll.ts';
import { isMainThread } from './thread-end.ts';
import { timers } from './timers.ts';

/** Tells when a descriptor is readable. It is safe to use after `close()`. */
export interface DescriptorWatch {
  /** Call before each sleep. */
  set(watching: boolean, keepAlive: boolean): void;
  close(): void;
}

export function watchDescriptor(descriptor: number, onReadable: () => void): DescriptorWatch {
  // koffi's poll does not work under Deno.
  return new (isMainThread() && !process.versions['deno'] ? PollWatch : ThreadWatch)(descriptor, onReadable);
}

// A collected handle stops polling, and takes an unreferenced owner's pending work with it.
const open = new Set<DescriptorWatch>();

/** Node turns its event loop once more as it exits, and koffi would abort in the callback. */
function closeAll(): void {
  for (const watch of open) watch.close();
}

/** jest gives its tests a copy of `process`, which never emits `'exit'`. */
const realProcess = (): NodeJS.Process => process.getBuiltinModule('node:vm').runInThisContext('process');

/** Later releases run none after koffi's callback. */
const RUNS_MICROTASKS = parseInt(process.versions.node) <= 24;

class PollWatch implements DescriptorWatch {
  #handle: ReturnType<typeof koffi.node.poll> | undefined;
  #watching = true;
  #keepAlive = true;
  readonly #onReadable: () => void;

  constructor(descriptor: number, onReadable: () => void) {
    this.#onReadable = RUNS_MICROTASKS ? onReadable : () => void timers.setImmediate(onReadable);
    this.#handle = koffi.node.poll(descriptor, { readable: true }, this.#onReadable);
    if (open.size === 0) realProcess().on('exit', closeAll);
    open.add(this);
  }

  set(watching: boolean, keepAlive: boolean): void {
    const handle = this.#handle;
    if (handle === undefined) return;
    if (watching !== this.#watching) {
      if (watching) handle.start({ readable: true }, this.#onReadable);
      else handle.stop();
    }
    if (keepAlive !== this.#keepAlive) {
      if (keepAlive) handle.ref();
      else handle.unref();
    }
    this.#watching = watching;
    this.#keepAlive = keepAlive;
  }

  close(): void {
    this.#handle?.close();
    this.#handle = undefined;
    if (open.delete(this) && open.size === 0) realProcess().off('exit', closeAll);
  }
}

/**
 * koffi's poll aborts the process if it fires in a thread that is being ended, so a thread lets Node watch.
 * Node opens only sockets and pipes, so it is given a pipe that is then swapped for an epoll descriptor.
 * Once that is readable, Node's read fails without taking anything and the socket closes: each sleep needs a
 * new one.
 */
class ThreadWatch implements DescriptorWatch {
  readonly #onReadable: () => void;
  #descriptor: number | undefined;
  #socket: Socket | undefined;

  constructor(descriptor: number, onReadable: () => void) {
    this.#onReadable = onReadable;
    this.#descriptor = descriptor;
  }

  set(watching: boolean, keepAlive: boolean): void {
    if (watching && this.#descriptor !== undefined) this.#socket ??= this.#open(this.#descriptor);
    else this.#stop();
    if (keepAlive) this.#socket?.ref();
    else this.#socket?.unref();
  }

  close(): void {
    this.#stop();
    this.#descriptor = undefined;
  }

  #stop(): void {
    this.#socket?.destroy();
    this.#socket = undefined;
  }

  #open(descriptor: number): Socket | undefined {
    const ends = new Int32Array(2);
    if (c.pipe2(ends, c.O_CLOEXEC) !== 0) {
      // Out of descriptors: look again shortly.
      timers.setTimeout(this.#onReadable, 1);
      return undefined;
    }
    const [fd = 0, unused = 0] = ends;
    c.close(unused);
    const socket = new (process.getBuiltinModule('node:net').Socket)({ fd, readable: true, writable: false });
    const epoll = c.epoll_create1(c.EPOLL_CLOEXEC);
    control('add', { epoll, descriptor, events: EPOLL.in, data: 0n });
    c.dup3(epoll, fd, c.O_CLOEXEC);
    c.close(epoll);
    return socket.on('error', () => {
      if (this.#socket === socket) this.#socket = undefined;
      this.#onReadable();
    });
  }
}

/** Gives the function that holds the thread until the descriptor is readable, and says whether it is. */
export function readableWithin(descriptor: number): (milliseconds: number) => boolean {
  const wanted = c.pollfd.create({ fd: descriptor, events: c.POLLIN });
  return (milliseconds) => c.poll(wanted, 1, milliseconds) === 1;
}

/** Calls back once, from the event loop, when the descriptor is readable. Returns the function that calls it off. */
export function onceReadable(descriptor: number, callback: () => void): () => void {
  let wanted = true;
  const watch = watchDescriptor(descriptor, () => {
    // A thread that is out of descriptors only asks for a look.
    if (wanted && !readableWithin(descriptor)(0)) return watch.set(true, false);
    watch.close();
    timers.setImmediate(() => wanted && callback());
  });
  watch.set(true, false);
  return () => {
    wanted = false;
    watch.close();
  };
}
