// One of two ranks: blocked-rank.js FOLDER. In turn, each makes its calls and blocks until the other has finished them.
import assert from 'node:assert/strict';
import { existsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setImmediate as turn } from 'node:timers/promises';
import { joinGroup } from 'ucx-ts/group';
import { addressOf } from 'ucx-ts/raw';

const COUNT = 2 ** 18;
const world = await joinGroup();
const { rank } = world;
const twin = await world.split(0);
const floats = (value, parts = 1) => new Float32Array(parts * COUNT).fill(value);
const both = (first, second) => floats(first, 2).fill(second, COUNT);
const own = (parts) => floats(rank + 1, parts);
const onRoot = (result) => (rank === 0 ? result : undefined);
const foreign = own();

/** Each gives calls and their results. */
const ROUNDS = [
  // The first meets a thread that has yet to start.
  () => [[world.allreduce(own()), floats(3)]],
  () => [
    [world.allreduce(Float64Array.of(1, rank)), Float64Array.of(2, 1)],
    [world.allreduce(new Int16Array(50).fill(2)), new Int16Array(50).fill(4)],
    [world.allreduce(own(5), { op: 'mean' }), floats(1.5, 5)],
    [world.barrier(), undefined],
    [world.allreduce(Int8Array.of(100), { into: new Int8Array(1) }), Int8Array.of(-56)],
    [
      world
        .allreduce(both(rank ? NaN : 1, -rank - 1), { op: 'min', into: own(2) })
        .then((least) => least.map((value) => (Number.isNaN(value) ? 9 : value))),
      both(9, -2),
    ],
    [
      world
        .allreduce({ pointer: addressOf(foreign.fill(2)), length: 4 * COUNT, type: 'float32' })
        .then(() => foreign),
      floats(4),
    ],
    [world.reduce(own(), { op: 'max' }), onRoot(floats(2))],
    [world.reduceScatter(both(rank, 5)), floats(rank ? 10 : 1)],
    [world.scan(own(3), { exclusive: true }), floats(rank, 3)],
    [world.broadcast(own(), { root: 1 }), floats(2)],
    [world.allgather(own()), both(1, 2)],
    [world.gather(own()), onRoot(both(1, 2))],
    [world.alltoall(own(2)), both(1, 2)],
    [world.alltoall(own(2), { counts: [COUNT, COUNT] }), both(1, 2)],
    [world.scatter(both(7, 8), { into: own(2) }), floats(7 + rank)],
    [world.gatherValues(own()), onRoot([floats(1), floats(2)])],
    [world.allgatherValues({ own: own() }), [{ own: floats(1) }, { own: floats(2) }]],
  ],
  // Away from the root, nothing tells how large these are.
  () => [[world.scatter(rank ? own(0) : both(7, 8)), floats(7 + rank)]],
  () => [[world.broadcastValue(onRoot(own())), floats(1)]],
  () => [twin, world, twin].map((group, index) => [group.allreduce(floats(index)), floats(2 * index)]),
];

function blockUntil(file) {
  const pause = new Int32Array(new SharedArrayBuffer(4));
  for (let waits = 0; waits < 10_000 && !existsSync(file); waits++) Atomics.wait(pause, 0, 0, 2);
  assert.ok(existsSync(file), `${file} never came`);
}

for (const [index, round] of ROUNDS.entries()) {
  for (const blocker of [0, 1]) {
    const [started, finished] = ['started', 'finished'].map((step) =>
      join(process.argv[2], `${index}-${blocker}-${step}`),
    );
    if (rank !== blocker) blockUntil(started);
    const calls = round();
    if (rank === blocker) {
      // One blocks at once, and the other after it has polled.
      if (rank === 1) await turn();
      writeFileSync(started, '');
      blockUntil(finished);
    }
    for (const [place, [call, result]] of calls.entries())
      assert.deepEqual(await call, result, `call ${place} of round ${index}`);
    if (rank !== blocker) writeFileSync(finished, '');
  }
}
await world.close();
console.log('ok');
