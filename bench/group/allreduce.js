// One rank of the allreduce benchmark: allreduce.js MILLISECONDS BYTES... Rank 0 prints the mean µs for each size.
// allreduce.c and allreduce.py do the same: batches of calls in place, until rank 0 says that the time is up.
import { joinGroup } from 'ucx-ts/group';

const [milliseconds, ...sizes] = process.argv.slice(2).map(Number);
const group = await joinGroup();

async function measure(data, duration) {
  const batch = data.byteLength > 4096 ? 20 : 1000;
  const isOver = new Float64Array(1);
  await group.barrier();
  const start = performance.now();
  let calls = 0;
  while (isOver[0] === 0) {
    for (let index = 0; index < batch; index++) await group.allreduce(data);
    calls += batch;
    isOver[0] = Number(group.rank === 0 && performance.now() - start > duration);
    await group.allreduce(isOver);
  }
  return ((performance.now() - start) * 1000) / calls;
}

for (const size of sizes) {
  const data = new Float64Array(size / 8).fill(0);
  await measure(data, 5 * milliseconds);
  const mean = await measure(data, milliseconds);
  if (group.rank === 0) console.log(`result ${mean}`);
}
await group.close();
