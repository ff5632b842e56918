// Written by ucx-ts generate. Do not edit.

import type { Loaded, Pointer } from '../../src/ffi/index.ts';
import {
  PMIX_BOOL,
  PMIX_COLLECT_DATA,
  PMIX_GLOBAL,
  PMIX_JOB_SIZE,
  PMIX_OPERATION_SUCCEEDED,
  PMIX_RANK_WILDCARD,
  PMIX_STRING,
  PMIX_SUCCESS,
} from './api/constants.ts';
import {
  PMIx_Commit,
  PMIx_Commit_async,
  PMIx_Error_string,
  PMIx_Fence_nb,
  PMIx_Finalize,
  PMIx_Get,
  PMIx_Get_async,
  PMIx_Get_version,
  PMIx_Init,
  PMIx_Init_async,
  PMIx_Put,
  PMIx_Put_async,
  PMIx_Value_destruct,
} from './api/functions.ts';
import {
  pmix_byte_object_t,
  pmix_coord_t,
  pmix_cpuset_t,
  pmix_data_array_t,
  pmix_data_buffer_t,
  pmix_device_distance_t,
  pmix_disk_stats_t,
  pmix_endpoint_t,
  pmix_envar_t,
  pmix_geometry_t,
  pmix_info_t,
  pmix_net_stats_t,
  pmix_node_stats_t,
  pmix_op_cbfunc_t,
  pmix_proc_info_t,
  pmix_proc_stats_t,
  pmix_proc_t,
  pmix_topology_t,
  pmix_value_t,
  timeval,
} from './api/types.ts';
import { library } from './library.ts';

export * from './api/constants.ts';
export * from './api/functions.ts';
export * from './api/types.ts';
export { addressOf, createSockaddr, hasFlag, readSockaddr, readString, viewOf } from '../../src/ffi/index.ts';
export type { CallbackType, Data, FieldsOf, Handle, In, InitOf, Loaded, Opaque, Out, Pointer, PointerTo, RecordType, Ref, Struct, Variable } from '../../src/ffi/index.ts';

const $$everything = () => ({
  PMIX_RANK_WILDCARD,
  PMIX_JOB_SIZE,
  PMIX_COLLECT_DATA,
  PMIX_SUCCESS,
  PMIX_OPERATION_SUCCEEDED,
  PMIX_BOOL,
  PMIX_STRING,
  PMIX_GLOBAL,
  PMIx_Init,
  PMIx_Init_async,
  PMIx_Finalize,
  PMIx_Put,
  PMIx_Put_async,
  PMIx_Commit,
  PMIx_Commit_async,
  PMIx_Fence_nb,
  PMIx_Get,
  PMIx_Get_async,
  PMIx_Error_string,
  PMIx_Get_version,
  PMIx_Value_destruct,
  pmix_coord_t,
  pmix_cpuset_t,
  pmix_topology_t,
  pmix_geometry_t,
  pmix_device_distance_t,
  pmix_byte_object_t,
  pmix_endpoint_t,
  pmix_envar_t,
  pmix_proc_t,
  pmix_proc_info_t,
  pmix_data_array_t,
  pmix_data_buffer_t,
  pmix_proc_stats_t,
  pmix_disk_stats_t,
  pmix_net_stats_t,
  pmix_node_stats_t,
  pmix_value_t,
  pmix_info_t,
  pmix_op_cbfunc_t,
  timeval,
});
let bindings: object | undefined;

/** Loads PMIx if nothing has yet, and says which one it is. */
export function loaded(): Loaded<never> {
  return library.load();
}

/** Whether the loaded library has a function, constant or `'record.field'` of these bindings. */
export function supports(name: string): boolean {
  return library.supports(name, (bindings ??= $$everything()));
}

/** The address of a function or variable that the library exports. */
export function symbolAddress(name: string): Pointer {
  return library.symbol(name);
}
