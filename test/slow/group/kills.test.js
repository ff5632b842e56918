import { fork } from 'node:child_process';
import { on, once } from 'node:events';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import fc from 'fast-check';
import { expect, onTestFinished, test } from 'vitest';
import { lacksUcc } from '../../group/support.js';
import { freePlace } from '../../support/place.js';

const SIZE = 3;
const KILLS = 100;
const COLLECTIVES =
  'barrier broadcast allreduce reduce reduceScatter allgather gather scatter alltoall unevenAlltoall'.split(
    ' ',
  );

function startMember() {
  const child = fork(join(import.meta.dirname, 'kill-member.js'), {
    stdio: ['ignore', 'ignore', 'pipe', 'ipc'],
    execArgv: [],
  });
  let stderr = '';
  child.stderr.on('data', (text) => (stderr += text));
  const messages = on(child, 'message');
  const exited = once(child, 'exit').then(([code, signal]) => ({ code, signal }));
  onTestFinished(() => void child.kill('SIGKILL'));
  const died = exited.then((end) => ({ value: [{ ...end, stderr }] }));
  return { child, exited, next: async () => (await Promise.race([messages.next(), died])).value[0] };
}

const rank = fc.nat(SIZE - 1);
const rounds = fc.record(
  {
    victim: rank,
    root: rank,
    length: fc.constantFrom(2, 30, 3000, 262_144, 262_144),
    delay: fc.nat(15),
    computing: fc.subarray([0, 1, 2]),
  },
  { noNullPrototype: true },
);

test.skipIf(lacksUcc).each([
  ['shared memory', 'sm,self,tcp'],
  ['TCP', 'tcp,self'],
])(
  `${KILLS} random kills on %s give no wrong result, and every survivor names the dead rank`,
  async (name, TLS) => {
    const members = Array.from({ length: SIZE }, startMember);
    let spare = startMember();
    let slowest = 0;
    for (const [index, round] of fc.sample(rounds, { numRuns: KILLS, unbiased: true }).entries()) {
      const order = { ...round, collective: COLLECTIVES[index % COLLECTIVES.length] };
      const context = JSON.stringify(order);
      const place = await freePlace();
      members.forEach(({ child }, own) =>
        child.send({ ...order, join: { rank: own, size: SIZE, ...place, config: { TLS } } }),
      );
      for (const member of members) expect(await member.next(), context).toBe('running');
      await sleep(round.delay);
      const killedAt = Date.now();
      members[round.victim].child.kill('SIGKILL');
      for (const survivor of members.toSpliced(round.victim, 1)) {
        const report = await survivor.next();
        expect(report, `${context} ${JSON.stringify(report)}`).toMatchObject({
          code: 'ERR_UCX_GROUP_ENDED',
          rank: round.victim,
        });
        slowest = Math.max(slowest, report.at - killedAt);
      }
      [members[round.victim], spare] = [spare, startMember()];
    }
    for (const { child } of [...members, spare]) child.send('exit');
    for (const { exited } of members) expect(await exited).toEqual({ code: 0, signal: null });
    console.log(`On ${name}, the slowest survivor knew after ${slowest} ms`);
    expect(slowest).toBeLessThan(2000);
  },
  600_000,
);
