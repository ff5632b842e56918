// Moving a KV cache between inference workers, as vLLM does through NIXL. Each registers its pool and prepares its
// blocks once. Decode pulls a request's blocks into free slots of its own while prefill computes, and then notifies it.
import assert from 'node:assert/strict';
import { fork } from 'node:child_process';
import { createHash, randomFillSync } from 'node:crypto';
import { once } from 'node:events';
import { type Block, createAgent } from 'ucx-ts/nixl';

const BLOCK_BYTES = 32 * 1024;
const POOL_BLOCKS = 1024;
const REQUEST_BLOCKS = 400;

const role = process.argv[2] ?? 'prefill';
const agent = createAgent(role, { config: { NET_DEVICES: 'lo' } });
const pool = agent.register(agent.worker.context.allocate(POOL_BLOCKS * BLOCK_BYTES));

const blocksOf = ({ address }: { address: bigint }): Block[] =>
  Array.from({ length: POOL_BLOCKS }, (_, n) => ({
    address: address + BigInt(n * BLOCK_BYTES),
    length: BLOCK_BYTES,
  }));
const bytesOf = (index: number) => pool.bytes.subarray(index * BLOCK_BYTES, (index + 1) * BLOCK_BYTES);
const digest = (blocks: number[]) =>
  blocks.reduce((hash, index) => hash.update(bytesOf(index)), createHash('sha256')).digest('hex');

/** Stands for the model. A request's blocks lie scattered over the pool, and the event loop is blocked meanwhile. */
function compute(first: number): number[] {
  const blocks = Array.from({ length: REQUEST_BLOCKS }, (_, n) => ((first + n) * 389) % POOL_BLOCKS);
  for (const index of blocks) randomFillSync(bytesOf(index));
  return blocks;
}

async function prefill(): Promise<void> {
  // Metadata can travel by any means.
  const child = fork(import.meta.filename, ['decode'], { serialization: 'advanced' });
  const exited = once(child, 'exit').then(([code]) => assert.equal(code, 0, 'Decode failed'));
  child.send(agent.metadata());
  const [metadata] = (await once(child, 'message')) as [Buffer];
  const peer = await agent.addPeer(metadata);

  const blocks = compute(0);
  console.log(`prefill holds ${blocks.length} blocks: ${digest(blocks)}`);
  await peer.notify(JSON.stringify({ id: 7, blocks }));
  // On to the next request, while decode reads this one.
  compute(REQUEST_BLOCKS);
  const { message } = await agent.receive();
  await exited;
  console.log(`prefill frees request ${String(message)}`);
}

async function decode(): Promise<void> {
  const [metadata] = (await once(process, 'message')) as [Buffer];
  const peer = await agent.addPeer(metadata);
  const [ours, theirs] = [agent.prepare(blocksOf(pool)), peer.prepare(blocksOf(peer.regions[0]!))];
  process.send!(agent.metadata());

  const { id, blocks } = JSON.parse(String((await agent.receive()).message)) as {
    id: number;
    blocks: number[];
  };
  const slots = blocks.map((_, slot) => slot);
  await peer.read(ours.select(slots), theirs.select(blocks), { notify: String(id) });
  console.log(`decode read ${slots.length} blocks: ${digest(slots)}`);
}

await (role === 'prefill' ? prefill() : decode());
await agent.close();
