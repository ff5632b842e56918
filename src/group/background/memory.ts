// What a collective does to host memory between UCC's requests. Memory that is known only by its address is
// copied in and out, since a thread of ours must make no view of it.

import { memcpy } from '../../os/libc.ts';
import { arrayOf, ofView, partOf, startOf, type Elements } from '../elements.ts';

/** It stays in the cache. */
const PIECE_BYTES = 64 * 1024;

let scratch: ArrayBuffer | undefined;

/** A few elements, or a copy of them. */
export function read(elements: Elements): NodeJS.TypedArray {
  if (elements.view) return arrayOf(elements);
  const array = new elements.element.Array(elements.count);
  memcpy(array, elements.start, elements.bytes);
  return array;
}

/** `change` may get them in pieces. */
export function update(elements: Elements, change: (piece: Elements) => void): void {
  if (elements.view) return change(elements);
  const { element, count } = elements;
  const most = PIECE_BYTES / element.Array.BYTES_PER_ELEMENT;
  for (let first = 0; first < count; first += most) {
    const part = partOf(elements, first, Math.min(most, count - first));
    const piece = ofView(
      new element.Array((scratch ??= new ArrayBuffer(PIECE_BYTES)), 0, part.count),
      element,
    );
    memcpy(piece.start, part.start, part.bytes);
    change(piece);
    memcpy(part.start, piece.start, part.bytes);
  }
}

/** Fills `to` with one copy of `from`, or with many. */
export function copy(from: Elements, to: Elements): void {
  if (to.bytes > 0) memcpy(to.start, from.start, from.bytes);
  for (let done = from.bytes; done < to.bytes; done *= 2)
    memcpy(startOf(to) + BigInt(done), to.start, Math.min(done, to.bytes - done));
}

/** A few numbers, to another type. */
export function convert(from: Elements, to: Elements): void {
  update(to, (piece) => (arrayOf(piece) as Float64Array).set(read(from) as Float64Array));
}
