// Written by ucx-ts generate. Do not edit.

import { callback, record } from '../../src/ffi/index.ts';
import type {
  CallbackType,
  Data,
  FieldsOf,
  Handle,
  InitOf,
  Opaque,
  Pointer,
  PointerTo,
  RecordType,
  Ref,
  Struct,
} from '../../src/ffi/index.ts';
import { library } from '../library.ts';
import { ucs_cpu_set_t, ucs_sock_addr_t } from '../ucs/types.ts';
import type { ucs_memory_type_t, ucs_status_t, ucs_thread_mode_t } from '../ucs/types.ts';

export type ucp_tag_recv_info_t = Struct<'ucp_tag_recv_info'>;
/** From `ucp/api/ucp.h`. */
export const ucp_tag_recv_info_t: RecordType<ucp_tag_recv_info_t, {
    sender_tag: bigint;
    length: bigint;
  }, {
    sender_tag?: number | bigint;
    length?: number | bigint;
  }> = record(library, 'ucp_tag_recv_info_t', () => ({
    size: 16,
    align: 8,
    fields: {
      sender_tag: { offset: 0, type: 'uint64' },
      length: { offset: 8, type: 'uint64' },
    },
  }));

export type ucp_am_recv_param_t = Struct<'ucp_am_recv_param'>;
/** From `ucp/api/ucp.h`. */
export const ucp_am_recv_param_t: RecordType<ucp_am_recv_param_t, {
    recv_attr: bigint;
    reply_ep: ucp_ep_h | null;
  }, {
    recv_attr?: number | bigint;
    reply_ep?: ucp_ep_h | null;
  }> = record(library, 'ucp_am_recv_param_t', () => ({
    size: 16,
    align: 8,
    mask: 'recv_attr',
    fields: {
      recv_attr: { offset: 0, type: 'uint64' },
      reply_ep: { offset: 8, type: 'pointer', mask: 0x1 },
    },
  }));

/** From `ucp/api/ucp.h`. */
export type ucp_params_field = number;

/** From `ucp/api/ucp.h`. */
export type ucp_feature = number;

/** From `ucp/api/ucp.h`. */
export type ucp_worker_params_field = number;

/** From `ucp/api/ucp.h`. */
export type ucp_worker_flags_t = number;

/** From `ucp/api/ucp.h`. */
export type ucp_listener_params_field = number;

/** From `ucp/api/ucp.h`. */
export type ucp_worker_address_flags_t = number;

/** From `ucp/api/ucp.h`. */
export type ucp_ep_params_field = number;

/** From `ucp/api/ucp.h`. */
export type ucp_ep_params_flags_field = number;

/** From `ucp/api/ucp.h`. */
export type ucp_ep_close_flags_t = number;

/** From `ucp/api/ucp.h`. */
export type ucp_ep_perf_param_field_t = number;

/** From `ucp/api/ucp.h`. */
export type ucp_ep_perf_attr_field_t = number;

/** From `ucp/api/ucp.h`. */
export type ucp_mem_map_params_field = number;

/** From `ucp/api/ucp.h`. */
export type ucp_mem_advise_params_field = number;

/** From `ucp/api/ucp.h`. */
export type ucp_lib_attr_field = number;

/** From `ucp/api/ucp.h`. */
export type ucp_context_attr_field = number;

/** From `ucp/api/ucp.h`. */
export type ucp_worker_attr_field = number;

/** From `ucp/api/ucp.h`. */
export type ucp_worker_address_attr_field = number;

/** From `ucp/api/ucp.h`. */
export type ucp_listener_attr_field = number;

/** From `ucp/api/ucp.h`. */
export type ucp_conn_request_attr_field = number;

/** From `ucp/api/ucp.h`. */
export type ucp_dt_type = number;

/**
 * From `ucp/api/ucp.h`.
 *
 * @since UCX 1.14
 */
export type ucp_datatype_attr_field = number;

/** From `ucp/api/ucp.h`. */
export type ucp_am_cb_flags = number;

/** From `ucp/api/ucp.h`. */
export type ucp_send_am_flags = number;

/** From `ucp/api/ucp.h`. */
export type ucp_cb_param_flags = number;

/** From `ucp/api/ucp.h`. */
export type ucp_atomic_op_t = number;

/** From `ucp/api/ucp.h`. */
export type ucp_stream_recv_flags_t = number;

/** From `ucp/api/ucp.h`. */
export type ucp_op_attr_t = number;

/** From `ucp/api/ucp.h`. */
export type ucp_req_attr_field = number;

/** From `ucp/api/ucp.h`. */
export type ucp_am_recv_attr_t = number;

/** From `ucp/api/ucp.h`. */
export type ucp_am_handler_param_field = number;

export type ucp_dt_iov_t = Struct<'ucp_dt_iov'>;
/** From `ucp/api/ucp.h`. */
export const ucp_dt_iov_t: RecordType<ucp_dt_iov_t, {
    buffer: Pointer | null;
    length: bigint;
  }, {
    buffer?: Data;
    length?: number | bigint;
  }> = record(library, 'ucp_dt_iov_t', () => ({
    size: 16,
    align: 8,
    fields: {
      buffer: { offset: 0, type: 'pointer' },
      length: { offset: 8, type: 'uint64' },
    },
  }));

/**
 * From `ucp/api/ucp.h`.
 *
 * @since UCX 1.22
 */
export type ucp_dt_local_sgl_field = number;

/**
 * From `ucp/api/ucp.h`.
 *
 * @since UCX 1.22
 */
export type ucp_dt_remote_sgl_field = number;

export type ucp_dt_local_sgl_t = Struct<'ucp_dt_local_sgl_t'>;
/**
 * From `ucp/api/ucp.h`.
 *
 * @since UCX 1.22
 */
export const ucp_dt_local_sgl_t: RecordType<ucp_dt_local_sgl_t, {
    field_mask: bigint;
    buffers: Pointer | null;
    lengths: Pointer | null;
    memhs: PointerTo<ucp_mem_h> | null;
    counts: Pointer | null;
    strides: Pointer | null;
  }, {
    field_mask?: number | bigint;
    buffers?: Data;
    lengths?: Data;
    memhs?: Data;
    counts?: Data;
    strides?: Data;
  }> = record(library, 'ucp_dt_local_sgl_t', () => ({
    size: 48,
    align: 8,
    mask: 'field_mask',
    fields: {
      field_mask: { offset: 0, type: 'uint64' },
      buffers: { offset: 8, type: 'pointer', mask: 0x1 },
      lengths: { offset: 16, type: 'pointer', mask: 0x2 },
      memhs: { offset: 24, type: 'pointer', mask: 0x4 },
      counts: { offset: 32, type: 'pointer', mask: 0x8 },
      strides: { offset: 40, type: 'pointer', mask: 0x10 },
    },
  }));

export type ucp_dt_remote_sgl_t = Struct<'ucp_dt_remote_sgl_t'>;
/**
 * From `ucp/api/ucp.h`.
 *
 * @since UCX 1.22
 */
export const ucp_dt_remote_sgl_t: RecordType<ucp_dt_remote_sgl_t, {
    field_mask: bigint;
    remote_addrs: Pointer | null;
    lengths: Pointer | null;
    rkeys: PointerTo<ucp_rkey_h> | null;
  }, {
    field_mask?: number | bigint;
    remote_addrs?: Data;
    lengths?: Data;
    rkeys?: Data;
  }> = record(library, 'ucp_dt_remote_sgl_t', () => ({
    size: 32,
    align: 8,
    mask: 'field_mask',
    fields: {
      field_mask: { offset: 0, type: 'uint64' },
      remote_addrs: { offset: 8, type: 'pointer', mask: 0x1 },
      lengths: { offset: 16, type: 'pointer', mask: 0x2 },
      rkeys: { offset: 24, type: 'pointer', mask: 0x4 },
    },
  }));

