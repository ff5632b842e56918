import { checkInteger, checkOptionNames, checkUint64, wrongType } from '../common/arguments.ts';
import { type Bytes, toBuffer } from '../common/bytes.ts';
import { type EnvelopeKind, isSealed, seal, unseal } from '../common/envelope.ts';
import { checkStatus } from '../common/errors.ts';
import type { NativeInterface } from './native-interface.ts';

/** The bare parts of an address, for a peer in another language. Nothing can check them. */
export interface NativeAddress<Part = Bytes> {
  /** From `uct_iface_get_device_address`. */
  device: Part;
  /** From `uct_iface_get_address`. */
  interface: Part;
  /** From `uct_ep_get_address`. Only an endpoint's address has it. */
  endpoint?: Part;
}

/** Whom to connect to: another's `address`, or its `nativeAddress`. */
export type ConnectOptions = { address: Bytes } | { nativeAddress: NativeAddress };

/** A key from a peer in another language. Nothing can check it, and UCX may crash on a damaged one. */
export interface NativeKey {
  /** What `uct_md_mkey_pack` made. */
  nativeKey: Bytes;
  /** Where the region starts in the peer's memory. */
  address: bigint | number;
  /** Offsets are checked against this. */
  length: number;
}

/** What a ucx-ts address tells of its interface, so that a mismatch is an error and not a crash. */
export interface Identity {
  readonly id: string;
  readonly transport: string;
  readonly queueLayout: string;
  /** The largest active message that it has room for. */
  readonly maxMessage: number;
}

export interface Peer extends NativeAddress<Buffer> {
  readonly identity?: Identity;
}

export interface Key {
  readonly packed: Buffer;
  readonly start: bigint;
  readonly length: number;
  /** The interface's id and the region's, unless the key is native. */
  readonly owner?: { readonly id: string; readonly region: number };
}

/** UCT takes addresses and keys without a length, and another release's may be shorter than it expects. */
const PADDING = Buffer.alloc(256);

const pad = (bytes: Buffer): Buffer => Buffer.concat([bytes, PADDING]);
const fromText = (text: string): Buffer => pad(Buffer.from(text, 'base64'));
const sealJson = (kind: EnvelopeKind, value: object): Buffer =>
  seal(kind, Buffer.from(JSON.stringify(value)));
const unsealJson = <T>(kind: EnvelopeKind, bytes: unknown): T =>
  JSON.parse(unseal(kind, bytes).toString()) as T;

function nativeBytes(name: string, value: unknown): Buffer {
  const bytes = toBuffer(name, value);
  if (isSealed(bytes)) throw new TypeError(`${name} was made by ucx-ts, and is not the native form`);
  return pad(bytes);
}

/** Has UCX write one part of an address. A transport has no code for a part that is empty. */
export function readPart(length: bigint, write: (part: Buffer) => number): Buffer {
  const part = Buffer.alloc(Number(length));
  if (part.length > 0) checkStatus(write(part), 'address');
  return part;
}

export function identify(id: string, { info, queueLayout }: NativeInterface): Identity {
  const { maxShort, maxBcopy, maxZcopy } = info.limits.active;
  const maxMessage = Math.min(Math.max(maxShort, maxBcopy, maxZcopy), Number.MAX_SAFE_INTEGER);
  return { id, transport: info.transport, queueLayout, maxMessage };
}

export function sealAddress(identity: Identity, parts: NativeAddress<Buffer>): Buffer {
  return sealJson(parts.endpoint === undefined ? 'interface address' : 'endpoint address', {
    identity,
    device: parts.device.toString('base64'),
    interface: parts.interface.toString('base64'),
    endpoint: parts.endpoint?.toString('base64'),
  });
}

export function parseAddress(kind: 'interface address' | 'endpoint address', options: ConnectOptions): Peer {
  checkOptionNames(options, ['address', 'nativeAddress']);
  const { address, nativeAddress } = (options ?? {}) as { address?: Bytes; nativeAddress?: NativeAddress };
  if ((address === undefined) === (nativeAddress === undefined)) {
    throw wrongType('options', 'either {address} or {nativeAddress}', options);
  }
  if (address !== undefined) {
    const sealed = unsealJson<NativeAddress<string> & { identity: Identity }>(kind, address);
    const { identity, device, endpoint = '' } = sealed;
    return {
      identity,
      device: fromText(device),
      interface: fromText(sealed.interface),
      endpoint: fromText(endpoint),
    };
  }
  const part = (name: keyof NativeAddress): Buffer =>
    nativeBytes(`nativeAddress.${name}`, nativeAddress?.[name]);
  const parts = { device: part('device'), interface: part('interface') };
  return kind === 'endpoint address' ? { ...parts, endpoint: part('endpoint') } : parts;
}

export function sealKey({ packed, start, length, owner }: Key): Buffer {
  return sealJson('memory key', { packed: packed.toString('base64'), start: String(start), length, owner });
}

export function parseKey(key: Bytes | NativeKey): Key {
  if (typeof key === 'object' && key !== null && 'nativeKey' in key) {
    const start = BigInt(checkUint64('address', key.address));
    return {
      packed: nativeBytes('nativeKey', key.nativeKey),
      start,
      length: checkInteger('length', key.length),
    };
  }
  const sealed = unsealJson<Pick<Key, 'length' | 'owner'> & { packed: string; start: string }>(
    'memory key',
    key,
  );
  return { ...sealed, packed: fromText(sealed.packed), start: BigInt(sealed.start) };
}
