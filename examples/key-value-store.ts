// A table in one process's memory. Four clients read it by get, write it by put and lock a row by
// compare-and-swap. The owner has no code for any of that: it hands out the key and waits.
import { fork } from 'node:child_process';
import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { createWorker, type Worker } from 'ucx-ts';

const CLIENTS = 4;
const ROUNDS = 150;
const KEYS = ['apples', 'pears', 'plums'];
// A row is two 64-bit words: the lock, which holds its owner's pid or 0, and the value.
const [LOCK, VALUE, ROW_BYTES] = [0, 8, 16];
const rowOf = (key: string) => KEYS.indexOf(key) * ROW_BYTES;

async function owner(worker: Worker): Promise<void> {
  const table = worker.context.allocate(KEYS.length * ROW_BYTES);
  const listener = await worker.listen();
  const children = Array.from({ length: CLIENTS }, () =>
    fork(import.meta.filename, [String(listener.address.port)]),
  );
  const exits = Promise.all(children.map((child) => once(child, 'exit')));

  // All get the key at once, so that they contend.
  const clients = await Promise.all(
    children.map(() => listener.accept({ signal: AbortSignal.timeout(30_000) })),
  );
  await Promise.all(clients.map((endpoint) => endpoint.send(table.key)));
  if ((await exits).some(([code]) => code !== 0)) throw new Error('A client failed');

  const values = KEYS.map((key) => Number(table.bytes.readBigUInt64LE(rowOf(key) + VALUE)));
  KEYS.forEach((key, index) => console.log(`${key}: ${values[index]}`));
  console.log(`total: ${values.reduce((sum, value) => sum + value)}`);
}

async function client(worker: Worker, port: number): Promise<void> {
  const endpoint = await worker.connect({ port });
  const table = endpoint.openRemote(await endpoint.receive());

  async function update(key: string, change: (value: bigint) => bigint): Promise<void> {
    const row = rowOf(key);
    const signal = AbortSignal.timeout(30_000);
    while ((await table.compareSwap(row + LOCK, 0, process.pid, { signal })) !== 0n) await sleep(1);
    const value = new BigUint64Array(1);
    await table.get(value, row + VALUE);
    await table.put(BigUint64Array.of(change(value[0]!)), row + VALUE);
    // The put must have landed before the next holder can read.
    await endpoint.flush();
    await table.swap(row + LOCK, 0);
  }

  for (let round = 0; round < ROUNDS; round++)
    await update(KEYS[round % KEYS.length]!, (count) => count + 1n);
}

const worker = createWorker({ remoteMemory: true, config: { NET_DEVICES: 'lo' } });
await (process.argv[2] ? client(worker, Number(process.argv[2])) : owner(worker));
await worker.close();
