// A rank that runs one collective over and over, checks each result, and joins the next job once its group has ended.
import { on } from 'node:events';
import { joinGroup } from 'ucx-ts/group';

const MOST_CALLS = 1e7;
/** Long enough for the background thread to take a large call over. */
const COMPUTING_MS = 8;
const pause = new Int32Array(new SharedArrayBuffer(4));

/** Each gives its result, and the value that each part of that must have. */
const COLLECTIVES = {
  barrier: async (group) => [await group.barrier(), []],
  broadcast: async (group, { fill, root, n }) => [
    await group.broadcast(fill(group.rank === root ? n : -1), { root }),
    [n],
  ],
  allreduce: async (group, { fill, n }) => [await group.allreduce(fill(n)), [n * group.size]],
  reduce: async (group, { fill, root, n }) => [await group.reduce(fill(n), { root }), [n * group.size]],
  reduceScatter: async (group, { fill, n }) => [
    await group.reduceScatter(fill(n, group.size)),
    [n * group.size],
  ],
  allgather: async (group, { fill, n, each }) => [await group.allgather(fill(n + group.rank)), each],
  gather: async (group, { fill, root, n, each }) => [
    await group.gather(fill(n + group.rank), { root }),
    each,
  ],
  scatter: async (group, { fill, root, n }) => [
    await group.scatter(fill(group.rank === root ? n : -1, group.size), { root }),
    [n],
  ],
  alltoall: async (group, { fill, n, each }) => [
    await group.alltoall(fill(n + group.rank, group.size)),
    each,
  ],
  unevenAlltoall: async (group, { fill, n, each, length }) => [
    await group.alltoall(fill(n + group.rank, group.size), { counts: each.map(() => length) }),
    each,
  ],
};

async function repeat(group, { collective, length, root, computing }) {
  const fill = (value, parts = 1) => new Int32Array(length * parts).fill(value);
  const bytesOf = (array) => Buffer.from(array.buffer, array.byteOffset, array.byteLength);
  for (let n = 1; n < MOST_CALLS; n++) {
    const each = Array.from({ length: group.size }, (_, rank) => n + rank);
    const call = COLLECTIVES[collective](group, { fill, root, n, each, length });
    if (computing.includes(group.rank)) Atomics.wait(pause, 0, 0, COMPUTING_MS);
    const [result, values] = await call;
    const isRight = (value, part) =>
      bytesOf(result.subarray(part * length, (part + 1) * length)).equals(bytesOf(fill(value)));
    if (result && !values.every(isRight)) throw new Error(`Call ${n} resolved with wrong data`);
    if (n === 1) process.send('running');
  }
}

for await (const [order] of on(process, 'message')) {
  if (order === 'exit') break;
  const group = await joinGroup(order.join);
  const { code, rank, message } = await repeat(group, order).catch((error) => error);
  process.send({ code, rank, message, at: Date.now() });
  await group.close();
}
process.disconnect();
