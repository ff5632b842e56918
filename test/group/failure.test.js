import { describe, expect, test } from 'vitest';
import { joinInProcess, lacksUcc, script, startJob, startRanks } from './support.js';

const failureOf = (call) =>
  call.then(
    () => 'resolved',
    ({ code, rank, message }) => ({ code, rank, message }),
  );
const ended = (rank, cause, code = 'ERR_UCX_GROUP_ENDED') => ({
  code,
  rank,
  message: expect.stringContaining(`because rank ${rank} ${cause}`),
});

describe.skipIf(lacksUcc)('a group ends', () => {
  test('when a rank dies, though rank 0 is stopped, and the survivors go on and exit cleanly', async () => {
    const ranks = await startRanks(
      3,
      script(`const group = await joinGroup();
        console.log('joined');
        const call = group.rank === 2 ? new Promise(() => setInterval(() => {}, 1000)) : group.allreduce(new Float64Array(100_000));
        await call.catch(({ rank }) => console.log('lost', rank));
        await group.close();
        console.log('alone', (await (await joinGroup({ rank: 0, size: 1 })).allreduce(Int8Array.of(5)))[0]);`),
    );
    await Promise.all(ranks.map((rank) => rank.printed(/joined/)));
    process.kill(ranks[0].pid, 'SIGSTOP');
    process.kill(ranks[2].pid, 'SIGKILL');
    await ranks[1].printed(/lost/);
    process.kill(ranks[0].pid, 'SIGCONT');
    for (const rank of ranks.slice(0, 2))
      expect(await rank.exited).toMatchObject({ code: 0, stdout: 'joined\nlost 2\nalone 5\n' });
  });

  // UCC can report success for these, though its send to the dead rank has failed and nothing has come.
  test.each([
    'alltoall(Int32Array.of(1, 2))',
    "allreduce(Int32Array.of(group.rank), { op: 'max' })",
    'allgather(Int32Array.of(1))',
    'reduceScatter(Int32Array.of(1, 2))',
  ])('when a rank dies in %s, which the other sees before the news', async (call) => {
    const [survivor] = await startRanks(
      2,
      script(`import { existsSync } from 'node:fs';
        const group = await joinGroup({ config: { TLS: 'tcp,self' } });
        const block = (milliseconds) => Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, milliseconds);
        const [, pid] = await group.allgather(Int32Array.of(process.pid));
        await new Promise((resolve) => setTimeout(resolve, group.rank === 0 ? 200 : 10));
        // It runs once the call has begun, just before its next poll. Rank 1 has then only agreed to the call.
        setImmediate(() => {
          if (group.rank === 1) block(20_000);
          process.kill(pid, 'SIGKILL');
          for (let waited = 0; waited < 10_000 && existsSync('/proc/' + pid); waited++) block(1);
        });
        console.log(await group.${call}.then(String, ({ rank }) => 'lost ' + rank));
        await group.close();`),
    );
    expect(await survivor.exited).toMatchObject({ code: 0, stdout: 'lost 1\n' });
  });

  test('when a call is aborted, with its splits, and later calls say why', async () => {
    const groups = await joinInProcess(3);
    const halves = await Promise.all(groups.map((group) => group.split(group.rank % 2)));
    const stop = new AbortController();
    const calls = [halves[0].barrier(), groups[1].barrier({ signal: stop.signal }), groups[1].barrier()].map(
      failureOf,
    );
    stop.abort();
    const cause = ended(1, 'aborted its barrier');
    expect(await Promise.all(calls)).toEqual([cause, expect.objectContaining({ code: 'ABORT_ERR' }), cause]);
    expect([await failureOf(groups[0].endpoint(1)), groups[0].signal.reason.rank]).toEqual([cause, 1]);
    // Only a rank that has not been told hears of it from close().
    expect(await Promise.all(groups.map((group) => failureOf(group.close())))).toEqual([
      'resolved',
      'resolved',
      cause,
    ]);
  });

  test('when a call times out, which names the ranks that did not come', async () => {
    const groups = await joinInProcess(4);
    const waiting = groups[2].allreduce(Int8Array.of(1)).catch((error) => error);
    const cause = 'timed out in allreduce, while it waited for ranks 1, 3';
    await expect(groups[0].allreduce(Int8Array.of(1), { timeout: 20 })).rejects.toMatchObject({
      code: 'UCS_ERR_TIMED_OUT',
      message: expect.stringContaining(cause),
    });
    expect(await waiting).toMatchObject({ ...ended(0, cause), absent: [1, 3] });
    expect(await failureOf(groups[1].close())).toEqual(ended(0, cause));
  });

  test('when a rank throws inside `await using`, whose exception is printed, and which is named', async () => {
    const source = `const group = await joinGroup();
      try {
        if (group.rank === 1) throw new Error('shard 1 is corrupt');
        await group.worker.receiveTag(1, { signal: group.signal });
      } finally {
        await group[Symbol.asyncDispose]();
      }`;
    expect(await startJob(2, script(source)).exited).toMatchObject({
      code: 1,
      stderr: expect.stringMatching(
        /\[1\] Error: shard 1 is corrupt[^]*ucx-ts run: rank 1 exited with status 1\n$/,
      ),
    });
  });

  test('when a rank closes it while another goes on', async () => {
    const [first, second] = await joinInProcess(2);
    const cause = ended(0, 'closed it after 0 calls');
    expect(await Promise.all([first.close(), second.barrier()].map(failureOf))).toEqual([cause, cause]);
  });

  test.each([
    [
      (group) => group.allreduce(new Float32Array(1 + group.rank)),
      'called allreduce(float32, count 2, op sum), and rank 0 called allreduce(float32, count 1',
    ],
    [
      (group) => (group.rank ? group.barrier() : group.broadcast(Buffer.alloc(1))),
      'called barrier(), and rank 0 called broadcast',
    ],
    [
      (group) => group.gather(Buffer.alloc(2 - group.rank)),
      'gave gather 1 elements, and the root expected 2',
    ],
  ])('when the check finds that calls differ (%#)', async (call, cause) => {
    const groups = await joinInProcess(2);
    await Promise.all(groups.map((group) => group.gather(Buffer.alloc(group.rank), { counts: [0, 1] })));
    const expected = ended(1, cause, 'ERR_UCX_GROUP_MISMATCH');
    expect(await Promise.all(groups.map((group) => failureOf(call(group))))).toEqual([expected, expected]);
  });
});
