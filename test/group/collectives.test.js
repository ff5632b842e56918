import { joinGroup } from 'ucx-ts/group';
import { addressOf } from 'ucx-ts/raw';
import { describe, expect, onTestFinished, test } from 'vitest';
import { lacks, prefixOf } from '../codegen/support.js';
import { joinInProcess, lacksUcc, program, script, sortedLines, startJob } from './support.js';

describe.skipIf(lacksUcc)('collectives', () => {
  test.each([1, 3])('give what plain arithmetic gives, on %i ranks', async (size) => {
    const { code, stdout, stderr } = await startJob(size, [program('every-collective.js')]).exited;
    expect({ code, stderr }).toEqual({ code: 0, stderr: '' });
    expect(sortedLines(stdout)).toEqual(Array.from({ length: size }, (_, rank) => `[${rank}] ok`));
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
