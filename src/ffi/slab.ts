// Memory that never moves. It comes in slabs, as small Buffers do: an ArrayBuffer for each record would triple its cost.

import koffi from 'koffi';

const SLAB_SIZE = 8192;

let slab = { view: new DataView(new ArrayBuffer(0)), address: 0, start: 0, end: 0 };

/** Reserves zeroed bytes at `start`. Take the answer apart at once: the next call changes it. */
export function reserve(size: number, align: number): { view: DataView; address: number; start: number } {
  if (slab.end + align + size > slab.view.byteLength) {
    const memory = new ArrayBuffer(Math.max(SLAB_SIZE, size + align));
    slab = { view: new DataView(memory), address: Number(koffi.address(memory)), start: 0, end: 0 };
  }
  slab.start = Math.ceil((slab.address + slab.end) / align) * align - slab.address;
  slab.end = slab.start + size;
  return slab;
}
