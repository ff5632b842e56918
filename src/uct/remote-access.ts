import { bufferOver } from '../common/bytes.ts';
import { checkStatus, closedFault, faultError } from '../common/errors.ts';
import { Lease } from '../common/lease.ts';
import { type AtomicCall, checkAtomicOffset, checkBounds } from '../common/remote-memory.ts';
import * as raw from '../raw/index.ts';
import type { Key } from './address.ts';
import { unpackCallback, withPacked } from './callbacks.ts';
import { Home, type Mapping } from './home.ts';
import { ATOMICS } from './info.ts';
import { unsupported } from './methods.ts';
import { checkStillAttached, describeList, lengthOf, type Piece, toPieces } from './pieces.ts';
import type { Operation } from './task.ts';

type Call = Pick<Operation<void>, 'post' | 'result'>;

const NO_CALL: Call = { post: () => raw.UCS_OK };

function scatter(bytes: Buffer, pieces: readonly Piece[]): void {
  checkStillAttached(pieces);
  let copied = 0;
  for (const { source } of pieces) copied += bytes.copy(bufferOver(source as ArrayBufferView), 0, copied);
}

/** An unpacked key, and the checked operations that use it. */
export class RemoteAccess {
  readonly rkey: bigint;
  readonly lease: Lease;
  readonly #home: Home;
  readonly #endpoint: raw.uct_ep_h;
  readonly #key: Key;
  /** Set if the region's interface is in this thread. */
  readonly #owner: Home | undefined;

  constructor(home: Home, endpoint: raw.uct_ep_h, key: Key) {
    this.#home = home;
    this.#endpoint = endpoint;
    this.#key = key;
    this.#owner = Home.inThisThread(key.owner?.id);
    const region = this.#localRegion('openRemote');

    const { domain } = home.engine.native;
    const bundle = domain.keyBytes > 0 ? raw.uct_rkey_bundle_t.create() : undefined;
    if (bundle) {
      const status = raw.uct_rkey_unpack(domain.component.handle, key.packed, bundle);
      checkStatus(status, 'openRemote', 'The region may be closed.');
    }
    // Without a key, a transport that adds it to the address must add nothing.
    this.rkey = bundle ? raw.uct_rkey_bundle_t.read(bundle).rkey : 0n;
    region?.lease.acquire();
    this.lease = new Lease(() => {
      if (bundle) raw.uct_rkey_release(domain.component.handle, bundle);
      region?.lease.release();
    });
  }

  transfer(name: 'put' | 'get', data: unknown, offset: number, wanted: unknown): Operation<void> {
    const { native, methods } = this.#home.engine;
    const region = this.#localRegion(name);
    const pieces = toPieces(name === 'put' ? 'data' : 'into', data, native.domain.memoryTypes);
    const method = methods[name].choose(wanted, pieces);
    checkBounds(offset, lengthOf(pieces), this.#key.length);
    const address = this.#key.start + BigInt(offset);
    const leases: Lease[] = [];
    let call: Call;
    if (pieces.length === 0) call = NO_CALL;
    else if (method === 'short') call = this.#short(name, pieces[0]!, address);
    else if (method === 'zcopy') call = this.#zcopy(name, pieces, address, leases);
    else call = name === 'put' ? this.#putBcopy(pieces, address) : this.#getBcopy(pieces, address);
    this.lease.acquire();
    leases.push(this.lease);
    const cutShort = (): unknown => this.#owner?.kept.add(region);
    return { name, pieces, leases, writes: name === 'get', cutShort, ...call };
  }

  atomic(atomic: AtomicCall): Operation {
    const { name, bits, offset } = atomic;
    const { info } = this.#home.engine.native;
    if (!info.atomics[bits].includes(name)) throw unsupported(name, info, `${bits}-bit ${name}`);
    this.#localRegion(name);
    checkAtomicOffset(atomic, Number(this.#key.start % 8n), this.#key.length);
    const address = this.#key.start + BigInt(offset);
    // koffi takes a bigint for either width.
    const [value, expected] = [atomic.value as never, atomic.expected as never];
    const { opcode, fetches } = ATOMICS[name];
    const [endpoint, rkey, wide] = [this.#endpoint, this.rkey, bits === 64];
    const old = wide ? new BigUint64Array(1) : new Uint32Array(1);
    const post = (completion: raw.uct_completion_t): number => {
      if (!fetches)
        return (wide ? raw.uct_ep_atomic64_post : raw.uct_ep_atomic32_post)(
          endpoint,
          opcode,
          value,
          address,
          rkey,
        );
      if (name === 'compareSwap') {
        const compareSwap = wide ? raw.uct_ep_atomic_cswap64 : raw.uct_ep_atomic_cswap32;
        return compareSwap(endpoint, expected, value, address, rkey, old, completion);
      }
      const fetch = wide ? raw.uct_ep_atomic64_fetch : raw.uct_ep_atomic32_fetch;
      return fetch(endpoint, opcode, value, old, address, rkey, completion);
    };
    this.lease.acquire();
    return { name, pieces: [], leases: [this.lease], post, result: () => (fetches ? old[0] : undefined) };
  }

  #localRegion(operation: string): Mapping | undefined {
    const region = this.#owner?.regions.get(this.#key.owner!.region);
    if (this.#owner !== undefined && region === undefined) throw faultError(closedFault('region'), operation);
    return region;
  }

  #short(name: 'put' | 'get', { source, length }: Piece, address: bigint): Call {
    const call = name === 'put' ? raw.uct_ep_put_short : raw.uct_ep_get_short;
    return { post: () => call(this.#endpoint, source, length, address, this.rkey) };
  }

  #zcopy(name: 'put' | 'get', pieces: readonly Piece[], address: bigint, leases: Lease[]): Call {
    const call = name === 'put' ? raw.uct_ep_put_zcopy : raw.uct_ep_get_zcopy;
    const list = describeList(pieces, this.#home.handlesFor(pieces, name, leases));
    return {
      post: (completion) => call(this.#endpoint, list, pieces.length, address, this.rkey, completion),
    };
  }

  #putBcopy(pieces: readonly Piece[], address: bigint): Call {
    return {
      post: () =>
        withPacked(pieces, (pack) => raw.uct_ep_put_bcopy(this.#endpoint, pack, null, address, this.rkey)),
    };
  }

  #getBcopy(pieces: readonly Piece[], address: bigint): Call {
    const length = lengthOf(pieces);
    const staged = pieces.length > 1 ? Buffer.allocUnsafe(length) : undefined;
    const into = staged ?? pieces[0]!.source;
    return {
      post: (completion) =>
        raw.uct_ep_get_bcopy(this.#endpoint, unpackCallback(), into, length, address, this.rkey, completion),
      result: () => staged && scatter(staged, pieces),
    };
  }
}
