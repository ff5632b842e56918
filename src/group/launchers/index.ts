// Finds out what started this process.

import { checkInteger, wrongType } from '../../common/arguments.ts';
import { toBuffer, type Bytes } from '../../common/bytes.ts';
import { joinError } from '../failure.ts';
import type { Launcher, Joining } from './launcher.ts';
import { pmi1 } from './pmi1.ts';
import { meetAt } from './rendezvous.ts';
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
  if (job) return { ...meetAt({ path: `\0${job}` }, rank, size), isLocal: true };
  if (!host) throw joinError('WORLD_SIZE is set, but MASTER_ADDR is not', "Set it to rank 0's machine.");
  const master = { host, port: variable('MASTER_PORT', 1, HIGHEST_PORT) };
  return (hasStore === 'True' ? meetThroughStore : meetAt)(master, rank, size);
}

/** Of launchers that nest, such as torchrun under srun, the one that is usually innermost comes first. */
export async function findLauncher(options: LauncherOptions, joining: Joining): Promise<Launcher> {
  const { env } = process;
  if (Object.values(options).some((value) => value !== undefined)) return fromOptions(options);
  if (env['WORLD_SIZE']) return fromMasterVariables();
  if (env['PMI_FD']) return pmi1(variable('PMI_FD', 0, 2 ** 31 - 1), ...placeIn('PMI_RANK', 'PMI_SIZE'));
  if (env['PMIX_RANK']) return (await import('./pmix.ts')).pmix(joining);
  // Otherwise each would work alone, and nobody would notice.
  const counted = ['SLURM_STEP_NUM_TASKS', 'OMPI_COMM_WORLD_SIZE', 'PMI_SIZE'].find(
    (name) => Number(env[name]) > 1,
  );
  if (!counted) return ALONE;
  throw joinError(
    `${counted} is ${env[counted]}, but the launcher offers neither PMIx nor PMI-1`,
    'Use srun --mpi=pmix or --mpi=pmi2, or set RANK, WORLD_SIZE, MASTER_ADDR and MASTER_PORT.',
  );
}
