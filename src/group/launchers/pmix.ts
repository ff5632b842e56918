// PMIx, which Open MPI's mpirun and `srun --mpi=pmix` speak, through its client library.

import * as c from '../../../generated/pmix/index.ts';
import { Wait } from '../../common/wait.ts';
import { joinError } from '../failure.ts';
import { finalizeAtExit, throughBarrier, type Joining, type Launcher } from './launcher.ts';

type Process = c.FieldsOf<typeof c.pmix_proc_t>;

let self: Promise<Process & { size: number }> | undefined;
let rounds = 0;
/** The arguments of the fences that have not ended. */
const openFences = new Set<c.pmix_info_t>();

function check(status: c.pmix_status_t, what: string): void {
  if (status !== c.PMIX_SUCCESS) throw joinError(`PMIx could not ${what} (${c.PMIx_Error_string(status)})`);
}

/** A process does this once, for all the groups that it joins. */
async function initialize(): Promise<Process & { size: number }> {
  const record = c.pmix_proc_t.create();
  check(await c.PMIx_Init_async(record, null, 0), "reach the launcher's server");
  finalizeAtExit(() => c.PMIx_Finalize(null, 0));
  const { nspace, rank } = c.pmix_proc_t.read(record);
  const size = await get({ nspace, rank: c.PMIX_RANK_WILDCARD }, c.PMIX_JOB_SIZE, (data) => data.uint32);
  return { nspace, rank, size };
}

async function get<T>(
  owner: Process,
  key: string,
  pick: (data: c.FieldsOf<typeof c.pmix_value_t>['data']) => T,
): Promise<T> {
  const out: (c.PointerTo<c.pmix_value_t> | null)[] = [null];
  check(
    await c.PMIx_Get_async(c.pmix_proc_t.create(owner), key, null, 0, out),
    `get ${key} of rank ${owner.rank}`,
  );
  const value = pick(c.pmix_value_t.read(out[0]!).data);
  c.PMIx_Value_destruct(out[0]!);
  return value;
}

/** The blocking fence would hold a thread of Node's pool, and with it the process, past any deadline. */
async function fence(): Promise<void> {
  const ended = new Wait<c.pmix_status_t>();
  const callback = c.pmix_op_cbfunc_t.register((status) => ended.resolve(status));
  const collect = c.pmix_info_t.create({
    key: c.PMIX_COLLECT_DATA,
    value: { type: c.PMIX_BOOL, data: { flag: true } },
  });
  openFences.add(collect);
  const started = c.PMIx_Fence_nb(null, 0, collect, 1, callback, null);
  if (started !== c.PMIX_SUCCESS)
    ended.resolve(started === c.PMIX_OPERATION_SUCCEEDED ? c.PMIX_SUCCESS : started);
  const status = await ended.promise;
  openFences.delete(collect);
  // PMIx's thread may still be on its way out of the callback, so its slot is not given back.
  check(status, 'bring all ranks together; one may have ended');
}

export async function pmix(joining: Joining): Promise<Launcher> {
  joining.missing = "the launcher's PMIx server did not answer";
  const { nspace, rank, size } = await (self ??= initialize());
  async function round(text: string): Promise<string[]> {
    const key = `ucx-ts.${rounds++}`;
    const value = c.pmix_value_t.create({ type: c.PMIX_STRING, data: { string: text } });
    check(await c.PMIx_Put_async(c.PMIX_GLOBAL, key, value), 'store our address');
    check(await c.PMIx_Commit_async(), 'publish our address');
    await fence();
    const texts: string[] = [];
    for (let owner = 0; owner < size; owner++)
      texts.push(await get({ nspace, rank: owner }, key, (data) => c.readString(data.string!)));
    return texts;
  }
  return { rank, size, allgather: (text) => throughBarrier(() => round(text), joining) };
}
