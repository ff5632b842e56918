// Joining: the launcher carries one small card from each rank, and the mesh carries the rest.

import { existsSync } from 'node:fs';
import {
  createWorker,
  type ContextOptions,
  type Settings,
  type Worker,
  type WorkerOptions,
} from '../api/index.ts';
import { checkTimeout, wrongType } from '../common/arguments.ts';
import { withUcx } from '../common/causes.ts';
import { UcxError } from '../common/errors.ts';
import { normalizeSettings } from '../common/settings/settings.ts';
import { configuredSettings } from '../common/settings/sources.ts';
import { setDeadline, signalOf, unlessAborted, type WaitOptions } from '../common/wait.ts';
import { checkSecret, type Secret } from '../session/meeting/admission.ts';
import { PROTOCOL } from '../session/meeting/framed-socket.ts';
import { NO_LIMITS } from './calls.ts';
import { failureOf, joinError, messageOf } from './failure.ts';
import { Group } from './group.ts';
import { Job, type Profile } from './job.ts';
import { findLauncher, type LauncherOptions } from './launchers/index.ts';
import type { Launcher, Joining } from './launchers/launcher.ts';
import { Membership } from './membership.ts';
import { Mesh, type MeshPort } from './mesh.ts';
import { Pairs } from './pairs.ts';
import { Collectives } from './ucc/collectives.ts';

export interface JoinOptions extends LauncherOptions, ContextOptions, WorkerOptions, WaitOptions {
  /** Milliseconds until it rejects with `UCS_ERR_TIMED_OUT`. Default 120,000. */
  timeout?: number | undefined;
  /** What every rank must have to join. Default `NODE_UCX_SECRET`, which `ucx-ts run` sets for its job. */
  secret?: Secret | undefined;
  /**
   * Whether each call starts with a 72-byte allreduce of a 32-bit hash of its name, type, operation, root and lengths.
   * If ranks differ, all reject with `ERR_UCX_GROUP_MISMATCH`, which quotes both calls. Default true. It is off if all
   * ranks say so, and then they may hang or get wrong data.
   *
   * It costs a `barrier` nothing, nor a sum or mean of up to 8 numbers other than 64-bit integers and bfloat16:
   * it carries those, and adds them as doubles.
   */
  check?: boolean | undefined;
}

interface Card extends MeshPort {
  protocol: number;
  rank: number;
  size: number;
}

const DEFAULT_TIMEOUT_MS = 120_000;

function parseCard(text: string): Card | undefined {
  try {
    return JSON.parse(Buffer.from(String(text), 'base64url').toString()) as Card;
  } catch {
    return undefined;
  }
}

function checkCards(texts: string[], { size }: Launcher): Card[] {
  const cards = texts.map((text, place) => {
    const card = parseCard(text);
    if (card?.protocol === PROTOCOL) return card;
    throw joinError(
      `what came from rank ${place} is not of protocol ${PROTOCOL}`,
      'Give all ranks the same ucx-ts.',
    );
  });
  const odd = cards.find((card) => card.size !== cards[0]!.size);
  if (odd)
    throw joinError(
      `rank ${odd.rank} has a size of ${odd.size}, and rank ${cards[0]!.rank} a size of ${cards[0]!.size}`,
    );
  const ranks = new Set<number>();
  for (const { rank } of cards) {
    if (ranks.has(rank)) throw joinError(`two processes have rank ${rank}`);
    ranks.add(rank);
  }
  if (cards.length !== size) throw joinError(`${cards.length} ranks came, but the size is ${size}`);
  return cards.sort((a, b) => a.rank - b.rank);
}

async function meet(launcher: Launcher, mesh: Mesh, joining: Joining): Promise<Card[]> {
  const { rank, size, isLocal = false } = launcher;
  const card: Card = { protocol: PROTOCOL, rank, size, ...mesh.listen(isLocal) };
  joining.missing = `not all of the ${size} ranks called joinGroup`;
  const texts = launcher.allgather(Buffer.from(JSON.stringify(card)).toString('base64url'), joining);
  return checkCards(await unlessAborted(texts, joining.signal), launcher);
}

const chosenSettings = (config: Settings): string[] => [
  ...normalizeSettings(config).keys(),
  ...configuredSettings().keys(),
];

/** POSIX shared memory takes 8 MiB of /dev/shm for each rank. System V's does the same job, and has no such limit. */
function withoutPosix(config: Settings): Settings {
  const mayChoose = !chosenSettings(config).includes('TLS') && existsSync('/proc/sysvipc/shm');
  return mayChoose ? { ...config, TLS: '^posix' } : config;
}

