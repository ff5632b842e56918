// One rank of a job that makes random calls and compares each with the model: random-calls.js {seed, rounds, groups, join, computes}
// It prints "ok". All ranks draw the same numbers, also for the groups that they are not in. With `computes`,
// a large call leads each batch, and ranks block at random while it runs.
import assert from 'node:assert/strict';
import { setImmediate as turn } from 'node:timers/promises';
import { joinGroup } from 'ucx-ts/group';
import { COLLECTIVES, range, seeded, TYPES } from './model.js';

const { seed, rounds, groups: mostGroups, join, computes } = JSON.parse(process.argv[2]);
const world = await joinGroup(join);
const random = seeded(seed);
const { below, pick, coin } = random;
/** Each has its members' ranks in the world, and this rank's `group` if it is one. */
const open = [{ members: range(world.size), group: world }];

const NAMES = Object.keys(COLLECTIVES);
/** Each reduction meets each pair of a type and an operation in turn. */
const PAIRS = TYPES.flatMap((type) => type.ops.map((op) => ({ type, op })));
const turns = Object.fromEntries(NAMES.map((name) => [name, below(PAIRS.length)]));

// Each of these draws a call, and gives the function that makes it and checks it.

function collective(size, name) {
  const { type, op } = PAIRS[turns[name]++ % PAIRS.length];
  const unit = below(40) === 0 ? Math.ceil(pick([5000, 40_000]) / size) : pick([0, 1, 1, 2, 4, 9, 70, 300]);
  const [isEven, usesInto, own] = [coin(), coin(), seeded(below(2 ** 31))];
  return async (group) => {
    const draw = (length) => range(length, () => type.draw(own, op));
    const { inputs, options, result } = COLLECTIVES[name]({
      size,
      type,
      op,
      draw,
      random: own,
      root: own.below(size),
      all: range(size, () => draw(unit)),
      counts: () => range(size, () => (isEven ? unit : own.below(3) * unit)),
      given: (counts) => (isEven ? {} : { counts }),
    });
    const [data, values, given] = [type.make(inputs[group.rank]), result(group.rank), options(group.rank)];
    const expected = values && type.make(values);
    const into = usesInto && values && name !== 'broadcast' ? type.make(draw(values.length)) : undefined;
    if (into) given.into = into;
    if (given.op && type.type) given.type = type.type;
    const got = await group[name](data, given);
    const call = `${name}(${data.length} in a ${data.constructor.name}, ${op}) on ${size} ranks`;
    assert.deepEqual(
      [got?.constructor, got && type.read(got)],
      [expected?.constructor, expected && type.read(expected)],
      call,
    );
    if (into) assert.equal(got, into, call);
    if (got !== data)
      assert.deepEqual(type.read(data), type.read(type.make(inputs[group.rank])), `${call} changed data`);
  };
}

function ofValues(size) {
  const [root, length] = [below(size), pick([0, 3, 9000])];
  const valueOf = (rank) =>
    rank === 1 ? undefined : new Map([[`é${rank}`, [2n, new Float32Array(length).fill(rank)]]]);
  return async (group) => {
    const own = valueOf(group.rank);
    const calls = [
      group.broadcastValue(own, { root }),
      group.gatherValues(own, { root }),
      group.allgatherValues(own),
    ];
    const all = range(size, valueOf);
    assert.deepEqual(await Promise.all(calls), [all[root], group.rank === root ? all : undefined, all]);
  };
}

function messages(size) {
  const [step, tag, mark] = [below(size), 2 * below(2 ** 30), below(1000)];
  const lengths = range(3, () => pick([0, 1, 500, 70_000]));
  return async (group) => {
    const [to, from] = [(group.rank + step) % size, (group.rank + size - step) % size];
    const message = (sender, index) => new Int32Array(lengths[index]).fill(mark + 10 * sender + index);
    const sends = [0, 1, 2].map((index) =>
      group.send(to, message(group.rank, index), { tag: tag + (index >> 1) }),
    );
    // The last is asked for first.
    const got = [2, 0, 1].map((index) =>
      group.receive(from, { tag: tag + (index >> 1), into: new Int32Array(70_000) }),
    );
    assert.deepEqual(
      await Promise.all(got),
      [2, 0, 1].map((index) => message(from, index)),
    );
    await Promise.all(sends);
  };
}

