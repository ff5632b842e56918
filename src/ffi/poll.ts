import koffi from 'koffi';

type PollHandle = ReturnType<typeof koffi.node.poll>;

// A collected handle stops polling, and takes an unreferenced owner's pending work with it.
const open = new Set<DescriptorWatch>();

/** A thread's event loop turns once more after `process.exit()`, and koffi would abort in the callback. */
function closeAll(): void {
  for (const watch of open) watch.close();
}

/** Tells when a descriptor is readable. Safe to use after `close()`, which koffi's own handle is not. */
export class DescriptorWatch {
  #handle: PollHandle | undefined;
  #watching = true;
  #keepAlive = true;
  readonly #onReadable: () => void;

  constructor(descriptor: number, onReadable: () => void) {
    this.#onReadable = onReadable;
    this.#handle = koffi.node.poll(descriptor, { readable: true }, onReadable);
    if (open.size === 0) process.on('exit', closeAll);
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
    if (open.delete(this) && open.size === 0) process.off('exit', closeAll);
  }
}
