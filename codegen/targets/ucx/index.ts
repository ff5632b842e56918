import { readEntryHeader } from '../../install.ts';
import type { Declaration, Parameter } from '../../model.ts';
import type { Target } from '../../target.ts';
import { bitSetFields, flagFields } from './flags.ts';
import { internals, privateRecords } from './internals.ts';
import { masks } from './masks.ts';

/** The names that are bound from UCS, besides the types that the three APIs mention. */
const allowlist = [
  /^UCS_CALLBACKQ_(FLAG_|ID_NULL)/,
  /^ucs_config_parser_/,
  /^UCS_(PTR_(IS_ERR|IS_PTR|STATUS|RAW_STATUS)|STATUS_(PTR|IS_ERR)|IS_(LINK|ENDPOINT)_ERROR|BIT)$/,
  'UCS_CPU_SETSIZE',
  'UCS_DEFAULT_ENV_PREFIX',
  'UCS_SYS_DEVICE_ID_UNKNOWN',
  'ucs_async_context_create',
  'ucs_async_context_destroy',
  'ucs_async_remove_handler',
  'ucs_async_set_event_handler',
  'ucs_callbackq_dispatch',
  'ucs_config_global_list',
  'ucs_config_global_list_entry_t',
  'ucs_config_sscanf_table',
  'ucs_global_opts_get_value',
  'ucs_global_opts_set_value',
  'ucs_memory_type_names',
  'ucs_status_string',
];

const unknownMemoryType = { table: 'ucs_memory_type_names', text: 'unknown' };

/** The parameters that take what a function returned as a `ucs_status_ptr_t`. */
const requestParameters = /^(ucp_\w+\.request|uct_ep_tag_rndv_cancel\.op)$/;

const STATUS_POINTER = { named: 'ucs_status_ptr_t' };

function adjust(name: string, declaration: Declaration): Declaration {
  const { header } = declaration;
  if (name.startsWith('UCT_SCM_')) return { kind: 'skipped', header, reason: 'describes one build' };
  // A status or a request. As a number it needs no allocation, and compares with the status constants.
  if (name === 'ucs_status_ptr_t') return { ...declaration, kind: 'alias', type: 'ssize' };
  if (declaration.kind !== 'function') return declaration;
  // 1.20 names the handle's type. It is the same call, and must not be refused there.
  if (name === 'ucp_device_mem_list_release')
    return { ...declaration, parameters: [{ name: 'mem_list_h', type: { pointer: 'void' } }] };
  const parameters = declaration.parameters.map((parameter): Parameter => {
    if (requestParameters.test(`${name}.${parameter.name}`))
      return { ...parameter, type: STATUS_POINTER, family: 'request' };
    // -1 is the quickest way to ask for all bits.
    return parameter.name === 'tag_mask' ? { ...parameter, isSignless: true } : parameter;
  });
  return { ...declaration, parameters, ...(name === 'UCS_STATUS_PTR' && { result: STATUS_POINTER }) };
}

const apiHeaders = /^uc[ptm]\/api\/([^/]+|device\/ucp_host\.h)$/;

export const ucx: Target = {
  name: 'UCX',
  file: 'codegen/targets/ucx/index.ts',

  entry: readEntryHeader('ucx.h'),
  owns: /^uc[ptsm]\//,
  headersRemedy: 'Install them (Debian: apt install libucx-dev; conda-forge: ucx)',
  systemRecords: [],
  versionConstants: ['UCT_VERNO_STRING'],

  apiHeaders,
  allowlist,
  completeHeaders: apiHeaders,
  handWritten: [],
  adjust,
  masks,
  flagFields,
  bitSetFields,

  moduleOf: (header) => (header === 'system' ? 'ucs' : header.slice(0, 3)),
  isBigInt: (name) => name.startsWith('UCT_IFACE_FLAG_'),
  baseField: 'super',
  byteTypes: ['ucp_address_t', 'uct_device_addr_t', 'uct_iface_addr_t', 'uct_ep_addr_t'],
  lateOutputs: /^uct_\w*ep_atomic\w+\.result$/,
  // A stream receive that may not finish at once needs no place for its length.
  requiredOutputs: /^(?!ucp_stream_recv_nbx?\.)/,
  status: {
    type: 'ucs_status_t',
    inputs: /^uct_worker_progress_register_safe\.id_p$/,
    isCarriedBy: (_name, { prototype }) => /^(ucs_status_ptr_t|ssize_t) /.test(prototype),
  },
  neverNull: /^(ucs_status|ucp_get_version)_string$/,

  headerConstants: /^(UCP_API_|UCT_API$|UCT_VERNO_)/,
  releaseConstants: {
    UCS_MEMORY_TYPE_LAST: unknownMemoryType,
    UCS_MEMORY_TYPE_UNKNOWN: unknownMemoryType,
    UCT_IFACE_FEATURE_LAST: null,
  },

  loader: {
    code: 'ERR_UCX',
    // The other three libraries are its dependencies, so their symbols are found through it.
    file: 'libucp.so.0',
    prefixVariable: 'NODE_UCX_PREFIX',
    remedy: 'Install UCX (Debian: apt install libucx0; conda-forge: ucx)',
    environment: {
      // The self-test of UCX's memory hooks can shrink the heap under Node.
      UCX_MEM_EVENTS: 'n',
      // Node needs SIGSEGV for WebAssembly traps, and SIGHUP must end the process.
      UCX_HANDLE_ERRORS: 'none',
      UCX_DEBUG_SIGNO: '0',
      UCX_LOG_FILE: 'stderr',
    },
    version: { symbol: 'ucp_get_version_string' },
  },

  internals,
  privateRecords,
};
