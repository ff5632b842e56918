import { constants } from 'node:buffer';
import { viewOfAllocated } from '../common/allocated.ts';
import { checkInteger } from '../common/arguments.ts';
import { bufferOver, pin } from '../common/bytes.ts';
import { checkStatus } from '../common/errors.ts';
import { Lease } from '../common/lease.ts';
import { Resource } from '../common/resource.ts';
import * as raw from '../raw/index.ts';
import { sealKey } from './address.ts';
import type { Home, Mapping } from './home.ts';
import { unsupported } from './methods.ts';
import type { NativeInterface } from './native-interface.ts';
import { startOf, toPieces } from './pieces.ts';

/** Buffers that a device may still reach. */
const registered = new Set<Mapping>();

export function register({ domain, info }: NativeInterface, data: unknown, operation = 'register'): Mapping {
  if (Array.isArray(data))
    throw new TypeError('A region is one piece of memory; register each buffer of the list');
  const [piece] = toPieces('data', data, domain.memoryTypes);
  if (piece === undefined) throw new RangeError('A region must have at least one byte');
  if (!domain.takesAnyMemory) {
    throw unsupported(operation, info, 'way to reach memory that it did not allocate', 'Use allocate().');
  }
  const view = typeof piece.source === 'bigint' ? undefined : bufferOver(piece.source);
  if (view !== undefined) pin(view);
  const registration = domain.register(startOf(piece), piece.length, operation);
  const lease = new Lease(() => {
    registration.lease.release();
    registered.delete(mapping);
  });
  const mapping = { ...registration, lease, view };
  registered.add(mapping);
  return mapping;
}

export function allocate(native: NativeInterface, size: number): Mapping {
  const length = checkInteger('size', size, 1, constants.MAX_LENGTH);
  if (!native.domain.allocates) return register(native, new ArrayBuffer(length), 'allocate');
  const allocation = native.domain.allocate(length);
  return { ...allocation, view: viewOfAllocated(allocation.start, length, allocation.lease) };
}

let lastId = 0;

/**
 * Memory that peers with its key can read and write. Made by an interface's `register()` and `allocate()`.
 * UCT cannot revoke a key: peers in other threads and processes must be done before you close the region.
 */
export class Region<Content extends Buffer | undefined = Buffer> extends Resource {
  /** The raw handle, or `null` where the transport needs none. It is invalid after `close()`. */
  readonly handle: raw.uct_mem_h | null;
  /** Where the region starts, for a peer that uses `nativeKey`. */
  readonly address: bigint;
  /** In bytes. */
  readonly length: number;
  readonly #home: Home;
  readonly #id = ++lastId;
  #mapping: Mapping | undefined;

  /** @internal */
  constructor(owner: Resource, home: Home, mapping: Mapping) {
    super('region', owner);
    this.handle = mapping.handle;
    this.address = mapping.start;
    this.length = mapping.length;
    this.#home = home;
    this.#mapping = mapping;
    home.regions.set(this.#id, mapping);
  }

  /**
   * The memory itself, or `undefined` for foreign memory. Throws after `close()`; a Buffer that you took
   * before stays safe to use.
   */
  get bytes(): Content {
    this.checkOpen('bytes');
    return this.#mapping!.view as Content;
  }

  /** What a peer passes to `endpoint.openRemote()`: bytes with a version and a checksum. Throws after `close()`. */
  get key(): Buffer {
    const packed = this.nativeKey;
    const { start, length } = this.#mapping!;
    return sealKey({ packed, start, length, owner: { id: this.#home.identity.id, region: this.#id } });
  }

  /** The bare UCT key, for a peer written in another language. It may be empty. Throws after `close()`. */
  get nativeKey(): Buffer {
    this.checkOpen('key');
    const { domain } = this.#home.engine.native;
    const packed = Buffer.alloc(domain.keyBytes);
    if (packed.length > 0)
      checkStatus(raw.uct_md_mkey_pack(domain.handle, this.#mapping!.handle, packed), 'key');
    return packed;
  }

  /** @internal */
  protected override stop(): void {
    this.#home.regions.delete(this.#id);
  }

  /** Operations that are pending go on, and hold the memory until they finish. @internal */
  protected release(): void {
    this.#mapping!.lease.release();
    this.#mapping = undefined;
  }
}
