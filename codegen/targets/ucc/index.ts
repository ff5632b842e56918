import type { Target } from '../../target.ts';
import { targetOf } from '../defined.ts';

const plain = targetOf(
  {
    name: 'UCC',
    headers: ['ucc/api/ucc.h'],
    owns: /^ucc\//,
    library: 'libucc.so.1',
    version: { constants: ['UCC_VERSION_STRING'], function: 'ucc_get_version_string' },
    masks: {
      fields: ['mask'],
      pattern: /^(\w+?)_FIELD_(\w+)$/,
      families: {
        ucc_context_params_t: 'UCC_CONTEXT_PARAM',
        ucc_lib_params_t: 'UCC_LIB_PARAM',
        ucc_team_params_t: 'UCC_TEAM_PARAM',
      },
      exceptions: {
        UCC_COLL_ARGS_FIELD_MEM_MAP_DST_MEMH: ['dst_memh'],
        UCC_COLL_ARGS_FIELD_MEM_MAP_SRC_MEMH: ['src_memh'],
        UCC_CONTEXT_ATTR_FIELD_WORK_BUFFER_SIZE: ['global_work_buffer_size'],
        UCC_CONTEXT_PARAM_FIELD_ID: ['ctx_id'],
        UCC_TEAM_ATTR_FIELD_OUTSTANDING_CALLS: ['outstanding_colls'],
        UCC_TEAM_ATTR_FIELD_POST_ORDERING: ['ordering'],
      },
    },
    environment: { UCC_LOG_FILE: 'stderr' },
  },
  'codegen/targets/ucc/index.ts',
);

export const ucc: Target = {
  ...plain,
  headersRemedy: 'Install them (conda-forge: ucc)',
  completeHeaders: plain.apiHeaders,
  adjust: (name, declaration) =>
    name === 'UCC_GIT_REVISION'
      ? { kind: 'skipped', header: declaration.header, reason: 'describes one build' }
      : declaration,
  flagFields: {
    'ucc_coll_args_t.flags': /^UCC_COLL_ARGS_(FLAG|HINT)_/,
    'ucc_generic_dt_ops_t.flags': /^UCC_GENERIC_DT_OPS_FLAG_/,
    'ucc_lib_attr_t.coll_types': /^UCC_COLL_TYPE_(?!LAST)/,
    'ucc_lib_params_t.coll_types': /^UCC_COLL_TYPE_(?!LAST)/,
    'ucc_team_params_t.flags': /^UCC_TEAM_FLAG_/,
  },
  requiredOutputs: /^/,
  neverNull: /^ucc_(status|get_version)_string$/,
  headerConstants: /^UCC_(API_|VERSION_STRING$)/,
  loader: {
    ...plain.loader,
    remedy: 'Install UCC beside the UCX that it was built for (conda-forge: ucc)',
    // Loaded first, UCC would bring in UCX without the settings that keep Node safe.
    isBesideUcx: true,
  },
};
