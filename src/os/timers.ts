// Taken once, as Node's own I/O does not go through the globals: a test's fake timers must not stop progress.
export const timers = { ...process.getBuiltinModule('node:timers') };

export function sleep(milliseconds: number, keepsAlive = true): Promise<void> {
  return new Promise((resolve) => timers.setTimeout(resolve, milliseconds)[keepsAlive ? 'ref' : 'unref']());
}
