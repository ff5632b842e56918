// Another peer of the reader's, which keeps it busy until it is killed or stopped, or dies in the middle of a write.
import { once } from 'node:events';
import koffi from 'koffi';
import { createWorker } from 'ucx-ts';

const [PAGE_BYTES, PROT_NONE] = [65_536, 0];
const { plan, config, otherPort } = JSON.parse(process.argv[2]);
const peer = await createWorker({ config }).connect({ port: otherPort });
console.log(JSON.stringify({ connected: true }));
await once(process.stdin, 'data');

const memory = Buffer.from(new SharedArrayBuffer(4 * PAGE_BYTES));
const page = Number(-koffi.address(memory) & BigInt(PAGE_BYTES - 1)) + PAGE_BYTES;
const body = memory.subarray(page - 2048, page + 2048);
for (let count = 0; count < 100_000; count++) {
  if (count === 20 && plan.other === 'dies in a write')
    koffi.load(null).func('int mprotect(void *, size_t, int)')(memory.subarray(page), PAGE_BYTES, PROT_NONE);
  await peer.sendActive(0, body);
}
