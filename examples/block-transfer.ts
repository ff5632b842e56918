// Moving cache blocks between inference servers. Each side registers its pool once. The consumer reads the
// blocks of a request in one batch, straight into free slots of its own, then tells the producer to reuse them.
import assert from 'node:assert/strict';
import { fork } from 'node:child_process';
import { createHash, randomFillSync } from 'node:crypto';
import { once } from 'node:events';
import { type ActiveMessage, createWorker } from 'ucx-ts';

interface Offer {
  workerAddress: Buffer;
  key: Buffer;
  request: { id: number; blocks: number[] };
}

const BLOCK_BYTES = 32 * 1024;
const POOL_BLOCKS = 1024;
const REQUEST_BLOCKS = 400;
const BLOCKS_READ = 1;

const worker = createWorker({ remoteMemory: true, config: { NET_DEVICES: 'lo' } });
const pool = worker.context.register(Buffer.alloc(POOL_BLOCKS * BLOCK_BYTES));
const block = (index: number) => pool.bytes.subarray(index * BLOCK_BYTES, (index + 1) * BLOCK_BYTES);
const digest = (blocks: number[]) =>
  blocks.reduce((hash, index) => hash.update(block(index)), createHash('sha256'));

async function producer(): Promise<void> {
  // A request's blocks lie scattered over the pool.
  const request = {
    id: 7,
    blocks: Array.from({ length: REQUEST_BLOCKS }, (_, n) => (n * 389) % POOL_BLOCKS),
  };
  for (const index of request.blocks) randomFillSync(block(index));
  console.log(`producer holds ${request.blocks.length} blocks: ${digest(request.blocks).digest('hex')}`);
  const notice = new Promise<ActiveMessage>((resolve) => worker.onActive(BLOCKS_READ, resolve));

  // The address and the key can travel by any means.
  const child = fork(import.meta.filename, ['consumer'], { serialization: 'advanced' });
  child.send({ workerAddress: worker.address, key: pool.key, request } satisfies Offer);
  const exited = once(child, 'exit').then(([code]) => assert.equal(code, 0, 'The consumer failed'));
  console.log(`producer frees request ${String((await notice).header)}`);
  await exited;
}

async function consumer(): Promise<void> {
  const [{ workerAddress, key, request }] = (await once(process, 'message')) as [Offer];
  const endpoint = await worker.connect({ workerAddress });
  const remotePool = endpoint.openRemote(key);

  const slots = request.blocks.map((_, slot) => slot);
  await remotePool.getBatch(
    slots.map((slot) => ({ into: block(slot), offset: request.blocks[slot]! * BLOCK_BYTES })),
  );
  console.log(`consumer read ${slots.length} blocks: ${digest(slots).digest('hex')}`);
  await endpoint.sendActive(BLOCKS_READ, [], { header: Buffer.from(String(request.id)) });
}

await (process.argv[2] ? consumer() : producer());
await worker.close();