/** What is queued behind it goes to the background thread too. */
function large(size) {
  const [length, mark] = [pick([2 ** 17, 2 ** 19]), below(1000)];
  return async (group) =>
    assert.deepEqual(
      await group.allreduce(new Float64Array(length).fill(mark)),
      new Float64Array(length).fill(mark * size),
    );
}

const ownRandom = seeded(seed + 1 + world.rank);

async function compute() {
  for (let spells = ownRandom.below(4); spells > 0; spells--) {
    if (ownRandom.coin()) await turn();
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, ownRandom.pick([2.5, 4, 10, 40]));
  }
}

function split(parent) {
  const colors = pick([[0], [0], [0], [0, 1], [0, 1, 2, null]]);
  const wishes = parent.members.map((member) => ({ member, color: pick(colors), key: below(3) }));
  const children = [0, 1, 2].map((color) => ({
    parent,
    members: wishes
      .filter((wish) => wish.color === color)
      .sort((a, b) => a.key - b.key)
      .map(({ member }) => member),
  }));
  open.push(...children.filter(({ members }) => members.length > 0));
  return async (group) => {
    const { color, key } = wishes[group.rank];
    const made = await group.split(color, { key });
    if (color === null) return assert.equal(made, undefined);
    const { members } = Object.assign(children[color], { group: made });
    assert.deepEqual([made.rank, made.size], [members.indexOf(world.rank), members.length]);
  };
}

async function close(entry) {
  const isWithin = (other) => other && (other === entry || isWithin(other.parent));
  const gone = open.filter(isWithin);
  open.splice(0, Infinity, ...open.filter((other) => !isWithin(other)));
  await entry.group?.close();
  for (const { group } of gone) if (group) await assert.rejects(group.barrier(), { code: 'ERR_UCX_CLOSED' });
}

/** Only the order within a group is the same on all ranks. */
async function together(entries, callsOf) {
  const batches = [...new Set(entries)].map((entry) => ({
    group: entry.group,
    calls: [...(computes ? [large(entry.members.length)] : []), ...callsOf(entry)],
  }));
  if (world.rank % 2) batches.reverse();
  const made = batches.flatMap(({ group, calls }) => (group ? calls.map((call) => call(group)) : []));
  await Promise.all([...made, computes && compute()]);
}

const groupsOfRank0 = () => open.filter(({ members }) => members.includes(0)).length;

for (let round = 0; round < rounds; round++) {
  while (groupsOfRank0() < (mostGroups * (round + 1)) / rounds)
    await together([open[0], pick(open), pick(open)], (entry) => [split(entry)]);
  await together([open[0]], () => NAMES.map((name) => collective(world.size, name)));
  await together(
    range(3, () => pick(open)),
    ({ members: { length } }) => [
      collective(length, pick(NAMES)),
      pick([ofValues, messages, () => (group) => group.barrier()])(length),
    ],
  );
  if (open.length > 1) await close(open[1 + below(open.length - 1)]);
}
// Two groups that shared a team's id would get each other's sums.
await together(open, (entry) => {
  const mark = below(2 ** 20);
  return [
    async (group) =>
      assert.equal((await group.allreduce(Float64Array.of(mark)))[0], mark * entry.members.length),
  ];
});

if (world.size > 1 && join?.check !== false) {
  const odd = below(world.size);
  const disagree = pick([
    (isOdd) => world.allreduce(new (isOdd ? Int32Array : Float32Array)(2)),
    (isOdd) => world.allreduce(new Float64Array(isOdd ? 3000 : 1)),
    (isOdd) => world.reduce(new Int8Array(4), { op: isOdd ? 'min' : 'max' }),
    (isOdd) => world.broadcast(new Int8Array(4), { root: Number(isOdd) }),
    (isOdd) => world.scan(new Int8Array(4), { exclusive: isOdd }),
    (isOdd) => (isOdd ? world.split(0) : world.allgatherValues(0)),
  ]);
  await assert.rejects(disagree(world.rank === odd), {
    code: 'ERR_UCX_GROUP_MISMATCH',
    rank: world.size > 2 ? odd : 1,
  });
}
await world.close();
console.log('ok');
