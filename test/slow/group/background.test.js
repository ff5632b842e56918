import { cpSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { root } from '../../codegen/support.js';
import { expectRandomCallsRight, lacksUcc, script } from '../../group/support.js';
import { freePlace } from '../../support/place.js';
import { startProgram } from '../../support/program.js';

/** Runs `body` with two ranks in one process. Only its text gets there. */
async function run(body, { flags = [], ...options } = {}) {
  const source = `import assert from 'node:assert/strict';
    import { setTimeout as sleep } from 'node:timers/promises';
    const place = ${JSON.stringify(await freePlace())};
    const groups = await Promise.all([0, 1].map((rank) => joinGroup({ rank, size: 2, ...place })));
    const large = (value) => new Int32Array(2 ** 20).fill(value);
    const block = (milliseconds) => Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, milliseconds);
    const blockUntil = (isDone) => {
      for (let waits = 0; waits < 10_000 && !isDone(); waits++) block(2);
      assert.ok(isDone());
    };
    /** Resolves once the thread has run a sum, and all before it. */
    const sumWhileBlocked = () => {
      const last = groups.map(() => Int32Array.of(1));
      const calls = groups.flatMap((group) => [group.allreduce(large(1)), group.allreduce(last[group.rank])]);
      blockUntil(() => last.every(([sum]) => sum === 2));
      return Promise.all(calls);
    };
    await (${String(body)})({ assert, sleep, groups, large, block, sumWhileBlocked });`;
  return startProgram([process.execPath, ...flags, ...script(source)], { cwd: root, ...options }).exited;
}

const CLEAN = { code: 0, signal: null, stdout: '', stderr: '' };

function makeFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'ucx-ts-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  return folder;
}

