import koffi from 'koffi';
import { ahead, isMainThread } from '../ffi/ahead.ts';

export { isMainThread };

type Hook = (environment: unknown, release: bigint, handle: bigint) => number;

const bind = (name: string): Hook => koffi.load(null).func(`int ${name}(void *, void *, void *)`);
const hooks = ahead(() => ({
  add: bind('napi_add_env_cleanup_hook'),
  remove: bind('napi_remove_env_cleanup_hook'),
}));

const keepNothing = (): void => {};

/** In the order that they were asked for, until `installHooks`. */
const deferred = new Set<() => void>();

/**
 * Has Node call the C function `release` with `handle` if this worker thread ends first, as no JavaScript
 * runs after `terminate()`. Later ones are called first. With `defer` it applies only after `installHooks`.
 * Returns the function that calls it off.
 */
export function releaseAtThreadEnd(release: bigint, handle: bigint, defer: boolean): () => void {
  if (isMainThread()) return keepNothing;
  const { add, remove } = hooks();
  const install = (): void => void add(koffi.node.env, release, handle);
  if (defer) deferred.add(install);
  else install();
  return () => {
    if (!deferred.delete(install)) remove(koffi.node.env, release, handle);
  };
}

export function installHooks(): void {
  for (const install of deferred) install();
  deferred.clear();
}
