// Ranks in containers and on several machines, and the settings that must reach UCC's own UCX worker.
import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { lacks, prefix, prefixOf, root, scratch, write } from '../../codegen/support.js';
import { lacksUcc, script, startJob, startRanks } from '../../group/support.js';
import { createLinkedNamespaces, DEVICE, hasVeth, LEFT_IP } from '../../support/namespace.js';
import { freePlace } from '../../support/place.js';
import { startProgram } from '../../support/program.js';

const SUM = `const group = await joinGroup(JSON.parse(process.env.JOIN ?? '{}'));
  const sums = await group.allreduce(new Float64Array(2 ** 19).fill(1));
  console.log(sums.every((sum) => sum === group.size) ? 'right' : 'wrong');`;
const RIGHT = { code: 0, stdout: 'right\n' };

/** Each rank runs under its own command. */
function startUnder(commands, { host, port }, source, env) {
  const place = { WORLD_SIZE: String(commands.length), MASTER_ADDR: host, MASTER_PORT: String(port) };
  return commands.map((under, rank) =>
    startProgram([...under, process.execPath, ...script(source)], {
      cwd: root,
      env: { ...place, RANK: String(rank), ...env },
    }),
  );
}

async function expectRight(ranks) {
  expect(await Promise.all(ranks.map(({ exited }) => exited))).toMatchObject(ranks.map(() => RIGHT));
}

const OWN_PIDS = ['unshare', '--pid', '--fork', '--kill-child', '--mount-proc'];
const hasContainers = spawnSync(OWN_PIDS[0], [...OWN_PIDS.slice(1), '--ipc', 'true']).status === 0;

describe.skipIf(lacksUcc)('a collective is right', () => {
  test.runIf(hasContainers).each([
    ['in pods, where ranks have the same pid', [[...OWN_PIDS, '--ipc'], [...OWN_PIDS, '--ipc'], []]],
    ['in containers that share an IPC namespace', [OWN_PIDS, OWN_PIDS]],
  ])('%s', async (_, commands) => expectRight(startUnder(commands, await freePlace(), SUM)));

  test.runIf(process.getuid() === 0)('between two users', async () => {
    // Both libraries are loaded first, as those users may not read them.
    const source = `await (await joinGroup({ rank: 0, size: 1 })).close();
      process.setuid(61001 + Number(process.env.RANK)); ${SUM}`;
    await expectRight(await startRanks(2, script(source)));
  });
});

describe.skipIf(lacksUcc || lacks(hasVeth, 'veth devices'))('on two machines', () => {
  const MASTER = { host: LEFT_IP, port: 29_500 };
  const OVER_THE_WIRE = { UCX_NET_DEVICES: DEVICE, UCX_TLS: 'tcp,self' };

  test('that have one address in common, a collective is right', async () => {
    const sides = Object.values(await createLinkedNamespaces());
    const namesake = 'ip link add cni0 type veth peer name other && ip address add 198.51.100.1/24 dev cni0';
    for (const side of sides)
      side.run('sh', '-c', `${namesake} && ip link set cni0 up && ip link set other up`);
    for (const side of sides)
      await expect
        .poll(() => side.run('cat', '/sys/class/net/cni0/operstate'), { timeout: 10_000 })
        .toBe('up\n');
    const env = { ...OVER_THE_WIRE, UCX_NET_DEVICES: 'all' };
    await expectRight(
      startUnder(
        sides.map((side) => side.command()),
        MASTER,
        SUM,
        env,
      ),
    );
  });

  test("UCX's and UCC's ports admit the other rank and no outsider, and partitionTimeout ends a wait", async () => {
    const { left, right } = await createLinkedNamespaces();
    const source = `${SUM}
      await group.endpoint(1 - group.rank);
      await group.barrier();
      console.log('waiting');
      await (group.rank === 0 ? group.barrier() : group.receive(0)).catch(({ code }) => console.log(code));`;
    const env = { ...OVER_THE_WIRE, JOIN: JSON.stringify({ partitionTimeout: 3000 }) };
    const ranks = startUnder([left.command(), right.command()], MASTER, source, env);
    await Promise.all(ranks.map((rank) => rank.printed(/right\nwaiting/)));

    // This address is newer than the job, so it is no rank's.
    right.run('ip', 'address', 'add', '192.0.2.3/24', 'dev', DEVICE);
    const ports = Array.from(left.run('ss', '-Hltn').matchAll(/192\.0\.2\.1:(\d+)/g), ([, port]) => port);
    const knock = `const answers = (localAddress) => Promise.all(process.argv.slice(1).map((port) => new Promise((resolve) => {
        net.connect({ host: '${LEFT_IP}', port, localAddress }, () => resolve(1));
        setTimeout(resolve, 1000, 0);
      })));
      Promise.all(['192.0.2.2', '192.0.2.3'].map(answers)).then((all) => {
        console.log(all.map((each) => each.filter(Boolean).length).join());
        process.exit();
      });`;
    // The mesh's port and the worker's ask for a secret, and the two of UCX's TCP transport do not.
    expect([ports.length, right.run(process.execPath, '--eval', knock, ...ports)]).toEqual([4, '4,2\n']);

    left.run('ip', 'link', 'set', DEVICE, 'down');
    const cutAt = Date.now();
    await Promise.all(ranks.map((rank) => rank.printed(/ERR_UCX_GROUP_ENDED/)));
    expect(Date.now() - cutAt).toBeLessThan(10_000);
  });
});

describe.skipIf(lacksUcc)('UCC', () => {
  test('obeys ucx.conf, and logs to stderr', async () => {
    const folder = scratch();
    write(join(folder, 'ucx.conf'), 'UCX_TLS=tcp,self\nUCX_TCP_TX_SEG_SIZE=16k\n');
    const env = { UCX_CONFIG_DIR: folder, UCC_LOG_LEVEL: 'info', UCX_LOG_LEVEL: 'info' };
    const { code, stdout, stderr } = await startJob(2, script(SUM), env).exited;
    expect([code, stdout]).toEqual([0, expect.stringMatching(/^(\[\d\] right\n){2}$/)]);
    expect(stderr).toMatch(/UCC +INFO[^]*UCC_UCP_CONTEXT (intra|inter)-node.*tag\(tcp\/lo/);
    expect(stderr).not.toMatch(/sysv|UCX_TCP_TX_SEG_SIZE=64k/);
  });

  test.skipIf(lacks(prefixOf('1.19'), 'UCX 1.19'))(
    'outlives a death in a large collective, on a UCX that crashes in a failed rendezvous',
    async () => {
      // Without the check, the broadcast starts though the other rank never comes.
      const source = `const group = await joinGroup({ check: false });
      const [, victim] = await group.allgather(Int32Array.of(process.pid));
      if (group.rank === 1) await group.receive(0);
      const sent = group.broadcast(new Float64Array(2 ** 20)).catch(({ rank }) => console.log('lost', rank));
      await new Promise((resolve) => setTimeout(resolve, 30));
      await new Promise(setImmediate);
      process.kill(victim, 'SIGKILL');
      // UCC's next poll comes before the news.
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 300);
      await sent;`;
      const env = { NODE_UCX_PREFIX: prefixOf('1.19'), NODE_UCC_PREFIX: prefix, UCX_TLS: 'tcp,self' };
      const [survivor] = await startRanks(2, script(source), env);
      expect(await survivor.exited).toMatchObject({ code: 0, stdout: 'lost 1\n' });
    },
  );
});