export type ucp_generic_dt_ops_t = Struct<'ucp_generic_dt_ops'>;
/** From `ucp/api/ucp.h`. */
export const ucp_generic_dt_ops_t: RecordType<ucp_generic_dt_ops_t, {
    start_pack: ucp_generic_dt_ops_start_pack_fn | null;
    start_unpack: ucp_generic_dt_ops_start_unpack_fn | null;
    packed_size: ucp_generic_dt_ops_packed_size_fn | null;
    pack: ucp_generic_dt_ops_pack_fn | null;
    unpack: ucp_generic_dt_ops_unpack_fn | null;
    finish: ucp_generic_dt_ops_finish_fn | null;
  }, {
    start_pack?: ucp_generic_dt_ops_start_pack_fn | null;
    start_unpack?: ucp_generic_dt_ops_start_unpack_fn | null;
    packed_size?: ucp_generic_dt_ops_packed_size_fn | null;
    pack?: ucp_generic_dt_ops_pack_fn | null;
    unpack?: ucp_generic_dt_ops_unpack_fn | null;
    finish?: ucp_generic_dt_ops_finish_fn | null;
  }> = record(library, 'ucp_generic_dt_ops_t', () => ({
    size: 48,
    align: 8,
    fields: {
      start_pack: { offset: 0, type: 'pointer' },
      start_unpack: { offset: 8, type: 'pointer' },
      packed_size: { offset: 16, type: 'pointer' },
      pack: { offset: 24, type: 'pointer' },
      unpack: { offset: 32, type: 'pointer' },
      finish: { offset: 40, type: 'pointer' },
    },
  }));

export type ucp_generic_dt_ops_start_pack_fn = Handle<'ucp_generic_dt_ops_start_pack_fn'>;
/** From `ucp/api/ucp.h`. */
export const ucp_generic_dt_ops_start_pack_fn: CallbackType<
    ucp_generic_dt_ops_start_pack_fn,
    (context: Pointer | null, buffer: Pointer | null, count: number) => Data,
    ($pointer: ucp_generic_dt_ops_start_pack_fn, context: Data, buffer: Data, count: number | bigint) => Pointer | null
  > = callback(library, 'ucp_generic_dt_ops_start_pack_fn', {
    result: 'void *',
    parameters: ['void *', 'void *', 'size_t'],
  });

export type ucp_generic_dt_ops_start_unpack_fn = Handle<'ucp_generic_dt_ops_start_unpack_fn'>;
/** From `ucp/api/ucp.h`. */
export const ucp_generic_dt_ops_start_unpack_fn: CallbackType<
    ucp_generic_dt_ops_start_unpack_fn,
    (context: Pointer | null, buffer: Pointer | null, count: number) => Data,
    ($pointer: ucp_generic_dt_ops_start_unpack_fn, context: Data, buffer: Data, count: number | bigint) => Pointer | null
  > = callback(library, 'ucp_generic_dt_ops_start_unpack_fn', {
    result: 'void *',
    parameters: ['void *', 'void *', 'size_t'],
  });

export type ucp_generic_dt_ops_packed_size_fn = Handle<'ucp_generic_dt_ops_packed_size_fn'>;
/** From `ucp/api/ucp.h`. */
export const ucp_generic_dt_ops_packed_size_fn: CallbackType<
    ucp_generic_dt_ops_packed_size_fn,
    (state: Pointer | null) => number | bigint,
    ($pointer: ucp_generic_dt_ops_packed_size_fn, state: Data) => number
  > = callback(library, 'ucp_generic_dt_ops_packed_size_fn', {
    result: 'size_t',
    parameters: ['void *'],
  });

export type ucp_generic_dt_ops_pack_fn = Handle<'ucp_generic_dt_ops_pack_fn'>;
/** From `ucp/api/ucp.h`. */
export const ucp_generic_dt_ops_pack_fn: CallbackType<
    ucp_generic_dt_ops_pack_fn,
    (state: Pointer | null, offset: number, dest: Pointer | null, max_length: number) => number | bigint,
    ($pointer: ucp_generic_dt_ops_pack_fn, state: Data, offset: number | bigint, dest: Data, max_length: number | bigint) => number
  > = callback(library, 'ucp_generic_dt_ops_pack_fn', {
    result: 'size_t',
    parameters: ['void *', 'size_t', 'void *', 'size_t'],
  });

export type ucp_generic_dt_ops_unpack_fn = Handle<'ucp_generic_dt_ops_unpack_fn'>;
/** From `ucp/api/ucp.h`. */
export const ucp_generic_dt_ops_unpack_fn: CallbackType<
    ucp_generic_dt_ops_unpack_fn,
    (state: Pointer | null, offset: number, src: Pointer | null, length: number) => ucs_status_t,
    ($pointer: ucp_generic_dt_ops_unpack_fn, state: Data, offset: number | bigint, src: Data, length: number | bigint) => ucs_status_t
  > = callback(library, 'ucp_generic_dt_ops_unpack_fn', {
    result: 'int8',
    parameters: ['void *', 'size_t', 'void *', 'size_t'],
  });

export type ucp_generic_dt_ops_finish_fn = Handle<'ucp_generic_dt_ops_finish_fn'>;
/** From `ucp/api/ucp.h`. */
export const ucp_generic_dt_ops_finish_fn: CallbackType<
    ucp_generic_dt_ops_finish_fn,
    (state: Pointer | null) => void,
    ($pointer: ucp_generic_dt_ops_finish_fn, state: Data) => void
  > = callback(library, 'ucp_generic_dt_ops_finish_fn', {
    result: 'void',
    parameters: ['void *'],
  });

export type ucp_datatype_attr_t = Struct<'ucp_datatype_attr'>;
/**
 * From `ucp/api/ucp.h`.
 *
 * @since UCX 1.14
 */
export const ucp_datatype_attr_t: RecordType<ucp_datatype_attr_t, {
    field_mask: bigint;
    packed_size: bigint;
    buffer: Pointer | null;
    count: bigint;
  }, {
    field_mask?: number | bigint;
    packed_size?: number | bigint;
    buffer?: Data;
    count?: number | bigint;
  }> = record(library, 'ucp_datatype_attr_t', () => ({
    size: 32,
    align: 8,
    mask: 'field_mask',
    fields: {
      field_mask: { offset: 0, type: 'uint64' },
      packed_size: { offset: 8, type: 'uint64', mask: 0x1 },
      buffer: { offset: 16, type: 'pointer', mask: 0x2 },
      count: { offset: 24, type: 'uint64', mask: 0x4 },
    },
  }));

