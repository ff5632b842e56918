// How large one value may be. Both ends count alike, so only a faulty peer gets a value past its own encoder.
import { UcxError } from '../errors.ts';

/** Encoding and decoding recurse, and `structuredClone` itself runs out of stack at about 2,000. */
const MAX_DEPTH = 1000;
/** V8 ends the process when an array outgrows about twice this. */
const MAX_ENTRIES = 2 ** 26;
/** The encoder keeps them in a Map, which takes no more than 2^24. */
const MAX_OBJECTS = 16_000_000;
/** Past 2^23, V8 takes seconds for each further one. */
const MAX_PROPERTIES = 8_000_000;
/** Each of these takes kilobytes, or a mapping of the kernel's, for a few bytes of a frame. */
const MAX_HANDLES = 10_000;
export const MAX_FRAME_BYTES = 2 ** 31 - 1;

export function pastLimit(limit: number, what: string): DOMException {
  return new DOMException(`A value may have at most ${limit} ${what}`, 'DataCloneError');
}

/** Whether it is the endpoint's refusal of one message, by `maxQueuedBytes` or `maxMessageBytes`. */
export function isOverLimit(error: unknown): error is UcxError {
  return error instanceof UcxError && error.code === 'UCS_ERR_EXCEEDS_LIMIT';
}

/** Counts the parts of one value, and throws a `DataCloneError` at the first that is past a limit. */
export class Tally {
  /** The list `[value, ports]` around the value is no level of it. */
  #depth = -1;
  #objects = 0;
  #entries = 0;
  #handles = 0;

  enterObject(): void {
    if (++this.#depth > MAX_DEPTH) throw pastLimit(MAX_DEPTH, 'levels of nesting');
    if (++this.#objects > MAX_OBJECTS) throw pastLimit(MAX_OBJECTS, 'objects');
  }

  leaveObject(): void {
    this.#depth--;
  }

  entries(count: number): number {
    if ((this.#entries += count) > MAX_ENTRIES) throw pastLimit(MAX_ENTRIES, 'elements and properties');
    return count;
  }

  properties(count: number): number {
    if (count > MAX_PROPERTIES) throw pastLimit(MAX_PROPERTIES, 'properties on one object');
    return this.entries(count);
  }

  handle(): void {
    if (++this.#handles > MAX_HANDLES) throw pastLimit(MAX_HANDLES, 'ports and resizable buffers');
  }
}