/** A program that simply finishes must not look to the other ranks as if it had died. */
function attend(membership: Membership, launcher: Launcher): void {
  const { job } = membership;
  const close = () => void membership.close(NO_LIMITS).catch(() => {});
  const giveUpPlace = launcher.occupy?.();
  process.once('beforeExit', close);
  job.signal.addEventListener('abort', () => launcher.blame?.(job.mesh.failure!.rank));
  job.onRelease = () => {
    process.off('beforeExit', close);
    giveUpPlace?.();
  };
}

async function assemble(
  launcher: Launcher,
  worker: Worker,
  config: Settings,
  check: boolean,
  joining: Joining,
): Promise<Membership> {
  const mesh = new Mesh(launcher.rank, worker.parts.worker, joining.secret);
  const collectives = new Collectives();
  const inTime = <T>(work: Promise<T>) => unlessAborted(work, joining.signal);
  let hasUsedUcc = false;
  try {
    const pairs = new Pairs(worker, mesh, launcher.isLocal ?? false);
    const cards = await meet(launcher, mesh, joining);
    joining.missing = 'all ranks came, but not all of them answered';
    await inTime(mesh.link(cards));
    const tunesRendezvous = [...chosenSettings(config), ...Object.keys(process.env)].some((name) =>
      /RNDV_(\w+_)?THRESH$/.test(name),
    );
    const profile: Profile = { address: worker.address.toString('base64'), check, tunesRendezvous };
    const everyone = cards.map(({ rank }) => rank);
    const profiles = await inTime(mesh.exchange('profiles', everyone, profile));
    await collectives.open(worker, mesh.rank, profiles, (own) => inTime(mesh.exchange('ucc', everyone, own)));
    const job = new Job(mesh, worker, pairs, collectives, profiles);
    hasUsedUcc = true;
    const membership = new Membership(job, everyone);
    await inTime(membership.open());
    return membership;
  } catch (error) {
    mesh.fail(failureOf(mesh.rank, `could not join (${messageOf(error)})`));
    mesh.close();
    collectives.release(hasUsedUcc);
    throw error;
  }
}

/**
 * Joins the job that this process was started in, under `ucx-ts run`, mpirun, mpiexec, srun or torchrun, or by
 * `RANK`, `WORLD_SIZE`, `MASTER_ADDR` and `MASTER_PORT`. A process that was started alone is a group of one.
 * `{rank: 0, size: 1}` works alone anywhere.
 *
 * Of nested launchers the inner one counts. A `WORLD_SIZE` below the count of mpirun, mpiexec or srun is taken for a
 * platform's, unless torchrun or `ucx-ts run` set it. A process may join several times, though under PMIx and PMI-1 not
 * while the launcher still waits for a join that timed out.
 *
 * It takes the options of `createWorker` too. `config`, `ucx.conf` and `partitionTimeout` also cover UCC's traffic, and
 * UCC's own settings are its `UCC_` variables. Ranks may be in different containers or belong to different users. If two
 * on a machine have one IPC namespace but cannot share memory, that machine's collectives use none.
 *
 * Rejects with `ERR_UCX_JOIN` for a doubled rank, sizes that disagree, the variables of an unknown launcher, or those
 * inherited from a rank whose group is open. Rejects with `UCS_ERR_TIMED_OUT` if a rank does not come, which it names
 * unless the launcher is PMIx or PMI-1.
 */
export async function joinGroup(options: JoinOptions = {}): Promise<Group> {
  const signal = signalOf(options);
  const {
    rank,
    size,
    host,
    port,
    allgather,
    timeout: given,
    signal: _,
    check = true,
    secret = process.env['NODE_UCX_SECRET'] || undefined,
    ...workerOptions
  } = options;
  const timeout = checkTimeout(given ?? DEFAULT_TIMEOUT_MS);
  if (typeof check !== 'boolean') throw wrongType('check', 'a boolean', check);
  const checkedSecret = checkSecret(secret);
  const config = withUcx('joinGroup', () => withoutPosix(workerOptions.config ?? {}));
  const worker = createWorker({ ...workerOptions, config });

  const stop = new AbortController();
  const joining: Joining = {
    signal: stop.signal,
    deadline: performance.now() + timeout,
    missing: 'the launcher did not answer',
    secret: checkedSecret,
  };
  const timedOut = () =>
    new UcxError('UCS_ERR_TIMED_OUT', 'joinGroup', `${joining.missing} within ${timeout} ms`);
  const callOff = setDeadline(stop, signal, timeout, timedOut);
  try {
    const launcher = await unlessAborted(
      findLauncher({ rank, size, host, port, allgather }, joining),
      stop.signal,
    );
    const membership = await assemble(launcher, worker, config, check, joining);
    attend(membership, launcher);
    return new Group(membership);
  } catch (error) {
    stop.abort(error);
    await worker.close();
    throw error;
  } finally {
    callOff();
  }
}
