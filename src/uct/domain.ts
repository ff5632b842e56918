import type { Component } from '../common/components.ts';
import { checkStatus } from '../common/errors.ts';
import { Lease } from '../common/lease.ts';
import * as raw from '../raw/index.ts';
import { Config } from './config.ts';
import { type DeviceInfo, flagNames, hasBit, type MemoryDomainInfo, toSize } from './info.ts';

/** Memory that a domain's devices can reach. */
export interface Registration {
  /** NULL where the domain needs none. */
  readonly handle: raw.uct_mem_h | null;
  readonly start: bigint;
  readonly length: number;
  readonly lease: Lease;
}

const MEMORY_REMEDY = 'Shared or lockable memory may have run out; `ucx-ts doctor` checks both.';

/** An open memory domain. It closes when the last holder of its lease lets go. */
export class Domain {
  readonly component: Component;
  readonly name: string;
  readonly handle: raw.uct_md_h;
  readonly lease: Lease;
  readonly #attributes: raw.FieldsOf<typeof raw.uct_md_attr_t>;

  constructor(component: Component, name: string, config = new Config()) {
    const native: [raw.PointerTo<raw.uct_md_config_t> | null] = [null];
    const out: [raw.uct_md_h | null] = [null];
    const operation = `open memory domain ${name}`;
    checkStatus(raw.uct_md_config_read(component.handle, null, null, native), operation);
    try {
      config.applyTo(native[0]!, component.name);
      checkStatus(raw.uct_md_open(component.handle, name, native[0], out), operation);
    } finally {
      raw.uct_config_release(native[0]);
    }
    this.component = component;
    this.name = name;
    this.handle = out[0]!;
    this.lease = new Lease(() => raw.uct_md_close(this.handle));
    const attributes = raw.uct_md_attr_t.create();
    checkStatus(raw.uct_md_query(this.handle, attributes), operation);
    this.#attributes = raw.uct_md_attr_t.read(attributes);
  }

  has(flag: number): boolean {
    return (this.#attributes.cap.flags & BigInt(flag)) !== 0n;
  }

  /** One bit for each type of memory that operations can use. */
  get memoryTypes(): number {
    const { access_mem_types, reg_mem_types } = this.#attributes.cap;
    return Number(access_mem_types | reg_mem_types) | (1 << raw.UCS_MEMORY_TYPE_HOST);
  }

  get allocates(): boolean {
    return (
      this.has(raw.UCT_MD_FLAG_ALLOC) &&
      hasBit(this.#attributes.cap.alloc_mem_types, raw.UCS_MEMORY_TYPE_HOST)
    );
  }

  /** Whether memory that it did not allocate can be a region. */
  get takesAnyMemory(): boolean {
    return this.has(raw.UCT_MD_FLAG_REG) || !this.has(raw.UCT_MD_FLAG_NEED_RKEY | raw.UCT_MD_FLAG_NEED_MEMH);
  }

  get keyBytes(): number {
    return Number(this.#attributes.rkey_packed_size);
  }

  devices(): DeviceInfo[] {
    const list: [raw.PointerTo<raw.uct_tl_resource_desc_t> | null] = [null];
    const count: [number] = [0];
    checkStatus(raw.uct_md_query_tl_resources(this.handle, list, count), `list the devices of ${this.name}`);
    const type = raw.uct_tl_resource_desc_t;
    const resources = Array.from({ length: count[0] }, (_, index) =>
      type.read(list[0]! + BigInt(index * type.size)),
    );
    raw.uct_release_tl_resource_list(list[0]);
    return resources.map(({ tl_name, dev_name, dev_type }) => ({
      transport: tl_name,
      device: dev_name,
      type: raw.uct_device_type_names.read(dev_type)!,
    }));
  }

  describe(): MemoryDomainInfo {
    const { flags, max_alloc, max_reg } = this.#attributes.cap;
    const types = Array.from({ length: raw.loaded().constants.UCS_MEMORY_TYPE_LAST }, (_, type) => type);
    return {
      name: this.name,
      flags: flagNames('UCT_MD_FLAG_', flags).filter((name) => name !== 'LAST'),
      memoryTypes: types
        .filter((type) => this.memoryTypes & (1 << type))
        .map((type) => raw.ucs_memory_type_names.read(type)!),
      maxAllocation: toSize(max_alloc),
      maxRegistration: toSize(max_reg),
      devices: this.devices(),
    };
  }

  register(start: bigint, length: number, operation: string): Registration {
    if (!this.has(raw.UCT_MD_FLAG_REG)) return this.#hold(null, start, length, () => {});
    const out: [raw.uct_mem_h | null] = [null];
    const status = raw.uct_md_mem_reg(this.handle, start, length, raw.UCT_MD_MEM_ACCESS_ALL, out);
    checkStatus(status, operation, MEMORY_REMEDY);
    return this.#hold(out[0], start, length, () => raw.uct_md_mem_dereg(this.handle, out[0]));
  }

  allocate(length: number): Registration {
    const params = raw.uct_mem_alloc_params_t.create({
      flags: raw.UCT_MD_MEM_ACCESS_ALL | raw.UCT_MD_MEM_FLAG_HIDE_ERRORS,
      mem_type: raw.UCS_MEMORY_TYPE_HOST,
      mds: { mds: BigUint64Array.of(this.handle), count: 1 },
      name: 'ucx-ts region',
    });
    const memory = raw.uct_allocated_memory_t.create();
    checkStatus(
      raw.uct_mem_alloc(length, [raw.UCT_ALLOC_METHOD_MD], 1, params, memory),
      'allocate',
      MEMORY_REMEDY,
    );
    const { memh, address } = raw.uct_allocated_memory_t.read(memory);
    return this.#hold(memh, address!, length, () => raw.uct_mem_free(memory));
  }

  #hold(handle: raw.uct_mem_h | null, start: bigint, length: number, free: () => unknown): Registration {
    this.lease.acquire();
    const lease = new Lease(() => {
      free();
      this.lease.release();
    });
    return { handle, start, length, lease };
  }
}
