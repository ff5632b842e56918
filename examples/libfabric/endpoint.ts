// A reliable, connectionless libfabric endpoint, with one or several transmit and receive contexts.

import { setImmediate } from 'node:timers/promises';
import * as fi from './bindings/index.js';

type Context = { ep: fi.PointerTo<fi.fid_ep>; cq: fi.PointerTo<fi.fid_cq> };

const CONTEXT_BITS = 4;
const DEADLINE_MS = 20_000;

function check(result: number, operation: string): void {
  if (result < 0) throw new Error(`${operation}: ${fi.fi_strerror(-result)}`);
}

/** Calls a function that returns an object through a pointer. */
function make<T>(operation: string, call: (out: (T | null)[]) => number): T {
  const out: (T | null)[] = [null];
  check(call(out), operation);
  return out[0]!;
}

export class Endpoint {
  readonly provider: string;
  readonly #opened: fi.PointerTo<fi.fid>[] = [];
  readonly #av: fi.PointerTo<fi.fid_av>;
  readonly #ep: fi.PointerTo<fi.fid_ep>;
  readonly #transmit: Context[] = [];
  readonly #receive: Context[] = [];
  #peer = 0n;

  /** With more than one context, it is a scalable endpoint. */
  constructor(provider: string, contexts: number) {
    const isScalable = contexts > 1;
    const hints = fi.fi_info.create({
      caps: fi.FI_MSG | (isScalable ? fi.FI_NAMED_RX_CTX : 0n),
      ep_attr: fi.fi_ep_attr.create({ type: fi.FI_EP_RDM, tx_ctx_cnt: contexts, rx_ctx_cnt: contexts }),
      // Without these, a provider may choose flags such as FI_MULTI_RECV for every operation.
      tx_attr: fi.fi_tx_attr.create(),
      rx_attr: fi.fi_rx_attr.create(),
      fabric_attr: fi.fi_fabric_attr.create({ prov_name: provider }),
    });
    const version = fi.FI_VERSION(fi.FI_MAJOR_VERSION, fi.FI_MINOR_VERSION);
    const info = make<fi.PointerTo<fi.fi_info>>('fi_getinfo', (out) =>
      fi.fi_getinfo(version, null, null, 0, hints, out),
    );
    const attributes = fi.fi_info.read(info).fabric_attr!;
    this.provider = fi.readString(fi.fi_fabric_attr.read(attributes).prov_name!);

    const fabric = this.#open<fi.PointerTo<fi.fid_fabric>>('fi_fabric', (out) =>
      fi.fi_fabric(attributes, out, null),
    );
    const domain = this.#open<fi.PointerTo<fi.fid_domain>>('fi_domain', (out) =>
      fi.fi_domain(fabric, info, out, null),
    );
    const table = fi.fi_av_attr.create({ type: fi.FI_AV_TABLE, rx_ctx_bits: isScalable ? CONTEXT_BITS : 0 });
    this.#av = this.#open('fi_av_open', (out) => fi.fi_av_open(domain, table, out, null));
    const format = fi.fi_cq_attr.create({ format: fi.FI_CQ_FORMAT_MSG });
    const queues = Array.from({ length: 2 * contexts }, () =>
      this.#open<Context['cq']>('fi_cq_open', (out) => fi.fi_cq_open(domain, format, out, null)),
    );

    const create = isScalable ? fi.fi_scalable_ep : fi.fi_endpoint;
    const ep = (this.#ep = this.#open<Context['ep']>(create.name, (out) => create(domain, info, out, null)));
    check(
      (isScalable ? fi.fi_scalable_ep_bind : fi.fi_ep_bind)(ep, this.#av, 0),
      'binding the address vector',
    );
    for (let index = 0; index < contexts; index++) {
      const directions = [
        [this.#transmit, fi.fi_tx_context, fi.FI_TRANSMIT],
        [this.#receive, fi.fi_rx_context, fi.FI_RECV],
      ] as const;
      for (const [list, open, flag] of directions) {
        const own = isScalable
          ? this.#open<Context['ep']>(open.name, (out) => open(ep, index, null, out, null))
          : ep;
        const cq = queues.pop()!;
        check(fi.fi_ep_bind(own, cq, flag), 'fi_ep_bind');
        if (isScalable) check(fi.fi_enable(own), 'fi_enable');
        list.push({ ep: own, cq });
      }
    }
    check(fi.fi_enable(ep), 'fi_enable');
    fi.fi_freeinfo(info);
  }

  get address(): Buffer {
    const bytes = Buffer.alloc(fi.FI_NAME_MAX);
    const length = [bytes.length];
    check(fi.fi_getname(this.#ep, bytes, length), 'fi_getname');
    return bytes.subarray(0, length[0]);
  }

  connect(address: Uint8Array): void {
    const handles = [0n];
    if (fi.fi_av_insert(this.#av, address, 1, handles, 0, null) !== 1)
      throw new Error('fi_av_insert refused the address');
    this.#peer = handles[0]!;
  }

  /** Sends from one transmit context to the peer's receive context of the same index. */
  async send(index: number, data: Buffer): Promise<void> {
    const { ep, cq } = this.#transmit[index]!;
    const peer = fi.fi_rx_addr(this.#peer, index, CONTEXT_BITS);
    await this.#retry('fi_send', () => fi.fi_send(ep, data, data.length, null, peer, null));
    await this.#completion(cq);
  }

  async receive(index: number, into: Buffer): Promise<Buffer> {
    const { ep, cq } = this.#receive[index]!;
    await this.#retry('fi_recv', () => fi.fi_recv(ep, into, into.length, null, fi.FI_ADDR_UNSPEC, null));
    return into.subarray(0, await this.#completion(cq));
  }

  close(): void {
    for (const object of this.#opened.splice(0).reverse()) check(fi.fi_close(object), 'fi_close');
  }

  #open<T extends fi.PointerTo<fi.fid>>(operation: string, call: (out: (T | null)[]) => number): T {
    const object = make(operation, call);
    this.#opened.push(object);
    return object;
  }

  /** Waits for the next completion on a queue, and gives its length. */
  async #completion(cq: Context['cq']): Promise<number> {
    const entry = fi.fi_cq_msg_entry.create();
    await this.#retry('fi_cq_read', () => fi.fi_cq_read(cq, entry, 1));
    return Number(fi.fi_cq_msg_entry.read(entry).len);
  }

  async #retry(operation: string, call: () => number): Promise<void> {
    for (const deadline = Date.now() + DEADLINE_MS; Date.now() < deadline; await setImmediate()) {
      const result = call();
      if (result !== -fi.FI_EAGAIN) return check(result, operation);
      // Providers make progress only while a queue is read.
      for (const { cq } of [...this.#transmit, ...this.#receive]) fi.fi_cq_read(cq, null, 0);
    }
    throw new Error(`${operation} timed out`);
  }
}
