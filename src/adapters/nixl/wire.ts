// What NIXL puts on the wire, from 0.6 on: see its nixl_agent.cpp, nixl_memory_section.cpp and ucx_backend.cpp.
import { UcxError } from '../../api/index.ts';
import { toBuffer } from '../../common/bytes.ts';
import { type Field, FieldReader, uint64, writeFields } from './fields.ts';

export const NOTIFICATION_ID = 0;

/** A registered region, as an agent's metadata has it. */
export interface RegionInfo {
  readonly address: bigint;
  readonly length: number;
  /** NIXL's names for the host's memory and a GPU's. */
  readonly type: 'DRAM' | 'VRAM';
  /** NIXL's `devId`. */
  readonly device: number;
}

export interface Notification {
  /** The name that the sending agent gives. It need not be a peer of ours. */
  from: string;
  message: Buffer;
}

/** How one of NIXL's backends reaches an agent. Partial metadata may have no address. */
export interface Backend {
  address: Buffer | undefined;
  regions: { info: RegionInfo; key: Buffer }[];
}

export interface Metadata {
  name: string;
  /** With a bare address and bare keys. */
  bare: Backend;
  /** With `worker.address` and `region.key`. NIXL passes over a backend that it does not have. */
  own: Backend;
}

const BACKENDS = { bare: 'UCX', own: 'ucx-ts' } as const;
const KINDS = ['bare', 'own'] as const;
const TYPES = ['DRAM', 'VRAM'] as const;
/** An address, a length and a device, before the key. */
const DESCRIPTOR_BYTES = 24;

export function refuseMetadata(why: string): never {
  throw new TypeError(`Not usable as NIXL's metadata: ${why}`);
}

export function writeMetadata(metadata: Metadata): Buffer {
  const sections = KINDS.flatMap((kind) =>
    TYPES.flatMap((type, code): Field[][] => {
      const regions = metadata[kind].regions.filter(({ info }) => info.type === type);
      const head: Field[] = [
        ['bknd', BACKENDS[kind]],
        ['nixlDList', 'nixlSDList'],
        ['t', uint64(code).subarray(0, 4)],
        ['n', uint64(regions.length)],
      ];
      const descriptors = regions.map(({ info, key }): Field => [
        '',
        Buffer.concat([uint64(info.address, info.length, info.device), key]),
      ]);
      // NIXL refuses an empty section.
      return regions.length === 0 ? [] : [[...head, ...descriptors]];
    }),
  );
  return writeFields([
    ['Agent', metadata.name],
    ['Conns', uint64(KINDS.length)],
    ...KINDS.flatMap((kind): Field[] => [
      ['t', BACKENDS[kind]],
      ['c', metadata[kind].address!],
    ]),
    ['', 'MemSection'],
    ['nixlSecElms', uint64(sections.length)],
    ...sections.flat(),
  ]);
}

/** Throws a `TypeError` that says what is wrong. Addresses and keys are the facade's to check. */
export function readMetadata(blob: Buffer): Metadata {
  const fields = new FieldReader(blob, refuseMetadata);
  const name = String(fields.bytes('Agent')) || refuseMetadata('its agent has no name');
  const bare: Backend = { address: undefined, regions: [] };
  const own: Backend = { address: undefined, regions: [] };
  let other: string | undefined;
  const backendIn = (tag: string): Backend | undefined => {
    const backend = String(fields.bytes(tag));
    if (backend === BACKENDS.bare) return bare;
    if (backend === BACKENDS.own) return own;
    other ??= backend.slice(0, 40);
    return undefined;
  };

  for (let left = fields.number('Conns'); left > 0; left--) {
    const [backend, address] = [backendIn('t'), fields.bytes('c')];
    if (backend !== undefined) backend.address = address;
  }
  fields.expect('', 'MemSection');
  for (let left = fields.number('nixlSecElms'); left > 0; left--) readSection(fields, backendIn('bknd'));
  fields.end();

  if (other !== undefined && bare.address === undefined && bare.regions.length === 0)
    refuseMetadata(`its agent has the backend ${JSON.stringify(other)}, and not UCX`);
  // A key of ours has a checksum, but the numbers before it have only this second copy.
  if (own.address !== undefined && listOf(own) !== listOf(bare))
    refuseMetadata('its two lists of regions differ');
  return { name, bare, own };
}

const listOf = ({ regions }: Backend): string => regions.map(({ info }) => Object.values(info).join()).join();

function readSection(fields: FieldReader, backend: Backend | undefined): void {
  fields.expect('nixlDList', 'nixlSDList');
  const code = fields.number('t', 4);
  for (let left = fields.number('n'); left > 0; left--) {
    const descriptor = fields.bytes('');
    if (backend === undefined) continue;
    const type = TYPES[code] ?? refuseMetadata(`its memory type ${code} is neither DRAM nor VRAM`);
    if (descriptor.length <= DESCRIPTOR_BYTES) refuseMetadata('a region has no key');
    const address = descriptor.readBigUInt64LE();
    const length = Number(descriptor.readBigUInt64LE(8));
    if (!Number.isSafeInteger(Number(address) + length))
      refuseMetadata(`no memory has ${length} bytes at 0x${address.toString(16)}`);
    const info = Object.freeze({ address, length, type, device: Number(descriptor.readBigUInt64LE(16)) });
    if (length > 0) backend.regions.push({ info, key: descriptor.subarray(DESCRIPTOR_BYTES) });
  }
}

export function writeNotification(from: string, message: unknown): Buffer {
  return writeFields([
    ['name', from],
    ['msg', typeof message === 'string' ? message : toBuffer('A notification that is no string', message)],
  ]);
}

export function readNotification(blob: Buffer): Notification {
  const fields = new FieldReader(blob, (why) => {
    throw new UcxError('ERR_UCX_PROTOCOL', 'receive', `a message is not a notification of NIXL's: ${why}`);
  });
  const notification = { from: String(fields.bytes('name')), message: fields.bytes('msg') };
  fields.end();
  return notification;
}
