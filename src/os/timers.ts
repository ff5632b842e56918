// Taken once, as Node's own I/O does not go through the globals: a test's fake timers must not stop progress.
export const timers = { ...process.getBuiltinModule('node:timers') };

export function sleep(milliseconds: number, keepsAlive = true): Promise<void> {
  return new Promise((resolve) => timers.setTimeout(resolve, milliseconds)[keepsAlive ? 'ref' : 'unref']());
}

/** Keeps the process alive until `work` settles. */
export function keptAlive<T>(work: Promise<T>): Promise<T> {
  const timer = timers.setInterval(() => {}, 2 ** 30);
  return work.finally(() => timers.clearInterval(timer));
}
