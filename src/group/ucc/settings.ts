// UCC's UCX worker gets none of the facade's care, and takes its settings from the environment alone.

import { library } from '../../../generated/ucc/library.ts';
import { type Location, separation, sharesNamespace } from '../../session/meeting/location.ts';
import type { Config } from '../../ucp/config.ts';
import { hasQuirk } from '../../workarounds/quirks.ts';

const SHARED_MEMORY = ['sm', 'shm', 'mm', 'posix', 'sysv', 'xpmem', 'cma', 'knem'];

/** Whether UCX would take shared memory to that peer, and fail. Across network namespaces it works for one that polls. */
function misleadsUcx(own: Location, peer: Location): boolean {
  const beside = { ...peer, namespaces: { ...peer.namespaces, net: own.namespaces.net } };
  return sharesNamespace(own, peer, 'ipc') && separation(own, beside) !== undefined;
}

function withoutSharedMemory(tls = 'all'): string {
  if (tls === 'all') return '^sm';
  if (tls.startsWith('^')) return `${tls},sm`;
  return (
    tls
      .split(',')
      .filter((name) => !SHARED_MEMORY.includes(name))
      .join(',') || 'self'
  );
}

export function environmentFor(
  config: Config,
  own: Location,
  peers: readonly Location[],
): Record<string, string> {
  const tuning = process.env['UCC_TL_UCP_TUNE'] ?? '';
  const unlessChosen = (name: string, value: string) =>
    config.chosen(name) === undefined && { [`UCX_${name}`]: value };
  return {
    // UCC reads these at its first call, not as it loads.
    ...Object.fromEntries(
      Object.entries(library.environment).map(([name, value]) => [name, process.env[name] ?? value]),
    ),
    // The ring, UCC 1.8's own choice, segfaults in a context that was made without an exchange.
    UCC_TL_UCP_TUNE: tuning.includes('allgatherv')
      ? tuning
      : ['allgatherv:@knomial', tuning].filter(Boolean).join('#'),
    ...config.variables,
    // The mesh decides when a silent machine is lost, by `partitionTimeout`.
    ...(config.allowsTcp && unlessChosen('TCP_KEEPIDLE', 'inf')),
    // UCC maps no buffer, so only a rendezvous that never starts cannot crash.
    ...(hasQuirk('crashesWithoutMemoryHandle') && unlessChosen('RNDV_THRESH', 'inf')),
    ...(peers.some((peer) => misleadsUcx(own, peer)) && {
      UCX_TLS: withoutSharedMemory(config.chosen('TLS')),
    }),
  };
}
