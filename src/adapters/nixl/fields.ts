// NIXL's serdes.cpp: after a mark, each field is a tag, a 64-bit length, the bytes and a bar.
const MARK = Buffer.from('nixlSerDes|');
const BAR = Buffer.from('|');

export type Field = readonly [tag: string, value: Uint8Array | string];

export function uint64(...values: (bigint | number)[]): Buffer {
  return Buffer.from(BigUint64Array.from(values, BigInt).buffer);
}

export function writeFields(fields: readonly Field[]): Buffer {
  const pieces = fields.flatMap(([tag, value]) => {
    const bytes = typeof value === 'string' ? Buffer.from(value) : value;
    return [Buffer.from(tag), uint64(bytes.length), bytes, BAR];
  });
  return Buffer.concat([MARK, ...pieces]);
}

/** Reads fields in order, and has `refuse` throw if one is not as expected. */
export class FieldReader {
  readonly #blob: Buffer;
  readonly #refuse: (why: string) => never;
  #at = MARK.length;

  constructor(blob: Buffer, refuse: (why: string) => never) {
    this.#blob = blob;
    this.#refuse = refuse;
    if (!MARK.equals(blob.subarray(0, MARK.length))) refuse(`it does not start with '${String(MARK)}'`);
  }

  bytes(tag: string): Buffer {
    const blob = this.#blob;
    const where = `the field ${tag && `'${tag}' `}at byte ${this.#at}`;
    const start = this.#at + tag.length + 8;
    if (start > blob.length) this.#refuse(`it is cut short in ${where}`);
    if (blob.toString('latin1', this.#at, start - 8) !== tag) this.#refuse(`${where} is missing`);
    const end = start + Number(blob.readBigUInt64LE(start - 8));
    if (end >= blob.length) this.#refuse(`it is cut short in ${where}`);
    if (blob[end] !== BAR[0]) this.#refuse(`${where} has a wrong length`);
    this.#at = end + 1;
    return blob.subarray(start, end);
  }

  number(tag: string, size: 4 | 8 = 8): number {
    const bytes = this.bytes(tag);
    if (bytes.length !== size) this.#refuse(`the field '${tag}' has ${bytes.length} bytes, and not ${size}`);
    return size === 4 ? bytes.readUInt32LE() : Number(bytes.readBigUInt64LE());
  }

  expect(tag: string, text: string): void {
    if (!this.bytes(tag).equals(Buffer.from(text)))
      this.#refuse(`'${text}' is missing before byte ${this.#at}`);
  }

  end(): void {
    const extra = this.#blob.length - this.#at;
    if (extra > 0) this.#refuse(`${extra} bytes follow its last field`);
  }
}
