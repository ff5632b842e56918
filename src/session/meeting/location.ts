import { readFileSync, readlinkSync } from 'node:fs';

/** Where a process runs. UCX looks at the machine and the IPC namespace alone, but shared memory needs all of it. */
export interface Location {
  readonly machine: string;
  readonly user: number;
  /** The layout of its shared-memory queues. */
  readonly queues: string;
  readonly namespaces: Readonly<Record<Namespace, string>>;
}

const NAMESPACES = { user: 'user', ipc: 'IPC', pid: 'PID', net: 'network' } as const;
type Namespace = keyof typeof NAMESPACES;

let machine: string | undefined;

/** What cannot be read counts as the same only for another process that cannot read it either. */
function read(how: () => string): string {
  try {
    return how().trim();
  } catch {
    return '';
  }
}

export function ownLocation(queues: string): Location {
  machine ||= read(() => readFileSync('/proc/sys/kernel/random/boot_id', 'latin1'));
  const namespaces = Object.keys(NAMESPACES).map((name) => [
    name,
    read(() => readlinkSync(`/proc/self/ns/${name}`)),
  ]);
  return {
    machine,
    queues,
    user: process.geteuid!(),
    namespaces: Object.fromEntries(namespaces) as Location['namespaces'],
  };
}

export function sharesNamespace(ours: Location, theirs: Location, name: Namespace): boolean {
  return ours.machine === theirs.machine && ours.namespaces[name] === theirs.namespaces[name];
}

/** If so, shared memory works, but a sleeping peer cannot be woken: it is the last resort. */
export function differsInNetworkAlone(ours: Location, theirs: Location): boolean {
  const beside = { ...theirs, namespaces: { ...theirs.namespaces, net: ours.namespaces.net } };
  return !sharesNamespace(ours, theirs, 'net') && separation(ours, beside) === undefined;
}

/** Why the two cannot share memory, or nothing if they can. */
export function separation(ours: Location, theirs: Location): string | undefined {
  if (ours.machine !== theirs.machine) return 'is on another machine';
  const other = (Object.keys(NAMESPACES) as Namespace[]).find((name) => !sharesNamespace(ours, theirs, name));
  if (other !== undefined) return `is in another ${NAMESPACES[other]} namespace`;
  if (ours.user !== theirs.user) return 'runs as another user';
  return ours.queues === theirs.queues ? undefined : 'has shared-memory queues of another size';
}
