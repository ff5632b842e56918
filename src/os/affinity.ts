import * as c from '../../generated/libc/index.ts';

/** Room for 1,024 cores, as a `cpu_set_t` has. */
const SET_BYTES = 128;

/** Moves this thread to another of the cores that it may use, and leaves its affinity as it was. Says whether there was one. */
export function stepOffCore(): boolean {
  const allowed = new Uint8Array(SET_BYTES);
  if (c.sched_getaffinity(0, SET_BYTES, allowed) !== 0) return false;
  const core = c.sched_getcpu();
  const others = allowed.map((bits, index) => (index === core >> 3 ? bits & ~(1 << (core & 7)) : bits));
  const keepTo = (cores: Uint8Array): boolean => c.sched_setaffinity(0, SET_BYTES, cores) === 0;
  if (!keepTo(others)) return false;
  // The kernel remembers what a thread asks for. One that had all of its container's cores must get later ones too.
  const all = new Uint8Array(SET_BYTES).fill(0xff);
  const hadAll =
    keepTo(all) && c.sched_getaffinity(0, SET_BYTES, all) === 0 && Buffer.compare(all, allowed) === 0;
  return hadAll || keepTo(allowed);
}
