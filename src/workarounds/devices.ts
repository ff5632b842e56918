// What has to be known of the network devices before UCX opens them.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { UcxError } from '../common/errors.ts';
import { isIpv6, toSockaddr } from '../os/sockaddr.ts';
import { isInUse } from '../os/sockets.ts';

const LAST_PORT = 0xffff;
const NET = '/sys/class/net';
const RDMA = '/sys/class/infiniband';

const devicesUp = () => Object.entries(process.getBuiltinModule('node:os').networkInterfaces());
const list = (folder: string): string[] => (existsSync(folder) ? readdirSync(folder) : []);
const says = (file: string, word: string): boolean =>
  existsSync(file) && readFileSync(file, 'latin1').includes(word);

export function ownIps(): string[] {
  return devicesUp().flatMap(([, addresses = []]) => addresses.map(({ address }) => address));
}

export const isLoopback = (ip: string): boolean => /^(::ffff:)?127\.|^::1$/.test(ip);

function devicesIn(netDevices: string): ReturnType<typeof devicesUp> {
  const named = netDevices.replace(/^\^/, '').split(',');
  return devicesUp().filter(
    ([name]) => netDevices === 'all' || named.includes(name) !== netDevices.startsWith('^'),
  );
}

/** The addresses of the devices that `NET_DEVICES` names, or of all if it names only RDMA cards. */
export function deviceIps(netDevices = 'all'): string[] {
  const named = devicesIn(netDevices);
  const addresses = (named.length > 0 ? named : devicesUp()).flatMap(([, list = []]) => list);
  return addresses.filter(({ scopeid }) => !scopeid).map(({ address }) => address);
}

/** A value for `NET_DEVICES`, or nothing if no bridge is up without a working port. */
export function withoutIdleBridges(): string | undefined {
  const isIdleBridge = (name: string): boolean =>
    existsSync(`${NET}/${name}/bridge`) &&
    !list(`${NET}/${name}/brif`).some((port) => says(`${NET}/${port}/operstate`, 'up'));
  const names = devicesUp()
    .map(([name]) => name)
    .filter((name) => existsSync(`${NET}/${name}`));
  if (!names.some(isIdleBridge)) return undefined;
  const ports = list(RDMA).flatMap((card) =>
    list(`${RDMA}/${card}/ports`)
      .filter((port) => says(`${RDMA}/${card}/ports/${port}/state`, 'ACTIVE'))
      .map((port) => `${card}:${port}`),
  );
  return [...names.filter((name) => !isIdleBridge(name)), ...ports].join(',');
}

/** UCX tries random ports of `TCP_PORT_RANGE` for ever, on each device. */
export function checkPortRange(
  [first, last]: readonly [number, number],
  devices = 'all',
  ipv6 = false,
): void {
  if (!(last > 0)) return;
  for (const [name, addresses = []] of devicesIn(devices)) {
    const host = (addresses.find(({ address }) => isIpv6(address) === ipv6) ?? addresses[0]!).address;
    let port = first;
    while (port <= Math.min(last, LAST_PORT) && isInUse(toSockaddr({ host, port })!)) port++;
    if (port <= last) continue;
    throw rangeUsedUp('createWorker', [first, last], name);
  }
}

export function rangeUsedUp(operation: string, range: readonly number[], where: string): UcxError {
  const remedy = 'Each worker takes one on each device, and one more for its address: widen the range.';
  return new UcxError(
    'UCS_ERR_BUSY',
    operation,
    `every port of TCP_PORT_RANGE ${range.join('-')} is in use on ${where}`,
    remedy,
  );
}
