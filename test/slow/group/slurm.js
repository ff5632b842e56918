// A Slurm cluster of one node, inside a network namespace.
import { spawnSync } from 'node:child_process';
import { mkdirSync } from 'node:fs';
import { hostname, userInfo } from 'node:os';
import { join } from 'node:path';
import { vi } from 'vitest';
import { scratch, write } from '../../codegen/support.js';
import { startProgram } from '../../support/program.js';

/** Starts the daemons, which end with the test. Gives the environment for `srun`. */
export async function startSlurm(namespace) {
  const folder = scratch();
  const node = hostname().split('.')[0];
  for (const part of ['state', 'spool']) mkdirSync(join(folder, part));
  const settings = `ClusterName=test
SlurmctldHost=${node}(127.0.0.1)
SlurmUser=${userInfo().username}
SlurmdUser=${userInfo().username}
AuthType=auth/none
CredType=cred/none
ProctrackType=proctrack/pgid
TaskPlugin=task/none
SlurmdParameters=config_overrides
StateSaveLocation=${folder}/state
SlurmdSpoolDir=${folder}/spool
SlurmctldPidFile=${folder}/slurmctld.pid
SlurmdPidFile=${folder}/slurmd.pid
MessageTimeout=60
KillWait=1
ReturnToService=2
NodeName=${node} NodeAddr=127.0.0.1 CPUs=4 State=UNKNOWN
PartitionName=test Nodes=ALL Default=YES State=UP
`;
  write(join(folder, 'cgroup.conf'), 'CgroupPlugin=cgroup/v1\n');
  const env = { SLURM_CONF: write(join(folder, 'slurm.conf'), settings) };
  // Slurm resolves no name unless the machine has an address besides 127.0.0.1.
  namespace.run('ip', 'address', 'add', '127.0.0.2/8', 'dev', 'lo');
  const daemons = ['slurmctld', 'slurmd'].map((name) =>
    startProgram(namespace.command(`/usr/sbin/${name}`, '-D'), { env }),
  );
  // The node turns idle when it has registered. A job that starts sooner fails to set up its output.
  await vi.waitFor(
    () => {
      const [command, ...args] = namespace.command('sinfo', '--noheader', '--format=%T');
      const { stdout } = spawnSync(command, args, { env: { ...process.env, ...env }, encoding: 'utf8' });
      if (stdout.trim() !== 'idle') throw new Error(daemons.map(({ output }) => output.stderr).join('\n'));
    },
    { timeout: 50_000, interval: 200 },
  );
  return env;
}