export type ucp_params_t = Struct<'ucp_params'>;
/** From `ucp/api/ucp.h`. */
export const ucp_params_t: RecordType<ucp_params_t, {
    field_mask: bigint;
    features: bigint;
    request_size: bigint;
    request_init: ucp_request_init_callback_t | null;
    request_cleanup: ucp_request_cleanup_callback_t | null;
    tag_sender_mask: bigint;
    mt_workers_shared: number;
    estimated_num_eps: bigint;
    estimated_num_ppn: bigint;
    name: string | null;
    /** @since UCX 1.20 */
    node_local_id: bigint;
  }, {
    field_mask?: number | bigint;
    features?: number | bigint;
    request_size?: number | bigint;
    request_init?: ucp_request_init_callback_t | null;
    request_cleanup?: ucp_request_cleanup_callback_t | null;
    tag_sender_mask?: number | bigint;
    mt_workers_shared?: number;
    estimated_num_eps?: number | bigint;
    estimated_num_ppn?: number | bigint;
    name?: string | Data;
    /** @since UCX 1.20 */
    node_local_id?: number | bigint;
  }> = record(library, 'ucp_params_t', () => ({
    size: 88,
    align: 8,
    mask: 'field_mask',
    fields: {
      field_mask: { offset: 0, type: 'uint64' },
      features: { offset: 8, type: 'uint64', mask: 0x1 },
      request_size: { offset: 16, type: 'uint64', mask: 0x2 },
      request_init: { offset: 24, type: 'pointer', mask: 0x4 },
      request_cleanup: { offset: 32, type: 'pointer', mask: 0x8 },
      tag_sender_mask: { offset: 40, type: 'uint64', mask: 0x10 },
      mt_workers_shared: { offset: 48, type: 'int32', mask: 0x20 },
      estimated_num_eps: { offset: 56, type: 'uint64', mask: 0x40 },
      estimated_num_ppn: { offset: 64, type: 'uint64', mask: 0x80 },
      name: { offset: 72, type: 'string', mask: 0x100 },
      node_local_id: { offset: 80, type: 'uint64', mask: 0x200 },
    },
  }));

export type ucp_lib_attr_t = Struct<'ucp_lib_attr'>;
/** From `ucp/api/ucp.h`. */
export const ucp_lib_attr_t: RecordType<ucp_lib_attr_t, {
    field_mask: bigint;
    max_thread_level: ucs_thread_mode_t;
  }, {
    field_mask?: number | bigint;
    max_thread_level?: ucs_thread_mode_t;
  }> = record(library, 'ucp_lib_attr_t', () => ({
    size: 16,
    align: 8,
    mask: 'field_mask',
    fields: {
      field_mask: { offset: 0, type: 'uint64' },
      max_thread_level: { offset: 8, type: 'uint32', mask: 0x1 },
    },
  }));

export type ucp_context_attr_t = Struct<'ucp_context_attr'>;
/** From `ucp/api/ucp.h`. */
export const ucp_context_attr_t: RecordType<ucp_context_attr_t, {
    field_mask: bigint;
    request_size: bigint;
    thread_mode: ucs_thread_mode_t;
    memory_types: bigint;
    name: string;
    /** @since UCX 1.20 */
    device_counter_size: bigint;
  }, {
    field_mask?: number | bigint;
    request_size?: number | bigint;
    thread_mode?: ucs_thread_mode_t;
    memory_types?: number | bigint;
    name?: string | ArrayBufferView;
    /** @since UCX 1.20 */
    device_counter_size?: number | bigint;
  }> = record(library, 'ucp_context_attr_t', () => ({
    size: 72,
    align: 8,
    mask: 'field_mask',
    fields: {
      field_mask: { offset: 0, type: 'uint64' },
      request_size: { offset: 8, type: 'uint64', mask: 0x1 },
      thread_mode: { offset: 16, type: 'uint32', mask: 0x2 },
      memory_types: { offset: 24, type: 'uint64', mask: 0x4 },
      name: { offset: 32, type: { element: 'char', length: 32 }, mask: 0x8 },
      device_counter_size: { offset: 64, type: 'uint64', mask: 0x10 },
    },
  }));

export type ucp_worker_attr_t = Struct<'ucp_worker_attr'>;
/** From `ucp/api/ucp.h`. */
export const ucp_worker_attr_t: RecordType<ucp_worker_attr_t, {
    field_mask: bigint;
    thread_mode: ucs_thread_mode_t;
    address_flags: number;
    address: PointerTo<ucp_address_t> | null;
    address_length: bigint;
    max_am_header: bigint;
    name: string;
    max_debug_string: bigint;
  }, {
    field_mask?: number | bigint;
    thread_mode?: ucs_thread_mode_t;
    address_flags?: number;
    address?: Ref<ucp_address_t>;
    address_length?: number | bigint;
    max_am_header?: number | bigint;
    name?: string | ArrayBufferView;
    max_debug_string?: number | bigint;
  }> = record(library, 'ucp_worker_attr_t', () => ({
    size: 80,
    align: 8,
    mask: 'field_mask',
    fields: {
      field_mask: { offset: 0, type: 'uint64' },
      thread_mode: { offset: 8, type: 'uint32', mask: 0x1 },
      address_flags: { offset: 12, type: 'uint32', mask: 0x4 },
      address: { offset: 16, type: 'pointer', mask: 0x2 },
      address_length: { offset: 24, type: 'uint64', mask: 0x2 },
      max_am_header: { offset: 32, type: 'uint64', mask: 0x8 },
      name: { offset: 40, type: { element: 'char', length: 32 }, mask: 0x10 },
      max_debug_string: { offset: 72, type: 'uint64', mask: 0x20 },
    },
  }));

export type ucp_rkey_compare_params_t = Struct<'ucp_rkey_compare_params'>;
/**
 * From `ucp/api/ucp.h`.
 *
 * @since UCX 1.16
 */
export const ucp_rkey_compare_params_t: RecordType<ucp_rkey_compare_params_t, {
    field_mask: bigint;
  }, {
    field_mask?: number | bigint;
  }> = record(library, 'ucp_rkey_compare_params_t', () => ({
    size: 8,
    align: 8,
    mask: 'field_mask',
    fields: {
      field_mask: { offset: 0, type: 'uint64' },
    },
  }));

export type ucp_worker_params_t = Struct<'ucp_worker_params'>;
/** From `ucp/api/ucp.h`. */
export const ucp_worker_params_t: RecordType<ucp_worker_params_t, {
    field_mask: bigint;
    thread_mode: ucs_thread_mode_t;
    cpu_mask: FieldsOf<typeof ucs_cpu_set_t>;
    events: number;
    user_data: Pointer | null;
    event_fd: number;
    flags: bigint;
    name: string | null;
    am_alignment: bigint;
    client_id: bigint;
  }, {
    field_mask?: number | bigint;
    thread_mode?: ucs_thread_mode_t;
    cpu_mask?: InitOf<typeof ucs_cpu_set_t> | ucs_cpu_set_t;
    events?: number;
    user_data?: Data;
    event_fd?: number;
    flags?: number | bigint;
    name?: string | Data;
    am_alignment?: number | bigint;
    client_id?: number | bigint;
  }> = record(library, 'ucp_worker_params_t', () => ({
    size: 200,
    align: 8,
    mask: 'field_mask',
    fields: {
      field_mask: { offset: 0, type: 'uint64' },
      thread_mode: { offset: 8, type: 'uint32', mask: 0x1 },
      cpu_mask: { offset: 16, type: ucs_cpu_set_t, mask: 0x2 },
      events: { offset: 144, type: 'uint32', mask: 0x4 },
      user_data: { offset: 152, type: 'pointer', mask: 0x8 },
      event_fd: { offset: 160, type: 'int32', mask: 0x10 },
      flags: { offset: 168, type: 'uint64', mask: 0x20 },
      name: { offset: 176, type: 'string', mask: 0x40 },
      am_alignment: { offset: 184, type: 'uint64', mask: 0x80 },
      client_id: { offset: 192, type: 'uint64', mask: 0x100 },
    },
  }));

