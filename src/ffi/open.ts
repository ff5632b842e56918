// Opens a shared library, and leaves the process as it was.

import { closeSync, existsSync, openSync, readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import koffi from 'koffi';
import { readPointer, readString, type Pointer } from './pointer.ts';

const RTLD_NOW = 0x2;
const RTLD_NOLOAD = 0x4;
const RTLD_NODELETE = 0x1000;
const RTLD_DI_LINKMAP = 2;
/** `l_name` in a `link_map`. */
const LINK_MAP_NAME = 8n;
const LOCK_EX = 2;
const LOCK_UN = 8;

function bindLoader() {
  const self = koffi.load(null);
  return {
    dlopen: self.func('void *dlopen(const char *, int)'),
    dlsym: self.func('void *dlsym(void *, const char *)'),
    dlerror: self.func('const char *dlerror()'),
    dlinfo: self.func('int dlinfo(void *, int, void *)'),
    getenv: self.func('const char *getenv(const char *)'),
    setenv: self.func('int setenv(const char *, const char *, int)'),
    unsetenv: self.func('int unsetenv(const char *)'),
    flock: self.func('int flock(int, int)'),
  };
}

let bound: ReturnType<typeof bindLoader> | undefined;
const loader = () => (bound ??= bindLoader());

export const MULTIARCH = `${process.arch === 'arm64' ? 'aarch64' : 'x86_64'}-linux-gnu`;

/** The folders under an installation's prefix that can hold its libraries. */
export function libraryFolders(prefix: string): string[] {
  return ['lib', 'lib64', `lib/${MULTIARCH}`].map((folder) => `${prefix}/${folder}`);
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
  const { dlopen, dlerror } = loader();
  const unset = Object.entries(defaults).filter(([name]) => loader().getenv(name) === null);
  return withEnvironment(Object.fromEntries(unset), () =>
    dlopen(file, RTLD_NOW | RTLD_NODELETE) === null ? String(dlerror()) : undefined,
  );
}

/** Runs `work` with these variables as C code sees them. A worker thread's process.env is a private copy. */
export function withEnvironment<T>(variables: Readonly<Record<string, string>>, work: () => T): T {
  const { getenv, setenv, unsetenv } = loader();
  const before = Object.keys(variables).map((name): [string, string | null] => [name, getenv(name)]);
  for (const [name, value] of Object.entries(variables)) setenv(name, value, 1);
  try {
    return work();
  } finally {
    for (const [name, value] of before) {
      if (value === null) unsetenv(name);
      else setenv(name, value, 1);
    }
  }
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

/** The file that an open library was mapped from. */
export function fileOf(library: string): string {
  const { dlopen, dlinfo } = loader();
  const map = new BigUint64Array(1);
  dlinfo(dlopen(library, RTLD_NOW | RTLD_NOLOAD), RTLD_DI_LINKMAP, map);
  return resolve(readString(readPointer(map[0]! + LINK_MAP_NAME)!));
}

export type FindSymbol = (name: string) => Pointer | null;

/** For an open library, or with no name for the process. Unlike koffi's own look-up, it can meet `terminate()`. */
export function symbolFinder(library: string): FindSymbol {
  const { dlopen, dlsym } = loader();
  const handle = dlopen(library || null, RTLD_NOW | RTLD_NOLOAD);
  return (name) => (name.includes('\0') ? null : dlsym(handle, name));
}
