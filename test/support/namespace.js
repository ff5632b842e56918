import { execFileSync, spawnSync } from 'node:child_process';
import { expect } from 'vitest';
import { startProgram } from './program.js';

// UCX lists devices from /sys, which shows a namespace's own only when it is mounted from inside.
const SET_UP = 'mount -t sysfs sysfs /sys && ip link set lo up';
const UNSHARE = ['unshare', '--net', '--mount'];
const AS_ROOT = ['unshare', '--user', '--map-root-user'];

function works(script, privileges) {
  const [command, ...args] = [...privileges, ...UNSHARE, 'sh', '-c', `${SET_UP} && ${script}`];
  return spawnSync(command, args).status === 0;
}

/** What to put before a command so that it may make namespaces: nothing for root, else a user namespace. */
const privileges = [[], AS_ROOT].find((way) => works('nsenter --version', way));

export const hasNamespaces = privileges !== undefined;
export const hasVeth = hasNamespaces && works('ip link add name a type veth peer name b', privileges);

/**
 * Makes a network namespace that has only `lo`. It has no name, so the kernel removes it and its devices with
 * its last process. One made `beside` another can be linked to it.
 */
export async function createNamespace({ beside } = {}) {
  const unshare = beside?.command(...UNSHARE) ?? [...privileges, ...UNSHARE];
  // `cat` holds the namespace, and ends with this process however that ends.
  const holder = startProgram([...unshare, 'sh', '-c', `${SET_UP} && echo ready && exec cat`]);
  await holder.printed(/^ready$/m);
  const user = privileges === AS_ROOT ? ['--user', '--preserve-credentials'] : [];
  const enter = [`--target=${holder.pid}`, '--net', '--mount', '--wd', ...user];
  return {
    pid: holder.pid,
    /** For `startProgram`: the same command, inside. */
    command: (...command) => ['nsenter', ...enter, ...command],
    /** Runs a short command inside, and gives what it prints. */
    run: (...command) => execFileSync('nsenter', [...enter, ...command], { encoding: 'utf8' }),
  };
}

export const DEVICE = 'wire';
// From the range that is set aside for documentation.
export const [LEFT_IP, RIGHT_IP] = ['192.0.2.1', '192.0.2.2'];

/** Two namespaces, joined by a veth pair. */
export async function createLinkedNamespaces() {
  const left = await createNamespace();
  const right = await createNamespace({ beside: left });
  left.run('ip', 'link', 'add', DEVICE, 'type', 'veth', 'peer', 'name', DEVICE, 'netns', String(right.pid));
  for (const [address, namespace] of Object.entries({ [LEFT_IP]: left, [RIGHT_IP]: right })) {
    namespace.run('ip', 'address', 'add', `${address}/24`, 'dev', DEVICE);
    namespace.run('ip', 'link', 'set', DEVICE, 'up');
  }
  // UCX passes over a device until the kernel has seen its carrier.
  const states = () => [left, right].map((side) => side.run('cat', `/sys/class/net/${DEVICE}/operstate`));
  await expect.poll(states, { timeout: 10_000 }).toEqual(['up\n', 'up\n']);
  return { left, right };
}
