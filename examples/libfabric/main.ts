// Two processes exchange messages through libfabric, and check every byte. NODE_LIBFABRIC_PREFIX chooses the install.
// In its bindings, a call through a NULL slot throws, and a pointer to a `fid_ep` or its kin passes for one to its `fid`.
//
//   npm run generate -- --target libfabric --out examples/libfabric/bindings
//   FI_TCP_IFACE=lo FI_SOCKETS_IFACE=lo npx tsx examples/libfabric/main.ts shm|tcp|sockets

import { fork } from 'node:child_process';
import { once } from 'node:events';
import { fileURLToPath } from 'node:url';
import { Endpoint } from './endpoint.js';

const [provider = 'shm', role] = process.argv.slice(2);
const MESSAGES = 24;
const LARGEST = 64 * 1024;
// Only the sockets provider has scalable endpoints.
const contexts = provider === 'sockets' ? 4 : 1;

const endpoint = new Endpoint(provider, contexts);
const child = role ? undefined : fork(fileURLToPath(import.meta.url), [provider, 'echo']);
const channel = child ?? process;
const inbox = Buffer.alloc(LARGEST);

/** Swaps a text with the other process, through Node's own channel. */
async function swap(text: string): Promise<string> {
  const send = () => (child ? child.send(text) : process.send?.(text));
  if (!child) send();
  const [answer] = await once(channel, 'message', { signal: AbortSignal.timeout(20_000) });
  if (child) send();
  return answer;
}

try {
  endpoint.connect(Buffer.from(await swap(endpoint.address.toString('hex')), 'hex'));
  const used = new Set<number>();
  for (let turn = 0; turn < MESSAGES; turn++) {
    const context = turn % contexts;
    const message = Buffer.alloc(Math.min(LARGEST, 2 ** turn), `${turn} `);
    if (child) await endpoint.send(context, message);
    const received = await endpoint.receive(context, inbox);
    if (!received.equals(message)) throw new Error(`Message ${turn} arrived damaged`);
    if (!child) await endpoint.send(context, received);
    used.add(context);
  }
  await swap('done');
  if (child)
    console.log(
      `${endpoint.provider}: ${MESSAGES} messages verified each way, on contexts ${[...used].join(', ')}`,
    );
} catch (error) {
  child?.kill();
  throw error;
} finally {
  endpoint.close();
}
if (child) [process.exitCode] = await once(child, 'exit');
