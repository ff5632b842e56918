import { checkStatus } from '../../common/errors.ts';
import { hasQuirk } from '../../common/quirks.ts';
import { listSettings } from '../../common/settings/settings.ts';
import { fieldsByName } from '../../common/settings/tables.ts';
import { capturePrinted } from '../../os/libc.ts';
import * as raw from '../../raw/index.ts';

type NativeConfig = raw.PointerTo<raw.ucp_config_t>;

/** Ours give way to the caller's `config`, and to the environment under any of these names. */
const DEFAULTS = [
  // Without it, asking to hear of a peer's death rules shared memory out.
  {
    name: 'MM_ERROR_HANDLING',
    value: 'y',
    variables: ['MM', 'POSIX', 'SYSV'].map((part) => `${part}_ERROR_HANDLING`),
  },
  // Left to fall back on private memory when shared memory runs out, UCX segfaults.
  { name: 'MM_ALLOC', value: 'md', variables: ['MM_ALLOC', 'POSIX_ALLOC', 'SYSV_ALLOC', 'ALLOC'] },
  // Finds a dead peer that was connected by address. UCX's own interval takes 40 s.
  { name: 'KEEPALIVE_INTERVAL', value: '400ms', variables: ['KEEPALIVE_INTERVAL'] },
  { name: 'KEEPALIVE_NUM_EPS', value: 'inf', variables: ['KEEPALIVE_NUM_EPS'] },
  // Lets a restarted server have its port back, as node:net does.
  {
    name: 'CM_REUSEADDR',
    value: 'y',
    variables: ['CM', 'TCP_CM', 'RDMA_CM'].map((part) => `${part}_REUSEADDR`),
  },
];

/**
 * From this size on a message waits at the sender until the receiver asks for it. Left to itself, UCX would
 * assemble an active message of any size in memory of its own, before we could refuse it or say where it goes.
 */
export const RENDEZVOUS_BYTES = 128 * 1024;

const variable = (name: string): string | undefined => process.env[raw.UCS_DEFAULT_ENV_PREFIX + name];

function allowsSharedMemory(tls: string): boolean {
  const names = tls.replace(/^\^/, '').split(',');
  const has = (...wanted: string[]): boolean => wanted.some((name) => names.includes(name));
  if (!tls.startsWith('^')) return has('all', 'sm', 'shm', 'mm', 'posix', 'sysv', 'xpmem');
  return !has('sm', 'shm', 'mm') && !(has('posix') && has('sysv'));
}

function nameForLibrary(name: string): string {
  if (!hasQuirk('ignoresSettingPrefixes')) return name;
  const { spellings, bareName } = fieldsByName().get(name)!;
  return spellings[0] === name ? (spellings[1] ?? bareName) : name;
}

/** A context's settings: UCX's defaults, then ours, then the environment, then the caller's. */
export class Config {
  readonly allowsSharedMemory: boolean;
  /** The size from which an operation must bring a memory handle of ours. */
  readonly mapsFrom: number = Infinity;
  readonly #given: Map<string, string>;
  readonly #defaults = new Map<string, string>();
  #printed = '';
  #inForce: Readonly<Record<string, string>> | undefined;

  constructor(given: Map<string, string>) {
    this.#given = given;
    this.allowsSharedMemory = allowsSharedMemory(this.#given.get('TLS') ?? variable('TLS') ?? 'all');
    if (hasQuirk('crashesWithoutMemoryHandle')) {
      this.mapsFrom = this.#isSet('RNDV_THRESH') ? 1 : RENDEZVOUS_BYTES;
      if (this.mapsFrom > 1) this.#defaults.set('RNDV_THRESH', String(this.mapsFrom));
    }
    for (const { name, value, variables } of DEFAULTS) {
      // Older releases warn about a setting that no transport took.
      if (
        !variables.some((known) => this.#isSet(known)) &&
        (this.allowsSharedMemory || !name.startsWith('MM_'))
      )
        this.#defaults.set(name, value);
    }
  }

  get inForce(): Readonly<Record<string, string>> {
    if (this.#inForce !== undefined) return this.#inForce;
    const printed = [...this.#printed.matchAll(/^UCX_(\w+)=(.*)$/gm)].map(
      ([, name, value]) => [name!, value!] as const,
    );
    const set = new Map([...this.#defaults, ...this.#given, ...printed]);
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
    return this.#given.get('TCP_AF_PRIO') ?? variable('TCP_AF_PRIO');
  }

  /** Lends `user` the settings in UCX's form. */
  use<T>(user: (config: NativeConfig) => T): T {
    const out: [NativeConfig | null] = [null];
    checkStatus(raw.ucp_config_read(null, null, out), 'createContext', 'A UCX_ variable has a bad value.');
    const config = out[0]!;
    try {
      for (const [name, value] of this.#defaults)
        checkStatus(raw.ucp_config_modify(config, name, value), 'createContext');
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

  #isSet(name: string): boolean {
    return this.#given.has(name) || variable(name) !== undefined;
  }
}
