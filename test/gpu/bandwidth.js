// Device to device between two processes, beside `ucx_perftest -m cuda`: medians of same-round ratios.
import { perftest } from '../../bench/runners.js';
import { summarize } from '../../bench/statistics.js';
import { MIB } from '../support/data.js';
import { spawnChild } from '../support/spawn.js';

const ROUNDS = 3;
const IN_FLIGHT = 32;
const COUNTS = new Map([
  [MIB, 20_000],
  [64 * MIB, 3000],
]);
const C_TESTS = { tags: 'tag_bw', put: 'ucp_put_bw', get: 'ucp_get' };

async function end({ args, accept, connect, next, report, require }) {
  const { onGpu, part } = require('../gpu/memory.js');
  const { worker, peer } = await (args.address ? connect() : accept());
  const region = onGpu(worker, args.largest);
  await peer.send(region.key);
  const remote = peer.openRemote(await peer.receive());
  for (;;) {
    const { work, size, count } = await next();
    const memory = part(region.memory, 0, size);
    const step = args.address
      ? { tags: () => peer.sendTag(1, memory), put: () => remote.put(memory), get: () => remote.get(memory) }[
          work
        ]
      : work === 'tags' && (() => worker.receiveTag(1, { into: memory }));
    const start = performance.now();
    let left = step ? count : 0;
    const lane = async () => {
      while (left-- > 0) await step();
    };
    await Promise.all(Array.from({ length: args.inFlight }, lane));
    await peer.flush();
    await report((count * 1000) / (performance.now() - start));
  }
}

// ucx-ts sets this by itself.
process.env.UCX_CUDA_IPC_ENABLE_GET_ZCOPY ??= 'on';

const args = {
  worker: { remoteMemory: true, maxQueuedBytes: 2 ** 40 },
  largest: 64 * MIB,
  inFlight: IN_FLIGHT,
};
const ends = [spawnChild(end, args)];
try {
  ends.push(spawnChild(end, { ...args, address: await ends[0].next() }));
  const ourRate = async (job) => {
    for (const each of ends) each.tell(job);
    return (await Promise.all(ends.map((each) => each.next())))[1];
  };
  const rows = [];
  for (const [work, test] of Object.entries(C_TESTS))
    for (const [size, count] of COUNTS) {
      await ourRate({ work, size, count });
      const rounds = [];
      while (rounds.length < ROUNDS) {
        const ours = await ourRate({ work, size, count });
        const { rate } = await perftest([
          '-t',
          test,
          '-m',
          'cuda',
          '-s',
          size,
          '-n',
          count,
          '-w',
          100,
          '-O',
          IN_FLIGHT,
        ]);
        rounds.push([(ours * size) / 1e9, (rate * size) / 1e9, ours / rate]);
      }
      const median = (index) => Number(summarize(rounds.map((round) => round[index])).median.toFixed(2));
      rows.push({ work, MiB: size / MIB, 'ucx-ts, GB/s': median(0), 'C, GB/s': median(1), ratio: median(2) });
    }
  console.table(rows);
} finally {
  for (const each of ends) each.kill();
}
