import { Blob, File } from 'node:buffer';
import { types } from 'node:util';
import { Reader } from './bytes.ts';
import { damaged, ERRORS, HEADER, Tag, VIEWS } from './format.ts';
import { Tally } from './limits.ts';

type ViewConstructor = (new (buffer: ArrayBuffer, offset: number, length: number) => ArrayBufferView) & {
  BYTES_PER_ELEMENT?: number;
};

const HIGHEST_INDEX = 2 ** 32 - 2;
const LAST_DIGIT = '9'.charCodeAt(0);

/** Whether a slot for each index up to this one would be out of proportion to `count` properties. */
function isFarIndex(index: number, count: number): boolean {
  return index > 4 * count + 16;
}

/** V8 allocates a slot for every lower index, unless an object has ever had a very high one. */
function makeSparse(target: object): void {
  Reflect.set(target, HIGHEST_INDEX, undefined);
  Reflect.deleteProperty(target, HIGHEST_INDEX);
}

/** `openPort` gives the local end of a port that the peer has sent. */
export function decode(frame: Buffer, attachments: Buffer[], openPort: (number: number) => object): unknown {
  const reader = new Reader(frame, HEADER.size);
  const unused = attachments.values();
  try {
    const value = new Decoder(reader, unused, openPort).value();
    if (!reader.atEnd || !unused.next().done) throw new RangeError('there is more after its end');
    return value;
  } catch (error) {
    throw damaged(`a value cannot be read: ${(error as Error).message}`, error);
  }
}

class Decoder {
  readonly #reader: Reader;
  readonly #attachments: Iterator<Buffer, undefined>;
  readonly #openPort: (number: number) => object;
  readonly #tally = new Tally();
  readonly #seen: (object | undefined)[] = [];

  constructor(
    reader: Reader,
    attachments: Iterator<Buffer, undefined>,
    openPort: (number: number) => object,
  ) {
    this.#reader = reader;
    this.#attachments = attachments;
    this.#openPort = openPort;
  }

  value(): unknown {
    const reader = this.#reader;
    const tag = reader.byte();
    switch (tag) {
      case Tag.undefined:
        return undefined;
      case Tag.null:
        return null;
      case Tag.false:
      case Tag.true:
        return tag === Tag.true;
      case Tag.int32:
        return reader.int32();
      case Tag.double:
        return reader.double();
      case Tag.bigint:
        return BigInt(reader.string());
      case Tag.string:
        return reader.string();
      case Tag.seenBefore:
        return this.#seen[reader.count()] ?? fail('it refers to an object that it lacks');
      default: {
        this.#tally.enterObject();
        const object = this.#object(tag);
        this.#tally.leaveObject();
        return object;
      }
    }
  }

