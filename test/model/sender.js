// Sends a plan's messages, and leaves as it says. Each line that it prints is a report.
import assert from 'node:assert/strict';
import { once } from 'node:events';
import { writeSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { isMainThread, Worker, workerData } from 'node:worker_threads';
import { createWorker } from 'ucx-ts';
import { contentOf, MESSAGE_BYTES, messagesOf, slotOf } from './plan.js';

const STALL_MS = 150;
/** For the reader to block, and for the other peer to meet its fate in the middle. */
const HEAD_START_MS = 20;
const job = workerData ?? JSON.parse(process.argv[2]);
const { plan, id, port, workerAddress } = job;
const report = (value) => writeSync(1, `${JSON.stringify(value)}\n`);

async function access(peer) {
  const { size, count } = plan.accesses;
  const remote = peer.openRemote(Buffer.from(job.key, 'base64'));
  for (let index = 0; index < count; index++) {
    const [at, into] = [slotOf(plan.accesses, index), Buffer.alloc(size)];
    await remote.put(contentOf(index, size), at);
    await remote.flush();
    assert.equal(await remote.fetchAdd(0, 1n), BigInt(index));
    await remote.get(into, at);
    assert(into.equals(contentOf(index, size)), `get ${index} is wrong`);
  }
}

async function send() {
  const worker = createWorker({ config: job.config, ring: plan.ring, remoteMemory: true });
  if (plan.met === 'manager') worker.parts.pairing.lastNumber = -1;
  const peer = await worker.connect(
    plan.met === 'address'
      ? { workerAddress: Buffer.from(workerAddress, 'base64') }
      : { port, secret: plan.met === 'secret' ? 'sesame' : undefined },
  );
  report({ connected: peer.transports[0] });
  await sleep(HEAD_START_MS);

  await access(peer).catch((error) => {
    if (plan.accesses.owner !== 'revokes' || error.code !== 'ERR_UCX_CLOSED') throw error;
  });

  let resolvedBytes = 0;
  let before = -1;
  const watch = setInterval(() => {
    if (resolvedBytes === before) report({ stalledAt: resolvedBytes });
    before = resolvedBytes;
  }, STALL_MS);
  const ways = {
    send: (data) => peer.send(data),
    tag: (data) => peer.sendTag(id, data),
    active: (data, header) => peer.sendActive(id, data, { header, reply: header.length === 8 }),
    stream: (data) =>
      new Promise((resolve, reject) =>
        peer.stream.write(data, (error) => (error ? reject(error) : resolve())),
      ),
  };
  const pending = [];
  for (const { way, size, header, index } of messagesOf(plan)) {
    const sent = ways[way](contentOf(index, size), contentOf(index, header));
    // Writes that are not awaited are joined, and then cost no more than their bytes.
    const count = () => (resolvedBytes += size + (way === 'stream' ? 0 : MESSAGE_BYTES));
    if (plan.awaits === 'all') pending.push(sent.then(count));
    else count(await sent);
  }
  if (pending.length > 0) await Promise.all(pending);
  clearInterval(watch);
  report({ sent: resolvedBytes });

  if (plan.leaves === 'close') await peer.close();
  if (plan.leaves.endsWith('exit') || plan.leaves.endsWith('exits')) process.exit(0);
  if (plan.leaves === 'thread parks' || plan.leaves === 'killed')
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 60_000);
}

if (isMainThread && plan.leaves.startsWith('thread'))
  await once(new Worker(import.meta.filename, { workerData: job }), 'exit');
else await send();
