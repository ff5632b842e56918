import type { Component } from '../common/components.ts';
import { checkStatus } from '../common/errors.ts';
import { writtenText } from '../common/settings/tables.ts';
import { keepDescriptorsFromChildren } from '../os/descriptors.ts';
import * as raw from '../raw/index.ts';
import { errorCallback } from './callbacks.ts';
import type { Config } from './config.ts';
import { Domain } from './domain.ts';
import { describeTransport, type DeviceInfo, type InterfaceAttributes, type TransportInfo } from './info.ts';

/** Where a device is found. */
export interface Place {
  readonly component: Component;
  readonly domainName: string;
  readonly device: DeviceInfo;
}

/** A sender writes into its peer's queue by its own values of these, and no attribute shows them. */
const QUEUE_SETTINGS = ['MM_FIFO_SIZE', 'MM_FIFO_ELEM_SIZE'];

/** A UCT interface with a domain and a worker of its own, which open and close as one. */
export class NativeInterface {
  readonly domain: Domain;
  readonly worker: raw.uct_worker_h;
  readonly handle: raw.uct_iface_h;
  readonly attributes: InterfaceAttributes;
  readonly info: TransportInfo;
  /** The settings that a peer must share, as text. */
  queueLayout = '';
  readonly #undo: (() => void)[] = [];

  constructor({ component, domainName, device }: Place, config: Config) {
    try {
      this.domain = new Domain(component, domainName, config);
      this.#undo.push(() => this.domain.lease.release());
      const async = this.#make<raw.PointerTo<raw.ucs_async_context_t>>(
        (out) => raw.ucs_async_context_create(raw.UCS_ASYNC_MODE_THREAD_SPINLOCK, out),
        raw.ucs_async_context_destroy,
      );
      this.worker = this.#make<raw.uct_worker_h>(
        (out) => raw.uct_worker_create(async, raw.UCS_THREAD_MODE_SINGLE, out),
        raw.uct_worker_destroy,
      );
      this.handle = this.#open(device, config);
      const attributes = raw.uct_iface_attr_t.create();
      checkStatus(raw.uct_iface_query(this.handle, attributes), 'openInterface');
      this.attributes = raw.uct_iface_attr_t.read(attributes);
    } catch (error) {
      this.close();
      throw error;
    }
    this.info = describeTransport(
      { ...device, component: component.name, memoryDomain: domainName },
      this.attributes,
    );
    keepDescriptorsFromChildren();
  }

  has(flag: bigint): boolean {
    return (this.attributes.cap.flags & flag) !== 0n;
  }

  close(): void {
    while (this.#undo.length > 0) this.#undo.pop()!();
  }

  #make<Handle>(
    create: (out: [Handle | null]) => number,
    destroy: (handle: Handle) => void,
    remedy?: string,
  ): Handle {
    const out: [Handle | null] = [null];
    checkStatus(create(out), 'openInterface', remedy);
    this.#undo.push(() => destroy(out[0]!));
    return out[0]!;
  }

  #open({ transport, device }: DeviceInfo, config: Config): raw.uct_iface_h {
    const settings = this.#make<raw.PointerTo<raw.uct_iface_config_t>>(
      (out) => raw.uct_md_iface_config_read(this.domain.handle, transport, null, null, out),
      raw.uct_config_release,
      'A UCX_ variable has a bad value.',
    );
    config.applyTo(settings, transport);
    config.checkAllUsed(transport);
    // When shared memory runs out, a queue's buffers would come from the heap, and UCX would crash on them.
    raw.uct_config_modify(settings, 'MM_ALLOC', 'md');
    const valueOf = (name: string): string =>
      writtenText((text, size) => raw.uct_config_get(settings, name, text, size));
    this.queueLayout = QUEUE_SETTINGS.filter(valueOf)
      .map((name) => `${name}=${valueOf(name)}`)
      .join(' ');

    const params = raw.uct_iface_params_t.create({
      open_mode: raw.UCT_IFACE_OPEN_MODE_DEVICE,
      mode: { device: { tl_name: transport, dev_name: device } },
      rx_headroom: 0,
      err_handler: errorCallback(),
      err_handler_arg: null,
      err_handler_flags: 0,
    });
    return this.#make<raw.uct_iface_h>(
      (out) => raw.uct_iface_open(this.domain.handle, this.worker, params, settings, out),
      raw.uct_iface_close,
      "UCX's log on stderr names the cause.",
    );
  }
}
