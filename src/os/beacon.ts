// A pipe that nobody writes to. Other processes of the same user open it through /proc, and see it end with its owner.
import { closeSync, constants, fstatSync, openSync, readlinkSync } from 'node:fs';
import { call } from './libc.ts';
import { onceReadable } from './poll.ts';
import { releaseAtThreadEnd } from './thread-end.ts';

export interface BeaconName {
  readonly descriptor: number;
  readonly inode: number;
}

export interface Beacon {
  readonly name: BeaconName;
  close(): void;
}

const O_CLOEXEC = 0o2_000_000;

/** Gives nothing if descriptors have run out. It also ends with its thread. */
export function openBeacon(): Beacon | undefined {
  const ends = new Int32Array(2);
  if (call('int pipe2(void *, int)', ends, O_CLOEXEC) !== 0) return undefined;
  const [unused, descriptor] = [ends[0]!, ends[1]!];
  call('int close(int)', unused);
  const close = call<bigint>('void *dlsym(void *, const char *)', null, 'close');
  const callOff = releaseAtThreadEnd(close, BigInt(descriptor), false);
  return {
    name: { descriptor, inode: fstatSync(descriptor).ino },
    close(): void {
      callOff();
      call('int close(int)', descriptor);
    },
  };
}

/** Calls back when it ends. Returns the function that calls that off, or nothing if it cannot be opened. */
export function onBeaconEnd(pid: number, name: BeaconName, callback: () => void): (() => void) | undefined {
  const path = `/proc/${pid}/fd/${name.descriptor}`;
  let reader: number;
  try {
    // Its number may have gone to another file, before or after this look.
    if (readlinkSync(path) !== `pipe:[${name.inode}]`) return undefined;
    reader = openSync(path, constants.O_RDONLY | constants.O_NONBLOCK | constants.O_NOCTTY);
  } catch {
    return undefined;
  }
  if (fstatSync(reader).ino !== name.inode) {
    closeSync(reader);
    return undefined;
  }
  const callOff = onceReadable(reader, callback);
  return () => {
    callOff();
    closeSync(reader);
  };
}
