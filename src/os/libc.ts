import { readdirSync } from 'node:fs';
import koffi from 'koffi';

type Address = bigint | number | ArrayBufferView;

// Linux's values, which x64 and arm64 share.
const F_SETFD = 2;
const FD_CLOEXEC = 1;
const MS_ASYNC = 1;
const MREMAP_MAYMOVE = 1;
const MAP_FAILED = -1;
const IPC_PRIVATE = 0;
const IPC_RMID = 0;
const IPC_STAT = 2;
const SHMID_DS = { size: 112, shm_cpid: 80 };
const SYS_CLOSE_RANGE = 436;
const CLOSE_RANGE_CLOEXEC = 4;
const FIRST_AFTER_STDIO = 3;
const LAST_DESCRIPTOR = 2 ** 32 - 1;

const libc = koffi.load(null);

export const sched_yield: () => number = libc.func('int sched_yield()');
/** Declared without its result, which would cost a bigint per call. */
export const memcpy: (to: Address, from: Address, length: number) => void = libc.func(
  'void memcpy(void *, const void *, size_t)',
);

const bound = new Map<string, (...args: unknown[]) => unknown>();

/** For what is called rarely: binds on first use. */
export function call<T>(prototype: string, ...args: unknown[]): T {
  if (!bound.has(prototype)) bound.set(prototype, libc.func(prototype));
  return bound.get(prototype)!(...args) as T;
}

/** Gives what `print` writes to the `FILE *` that it is handed. */
export function capturePrinted(print: (stream: bigint) => void): string {
  const where = new BigUint64Array(1);
  const size = new BigUint64Array(1);
  const stream = call<bigint | null>('void *open_memstream(void *, void *)', where, size);
  if (stream === null) throw new RangeError('Out of memory');
  try {
    print(stream);
  } finally {
    call('int fclose(void *)', stream);
  }
  const text = koffi.decode.string(where[0], Number(size[0]));
  call('void free(void *)', where[0]);
  return text;
}

/** Whether every page of the range is mapped into this process. */
export function isMapped(pointer: bigint, length: number): boolean {
  const intoPage = pointer % BigInt(call<number>('int getpagesize()'));
  return (
    call('int msync(void *, size_t, int)', pointer - intoPage, length + Number(intoPage), MS_ASYNC) === 0
  );
}

/** Whether the range is mapped, and its two ends can be read or written. A device's addresses are mapped too. */
export function mayTouch(pointer: bigint, length: number, writes: boolean): boolean {
  const scratch = koffi.address(probed);
  // The kernel copies a byte for us, to its own place if it must be writable. A sandbox may refuse the call.
  const faults = (at: bigint): boolean => {
    const vectors = [BigUint64Array.of(writes ? at : scratch, 1n), 1, BigUint64Array.of(at, 1n), 1];
    const prototype = 'intptr_t process_vm_readv(int, void *, size_t, void *, size_t, size_t)';
    return call<number>(prototype, process.pid, ...vectors, 0) < 0 && koffi.errno() === koffi.os.errno.EFAULT;
  };
  return isMapped(pointer, length) && !faults(pointer) && !faults(pointer + BigInt(length - 1));
}

const probed = Buffer.allocUnsafeSlow(1);

/** Lends `user` a second mapping of shared memory, which no other thread can unmap. Skips what is not shared. */
export function withSharedMapping(start: bigint, length: number, user: (copy: bigint) => void): void {
  const copy = call<number>('intptr_t mremap(void *, size_t, size_t, int)', start, 0, length, MREMAP_MAYMOVE);
  if (copy === MAP_FAILED) return;
  try {
    user(BigInt(copy));
  } finally {
    call('int munmap(intptr_t, size_t)', copy, length);
  }
}

/** The process that made a System V segment, unless it is outside our PID namespace. It may have ended. */
export function creatorOfSegment(id: number): number | undefined {
  const status = Buffer.alloc(SHMID_DS.size);
  call('int shmctl(int, int, void *)', id, IPC_STAT, status);
  return status.readInt32LE(SHMID_DS.shm_cpid) || undefined;
}

/** Keeps a System V segment from going. Gives the function that lets go, or nothing if it has gone. */
export function holdSegment(id: number): (() => void) | undefined {
  const start = call<number | bigint>('intptr_t shmat(int, void *, int)', id, null, 0);
  return Number(start) === -1 ? undefined : () => void call('int shmdt(intptr_t)', start);
}

/** Two local and two remote `struct iovec` and a word, as 32-bit halves, and the function that takes them. */
let reader: { words: Uint32Array; at: number; readv: (...args: number[]) => number } | undefined;

function makeReader(): NonNullable<typeof reader> {
  const words = new Uint32Array(new ArrayBuffer(128));
  const readv = libc.func('intptr_t process_vm_readv(int, intptr_t, size_t, intptr_t, size_t, size_t)');
  const at = Number(koffi.address(words));
  words.set([at + 64, (at + 64) / 2 ** 32, 4], 4);
  words[14] = 4;
  return { words, at, readv };
}

/** Copies from another process's memory, and then gives its 32-bit word at `wordAt`. Nothing if the kernel refuses. */
export function readProcess(
  pid: number,
  from: number,
  to: number,
  length: number,
  wordAt: number,
): number | undefined {
  const { words, at, readv } = (reader ??= makeReader());
  words[0] = to;
  words[1] = to / 2 ** 32;
  words[8] = from;
  words[9] = from / 2 ** 32;
  words[2] = words[10] = length;
  words[12] = wordAt;
  words[13] = wordAt / 2 ** 32;
  // One call moves 2 GiB at most.
  return length < 2 ** 30 && readv(pid, at, 2, at + 32, 2, 0) === length + 4 ? words[16] : undefined;
}

/** For a process of the same user. One that has ended counts until its parent has waited for it. */
export function processExists(pid: number): boolean {
  return call('int kill(int, int)', pid, 0) === 0;
}

export function canMakeSegment(bytes: number): boolean {
  const id = call<number>('int shmget(int, size_t, int)', IPC_PRIVATE, bytes, 0o600);
  if (id >= 0) call('int shmctl(int, int, void *)', id, IPC_RMID, null);
  return id >= 0;
}

export function openDescriptors(): number[] {
  return readdirSync('/proc/self/fd').map(Number);
}

/** Marks every descriptor but stdio close-on-exec, as Node does with its own and with inherited ones. */
export function closeDescriptorsOnExec(): void {
  const range = [FIRST_AFTER_STDIO, LAST_DESCRIPTOR, CLOSE_RANGE_CLOEXEC];
  if (call('long syscall(long, long, long, long)', SYS_CLOSE_RANGE, ...range) === 0) return;
  // Before Linux 5.11.
  for (const descriptor of openDescriptors()) {
    if (descriptor >= FIRST_AFTER_STDIO) call('int fcntl(int, int, int)', descriptor, F_SETFD, FD_CLOEXEC);
  }
}

/** 48 random bits, without the milliseconds that loading `node:crypto` takes. */
export function randomId(): number {
  const bytes = Buffer.alloc(6);
  call('int getentropy(void *, size_t)', bytes, bytes.length);
  return bytes.readUIntLE(0, bytes.length);
}
