import { existsSync } from 'node:fs';
import { type Cause, checkExplained, missingDevice } from '../common/causes.ts';
import { componentHandles, queryComponents } from '../common/components.ts';
import { checkStatus } from '../common/errors.ts';
import { checkValue, listSettings } from '../common/settings/settings.ts';
import { type Configured, configuredSettings } from '../common/settings/sources.ts';
import { fieldsByName } from '../common/settings/tables.ts';
import { isOpen } from '../ffi/open.ts';
import { capturePrinted } from '../os/libc.ts';
import * as raw from '../raw/index.ts';
import { checkPortRange, withoutIdleBridges } from '../workarounds/devices.ts';
import { hasQuirk } from '../workarounds/quirks.ts';

type NativeConfig = raw.PointerTo<raw.ucp_config_t>;

/** Ours give way to the caller's `config`, and to variables and `ucx.conf` under any of these names. */
const DEFAULTS = [
  // Without it, asking to hear of a peer's death rules shared memory out. It still rules `cma` out.
  {
    name: 'MM_ERROR_HANDLING',
    value: 'y',
    variables: ['MM', 'POSIX', 'SYSV'].map((part) => `${part}_ERROR_HANDLING`),
  },
  // Left to fall back on private memory when shared memory runs out, UCX segfaults.
  { name: 'MM_ALLOC', value: 'md', variables: ['MM_ALLOC', 'POSIX_ALLOC', 'SYSV_ALLOC', 'ALLOC'] },
  // Doubles TCP's speed for large messages. It is the most that a peer with UCX's defaults can take.
  { name: 'TCP_TX_SEG_SIZE', value: '64k', variables: ['TCP_TX_SEG_SIZE', 'TCP_RX_SEG_SIZE'] },
  // A blocking connect holds the thread, and UCX frees an endpoint that it then hands out if the peer dies meanwhile.
  { name: 'TCP_CONN_NB', value: 'y', variables: ['TCP_CONN_NB'] },
  // In UCX's default error mode a message names its endpoint by a pointer, which UCX follows after it has freed that.
  { name: 'PROTO_INDIRECT_ID', value: 'on', variables: ['PROTO_INDIRECT_ID'] },
  // Finds a dead peer that was connected by a bare address. UCX's own interval takes 40 s.
  { name: 'KEEPALIVE_INTERVAL', value: '400ms', variables: ['KEEPALIVE_INTERVAL'] },
];

/**
 * From this size on a message waits at the sender until the receiver asks for it. Left to itself, UCX would
 * assemble an active message of any size in memory of its own, before we could refuse it or say where it goes.
 */
export const RENDEZVOUS_BYTES = 128 * 1024;

/** Whether the value of `TLS` leaves the transport that has any of these names. */
function allows(tls: string, ...names: string[]): boolean {
  const listed = tls.replace(/^\^/, '').split(',');
  return tls === 'all' || names.some((name) => listed.includes(name)) !== tls.startsWith('^');
}

const POOL_GROWTH = ['SYSV_RX_GROW_FACTOR', 'MM_RX_GROW_FACTOR', 'RX_GROW_FACTOR'] as const;
const GPU_GETS = 'CUDA_IPC_ENABLE_GET_ZCOPY';

let hasGpuTransport: boolean | undefined;

function reachesGpus(): boolean {
  if (hasGpuTransport !== undefined) return hasGpuTransport;
  componentHandles();
  // Describing them takes a millisecond.
  const components = isOpen('libcuda.so.1') ? queryComponents() : [];
  return (hasGpuTransport = components.some(
    ({ name, domainNames }) => name === 'cuda_ipc' && domainNames.length > 0,
  ));
}

const SHARED_MEMORY = ['sm', 'shm', 'mm'];

/** Gives nothing for `auto`, `inf` and the like. */
function toBytes(size: string): number | undefined {
  const [, digits, unit = ''] = /^(\d+)([kmg]?)b?$/i.exec(size) ?? [];
  return digits === undefined ? undefined : Number(digits) * 1024 ** ' kmg'.indexOf(unit.toLowerCase());
}

function nameForLibrary(name: string): string {
  if (!hasQuirk('ignoresSettingPrefixes')) return name;
  const { spellings, bareName } = fieldsByName().get(name)!;
  return spellings[0] === name ? (spellings[1] ?? bareName) : name;
}

/** What makes the same settings in another thread. */
export type ConfigSource = [given: Map<string, string>, configured: Map<string, Configured>];

