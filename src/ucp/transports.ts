import { library } from '../../generated/library.ts';
import { capturePrinted } from '../os/libc.ts';
import * as raw from '../raw/index.ts';

/** UCX's limit on lanes is lower. */
const MAX_LANES = 64;
const COPY_ONLY = ['cma', 'knem'];

/** The names of an endpoint's transports, without the connection manager's, which carries no data. */
export function transportsOf(endpoint: raw.ucp_ep_h): string[] {
  const names = library.has('ucp_ep_attr_t.transports') ? queried(endpoint) : printed(endpoint);
  // Messages take the quickest lane, wherever UCX lists it.
  const rank = (name: string): number =>
    forHostMemory([name]).length === 0 || COPY_ONLY.includes(name)
      ? 3
      : name === 'tcp'
        ? 2
        : Number(!sharesMemory([name]));
  return [...new Set(names)].sort((a, b) => rank(a) - rank(b));
}

/** Whether any of the transports has a queue that all of a worker's peers write to. */
export function sharesMemory(transports: readonly string[]): boolean {
  return transports.some((name) => ['posix', 'sysv', 'xpmem'].includes(name));
}

/** Those that can carry host memory. A GPU's transports join every endpoint on its machine, and carry none. */
export function forHostMemory(transports: readonly string[]): string[] {
  return transports.filter((name) => !/^(cuda|rocm|ze|gdr|gaudi)_/.test(name));
}

export function usesCpuAlone(transports: readonly string[]): boolean {
  return forHostMemory(transports).every((name) => name === 'tcp' || name === 'self' || sharesMemory([name]));
}

function queried(endpoint: raw.ucp_ep_h): string[] {
  const entry = raw.ucp_transport_entry_t;
  const entries = Buffer.alloc(MAX_LANES * entry.size);
  const query = raw.ucp_ep_attr_t.create({
    transports: { entries, num_entries: MAX_LANES, entry_size: entry.size },
  });
  if (raw.ucp_ep_query(endpoint, query) !== raw.UCS_OK) return [];
  const length = raw.ucp_ep_attr_t.read(query).transports.num_entries;
  return Array.from({ length }, (_, index) => entry.read(entries.subarray(index * entry.size)))
    .filter(({ device_name }) => device_name)
    .map(({ transport_name }) => transport_name!);
}

function printed(endpoint: raw.ucp_ep_h): string[] {
  const text = capturePrinted((stream) => raw.ucp_ep_print_info(endpoint, stream as raw.PointerTo<raw.FILE>));
  return [...text.matchAll(/lane\[\d+\]:\s*\d+:(\w+)\//g)].map((match) => match[1]!);
}
