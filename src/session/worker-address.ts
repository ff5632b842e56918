// The content of `worker.address`, which the handshake exchanges too. docs/protocol.md has the format.
import { seal, unseal } from '../common/envelope.ts';
import { type Beacon, type BeaconName, openBeacon } from '../os/beacon.ts';
import { fromSockaddr, ipOf, type SocketAddress, toSockaddr } from '../os/sockaddr.ts';
import { listeningAddresses } from '../os/sockets.ts';
import * as raw from '../raw/index.ts';
import { queryAddress } from '../ucp/create-worker.ts';
import type { Feature, NativeWorker } from '../ucp/worker.ts';
import { ownIps } from '../workarounds/devices.ts';
import { ownPlace, separation, sharesNamespace, type Whereabouts } from './place.ts';

/** What a worker says of itself, after the content that every release reads. */
export interface WorkerFacts {
  /** UCX's version. */
  readonly ucx: string;
  readonly place: Whereabouts;
  readonly pid: number;
  /** Whether its TCP transport is on IPv6. */
  readonly ipv6: boolean;
  /** UCX's address without the transports that work inside one machine only, in base 64. */
  readonly network: string;
  /** Where its TCP transport listens, apart from loopback. Not given in a handshake. */
  readonly ports?: readonly SocketAddress[];
  /** What ends when the worker does. Not given in a handshake either. */
  readonly beacon?: BeaconName;
}

export interface WorkerAddress {
  /** UCX's own. */
  readonly native: Buffer;
  /** A bare address has none. */
  readonly context?: number;
  /** Nor has one from before protocol 2. */
  readonly facts?: WorkerFacts;
}

const CONTEXT_BYTES = 8;
const ID_BYTES = 6;
const FACTS_MARK = Buffer.from('UCXT facts 1');
/** A transport's port comes this soon after its device's IP address. */
const PORT_WITHIN_BYTES = 32;

function tcpPorts({ address }: NativeWorker): SocketAddress[] {
  return listeningAddresses().flatMap((sockaddr) => {
    const ip = ipOf(sockaddr);
    // A loopback device has no IP address in there.
    const at = ip?.some(Boolean) ? address.indexOf(ip) : -1;
    if (at < 0) return [];
    const found = fromSockaddr(sockaddr);
    const near = address.subarray(at + ip!.length).subarray(0, PORT_WITHIN_BYTES);
    return near.includes(Buffer.of(found.port >> 8, found.port)) ? [found] : [];
  });
}

/** A worker's own address, and what it makes of others'. */
export class Addresses implements Feature {
  readonly place: Whereabouts;
  readonly #worker: NativeWorker;
  #forHandshake: Buffer | undefined;
  #public: Buffer | undefined;
  #beacon: Beacon | undefined;

  constructor(worker: NativeWorker) {
    (this.#worker = worker).subscribe(this);
    this.place = ownPlace(worker.context.config.queueLayout);
  }

  get public(): Buffer {
    this.#public ??= this.#seal({
      ports: tcpPorts(this.#worker),
      beacon: (this.#beacon ??= openBeacon())?.name,
    });
    return Buffer.from(this.#public);
  }

  get forHandshake(): Buffer {
    return (this.#forHandshake ??= this.#seal());
  }

  release(): void {
    this.#beacon?.close();
  }

  /** The UCX address that gives the fastest transport which really works. */
  choose({ native, facts }: WorkerAddress): Buffer {
    if (facts === undefined || separation(this.place, facts.place) === undefined) return native;
    const address = Buffer.from(facts.network, 'base64');
    // UCX's TCP transport passes over a device of no known family.
    for (const { familyAt } of this.#namesakes(facts)) address[familyAt] = 0;
    return address;
  }

  /** Why UCX may have found no way to that worker. */
  explain({ facts }: WorkerAddress): string {
    if (facts === undefined) return 'Check that it is running, and that both ends share a transport.';
    const { version } = raw.loaded();
    const apart = separation(this.place, facts.place);
    const [namesake] = this.#namesakes(facts);
    const hints = [
      namesake !== undefined &&
        `Both machines have the address ${namesake.host}, and UCX may answer through it: name another device in NET_DEVICES.`,
      facts.ucx !== version && `This end has UCX ${version} and the peer ${facts.ucx}: use one release.`,
      facts.ipv6 !== this.#worker.context.config.usesIpv6 &&
        'One end is on IPv6 and the other on IPv4: give both the same TCP_AF_PRIO.',
      apart !== undefined && `The peer ${apart}, so the two cannot share memory.`,
      'Check that it is running, and that TLS and NET_DEVICES leave both ends a transport in common.',
    ];
    return hints.filter(Boolean).join(' ');
  }

  /** The devices of another machine that have one of our own IP addresses, as Docker's bridges do. They would lead back here. */
  #namesakes({ place, network }: WorkerFacts): { host: string; familyAt: number }[] {
    if (sharesNamespace(this.place, place, 'net')) return [];
    const address = Buffer.from(network, 'base64');
    return ownIps().flatMap((host) => {
      const sockaddr = toSockaddr({ host, port: 0 })!;
      const at = address.indexOf(Buffer.concat([Buffer.of(0, sockaddr[0]!), ipOf(sockaddr)!]));
      return at < 0 ? [] : { host, familyAt: at + 1 };
    });
  }

  #seal(forPublic?: Pick<WorkerFacts, 'ports' | 'beacon'>): Buffer {
    const worker = this.#worker;
    const network = queryAddress(worker.handle, raw.UCP_WORKER_ADDRESS_FLAG_NET_ONLY).toString('base64');
    const { id, config } = worker.context;
    const facts: WorkerFacts = {
      ucx: raw.loaded().version,
      place: this.place,
      pid: process.pid,
      ipv6: config.usesIpv6,
      network,
      ...forPublic,
    };
    const text = Buffer.from(JSON.stringify(facts));
    const context = Buffer.alloc(CONTEXT_BYTES);
    context.writeUIntLE(id, 0, ID_BYTES);
    return seal(
      'worker address',
      context,
      worker.address,
      text,
      new Uint8Array(Uint32Array.of(text.length).buffer),
      FACTS_MARK,
    );
  }
}

/** Throws a `TypeError` for a damaged one. */
export function parseWorkerAddress(sealed: unknown): WorkerAddress {
  const content = unseal('worker address', sealed);
  const context = content.readUIntLE(0, ID_BYTES);
  if (!content.subarray(-FACTS_MARK.length).equals(FACTS_MARK))
    return { context, native: content.subarray(CONTEXT_BYTES) };
  const end = content.length - FACTS_MARK.length - 4;
  const start = end - content.readUInt32LE(end);
  const facts = JSON.parse(content.toString('utf8', start, end)) as WorkerFacts;
  return { context, native: content.subarray(CONTEXT_BYTES, start), facts };
}
