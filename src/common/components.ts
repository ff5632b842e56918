import * as raw from '../raw/index.ts';
import { checkStatus } from './errors.ts';

/** A family of transports, such as InfiniBand's. Its handle is valid for as long as UCX is loaded. */
export interface Component {
  readonly handle: raw.uct_component_h;
  readonly name: string;
  readonly flags: bigint;
  readonly domainNames: readonly string[];
}

function describeComponent(handle: raw.uct_component_h): Component {
  const summary = raw.uct_component_attr_t.create(['name', 'flags', 'md_resource_count']);
  checkStatus(raw.uct_component_query(handle, summary), 'listComponents');
  const { name, flags, md_resource_count: count } = raw.uct_component_attr_t.read(summary);
  if (count === 0) return { handle, name, flags, domainNames: [] };

  const { size } = raw.uct_md_resource_desc_t;
  const domains = Buffer.alloc(count * size);
  const query = raw.uct_component_attr_t.create({ md_resources: domains });
  checkStatus(raw.uct_component_query(handle, query), 'listComponents');
  const nameAt = (index: number): string =>
    raw.uct_md_resource_desc_t.read(domains.subarray(index * size)).md_name;
  return { handle, name, flags, domainNames: Array.from({ length: count }, (_, index) => nameAt(index)) };
}

export function queryComponents(): Component[] {
  return componentHandles().map(describeComponent);
}

/** Asking also loads UCX's modules, which then register their settings. */
export function componentHandles(): raw.uct_component_h[] {
  const list: [raw.PointerTo<raw.uct_component_h> | null] = [null];
  const count: [number] = [0];
  checkStatus(raw.uct_query_components(list, count), 'listComponents');
  try {
    const handles = new BigUint64Array(raw.viewOf(list[0]!, count[0] * BigUint64Array.BYTES_PER_ELEMENT));
    return Array.from(handles, (handle) => handle as raw.uct_component_h);
  } finally {
    raw.uct_release_component_list(list[0]);
  }
}
