// Which mask bit stands for which field. UCP_EP_PARAM_FIELD_USER_DATA is ucp_ep_params_t.user_data by rule;
// the tables hold the exceptions.

import type { MaskRules } from '../../target.ts';

const families: Record<string, string> = {
  ucp_am_recv_param_t: 'UCP_AM_RECV_ATTR',
  ucp_context_attr_t: 'UCP_ATTR',
  ucp_device_counter_params_t: 'UCP_DEVICE_COUNTER_PARAMS',
  ucp_device_mem_list_params_t: 'UCP_DEVICE_MEM_LIST_PARAMS',
  ucp_ep_evaluate_perf_attr_t: 'UCP_EP_PERF_ATTR',
  ucp_ep_evaluate_perf_param_t: 'UCP_EP_PERF_PARAM',
  ucp_request_param_t: 'UCP_OP_ATTR',
};

export const masks: MaskRules = {
  file: 'codegen/targets/ucx/masks.ts',
  maskFields: ['field_mask', 'op_attr_mask', 'recv_attr'],
  pattern: /^(\w+?)_FIELD_(\w+)$/,
  familyOf: (record) =>
    families[record] ?? record.replace(/s?_t$/, '').toUpperCase().replace(/_ARG$/, '_ARGS'),
  fieldsOf: {
    UCP_CONN_REQUEST_ATTR_FIELD_CLIENT_ADDR: ['client_address'],
    UCP_EP_PARAM_FIELD_ERR_HANDLING_MODE: ['err_mode'],
    UCP_EP_PARAM_FIELD_REMOTE_ADDRESS: ['address'],
    UCP_OP_ATTR_FIELD_CALLBACK: ['cb'],
    UCP_REQUEST_ATTR_FIELD_INFO_STRING: ['debug_string'],
    UCP_REQUEST_ATTR_FIELD_INFO_STRING_SIZE: ['debug_string_size'],
    UCP_WORKER_ADDRESS_ATTR_FIELD_UID: ['worker_uid'],
    UCP_WORKER_ATTR_FIELD_ADDRESS: ['address', 'address_length'],
    UCP_WORKER_ATTR_FIELD_MAX_INFO_STRING: ['max_debug_string'],
    UCT_CM_EP_PRIV_DATA_PACK_ARGS_FIELD_DEVICE_NAME: ['dev_name'],
    UCT_CM_LISTENER_CONN_REQUEST_ARGS_FIELD_CLIENT_ADDR: ['client_address'],
    UCT_EP_PARAM_FIELD_PRIV_DATA: ['private_data'],
    UCT_EP_PARAM_FIELD_PRIV_DATA_LENGTH: ['private_data_length'],
    UCT_EP_PARAM_FIELD_SOCKADDR_CONNECT_CB_CLIENT: ['sockaddr_cb_client'],
    UCT_EP_PARAM_FIELD_SOCKADDR_DISCONNECT_CB: ['disconnect_cb'],
    UCT_EP_PARAM_FIELD_SOCKADDR_NOTIFY_CB_SERVER: ['sockaddr_cb_server'],
    UCT_IFACE_PARAM_FIELD_DEVICE: ['mode.device'],
    UCT_IFACE_PARAM_FIELD_HW_TM_EAGER_ARG: ['eager_arg'],
    UCT_IFACE_PARAM_FIELD_HW_TM_EAGER_CB: ['eager_cb'],
    UCT_IFACE_PARAM_FIELD_HW_TM_RNDV_ARG: ['rndv_arg'],
    UCT_IFACE_PARAM_FIELD_HW_TM_RNDV_CB: ['rndv_cb'],
    UCT_IFACE_PARAM_FIELD_SOCKADDR: ['mode.sockaddr'],
  },
};
