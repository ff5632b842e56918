export const KIB = 1024;
export const MIB = 1024 * KIB;

/** Sizes on both sides of where UCX changes protocol. */
export const SIZES = [0, 1, 8, 100, 1000, 8 * KIB, 9000, 64 * KIB, 200 * KIB, MIB + 3, 4 * MIB];

/** Bytes that differ by seed, with a period that no fragment size shares. */
export function pattern(length, seed = 0) {
  const period = Buffer.from(
    Array.from({ length: 251 }, (_, index) => (index * 7 + seed * 13 + (seed >> 8)) & 255),
  );
  return Buffer.alloc(length, period);
}

/** Whether the promise is still pending after a while. */
export async function staysPending(promise, milliseconds = 100) {
  const pending = Symbol('pending');
  const timer = new Promise((resolve) => setTimeout(resolve, milliseconds, pending));
  return (await Promise.race([promise.catch(() => {}), timer])) === pending;
}

/** What the promise rejects with. */
export function failure(promise) {
  return promise.then(
    () => Promise.reject(new Error('It was expected to reject')),
    (error) => error,
  );
}