export type ucp_worker_address_attr_t = Struct<'ucp_worker_address_attr'>;
/** From `ucp/api/ucp.h`. */
export const ucp_worker_address_attr_t: RecordType<ucp_worker_address_attr_t, {
    field_mask: bigint;
    worker_uid: bigint;
  }, {
    field_mask?: number | bigint;
    worker_uid?: number | bigint;
  }> = record(library, 'ucp_worker_address_attr_t', () => ({
    size: 16,
    align: 8,
    mask: 'field_mask',
    fields: {
      field_mask: { offset: 0, type: 'uint64' },
      worker_uid: { offset: 8, type: 'uint64', mask: 0x1 },
    },
  }));

export type ucp_ep_evaluate_perf_param_t = Struct<'ucp_ep_evaluate_perf_param_t'>;
/** From `ucp/api/ucp.h`. */
export const ucp_ep_evaluate_perf_param_t: RecordType<ucp_ep_evaluate_perf_param_t, {
    field_mask: bigint;
    message_size: bigint;
  }, {
    field_mask?: number | bigint;
    message_size?: number | bigint;
  }> = record(library, 'ucp_ep_evaluate_perf_param_t', () => ({
    size: 16,
    align: 8,
    mask: 'field_mask',
    fields: {
      field_mask: { offset: 0, type: 'uint64' },
      message_size: { offset: 8, type: 'uint64', mask: 0x1 },
    },
  }));

export type ucp_ep_evaluate_perf_attr_t = Struct<'ucp_ep_evaluate_perf_attr_t'>;
/** From `ucp/api/ucp.h`. */
export const ucp_ep_evaluate_perf_attr_t: RecordType<ucp_ep_evaluate_perf_attr_t, {
    field_mask: bigint;
    estimated_time: number;
  }, {
    field_mask?: number | bigint;
    estimated_time?: number;
  }> = record(library, 'ucp_ep_evaluate_perf_attr_t', () => ({
    size: 16,
    align: 8,
    mask: 'field_mask',
    fields: {
      field_mask: { offset: 0, type: 'uint64' },
      estimated_time: { offset: 8, type: 'double', mask: 0x1 },
    },
  }));

export type ucp_listener_attr_t = Struct<'ucp_listener_attr'>;
/** From `ucp/api/ucp.h`. */
export const ucp_listener_attr_t: RecordType<ucp_listener_attr_t, {
    field_mask: bigint;
    sockaddr: Buffer;
  }, {
    field_mask?: number | bigint;
    sockaddr?: ReadonlyArray<number> | ArrayBufferView;
  }> = record(library, 'ucp_listener_attr_t', () => ({
    size: 136,
    align: 8,
    mask: 'field_mask',
    fields: {
      field_mask: { offset: 0, type: 'uint64' },
      sockaddr: { offset: 8, type: { element: 'uint8', length: 128 }, mask: 0x1 },
    },
  }));

export type ucp_conn_request_attr_t = Struct<'ucp_conn_request_attr'>;
/** From `ucp/api/ucp.h`. */
export const ucp_conn_request_attr_t: RecordType<ucp_conn_request_attr_t, {
    field_mask: bigint;
    client_address: Buffer;
    client_id: bigint;
  }, {
    field_mask?: number | bigint;
    client_address?: ReadonlyArray<number> | ArrayBufferView;
    client_id?: number | bigint;
  }> = record(library, 'ucp_conn_request_attr_t', () => ({
    size: 144,
    align: 8,
    mask: 'field_mask',
    fields: {
      field_mask: { offset: 0, type: 'uint64' },
      client_address: { offset: 8, type: { element: 'uint8', length: 128 }, mask: 0x1 },
      client_id: { offset: 136, type: 'uint64', mask: 0x2 },
    },
  }));

export type ucp_listener_params_t = Struct<'ucp_listener_params'>;
/** From `ucp/api/ucp.h`. */
export const ucp_listener_params_t: RecordType<ucp_listener_params_t, {
    field_mask: bigint;
    sockaddr: FieldsOf<typeof ucs_sock_addr_t>;
    accept_handler: FieldsOf<typeof ucp_listener_accept_handler_t>;
    conn_handler: FieldsOf<typeof ucp_listener_conn_handler_t>;
  }, {
    field_mask?: number | bigint;
    sockaddr?: InitOf<typeof ucs_sock_addr_t> | ucs_sock_addr_t;
    accept_handler?: InitOf<typeof ucp_listener_accept_handler_t> | ucp_listener_accept_handler_t;
    conn_handler?: InitOf<typeof ucp_listener_conn_handler_t> | ucp_listener_conn_handler_t;
  }> = record(library, 'ucp_listener_params_t', () => ({
    size: 56,
    align: 8,
    mask: 'field_mask',
    fields: {
      field_mask: { offset: 0, type: 'uint64' },
      sockaddr: { offset: 8, type: ucs_sock_addr_t, mask: 0x1 },
      accept_handler: { offset: 24, type: ucp_listener_accept_handler_t, mask: 0x2 },
      conn_handler: { offset: 40, type: ucp_listener_conn_handler_t, mask: 0x4 },
    },
  }));

export type ucp_stream_poll_ep_t = Struct<'ucp_stream_poll_ep'>;
/** From `ucp/api/ucp.h`. */
export const ucp_stream_poll_ep_t: RecordType<ucp_stream_poll_ep_t, {
    ep: ucp_ep_h | null;
    user_data: Pointer | null;
    flags: number;
    reserved: Buffer;
  }, {
    ep?: ucp_ep_h | null;
    user_data?: Data;
    flags?: number;
    reserved?: ReadonlyArray<number> | ArrayBufferView;
  }> = record(library, 'ucp_stream_poll_ep_t', () => ({
    size: 40,
    align: 8,
    fields: {
      ep: { offset: 0, type: 'pointer' },
      user_data: { offset: 8, type: 'pointer' },
      flags: { offset: 16, type: 'uint32' },
      reserved: { offset: 20, type: { element: 'uint8', length: 16 } },
    },
  }));

export type ucp_mem_map_params_t = Struct<'ucp_mem_map_params'>;
/** From `ucp/api/ucp.h`. */
export const ucp_mem_map_params_t: RecordType<ucp_mem_map_params_t, {
    field_mask: bigint;
    address: Pointer | null;
    length: bigint;
    flags: number;
    prot: number;
    memory_type: ucs_memory_type_t;
    /** @since UCX 1.14 */
    exported_memh_buffer: Pointer | null;
  }, {
    field_mask?: number | bigint;
    address?: Data;
    length?: number | bigint;
    flags?: number;
    prot?: number;
    memory_type?: ucs_memory_type_t;
    /** @since UCX 1.14 */
    exported_memh_buffer?: Data;
  }> = record(library, 'ucp_mem_map_params_t', () => ({
    size: 48,
    align: 8,
    mask: 'field_mask',
    fields: {
      field_mask: { offset: 0, type: 'uint64' },
      address: { offset: 8, type: 'pointer', mask: 0x1 },
      length: { offset: 16, type: 'uint64', mask: 0x2 },
      flags: { offset: 24, type: 'uint32', mask: 0x4 },
      prot: { offset: 28, type: 'uint32', mask: 0x8 },
      memory_type: { offset: 32, type: 'uint32', mask: 0x10 },
      exported_memh_buffer: { offset: 40, type: 'pointer', mask: 0x20 },
    },
  }));

