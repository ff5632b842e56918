// Reads and writes C's memory by address. Addresses in user space fit in a number, and sums of those are cheap.

import koffi from 'koffi';

// Going through a lasting view is several times faster than asking koffi. A view may span unmapped
// memory, which is harmless: only the bytes that a caller asks for are touched.
const WINDOW_SIZE = 2 ** 16;
const MAX_WINDOWS = 256;
const windows = new Map<number, DataView>();

/** The position of an address in its window. */
export const within = (address: number): number => address & (WINDOW_SIZE - 1);

function openWindow(index: number): DataView {
  // Linux maps nothing there.
  if (!(index > 0)) throw new TypeError('Cannot follow a NULL or invalid pointer');
  if (windows.size === MAX_WINDOWS) windows.clear();
  const view = new DataView(koffi.view(index * WINDOW_SIZE, WINDOW_SIZE + 8));
  windows.set(index, view);
  return view;
}

/** The view that holds the eight bytes at an address. */
export function windowOf(address: number): DataView {
  // The index is a small integer more often than the address is, and those are the fastest keys.
  const index = Math.floor(address / WINDOW_SIZE);
  return windows.get(index) ?? openWindow(index);
}

/** A pointer that no number holds is no address, and gives one that `windowOf` refuses. */
export function addressAt(base: number | bigint, offset: number): number {
  return typeof base === 'number' ? base + offset : 0;
}

/** The pointer stored at an address. */
export function readPointer(at: bigint | number): bigint | null {
  const address = Number(at);
  return windowOf(address).getBigUint64(within(address), true) || null;
}

/** The same for a pointer that is known to be an address or NULL, as a number. */
export function readAddress(address: number): number {
  const view = windowOf(address);
  const at = within(address);
  return view.getUint32(at, true) + view.getUint32(at + 4, true) * 2 ** 32;
}

/** The `int` stored at an address. */
export function readInt32(base: number | bigint, offset = 0): number {
  const address = addressAt(base, offset);
  return windowOf(address).getInt32(within(address), true);
}