/** A context's settings: UCX's defaults, then ours, then files and variables, then the caller's. */
export class Config {
  readonly allowsSharedMemory: boolean;
  readonly allowsSystemV: boolean;
  readonly allowsTcp: boolean;
  /** The size from which a tagged or active message leaves by rendezvous, where we know it. */
  readonly rendezvousFrom: number | undefined;
  readonly #configured: Map<string, Configured>;
  /** The user's that UCX cannot see, or would misread. */
  readonly #passedOn = new Map<string, string>();
  readonly #given: Map<string, string>;
  readonly #defaults = new Map<string, string>();
  #printed = '';
  #inForce: Readonly<Record<string, string>> | undefined;

  constructor(given: Map<string, string>, configured = configuredSettings()) {
    this.#given = given;
    this.#configured = configured;
    for (const [name, { value, seenByUcx }] of this.#configured) {
      const field = seenByUcx && !/,.*[\s^]|\s.*,/.test(value) ? undefined : fieldsByName().get(name);
      if (field !== undefined && !given.has(name)) this.#passedOn.set(name, checkValue(name, field, value));
    }
    const tls = this.chosen('TLS') ?? 'all';
    this.allowsTcp = allows(tls, 'tcp');
    this.allowsSystemV = allows(tls, ...SHARED_MEMORY, 'sysv');
    this.allowsSharedMemory =
      this.allowsSystemV || allows(tls, ...SHARED_MEMORY, 'posix') || /^(?!\^).*xpmem/.test(tls);
    // We map what goes by rendezvous for those releases, and so must know the size.
    if (hasQuirk('crashesWithoutMemoryHandle') && this.chosen('RNDV_THRESH') === undefined) {
      this.#defaults.set('RNDV_THRESH', String((this.rendezvousFrom = RENDEZVOUS_BYTES)));
    }
    // Then no wire-up message is sent before `Connection.afterTransportConnects`.
    if (hasQuirk('abortsOnHalfMadeConnection') && this.chosen('RESOLVE_REMOTE_EP_ID') === undefined)
      this.#defaults.set('RESOLVE_REMOTE_EP_ID', 'off');
    if (hasQuirk('abortsOnStaleSocketEvent') && this.allowsTcp && this.chosen('TCP_MAX_POLL') === undefined)
      this.#defaults.set('TCP_MAX_POLL', '1');
    if (
      hasQuirk('doublesReceivePool') &&
      this.allowsSystemV &&
      !POOL_GROWTH.some((name) => this.chosen(name))
    )
      this.#defaults.set(POOL_GROWTH[0], '1');
    const devices =
      hasQuirk('usesBridges') && this.chosen('NET_DEVICES') === undefined ? withoutIdleBridges() : undefined;
    if (devices !== undefined) this.#defaults.set('NET_DEVICES', devices);
    // Its registration cache needs the memory events that the loader turns off.
    if (
      existsSync('/dev/gdrdrv') &&
      fieldsByName().has('GDR_COPY_RCACHE') &&
      (this.chosen('GDR_COPY_RCACHE') ?? this.chosen('MEM_EVENTS')) === undefined
    ) {
      this.#defaults.set('GDR_COPY_RCACHE', 'n');
    }
    // Without NVLink, a get from another process's GPU would go through both CPUs, and abort the owner at a death.
    if (allows(tls, 'cuda', 'cuda_ipc') && this.chosen(GPU_GETS) === undefined && reachesGpus())
      this.#defaults.set(GPU_GETS, 'on');
    for (const { name, value, variables } of DEFAULTS) {
      // Older releases warn about a setting that no transport took.
      if (
        !variables.some((known) => this.chosen(known) !== undefined) &&
        (this.allowsSharedMemory || !name.startsWith('MM_')) &&
        (this.allowsTcp || !name.startsWith('TCP_'))
      )
        this.#defaults.set(name, value);
    }
  }

