import * as constants from '../../generated/uct/constants.ts';
import * as raw from '../raw/index.ts';
import { hasQuirk } from '../workarounds/quirks.ts';

/** Sizes in bytes for one kind of operation. `Infinity` is no limit; the flags say which methods exist. */
export interface Limits {
  readonly maxShort: number;
  readonly maxBcopy: number;
  readonly minZcopy: number;
  readonly maxZcopy: number;
  /** The most entries in a list of buffers. */
  readonly maxList: number;
}

/** A transport on one device. */
export interface DeviceInfo {
  readonly transport: string;
  readonly device: string;
  /** `'network'`, `'intra-node'`, `'accelerator'` or `'loopback'`. */
  readonly type: string;
}

/** What an interface can do. Flags have UCX's names without their prefix, such as `'AM_SHORT'`. */
export interface TransportInfo extends DeviceInfo {
  readonly component: string;
  readonly memoryDomain: string;
  readonly flags: readonly string[];
  /** What it can wake a sleeping process for, and how. */
  readonly events: readonly string[];
  readonly limits: {
    readonly active: Limits & { readonly maxHeader: number };
    readonly put: Limits;
    readonly get: Limits;
    readonly maxEndpoints: number;
  };
  /** The names of the `Remote` methods that work, by width in bits. */
  readonly atomics: Readonly<Record<32 | 64, readonly string[]>>;
  /** UCX's estimate, in seconds. */
  readonly latency: number;
  /** UCX's estimate of the processor time per message, in seconds. */
  readonly overhead: number;
  /** UCX's estimate, in bytes per second. */
  readonly bandwidth: number;
}

/** The memory that a group of devices can reach. */
export interface MemoryDomainInfo {
  readonly name: string;
  readonly flags: readonly string[];
  /** Such as `'host'` and `'cuda'`. */
  readonly memoryTypes: readonly string[];
  readonly maxAllocation: number;
  readonly maxRegistration: number;
  readonly devices: readonly DeviceInfo[];
}

/** One of UCX's drivers. */
export interface ComponentInfo {
  readonly name: string;
  readonly flags: readonly string[];
  readonly memoryDomains: readonly MemoryDomainInfo[];
}

export type InterfaceAttributes = raw.FieldsOf<typeof raw.uct_iface_attr_t>;

/** The atomic operations, by the name of their method. */
export const ATOMICS = {
  add: { opcode: raw.UCT_ATOMIC_OP_ADD, fetches: false },
  and: { opcode: raw.UCT_ATOMIC_OP_AND, fetches: false },
  or: { opcode: raw.UCT_ATOMIC_OP_OR, fetches: false },
  xor: { opcode: raw.UCT_ATOMIC_OP_XOR, fetches: false },
  fetchAdd: { opcode: raw.UCT_ATOMIC_OP_ADD, fetches: true },
  fetchAnd: { opcode: raw.UCT_ATOMIC_OP_AND, fetches: true },
  fetchOr: { opcode: raw.UCT_ATOMIC_OP_OR, fetches: true },
  fetchXor: { opcode: raw.UCT_ATOMIC_OP_XOR, fetches: true },
  swap: { opcode: raw.UCT_ATOMIC_OP_SWAP, fetches: true },
  compareSwap: { opcode: raw.UCT_ATOMIC_OP_CSWAP, fetches: true },
} as const;

export const hasBit = (bits: bigint, position: number): boolean => ((bits >> BigInt(position)) & 1n) === 1n;

export const toSize = (size: bigint): number => (size > Number.MAX_SAFE_INTEGER ? Infinity : Number(size));

/** The names, without `prefix`, of the constants whose bits are set. */
export function flagNames(prefix: string, bits: bigint): string[] {
  return Object.entries(constants)
    .filter(([name, bit]) => name.startsWith(prefix) && (bits & BigInt(bit as bigint | number)) !== 0n)
    .map(([name]) => name.slice(prefix.length));
}

function limitsOf(limits: InterfaceAttributes['cap']['put']): Limits {
  return {
    maxShort: toSize(limits.max_short),
    maxBcopy: toSize(limits.max_bcopy),
    minZcopy: toSize(limits.min_zcopy),
    maxZcopy: toSize(limits.max_zcopy),
    maxList: toSize(limits.max_iov),
  };
}

/** The atomics that would report success with a wrong result. */
function miscompiledAtomics({ flags }: InterfaceAttributes['cap']): string[] {
  const affected = hasQuirk('ignoresAtomicOperand') && (flags & raw.UCT_IFACE_FLAG_ATOMIC_CPU) !== 0n;
  return affected ? ['fetchAnd', 'fetchOr', 'fetchXor'] : [];
}

function atomicsOf(cap: InterfaceAttributes['cap'], width: 'atomic32' | 'atomic64'): string[] {
  const { op_flags, fop_flags } = cap[width];
  return Object.entries(ATOMICS)
    .filter(([, { opcode, fetches }]) => hasBit(fetches ? fop_flags : op_flags, opcode))
    .map(([name]) => name)
    .filter((name) => !miscompiledAtomics(cap).includes(name));
}

function deepFreeze<T extends object>(value: T): T {
  for (const field of Object.values(value)) if (typeof field === 'object') deepFreeze(field as object);
  return Object.freeze(value);
}

/** Frozen, since the checks that keep UCX from crashing read it. */
export function describeTransport(
  place: Pick<TransportInfo, keyof DeviceInfo | 'component' | 'memoryDomain'>,
  { cap, latency, overhead, bandwidth, max_num_eps }: InterfaceAttributes,
): TransportInfo {
  return deepFreeze({
    ...place,
    // The event flags share the others' prefix, and reuse their bits.
    flags: flagNames('UCT_IFACE_FLAG_', cap.flags).filter((name) => !name.startsWith('EVENT_')),
    events: flagNames('UCT_IFACE_FLAG_EVENT_', cap.event_flags),
    limits: {
      active: { ...limitsOf(cap.am), maxHeader: toSize(cap.am.max_hdr) },
      put: limitsOf(cap.put),
      get: limitsOf(cap.get),
      maxEndpoints: toSize(max_num_eps),
    },
    atomics: { 32: atomicsOf(cap, 'atomic32'), 64: atomicsOf(cap, 'atomic64') },
    latency: latency.c,
    overhead,
    bandwidth: bandwidth.dedicated + bandwidth.shared,
  });
}
