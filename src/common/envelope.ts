import { toBuffer } from './bytes.ts';

// "UCXT", a kind, a format version, the content, and a CRC-32 of all that. UCX aborts on damaged input.
const MAGIC = 'UCXT';
const KIND_AT = 4;
const VERSION_AT = 5;
const HEAD = 6;
const TAIL = 4;

/** Each has a code, and the version of its format. */
const KINDS = {
  'worker address': [1, 2],
  'region key': [2, 1],
  'interface address': [3, 1],
  'endpoint address': [4, 1],
  'memory key': [5, 1],
  frame: [6, 1],
} as const;

export type EnvelopeKind = keyof typeof KINDS;

// Loading zlib takes milliseconds that most programs need not spend.
const checksum = (bytes: Uint8Array): number => process.getBuiltinModule('node:zlib').crc32(bytes);

export function seal(kind: EnvelopeKind, ...content: Uint8Array[]): Buffer {
  const head = Buffer.from([...Buffer.from(MAGIC), ...KINDS[kind]]);
  const sealed = Buffer.concat([head, ...content, Buffer.alloc(TAIL)]);
  sealed.writeUInt32LE(checksum(sealed.subarray(0, -TAIL)), sealed.length - TAIL);
  return sealed;
}

export function isSealed(bytes: Buffer): boolean {
  return bytes.toString('latin1', 0, MAGIC.length) === MAGIC;
}

/** Gives a copy of the content, or throws a `TypeError` that says what is wrong with the bytes. */
export function unseal(kind: EnvelopeKind, value: unknown): Buffer {
  const bytes = Buffer.from(toBuffer(`The ${kind}`, value));
  const refuse = (why: string): never => {
    throw new TypeError(`Not a usable ${kind}: ${why}`);
  };
  if (bytes.length < HEAD + TAIL) refuse(`it is cut short, at ${bytes.length} bytes`);
  if (!isSealed(bytes)) refuse('it is damaged, or ucx-ts did not make it');
  if (checksum(bytes.subarray(0, -TAIL)) !== bytes.readUInt32LE(bytes.length - TAIL)) {
    refuse('its checksum is wrong, so it is damaged or cut short');
  }
  const [code, version] = KINDS[kind];
  if (bytes[KIND_AT] !== code) {
    const actual = Object.entries(KINDS).find(([, [known]]) => known === bytes[KIND_AT]);
    refuse(`it is of another kind (${actual?.[0] ?? 'unknown'})`);
  }
  if (bytes[VERSION_AT] !== version)
    refuse(
      `it has format version ${bytes[VERSION_AT]}; upgrade both ends together, as this one reads version ${version}`,
    );
  return bytes.subarray(HEAD, -TAIL);
}
