// One rank of a job in which all keep their event loop busy beside an allreduce: overlap.js blocking|computing
// Rank 0 prints the median ms from the call until the slowest rank has its result.
import { joinGroup } from 'ucx-ts/group';
import { summarize } from '../statistics.js';

const BUSY_MS = 100;
const [WARM_UPS, CALLS] = [2, 7];
const WORK = {
  blocking: () => Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, BUSY_MS),
  computing() {
    for (const end = performance.now() + BUSY_MS; performance.now() < end;);
  },
};

const group = await joinGroup();
const data = new Float64Array(2 ** 23).fill(0);
const times = new Float64Array(WARM_UPS + CALLS);
for (const index of times.keys()) {
  await group.barrier();
  const start = performance.now();
  const done = group.allreduce(data);
  WORK[process.argv[2]]();
  await done;
  times[index] = performance.now() - start;
}
const slowest = await group.reduce(times.subarray(WARM_UPS), { op: 'max' });
if (slowest) console.log(`result ${summarize([...slowest]).median}`);
await group.close();
