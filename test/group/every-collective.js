// One rank of a job that checks every collective against plain arithmetic. It prints "ok".
import assert from 'node:assert/strict';
import { joinGroup } from 'ucx-ts/group';
import { addressOf } from 'ucx-ts/raw';

const INTEGERS = [
  Int8Array,
  Uint8Array,
  Uint8ClampedArray,
  Int16Array,
  Uint16Array,
  Int32Array,
  Uint32Array,
  BigInt64Array,
  BigUint64Array,
];
const CLASSES = [...INTEGERS, Float32Array, Float64Array, Buffer];
const OPERATIONS = {
  sum: (a, b) => a + b,
  product: (a, b) => a * b,
  min: Math.min,
  max: Math.max,
  and: (a, b) => a & b,
  or: (a, b) => a | b,
  xor: (a, b) => a ^ b,
};

const range = (length, item = (index) => index) => Array.from({ length }, (_, index) => item(index));
const sum = (numbers) => numbers.reduce(OPERATIONS.sum, 0);
const make = (Class, numbers) => Class.from(Class.name.startsWith('Big') ? numbers.map(BigInt) : numbers);
const part = (numbers, counts, rank) =>
  numbers.slice(sum(counts.slice(0, rank)), sum(counts.slice(0, rank + 1)));
/** Small enough for any type to hold a sum or a product. */
const values = (rank, length) =>
  range(
    length,
    (index) =>
      ((rank * 5 + index * 3 + (index >> 8)) % 7 === 0 ? 2 : (rank + index) % 2) + (rank === 0 ? 1 : 0),
  );

async function checkReductions(group, Class, length, op) {
  const { rank, size } = group;
  const own = () => make(Class, values(rank, length));
  const all = range(size, (from) => values(from, length));
  const expected = range(length, (index) =>
    all.map((numbers) => numbers[index]).reduce((a, b) => OPERATIONS[op](a, b)),
  );
  const [data, kept, into] = [
    own(),
    own(),
    make(
      Class,
      range(length, () => 99),
    ),
  ];
  assert.equal(await group.allreduce(data, { op }), data);
  assert.equal(await group.allreduce(kept, { op, into }), into);
  assert.deepEqual(
    [data, into, kept],
    [make(Class, expected), make(Class, expected), own()],
    `${op} of ${length} ${Class.name}`,
  );
  const root = length % size;
  assert.deepEqual(await group.reduce(kept, { op, root }), rank === root ? data : undefined);
  assert.deepEqual(kept, rank === root ? data : own());
  assert.deepEqual(
    await group.reduce(own(), { op, into: into.fill(make(Class, [9])[0]) }),
    rank === 0 ? data : undefined,
  );
  // The last rank gets the rest, and the first of many gets nothing.
  const counts = range(size, (index) => (index > 0 ? Math.floor(length / size) : 0));
  counts[size - 1] += length - sum(counts);
  assert.deepEqual(
    await group.reduceScatter(own(), { op, counts }),
    make(Class, part(expected, counts, rank)),
  );
  if (length % size > 0) return;
  const even = range(size, () => length / size);
  assert.deepEqual(await group.reduceScatter(own(), { op }), make(Class, part(expected, even, rank)));
}

/** `countOf(from, to)` is the length of a part. */
async function checkMovements(group, Class, countOf, isEven) {
  const { rank, size } = group;
  const root = size - 1;
  const piece = (from, to) => range(countOf(from, to), (index) => (from * 31 + to * 7 + index) % 101);
  const options = (count) => (isEven ? {} : { counts: range(size, count) });
  const joined = (item) => make(Class, range(size, item).flat());

  const data = make(Class, rank === root ? piece(1, 0) : piece(1, 0).fill(0));
  assert.deepEqual(await group.broadcast(data, { root }), make(Class, piece(1, 0)));
  const [own, gathered] = [make(Class, piece(rank, 0)), joined((from) => piece(from, 0))];
  const contributions = options((from) => countOf(from, 0));
  assert.deepEqual(await group.allgather(own, contributions), gathered);
  assert.deepEqual(
    await group.gather(own, { root, ...(rank === root && contributions) }),
    rank === root ? gathered : undefined,
  );
  const [outgoing, parts] = [joined((to) => piece(rank, to)), options((to) => countOf(rank, to))];
  assert.deepEqual(
    await group.alltoall(outgoing, parts),
    joined((from) => piece(from, rank)),
  );
  const scattered = await (rank === root
    ? group.scatter(outgoing, { root, ...parts })
    : group.scatter(make(Class, []), { root }));
  assert.deepEqual(scattered, make(Class, piece(root, rank)));
}

