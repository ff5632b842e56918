// Finds out what started this process.

import { checkInteger, wrongType } from '../../common/arguments.ts';
import { toBuffer, type Bytes } from '../../common/bytes.ts';
import { joinError } from '../failure.ts';
import { inTurn, type Joining, type Launcher } from './launcher.ts';
import { pmi1 } from './pmi1.ts';
import { meetAt } from './rendezvous.ts';
import { underSupervisor } from './supervisor.ts';
import { meetThroughStore } from './torch-store.ts';

export interface LauncherOptions {
  /** With `size`, and either `host` and `port` or `allgather`, the group does without a launcher. */
  rank?: number | undefined;
  size?: number | undefined;
  /** Where rank 0 listens, and the others find it. Default `'127.0.0.1'`. */
  host?: string | undefined;
  port?: number | undefined;
  /** Takes this rank's bytes, and gives those of all ranks, in order. Their lengths differ. It is called once. */
  allgather?: ((bytes: Buffer, options: { signal: AbortSignal }) => Promise<readonly Bytes[]>) | undefined;
}

const MOST_RANKS = 2 ** 24;
const HIGHEST_PORT = 65_535;
const ALONE: Launcher = { rank: 0, size: 1, isLocal: true, allgather: (text) => Promise.resolve([text]) };

function fromOptions({ host, port, allgather, ...given }: LauncherOptions): Launcher {
  const size = checkInteger('size', given.size, 1, MOST_RANKS);
  const rank = checkInteger('rank', given.rank, 0, size - 1);
  if (allgather === undefined) {
    if (size === 1) return ALONE;
    if (host !== undefined && (typeof host !== 'string' || host === ''))
      throw wrongType('host', 'a name or an IP address', host);
    return meetAt(
      { host: host ?? '127.0.0.1', port: checkInteger('port', port, 1, HIGHEST_PORT) },
      rank,
      size,
    );
  }
  if (typeof allgather !== 'function') throw wrongType('allgather', 'a function', allgather);
  if (host !== undefined || port !== undefined)
    throw new TypeError('joinGroup takes allgather, or host and port, not both');
  return {
    rank,
    size,
    async allgather(text, { signal }) {
      const all = await allgather(Buffer.from(text), { signal });
      if (!Array.isArray(all)) throw wrongType("allgather's result", 'an array', all);
      return all.map((bytes, index) => toBuffer(`allgather's result[${index}]`, bytes).toString());
    },
  };
}

function variable(name: string, least: number, most: number): number {
  const text = process.env[name] ?? '';
  if (/^\d+$/.test(text) && Number(text) >= least && Number(text) <= most) return Number(text);
  throw joinError(
    `${name} must be an integer from ${least} to ${most}, and is ${text ? `'${text}'` : 'not set'}`,
  );
}

function placeIn(rankVariable: string, sizeVariable: string): [rank: number, size: number] {
  const size = variable(sizeVariable, 1, MOST_RANKS);
  return [variable(rankVariable, 0, size - 1), size];
}

function fromMasterVariables(): Launcher {
  const { NODE_UCX_JOB: job, MASTER_ADDR: host, TORCHELASTIC_USE_AGENT_STORE: hasStore } = process.env;
  const [rank, size] = placeIn('RANK', 'WORLD_SIZE');
  if (size === 1) return ALONE;
  if (job) return underSupervisor(job, rank, size);
  if (!host) throw joinError('WORLD_SIZE is set, but MASTER_ADDR is not', "Set it to rank 0's machine.");
  const master = { host, port: variable('MASTER_PORT', 1, HIGHEST_PORT) };
  return (hasStore === 'True' ? meetThroughStore : meetAt)(master, rank, size);
}

/** Where launchers other than torchrun and ours put the number of ranks. */
const COUNTS = [
  'SLURM_STEP_NUM_TASKS',
  'OMPI_COMM_WORLD_SIZE',
  'PMI_SIZE',
  'MV2_COMM_WORLD_SIZE',
  'FLUX_JOB_SIZE',
  'JSM_NAMESPACE_SIZE',
];
/** What shows a launcher that does not say how many there are. */
const SIGNS = ['PMI_PORT', 'PALS_RANKID', 'ALPS_APP_PE'];
/** What tells one rank of one job from any other. */
const PLACE = [
  'NODE_UCX_JOB',
  'RANK',
  'WORLD_SIZE',
  'MASTER_PORT',
  'PMI_FD',
  'PMI_RANK',
  'PMIX_NAMESPACE',
  'PMIX_RANK',
];
/** The pid and the place of a rank that has joined, for its children. */
const OCCUPANT = 'NODE_UCX_OCCUPANT';

/** Of launchers that nest, such as torchrun under srun, the innermost counts. */
async function fromEnvironment(joining: Joining): Promise<Launcher> {
  const { env } = process;
  const counted = COUNTS.find((name) => Number(env[name]) > 1);
  const sign = counted ?? SIGNS.find((name) => env[name] && !COUNTS.some((count) => env[count]));
  if (env['WORLD_SIZE']) {
    // A platform sets these for a whole pod, and a launcher in there starts more processes than that.
    const isOuter =
      Number(env['WORLD_SIZE']) < (counted ? Number(env[counted]) : sign || env['PMIX_RANK'] ? 2 : 0);
    if (!isOuter || env['NODE_UCX_JOB'] || env['TORCHELASTIC_RUN_ID']) return fromMasterVariables();
  }
  if (env['PMI_FD']) return pmi1(variable('PMI_FD', 0, 2 ** 31 - 1), ...placeIn('PMI_RANK', 'PMI_SIZE'));
  if (env['PMIX_RANK']) return (await import('./pmix.ts')).pmix(joining);
  if (Number(env['RANK']) > 0 && !sign) return fromMasterVariables();
  if (!sign) return ALONE;
  // Otherwise each would work alone, and nobody would notice.
  throw joinError(
    `${sign} is ${env[sign]}, but the launcher offers neither PMIx nor PMI_FD`,
    'Use srun --mpi=pmix or --mpi=pmi2, or mpiexec without -pmi-port, or set RANK, WORLD_SIZE, MASTER_ADDR and MASTER_PORT for each process.',
  );
}

let openGroups = 0;

export async function findLauncher(options: LauncherOptions, joining: Joining): Promise<Launcher> {
  const { env } = process;
  if (Object.values(options).some((value) => value !== undefined)) return fromOptions(options);
  const place = PLACE.map((name) => env[name]).join();
  const [, pid, occupied] = /^(\d+) (.*)/s.exec(env[OCCUPANT] ?? '') ?? [];
  if (occupied === place && Number(pid) !== process.pid)
    throw joinError(
      `this process has inherited the launcher's variables from process ${pid}, which has joined as that rank`,
      'To work alone, call joinGroup({rank: 0, size: 1}).',
    );
  const launcher = await fromEnvironment(joining);
  const occupy = () => {
    openGroups++;
    env[OCCUPANT] = `${process.pid} ${place}`;
    return () => {
      if (--openGroups === 0) delete env[OCCUPANT];
    };
  };
  const allgather = (text: string) => inTurn(() => launcher.allgather(text, joining), joining);
  return launcher.size > 1 ? { ...launcher, allgather, occupy } : launcher;
}