export type ucp_request_param_t = Struct<'ucp_request_param_t'>;
/** From `ucp/api/ucp.h`. */
export const ucp_request_param_t: RecordType<ucp_request_param_t, {
    op_attr_mask: number;
    flags: number;
    request: Pointer | null;
    cb: {
      send: ucp_send_nbx_callback_t | null;
      recv: ucp_tag_recv_nbx_callback_t | null;
      recv_stream: ucp_stream_recv_nbx_callback_t | null;
      recv_am: ucp_am_recv_data_nbx_callback_t | null;
    };
    datatype: bigint;
    user_data: Pointer | null;
    reply_buffer: Pointer | null;
    memory_type: ucs_memory_type_t;
    recv_info: {
      length: Pointer | null;
      tag_info: PointerTo<ucp_tag_recv_info_t> | null;
    };
    memh: ucp_mem_h | null;
    /** @since UCX 1.22 */
    remote_datatype: bigint;
    /** @since UCX 1.22 */
    remote: Pointer | null;
    /** @since UCX 1.22 */
    remote_count: bigint;
  }, {
    op_attr_mask?: number;
    flags?: number;
    request?: Data;
    cb?: {
      send?: ucp_send_nbx_callback_t | null;
      recv?: ucp_tag_recv_nbx_callback_t | null;
      recv_stream?: ucp_stream_recv_nbx_callback_t | null;
      recv_am?: ucp_am_recv_data_nbx_callback_t | null;
    };
    datatype?: number | bigint;
    user_data?: Data;
    reply_buffer?: Data;
    memory_type?: ucs_memory_type_t;
    recv_info?: {
      length?: Data;
      tag_info?: Ref<ucp_tag_recv_info_t>;
    };
    memh?: ucp_mem_h | null;
    /** @since UCX 1.22 */
    remote_datatype?: number | bigint;
    /** @since UCX 1.22 */
    remote?: Data;
    /** @since UCX 1.22 */
    remote_count?: number | bigint;
  }> = record(library, 'ucp_request_param_t', () => ({
    size: 96,
    align: 8,
    mask: 'op_attr_mask',
    fields: {
      op_attr_mask: { offset: 0, type: 'uint32' },
      flags: { offset: 4, type: 'uint32', mask: 0x10 },
      request: { offset: 8, type: 'pointer', mask: 0x1 },
      cb: { offset: 16, type: {
        size: 8,
        align: 8,
        fields: {
          send: { offset: 0, type: 'pointer' },
          recv: { offset: 0, type: 'pointer' },
          recv_stream: { offset: 0, type: 'pointer' },
          recv_am: { offset: 0, type: 'pointer' },
        },
      }, mask: 0x2 },
      datatype: { offset: 24, type: 'uint64', mask: 0x8 },
      user_data: { offset: 32, type: 'pointer', mask: 0x4 },
      reply_buffer: { offset: 40, type: 'pointer', mask: 0x20 },
      memory_type: { offset: 48, type: 'uint32', mask: 0x40 },
      recv_info: { offset: 56, type: {
        size: 8,
        align: 8,
        fields: {
          length: { offset: 0, type: 'pointer' },
          tag_info: { offset: 0, type: 'pointer' },
        },
      }, mask: 0x80 },
      memh: { offset: 64, type: 'pointer', mask: 0x100 },
      remote_datatype: { offset: 72, type: 'uint64', mask: 0x200 },
      remote: { offset: 80, type: 'pointer', mask: 0x400 },
      remote_count: { offset: 88, type: 'uint64', mask: 0x800 },
    },
  }));

export type ucp_request_attr_t = Struct<'ucp_request_attr_t'>;
/** From `ucp/api/ucp.h`. */
export const ucp_request_attr_t: RecordType<ucp_request_attr_t, {
    field_mask: bigint;
    debug_string: Pointer | null;
    debug_string_size: bigint;
    status: ucs_status_t;
    mem_type: ucs_memory_type_t;
  }, {
    field_mask?: number | bigint;
    debug_string?: string | Data;
    debug_string_size?: number | bigint;
    status?: ucs_status_t;
    mem_type?: ucs_memory_type_t;
  }> = record(library, 'ucp_request_attr_t', () => ({
    size: 32,
    align: 8,
    mask: 'field_mask',
    fields: {
      field_mask: { offset: 0, type: 'uint64' },
      debug_string: { offset: 8, type: 'chars', mask: 0x1 },
      debug_string_size: { offset: 16, type: 'uint64', mask: 0x2 },
      status: { offset: 24, type: 'int8', mask: 0x4 },
      mem_type: { offset: 28, type: 'uint32', mask: 0x8 },
    },
  }));

export type ucp_am_handler_param_t = Struct<'ucp_am_handler_param'>;
/** From `ucp/api/ucp.h`. */
export const ucp_am_handler_param_t: RecordType<ucp_am_handler_param_t, {
    field_mask: bigint;
    id: number;
    flags: number;
    cb: ucp_am_recv_callback_t | null;
    arg: Pointer | null;
  }, {
    field_mask?: number | bigint;
    id?: number;
    flags?: number;
    cb?: ucp_am_recv_callback_t | null;
    arg?: Data;
  }> = record(library, 'ucp_am_handler_param_t', () => ({
    size: 32,
    align: 8,
    mask: 'field_mask',
    fields: {
      field_mask: { offset: 0, type: 'uint64' },
      id: { offset: 8, type: 'uint32', mask: 0x1 },
      flags: { offset: 12, type: 'uint32', mask: 0x2 },
      cb: { offset: 16, type: 'pointer', mask: 0x4 },
      arg: { offset: 24, type: 'pointer', mask: 0x8 },
    },
  }));

/** From `ucp/api/ucp.h`. */
export type ucp_mem_advice_t = number;

export type ucp_mem_advise_params_t = Struct<'ucp_mem_advise_params'>;
/** From `ucp/api/ucp.h`. */
export const ucp_mem_advise_params_t: RecordType<ucp_mem_advise_params_t, {
    field_mask: bigint;
    address: Pointer | null;
    length: bigint;
    advice: ucp_mem_advice_t;
  }, {
    field_mask?: number | bigint;
    address?: Data;
    length?: number | bigint;
    advice?: ucp_mem_advice_t;
  }> = record(library, 'ucp_mem_advise_params_t', () => ({
    size: 32,
    align: 8,
    mask: 'field_mask',
    fields: {
      field_mask: { offset: 0, type: 'uint64' },
      address: { offset: 8, type: 'pointer', mask: 0x1 },
      length: { offset: 16, type: 'uint64', mask: 0x2 },
      advice: { offset: 24, type: 'uint32', mask: 0x4 },
    },
  }));

/**
 * From `ucp/api/ucp.h`.
 *
 * @since UCX 1.14
 */
export type ucp_memh_pack_params_field = number;

/**
 * From `ucp/api/ucp.h`.
 *
 * @since UCX 1.14
 */
export type ucp_memh_pack_flags = number;

export type ucp_memh_pack_params_t = Struct<'ucp_memh_pack_params'>;
/**
 * From `ucp/api/ucp.h`.
 *
 * @since UCX 1.14
 */
