// Passes records by value. koffi is told only which of their bytes are floating point, which is all that the ABI asks.

import koffi, { type TypeObject } from 'koffi';

const VIEWS = { uint8: Uint8Array, float: Float32Array, double: Float64Array };

/** Adjacent values of one type. */
export type Run = [element: keyof typeof VIEWS, length: number];

interface Creator<Self> {
  readonly name: string;
  readonly size: number;
  readonly align: number;
  create(init?: object): Self;
}

export class ByValue<Self extends Buffer> {
  readonly type: TypeObject;
  readonly #record: Creator<Self>;
  readonly #runs: Run[];

  constructor(record: Creator<Self>, runs: Run[]) {
    this.#record = record;
    this.#runs = runs;
    const members = runs.map(([element, length], index): [string, [number, TypeObject]] => [
      `run${index}`,
      [index === 0 ? record.align : VIEWS[element].BYTES_PER_ELEMENT, koffi.array(element, length, 'Typed')],
    ]);
    this.type = koffi.struct(Object.fromEntries(members));
  }

  /** The record that `value` is, or that it is the fields of. */
  of(value: unknown, name: string): Self {
    const record = this.#record;
    if (!ArrayBuffer.isView(value)) {
      if (typeof value === 'object' && value !== null && !Array.isArray(value)) return record.create(value);
      throw new TypeError(`${name} takes a ${record.name}, or its fields`);
    }
    if (value.byteLength < record.size)
      throw new RangeError(`${name} needs ${record.size} bytes, and was given ${value.byteLength}`);
    return value as Self;
  }

  /** What koffi takes for it. */
  pack(value: unknown, name: string): object {
    const bytes = this.of(value, name);
    // A view of floats must be aligned.
    const { buffer, byteOffset } =
      bytes.byteOffset % 8 === 0
        ? bytes
        : this.#record.create(new Uint8Array(bytes.buffer, bytes.byteOffset, this.#record.size));
    // Holding the record keeps alive what it points to.
    const packed: Record<string, unknown> = { bytes };
    let at = byteOffset;
    this.#runs.forEach(([element, length], index) => {
      at += (packed[index === 0 ? 'run0' : 'run1'] = new VIEWS[element](buffer as ArrayBuffer, at, length))
        .byteLength;
    });
    return packed;
  }

  /** The record in what koffi gave. */
  unpack({ run0, run1 }: { run0: ArrayBufferView; run1?: ArrayBufferView }): Self {
    const record = this.#record.create();
    const bytesOf = (run: ArrayBufferView) =>
      run instanceof Uint8Array ? run : new Uint8Array(run.buffer, run.byteOffset, run.byteLength);
    record.set(bytesOf(run0));
    if (run1) record.set(bytesOf(run1), run0.byteLength);
    return record;
  }
}

const known = new Map<object, ByValue<Buffer>>();

/** There is one run for each register that the record takes, or one for all of it. */
export function byValue<Self extends Buffer>(record: Creator<Self>, first: Run, second?: Run): ByValue<Self> {
  if (!known.has(record)) known.set(record, new ByValue(record, second ? [first, second] : [first]));
  return known.get(record) as ByValue<Self>;
}
