// Handing tensors to another process by reference. Both map one region, and a message only says whose turn a slot is.
import assert from 'node:assert/strict';
import { fork } from 'node:child_process';
import { once } from 'node:events';
import { createWorker } from 'ucx-ts';

const ELEMENTS = 2 ** 20;
const SLOT_BYTES = ELEMENTS * Float32Array.BYTES_PER_ELEMENT;
/** With two, the loader fills one while the model works on the other. */
const SLOTS = 2;
const BATCHES = 4;

const worker = createWorker({ remoteMemory: true, config: { NET_DEVICES: 'lo' } });
const tensorIn = (bytes: Buffer, batch: number) =>
  new Float32Array(bytes.buffer, bytes.byteOffset + (batch % SLOTS) * SLOT_BYTES, ELEMENTS);

async function loader(): Promise<void> {
  const region = worker.context.allocate(SLOTS * SLOT_BYTES);
  const listener = await worker.listen();
  const exited = once(fork(import.meta.filename, [String(listener.address.port)]), 'exit');
  const model = await listener.accept();
  await model.send(region.key);

  for (let batch = 1; batch <= BATCHES + SLOTS; batch++) {
    if (batch > SLOTS) {
      const done = (await model.receive()).readUInt32LE();
      console.log(`batch ${done}: sum ${tensorIn(region.bytes, done).reduce((sum, value) => sum + value)}`);
    }
    if (batch > BATCHES) continue;
    tensorIn(region.bytes, batch).fill(batch);
    await model.send(Uint32Array.of(batch));
  }
  await model.close();
  assert.deepEqual(await exited, [0, null]);
}

async function model(port: string): Promise<void> {
  const loader = await worker.connect({ port });
  const { bytes } = loader.openRemote(await loader.receive());
  assert(bytes, 'The two processes cannot share memory');
  for await (const notice of loader) {
    const tensor = tensorIn(bytes, notice.readUInt32LE());
    for (let index = 0; index < ELEMENTS; index++) tensor[index]! *= 2;
    await loader.send(notice);
  }
}

await (process.argv[2] ? model(process.argv[2]) : loader());
await worker.close();