export const ucp_memh_pack_params_t: RecordType<ucp_memh_pack_params_t, {
    field_mask: bigint;
    flags: bigint;
  }, {
    field_mask?: number | bigint;
    flags?: number | bigint;
  }> = record(library, 'ucp_memh_pack_params_t', () => ({
    size: 16,
    align: 8,
    mask: 'field_mask',
    fields: {
      field_mask: { offset: 0, type: 'uint64' },
      flags: { offset: 8, type: 'uint64', mask: 0x1 },
    },
  }));

export type ucp_memh_buffer_release_params_t = Struct<'ucp_memh_buffer_release_params'>;
/**
 * From `ucp/api/ucp.h`.
 *
 * @since UCX 1.14
 */
export const ucp_memh_buffer_release_params_t: RecordType<ucp_memh_buffer_release_params_t, {
    field_mask: bigint;
  }, {
    field_mask?: number | bigint;
  }> = record(library, 'ucp_memh_buffer_release_params_t', () => ({
    size: 8,
    align: 8,
    mask: 'field_mask',
    fields: {
      field_mask: { offset: 0, type: 'uint64' },
    },
  }));

/** From `ucp/api/ucp.h`. */
export type ucp_ep_attr_field = number;

export type ucp_ep_attr_t = Struct<'ucp_ep_attr'>;
/** From `ucp/api/ucp.h`. */
export const ucp_ep_attr_t: RecordType<ucp_ep_attr_t, {
    field_mask: bigint;
    name: string;
    local_sockaddr: Buffer;
    remote_sockaddr: Buffer;
    /** @since UCX 1.14 */
    transports: FieldsOf<typeof ucp_transports_t>;
    /** @since UCX 1.18 */
    user_data: Pointer | null;
  }, {
    field_mask?: number | bigint;
    name?: string | ArrayBufferView;
    local_sockaddr?: ReadonlyArray<number> | ArrayBufferView;
    remote_sockaddr?: ReadonlyArray<number> | ArrayBufferView;
    /** @since UCX 1.14 */
    transports?: InitOf<typeof ucp_transports_t> | ucp_transports_t;
    /** @since UCX 1.18 */
    user_data?: Data;
  }> = record(library, 'ucp_ep_attr_t', () => ({
    size: 328,
    align: 8,
    mask: 'field_mask',
    fields: {
      field_mask: { offset: 0, type: 'uint64' },
      name: { offset: 8, type: { element: 'char', length: 32 }, mask: 0x1 },
      local_sockaddr: { offset: 40, type: { element: 'uint8', length: 128 }, mask: 0x2 },
      remote_sockaddr: { offset: 168, type: { element: 'uint8', length: 128 }, mask: 0x4 },
      transports: { offset: 296, type: ucp_transports_t, mask: 0x8 },
      user_data: { offset: 320, type: 'pointer', mask: 0x10 },
    },
  }));

export type ucp_listener_accept_handler_t = Struct<'ucp_listener_accept_handler'>;
/**
 * From `ucp/api/ucp_compat.h`.
 *
 * @deprecated
 */
export const ucp_listener_accept_handler_t: RecordType<ucp_listener_accept_handler_t, {
    cb: ucp_listener_accept_callback_t | null;
    arg: Pointer | null;
  }, {
    cb?: ucp_listener_accept_callback_t | null;
    arg?: Data;
  }> = record(library, 'ucp_listener_accept_handler_t', () => ({
    size: 16,
    align: 8,
    fields: {
      cb: { offset: 0, type: 'pointer' },
      arg: { offset: 8, type: 'pointer' },
    },
  }));

/**
 * From `ucp/api/ucp_compat.h`.
 *
 * @deprecated
 */
export type ucp_atomic_post_op_t = number;

/**
 * From `ucp/api/ucp_compat.h`.
 *
 * @deprecated
 */
export type ucp_atomic_fetch_op_t = number;

/**
 * From `ucp/api/ucp_compat.h`.
 *
 * @deprecated
 */
export type ucp_ep_close_mode = number;

/** From `ucp/api/ucp_def.h`. */
export type ucp_tag_t = bigint;

/** From `ucp/api/ucp_def.h`. */
export type ucp_ep_h = PointerTo<ucp_ep>;

/** From `ucp/api/ucp_def.h`. */
export type ucp_ep = Opaque<'ucp_ep'>;

/** From `ucp/api/ucp_def.h`. */
export type ucp_context = Opaque<'ucp_context'>;

/** From `ucp/api/ucp_def.h`. */
export type ucp_context_h = PointerTo<ucp_context>;

/** From `ucp/api/ucp_def.h`. */
export type ucp_config_t = Opaque<'ucp_config'>;

/** From `ucp/api/ucp_def.h`. */
export type ucp_conn_request = Opaque<'ucp_conn_request'>;

/** From `ucp/api/ucp_def.h`. */
export type ucp_conn_request_h = PointerTo<ucp_conn_request>;

/** From `ucp/api/ucp_def.h`. */
export type ucp_address_t = Opaque<'ucp_address'>;

/** From `ucp/api/ucp_def.h`. */
export type ucp_err_handling_mode_t = number;

/** From `ucp/api/ucp_def.h`. */
export type ucp_rkey = Opaque<'ucp_rkey'>;

/** From `ucp/api/ucp_def.h`. */
export type ucp_rkey_h = PointerTo<ucp_rkey>;

/** From `ucp/api/ucp_def.h`. */
export type ucp_mem = Opaque<'ucp_mem'>;

/** From `ucp/api/ucp_def.h`. */
export type ucp_mem_h = PointerTo<ucp_mem>;

/** From `ucp/api/ucp_def.h`. */
export type ucp_listener = Opaque<'ucp_listener'>;

/** From `ucp/api/ucp_def.h`. */
export type ucp_listener_h = PointerTo<ucp_listener>;

export type ucp_mem_attr_t = Struct<'ucp_mem_attr'>;
/** From `ucp/api/ucp_def.h`. */
export const ucp_mem_attr_t: RecordType<ucp_mem_attr_t, {
    field_mask: bigint;
    address: Pointer | null;
    length: bigint;
    mem_type: ucs_memory_type_t;
  }, {
    field_mask?: number | bigint;
    address?: Data;
    length?: number | bigint;
    mem_type?: ucs_memory_type_t;
  }> = record(library, 'ucp_mem_attr_t', () => ({
    size: 32,
    align: 8,
    mask: 'field_mask',
    fields: {
      field_mask: { offset: 0, type: 'uint64' },
      address: { offset: 8, type: 'pointer', mask: 0x1 },
      length: { offset: 16, type: 'uint64', mask: 0x2 },
      mem_type: { offset: 24, type: 'uint32', mask: 0x4 },
    },
  }));

/** From `ucp/api/ucp_def.h`. */
export type ucp_mem_attr_field = number;

/** From `ucp/api/ucp_def.h`. */
export type ucp_worker = Opaque<'ucp_worker'>;

/** From `ucp/api/ucp_def.h`. */
export type ucp_worker_h = PointerTo<ucp_worker>;

/** From `ucp/api/ucp_def.h`. */
export type ucp_recv_desc = Opaque<'ucp_recv_desc'>;

/** From `ucp/api/ucp_def.h`. */
export type ucp_tag_message_h = PointerTo<ucp_recv_desc>;

/** From `ucp/api/ucp_def.h`. */
export type ucp_datatype_t = bigint;

export type ucp_request_init_callback_t = Handle<'ucp_request_init_callback_t'>;
/** From `ucp/api/ucp_def.h`. */
export const ucp_request_init_callback_t: CallbackType<
    ucp_request_init_callback_t,
    (request: Pointer | null) => void,
    ($pointer: ucp_request_init_callback_t, request: Data) => void
  > = callback(library, 'ucp_request_init_callback_t', {
    result: 'void',
    parameters: ['void *'],
  });

