// UCX's `ucp_address_unpack` is given no length and trusts what it reads, so a bare address is walked here first.
const FLAGS = { name: 1, id: 2, clientId: 4, all: 0xf };
const ID_BYTES = 8;
const NO_DEVICES = 0xff;
const LAST = 0x80;
const DEVICE = { isEmpty: 0x80, domain: 0x7f, hasPaths: 0x40, hasBusId: 0x20, length: 0x1f };
const INTERFACE = { hasEndpoints: 0x40, length: 0x3f };
/** For each version of the format. The first starts with an overhead, a bandwidth and a latency, as floats. */
const ATTRIBUTE_BYTES = [16, 8];
/** The second has the size of a message in units of 64 bytes, and a flag if the transport carries any. */
const SEGMENT = { at: 4, least: 2, flagsAt: 6, isUsed: 2 };
const MAX_ENTRIES = 128;
const MAX_DOMAINS = 64;
/** Up to 1.18, the first format has two flags above a domain's number. A release is its minor number modulo 16. */
const OLD_DOMAIN = { mask: 0x1f, releases: [14, 15, 0, 1, 2] };

interface Transport {
  name: string;
  /** The fewest bytes that it reads of a device's address, of an interface's, and of its part of a key. */
  device: number;
  interface: number;
  key: number;
}

/** By UCX's CRC-16 of the name. */
const TRANSPORTS: Readonly<Record<number, Transport>> = {
  0x7563: { name: 'self', device: 0, interface: 8, key: 0 },
  0x19cf: { name: 'tcp', device: 6, interface: 2, key: 0 },
  0x538d: { name: 'sysv', device: 8, interface: 8, key: 12 },
  0xd3a7: { name: 'posix', device: 8, interface: 8, key: 24 },
  0x8b47: { name: 'cma', device: 8, interface: 4, key: 0 },
};

interface Entry {
  /** Where its transport's checksum is. */
  at: number;
  domain: number;
  transport: Transport | undefined;
}

function refuse(why: string): never {
  throw new TypeError(`Not a usable bare worker address: ${why}`);
}

class Walk {
  readonly entries: Entry[] = [];
  readonly #address: Buffer;
  readonly #version: number;
  #release: number | undefined;
  #at = 0;

  constructor(address: Buffer) {
    this.#address = address;
    const first = this.#byte();
    this.#version = first & 0xf;
    if (this.#version >= ATTRIBUTE_BYTES.length) refuse(`its format, ${this.#version + 1}, is unknown`);
    const flags = this.#version === 0 ? (first >> 4) | FLAGS.id : this.#byte();
    if (flags > FLAGS.all || (flags & FLAGS.id) === 0) refuse('its header is damaged');
    this.#take(flags & FLAGS.clientId ? 2 * ID_BYTES : ID_BYTES);
    if (flags & FLAGS.name) this.#take(this.#byte());
    if (address[this.#at] === NO_DEVICES) refuse('it names no device');
  }

  readDevices(): this {
    for (let count = 1; !this.#device(); count++)
      if (count === MAX_ENTRIES) refuse('it has too many devices');
    const extra = this.#address.length - this.#at;
    if (extra > 0) refuse(`${extra} bytes follow its last device`);
    if (this.#version === 0 && (this.#release === undefined || OLD_DOMAIN.releases.includes(this.#release)))
      for (const entry of this.entries) entry.domain &= OLD_DOMAIN.mask;
    return this;
  }

  /** Says whether it is the last. */
  #device(): boolean {
    const [first, domain] = this.#flagsAndNumber(DEVICE.domain);
    const [flags, length] = this.#flagsAndNumber(DEVICE.length);
    if (flags & DEVICE.hasPaths && this.#byte() === 0) refuse('a device has no path');
    if (flags & DEVICE.hasBusId) this.#byte();
    this.#take(length);
    if ((first & DEVICE.isEmpty) === 0) while (!this.#interface(domain, length));
    else if (flags & LAST) this.#release = domain & 0xf;
    return (flags & LAST) !== 0;
  }

  /** Says whether it is the device's last. */
  #interface(domain: number, deviceLength: number): boolean {
    const at = this.#at;
    const transport = TRANSPORTS[this.#take(2).readUInt16LE()];
    const attributes = this.#take(ATTRIBUTE_BYTES[this.#version]!);
    if (this.#version === 0) {
      const isSound = (at: number, least: number, most: number): boolean =>
        attributes.readFloatLE(at) >= least && attributes.readFloatLE(at) <= most;
      if (!isSound(0, 0, 1) || !isSound(4, 1, 1e18) || !isSound(8, 0, 1))
        refuse("a transport's speed is damaged");
    } else if (
      attributes[SEGMENT.flagsAt]! & SEGMENT.isUsed &&
      attributes.readUInt16LE(SEGMENT.at) < SEGMENT.least
    ) {
      refuse('a transport has no room for a message');
    }
    const [flags, length] = this.#flagsAndNumber(INTERFACE.length);
    if (flags & INTERFACE.hasEndpoints) refuse("it has an endpoint's address in it");
    this.#take(length);
    if (transport !== undefined && (deviceLength < transport.device || length < transport.interface))
      refuse(`its ${transport.name} address is too short`);
    if (this.entries.push({ at, domain, transport }) > MAX_ENTRIES) refuse('it has too many transports');
    return (flags & LAST) !== 0;
  }

  /** In the second format, a number that fills its bits is in the next byte. */
  #flagsAndNumber(mask: number): [flags: number, value: number] {
    const byte = this.#byte();
    return [byte, this.#version > 0 && (byte & mask) === mask ? this.#byte() : byte & mask];
  }

  #byte(): number {
    return this.#take(1)[0]!;
  }

  #take(length: number): Buffer {
    if (this.#at + length > this.#address.length) refuse(`it is cut short, at ${this.#address.length} bytes`);
    return this.#address.subarray(this.#at, (this.#at += length));
  }
}

/** For each of a worker's memory domains that we know, the fewest bytes of a key that UCX reads. */
export type KeySizes = ReadonlyMap<number, number>;

/** Throws a `TypeError` that says what is wrong. With `UNIFIED_MODE` an address has no lengths, so only its header is checked. */
export function checkBareAddress(address: Buffer, unifiedMode: string | undefined): KeySizes {
  const walk = new Walk(address);
  if (/^(y|yes|on|1)$/i.test(unifiedMode ?? '')) return new Map();
  const domains = new Map<number, Transport>();
  for (const { domain, transport } of walk.readDevices().entries) {
    if (domain >= MAX_DOMAINS) refuse(`it names memory domain ${domain}`);
    if (transport === undefined) continue;
    if ((domains.get(domain) ?? transport) !== transport)
      refuse(`two transports claim memory domain ${domain}`);
    domains.set(domain, transport);
  }
  return new Map(Array.from(domains, ([domain, { key }]) => [domain, key]));
}

/** UCX passes over a transport whose name it does not know. */
export function withoutSharedMemory(address: Buffer): Buffer {
  const copy = Buffer.from(address);
  for (const { at, transport } of new Walk(address).readDevices().entries)
    if (transport?.name === 'sysv' || transport?.name === 'posix') copy.writeUInt16LE(0, at);
  return copy;
}
