// Opens a shared library, and leaves the process as it was.

import { closeSync, existsSync, openSync, readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import koffi from 'koffi';
import { readString, type Pointer } from './pointer.ts';

const RTLD_NOW = 0x2;
const RTLD_NOLOAD = 0x4;
const RTLD_NODELETE = 0x1000;
const LOCK_EX = 2;
const LOCK_UN = 8;

function bindLoader() {
  const self = koffi.load(null);
  return {
    dlopen: self.func('void *dlopen(const char *, int)'),
    dlsym: self.func('void *dlsym(void *, const char *)'),
    dlerror: self.func('const char *dlerror()'),
    dladdr: self.func('int dladdr(void *, void *)'),
    getenv: self.func('void *getenv(const char *)'),
    setenv: self.func('int setenv(const char *, const char *, int)'),
    unsetenv: self.func('int unsetenv(const char *)'),
    flock: self.func('int flock(int, int)'),
  };
}

let bound: ReturnType<typeof bindLoader> | undefined;
const loader = () => (bound ??= bindLoader());

/** The folders under an installation's prefix that can hold its libraries. */
export function libraryFolders(prefix: string): string[] {
  const multiarch = `lib/${process.arch === 'arm64' ? 'aarch64' : 'x86_64'}-linux-gnu`;
  return ['lib', 'lib64', multiarch].map((folder) => `${prefix}/${folder}`);
}

export function findLibrary(prefix: string, file: string): string | undefined {
  return libraryFolders(prefix)
    .map((folder) => `${folder}/${file}`)
    .find((path) => existsSync(path));
}

/** Whether some thread has opened this library already. If so, it stays open for good. */
export function isOpen(file: string): boolean {
  return loader().dlopen(file, RTLD_NOW | RTLD_NOLOAD | RTLD_NODELETE) !== null;
}

/**
 * Opens a library for good, with `defaults` in the environment while its constructors run.
 * Returns the system loader's complaint if that fails.
 */
export function open(file: string, defaults: Readonly<Record<string, string>>): string | undefined {
  const { dlopen, dlerror, getenv, setenv, unsetenv } = loader();
  // A worker thread's process.env is a private copy that C code never sees.
  const unset = Object.entries(defaults).filter(([name]) => getenv(name) === null);
  for (const [name, value] of unset) setenv(name, value, 0);
  const failure = dlopen(file, RTLD_NOW | RTLD_NODELETE) === null ? String(dlerror()) : undefined;
  for (const [name] of unset) unsetenv(name);
  return failure;
}

/** Runs `work` in one thread at a time, since changing the environment is not thread-safe. */
export function exclusively<T>(work: () => T): T {
  // Threads share no JavaScript state, but they can lock a file that belongs to their process.
  const lock = '/proc/self/cmdline';
  if (!existsSync(lock)) return work();
  const descriptor = openSync(lock, 'r');
  loader().flock(descriptor, LOCK_EX);
  try {
    return work();
  } finally {
    loader().flock(descriptor, LOCK_UN);
    closeSync(descriptor);
  }
}

/** Node unmaps an addon with the last thread that uses it, while that thread's handles still point into it. */
export function pinKoffi(): void {
  // Not from `require.cache`, which a bundle, jest and Deno each hide in their own way.
  const maps = '/proc/self/maps';
  if (!existsSync(maps)) return;
  for (const path of new Set(readFileSync(maps, 'utf8').match(/\/.*\/koffi\.node$/gm))) isOpen(path);
}

/** False under musl, which cannot run what was built for glibc. */
export function hasGlibc(): boolean {
  return loader().dlsym(null, 'gnu_get_libc_version') !== null;
}

/** The file that an address was mapped from. */
export function fileOf(address: Pointer): string {
  const info = new BigUint64Array(4);
  loader().dladdr(address, info);
  return resolve(readString(info[0]!));
}