export type ucp_request_cleanup_callback_t = Handle<'ucp_request_cleanup_callback_t'>;
/** From `ucp/api/ucp_def.h`. */
export const ucp_request_cleanup_callback_t: CallbackType<
    ucp_request_cleanup_callback_t,
    (request: Pointer | null) => void,
    ($pointer: ucp_request_cleanup_callback_t, request: Data) => void
  > = callback(library, 'ucp_request_cleanup_callback_t', {
    result: 'void',
    parameters: ['void *'],
  });

export type ucp_send_callback_t = Handle<'ucp_send_callback_t'>;
/** From `ucp/api/ucp_def.h`. */
export const ucp_send_callback_t: CallbackType<
    ucp_send_callback_t,
    (request: Pointer | null, status: ucs_status_t) => void,
    ($pointer: ucp_send_callback_t, request: Data, status: ucs_status_t) => void
  > = callback(library, 'ucp_send_callback_t', {
    result: 'void',
    parameters: ['void *', 'int8'],
  });

export type ucp_send_nbx_callback_t = Handle<'ucp_send_nbx_callback_t'>;
/** From `ucp/api/ucp_def.h`. */
export const ucp_send_nbx_callback_t: CallbackType<
    ucp_send_nbx_callback_t,
    (request: Pointer | null, status: ucs_status_t, user_data: Pointer | null) => void,
    ($pointer: ucp_send_nbx_callback_t, request: Data, status: ucs_status_t, user_data: Data) => void
  > = callback(library, 'ucp_send_nbx_callback_t', {
    result: 'void',
    parameters: ['void *', 'int8', 'void *'],
  });

export type ucp_err_handler_cb_t = Handle<'ucp_err_handler_cb_t'>;
/** From `ucp/api/ucp_def.h`. */
export const ucp_err_handler_cb_t: CallbackType<
    ucp_err_handler_cb_t,
    (arg: Pointer | null, ep: ucp_ep_h | null, status: ucs_status_t) => void,
    ($pointer: ucp_err_handler_cb_t, arg: Data, ep: ucp_ep_h | null, status: ucs_status_t) => void
  > = callback(library, 'ucp_err_handler_cb_t', {
    result: 'void',
    parameters: ['void *', 'void *', 'int8'],
  });

export type ucp_err_handler_t = Struct<'ucp_err_handler'>;
/** From `ucp/api/ucp_def.h`. */
export const ucp_err_handler_t: RecordType<ucp_err_handler_t, {
    cb: ucp_err_handler_cb_t | null;
    arg: Pointer | null;
  }, {
    cb?: ucp_err_handler_cb_t | null;
    arg?: Data;
  }> = record(library, 'ucp_err_handler_t', () => ({
    size: 16,
    align: 8,
    fields: {
      cb: { offset: 0, type: 'pointer' },
      arg: { offset: 8, type: 'pointer' },
    },
  }));

export type ucp_listener_accept_callback_t = Handle<'ucp_listener_accept_callback_t'>;
/** From `ucp/api/ucp_def.h`. */
export const ucp_listener_accept_callback_t: CallbackType<
    ucp_listener_accept_callback_t,
    (ep: ucp_ep_h | null, arg: Pointer | null) => void,
    ($pointer: ucp_listener_accept_callback_t, ep: ucp_ep_h | null, arg: Data) => void
  > = callback(library, 'ucp_listener_accept_callback_t', {
    result: 'void',
    parameters: ['void *', 'void *'],
  });

export type ucp_listener_conn_callback_t = Handle<'ucp_listener_conn_callback_t'>;
/** From `ucp/api/ucp_def.h`. */
export const ucp_listener_conn_callback_t: CallbackType<
    ucp_listener_conn_callback_t,
    (conn_request: ucp_conn_request_h | null, arg: Pointer | null) => void,
    ($pointer: ucp_listener_conn_callback_t, conn_request: ucp_conn_request_h | null, arg: Data) => void
  > = callback(library, 'ucp_listener_conn_callback_t', {
    result: 'void',
    parameters: ['void *', 'void *'],
  });

export type ucp_listener_conn_handler_t = Struct<'ucp_listener_conn_handler'>;
/** From `ucp/api/ucp_def.h`. */
export const ucp_listener_conn_handler_t: RecordType<ucp_listener_conn_handler_t, {
    cb: ucp_listener_conn_callback_t | null;
    arg: Pointer | null;
  }, {
    cb?: ucp_listener_conn_callback_t | null;
    arg?: Data;
  }> = record(library, 'ucp_listener_conn_handler_t', () => ({
    size: 16,
    align: 8,
    fields: {
      cb: { offset: 0, type: 'pointer' },
      arg: { offset: 8, type: 'pointer' },
    },
  }));

export type ucp_stream_recv_callback_t = Handle<'ucp_stream_recv_callback_t'>;
/** From `ucp/api/ucp_def.h`. */
export const ucp_stream_recv_callback_t: CallbackType<
    ucp_stream_recv_callback_t,
    (request: Pointer | null, status: ucs_status_t, length: number) => void,
    ($pointer: ucp_stream_recv_callback_t, request: Data, status: ucs_status_t, length: number | bigint) => void
  > = callback(library, 'ucp_stream_recv_callback_t', {
    result: 'void',
    parameters: ['void *', 'int8', 'size_t'],
  });

export type ucp_stream_recv_nbx_callback_t = Handle<'ucp_stream_recv_nbx_callback_t'>;
/** From `ucp/api/ucp_def.h`. */
export const ucp_stream_recv_nbx_callback_t: CallbackType<
    ucp_stream_recv_nbx_callback_t,
    (request: Pointer | null, status: ucs_status_t, length: number, user_data: Pointer | null) => void,
    ($pointer: ucp_stream_recv_nbx_callback_t, request: Data, status: ucs_status_t, length: number | bigint, user_data: Data) => void
  > = callback(library, 'ucp_stream_recv_nbx_callback_t', {
    result: 'void',
    parameters: ['void *', 'int8', 'size_t', 'void *'],
  });

export type ucp_tag_recv_callback_t = Handle<'ucp_tag_recv_callback_t'>;
/** From `ucp/api/ucp_def.h`. */
export const ucp_tag_recv_callback_t: CallbackType<
    ucp_tag_recv_callback_t,
    (request: Pointer | null, status: ucs_status_t, info: PointerTo<ucp_tag_recv_info_t> | null) => void,
    ($pointer: ucp_tag_recv_callback_t, request: Data, status: ucs_status_t, info: Ref<ucp_tag_recv_info_t>) => void
  > = callback(library, 'ucp_tag_recv_callback_t', {
    result: 'void',
    parameters: ['void *', 'int8', 'void *'],
  });

export type ucp_tag_recv_nbx_callback_t = Handle<'ucp_tag_recv_nbx_callback_t'>;
/** From `ucp/api/ucp_def.h`. */
export const ucp_tag_recv_nbx_callback_t: CallbackType<
    ucp_tag_recv_nbx_callback_t,
    (request: Pointer | null, status: ucs_status_t, tag_info: PointerTo<ucp_tag_recv_info_t> | null, user_data: Pointer | null) => void,
    ($pointer: ucp_tag_recv_nbx_callback_t, request: Data, status: ucs_status_t, tag_info: Ref<ucp_tag_recv_info_t>, user_data: Data) => void
  > = callback(library, 'ucp_tag_recv_nbx_callback_t', {
    result: 'void',
    parameters: ['void *', 'int8', 'void *', 'void *'],
  });

