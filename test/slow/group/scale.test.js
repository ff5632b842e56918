import { describe, expect, test } from 'vitest';
import { lacks, root } from '../../codegen/support.js';
import { CLI, expectRandomCallsRight, lacksUcc, script, sortedLines } from '../../group/support.js';
import { createNamespace, hasNamespaces, hasVeth } from '../../support/namespace.js';
import { startProgram } from '../../support/program.js';

const SUM = `const group = await joinGroup();
  const sum = await group.allreduce(new Int32Array(50_000).fill(group.rank));
  const column = await group.alltoall(new Int32Array(group.size).fill(group.rank));
  await (await group.endpoint((group.rank + 1) % group.size)).sendTag(1, Buffer.of(group.rank));
  const { data } = await group.worker.receiveTag(1);
  console.log(sum.at(-1), column.every((value, index) => value === index), (data[0] + 1) % group.size === group.rank);`;

describe.skipIf(lacksUcc)('a group', () => {
  const TCP = { config: { TLS: 'tcp,self' } };
  test.each([
    [2, { rounds: 85, groups: 300, join: TCP }],
    [4, { rounds: 85, groups: 300 }],
    [5, { rounds: 20, groups: 20, join: { ...TCP, check: false } }],
    [6, { rounds: 10, groups: 20, join: { config: { RNDV_THRESH: 0 } } }],
    [7, { rounds: 30, groups: 20 }],
  ])(
    'of %i ranks gives what one process works out, with %j',
    (size, plan) => expectRandomCallsRight(size, { seed: size, ...plan }),
    300_000,
  );

  test('takes the same time for each call, however many are queued', async () => {
    const source = `const group = await joinGroup();
      async function cost(count) {
        const before = process.cpuUsage();
        await Promise.all([group.split(0), ...Array.from({ length: count }, () => group.barrier())]);
        return process.cpuUsage(before).user / count;
      }
      await cost(10_000);
      console.log((await cost(100_000)) / (await cost(10_000)));`;
    const { stdout } = await startProgram([process.execPath, ...script(source)], { cwd: root }).exited;
    expect(parseFloat(stdout)).toBeLessThan(4);
  });

  test.skipIf(lacks(hasNamespaces, 'namespaces'))(
    "of 64 ranks works within Docker's 64 MiB of /dev/shm",
    async () => {
      const container = await createNamespace();
      container.run('mount', '-t', 'tmpfs', '-o', 'size=64m', 'tmpfs', '/dev/shm');
      const source = `${SUM} console.log((await group.endpoint(group.rank ^ 1)).transports[0]); await group.close();`;
      const command = container.command(process.execPath, CLI, 'run', '-n', '64', ...script(source));
      const { code, stdout, stderr } = await startProgram(command, { cwd: root }).exited;
      expect({ code, stderr }).toEqual({ code: 0, stderr: '' });
      expect(sortedLines(stdout)).toEqual(
        Array.from({ length: 64 }, (_, rank) => [`[${rank}] 2016 true true`, `[${rank}] sysv`])
          .flat()
          .sort(),
      );
    },
    300_000,
  );

  test.skipIf(lacks(hasVeth, 'veth devices'))(
    'of 8 ranks works across network namespaces on a bridge, and notices a death',
    async () => {
      const hub = await createNamespace();
      hub.run('sh', '-c', 'ip link add name hub type bridge && ip link set hub up');
      const hosts = [];
      for (let rank = 0; rank < 8; rank++) {
        const host = await createNamespace({ beside: hub });
        hub.run(
          'sh',
          '-c',
          `ip link add name p${rank} type veth peer name eth0 netns ${host.pid} && ip link set p${rank} master hub up`,
        );
        host.run('sh', '-c', `ip address add 192.0.2.${rank + 1}/24 dev eth0 && ip link set eth0 up`);
        hosts.push(host);
      }
      // Shared memory would get round the bridge.
      const env = {
        WORLD_SIZE: '8',
        MASTER_ADDR: '192.0.2.1',
        MASTER_PORT: '29500',
        UCX_NET_DEVICES: 'eth0',
        UCX_TLS: 'tcp,self',
      };
      const source = `${SUM} await group.barrier();
      if (group.rank === 5) await new Promise(() => setInterval(() => {}, 1000));
      console.log('waiting');
      await group.barrier().catch(({ rank }) => console.log('lost', rank));`;
      const start = (rank) =>
        startProgram(hosts[rank].command(process.execPath, ...script(source)), {
          cwd: root,
          env: { ...env, RANK: String(rank) },
        });
      const ranks = [7, 6, 5, 4, 3, 2, 1, 0].map(start).reverse();
      const survivors = ranks.toSpliced(5, 1);
      await Promise.all(survivors.map((rank) => rank.printed(/waiting/)));
      process.kill(ranks[5].pid, 'SIGKILL');
      for (const { exited } of survivors)
        expect(await exited).toMatchObject({ code: 0, stdout: '28 true true\nwaiting\nlost 5\n' });
    },
    300_000,
  );
});
