// The flags of those fields whose comment does not name their enum.

const memoryTypes = ['reg', 'detect', 'alloc', 'access'].map((kind) => `uct_md_attr_t.cap.${kind}_mem_types`);
const atomics = ['32', '64'].flatMap((bits) =>
  ['op', 'fop'].map((kind) => `uct_iface_attr_t.cap.atomic${bits}.${kind}_flags`),
);

export const flagFields: Record<string, RegExp> = {
  'ucp_mem_map_params_t.flags': /^UCP_MEM_MAP_(?!PARAM_|PROT_)/,
  'ucp_mem_map_params_t.prot': /^UCP_MEM_MAP_PROT_/,
  'ucp_memh_pack_params_t.flags': /^UCP_MEMH_PACK_FLAG_/,
  'ucp_request_param_t.flags': /^UCP_(AM_SEND|EP_CLOSE|STREAM_RECV)_FLAG_/,
  'ucp_worker_params_t.flags': /^UCP_WORKER_FLAG_/,
  'uct_component_attr_t.flags': /^UCT_COMPONENT_FLAG_/,
  'uct_iface_attr_t.cap.event_flags': /^UCT_IFACE_FLAG_EVENT_/,
  'uct_iface_attr_t.cap.flags': /^UCT_IFACE_FLAG_(?!EVENT_)/,
  'uct_md_attr_t.cap.flags': /^UCT_MD_FLAG_/,
};

/** The same for fields that hold `UCS_BIT` of each constant. */
export const bitSetFields: Record<string, RegExp> = Object.fromEntries([
  ...['ucp_context_attr_t.memory_types', ...memoryTypes].map((path) => [
    path,
    /^UCS_MEMORY_TYPE_(?!LAST|UNKNOWN)/,
  ]),
  ...atomics.map((path) => [path, /^UCT_ATOMIC_OP_(?!LAST)/]),
]);