export type ucp_am_recv_data_nbx_callback_t = Handle<'ucp_am_recv_data_nbx_callback_t'>;
/** From `ucp/api/ucp_def.h`. */
export const ucp_am_recv_data_nbx_callback_t: CallbackType<
    ucp_am_recv_data_nbx_callback_t,
    (request: Pointer | null, status: ucs_status_t, length: number, user_data: Pointer | null) => void,
    ($pointer: ucp_am_recv_data_nbx_callback_t, request: Data, status: ucs_status_t, length: number | bigint, user_data: Data) => void
  > = callback(library, 'ucp_am_recv_data_nbx_callback_t', {
    result: 'void',
    parameters: ['void *', 'int8', 'size_t', 'void *'],
  });

/** From `ucp/api/ucp_def.h`. */
export type ucp_wakeup_event_t = number;

export type ucp_am_callback_t = Handle<'ucp_am_callback_t'>;
/** From `ucp/api/ucp_def.h`. */
export const ucp_am_callback_t: CallbackType<
    ucp_am_callback_t,
    (arg: Pointer | null, data: Pointer | null, length: number, reply_ep: ucp_ep_h | null, flags: number) => ucs_status_t,
    ($pointer: ucp_am_callback_t, arg: Data, data: Data, length: number | bigint, reply_ep: ucp_ep_h | null, flags: number) => ucs_status_t
  > = callback(library, 'ucp_am_callback_t', {
    result: 'int8',
    parameters: ['void *', 'void *', 'size_t', 'void *', 'uint32'],
  });

export type ucp_am_recv_callback_t = Handle<'ucp_am_recv_callback_t'>;
/** From `ucp/api/ucp_def.h`. */
export const ucp_am_recv_callback_t: CallbackType<
    ucp_am_recv_callback_t,
    (arg: Pointer | null, header: Pointer | null, header_length: number, data: Pointer | null, length: number, param: PointerTo<ucp_am_recv_param_t> | null) => ucs_status_t,
    ($pointer: ucp_am_recv_callback_t, arg: Data, header: Data, header_length: number | bigint, data: Data, length: number | bigint, param: Ref<ucp_am_recv_param_t>) => ucs_status_t
  > = callback(library, 'ucp_am_recv_callback_t', {
    result: 'int8',
    parameters: ['void *', 'void *', 'size_t', 'void *', 'size_t', 'void *'],
  });

export type ucp_ep_params_t = Struct<'ucp_ep_params'>;
/** From `ucp/api/ucp_def.h`. */
export const ucp_ep_params_t: RecordType<ucp_ep_params_t, {
    field_mask: bigint;
    address: PointerTo<ucp_address_t> | null;
    err_mode: ucp_err_handling_mode_t;
    err_handler: FieldsOf<typeof ucp_err_handler_t>;
    user_data: Pointer | null;
    flags: number;
    sockaddr: FieldsOf<typeof ucs_sock_addr_t>;
    conn_request: ucp_conn_request_h | null;
    name: string | null;
    local_sockaddr: FieldsOf<typeof ucs_sock_addr_t>;
  }, {
    field_mask?: number | bigint;
    address?: Ref<ucp_address_t>;
    err_mode?: ucp_err_handling_mode_t;
    err_handler?: InitOf<typeof ucp_err_handler_t> | ucp_err_handler_t;
    user_data?: Data;
    flags?: number;
    sockaddr?: InitOf<typeof ucs_sock_addr_t> | ucs_sock_addr_t;
    conn_request?: ucp_conn_request_h | null;
    name?: string | Data;
    local_sockaddr?: InitOf<typeof ucs_sock_addr_t> | ucs_sock_addr_t;
  }> = record(library, 'ucp_ep_params_t', () => ({
    size: 104,
    align: 8,
    mask: 'field_mask',
    fields: {
      field_mask: { offset: 0, type: 'uint64' },
      address: { offset: 8, type: 'pointer', mask: 0x1 },
      err_mode: { offset: 16, type: 'uint32', mask: 0x2 },
      err_handler: { offset: 24, type: ucp_err_handler_t, mask: 0x4 },
      user_data: { offset: 40, type: 'pointer', mask: 0x8 },
      flags: { offset: 48, type: 'uint32', mask: 0x20 },
      sockaddr: { offset: 56, type: ucs_sock_addr_t, mask: 0x10 },
      conn_request: { offset: 72, type: 'pointer', mask: 0x40 },
      name: { offset: 80, type: 'string', mask: 0x80 },
      local_sockaddr: { offset: 88, type: ucs_sock_addr_t, mask: 0x100 },
    },
  }));

export type ucp_transport_entry_t = Struct<'ucp_transport_entry_t'>;
/**
 * From `ucp/api/ucp_def.h`.
 *
 * @since UCX 1.14
 */
export const ucp_transport_entry_t: RecordType<ucp_transport_entry_t, {
    transport_name: string | null;
    device_name: string | null;
  }, {
    transport_name?: string | Data;
    device_name?: string | Data;
  }> = record(library, 'ucp_transport_entry_t', () => ({
    size: 16,
    align: 8,
    fields: {
      transport_name: { offset: 0, type: 'string' },
      device_name: { offset: 8, type: 'string' },
    },
  }));

export type ucp_transports_t = Struct<'ucp_transports_t'>;
/**
 * From `ucp/api/ucp_def.h`.
 *
 * @since UCX 1.14
 */
export const ucp_transports_t: RecordType<ucp_transports_t, {
    entries: PointerTo<ucp_transport_entry_t> | null;
    num_entries: number;
    entry_size: bigint;
  }, {
    entries?: Ref<ucp_transport_entry_t>;
    num_entries?: number;
    entry_size?: number | bigint;
  }> = record(library, 'ucp_transports_t', () => ({
    size: 24,
    align: 8,
    fields: {
      entries: { offset: 0, type: 'pointer' },
      num_entries: { offset: 8, type: 'uint32' },
      entry_size: { offset: 16, type: 'uint64' },
    },
  }));

/**
 * From `ucp/api/ucp_def.h`.
 *
 * @since UCX 1.22
 */
export type ucp_device_local_mem_list = Opaque<'ucp_device_local_mem_list'>;

/**
 * From `ucp/api/ucp_def.h`.
 *
 * @since UCX 1.22
 */
export type ucp_device_local_mem_list_h = PointerTo<ucp_device_local_mem_list>;

/**
 * From `ucp/api/ucp_def.h`.
 *
 * @since UCX 1.22
 */
export type ucp_device_remote_mem_list = Opaque<'ucp_device_remote_mem_list'>;

/**
 * From `ucp/api/ucp_def.h`.
 *
 * @since UCX 1.22
 */
export type ucp_device_remote_mem_list_h = PointerTo<ucp_device_remote_mem_list>;

/**
 * From `ucp/api/ucp_def.h`.
 *
 * @since UCX 1.20
 * @deprecated UCX 1.22 removed it.
 */
export type ucp_device_mem_list_handle = Opaque<'ucp_device_mem_list_handle'>;

/**
 * From `ucp/api/ucp_def.h`.
 *
 * @since UCX 1.20
 * @deprecated UCX 1.22 removed it.
 */
export type ucp_device_mem_list_handle_h = PointerTo<ucp_device_mem_list_handle>;