  #object(tag: number): object {
    switch (tag) {
      case Tag.object:
        return this.#properties(this.#note({}), this.#reader.count(), true);
      case Tag.array:
        return this.#list(this.#note([]));
      case Tag.sparseArray:
        return this.#sparseArray(this.#reader.count());
      default:
        return this.#builtIn(tag);
    }
  }

  #builtIn(tag: number): object {
    const reader = this.#reader;
    switch (tag) {
      case Tag.map: {
        const map = this.#note(new Map());
        for (let left = this.#tally.entries(reader.count()); left > 0; left -= 2)
          map.set(this.value(), this.value());
        return map;
      }
      case Tag.set: {
        const set = this.#note(new Set());
        for (const member of this.#list([])) set.add(member);
        return set;
      }
      case Tag.date:
        return this.#note(new Date(reader.double()));
      case Tag.regExp:
        return this.#note(new RegExp(reader.string(), reader.string()));
      case Tag.boxed:
        return this.#note(Object(this.value()) as object);
      case Tag.error:
        return this.#error(reader.string());
      case Tag.domException:
        return this.#note(new DOMException(reader.string(), reader.string()));
      case Tag.arrayBuffer:
        return this.#note(this.#arrayBuffer());
      case Tag.view: {
        // A view starts before its buffer does.
        const number = this.#seen.push(undefined) - 1;
        return (this.#seen[number] = this.#view());
      }
      case Tag.port:
        this.#tally.handle();
        return this.#note(this.#openPort(reader.count()));
      case Tag.blob:
        return this.#note(this.#blob());
      case Tag.file: {
        const [name, lastModified, blob] = [reader.string(), reader.double(), this.#blob()];
        return this.#note(new File([blob], name, { type: blob.type, lastModified }));
      }
      default:
        return fail(`it has the unknown tag ${tag}`);
    }
  }

  #note<T extends object>(value: T): T {
    this.#seen.push(value);
    return value;
  }

  #list(values: unknown[]): unknown[] {
    for (let left = this.#tally.entries(this.#reader.count()); left > 0; left--) values.push(this.value());
    return values;
  }

  #properties(target: object, count: number, enumerable: boolean): object {
    this.#tally.properties(count);
    let isSparse = false;
    for (let read = 0; read < count; read++) {
      const key = this.#reader.string();
      if (!isSparse && key.charCodeAt(0) <= LAST_DIGIT && isFarIndex(Number(key), read)) {
        makeSparse(target);
        isSparse = true;
      }
      const value = this.value();
      // Assigning is quicker, but would run an inherited setter such as `__proto__`.
      if (enumerable && !(key in target)) (target as Record<string, unknown>)[key] = value;
      else Object.defineProperty(target, key, { value, enumerable, writable: true, configurable: true });
    }
    return target;
  }

  #sparseArray(length: number): unknown[] {
    const array = this.#note([]);
    const count = this.#reader.count();
    this.#properties(array, count, true);
    // V8 would allocate the holes too, but not after a length that no memory could hold.
    if (isFarIndex(length, count)) array.length = HIGHEST_INDEX + 1;
    array.length = length;
    return array;
  }

  #blob(): Blob {
    const type = this.#reader.string();
    const size = this.#reader.count();
    return new Blob(size === 0 ? [] : [this.#attachment(size)], { type });
  }

  #attachment(size: number): Buffer {
    const bytes = this.#attachments.next().value;
    return bytes?.length === size ? bytes : fail('an attachment is missing, or has the wrong size');
  }

  #error(name: string): object {
    if (!Object.hasOwn(ERRORS, name)) fail(`it has the unknown error type ${name}`);
    return this.#properties(
      this.#note(new ERRORS[name as keyof typeof ERRORS]()),
      this.#reader.count(),
      false,
    );
  }

  #arrayBuffer(): ArrayBuffer {
    const growth = this.#reader.count();
    const count = this.#reader.count();
    const size = Math.floor(count / 2);
    const attached = count % 2 === 1;
    const bytes = attached ? this.#attachment(size) : this.#reader.bytes(size);
    if (growth > 0) this.#tally.handle();
    // Memory that holds nothing else is aligned for any type, and is used as it is.
    if (attached && growth === 0 && bytes.buffer.byteLength === size) return bytes.buffer as ArrayBuffer;
    const buffer =
      growth === 0 ? new ArrayBuffer(size) : new ArrayBuffer(size, { maxByteLength: growth - 1 });
    new Uint8Array(buffer).set(bytes);
    return buffer;
  }

  #view(): ArrayBufferView {
    const name = VIEWS[this.#reader.byte()] ?? fail('it has an unknown kind of view');
    const buffer = this.value();
    const offset = this.#reader.count();
    const size = this.#reader.count();
    if (!types.isArrayBuffer(buffer)) return fail('a view has no buffer');
    if (name === 'Buffer') return Buffer.from(buffer, offset, size);
    const View =
      (Reflect.get(globalThis, name) as ViewConstructor | undefined) ?? fail(`this Node has no ${name}`);
    return new View(buffer, offset, size / (View.BYTES_PER_ELEMENT ?? 1));
  }
}

function fail(reason: string): never {
  throw new RangeError(reason);
}
