// UCX gives one status for many causes, so after a failure we look for the true one. `doctor` looks for them all.
import { accessSync, closeSync, constants, existsSync, openSync, statfsSync } from 'node:fs';
import { canMakeSegment } from '../os/libc.ts';
import * as raw from '../raw/index.ts';
import { faultError, LOADER_CODES, NO_DESCRIPTORS, statusFault, systemError, UcxError } from './errors.ts';
import { misreadingsOf } from './settings/misreadings.ts';
import { checkValue } from './settings/settings.ts';
import { confFiles, configuredSettings } from './settings/sources.ts';
import { fieldsByName } from './settings/tables.ts';

/** What is wrong, and what to do. */
export interface Cause {
  readonly reason: string;
  readonly remedy: string;
}

/** A worker opens about this many. */
const WORKER_DESCRIPTORS = 32;
/** And a segment of this size, for each shared-memory transport. */
const SEGMENT_BYTES = 4.5 * 1024 * 1024;

export function lackOfDescriptors(needed = WORKER_DESCRIPTORS): Cause | undefined {
  const opened: number[] = [];
  try {
    while (opened.length < needed) opened.push(openSync('/dev/null', 'r'));
    return undefined;
  } catch {
    return { reason: NO_DESCRIPTORS.reason, remedy: NO_DESCRIPTORS.remedy! };
  } finally {
    opened.forEach((descriptor) => closeSync(descriptor));
  }
}

/** Each line of a `ucx.conf` that UCX misreads, and each other value that it refuses. */
export function badSettings(): Cause[] {
  const misread = confFiles().flatMap(({ path, lines }) =>
    misreadingsOf(lines).map(({ line, reason, remedy }) => ({ place: `${path}:${line}`, reason, remedy })),
  );
  const causes = misread.map(({ place, reason, remedy }) => ({
    reason: `UCX misreads ${place}: ${reason}`,
    remedy,
  }));
  for (const [name, { value, origin }] of configuredSettings()) {
    const field = fieldsByName().get(name);
    if (field === undefined || misread.some(({ place }) => origin.endsWith(place))) continue;
    try {
      checkValue(name, field, value);
    } catch (error) {
      causes.unshift({ reason: `${origin} has a bad value`, remedy: `${(error as Error).message}.` });
    }
  }
  return causes;
}

/** Takes the value of `NET_DEVICES`. */
export function missingDevice(devices = 'all'): Cause | undefined {
  if (devices === 'all' || devices.startsWith('^')) return undefined;
  const exists = (name: string): boolean =>
    [`net/${name}`, `infiniband/${name.replace(':', '/ports/')}`].some((path) =>
      existsSync(`/sys/class/${path}`),
    );
  const missing = devices
    .split(',')
    .map((name) => name.trim())
    .filter((name) => !exists(name));
  if (missing.length === 0) return undefined;
  return {
    reason: `NET_DEVICES names ${missing.join(' and ')}, which this machine does not have`,
    remedy: '`ucx-ts info` lists its devices.',
  };
}

export function unusableSharedMemory(folder = '/dev/shm'): Cause | undefined {
  const remedy =
    "Shared memory needs more room: see `ucx-ts doctor`, or do without it by config {TLS: '^sm'}.";
  try {
    accessSync(folder, constants.W_OK);
    const { bavail, bsize } = statfsSync(folder);
    if (bavail * bsize < SEGMENT_BYTES)
      return { reason: `${folder} has only ${bavail * bsize} bytes free`, remedy };
  } catch {
    return { reason: `${folder} cannot be written`, remedy };
  }
  return canMakeSegment(SEGMENT_BYTES)
    ? undefined
    : { reason: 'the limits kernel.shmmax, shmall or shmmni allow no more System V memory', remedy };
}

/** Throws unless the status is `UCS_OK`. `find` looks for the cause. */
export function checkExplained(status: number, operation: string, find: () => Cause | undefined): void {
  if (status === raw.UCS_OK) return;
  const cause = lackOfDescriptors() ?? badSettings()[0] ?? find();
  throw faultError(
    { ...statusFault(status, "UCX's log has more, with UCX_LOG_LEVEL=diag."), ...cause },
    operation,
  );
}

/** Runs a call that may be the first to need UCX, or descriptors, and gives what goes wrong there as a `UcxError`. */
export function withUcx<T>(operation: string, work: () => T): T {
  try {
    raw.loaded();
    return work();
  } catch (cause) {
    const { code, syscall, message } = cause as NodeJS.ErrnoException;
    if (syscall !== undefined) throw systemError(cause as Error, operation);
    const loaderCode = LOADER_CODES.find((known) => known === code);
    if (loaderCode === undefined || cause instanceof UcxError) throw cause;
    throw new UcxError(loaderCode, operation, message.replace(/\.$/, ''), undefined, { cause });
  }
}
