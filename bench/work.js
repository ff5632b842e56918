/** Keeps the core busy, as a server's own code would. */
export function work(microseconds) {
  for (const end = performance.now() + microseconds / 1000; performance.now() < end;);
}
