import { inspect } from 'node:util';
import { joinGroup } from 'ucx-ts/group';
import { addressOf } from 'ucx-ts/raw';
import { describe, expect, onTestFinished, test } from 'vitest';
import { lacks, prefixOf } from '../codegen/support.js';
import { expectRandomCallsRight, joinInProcess, lacksUcc, script, sortedLines, startJob } from './support.js';

describe.skipIf(lacksUcc)('collectives', () => {
  test.each([1, 3])('give what one process works out, on %i ranks', (size) =>
    expectRandomCallsRight(size, { seed: size, rounds: 25, groups: 10 }),
  );

  test('take foreign memory, memory that overlaps, and more shapes than are kept', async () => {
    const foreign = (array) => ({ pointer: addressOf(array), length: array.byteLength, type: 'float32' });
    async function check(group) {
      const { rank } = group;
      for (const length of [2, 5000]) {
        const own = () => new Float32Array(length).fill(rank + 1);
        const [mine, all] = [own(), new Float32Array(2 * length)];
        await group.allgather(foreign(mine), { into: foreign(all) });
        expect(all).toEqual(new Float32Array(2 * length).fill(1).fill(2, length));
        // Ranks need not agree on how they name their memory.
        for (const [name, op, result] of [
          ['allreduce', 'sum', 3],
          ['allreduce', 'max', 2],
          ['scan', 'mean', 1 + rank / 2],
        ]) {
          const data = own();
          await group[name](rank ? data : foreign(data), { op });
          expect(data).toEqual(own().fill(result));
        }
      }
      const shared = new Int32Array(new SharedArrayBuffer(12), 4).fill(rank);
      expect([...(await group.allgather(shared.subarray(rank, rank + 1), { into: shared }))]).toEqual([0, 1]);
      expect([...(await group.alltoall(shared, { into: shared }))]).toEqual([rank, rank]);
      // A scan of this much goes in pieces.
      const long = Float64Array.from({ length: 300_001 }, (_, index) => index);
      const sums = await group.scan(long.subarray(0, -1), { into: long.subarray(1) });
      expect(sums.every((sum, index) => sum === index * (rank + 1))).toBe(true);
      const shapes = (value) =>
        Array.from({ length: 80 }, (_, index) => new Int8Array(index % 75).fill(value));
      expect(await Promise.all(shapes(2).map((data) => group.allreduce(data)))).toEqual(shapes(4));
    }
    await Promise.all((await joinInProcess(2)).map(check));
  });

  test('of values copy them at the call, and the group shows what runs', async () => {
    const [first, second] = await joinInProcess(2);
    const value = { numbers: new Uint8Array(40_000), when: new Date(5) };
    const calls = [first.allreduce(new Int16Array(20)), first.broadcastValue(value)];
    value.numbers.fill(1);
    expect(inspect(first, { breakLength: Infinity })).toBe(
      "Group { rank: 0, size: 2, state: 'open', calls: 2, running: 'allreduce(int16, count 20, op sum)', queued: 1 }",
    );
    const [, { numbers, when }] = await Promise.all([
      second.allreduce(new Int16Array(20)),
      second.broadcastValue(),
      ...calls,
    ]);
    expect([numbers.length, numbers.includes(1), when]).toEqual([40_000, false, new Date(5)]);
  });

  test('refuse a wrong argument by its cause, and the group goes on', async () => {
    const groups = await joinInProcess(2);
    const [group] = groups;
    const four = new Float64Array(4);
    const foreign = { pointer: addressOf(four), length: 32, type: 'float64' };
    const mistakes = [
      [() => group.allreduce([1, 2]), /data must be a typed array/],
      [() => group.allreduce(four, { op: 'maxloc' }), /op must be one of 'sum'/],
      [() => group.allreduce(four, { op: 'xor' }), /cannot apply 'xor' to float64/],
      [() => group.allreduce(new Uint16Array(2), { type: 'float16' }), /cannot reduce float16/],
      [() => group.allreduce(four, { type: 'bfloat16' }), /Float64Array, which cannot hold bfloat16/],
      [
        () => group.allreduce(four, { into: new Float32Array(4) }),
        /into holds float32, but data holds float64/,
      ],
      [() => group.allreduce(four, { opp: 'max' }), /Unknown option 'opp'/],
      [() => group.allreduce({ ...foreign, type: undefined }), /data\.type must be one of/],
      [() => group.allreduce({ ...foreign, length: 12 }), /must be multiples of 8/],
      [() => group.allreduce({ ...foreign, pointer: 8 }), /not mapped memory/],
      [() => group.allreduce(new Float64Array(new ArrayBuffer(8, { maxByteLength: 16 }))), /resizable/],
      [() => group.allgather(foreign), /into is needed when data is foreign/],
      [() => group.allgather(four, { into: new Float64Array(7) }), /into must have 8 elements; got 7/],
      [() => group.allgather(four, { counts: [3, 4] }), /counts\[0\] is 3, but data has 4/],
      [() => group.alltoall(new Int8Array(3)), /2 ranks cannot share evenly; give counts/],
      [() => group.alltoall(four, { counts: [4] }), /counts must be 2 numbers/],
      [() => group.scatter(four, { counts: [1, 2] }), /counts add up to 3, but data has 4/],
      [() => group.broadcast(four, { root: 2 }), /root must be an integer from 0 to 1/],
      [() => group.allreduce(new Int8Array(1), { op: 'mean' }), /'mean' to int8; it is for floats/],
      [() => group.scan(four, { exclusive: 1 }), /exclusive must be one of/],
      [() => group.allgatherValues(() => {}), /could not be cloned/],
      [() => group.split(-1), /color must be an integer/],
      [() => group.endpoint(2), /rank must be an integer from 0 to 1/],
    ];
    for (const [call, message] of mistakes) await expect(call()).rejects.toThrow(message);
    const sums = await Promise.all(groups.map((each) => each.allreduce(Int32Array.of(each.rank + 1))));
    expect(sums).toEqual([Int32Array.of(3), Int32Array.of(3)]);
  });

  test('that all complete at once still let timers run', async () => {
    const group = await joinGroup();
    onTestFinished(() => group.close());
    const state = { hasFired: false };
    setTimeout(() => (state.hasFired = true), 1);
    for (let calls = 0; calls < 1e7 && !state.hasFired; calls++) await group.barrier();
    expect(state.hasFired).toBe(true);
  });
});

test.skipIf(lacks(prefixOf('1.13'), "Debian's UCX"))(
  'without UCC, endpoints work and a collective says what to install',
  async () => {
    const source = `const group = await joinGroup();
    await (await group.endpoint(1 - group.rank)).sendTag(1, Buffer.from('from ' + group.rank));
    console.log(String((await group.worker.receiveTag(1)).data));
    await group.barrier().catch((error) => console.log(error.code, /has no UCC[^]*conda-forge: ucc/.test(error.message)));`;
    const { code, stdout, stderr } = await startJob(2, script(source), { NODE_UCX_PREFIX: prefixOf('1.13') })
      .exited;
    expect({ code, stderr }).toEqual({ code: 0, stderr: '' });
    expect(sortedLines(stdout)).toEqual([
      '[0] UCS_ERR_UNSUPPORTED true',
      '[0] from 1',
      '[1] UCS_ERR_UNSUPPORTED true',
      '[1] from 0',
    ]);
  },
);