describe.skipIf(lacksUcc)('the background thread', () => {
  test('gives what one process works out, on ranks that compute', () =>
    expectRandomCallsRight(3, { seed: 27, rounds: 10, groups: 4, computes: true }));

  test('starts with the first large call, runs no preload, and lets the process end', async () => {
    const preload = join(makeFolder(), 'preload.cjs');
    writeFileSync(preload, "if (!require('node:worker_threads').isMainThread) throw new Error('inherited');");
    const body = async ({ assert, groups, sleep, sumWhileBlocked }) => {
      let threads = 0;
      process.on('worker', () => threads++);
      await Promise.all(
        groups.flatMap((group) => [
          group.allreduce(new Uint8Array(2 ** 20 - 1)),
          group.scatter(new Int8Array(2)),
          group.allgatherValues('small'),
        ]),
      );
      await sleep(1);
      assert.equal(threads, 0);
      for (const _ of [1, 2]) await sumWhileBlocked();
      await sleep(1);
      assert.equal(threads, 1);
    };
    const options = { flags: ['--require', preload], env: { NODE_OPTIONS: `--require ${preload}` } };
    expect(await run(body, options)).toEqual(CLEAN);
  });

  test('sleeps while it waits for a late rank', async () => {
    const body = async ({ assert, groups, large, block, sumWhileBlocked }) => {
      await sumWhileBlocked();
      const early = groups[0].allreduce(large(1));
      const start = process.cpuUsage();
      block(1000);
      const { user, system } = process.cpuUsage(start);
      assert.ok(user + system < 150_000, `it took ${user + system} µs of CPU`);
      await Promise.all([early, groups[1].allreduce(large(1))]);
    };
    expect(await run(body)).toEqual(CLEAN);
  });

  test('has finished a call for good, whatever its signal or timeout says later', async () => {
    const body = async ({ assert, groups, large, sumWhileBlocked }) => {
      const stop = new AbortController();
      const calls = groups.map((group) => group.allreduce(large(2), { signal: stop.signal, timeout: 1 }));
      const later = sumWhileBlocked();
      stop.abort();
      assert.deepEqual(await Promise.all(calls), [large(4), large(4)]);
      await later;
      await sumWhileBlocked();
    };
    expect(await run(body)).toEqual(CLEAN);
  });

  test.each([
    [
      'calls that differ',
      ({ groups, large }) =>
        groups.map((group) => group.allreduce(large(1), { op: group.rank ? 'min' : 'max' })),
      /^ERR_UCX_GROUP_MISMATCH .* rank 1 called allreduce\(int32, count 1048576, op min\)/,
    ],
    [
      'too small an into',
      ({ groups, large }) =>
        groups.map((group) => group.scatter(large(1), { into: group.rank ? new Int32Array(5) : large(0) })),
      /^ERR_UCX_GROUP_ENDED .* rank 1 failed in scatter: into has 5 elements, and 524288 are coming/,
    ],
    [
      'an abort',
      ({ groups, large }) => [groups[0].allreduce(large(1), { signal: AbortSignal.timeout(100) })],
      /^ABORT_ERR/,
    ],
    [
      'a timeout',
      ({ groups, large }) => [groups[0].allreduce(large(1), { timeout: 100 })],
      /^UCS_ERR_TIMED_OUT .* while it waited for rank 1/,
    ],
  ])('stops at %s, and leaves what is queued alone', async (_name, makeCalls, error) => {
    const { stdout, ...end } = await run(`async (tools) => {
      const { assert, groups, large, block, sumWhileBlocked } = tools;
      await sumWhileBlocked();
      const calls = (${String(makeCalls)})(tools);
      const queued = calls.map(() => large(1));
      const outcomes = Promise.allSettled([...calls, ...queued.map((data, rank) => groups[rank].allreduce(data))]);
      block(150);
      const reasons = (await outcomes).map(({ reason }) => reason.code + ' ' + reason.message);
      block(20);
      for (const data of queued) assert.deepEqual(data, large(1));
      console.log(reasons[0]);
    }`);
    expect({ ...end, stdout }).toEqual({ ...CLEAN, stdout: expect.stringMatching(error) });
  });

  test('lets the process exit while it starts, and while it works', async () => {
    for (const delay of [0, 20, 35, 50, 70, 100, 250]) {
      const body = `({ groups, large, block }) => {
        for (let calls = 0; calls < 8; calls++) for (const group of groups) group.scan(large(1));
        block(${delay});
        process.exit(0);
      }`;
      expect(await run(body), `after ${delay} ms`).toEqual(CLEAN);
    }
  });

  test('works for a worker thread, which can be terminated at any time', async () => {
    const inThread = async () => {
      const { parentPort, workerData } = require('node:worker_threads');
      const group = await require('ucx-ts/group').joinGroup({ rank: 0, size: 1 });
      const data = new Float32Array(2 ** 21).fill(1);
      const last = Int32Array.of(0);
      if (workerData !== 'finished') parentPort.postMessage('calling');
      for (let calls = 0; calls < 10; calls++) void group.allreduce(data, { op: 'max' });
      void group.allreduce(Int32Array.of(7), { into: last });
      const pause = new Int32Array(new SharedArrayBuffer(4));
      for (let waits = 0; waits < 10_000 && last[0] === 0; waits++) Atomics.wait(pause, 0, 0, 2);
      parentPort.postMessage(last[0]);
    };
    const source = `const { Worker } = require('node:worker_threads');
      (async () => {
        for (const delay of ['finished', 0, 20, 40, 60, 80, 120, 200]) {
          const thread = new Worker(${JSON.stringify(`(${String(inThread)})()`)}, { eval: true, workerData: delay });
          const [message] = await require('node:events').once(thread, 'message');
          if (delay === 'finished') console.log(message);
          else await require('node:timers/promises').setTimeout(delay);
          await thread.terminate();
        }
      })();`;
    expect(await startProgram([process.execPath, '--eval', source], { cwd: root }).exited).toEqual({
      ...CLEAN,
      stdout: '7\n',
    });
  });

  test('is done without, after a warning, where its file is missing', async () => {
    const cwd = makeFolder();
    cpSync(join(root, 'dist/bundle'), join(cwd, 'dist/bundle'), {
      recursive: true,
      filter: (path) => !path.includes('.thread-'),
    });
    cpSync(join(root, 'package.json'), join(cwd, 'package.json'));
    symlinkSync(join(root, 'node_modules'), join(cwd, 'node_modules'));
    const body = async ({ assert, groups, large }) =>
      assert.deepEqual(await Promise.all(groups.map((group) => group.allreduce(large(1)))), [
        large(2),
        large(2),
      ]);
    expect(await run(body, { cwd })).toEqual({
      ...CLEAN,
      stderr: expect.stringMatching(/Warning: Collectives will pause .*collectives\.thread-/),
    });
  });
});