async function checkOtherMemory(group) {
  const { rank, size } = group;
  const triangle = sum(range(size));
  const bfloat16 = (value) => new Uint32Array(Float32Array.of(value).buffer)[0] >>> 16;
  for (const length of [2, 5000]) {
    const halves = new Uint16Array(length).fill(bfloat16(rank / 2));
    assert.deepEqual(
      await group.allreduce(halves, { type: 'bfloat16' }),
      new Uint16Array(length).fill(bfloat16(triangle / 2)),
    );

    const foreign = (array) => ({ pointer: addressOf(array), length: array.byteLength, type: 'int32' });
    const [mine, all] = [new Int32Array(length).fill(rank), new Int32Array(length * size)];
    await group.allgather(foreign(mine), { into: foreign(all) });
    assert.deepEqual(all, Int32Array.from(range(length * size, (index) => Math.floor(index / length))));
    // Ranks need not agree on how they name their memory.
    await group.allreduce(rank % 2 ? mine : foreign(mine));
    assert.deepEqual(mine, new Int32Array(length).fill(triangle));
  }
  const shared = new Int32Array(new SharedArrayBuffer(4 * size + 4), 4).fill(rank);
  assert.deepEqual(
    [...(await group.allgather(shared.subarray(rank, rank + 1), { into: shared }))],
    range(size),
  );
  assert.deepEqual(
    [...(await group.alltoall(shared, { into: shared }))],
    range(size, () => rank),
  );
}

async function checkOverlapping(group) {
  // More shapes than are kept for reuse, and some that are too large for it.
  const lengths = [...range(70, (index) => index + 1), 40_000, 1, 1];
  const results = await Promise.all(
    lengths.map((length, index) => group.allreduce(new Float64Array(length).fill(index))),
  );
  assert.deepEqual(
    results,
    lengths.map((length, index) => new Float64Array(length).fill(index * group.size)),
  );
}

/** A second call of one shape takes a shorter path. */
async function checkRepeats(group) {
  for (let round = 0; round < 5; round++) {
    const own = () => Int16Array.of(round, group.rank);
    assert.deepEqual([...(await group.allreduce(own()))], [round * group.size, sum(range(group.size))]);
    assert.deepEqual([...(await group.allreduce(own(), { op: 'max' }))], [round, group.size - 1]);
  }
}

async function checkSplits(group) {
  const { rank, size } = group;
  const half = await group.split(rank % 2, { key: -rank });
  const members = range(size)
    .filter((other) => other % 2 === rank % 2)
    .reverse();
  const [inHalf, inWhole] = await Promise.all([
    half.allgather(Int32Array.of(rank)),
    group.allreduce(Int32Array.of(1)),
  ]);
  assert.deepEqual(
    [[...inHalf], half.rank, half.size, inWhole[0]],
    [members, members.indexOf(rank), members.length, size],
  );
  await (await half.endpoint((half.rank + 1) % half.size)).sendTag(7, Buffer.of(rank));
  assert.equal((await half.worker.receiveTag(7)).data[0], members.at(half.rank - 1));
  const rest = await half.split(half.rank === 0 ? null : 5);
  assert.equal(
    rest && (await rest.allreduce(Int32Array.of(1)))[0],
    half.rank === 0 ? undefined : half.size - 1,
  );
  await half.close();
  if (rest) await assert.rejects(rest.barrier(), { code: 'ERR_UCX_CLOSED' });
}

const group = await joinGroup(JSON.parse(process.argv[2] ?? '{}'));
const { size } = group;
await group.barrier();
for (const Class of CLASSES) {
  const ops = Object.keys(OPERATIONS).slice(0, Class.name.startsWith('Float') ? 4 : undefined);
  for (const op of ops) await checkReductions(group, Class, 2 * size, op);
  await checkMovements(group, Class, () => 3, true);
}
for (const length of [0, 1, 301, 3000 * size, 70_001])
  await checkReductions(group, Float64Array, length, 'sum');
for (const unit of [0, 1, 700, 20_001]) {
  await checkMovements(group, Int32Array, () => unit, true);
  for (const shift of [0, 1, 2])
    await checkMovements(group, Int32Array, (from, to) => ((from + 2 * to + shift) % 3) * unit, false);
}
await checkOtherMemory(group);
await checkOverlapping(group);
await checkRepeats(group);
await checkSplits(group);
await group.close();
console.log('ok');
