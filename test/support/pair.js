import { createWorker } from 'ucx-ts';
import { onTestFinished } from 'vitest';

/** For `describe.each`: a name, and the config that picks the transport. */
export const TRANSPORTS = [
  ['shared memory', {}],
  ['tcp', { TLS: 'tcp' }],
];

/** A worker that is closed when the test ends. */
export function testWorker(options) {
  const worker = createWorker(options);
  onTestFinished(() => worker.close({ timeout: 500 }).catch(() => {}));
  return worker;
}

/** Two workers of this process, connected by port. `client` belongs to `a`, and `server` to `b`. */
export async function connectedPair(options, connectOptions) {
  const [a, b] = [testWorker(options), testWorker(options)];
  const listener = await b.listen();
  const client = await a.connect({ ...listener.address, ...connectOptions });
  return { a, b, listener, client, server: await listener.accept() };
}
