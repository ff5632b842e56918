import { readdirSync } from 'node:fs';
import koffi from 'koffi';
import * as c from '../../generated/libc/index.ts';
import { ahead } from '../ffi/ahead.ts';

type Address = bigint | number | ArrayBufferView;

const FIRST_AFTER_STDIO = 3;
const LAST_DESCRIPTOR = 2 ** 32 - 1;

// A worker thread binds these functions along with UCX's.
ahead(c.loaded);

export { sched_yield } from '../../generated/libc/index.ts';
/** koffi takes an address as a number too. */
export const memcpy = c.memcpy as (to: Address, from: Address, length: number) => void;

/** A variable as C code sees it. A worker thread's `process.env` is a private copy. */
export function variableOfProcess(name: string): string | undefined {
  const value = c.getenv(name);
  return value === null ? undefined : c.readString(value);
}

/** Gives what `print` writes to the `FILE *` that it is handed. */
export function capturePrinted(print: (stream: bigint) => void): string {
  const where = new BigUint64Array(1);
  const size = new BigUint64Array(1);
  const stream = c.open_memstream(where, size);
  if (stream === null) throw new RangeError('Out of memory');
  try {
    print(stream);
  } finally {
    c.fclose(stream);
  }
  const text = koffi.decode.string(where[0], Number(size[0]));
  c.free(where[0]!);
  return text;
}

/** Whether every page of the range is mapped into this process. */
export function isMapped(pointer: bigint, length: number): boolean {
  const intoPage = pointer % BigInt(c.getpagesize());
  return c.msync(pointer - intoPage, length + Number(intoPage), c.MS_ASYNC) === 0;
}

/** Whether the range is mapped, and its two ends can be read or written. A device's addresses are mapped too. */
export function mayTouch(pointer: bigint, length: number, writes: boolean): boolean {
  const scratch = koffi.address(probed);
  // The kernel copies a byte for us, to its own place if it must be writable. A sandbox may refuse the call.
  const faults = (at: bigint): boolean => {
    const byte = (iov_base: bigint) => c.iovec.create({ iov_base, iov_len: 1 });
    const copied = c.process_vm_readv(process.pid, byte(writes ? at : scratch), 1, byte(at), 1, 0);
    return copied < 0 && koffi.errno() === koffi.os.errno.EFAULT;
  };
  return isMapped(pointer, length) && !faults(pointer) && !faults(pointer + BigInt(length - 1));
}

const probed = Buffer.allocUnsafeSlow(1);

/** A second mapping of shared memory, for the caller to unmap. Nothing for memory that is not shared. */
export function mapAgain(start: bigint, length: number): bigint | undefined {
  const copy = c.mremap(start, 0, length, c.MREMAP_MAYMOVE)!;
  return copy === c.MAP_FAILED ? undefined : copy;
}

/** Lends `user` a second mapping of shared memory, which no other thread can unmap. Skips what is not shared. */
export function withSharedMapping(start: bigint, length: number, user: (copy: bigint) => void): void {
  const copy = mapAgain(start, length);
  if (copy === undefined) return;
  try {
    user(copy);
  } finally {
    c.munmap(copy, length);
  }
}

/** The process that made a System V segment, unless it is outside our PID namespace. It may have ended. */
export function creatorOfSegment(id: number): number | undefined {
  const status = c.shmid_ds.create();
  c.shmctl(id, c.IPC_STAT, status);
  return status.readInt32LE(c.shmid_ds.offsets.shm_cpid) || undefined;
}

/** Keeps a System V segment from going. Gives the function that lets go, or nothing if it has gone. */
export function holdSegment(id: number): (() => void) | undefined {
  const start = c.shmat(id, null, 0);
  return start === c.MAP_FAILED ? undefined : () => void c.shmdt(start);
}

/** Two local and two remote `struct iovec`, also as 32-bit halves, which are quicker to set than records. */
function makeReader() {
  const word = new Uint32Array(new ArrayBuffer(4));
  const second = { iov_base: word, iov_len: word.byteLength };
  const records = c.iovec.createArray([{}, second, {}, second]);
  const halves = new Uint32Array(records.buffer, records.byteOffset, records.length / 4);
  const { size, offsets } = c.iovec;
  const set = (record: number, offset: number, value: number): void => {
    const at = (record * size + offset) / 4;
    halves[at] = value;
    halves[at + 1] = value / 2 ** 32;
  };
  const remote = records.subarray(2 * size);
  return (pid: number, from: number, to: number, length: number, wordAt: number) => {
    set(0, offsets.iov_base, to);
    set(0, offsets.iov_len, length);
    set(2, offsets.iov_base, from);
    set(2, offsets.iov_len, length);
    set(3, offsets.iov_base, wordAt);
    return c.process_vm_readv(pid, records, 2, remote, 2, 0) === length + word.byteLength
      ? word[0]
      : undefined;
  };
}

let reader: ReturnType<typeof makeReader> | undefined;

/** Copies from another process's memory, and then gives its 32-bit word at `wordAt`. Nothing if the kernel refuses. */
export function readProcess(
  pid: number,
  from: number,
  to: number,
  length: number,
  wordAt: number,
): number | undefined {
  // One call moves 2 GiB at most.
  return length < 2 ** 30 ? (reader ??= makeReader())(pid, from, to, length, wordAt) : undefined;
}

/** For a process of the same user. One that has ended counts until its parent has waited for it. */
export function processExists(pid: number): boolean {
  return c.kill(pid, 0) === 0;
}

export function canMakeSegment(bytes: number): boolean {
  const id = c.shmget(c.IPC_PRIVATE, bytes, 0o600);
  if (id >= 0) c.shmctl(id, c.IPC_RMID, null);
  return id >= 0;
}

export function openDescriptors(): number[] {
  return readdirSync('/proc/self/fd').map(Number);
}

/** Marks every descriptor but stdio close-on-exec, as Node does with its own and with inherited ones. */
export function closeDescriptorsOnExec(): void {
  if (c.syscall_three(c.SYS_close_range, FIRST_AFTER_STDIO, LAST_DESCRIPTOR, c.CLOSE_RANGE_CLOEXEC) === 0n)
    return;
  // Before Linux 5.11.
  for (const descriptor of openDescriptors()) {
    if (descriptor >= FIRST_AFTER_STDIO) c.fcntl_int(descriptor, c.F_SETFD, c.FD_CLOEXEC);
  }
}

/** 48 random bits, without the milliseconds that loading `node:crypto` takes. */
export function randomId(): number {
  const bytes = Buffer.alloc(6);
  c.getentropy(bytes, bytes.length);
  return bytes.readUIntLE(0, bytes.length);
}