  get source(): ConfigSource {
    return [this.#given, this.#configured];
  }

  /** The user's value, from wherever it comes. */
  chosen(name: string): string | undefined {
    return this.#given.get(name) ?? this.#passedOn.get(name) ?? this.#configured.get(name)?.value;
  }

  /** UCX copies a header into a buffer of this size unchecked, and reports a limit that may be larger. */
  get maxHeaderBytes(): number {
    return toBytes(this.chosen('SEG_SIZE') ?? '') ?? 8192;
  }

  /** The same as variables, for a context of UCC's, which takes nothing else. Its keep-alive has no guard of ours. */
  get variables(): Record<string, string> {
    const all = new Map([...this.#defaults, ...this.#passedOn, ...this.#given]);
    if (this.#defaults.has('KEEPALIVE_INTERVAL')) all.delete('KEEPALIVE_INTERVAL');
    return Object.fromEntries(Array.from(all, ([name, value]) => [raw.UCS_DEFAULT_ENV_PREFIX + name, value]));
  }

  get inForce(): Readonly<Record<string, string>> {
    if (this.#inForce !== undefined) return this.#inForce;
    const printed = [...this.#printed.matchAll(/^UCX_(\w+)=(.*)$/gm)].map(
      ([, name, value]) => [name!, value!] as const,
    );
    const set = new Map([
      ...this.#defaults,
      ...[...this.#configured].map(([name, { value }]) => [name, value] as const),
      ...this.#passedOn,
      ...this.#given,
      ...printed,
    ]);
    const entries = listSettings().map(({ name, value, inherits }) => {
      const source = [name, ...inherits].find((known) => set.has(known));
      return [name, source === undefined ? value : set.get(source)!] as const;
    });
    return (this.#inForce = Object.freeze(Object.fromEntries(entries)));
  }

  /** The default of older releases. Only these have atomics on an endpoint that notices a dead peer. */
  get usesOldProtocols(): boolean {
    return /^UCX_PROTO_ENABLE=n$/m.test(this.#printed);
  }

  /** UCX's TCP transport gives each device one address, IPv4 if it may. */
  get usesIpv6(): boolean {
    return this.#ipFamilies === 'inet6';
  }

  /** The same settings with IPv6 alone, unless the caller has chosen. */
  preferringIpv6(): Config | undefined {
    if (this.#ipFamilies !== undefined) return undefined;
    return new Config(new Map(this.#given).set('TCP_AF_PRIO', 'inet6'));
  }

  get #ipFamilies(): string | undefined {
    return this.chosen('TCP_AF_PRIO');
  }

  /** Whether UCX is told to meet its peers through RDMA's connection manager, and never through TCP's. */
  get meetsByRdmaAlone(): boolean {
    const managers = this.chosen('SOCKADDR_TLS_PRIORITY')?.split(',') ?? [];
    return managers.includes('rdmacm') && !managers.some((name) => ['tcp', 'sockcm', '*'].includes(name));
  }

  /** What two workers must have in common to write to each other's shared-memory queues. */
  get queueLayout(): string {
    const usual = {
      FIFO_SIZE: hasQuirk('hasShortQueue') ? '64' : '256',
      FIFO_ELEM_SIZE: '128',
      SEG_SIZE: '8256',
    };
    const valueOf = (transport: string, [name, value]: [string, string]): string =>
      this.chosen(`${transport}_${name}`) ?? this.chosen(`MM_${name}`) ?? this.chosen(name) ?? value;
    return ['POSIX', 'SYSV']
      .flatMap((transport) => Object.entries(usual).map((entry) => valueOf(transport, entry)))
      .join();
  }

  /** The first and the last port that a worker may listen on, which are 0 for any. */
  get portRange(): [first: number, last: number] {
    const [first = 0, last = first] = this.chosen('TCP_PORT_RANGE')?.split('-').map(Number) ?? [];
    return [first, last];
  }

  /** Throws if UCX would never return from making a worker. */
  checkPorts(): void {
    if (this.allowsTcp) checkPortRange(this.portRange, this.chosen('NET_DEVICES'), this.usesIpv6);
  }

  /** Why UCX may have found nothing to work with. */
  noTransport(): Cause | undefined {
    const chosen = ['TLS', 'NET_DEVICES'].flatMap((name) =>
      this.chosen(name) === undefined ? [] : `${name}=${this.chosen(name)}`,
    );
    const none = {
      reason: `no transport of this machine is left by ${chosen.join(' and ')}`,
      remedy: '`ucx-ts info` lists what there is.',
    };
    return missingDevice(this.chosen('NET_DEVICES')) ?? (chosen.length > 0 ? none : undefined);
  }

  /** Lends `user` the settings in UCX's form. */
  use<T>(user: (config: NativeConfig) => T): T {
    const out: [NativeConfig | null] = [null];
    checkExplained(raw.ucp_config_read(null, null, out), 'createContext', () => undefined);
    const config = out[0]!;
    try {
      for (const [name, value] of this.#defaults)
        checkStatus(raw.ucp_config_modify(config, nameForLibrary(name), value), 'createContext');
      // One that is fixed once UCX loads is beyond a thread's reach.
      for (const [name, value] of this.#passedOn) raw.ucp_config_modify(config, nameForLibrary(name), value);
      for (const [name, value] of this.#given) {
        if (raw.ucp_config_modify(config, nameForLibrary(name), value) === raw.UCS_OK) continue;
        throw new RangeError(
          `The setting ${name} is fixed once UCX loads; set UCX_${name} in the environment`,
        );
      }
      this.#printed = capturePrinted((stream) =>
        raw.ucp_config_print(config, stream as raw.PointerTo<raw.FILE>, null, raw.UCS_CONFIG_PRINT_CONFIG),
      );
      return user(config);
    } finally {
      raw.ucp_config_release(config);
    }
  }
}
