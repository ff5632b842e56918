// UCX's faults that we work around. Code asks for one by name: no other file compares a version.
import { packagedReleases } from '../../generated/releases.ts';
import * as raw from '../raw/index.ts';

interface Quirk {
  /** The first and the last minor release of UCX 1 that have it. */
  readonly releases: readonly [first: number, last: number];
  /** Where it is in UCX. */
  readonly where: string;
  /** The test that fails without the work-around. */
  readonly test: string;
}

const OLDEST = 13;
const LATEST = Infinity;

const QUIRKS = {
  /** A setting with a transport's prefix is ignored. */
  ignoresSettingPrefixes: {
    releases: [OLDEST, 16],
    where: 'ucp_config_modify',
    test: 'test/cli/settings.test.js',
  },
  /** A message for an id without a handler makes it call uninitialised memory. */
  leavesHandlersUnset: {
    releases: [OLDEST, 16],
    where: 'ucp_worker_set_am_handler_common',
    test: 'test/facade/active.test.js',
  },
  /** With no registration cache, it crashes if a rendezvous fails on memory that it mapped itself. */
  crashesWithoutMemoryHandle: {
    releases: [16, 21],
    where: 'ucp_request_memh_invalidate',
    test: 'test/failure/death.test.js',
  },
  /** If a key cannot be unpacked, it frees the parts that it has not filled in. */
  crashesOnDeadKey: {
    releases: [OLDEST, 19],
    where: 'ucp_ep_rkey_unpack_internal',
    test: 'test/failure/dead-key.test.js',
  },
  /** Debian's build aborts if its keep-alive starts over in mid-round. A step between any two closes spares it that. */
  abortsOnEarlyKeepAlive: {
    releases: [OLDEST, 13],
    where: 'ucp_worker_do_ep_keepalive',
    test: 'test/failure/any-order.test.js',
  },
  /** Its keep-alive can be left pointing at an endpoint that it has freed. */
  keepAliveOutlivesEndpoint: {
    releases: [OLDEST, LATEST],
    where: 'ucp_worker_keepalive_remove_ep',
    test: 'test/failure/keep-alive.test.js',
  },
  /** Debian's build aborts if a worker is destroyed with a large send pending. */
  abortsWithSendsPending: {
    releases: [OLDEST, 13],
    where: 'ucp_worker_destroy',
    test: 'test/failure/surroundings.test.js',
  },
  /** Debian's build aborts if a worker is destroyed while it receives a large message from a peer that came by address. */
  abortsWithReceivesPending: {
    releases: [OLDEST, 13],
    where: 'ucp_worker_destroy_eps',
    test: 'test/failure/half-received.test.js',
  },
  /** Debian's build aborts if handling one socket's event fails another socket, whose event the same poll has fetched. */
  abortsOnStaleSocketEvent: {
    releases: [OLDEST, 13],
    where: 'uct_tcp_iface_handle_events',
    test: 'test/failure/tcp-close.test.js',
  },
  /** Its TCP transport does not use `::1`. */
  skipsIpv6Loopback: {
    releases: [OLDEST, 13],
    where: 'ucs_netif_get_addr',
    test: 'test/failure/surroundings.test.js',
  },
  /** Debian's build ignores the operand of a fetching and, or or xor that the processor applies. */
  ignoresAtomicOperand: {
    releases: [OLDEST, 13],
    where: 'ucs_atomic_fand64',
    test: 'test/uct/transports.test.js',
  },
  /** Its shared-memory queue is shorter than later ones, and no release checks that a peer's is as long as its own. */
  hasShortQueue: {
    releases: [OLDEST, 15],
    where: 'uct_mm_iface_config_table',
    test: 'test/slow/releases/releases.test.js',
  },
  /** Its pool of System V receive buffers doubles, and never shrinks, so a backlog can take twice its size for good. */
  doublesReceivePool: {
    releases: [14, LATEST],
    where: 'uct_sysv_iface_config_table',
    test: 'test/model/promises.test.js',
  },
  /** Its TCP transport uses bridges, whose addresses other machines have too. */
  usesBridges: {
    releases: [OLDEST, 15],
    where: 'uct_tcp_query_devices',
    test: 'test/deploy/networks.test.js',
  },
  /** Debian's build aborts if an endpoint fails or closes while its wire-up message waits for TCP, or for a full queue. */
  abortsOnHalfMadeConnection: {
    releases: [OLDEST, 13],
    where: 'ucp_request_send_state_ff',
    test: 'test/failure/wire-up.test.js',
  },
  /** It misreads loopback TCP addresses, even its own. There is no work-around: `doctor` warns. */
  misreadsLoopback: {
    releases: [20, 20],
    where: 'uct_tcp_iface_is_reachable_v2',
    test: 'test/cli/doctor.test.js',
  },
  /** A sender that dies in the middle of a write blocks its reader's shared-memory queue. */
  waitsAtHole: {
    releases: [OLDEST, LATEST],
    where: 'uct_mm_iface_poll_fifo',
    test: 'test/failure/death.test.js',
  },
  /** It frees a shared-memory endpoint only once the peer's queue has room, which a dead peer never makes. */
  waitsForDeadQueue: {
    releases: [OLDEST, LATEST],
    where: 'uct_mm_ep_flush',
    test: 'test/failure/full-queue.test.js',
  },
} as const satisfies Record<string, Quirk>;

/** Whether the loaded UCX has the fault. */
export function hasQuirk(name: keyof typeof QUIRKS): boolean {
  const { major, minor } = raw.loaded();
  const [first, last] = QUIRKS[name].releases;
  return major === 1 ? minor >= first && minor <= last : last === LATEST;
}

/** Whether the table can be trusted to know the loaded UCX. */
export function isCheckedRelease(): boolean {
  const { major, minor } = raw.loaded();
  return packagedReleases.includes(`${major}.${minor}`);
}

/** The entry of the loaded minor release, from a table with keys such as `'1.22'`. */
export function forLoadedRelease<T>(table: Readonly<Record<string, T>>): T | undefined {
  const { major, minor } = raw.loaded();
  return table[`${major}.${minor}`];
}
