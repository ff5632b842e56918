// The same script under each real launcher, in a network namespace that has only loopback.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { condaPrefix } from '../../../scripts/setup/conda.js';
import { lacks, scratch } from '../../codegen/support.js';
import { CLI, lacksUcc, startRanks } from '../../group/support.js';
import { createNamespace, hasNamespaces } from '../../support/namespace.js';
import { startProgram } from '../../support/program.js';
import { startSlurm } from './slurm.js';

const SCRIPT = join(import.meta.dirname, 'launched.js');
const RESULTS = [0, 1, 2].map((rank) => `rank ${rank} of 3: 0 1 2`);
const AS_ROOT = { OMPI_ALLOW_RUN_AS_ROOT: '1', OMPI_ALLOW_RUN_AS_ROOT_CONFIRM: '1' };
const OPEN_MPI = ['--oversubscribe', '--bind-to', 'none', '-n', '3', process.execPath];

const resultsIn = (text) => (text.match(/rank \d of \d: .*/g) ?? []).sort();

function launch(namespace, command, env, ...args) {
  const job = startProgram(namespace.command(...command, SCRIPT, ...args), { env: { ...AS_ROOT, ...env } });
  job.stdin.end();
  let isRunning = true;
  const ended = job.exited.then(() => (isRunning = false));
  // SIGKILL would leave its ranks behind.
  onTestFinished(async () => {
    if (isRunning) process.kill(job.pid);
    await ended;
  });
  return job;
}

async function expectResults(job) {
  const { code, stdout, stderr } = await job.exited;
  expect({ code, results: resultsIn(stdout) }, stdout + stderr).toEqual({ code: 0, results: RESULTS });
}

describe.skipIf(lacksUcc || lacks(hasNamespaces, 'network namespaces'))('a job runs under', () => {
  const launchers = [
    ['ucx-ts run', [process.execPath, CLI, 'run', '-n', '3']],
    ["Open MPI 4's mpirun", ['/usr/bin/mpirun.openmpi', ...OPEN_MPI]],
    ["Open MPI 5's mpirun", [join(condaPrefix('mpi4py', '4.1'), 'bin/mpirun'), ...OPEN_MPI]],
    [
      "MPICH's mpiexec",
      [
        '/usr/bin/mpiexec.mpich',
        '-hosts',
        '127.0.0.1',
        '-localhost',
        '127.0.0.1',
        '-n',
        '3',
        process.execPath,
      ],
    ],
  ];
  for (const [name, command] of launchers) {
    test.skipIf(lacks(existsSync(command[0]), name))(
      `${String(name)}, and fails if a rank dies, throws or never comes`,
      async () => {
        const namespace = await createNamespace();
        // A platform may have set these for the whole pod.
        await expectResults(launch(namespace, command, { WORLD_SIZE: '1', RANK: '0' }));
        expect((await launch(namespace, command, {}, 'death').exited).code).not.toBe(0);
        const thrown = await launch(namespace, command, {}, 'throw').exited;
        expect([thrown.code === 0, thrown.stderr]).toEqual([false, expect.stringContaining('bad input')]);
        const again = await launch(namespace, command, {}, 'again').printed(/child: (\w+)[^]*again: (\w+)\n/);
        expect(again.slice(1)).toEqual([
          'true',
          command.includes(CLI) ? 'UCS_ERR_TIMED_OUT' : 'ERR_UCX_JOIN',
        ]);
        const incomplete = launch(namespace, command, {}, 'absent');
        expect(await incomplete.printed(/gave up: (\w+)/)).toContain('UCS_ERR_TIMED_OUT');
      },
    );
  }

  const [, mpich] = launchers.at(-1);
  test.skipIf(lacks(existsSync(mpich[0]), 'MPICH'))('no wrapper that drops PMI_FD, and says so', async () => {
    const { stderr } = await launch(await createNamespace(), mpich, {}, 'wrapper').exited;
    expect(
      stderr.match(/UcxError: joinGroup: PMI_FD is \d+, which is not the launcher's socket/g),
    ).toHaveLength(3);
  });

  test.skipIf(lacks(existsSync('/usr/sbin/slurmd'), 'Slurm'))(
    "Slurm's srun in both modes, and its survivors name a dead rank",
    async () => {
      const namespace = await createNamespace();
      const env = await startSlurm(namespace);
      const srun = (mode, ...args) =>
        launch(namespace, ['srun', `--mpi=${mode}`, '-n', '3', process.execPath], env, ...args);
      for (const mode of ['pmix', 'pmi2']) await expectResults(srun(mode));
      expect((await srun('pmi2', 'death').exited).stdout).toMatch(/lost 1:[^]*lost 1:/);
      expect((await srun('none').exited).stderr).toContain('srun --mpi=pmix');
    },
    120_000,
  );

  test('nothing but RANK, WORLD_SIZE, MASTER_ADDR and MASTER_PORT', async () => {
    const ends = await Promise.all((await startRanks(3, [SCRIPT])).map(({ exited }) => exited));
    expect(ends).toMatchObject(RESULTS.map((line) => ({ code: 0, stdout: `${line}\n`, stderr: '' })));
  });

  test
    .runIf(process.env.NODE_UCX_TEST_TORCHRUN)
    .each([
      [['--master-addr=127.0.0.1']],
      [['--rdzv-backend=c10d', '--rdzv-endpoint=127.0.0.1:29400', '--local-addr=127.0.0.1']],
    ])('torchrun %j', async (flags) => {
    const torchrun = join(condaPrefix('pytorch-cpu', '2'), 'bin/torchrun');
    await expectResults(
      launch(
        await createNamespace(),
        [torchrun, ...flags, '--nproc-per-node=3', '--no-python', process.execPath],
        {},
      ),
    );
  });

  test.runIf(process.env.NODE_UCX_TEST_TORCHRUN)(
    'two agents of torchrun, after a restart',
    async () => {
      const namespace = await createNamespace();
      const torchrun = join(condaPrefix('pytorch-cpu', '2'), 'bin/torchrun');
      const meeting = ['--rdzv-backend=c10d', '--rdzv-endpoint=127.0.0.1:29400', '--local-addr=127.0.0.1'];
      const command = [
        torchrun,
        ...meeting,
        '--rdzv-id=job',
        '--nnodes=2',
        '--max-restarts=1',
        '--no-python',
        process.execPath,
      ];
      const env = { MARK: join(scratch(), 'failed') };
      const ends = await Promise.all([0, 1].map(() => launch(namespace, command, env, 'restart').exited));
      expect(ends).toMatchObject([0, 1].map(() => ({ code: 0, stdout: 'restarted with 2\n' })));
    },
    180_000,
  );
});
