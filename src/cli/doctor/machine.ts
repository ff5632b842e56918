import { existsSync, readdirSync, readFileSync, statfsSync } from 'node:fs';
import {
  badSettings,
  type Cause,
  lackOfDescriptors,
  missingDevice,
  unusableSharedMemory,
} from '../../common/causes.ts';
import { listSettings } from '../../common/settings/settings.ts';
import { configuredSettings } from '../../common/settings/sources.ts';
import { bundledLibrary, isBundled, PICK_BUNDLED } from '../../ffi/bundled.ts';
import { loaded } from '../../raw/index.ts';
import * as ucc from '../../raw/ucc.ts';
import { hasQuirk, isCheckedRelease } from '../../workarounds/quirks.ts';
import { messageOf } from '../command.ts';
import { formatBytes } from '../format.ts';

export interface Finding {
  readonly name: string;
  /** A note would be a warning on other hardware, or for another use. */
  readonly status: 'ok' | 'note' | 'warning' | 'failed';
  readonly message: string;
  readonly remedy?: string;
}

const MIB = 1024 * 1024;
/** A container's usual 64 MiB lasts for about a dozen workers. */
const ENOUGH_SHARED_MEMORY = 128 * MIB;
const ENOUGH_LOCKED_MEMORY = 1024 * MIB;
const RDMA_DEVICES = '/sys/class/infiniband';
/** NVIDIA's and AMD's. */
const GPU_DEVICES = ['/dev/nvidiactl', '/dev/kfd'];

const hasRdmaCard = (): boolean => existsSync(RDMA_DEVICES) && readdirSync(RDMA_DEVICES).length > 0;

const release = (): string => `${loaded().major}.${loaded().minor}`;

/** This release may connect to any address when it is given a loopback one. */
export const misreadsLoopback = (): boolean => hasQuirk('misreadsLoopback');

export function checkRelease(): Finding {
  const name = 'release';
  const faults = [
    hasQuirk('abortsOnHalfMadeConnection') &&
      'A build with assertions can abort if a peer dies in the moment of connecting by nativeAddress.',
    misreadsLoopback() && 'It misreads TCP addresses on loopback, so local connections can fail or hang.',
  ].filter((fault) => fault !== false);
  if (!isCheckedRelease())
    return {
      name,
      status: 'note',
      message: `This ucx-ts has not been run on UCX ${release()}, and knows nothing of its faults.`,
    };
  if (faults.length === 0) return { name, status: 'ok', message: `No fault is known in ${release()}.` };
  const remedy = bundledLibrary('libucp.so.0')
    ? PICK_BUNDLED
    : "Install 1.22 or later, such as conda-forge's ucx, and set NODE_UCX_PREFIX to its prefix.";
  return {
    name,
    status: 'warning',
    message: `UCX ${release()} has a known fault. ${faults.join(' ')}`,
    remedy,
  };
}

/** Only for the UCX that this package carries, which has nothing but shared memory and TCP. */
export function checkHardware(): Finding[] {
  if (!isBundled(loaded().path)) return [];
  const name = 'hardware';
  const unused = [hasRdmaCard() && 'an RDMA card', GPU_DEVICES.some(existsSync) && 'a GPU'].filter(Boolean);
  if (unused.length === 0)
    return [{ name, status: 'ok', message: 'The carried UCX leaves no RDMA card or GPU unused.' }];
  const message = `This machine has ${unused.join(' and ')}, which the UCX that this package carries cannot use.`;
  const remedy = "Install your cluster's UCX, or conda-forge's ucx, and set NODE_UCX_PREFIX to its prefix.";
  return [{ name, status: 'warning', message, remedy }];
}

export function checkCollectives(): Finding {
  const name = 'collectives';
  try {
    const { version, path } = ucc.loaded();
    return { name, status: 'ok', message: `UCC ${version} at ${path}` };
  } catch (error) {
    const remedy = messageOf(error).split('\n').at(-1)!;
    return {
      name,
      status: 'note',
      message: "No UCC goes with this UCX. Only a group's collectives need it.",
      remedy,
    };
  }
}

function findingOf(name: string, status: Finding['status'], cause: Cause | undefined, fine: string): Finding {
  if (cause === undefined) return { name, status: 'ok', message: fine };
  return { name, status, message: `${cause.reason.replace(/^th/, 'Th')}.`, remedy: cause.remedy };
}

export function checkSettings(): Finding {
  const name = 'settings';
  const causes = badSettings();
  if (causes.length === 0)
    return { name, status: 'ok', message: 'UCX takes every variable and file that is set.' };
  const message = causes.map(({ reason }) => `${reason}.`).join('\n');
  return {
    name,
    status: 'failed',
    message,
    remedy: [...new Set(causes.map(({ remedy }) => remedy))].join('\n'),
  };
}

export function checkDevices(): Finding {
  const devices = configuredSettings().get('NET_DEVICES')?.value ?? 'all';
  return findingOf('devices', 'failed', missingDevice(devices), `NET_DEVICES is ${devices}.`);
}

export function checkDescriptors(): Finding {
  return findingOf('descriptors', 'failed', lackOfDescriptors(), 'There are enough for a worker.');
}

export function checkSharedMemory(): Finding {
  const name = 'shared-memory';
  const folder = listSettings().find((setting) => setting.name === 'POSIX_DIR')?.value ?? '/dev/shm';
  const remedy = `Enlarge it: docker run --shm-size=1g, or mount -o remount,size=1g ${folder}.`;
  try {
    const { bavail, bsize } = statfsSync(folder);
    const message = `${folder} has ${formatBytes(bavail * bsize)} free.`;
    if (bavail * bsize >= ENOUGH_SHARED_MEMORY)
      return findingOf(name, 'warning', unusableSharedMemory(folder), message);
    return { name, status: 'warning', message: `${message} Each worker takes several MiB of it.`, remedy };
  } catch (error) {
    return { name, status: 'warning', message: messageOf(error), remedy: `Mount a tmpfs on ${folder}.` };
  }
}

export function checkLockedMemory(): Finding {
  const name = 'locked-memory';
  const limit = Number(
    /^Max locked memory +(\d+)/m.exec(readFileSync('/proc/self/limits', 'utf8'))?.[1] ?? Infinity,
  );
  const message = `The limit is ${formatBytes(limit)}.`;
  if (limit >= ENOUGH_LOCKED_MEMORY) return { name, status: 'ok', message };
  const remedy =
    'Raise it: ulimit -l unlimited, LimitMEMLOCK=infinity in systemd, or docker run --ulimit memlock=-1.';
  return hasRdmaCard()
    ? {
        name,
        status: 'warning',
        message: `${message} RDMA locks every buffer, and fails beyond that.`,
        remedy,
      }
    : {
        name,
        status: 'note',
        message: `${message} That is low for RDMA, but this machine has no RDMA device.`,
        remedy,
      };
}
