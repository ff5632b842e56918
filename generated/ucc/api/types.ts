// Written by ucx-ts generate. Do not edit.

import type * as $ from '../../../src/ffi/index.ts';
import { callback, record } from '../../../src/ffi/index.ts';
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
} from '../../../src/ffi/index.ts';
import { library } from '../library.ts';

export type FILE = Opaque<'FILE'>;

/**
 * From `ucc/api/ucc.h`.
 *
 * Values: `UCC_COLL_TYPE_ALLGATHER`, `UCC_COLL_TYPE_ALLGATHERV`, `UCC_COLL_TYPE_ALLREDUCE`, `UCC_COLL_TYPE_ALLTOALL`, `UCC_COLL_TYPE_ALLTOALLV`, `UCC_COLL_TYPE_BARRIER`, `UCC_COLL_TYPE_BCAST`, `UCC_COLL_TYPE_FANIN`, `UCC_COLL_TYPE_FANOUT`, `UCC_COLL_TYPE_GATHER`, `UCC_COLL_TYPE_GATHERV`, `UCC_COLL_TYPE_REDUCE`, `UCC_COLL_TYPE_REDUCE_SCATTER`, `UCC_COLL_TYPE_REDUCE_SCATTERV`, `UCC_COLL_TYPE_SCATTER`, `UCC_COLL_TYPE_SCATTERV`, `UCC_COLL_TYPE_LAST`.
 */
export type ucc_coll_type_t = $.Of<'ucc_coll_type_t'>;

declare enum ucc_memory_type_t$values {
  UCC_MEMORY_TYPE_HOST = 0,
  UCC_MEMORY_TYPE_CUDA = 1,
  UCC_MEMORY_TYPE_CUDA_MANAGED = 2,
  UCC_MEMORY_TYPE_ROCM = 3,
  UCC_MEMORY_TYPE_ROCM_MANAGED = 4,
  UCC_MEMORY_TYPE_LAST = 5,
}

/**
 * From `ucc/api/ucc.h`.
 *
 * Values: `UCC_MEMORY_TYPE_HOST`, `UCC_MEMORY_TYPE_CUDA`, `UCC_MEMORY_TYPE_CUDA_MANAGED`, `UCC_MEMORY_TYPE_ROCM`, `UCC_MEMORY_TYPE_ROCM_MANAGED`, `UCC_MEMORY_TYPE_LAST`, `UCC_MEMORY_TYPE_UNKNOWN`.
 */
export type ucc_memory_type_t = $.Of<'ucc_memory_type_t', ucc_memory_type_t$values>;

/** From `ucc/api/ucc.h`. */
export type ucc_datatype_t = bigint;

/**
 * From `ucc/api/ucc.h`.
 *
 * Values: `UCC_GENERIC_DT_OPS_FIELD_FLAGS`.
 */
export type ucc_generic_dt_ops_field = $.Of<'ucc_generic_dt_ops_field'>;

/**
 * From `ucc/api/ucc.h`.
 *
 * Values: `UCC_GENERIC_DT_OPS_FLAG_CONTIG`, `UCC_GENERIC_DT_OPS_FLAG_REDUCE`.
 */
export type ucc_generic_dt_ops_flags_t = $.Of<'ucc_generic_dt_ops_flags_t'>;

export type ucc_reduce_cb_params_t = Struct<'ucc_reduce_cb_params'>;
/** From `ucc/api/ucc.h`. */
export const ucc_reduce_cb_params_t: RecordType<ucc_reduce_cb_params_t, {
    /** `uint64_t mask` */
    mask: bigint;
    /** `void *src1` */
    src1: Pointer | null;
    /** `void *src2` */
    src2: Pointer | null;
    /** `void *dst` */
    dst: Pointer | null;
    /** `size_t n_vectors` */
    n_vectors: bigint;
    /** `size_t count` */
    count: bigint;
    /** `size_t stride` */
    stride: bigint;
    /** `ucc_dt_generic_t *dt` */
    dt: PointerTo<ucc_dt_generic_t> | null;
    /** `void *cb_ctx` */
    cb_ctx: Pointer | null;
  }, {
    /** `uint64_t mask` */
    mask?: number | bigint;
    /** `void *src1` */
    src1?: Data;
    /** `void *src2` */
    src2?: Data;
    /** `void *dst` */
    dst?: Data;
    /** `size_t n_vectors` */
    n_vectors?: number | bigint;
    /** `size_t count` */
    count?: number | bigint;
    /** `size_t stride` */
    stride?: number | bigint;
    /** `ucc_dt_generic_t *dt` */
    dt?: PointerTo<ucc_dt_generic_t> | null;
    /** `void *cb_ctx` */
    cb_ctx?: Data;
  }> = /* @__PURE__ */ record(library, 'ucc_reduce_cb_params_t', () => ({
    size: 72,
    align: 8,
    mask: 'mask',
    fields: {
      mask: { offset: 0, type: 'uint64' },
      src1: { offset: 8, type: 'pointer' },
      src2: { offset: 16, type: 'pointer' },
      dst: { offset: 24, type: 'pointer' },
      n_vectors: { offset: 32, type: 'uint64' },
      count: { offset: 40, type: 'uint64' },
      stride: { offset: 48, type: 'uint64' },
      dt: { offset: 56, type: 'pointer' },
      cb_ctx: { offset: 64, type: 'pointer' },
    },
  }));

export type ucc_generic_dt_ops_t = Struct<'ucc_generic_dt_ops'>;
/** From `ucc/api/ucc.h`. */
export const ucc_generic_dt_ops_t: RecordType<ucc_generic_dt_ops_t, {
    /**
     * `uint64_t mask`
     *
     * Flags, which `create` sets for the fields that it is given: `UCC_GENERIC_DT_OPS_FIELD_FLAGS`.
     */
    mask: $.Of<'ucc_generic_dt_ops_field', bigint>;
    /**
     * `uint64_t flags`
     *
     * Flags: `UCC_GENERIC_DT_OPS_FLAG_CONTIG`, `UCC_GENERIC_DT_OPS_FLAG_REDUCE`.
     */
    flags: $.Of<'ucc_generic_dt_ops_flags_t', bigint>;
    /** `size_t contig_size` */
    contig_size: bigint;
    /** `void *(*start_pack)(void *context, const void *buffer, size_t count)` */
    start_pack: ucc_generic_dt_ops_start_pack_fn | null;
    /** `void *(*start_unpack)(void *context, void *buffer, size_t count)` */
    start_unpack: ucc_generic_dt_ops_start_unpack_fn | null;
    /** `size_t (*packed_size)(void *state)` */
    packed_size: ucc_generic_dt_ops_packed_size_fn | null;
    /** `size_t (*pack)(void *state, size_t offset, void *dest, size_t max_length)` */
    pack: ucc_generic_dt_ops_pack_fn | null;
    /** `ucc_status_t (*unpack)(void *state, size_t offset, const void *src, size_t length)` */
    unpack: ucc_generic_dt_ops_unpack_fn | null;
    /** `void (*finish)(void *state)` */
    finish: ucc_generic_dt_ops_finish_fn | null;
    reduce: {
      /** `ucc_status_t (*cb)(const ucc_reduce_cb_params_t *params)` */
      cb: ucc_generic_dt_ops_reduce_cb_fn | null;
      /** `void *cb_ctx` */
      cb_ctx: Pointer | null;
    };
  }, {
    /**
     * `uint64_t mask`
     *
     * Flags, which `create` sets for the fields that it is given: `UCC_GENERIC_DT_OPS_FIELD_FLAGS`.
     */
    mask?: $.Of<'ucc_generic_dt_ops_field', number | bigint>;
    /**
     * `uint64_t flags`
     *
     * Flags: `UCC_GENERIC_DT_OPS_FLAG_CONTIG`, `UCC_GENERIC_DT_OPS_FLAG_REDUCE`.
     */
    flags?: $.Of<'ucc_generic_dt_ops_flags_t', number | bigint>;
    /** `size_t contig_size` */
    contig_size?: number | bigint;
    /** `void *(*start_pack)(void *context, const void *buffer, size_t count)` */
    start_pack?: ucc_generic_dt_ops_start_pack_fn | null;
    /** `void *(*start_unpack)(void *context, void *buffer, size_t count)` */
    start_unpack?: ucc_generic_dt_ops_start_unpack_fn | null;
    /** `size_t (*packed_size)(void *state)` */
    packed_size?: ucc_generic_dt_ops_packed_size_fn | null;
    /** `size_t (*pack)(void *state, size_t offset, void *dest, size_t max_length)` */
    pack?: ucc_generic_dt_ops_pack_fn | null;
    /** `ucc_status_t (*unpack)(void *state, size_t offset, const void *src, size_t length)` */
    unpack?: ucc_generic_dt_ops_unpack_fn | null;
    /** `void (*finish)(void *state)` */
    finish?: ucc_generic_dt_ops_finish_fn | null;
    reduce?: {
      /** `ucc_status_t (*cb)(const ucc_reduce_cb_params_t *params)` */
      cb?: ucc_generic_dt_ops_reduce_cb_fn | null;
      /** `void *cb_ctx` */
      cb_ctx?: Data;
    };
  }, never, {
    flags: 'UCC_GENERIC_DT_OPS_FIELD_FLAGS';
  }> = /* @__PURE__ */ record(library, 'ucc_generic_dt_ops_t', () => ({
    size: 88,
    align: 8,
    mask: 'mask',
    fields: {
      mask: { offset: 0, type: 'uint64' },
      flags: { offset: 8, type: 'uint64', mask: 0x1 },
      contig_size: { offset: 16, type: 'uint64' },
      start_pack: { offset: 24, type: 'pointer' },
      start_unpack: { offset: 32, type: 'pointer' },
      packed_size: { offset: 40, type: 'pointer' },
      pack: { offset: 48, type: 'pointer' },
      unpack: { offset: 56, type: 'pointer' },
      finish: { offset: 64, type: 'pointer' },
      reduce: { offset: 72, type: {
        size: 16,
        align: 8,
        fields: {
          cb: { offset: 0, type: 'pointer' },
          cb_ctx: { offset: 8, type: 'pointer' },
        },
      } },
    },
  }));

export type ucc_generic_dt_ops_start_pack_fn = Handle<'ucc_generic_dt_ops_start_pack_fn'>;
/** `void *(*start_pack)(void *context, const void *buffer, size_t count)`, from `ucc/api/ucc.h`. */
export const ucc_generic_dt_ops_start_pack_fn: CallbackType<
    ucc_generic_dt_ops_start_pack_fn,
    (context: Pointer | null, buffer: Pointer | null, count: number) => Data,
    ($pointer: ucc_generic_dt_ops_start_pack_fn, context: Data, buffer: Data, count: number | bigint) => Pointer | null
  > = /* @__PURE__ */ callback(library, 'ucc_generic_dt_ops_start_pack_fn', {
    result: 'void *',
    parameters: ['void *', 'void *', 'size_t'],
  });

export type ucc_generic_dt_ops_start_unpack_fn = Handle<'ucc_generic_dt_ops_start_unpack_fn'>;
/** `void *(*start_unpack)(void *context, void *buffer, size_t count)`, from `ucc/api/ucc.h`. */
export const ucc_generic_dt_ops_start_unpack_fn: CallbackType<
    ucc_generic_dt_ops_start_unpack_fn,
    (context: Pointer | null, buffer: Pointer | null, count: number) => Data,
    ($pointer: ucc_generic_dt_ops_start_unpack_fn, context: Data, buffer: Data, count: number | bigint) => Pointer | null
  > = /* @__PURE__ */ callback(library, 'ucc_generic_dt_ops_start_unpack_fn', {
    result: 'void *',
    parameters: ['void *', 'void *', 'size_t'],
  });

export type ucc_generic_dt_ops_packed_size_fn = Handle<'ucc_generic_dt_ops_packed_size_fn'>;
/** `size_t (*packed_size)(void *state)`, from `ucc/api/ucc.h`. */
export const ucc_generic_dt_ops_packed_size_fn: CallbackType<
    ucc_generic_dt_ops_packed_size_fn,
    (state: Pointer | null) => number | bigint,
    ($pointer: ucc_generic_dt_ops_packed_size_fn, state: Data) => number
  > = /* @__PURE__ */ callback(library, 'ucc_generic_dt_ops_packed_size_fn', {
    result: 'size_t',
    parameters: ['void *'],
  });

export type ucc_generic_dt_ops_pack_fn = Handle<'ucc_generic_dt_ops_pack_fn'>;
/** `size_t (*pack)(void *state, size_t offset, void *dest, size_t max_length)`, from `ucc/api/ucc.h`. */
export const ucc_generic_dt_ops_pack_fn: CallbackType<
    ucc_generic_dt_ops_pack_fn,
    (state: Pointer | null, offset: number, dest: Pointer | null, max_length: number) => number | bigint,
    ($pointer: ucc_generic_dt_ops_pack_fn, state: Data, offset: number | bigint, dest: Data, max_length: number | bigint) => number
  > = /* @__PURE__ */ callback(library, 'ucc_generic_dt_ops_pack_fn', {
    result: 'size_t',
    parameters: ['void *', 'size_t', 'void *', 'size_t'],
  });

export type ucc_generic_dt_ops_unpack_fn = Handle<'ucc_generic_dt_ops_unpack_fn'>;
/** `ucc_status_t (*unpack)(void *state, size_t offset, const void *src, size_t length)`, from `ucc/api/ucc.h`. */
export const ucc_generic_dt_ops_unpack_fn: CallbackType<
    ucc_generic_dt_ops_unpack_fn,
    (state: Pointer | null, offset: number, src: Pointer | null, length: number) => ucc_status_t,
    ($pointer: ucc_generic_dt_ops_unpack_fn, state: Data, offset: number | bigint, src: Data, length: number | bigint) => ucc_status_t
  > = /* @__PURE__ */ callback(library, 'ucc_generic_dt_ops_unpack_fn', {
    result: 'int32',
    parameters: ['void *', 'size_t', 'void *', 'size_t'],
  });

export type ucc_generic_dt_ops_finish_fn = Handle<'ucc_generic_dt_ops_finish_fn'>;
/** `void (*finish)(void *state)`, from `ucc/api/ucc.h`. */
export const ucc_generic_dt_ops_finish_fn: CallbackType<
    ucc_generic_dt_ops_finish_fn,
    (state: Pointer | null) => void,
    ($pointer: ucc_generic_dt_ops_finish_fn, state: Data) => void
  > = /* @__PURE__ */ callback(library, 'ucc_generic_dt_ops_finish_fn', {
    result: 'void',
    parameters: ['void *'],
  });

export type ucc_generic_dt_ops_reduce_cb_fn = Handle<'ucc_generic_dt_ops_reduce_cb_fn'>;
/** `ucc_status_t (*cb)(const ucc_reduce_cb_params_t *params)`, from `ucc/api/ucc.h`. */
export const ucc_generic_dt_ops_reduce_cb_fn: CallbackType<
    ucc_generic_dt_ops_reduce_cb_fn,
    (params: PointerTo<ucc_reduce_cb_params_t> | null) => ucc_status_t,
    ($pointer: ucc_generic_dt_ops_reduce_cb_fn, params: Ref<ucc_reduce_cb_params_t>) => ucc_status_t
  > = /* @__PURE__ */ callback(library, 'ucc_generic_dt_ops_reduce_cb_fn', {
    result: 'int32',
    parameters: ['void *'],
  });

declare enum ucc_reduction_op_t$values {
  UCC_OP_SUM = 0,
  UCC_OP_PROD = 1,
  UCC_OP_MAX = 2,
  UCC_OP_MIN = 3,
  UCC_OP_LAND = 4,
  UCC_OP_LOR = 5,
  UCC_OP_LXOR = 6,
  UCC_OP_BAND = 7,
  UCC_OP_BOR = 8,
  UCC_OP_BXOR = 9,
  UCC_OP_MAXLOC = 10,
  UCC_OP_MINLOC = 11,
  UCC_OP_AVG = 12,
  UCC_OP_LAST = 13,
}

/**
 * From `ucc/api/ucc.h`.
 *
 * Values: `UCC_OP_SUM`, `UCC_OP_PROD`, `UCC_OP_MAX`, `UCC_OP_MIN`, `UCC_OP_LAND`, `UCC_OP_LOR`, `UCC_OP_LXOR`, `UCC_OP_BAND`, `UCC_OP_BOR`, `UCC_OP_BXOR`, `UCC_OP_MAXLOC`, `UCC_OP_MINLOC`, `UCC_OP_AVG`, `UCC_OP_LAST`.
 */
export type ucc_reduction_op_t = $.Of<'ucc_reduction_op_t', ucc_reduction_op_t$values>;

declare enum ucc_thread_mode_t$values {
  UCC_THREAD_SINGLE = 0,
  UCC_THREAD_FUNNELED = 1,
  UCC_THREAD_MULTIPLE = 2,
}

/**
 * From `ucc/api/ucc.h`.
 *
 * Values: `UCC_THREAD_SINGLE`, `UCC_THREAD_FUNNELED`, `UCC_THREAD_MULTIPLE`.
 */
export type ucc_thread_mode_t = $.Of<'ucc_thread_mode_t', ucc_thread_mode_t$values>;

declare enum ucc_coll_sync_type_t$values {
  UCC_NO_SYNC_COLLECTIVES = 0,
  UCC_SYNC_COLLECTIVES = 1,
}

/**
 * From `ucc/api/ucc.h`.
 *
 * Values: `UCC_NO_SYNC_COLLECTIVES`, `UCC_SYNC_COLLECTIVES`.
 */
export type ucc_coll_sync_type_t = $.Of<'ucc_coll_sync_type_t', ucc_coll_sync_type_t$values>;

/**
 * From `ucc/api/ucc.h`.
 *
 * Values: `UCC_LIB_PARAM_FIELD_THREAD_MODE`, `UCC_LIB_PARAM_FIELD_COLL_TYPES`, `UCC_LIB_PARAM_FIELD_REDUCTION_TYPES`, `UCC_LIB_PARAM_FIELD_SYNC_TYPE`.
 */
export type ucc_lib_params_field = $.Of<'ucc_lib_params_field'>;

/**
 * From `ucc/api/ucc.h`.
 *
 * Values: `UCC_LIB_ATTR_FIELD_THREAD_MODE`, `UCC_LIB_ATTR_FIELD_COLL_TYPES`, `UCC_LIB_ATTR_FIELD_REDUCTION_TYPES`, `UCC_LIB_ATTR_FIELD_SYNC_TYPE`.
 */
export type ucc_lib_attr_field = $.Of<'ucc_lib_attr_field'>;

export type ucc_lib_params_t = Struct<'ucc_lib_params'>;
/** From `ucc/api/ucc.h`. */
export const ucc_lib_params_t: RecordType<ucc_lib_params_t, {
    /**
     * `uint64_t mask`
     *
     * Flags, which `create` sets for the fields that it is given: `UCC_LIB_PARAM_FIELD_THREAD_MODE`, `UCC_LIB_PARAM_FIELD_COLL_TYPES`, `UCC_LIB_PARAM_FIELD_REDUCTION_TYPES`, `UCC_LIB_PARAM_FIELD_SYNC_TYPE`.
     */
    mask: $.Of<'ucc_lib_params_field', bigint>;
    /**
     * `ucc_thread_mode_t thread_mode`
     *
     * Values: `UCC_THREAD_SINGLE`, `UCC_THREAD_FUNNELED`, `UCC_THREAD_MULTIPLE`.
     */
    thread_mode: ucc_thread_mode_t;
    /**
     * `uint64_t coll_types`
     *
     * Flags: `UCC_COLL_TYPE_ALLGATHER`, `UCC_COLL_TYPE_ALLGATHERV`, `UCC_COLL_TYPE_ALLREDUCE`, `UCC_COLL_TYPE_ALLTOALL`, `UCC_COLL_TYPE_ALLTOALLV`, `UCC_COLL_TYPE_BARRIER`, `UCC_COLL_TYPE_BCAST`, `UCC_COLL_TYPE_FANIN`, `UCC_COLL_TYPE_FANOUT`, `UCC_COLL_TYPE_GATHER`, `UCC_COLL_TYPE_GATHERV`, `UCC_COLL_TYPE_REDUCE`, `UCC_COLL_TYPE_REDUCE_SCATTER`, `UCC_COLL_TYPE_REDUCE_SCATTERV`, `UCC_COLL_TYPE_SCATTER`, `UCC_COLL_TYPE_SCATTERV`.
     */
    coll_types: $.Of<'ucc_coll_type_t', bigint>;
    /** `uint64_t reduction_types` */
    reduction_types: bigint;
    /**
     * `ucc_coll_sync_type_t sync_type`
     *
     * Values: `UCC_NO_SYNC_COLLECTIVES`, `UCC_SYNC_COLLECTIVES`.
     */
    sync_type: ucc_coll_sync_type_t;
  }, {
    /**
     * `uint64_t mask`
     *
     * Flags, which `create` sets for the fields that it is given: `UCC_LIB_PARAM_FIELD_THREAD_MODE`, `UCC_LIB_PARAM_FIELD_COLL_TYPES`, `UCC_LIB_PARAM_FIELD_REDUCTION_TYPES`, `UCC_LIB_PARAM_FIELD_SYNC_TYPE`.
     */
    mask?: $.Of<'ucc_lib_params_field', number | bigint>;
    /**
     * `ucc_thread_mode_t thread_mode`
     *
     * Values: `UCC_THREAD_SINGLE`, `UCC_THREAD_FUNNELED`, `UCC_THREAD_MULTIPLE`.
     */
    thread_mode?: ucc_thread_mode_t;
    /**
     * `uint64_t coll_types`
     *
     * Flags: `UCC_COLL_TYPE_ALLGATHER`, `UCC_COLL_TYPE_ALLGATHERV`, `UCC_COLL_TYPE_ALLREDUCE`, `UCC_COLL_TYPE_ALLTOALL`, `UCC_COLL_TYPE_ALLTOALLV`, `UCC_COLL_TYPE_BARRIER`, `UCC_COLL_TYPE_BCAST`, `UCC_COLL_TYPE_FANIN`, `UCC_COLL_TYPE_FANOUT`, `UCC_COLL_TYPE_GATHER`, `UCC_COLL_TYPE_GATHERV`, `UCC_COLL_TYPE_REDUCE`, `UCC_COLL_TYPE_REDUCE_SCATTER`, `UCC_COLL_TYPE_REDUCE_SCATTERV`, `UCC_COLL_TYPE_SCATTER`, `UCC_COLL_TYPE_SCATTERV`.
     */
    coll_types?: $.Of<'ucc_coll_type_t', number | bigint>;
    /** `uint64_t reduction_types` */
    reduction_types?: number | bigint;
    /**
     * `ucc_coll_sync_type_t sync_type`
     *
     * Values: `UCC_NO_SYNC_COLLECTIVES`, `UCC_SYNC_COLLECTIVES`.
     */
    sync_type?: ucc_coll_sync_type_t;
  }, never, {
    thread_mode: 'UCC_LIB_PARAM_FIELD_THREAD_MODE';
    coll_types: 'UCC_LIB_PARAM_FIELD_COLL_TYPES';
    reduction_types: 'UCC_LIB_PARAM_FIELD_REDUCTION_TYPES';
    sync_type: 'UCC_LIB_PARAM_FIELD_SYNC_TYPE';
  }> = /* @__PURE__ */ record(library, 'ucc_lib_params_t', () => ({
    size: 40,
    align: 8,
    mask: 'mask',
    fields: {
      mask: { offset: 0, type: 'uint64' },
      thread_mode: { offset: 8, type: 'uint32', mask: 0x1 },
      coll_types: { offset: 16, type: 'uint64', mask: 0x2 },
      reduction_types: { offset: 24, type: 'uint64', mask: 0x4 },
      sync_type: { offset: 32, type: 'uint32', mask: 0x8 },
    },
  }));

export type ucc_lib_attr_t = Struct<'ucc_lib_attr'>;
/** From `ucc/api/ucc.h`. */
export const ucc_lib_attr_t: RecordType<ucc_lib_attr_t, {
    /**
     * `uint64_t mask`
     *
     * Flags, which `create` sets for the fields that it is given: `UCC_LIB_ATTR_FIELD_THREAD_MODE`, `UCC_LIB_ATTR_FIELD_COLL_TYPES`, `UCC_LIB_ATTR_FIELD_REDUCTION_TYPES`, `UCC_LIB_ATTR_FIELD_SYNC_TYPE`.
     */
    mask: $.Of<'ucc_lib_attr_field', bigint>;
    /**
     * `ucc_thread_mode_t thread_mode`
     *
     * Values: `UCC_THREAD_SINGLE`, `UCC_THREAD_FUNNELED`, `UCC_THREAD_MULTIPLE`.
     */
    thread_mode: ucc_thread_mode_t;
    /**
     * `uint64_t coll_types`
     *
     * Flags: `UCC_COLL_TYPE_ALLGATHER`, `UCC_COLL_TYPE_ALLGATHERV`, `UCC_COLL_TYPE_ALLREDUCE`, `UCC_COLL_TYPE_ALLTOALL`, `UCC_COLL_TYPE_ALLTOALLV`, `UCC_COLL_TYPE_BARRIER`, `UCC_COLL_TYPE_BCAST`, `UCC_COLL_TYPE_FANIN`, `UCC_COLL_TYPE_FANOUT`, `UCC_COLL_TYPE_GATHER`, `UCC_COLL_TYPE_GATHERV`, `UCC_COLL_TYPE_REDUCE`, `UCC_COLL_TYPE_REDUCE_SCATTER`, `UCC_COLL_TYPE_REDUCE_SCATTERV`, `UCC_COLL_TYPE_SCATTER`, `UCC_COLL_TYPE_SCATTERV`.
     */
    coll_types: $.Of<'ucc_coll_type_t', bigint>;
    /** `uint64_t reduction_types` */
    reduction_types: bigint;
    /**
     * `ucc_coll_sync_type_t sync_type`
     *
     * Values: `UCC_NO_SYNC_COLLECTIVES`, `UCC_SYNC_COLLECTIVES`.
     */
    sync_type: ucc_coll_sync_type_t;
  }, {
    /**
     * `uint64_t mask`
     *
     * Flags, which `create` sets for the fields that it is given: `UCC_LIB_ATTR_FIELD_THREAD_MODE`, `UCC_LIB_ATTR_FIELD_COLL_TYPES`, `UCC_LIB_ATTR_FIELD_REDUCTION_TYPES`, `UCC_LIB_ATTR_FIELD_SYNC_TYPE`.
     */
    mask?: $.Of<'ucc_lib_attr_field', number | bigint>;
    /**
     * `ucc_thread_mode_t thread_mode`
     *
     * Values: `UCC_THREAD_SINGLE`, `UCC_THREAD_FUNNELED`, `UCC_THREAD_MULTIPLE`.
     */
    thread_mode?: ucc_thread_mode_t;
    /**
     * `uint64_t coll_types`
     *
     * Flags: `UCC_COLL_TYPE_ALLGATHER`, `UCC_COLL_TYPE_ALLGATHERV`, `UCC_COLL_TYPE_ALLREDUCE`, `UCC_COLL_TYPE_ALLTOALL`, `UCC_COLL_TYPE_ALLTOALLV`, `UCC_COLL_TYPE_BARRIER`, `UCC_COLL_TYPE_BCAST`, `UCC_COLL_TYPE_FANIN`, `UCC_COLL_TYPE_FANOUT`, `UCC_COLL_TYPE_GATHER`, `UCC_COLL_TYPE_GATHERV`, `UCC_COLL_TYPE_REDUCE`, `UCC_COLL_TYPE_REDUCE_SCATTER`, `UCC_COLL_TYPE_REDUCE_SCATTERV`, `UCC_COLL_TYPE_SCATTER`, `UCC_COLL_TYPE_SCATTERV`.
     */
    coll_types?: $.Of<'ucc_coll_type_t', number | bigint>;
    /** `uint64_t reduction_types` */
    reduction_types?: number | bigint;
    /**
     * `ucc_coll_sync_type_t sync_type`
     *
     * Values: `UCC_NO_SYNC_COLLECTIVES`, `UCC_SYNC_COLLECTIVES`.
     */
    sync_type?: ucc_coll_sync_type_t;
  }, never, {
    thread_mode: 'UCC_LIB_ATTR_FIELD_THREAD_MODE';
    coll_types: 'UCC_LIB_ATTR_FIELD_COLL_TYPES';
    reduction_types: 'UCC_LIB_ATTR_FIELD_REDUCTION_TYPES';
    sync_type: 'UCC_LIB_ATTR_FIELD_SYNC_TYPE';
  }> = /* @__PURE__ */ record(library, 'ucc_lib_attr_t', () => ({
    size: 40,
    align: 8,
    mask: 'mask',
    fields: {
      mask: { offset: 0, type: 'uint64' },
      thread_mode: { offset: 8, type: 'uint32', mask: 0x1 },
      coll_types: { offset: 16, type: 'uint64', mask: 0x2 },
      reduction_types: { offset: 24, type: 'uint64', mask: 0x4 },
      sync_type: { offset: 32, type: 'uint32', mask: 0x8 },
    },
  }));

declare enum ucc_context_type_t$values {
  UCC_CONTEXT_EXCLUSIVE = 0,
  UCC_CONTEXT_SHARED = 1,
}

/**
 * From `ucc/api/ucc.h`.
 *
 * Values: `UCC_CONTEXT_EXCLUSIVE`, `UCC_CONTEXT_SHARED`.
 */
export type ucc_context_type_t = $.Of<'ucc_context_type_t', ucc_context_type_t$values>;

/**
 * From `ucc/api/ucc.h`.
 *
 * Values: `UCC_CONTEXT_PARAM_FIELD_TYPE`, `UCC_CONTEXT_PARAM_FIELD_SYNC_TYPE`, `UCC_CONTEXT_PARAM_FIELD_OOB`, `UCC_CONTEXT_PARAM_FIELD_ID`, `UCC_CONTEXT_PARAM_FIELD_MEM_PARAMS`.
 */
export type ucc_context_params_field = $.Of<'ucc_context_params_field'>;

/**
 * From `ucc/api/ucc.h`.
 *
 * Values: `UCC_CONTEXT_ATTR_FIELD_TYPE`, `UCC_CONTEXT_ATTR_FIELD_SYNC_TYPE`, `UCC_CONTEXT_ATTR_FIELD_CTX_ADDR`, `UCC_CONTEXT_ATTR_FIELD_CTX_ADDR_LEN`, `UCC_CONTEXT_ATTR_FIELD_WORK_BUFFER_SIZE`.
 */
export type ucc_context_attr_field = $.Of<'ucc_context_attr_field'>;

export type ucc_oob_coll_t = Struct<'ucc_oob_coll'>;
/** From `ucc/api/ucc.h`. */
export const ucc_oob_coll_t: RecordType<ucc_oob_coll_t, {
    /** `ucc_status_t (*allgather)(void *src_buf, void *recv_buf, size_t size, void *allgather_info, void **request)` */
    allgather: ucc_oob_coll_allgather_fn | null;
    /** `ucc_status_t (*req_test)(void *request)` */
    req_test: ucc_oob_coll_req_test_fn | null;
    /** `ucc_status_t (*req_free)(void *request)` */
    req_free: ucc_oob_coll_req_free_fn | null;
    /** `void *coll_info` */
    coll_info: Pointer | null;
    /** `uint32_t n_oob_eps` */
    n_oob_eps: number;
    /** `uint32_t oob_ep` */
    oob_ep: number;
  }, {
    /** `ucc_status_t (*allgather)(void *src_buf, void *recv_buf, size_t size, void *allgather_info, void **request)` */
    allgather?: ucc_oob_coll_allgather_fn | null;
    /** `ucc_status_t (*req_test)(void *request)` */
    req_test?: ucc_oob_coll_req_test_fn | null;
    /** `ucc_status_t (*req_free)(void *request)` */
    req_free?: ucc_oob_coll_req_free_fn | null;
    /** `void *coll_info` */
    coll_info?: Data;
    /** `uint32_t n_oob_eps` */
    n_oob_eps?: number;
    /** `uint32_t oob_ep` */
    oob_ep?: number;
  }> = /* @__PURE__ */ record(library, 'ucc_oob_coll_t', () => ({
    size: 40,
    align: 8,
    fields: {
      allgather: { offset: 0, type: 'pointer' },
      req_test: { offset: 8, type: 'pointer' },
      req_free: { offset: 16, type: 'pointer' },
      coll_info: { offset: 24, type: 'pointer' },
      n_oob_eps: { offset: 32, type: 'uint32' },
      oob_ep: { offset: 36, type: 'uint32' },
    },
  }));

export type ucc_oob_coll_allgather_fn = Handle<'ucc_oob_coll_allgather_fn'>;
/** `ucc_status_t (*allgather)(void *src_buf, void *recv_buf, size_t size, void *allgather_info, void **request)`, from `ucc/api/ucc.h`. */
export const ucc_oob_coll_allgather_fn: CallbackType<
    ucc_oob_coll_allgather_fn,
    (src_buf: Pointer | null, recv_buf: Pointer | null, size: number, allgather_info: Pointer | null, request: Pointer | null) => ucc_status_t,
    ($pointer: ucc_oob_coll_allgather_fn, src_buf: Data, recv_buf: Data, size: number | bigint, allgather_info: Data, request: Data) => ucc_status_t
  > = /* @__PURE__ */ callback(library, 'ucc_oob_coll_allgather_fn', {
    result: 'int32',
    parameters: ['void *', 'void *', 'size_t', 'void *', 'void *'],
  });

export type ucc_oob_coll_req_test_fn = Handle<'ucc_oob_coll_req_test_fn'>;
/** `ucc_status_t (*req_test)(void *request)`, from `ucc/api/ucc.h`. */
export const ucc_oob_coll_req_test_fn: CallbackType<
    ucc_oob_coll_req_test_fn,
    (request: Pointer | null) => ucc_status_t,
    ($pointer: ucc_oob_coll_req_test_fn, request: Data) => ucc_status_t
  > = /* @__PURE__ */ callback(library, 'ucc_oob_coll_req_test_fn', {
    result: 'int32',
    parameters: ['void *'],
  });

export type ucc_oob_coll_req_free_fn = Handle<'ucc_oob_coll_req_free_fn'>;
/** `ucc_status_t (*req_free)(void *request)`, from `ucc/api/ucc.h`. */
export const ucc_oob_coll_req_free_fn: CallbackType<
    ucc_oob_coll_req_free_fn,
    (request: Pointer | null) => ucc_status_t,
    ($pointer: ucc_oob_coll_req_free_fn, request: Data) => ucc_status_t
  > = /* @__PURE__ */ callback(library, 'ucc_oob_coll_req_free_fn', {
    result: 'int32',
    parameters: ['void *'],
  });

/** From `ucc/api/ucc.h`. */
export type ucc_context_oob_coll_t = ucc_oob_coll_t;

/** From `ucc/api/ucc.h`. */
export type ucc_team_oob_coll_t = ucc_oob_coll_t;

export type ucc_mem_map_t = Struct<'ucc_mem_map'>;
/** From `ucc/api/ucc.h`. */
export const ucc_mem_map_t: RecordType<ucc_mem_map_t, {
    /** `void *address` */
    address: Pointer | null;
    /** `size_t len` */
    len: bigint;
  }, {
    /** `void *address` */
    address?: Data;
    /** `size_t len` */
    len?: number | bigint;
  }> = /* @__PURE__ */ record(library, 'ucc_mem_map_t', () => ({
    size: 16,
    align: 8,
    fields: {
      address: { offset: 0, type: 'pointer' },
      len: { offset: 8, type: 'uint64' },
    },
  }));

export type ucc_mem_map_params_t = Struct<'ucc_mem_map_params'>;
/** From `ucc/api/ucc.h`. */
export const ucc_mem_map_params_t: RecordType<ucc_mem_map_params_t, {
    /** `ucc_mem_map_t *segments` */
    segments: PointerTo<ucc_mem_map_t> | null;
    /** `uint64_t n_segments` */
    n_segments: bigint;
  }, {
    /** `ucc_mem_map_t *segments` */
    segments?: Ref<ucc_mem_map_t>;
    /** `uint64_t n_segments` */
    n_segments?: number | bigint;
  }> = /* @__PURE__ */ record(library, 'ucc_mem_map_params_t', () => ({
    size: 16,
    align: 8,
    fields: {
      segments: { offset: 0, type: 'pointer' },
      n_segments: { offset: 8, type: 'uint64' },
    },
  }));

export type ucc_context_params_t = Struct<'ucc_context_params'>;
/** From `ucc/api/ucc.h`. */
export const ucc_context_params_t: RecordType<ucc_context_params_t, {
    /**
     * `uint64_t mask`
     *
     * Flags, which `create` sets for the fields that it is given: `UCC_CONTEXT_PARAM_FIELD_TYPE`, `UCC_CONTEXT_PARAM_FIELD_SYNC_TYPE`, `UCC_CONTEXT_PARAM_FIELD_OOB`, `UCC_CONTEXT_PARAM_FIELD_ID`, `UCC_CONTEXT_PARAM_FIELD_MEM_PARAMS`.
     */
    mask: $.Of<'ucc_context_params_field', bigint>;
    /**
     * `ucc_context_type_t type`
     *
     * Values: `UCC_CONTEXT_EXCLUSIVE`, `UCC_CONTEXT_SHARED`.
     */
    type: ucc_context_type_t;
    /**
     * `ucc_coll_sync_type_t sync_type`
     *
     * Values: `UCC_NO_SYNC_COLLECTIVES`, `UCC_SYNC_COLLECTIVES`.
     */
    sync_type: ucc_coll_sync_type_t;
    /** `ucc_context_oob_coll_t oob` */
    oob: FieldsOf<typeof ucc_oob_coll_t>;
    /** `uint64_t ctx_id` */
    ctx_id: bigint;
    /** `ucc_mem_map_params_t mem_params` */
    mem_params: FieldsOf<typeof ucc_mem_map_params_t>;
  }, {
    /**
     * `uint64_t mask`
     *
     * Flags, which `create` sets for the fields that it is given: `UCC_CONTEXT_PARAM_FIELD_TYPE`, `UCC_CONTEXT_PARAM_FIELD_SYNC_TYPE`, `UCC_CONTEXT_PARAM_FIELD_OOB`, `UCC_CONTEXT_PARAM_FIELD_ID`, `UCC_CONTEXT_PARAM_FIELD_MEM_PARAMS`.
     */
    mask?: $.Of<'ucc_context_params_field', number | bigint>;
    /**
     * `ucc_context_type_t type`
     *
     * Values: `UCC_CONTEXT_EXCLUSIVE`, `UCC_CONTEXT_SHARED`.
     */
    type?: ucc_context_type_t;
    /**
     * `ucc_coll_sync_type_t sync_type`
     *
     * Values: `UCC_NO_SYNC_COLLECTIVES`, `UCC_SYNC_COLLECTIVES`.
     */
    sync_type?: ucc_coll_sync_type_t;
    /** `ucc_context_oob_coll_t oob` */
    oob?: InitOf<typeof ucc_oob_coll_t> | ucc_oob_coll_t;
    /** `uint64_t ctx_id` */
    ctx_id?: number | bigint;
    /** `ucc_mem_map_params_t mem_params` */
    mem_params?: InitOf<typeof ucc_mem_map_params_t> | ucc_mem_map_params_t;
  }, never, {
    type: 'UCC_CONTEXT_PARAM_FIELD_TYPE';
    sync_type: 'UCC_CONTEXT_PARAM_FIELD_SYNC_TYPE';
    oob: 'UCC_CONTEXT_PARAM_FIELD_OOB';
    ctx_id: 'UCC_CONTEXT_PARAM_FIELD_ID';
    mem_params: 'UCC_CONTEXT_PARAM_FIELD_MEM_PARAMS';
  }> = /* @__PURE__ */ record(library, 'ucc_context_params_t', () => ({
    size: 80,
    align: 8,
    mask: 'mask',
    fields: {
      mask: { offset: 0, type: 'uint64' },
      type: { offset: 8, type: 'uint32', mask: 0x1 },
      sync_type: { offset: 12, type: 'uint32', mask: 0x2 },
      oob: { offset: 16, type: ucc_oob_coll_t, mask: 0x4 },
      ctx_id: { offset: 56, type: 'uint64', mask: 0x8 },
      mem_params: { offset: 64, type: ucc_mem_map_params_t, mask: 0x10 },
    },
  }));

export type ucc_context_attr_t = Struct<'ucc_context_attr'>;
/** From `ucc/api/ucc.h`. */
export const ucc_context_attr_t: RecordType<ucc_context_attr_t, {
    /**
     * `uint64_t mask`
     *
     * Flags, which `create` sets for the fields that it is given: `UCC_CONTEXT_ATTR_FIELD_TYPE`, `UCC_CONTEXT_ATTR_FIELD_SYNC_TYPE`, `UCC_CONTEXT_ATTR_FIELD_CTX_ADDR`, `UCC_CONTEXT_ATTR_FIELD_CTX_ADDR_LEN`, `UCC_CONTEXT_ATTR_FIELD_WORK_BUFFER_SIZE`.
     */
    mask: $.Of<'ucc_context_attr_field', bigint>;
    /**
     * `ucc_context_type_t type`
     *
     * Values: `UCC_CONTEXT_EXCLUSIVE`, `UCC_CONTEXT_SHARED`.
     */
    type: ucc_context_type_t;
    /**
     * `ucc_coll_sync_type_t sync_type`
     *
     * Values: `UCC_NO_SYNC_COLLECTIVES`, `UCC_SYNC_COLLECTIVES`.
     */
    sync_type: ucc_coll_sync_type_t;
    /** `ucc_context_addr_h ctx_addr` */
    ctx_addr: ucc_context_addr_h | null;
    /** `ucc_context_addr_len_t ctx_addr_len` */
    ctx_addr_len: bigint;
    /** `uint64_t global_work_buffer_size` */
    global_work_buffer_size: bigint;
  }, {
    /**
     * `uint64_t mask`
     *
     * Flags, which `create` sets for the fields that it is given: `UCC_CONTEXT_ATTR_FIELD_TYPE`, `UCC_CONTEXT_ATTR_FIELD_SYNC_TYPE`, `UCC_CONTEXT_ATTR_FIELD_CTX_ADDR`, `UCC_CONTEXT_ATTR_FIELD_CTX_ADDR_LEN`, `UCC_CONTEXT_ATTR_FIELD_WORK_BUFFER_SIZE`.
     */
    mask?: $.Of<'ucc_context_attr_field', number | bigint>;
    /**
     * `ucc_context_type_t type`
     *
     * Values: `UCC_CONTEXT_EXCLUSIVE`, `UCC_CONTEXT_SHARED`.
     */
    type?: ucc_context_type_t;
    /**
     * `ucc_coll_sync_type_t sync_type`
     *
     * Values: `UCC_NO_SYNC_COLLECTIVES`, `UCC_SYNC_COLLECTIVES`.
     */
    sync_type?: ucc_coll_sync_type_t;
    /** `ucc_context_addr_h ctx_addr` */
    ctx_addr?: ucc_context_addr_h | null;
    /** `ucc_context_addr_len_t ctx_addr_len` */
    ctx_addr_len?: number | bigint;
    /** `uint64_t global_work_buffer_size` */
    global_work_buffer_size?: number | bigint;
  }, never, {
    type: 'UCC_CONTEXT_ATTR_FIELD_TYPE';
    sync_type: 'UCC_CONTEXT_ATTR_FIELD_SYNC_TYPE';
    ctx_addr: 'UCC_CONTEXT_ATTR_FIELD_CTX_ADDR';
    ctx_addr_len: 'UCC_CONTEXT_ATTR_FIELD_CTX_ADDR_LEN';
    global_work_buffer_size: 'UCC_CONTEXT_ATTR_FIELD_WORK_BUFFER_SIZE';
  }> = /* @__PURE__ */ record(library, 'ucc_context_attr_t', () => ({
    size: 40,
    align: 8,
    mask: 'mask',
    fields: {
      mask: { offset: 0, type: 'uint64' },
      type: { offset: 8, type: 'uint32', mask: 0x1 },
      sync_type: { offset: 12, type: 'uint32', mask: 0x2 },
      ctx_addr: { offset: 16, type: 'pointer', mask: 0x4 },
      ctx_addr_len: { offset: 24, type: 'uint64', mask: 0x8 },
      global_work_buffer_size: { offset: 32, type: 'uint64', mask: 0x10 },
    },
  }));

/**
 * From `ucc/api/ucc.h`.
 *
 * Values: `UCC_TEAM_PARAM_FIELD_ORDERING`, `UCC_TEAM_PARAM_FIELD_OUTSTANDING_COLLS`, `UCC_TEAM_PARAM_FIELD_EP`, `UCC_TEAM_PARAM_FIELD_EP_LIST`, `UCC_TEAM_PARAM_FIELD_EP_RANGE`, `UCC_TEAM_PARAM_FIELD_TEAM_SIZE`, `UCC_TEAM_PARAM_FIELD_SYNC_TYPE`, `UCC_TEAM_PARAM_FIELD_OOB`, `UCC_TEAM_PARAM_FIELD_P2P_CONN`, `UCC_TEAM_PARAM_FIELD_MEM_PARAMS`, `UCC_TEAM_PARAM_FIELD_EP_MAP`, `UCC_TEAM_PARAM_FIELD_ID`, `UCC_TEAM_PARAM_FIELD_FLAGS`.
 */
export type ucc_team_params_field = $.Of<'ucc_team_params_field'>;

/**
 * From `ucc/api/ucc.h`.
 *
 * Values: `UCC_TEAM_ATTR_FIELD_POST_ORDERING`, `UCC_TEAM_ATTR_FIELD_OUTSTANDING_CALLS`, `UCC_TEAM_ATTR_FIELD_EP`, `UCC_TEAM_ATTR_FIELD_EP_RANGE`, `UCC_TEAM_ATTR_FIELD_SYNC_TYPE`, `UCC_TEAM_ATTR_FIELD_MEM_PARAMS`, `UCC_TEAM_ATTR_FIELD_SIZE`, `UCC_TEAM_ATTR_FIELD_EPS`.
 */
export type ucc_team_attr_field = $.Of<'ucc_team_attr_field'>;

/**
 * From `ucc/api/ucc.h`.
 *
 * Values: `UCC_TEAM_FLAG_COLL_WORK_BUFFER`.
 */
export type ucc_team_flags = $.Of<'ucc_team_flags'>;

export type ucc_team_p2p_conn_t = Struct<'ucc_team_p2p_conn'>;
/** From `ucc/api/ucc.h`. */
export const ucc_team_p2p_conn_t: RecordType<ucc_team_p2p_conn_t, {
    /** `int (*conn_info_lookup)(void *conn_ctx, uint64_t ep, ucc_p2p_conn_t **conn_info, void *request)` */
    conn_info_lookup: ucc_team_p2p_conn_conn_info_lookup_fn | null;
    /** `int (*conn_info_release)(ucc_p2p_conn_t *conn_info)` */
    conn_info_release: ucc_team_p2p_conn_conn_info_release_fn | null;
    /** `void *conn_ctx` */
    conn_ctx: Pointer | null;
    /** `ucc_status_t (*req_test)(void *request)` */
    req_test: ucc_team_p2p_conn_req_test_fn | null;
    /** `ucc_status_t (*req_free)(void *request)` */
    req_free: ucc_team_p2p_conn_req_free_fn | null;
  }, {
    /** `int (*conn_info_lookup)(void *conn_ctx, uint64_t ep, ucc_p2p_conn_t **conn_info, void *request)` */
    conn_info_lookup?: ucc_team_p2p_conn_conn_info_lookup_fn | null;
    /** `int (*conn_info_release)(ucc_p2p_conn_t *conn_info)` */
    conn_info_release?: ucc_team_p2p_conn_conn_info_release_fn | null;
    /** `void *conn_ctx` */
    conn_ctx?: Data;
    /** `ucc_status_t (*req_test)(void *request)` */
    req_test?: ucc_team_p2p_conn_req_test_fn | null;
    /** `ucc_status_t (*req_free)(void *request)` */
    req_free?: ucc_team_p2p_conn_req_free_fn | null;
  }> = /* @__PURE__ */ record(library, 'ucc_team_p2p_conn_t', () => ({
    size: 40,
    align: 8,
    fields: {
      conn_info_lookup: { offset: 0, type: 'pointer' },
      conn_info_release: { offset: 8, type: 'pointer' },
      conn_ctx: { offset: 16, type: 'pointer' },
      req_test: { offset: 24, type: 'pointer' },
      req_free: { offset: 32, type: 'pointer' },
    },
  }));

export type ucc_team_p2p_conn_conn_info_lookup_fn = Handle<'ucc_team_p2p_conn_conn_info_lookup_fn'>;
/** `int (*conn_info_lookup)(void *conn_ctx, uint64_t ep, ucc_p2p_conn_t **conn_info, void *request)`, from `ucc/api/ucc.h`. */
export const ucc_team_p2p_conn_conn_info_lookup_fn: CallbackType<
    ucc_team_p2p_conn_conn_info_lookup_fn,
    (conn_ctx: Pointer | null, ep: bigint, conn_info: Pointer | null, request: Pointer | null) => number,
    ($pointer: ucc_team_p2p_conn_conn_info_lookup_fn, conn_ctx: Data, ep: number | bigint, conn_info: Data, request: Data) => number
  > = /* @__PURE__ */ callback(library, 'ucc_team_p2p_conn_conn_info_lookup_fn', {
    result: 'int32',
    parameters: ['void *', 'uint64', 'void *', 'void *'],
    wideParameters: [1],
  });

export type ucc_team_p2p_conn_conn_info_release_fn = Handle<'ucc_team_p2p_conn_conn_info_release_fn'>;
/** `int (*conn_info_release)(ucc_p2p_conn_t *conn_info)`, from `ucc/api/ucc.h`. */
export const ucc_team_p2p_conn_conn_info_release_fn: CallbackType<
    ucc_team_p2p_conn_conn_info_release_fn,
    (conn_info: PointerTo<ucc_p2p_conn_t> | null) => number,
    ($pointer: ucc_team_p2p_conn_conn_info_release_fn, conn_info: Data) => number
  > = /* @__PURE__ */ callback(library, 'ucc_team_p2p_conn_conn_info_release_fn', {
    result: 'int32',
    parameters: ['void *'],
  });

export type ucc_team_p2p_conn_req_test_fn = Handle<'ucc_team_p2p_conn_req_test_fn'>;
/** `ucc_status_t (*req_test)(void *request)`, from `ucc/api/ucc.h`. */
export const ucc_team_p2p_conn_req_test_fn: CallbackType<
    ucc_team_p2p_conn_req_test_fn,
    (request: Pointer | null) => ucc_status_t,
    ($pointer: ucc_team_p2p_conn_req_test_fn, request: Data) => ucc_status_t
  > = /* @__PURE__ */ callback(library, 'ucc_team_p2p_conn_req_test_fn', {
    result: 'int32',
    parameters: ['void *'],
  });

export type ucc_team_p2p_conn_req_free_fn = Handle<'ucc_team_p2p_conn_req_free_fn'>;
/** `ucc_status_t (*req_free)(void *request)`, from `ucc/api/ucc.h`. */
export const ucc_team_p2p_conn_req_free_fn: CallbackType<
    ucc_team_p2p_conn_req_free_fn,
    (request: Pointer | null) => ucc_status_t,
    ($pointer: ucc_team_p2p_conn_req_free_fn, request: Data) => ucc_status_t
  > = /* @__PURE__ */ callback(library, 'ucc_team_p2p_conn_req_free_fn', {
    result: 'int32',
    parameters: ['void *'],
  });

declare enum ucc_post_ordering_t$values {
  UCC_COLLECTIVE_POST_ORDERED = 0,
  UCC_COLLECTIVE_POST_UNORDERED = 1,
  UCC_COLLECTIVE_INIT_ORDERED = 2,
  UCC_COLLECTIVE_INIT_UNORDERED = 3,
  UCC_COLLECTIVE_INIT_AND_POST_ORDERED = 4,
  UCC_COLLECTIVE_INIT_AND_POST_UNORDERED = 5,
}

/**
 * From `ucc/api/ucc.h`.
 *
 * Values: `UCC_COLLECTIVE_POST_ORDERED`, `UCC_COLLECTIVE_POST_UNORDERED`, `UCC_COLLECTIVE_INIT_ORDERED`, `UCC_COLLECTIVE_INIT_UNORDERED`, `UCC_COLLECTIVE_INIT_AND_POST_ORDERED`, `UCC_COLLECTIVE_INIT_AND_POST_UNORDERED`.
 */
export type ucc_post_ordering_t = $.Of<'ucc_post_ordering_t', ucc_post_ordering_t$values>;

declare enum ucc_ep_range_type_t$values {
  UCC_COLLECTIVE_EP_RANGE_CONTIG = 0,
  UCC_COLLECTIVE_EP_RANGE_NONCONTIG = 1,
}

/**
 * From `ucc/api/ucc.h`.
 *
 * Values: `UCC_COLLECTIVE_EP_RANGE_CONTIG`, `UCC_COLLECTIVE_EP_RANGE_NONCONTIG`.
 */
export type ucc_ep_range_type_t = $.Of<'ucc_ep_range_type_t', ucc_ep_range_type_t$values>;

export type ucc_ep_map_strided = Struct<'ucc_ep_map_strided'>;
/** From `ucc/api/ucc.h`. */
export const ucc_ep_map_strided: RecordType<ucc_ep_map_strided, {
    /** `uint64_t start` */
    start: bigint;
    /** `int64_t stride` */
    stride: bigint;
  }, {
    /** `uint64_t start` */
    start?: number | bigint;
    /** `int64_t stride` */
    stride?: number | bigint;
  }> = /* @__PURE__ */ record(library, 'ucc_ep_map_strided', () => ({
    size: 16,
    align: 8,
    fields: {
      start: { offset: 0, type: 'uint64' },
      stride: { offset: 8, type: 'int64' },
    },
  }));

export type ucc_ep_map_array = Struct<'ucc_ep_map_array'>;
/** From `ucc/api/ucc.h`. */
export const ucc_ep_map_array: RecordType<ucc_ep_map_array, {
    /** `void *map` */
    map: Pointer | null;
    /** `size_t elem_size` */
    elem_size: bigint;
  }, {
    /** `void *map` */
    map?: Data;
    /** `size_t elem_size` */
    elem_size?: number | bigint;
  }> = /* @__PURE__ */ record(library, 'ucc_ep_map_array', () => ({
    size: 16,
    align: 8,
    fields: {
      map: { offset: 0, type: 'pointer' },
      elem_size: { offset: 8, type: 'uint64' },
    },
  }));

export type ucc_ep_map_cb = Struct<'ucc_ep_map_cb'>;
/** From `ucc/api/ucc.h`. */
export const ucc_ep_map_cb: RecordType<ucc_ep_map_cb, {
    /** `uint64_t (*cb)(uint64_t ep, void *cb_ctx)` */
    cb: ucc_ep_map_cb_cb_fn | null;
    /** `void *cb_ctx` */
    cb_ctx: Pointer | null;
  }, {
    /** `uint64_t (*cb)(uint64_t ep, void *cb_ctx)` */
    cb?: ucc_ep_map_cb_cb_fn | null;
    /** `void *cb_ctx` */
    cb_ctx?: Data;
  }> = /* @__PURE__ */ record(library, 'ucc_ep_map_cb', () => ({
    size: 16,
    align: 8,
    fields: {
      cb: { offset: 0, type: 'pointer' },
      cb_ctx: { offset: 8, type: 'pointer' },
    },
  }));

export type ucc_ep_map_cb_cb_fn = Handle<'ucc_ep_map_cb_cb_fn'>;
/** `uint64_t (*cb)(uint64_t ep, void *cb_ctx)`, from `ucc/api/ucc.h`. */
export const ucc_ep_map_cb_cb_fn: CallbackType<
    ucc_ep_map_cb_cb_fn,
    (ep: bigint, cb_ctx: Pointer | null) => number | bigint,
    ($pointer: ucc_ep_map_cb_cb_fn, ep: number | bigint, cb_ctx: Data) => bigint
  > = /* @__PURE__ */ callback(library, 'ucc_ep_map_cb_cb_fn', {
    result: 'uint64',
    parameters: ['uint64', 'void *'],
    wideParameters: [0],
    wideResult: true,
  });

/**
 * From `ucc/api/ucc.h`.
 *
 * Values: `UCC_EP_MAP_FULL`, `UCC_EP_MAP_STRIDED`, `UCC_EP_MAP_ARRAY`, `UCC_EP_MAP_CB`.
 */
export type ucc_ep_map_type_t = $.Of<'ucc_ep_map_type_t'>;

export type ucc_ep_map_t = Struct<'ucc_ep_map_t'>;
/** From `ucc/api/ucc.h`. */
export const ucc_ep_map_t: RecordType<ucc_ep_map_t, {
    /**
     * `ucc_ep_map_type_t type`
     *
     * Values: `UCC_EP_MAP_FULL`, `UCC_EP_MAP_STRIDED`, `UCC_EP_MAP_ARRAY`, `UCC_EP_MAP_CB`.
     */
    type: ucc_ep_map_type_t;
    /** `uint64_t ep_num` */
    ep_num: bigint;
    /** `struct ucc_ep_map_strided strided` */
    strided: FieldsOf<typeof ucc_ep_map_strided>;
    /** `struct ucc_ep_map_array array` */
    array: FieldsOf<typeof ucc_ep_map_array>;
    /** `struct ucc_ep_map_cb cb` */
    cb: FieldsOf<typeof ucc_ep_map_cb>;
  }, {
    /**
     * `ucc_ep_map_type_t type`
     *
     * Values: `UCC_EP_MAP_FULL`, `UCC_EP_MAP_STRIDED`, `UCC_EP_MAP_ARRAY`, `UCC_EP_MAP_CB`.
     */
    type?: ucc_ep_map_type_t;
    /** `uint64_t ep_num` */
    ep_num?: number | bigint;
    /** `struct ucc_ep_map_strided strided` */
    strided?: InitOf<typeof ucc_ep_map_strided> | ucc_ep_map_strided;
    /** `struct ucc_ep_map_array array` */
    array?: InitOf<typeof ucc_ep_map_array> | ucc_ep_map_array;
    /** `struct ucc_ep_map_cb cb` */
    cb?: InitOf<typeof ucc_ep_map_cb> | ucc_ep_map_cb;
  }> = /* @__PURE__ */ record(library, 'ucc_ep_map_t', () => ({
    size: 32,
    align: 8,
    fields: {
      type: { offset: 0, type: 'uint32' },
      ep_num: { offset: 8, type: 'uint64' },
      strided: { offset: 16, type: ucc_ep_map_strided },
      array: { offset: 16, type: ucc_ep_map_array },
      cb: { offset: 16, type: ucc_ep_map_cb },
    },
  }));

export type ucc_team_params_t = Struct<'ucc_team_params'>;
/** From `ucc/api/ucc.h`. */
export const ucc_team_params_t: RecordType<ucc_team_params_t, {
    /**
     * `uint64_t mask`
     *
     * Flags, which `create` sets for the fields that it is given: `UCC_TEAM_PARAM_FIELD_ORDERING`, `UCC_TEAM_PARAM_FIELD_OUTSTANDING_COLLS`, `UCC_TEAM_PARAM_FIELD_EP`, `UCC_TEAM_PARAM_FIELD_EP_LIST`, `UCC_TEAM_PARAM_FIELD_EP_RANGE`, `UCC_TEAM_PARAM_FIELD_TEAM_SIZE`, `UCC_TEAM_PARAM_FIELD_SYNC_TYPE`, `UCC_TEAM_PARAM_FIELD_OOB`, `UCC_TEAM_PARAM_FIELD_P2P_CONN`, `UCC_TEAM_PARAM_FIELD_MEM_PARAMS`, `UCC_TEAM_PARAM_FIELD_EP_MAP`, `UCC_TEAM_PARAM_FIELD_ID`, `UCC_TEAM_PARAM_FIELD_FLAGS`.
     */
    mask: $.Of<'ucc_team_params_field', bigint>;
    /**
     * `uint64_t flags`
     *
     * Flags: `UCC_TEAM_FLAG_COLL_WORK_BUFFER`.
     */
    flags: $.Of<'ucc_team_flags', bigint>;
    /**
     * `ucc_post_ordering_t ordering`
     *
     * Values: `UCC_COLLECTIVE_POST_ORDERED`, `UCC_COLLECTIVE_POST_UNORDERED`, `UCC_COLLECTIVE_INIT_ORDERED`, `UCC_COLLECTIVE_INIT_UNORDERED`, `UCC_COLLECTIVE_INIT_AND_POST_ORDERED`, `UCC_COLLECTIVE_INIT_AND_POST_UNORDERED`.
     */
    ordering: ucc_post_ordering_t;
    /** `uint64_t outstanding_colls` */
    outstanding_colls: bigint;
    /** `uint64_t ep` */
    ep: bigint;
    /** `uint64_t *ep_list` */
    ep_list: Pointer | null;
    /**
     * `ucc_ep_range_type_t ep_range`
     *
     * Values: `UCC_COLLECTIVE_EP_RANGE_CONTIG`, `UCC_COLLECTIVE_EP_RANGE_NONCONTIG`.
     */
    ep_range: ucc_ep_range_type_t;
    /** `uint64_t team_size` */
    team_size: bigint;
    /**
     * `ucc_coll_sync_type_t sync_type`
     *
     * Values: `UCC_NO_SYNC_COLLECTIVES`, `UCC_SYNC_COLLECTIVES`.
     */
    sync_type: ucc_coll_sync_type_t;
    /** `ucc_team_oob_coll_t oob` */
    oob: FieldsOf<typeof ucc_oob_coll_t>;
    /** `ucc_team_p2p_conn_t p2p_conn` */
    p2p_conn: FieldsOf<typeof ucc_team_p2p_conn_t>;
    /** `ucc_mem_map_params_t mem_params` */
    mem_params: FieldsOf<typeof ucc_mem_map_params_t>;
    /** `ucc_ep_map_t ep_map` */
    ep_map: FieldsOf<typeof ucc_ep_map_t>;
    /** `uint64_t id` */
    id: bigint;
  }, {
    /**
     * `uint64_t mask`
     *
     * Flags, which `create` sets for the fields that it is given: `UCC_TEAM_PARAM_FIELD_ORDERING`, `UCC_TEAM_PARAM_FIELD_OUTSTANDING_COLLS`, `UCC_TEAM_PARAM_FIELD_EP`, `UCC_TEAM_PARAM_FIELD_EP_LIST`, `UCC_TEAM_PARAM_FIELD_EP_RANGE`, `UCC_TEAM_PARAM_FIELD_TEAM_SIZE`, `UCC_TEAM_PARAM_FIELD_SYNC_TYPE`, `UCC_TEAM_PARAM_FIELD_OOB`, `UCC_TEAM_PARAM_FIELD_P2P_CONN`, `UCC_TEAM_PARAM_FIELD_MEM_PARAMS`, `UCC_TEAM_PARAM_FIELD_EP_MAP`, `UCC_TEAM_PARAM_FIELD_ID`, `UCC_TEAM_PARAM_FIELD_FLAGS`.
     */
    mask?: $.Of<'ucc_team_params_field', number | bigint>;
    /**
     * `uint64_t flags`
     *
     * Flags: `UCC_TEAM_FLAG_COLL_WORK_BUFFER`.
     */
    flags?: $.Of<'ucc_team_flags', number | bigint>;
    /**
     * `ucc_post_ordering_t ordering`
     *
     * Values: `UCC_COLLECTIVE_POST_ORDERED`, `UCC_COLLECTIVE_POST_UNORDERED`, `UCC_COLLECTIVE_INIT_ORDERED`, `UCC_COLLECTIVE_INIT_UNORDERED`, `UCC_COLLECTIVE_INIT_AND_POST_ORDERED`, `UCC_COLLECTIVE_INIT_AND_POST_UNORDERED`.
     */
    ordering?: ucc_post_ordering_t;
    /** `uint64_t outstanding_colls` */
    outstanding_colls?: number | bigint;
    /** `uint64_t ep` */
    ep?: number | bigint;
    /** `uint64_t *ep_list` */
    ep_list?: Data;
    /**
     * `ucc_ep_range_type_t ep_range`
     *
     * Values: `UCC_COLLECTIVE_EP_RANGE_CONTIG`, `UCC_COLLECTIVE_EP_RANGE_NONCONTIG`.
     */
    ep_range?: ucc_ep_range_type_t;
    /** `uint64_t team_size` */
    team_size?: number | bigint;
    /**
     * `ucc_coll_sync_type_t sync_type`
     *
     * Values: `UCC_NO_SYNC_COLLECTIVES`, `UCC_SYNC_COLLECTIVES`.
     */
    sync_type?: ucc_coll_sync_type_t;
    /** `ucc_team_oob_coll_t oob` */
    oob?: InitOf<typeof ucc_oob_coll_t> | ucc_oob_coll_t;
    /** `ucc_team_p2p_conn_t p2p_conn` */
    p2p_conn?: InitOf<typeof ucc_team_p2p_conn_t> | ucc_team_p2p_conn_t;
    /** `ucc_mem_map_params_t mem_params` */
    mem_params?: InitOf<typeof ucc_mem_map_params_t> | ucc_mem_map_params_t;
    /** `ucc_ep_map_t ep_map` */
    ep_map?: InitOf<typeof ucc_ep_map_t> | ucc_ep_map_t;
    /** `uint64_t id` */
    id?: number | bigint;
  }, never, {
    flags: 'UCC_TEAM_PARAM_FIELD_FLAGS';
    ordering: 'UCC_TEAM_PARAM_FIELD_ORDERING';
    outstanding_colls: 'UCC_TEAM_PARAM_FIELD_OUTSTANDING_COLLS';
    ep: 'UCC_TEAM_PARAM_FIELD_EP';
    ep_list: 'UCC_TEAM_PARAM_FIELD_EP_LIST';
    ep_range: 'UCC_TEAM_PARAM_FIELD_EP_RANGE';
    team_size: 'UCC_TEAM_PARAM_FIELD_TEAM_SIZE';
    sync_type: 'UCC_TEAM_PARAM_FIELD_SYNC_TYPE';
    oob: 'UCC_TEAM_PARAM_FIELD_OOB';
    p2p_conn: 'UCC_TEAM_PARAM_FIELD_P2P_CONN';
    mem_params: 'UCC_TEAM_PARAM_FIELD_MEM_PARAMS';
    ep_map: 'UCC_TEAM_PARAM_FIELD_EP_MAP';
    id: 'UCC_TEAM_PARAM_FIELD_ID';
  }> = /* @__PURE__ */ record(library, 'ucc_team_params_t', () => ({
    size: 208,
    align: 8,
    mask: 'mask',
    fields: {
      mask: { offset: 0, type: 'uint64' },
      flags: { offset: 8, type: 'uint64', mask: 0x1000 },
      ordering: { offset: 16, type: 'uint32', mask: 0x1 },
      outstanding_colls: { offset: 24, type: 'uint64', mask: 0x2 },
      ep: { offset: 32, type: 'uint64', mask: 0x4 },
      ep_list: { offset: 40, type: 'pointer', mask: 0x8 },
      ep_range: { offset: 48, type: 'uint32', mask: 0x10 },
      team_size: { offset: 56, type: 'uint64', mask: 0x20 },
      sync_type: { offset: 64, type: 'uint32', mask: 0x40 },
      oob: { offset: 72, type: ucc_oob_coll_t, mask: 0x80 },
      p2p_conn: { offset: 112, type: ucc_team_p2p_conn_t, mask: 0x100 },
      mem_params: { offset: 152, type: ucc_mem_map_params_t, mask: 0x200 },
      ep_map: { offset: 168, type: ucc_ep_map_t, mask: 0x400 },
      id: { offset: 200, type: 'uint64', mask: 0x800 },
    },
  }));

export type ucc_team_attr_t = Struct<'ucc_team_attr'>;
/** From `ucc/api/ucc.h`. */
export const ucc_team_attr_t: RecordType<ucc_team_attr_t, {
    /**
     * `uint64_t mask`
     *
     * Flags, which `create` sets for the fields that it is given: `UCC_TEAM_ATTR_FIELD_POST_ORDERING`, `UCC_TEAM_ATTR_FIELD_OUTSTANDING_CALLS`, `UCC_TEAM_ATTR_FIELD_EP`, `UCC_TEAM_ATTR_FIELD_EP_RANGE`, `UCC_TEAM_ATTR_FIELD_SYNC_TYPE`, `UCC_TEAM_ATTR_FIELD_MEM_PARAMS`, `UCC_TEAM_ATTR_FIELD_SIZE`, `UCC_TEAM_ATTR_FIELD_EPS`.
     */
    mask: $.Of<'ucc_team_attr_field', bigint>;
    /**
     * `ucc_post_ordering_t ordering`
     *
     * Values: `UCC_COLLECTIVE_POST_ORDERED`, `UCC_COLLECTIVE_POST_UNORDERED`, `UCC_COLLECTIVE_INIT_ORDERED`, `UCC_COLLECTIVE_INIT_UNORDERED`, `UCC_COLLECTIVE_INIT_AND_POST_ORDERED`, `UCC_COLLECTIVE_INIT_AND_POST_UNORDERED`.
     */
    ordering: ucc_post_ordering_t;
    /** `uint64_t outstanding_colls` */
    outstanding_colls: bigint;
    /** `uint64_t ep` */
    ep: bigint;
    /**
     * `ucc_ep_range_type_t ep_range`
     *
     * Values: `UCC_COLLECTIVE_EP_RANGE_CONTIG`, `UCC_COLLECTIVE_EP_RANGE_NONCONTIG`.
     */
    ep_range: ucc_ep_range_type_t;
    /**
     * `ucc_coll_sync_type_t sync_type`
     *
     * Values: `UCC_NO_SYNC_COLLECTIVES`, `UCC_SYNC_COLLECTIVES`.
     */
    sync_type: ucc_coll_sync_type_t;
    /** `ucc_mem_map_params_t mem_params` */
    mem_params: FieldsOf<typeof ucc_mem_map_params_t>;
    /** `uint32_t size` */
    size: number;
    /** `uint64_t *eps` */
    eps: Pointer | null;
  }, {
    /**
     * `uint64_t mask`
     *
     * Flags, which `create` sets for the fields that it is given: `UCC_TEAM_ATTR_FIELD_POST_ORDERING`, `UCC_TEAM_ATTR_FIELD_OUTSTANDING_CALLS`, `UCC_TEAM_ATTR_FIELD_EP`, `UCC_TEAM_ATTR_FIELD_EP_RANGE`, `UCC_TEAM_ATTR_FIELD_SYNC_TYPE`, `UCC_TEAM_ATTR_FIELD_MEM_PARAMS`, `UCC_TEAM_ATTR_FIELD_SIZE`, `UCC_TEAM_ATTR_FIELD_EPS`.
     */
    mask?: $.Of<'ucc_team_attr_field', number | bigint>;
    /**
     * `ucc_post_ordering_t ordering`
     *
     * Values: `UCC_COLLECTIVE_POST_ORDERED`, `UCC_COLLECTIVE_POST_UNORDERED`, `UCC_COLLECTIVE_INIT_ORDERED`, `UCC_COLLECTIVE_INIT_UNORDERED`, `UCC_COLLECTIVE_INIT_AND_POST_ORDERED`, `UCC_COLLECTIVE_INIT_AND_POST_UNORDERED`.
     */
    ordering?: ucc_post_ordering_t;
    /** `uint64_t outstanding_colls` */
    outstanding_colls?: number | bigint;
    /** `uint64_t ep` */
    ep?: number | bigint;
    /**
     * `ucc_ep_range_type_t ep_range`
     *
     * Values: `UCC_COLLECTIVE_EP_RANGE_CONTIG`, `UCC_COLLECTIVE_EP_RANGE_NONCONTIG`.
     */
    ep_range?: ucc_ep_range_type_t;
    /**
     * `ucc_coll_sync_type_t sync_type`
     *
     * Values: `UCC_NO_SYNC_COLLECTIVES`, `UCC_SYNC_COLLECTIVES`.
     */
    sync_type?: ucc_coll_sync_type_t;
    /** `ucc_mem_map_params_t mem_params` */
    mem_params?: InitOf<typeof ucc_mem_map_params_t> | ucc_mem_map_params_t;
    /** `uint32_t size` */
    size?: number;
    /** `uint64_t *eps` */
    eps?: Data;
  }, never, {
    ordering: 'UCC_TEAM_ATTR_FIELD_POST_ORDERING';
    outstanding_colls: 'UCC_TEAM_ATTR_FIELD_OUTSTANDING_CALLS';
    ep: 'UCC_TEAM_ATTR_FIELD_EP';
    ep_range: 'UCC_TEAM_ATTR_FIELD_EP_RANGE';
    sync_type: 'UCC_TEAM_ATTR_FIELD_SYNC_TYPE';
    mem_params: 'UCC_TEAM_ATTR_FIELD_MEM_PARAMS';
    size: 'UCC_TEAM_ATTR_FIELD_SIZE';
    eps: 'UCC_TEAM_ATTR_FIELD_EPS';
  }> = /* @__PURE__ */ record(library, 'ucc_team_attr_t', () => ({
    size: 72,
    align: 8,
    mask: 'mask',
    fields: {
      mask: { offset: 0, type: 'uint64' },
      ordering: { offset: 8, type: 'uint32', mask: 0x1 },
      outstanding_colls: { offset: 16, type: 'uint64', mask: 0x2 },
      ep: { offset: 24, type: 'uint64', mask: 0x4 },
      ep_range: { offset: 32, type: 'uint32', mask: 0x8 },
      sync_type: { offset: 36, type: 'uint32', mask: 0x10 },
      mem_params: { offset: 40, type: ucc_mem_map_params_t, mask: 0x20 },
      size: { offset: 56, type: 'uint32', mask: 0x40 },
      eps: { offset: 64, type: 'pointer', mask: 0x80 },
    },
  }));

/**
 * From `ucc/api/ucc.h`.
 *
 * Values: `UCC_COLL_ARGS_FLAG_IN_PLACE`, `UCC_COLL_ARGS_FLAG_PERSISTENT`, `UCC_COLL_ARGS_FLAG_COUNT_64BIT`, `UCC_COLL_ARGS_FLAG_DISPLACEMENTS_64BIT`, `UCC_COLL_ARGS_FLAG_CONTIG_SRC_BUFFER`, `UCC_COLL_ARGS_FLAG_CONTIG_DST_BUFFER`, `UCC_COLL_ARGS_FLAG_TIMEOUT`, `UCC_COLL_ARGS_FLAG_MEM_MAPPED_BUFFERS`, `UCC_COLL_ARGS_FLAG_SRC_MEMH_GLOBAL`, `UCC_COLL_ARGS_FLAG_DST_MEMH_GLOBAL`.
 */
export type ucc_coll_args_flags_t = $.Of<'ucc_coll_args_flags_t'>;

/**
 * From `ucc/api/ucc.h`.
 *
 * Values: `UCC_COLL_ARGS_HINT_OPTIMIZE_OVERLAP_CPU`, `UCC_COLL_ARGS_HINT_OPTIMIZE_OVERLAP_GPU`, `UCC_COLL_ARGS_HINT_OPTIMIZE_LATENCY`, `UCC_COLL_ARGS_HINT_CONTIG_SRC_BUFFER`, `UCC_COLL_ARGS_HINT_CONTIG_DST_BUFFER`.
 */
export type ucc_coll_args_hints_t = $.Of<'ucc_coll_args_hints_t'>;

export type ucc_coll_buffer_info_v_t = Struct<'ucc_coll_buffer_info_v'>;
/** From `ucc/api/ucc.h`. */
export const ucc_coll_buffer_info_v_t: RecordType<ucc_coll_buffer_info_v_t, {
    /** `void *buffer` */
    buffer: Pointer | null;
    /** `ucc_count_t *counts` */
    counts: PointerTo<ucc_count_t> | null;
    /** `ucc_aint_t *displacements` */
    displacements: PointerTo<ucc_aint_t> | null;
    /** `ucc_datatype_t datatype` */
    datatype: bigint;
    /**
     * `ucc_memory_type_t mem_type`
     *
     * Values: `UCC_MEMORY_TYPE_HOST`, `UCC_MEMORY_TYPE_CUDA`, `UCC_MEMORY_TYPE_CUDA_MANAGED`, `UCC_MEMORY_TYPE_ROCM`, `UCC_MEMORY_TYPE_ROCM_MANAGED`, `UCC_MEMORY_TYPE_LAST`, `UCC_MEMORY_TYPE_UNKNOWN`.
     */
    mem_type: ucc_memory_type_t;
  }, {
    /** `void *buffer` */
    buffer?: Data;
    /** `ucc_count_t *counts` */
    counts?: Data;
    /** `ucc_aint_t *displacements` */
    displacements?: Data;
    /** `ucc_datatype_t datatype` */
    datatype?: number | bigint;
    /**
     * `ucc_memory_type_t mem_type`
     *
     * Values: `UCC_MEMORY_TYPE_HOST`, `UCC_MEMORY_TYPE_CUDA`, `UCC_MEMORY_TYPE_CUDA_MANAGED`, `UCC_MEMORY_TYPE_ROCM`, `UCC_MEMORY_TYPE_ROCM_MANAGED`, `UCC_MEMORY_TYPE_LAST`, `UCC_MEMORY_TYPE_UNKNOWN`.
     */
    mem_type?: ucc_memory_type_t;
  }> = /* @__PURE__ */ record(library, 'ucc_coll_buffer_info_v_t', () => ({
    size: 40,
    align: 8,
    fields: {
      buffer: { offset: 0, type: 'pointer' },
      counts: { offset: 8, type: 'pointer' },
      displacements: { offset: 16, type: 'pointer' },
      datatype: { offset: 24, type: 'uint64' },
      mem_type: { offset: 32, type: 'uint32' },
    },
  }));

export type ucc_coll_buffer_info_t = Struct<'ucc_coll_buffer_info'>;
/** From `ucc/api/ucc.h`. */
export const ucc_coll_buffer_info_t: RecordType<ucc_coll_buffer_info_t, {
    /** `void *buffer` */
    buffer: Pointer | null;
    /** `ucc_count_t count` */
    count: bigint;
    /** `ucc_datatype_t datatype` */
    datatype: bigint;
    /**
     * `ucc_memory_type_t mem_type`
     *
     * Values: `UCC_MEMORY_TYPE_HOST`, `UCC_MEMORY_TYPE_CUDA`, `UCC_MEMORY_TYPE_CUDA_MANAGED`, `UCC_MEMORY_TYPE_ROCM`, `UCC_MEMORY_TYPE_ROCM_MANAGED`, `UCC_MEMORY_TYPE_LAST`, `UCC_MEMORY_TYPE_UNKNOWN`.
     */
    mem_type: ucc_memory_type_t;
  }, {
    /** `void *buffer` */
    buffer?: Data;
    /** `ucc_count_t count` */
    count?: number | bigint;
    /** `ucc_datatype_t datatype` */
    datatype?: number | bigint;
    /**
     * `ucc_memory_type_t mem_type`
     *
     * Values: `UCC_MEMORY_TYPE_HOST`, `UCC_MEMORY_TYPE_CUDA`, `UCC_MEMORY_TYPE_CUDA_MANAGED`, `UCC_MEMORY_TYPE_ROCM`, `UCC_MEMORY_TYPE_ROCM_MANAGED`, `UCC_MEMORY_TYPE_LAST`, `UCC_MEMORY_TYPE_UNKNOWN`.
     */
    mem_type?: ucc_memory_type_t;
  }> = /* @__PURE__ */ record(library, 'ucc_coll_buffer_info_t', () => ({
    size: 32,
    align: 8,
    fields: {
      buffer: { offset: 0, type: 'pointer' },
      count: { offset: 8, type: 'uint64' },
      datatype: { offset: 16, type: 'uint64' },
      mem_type: { offset: 24, type: 'uint32' },
    },
  }));

declare enum ucc_error_type_t$values {
  UCC_ERR_TYPE_LOCAL = 0,
  UCC_ERR_TYPE_GLOBAL = 1,
}

/**
 * From `ucc/api/ucc.h`.
 *
 * Values: `UCC_ERR_TYPE_LOCAL`, `UCC_ERR_TYPE_GLOBAL`.
 */
export type ucc_error_type_t = $.Of<'ucc_error_type_t', ucc_error_type_t$values>;

/**
 * From `ucc/api/ucc.h`.
 *
 * Values: `UCC_COLL_ARGS_FIELD_FLAGS`, `UCC_COLL_ARGS_FIELD_TAG`, `UCC_COLL_ARGS_FIELD_CB`, `UCC_COLL_ARGS_FIELD_GLOBAL_WORK_BUFFER`, `UCC_COLL_ARGS_FIELD_ACTIVE_SET`, `UCC_COLL_ARGS_FIELD_MEM_MAP_SRC_MEMH`, `UCC_COLL_ARGS_FIELD_MEM_MAP_DST_MEMH`.
 */
export type ucc_coll_args_field = $.Of<'ucc_coll_args_field'>;

/** From `ucc/api/ucc.h`. */
export type ucc_mem_map_mem_h = Handle<'ucc_mem_map_mem_h'>;

export type ucc_coll_args_t = Struct<'ucc_coll_args'>;
/** From `ucc/api/ucc.h`. */
export const ucc_coll_args_t: RecordType<ucc_coll_args_t, {
    /**
     * `uint64_t mask`
     *
     * Flags, which `create` sets for the fields that it is given: `UCC_COLL_ARGS_FIELD_FLAGS`, `UCC_COLL_ARGS_FIELD_TAG`, `UCC_COLL_ARGS_FIELD_CB`, `UCC_COLL_ARGS_FIELD_GLOBAL_WORK_BUFFER`, `UCC_COLL_ARGS_FIELD_ACTIVE_SET`, `UCC_COLL_ARGS_FIELD_MEM_MAP_SRC_MEMH`, `UCC_COLL_ARGS_FIELD_MEM_MAP_DST_MEMH`.
     */
    mask: $.Of<'ucc_coll_args_field', bigint>;
    /**
     * `ucc_coll_type_t coll_type`
     *
     * Values: `UCC_COLL_TYPE_ALLGATHER`, `UCC_COLL_TYPE_ALLGATHERV`, `UCC_COLL_TYPE_ALLREDUCE`, `UCC_COLL_TYPE_ALLTOALL`, `UCC_COLL_TYPE_ALLTOALLV`, `UCC_COLL_TYPE_BARRIER`, `UCC_COLL_TYPE_BCAST`, `UCC_COLL_TYPE_FANIN`, `UCC_COLL_TYPE_FANOUT`, `UCC_COLL_TYPE_GATHER`, `UCC_COLL_TYPE_GATHERV`, `UCC_COLL_TYPE_REDUCE`, `UCC_COLL_TYPE_REDUCE_SCATTER`, `UCC_COLL_TYPE_REDUCE_SCATTERV`, `UCC_COLL_TYPE_SCATTER`, `UCC_COLL_TYPE_SCATTERV`, `UCC_COLL_TYPE_LAST`.
     */
    coll_type: ucc_coll_type_t;
    src: {
      /** `ucc_coll_buffer_info_t info` */
      info: FieldsOf<typeof ucc_coll_buffer_info_t>;
      /** `ucc_coll_buffer_info_v_t info_v` */
      info_v: FieldsOf<typeof ucc_coll_buffer_info_v_t>;
    };
    dst: {
      /** `ucc_coll_buffer_info_t info` */
      info: FieldsOf<typeof ucc_coll_buffer_info_t>;
      /** `ucc_coll_buffer_info_v_t info_v` */
      info_v: FieldsOf<typeof ucc_coll_buffer_info_v_t>;
    };
    /**
     * `ucc_reduction_op_t op`
     *
     * Values: `UCC_OP_SUM`, `UCC_OP_PROD`, `UCC_OP_MAX`, `UCC_OP_MIN`, `UCC_OP_LAND`, `UCC_OP_LOR`, `UCC_OP_LXOR`, `UCC_OP_BAND`, `UCC_OP_BOR`, `UCC_OP_BXOR`, `UCC_OP_MAXLOC`, `UCC_OP_MINLOC`, `UCC_OP_AVG`, `UCC_OP_LAST`.
     */
    op: ucc_reduction_op_t;
    /**
     * `uint64_t flags`
     *
     * Flags: `UCC_COLL_ARGS_FLAG_IN_PLACE`, `UCC_COLL_ARGS_FLAG_PERSISTENT`, `UCC_COLL_ARGS_FLAG_COUNT_64BIT`, `UCC_COLL_ARGS_FLAG_DISPLACEMENTS_64BIT`, `UCC_COLL_ARGS_FLAG_CONTIG_SRC_BUFFER`, `UCC_COLL_ARGS_FLAG_CONTIG_DST_BUFFER`, `UCC_COLL_ARGS_FLAG_TIMEOUT`, `UCC_COLL_ARGS_FLAG_MEM_MAPPED_BUFFERS`, `UCC_COLL_ARGS_FLAG_SRC_MEMH_GLOBAL`, `UCC_COLL_ARGS_FLAG_DST_MEMH_GLOBAL`, `UCC_COLL_ARGS_HINT_OPTIMIZE_OVERLAP_CPU`, `UCC_COLL_ARGS_HINT_OPTIMIZE_OVERLAP_GPU`, `UCC_COLL_ARGS_HINT_OPTIMIZE_LATENCY`, `UCC_COLL_ARGS_HINT_CONTIG_SRC_BUFFER`, `UCC_COLL_ARGS_HINT_CONTIG_DST_BUFFER`.
     */
    flags: $.Of<'ucc_coll_args_flags_t' | 'ucc_coll_args_hints_t', bigint>;
    /** `uint64_t root` */
    root: bigint;
    /**
     * `ucc_error_type_t error_type`
     *
     * Values: `UCC_ERR_TYPE_LOCAL`, `UCC_ERR_TYPE_GLOBAL`.
     */
    error_type: ucc_error_type_t;
    /** `ucc_coll_id_t tag` */
    tag: ucc_coll_id_t;
    /** `void *global_work_buffer` */
    global_work_buffer: Pointer | null;
    /** `ucc_coll_callback_t cb` */
    cb: FieldsOf<typeof ucc_coll_callback_t>;
    /** `double timeout` */
    timeout: number;
    active_set: {
      /** `uint64_t start` */
      start: bigint;
      /** `int64_t stride` */
      stride: bigint;
      /** `uint64_t size` */
      size: bigint;
    };
    src_memh: {
      /** `ucc_mem_map_mem_h local_memh` */
      local_memh: ucc_mem_map_mem_h | null;
      /** `ucc_mem_map_mem_h *global_memh` */
      global_memh: PointerTo<ucc_mem_map_mem_h> | null;
    };
    dst_memh: {
      /** `ucc_mem_map_mem_h local_memh` */
      local_memh: ucc_mem_map_mem_h | null;
      /** `ucc_mem_map_mem_h *global_memh` */
      global_memh: PointerTo<ucc_mem_map_mem_h> | null;
    };
  }, {
    /**
     * `uint64_t mask`
     *
     * Flags, which `create` sets for the fields that it is given: `UCC_COLL_ARGS_FIELD_FLAGS`, `UCC_COLL_ARGS_FIELD_TAG`, `UCC_COLL_ARGS_FIELD_CB`, `UCC_COLL_ARGS_FIELD_GLOBAL_WORK_BUFFER`, `UCC_COLL_ARGS_FIELD_ACTIVE_SET`, `UCC_COLL_ARGS_FIELD_MEM_MAP_SRC_MEMH`, `UCC_COLL_ARGS_FIELD_MEM_MAP_DST_MEMH`.
     */
    mask?: $.Of<'ucc_coll_args_field', number | bigint>;
    /**
     * `ucc_coll_type_t coll_type`
     *
     * Values: `UCC_COLL_TYPE_ALLGATHER`, `UCC_COLL_TYPE_ALLGATHERV`, `UCC_COLL_TYPE_ALLREDUCE`, `UCC_COLL_TYPE_ALLTOALL`, `UCC_COLL_TYPE_ALLTOALLV`, `UCC_COLL_TYPE_BARRIER`, `UCC_COLL_TYPE_BCAST`, `UCC_COLL_TYPE_FANIN`, `UCC_COLL_TYPE_FANOUT`, `UCC_COLL_TYPE_GATHER`, `UCC_COLL_TYPE_GATHERV`, `UCC_COLL_TYPE_REDUCE`, `UCC_COLL_TYPE_REDUCE_SCATTER`, `UCC_COLL_TYPE_REDUCE_SCATTERV`, `UCC_COLL_TYPE_SCATTER`, `UCC_COLL_TYPE_SCATTERV`, `UCC_COLL_TYPE_LAST`.
     */
    coll_type?: ucc_coll_type_t;
    src?: $.OneOf<{
      /** `ucc_coll_buffer_info_t info` */
      info?: InitOf<typeof ucc_coll_buffer_info_t> | ucc_coll_buffer_info_t;
      /** `ucc_coll_buffer_info_v_t info_v` */
      info_v?: InitOf<typeof ucc_coll_buffer_info_v_t> | ucc_coll_buffer_info_v_t;
    }>;
    dst?: $.OneOf<{
      /** `ucc_coll_buffer_info_t info` */
      info?: InitOf<typeof ucc_coll_buffer_info_t> | ucc_coll_buffer_info_t;
      /** `ucc_coll_buffer_info_v_t info_v` */
      info_v?: InitOf<typeof ucc_coll_buffer_info_v_t> | ucc_coll_buffer_info_v_t;
    }>;
    /**
     * `ucc_reduction_op_t op`
     *
     * Values: `UCC_OP_SUM`, `UCC_OP_PROD`, `UCC_OP_MAX`, `UCC_OP_MIN`, `UCC_OP_LAND`, `UCC_OP_LOR`, `UCC_OP_LXOR`, `UCC_OP_BAND`, `UCC_OP_BOR`, `UCC_OP_BXOR`, `UCC_OP_MAXLOC`, `UCC_OP_MINLOC`, `UCC_OP_AVG`, `UCC_OP_LAST`.
     */
    op?: ucc_reduction_op_t;
    /**
     * `uint64_t flags`
     *
     * Flags: `UCC_COLL_ARGS_FLAG_IN_PLACE`, `UCC_COLL_ARGS_FLAG_PERSISTENT`, `UCC_COLL_ARGS_FLAG_COUNT_64BIT`, `UCC_COLL_ARGS_FLAG_DISPLACEMENTS_64BIT`, `UCC_COLL_ARGS_FLAG_CONTIG_SRC_BUFFER`, `UCC_COLL_ARGS_FLAG_CONTIG_DST_BUFFER`, `UCC_COLL_ARGS_FLAG_TIMEOUT`, `UCC_COLL_ARGS_FLAG_MEM_MAPPED_BUFFERS`, `UCC_COLL_ARGS_FLAG_SRC_MEMH_GLOBAL`, `UCC_COLL_ARGS_FLAG_DST_MEMH_GLOBAL`, `UCC_COLL_ARGS_HINT_OPTIMIZE_OVERLAP_CPU`, `UCC_COLL_ARGS_HINT_OPTIMIZE_OVERLAP_GPU`, `UCC_COLL_ARGS_HINT_OPTIMIZE_LATENCY`, `UCC_COLL_ARGS_HINT_CONTIG_SRC_BUFFER`, `UCC_COLL_ARGS_HINT_CONTIG_DST_BUFFER`.
     */
    flags?: $.Of<'ucc_coll_args_flags_t' | 'ucc_coll_args_hints_t', number | bigint>;
    /** `uint64_t root` */
    root?: number | bigint;
    /**
     * `ucc_error_type_t error_type`
     *
     * Values: `UCC_ERR_TYPE_LOCAL`, `UCC_ERR_TYPE_GLOBAL`.
     */
    error_type?: ucc_error_type_t;
    /** `ucc_coll_id_t tag` */
    tag?: ucc_coll_id_t;
    /** `void *global_work_buffer` */
    global_work_buffer?: Data;
    /** `ucc_coll_callback_t cb` */
    cb?: InitOf<typeof ucc_coll_callback_t> | ucc_coll_callback_t;
    /** `double timeout` */
    timeout?: number;
    active_set?: {
      /** `uint64_t start` */
      start?: number | bigint;
      /** `int64_t stride` */
      stride?: number | bigint;
      /** `uint64_t size` */
      size?: number | bigint;
    };
    src_memh?: $.OneOf<{
      /** `ucc_mem_map_mem_h local_memh` */
      local_memh?: ucc_mem_map_mem_h | null;
      /** `ucc_mem_map_mem_h *global_memh` */
      global_memh?: Data;
    }>;
    dst_memh?: $.OneOf<{
      /** `ucc_mem_map_mem_h local_memh` */
      local_memh?: ucc_mem_map_mem_h | null;
      /** `ucc_mem_map_mem_h *global_memh` */
      global_memh?: Data;
    }>;
  }, never, {
    flags: 'UCC_COLL_ARGS_FIELD_FLAGS';
    tag: 'UCC_COLL_ARGS_FIELD_TAG';
    global_work_buffer: 'UCC_COLL_ARGS_FIELD_GLOBAL_WORK_BUFFER';
    cb: 'UCC_COLL_ARGS_FIELD_CB';
    active_set: 'UCC_COLL_ARGS_FIELD_ACTIVE_SET';
    src_memh: 'UCC_COLL_ARGS_FIELD_MEM_MAP_SRC_MEMH';
    dst_memh: 'UCC_COLL_ARGS_FIELD_MEM_MAP_DST_MEMH';
  }> = /* @__PURE__ */ record(library, 'ucc_coll_args_t', () => ({
    size: 200,
    align: 8,
    mask: 'mask',
    fields: {
      mask: { offset: 0, type: 'uint64' },
      coll_type: { offset: 8, type: 'uint32' },
      src: { offset: 16, type: {
        size: 40,
        align: 8,
        fields: {
          info: { offset: 0, type: ucc_coll_buffer_info_t },
          info_v: { offset: 0, type: ucc_coll_buffer_info_v_t },
        },
      } },
      dst: { offset: 56, type: {
        size: 40,
        align: 8,
        fields: {
          info: { offset: 0, type: ucc_coll_buffer_info_t },
          info_v: { offset: 0, type: ucc_coll_buffer_info_v_t },
        },
      } },
      op: { offset: 96, type: 'uint32' },
      flags: { offset: 104, type: 'uint64', mask: 0x1 },
      root: { offset: 112, type: 'uint64' },
      error_type: { offset: 120, type: 'uint32' },
      tag: { offset: 124, type: 'uint16', mask: 0x2 },
      global_work_buffer: { offset: 128, type: 'pointer', mask: 0x8 },
      cb: { offset: 136, type: ucc_coll_callback_t, mask: 0x4 },
      timeout: { offset: 152, type: 'double' },
      active_set: { offset: 160, type: {
        size: 24,
        align: 8,
        fields: {
          start: { offset: 0, type: 'uint64' },
          stride: { offset: 8, type: 'int64' },
          size: { offset: 16, type: 'uint64' },
        },
      }, mask: 0x10 },
      src_memh: { offset: 184, type: {
        size: 8,
        align: 8,
        fields: {
          local_memh: { offset: 0, type: 'pointer' },
          global_memh: { offset: 0, type: 'pointer' },
        },
      }, mask: 0x20 },
      dst_memh: { offset: 192, type: {
        size: 8,
        align: 8,
        fields: {
          local_memh: { offset: 0, type: 'pointer' },
          global_memh: { offset: 0, type: 'pointer' },
        },
      }, mask: 0x40 },
    },
  }));

/**
 * From `ucc/api/ucc.h`.
 *
 * Values: `UCC_EVENT_COLLECTIVE_POST`, `UCC_EVENT_COLLECTIVE_COMPLETE`, `UCC_EVENT_COMPUTE_COMPLETE`, `UCC_EVENT_OVERFLOW`.
 */
export type ucc_event_type_t = $.Of<'ucc_event_type_t'>;

declare enum ucc_ee_type_t$values {
  UCC_EE_FIRST = 0,
  UCC_EE_CPU_THREAD = 1,
  UCC_EE_ROCM_STREAM = 2,
  UCC_EE_LAST = 3,
}

/**
 * From `ucc/api/ucc.h`.
 *
 * Values: `UCC_EE_FIRST`, `UCC_EE_CUDA_STREAM`, `UCC_EE_CPU_THREAD`, `UCC_EE_ROCM_STREAM`, `UCC_EE_LAST`, `UCC_EE_UNKNOWN`.
 */
export type ucc_ee_type_t = $.Of<'ucc_ee_type_t', ucc_ee_type_t$values>;

export type ucc_ev_t = Struct<'ucc_event'>;
/** From `ucc/api/ucc.h`. */
export const ucc_ev_t: RecordType<ucc_ev_t, {
    /**
     * `ucc_event_type_t ev_type`
     *
     * Values: `UCC_EVENT_COLLECTIVE_POST`, `UCC_EVENT_COLLECTIVE_COMPLETE`, `UCC_EVENT_COMPUTE_COMPLETE`, `UCC_EVENT_OVERFLOW`.
     */
    ev_type: ucc_event_type_t;
    /** `void *ev_context` */
    ev_context: Pointer | null;
    /** `size_t ev_context_size` */
    ev_context_size: bigint;
    /** `ucc_coll_req_h req` */
    req: ucc_coll_req_h | null;
  }, {
    /**
     * `ucc_event_type_t ev_type`
     *
     * Values: `UCC_EVENT_COLLECTIVE_POST`, `UCC_EVENT_COLLECTIVE_COMPLETE`, `UCC_EVENT_COMPUTE_COMPLETE`, `UCC_EVENT_OVERFLOW`.
     */
    ev_type?: ucc_event_type_t;
    /** `void *ev_context` */
    ev_context?: Data;
    /** `size_t ev_context_size` */
    ev_context_size?: number | bigint;
    /** `ucc_coll_req_h req` */
    req?: ucc_coll_req_h | null;
  }> = /* @__PURE__ */ record(library, 'ucc_ev_t', () => ({
    size: 32,
    align: 8,
    fields: {
      ev_type: { offset: 0, type: 'uint32' },
      ev_context: { offset: 8, type: 'pointer' },
      ev_context_size: { offset: 16, type: 'uint64' },
      req: { offset: 24, type: 'pointer' },
    },
  }));

export type ucc_ee_params_t = Struct<'ucc_ee_params'>;
/** From `ucc/api/ucc.h`. */
export const ucc_ee_params_t: RecordType<ucc_ee_params_t, {
    /**
     * `ucc_ee_type_t ee_type`
     *
     * Values: `UCC_EE_FIRST`, `UCC_EE_CUDA_STREAM`, `UCC_EE_CPU_THREAD`, `UCC_EE_ROCM_STREAM`, `UCC_EE_LAST`, `UCC_EE_UNKNOWN`.
     */
    ee_type: ucc_ee_type_t;
    /** `void *ee_context` */
    ee_context: Pointer | null;
    /** `size_t ee_context_size` */
    ee_context_size: bigint;
  }, {
    /**
     * `ucc_ee_type_t ee_type`
     *
     * Values: `UCC_EE_FIRST`, `UCC_EE_CUDA_STREAM`, `UCC_EE_CPU_THREAD`, `UCC_EE_ROCM_STREAM`, `UCC_EE_LAST`, `UCC_EE_UNKNOWN`.
     */
    ee_type?: ucc_ee_type_t;
    /** `void *ee_context` */
    ee_context?: Data;
    /** `size_t ee_context_size` */
    ee_context_size?: number | bigint;
  }> = /* @__PURE__ */ record(library, 'ucc_ee_params_t', () => ({
    size: 24,
    align: 8,
    fields: {
      ee_type: { offset: 0, type: 'uint32' },
      ee_context: { offset: 8, type: 'pointer' },
      ee_context_size: { offset: 16, type: 'uint64' },
    },
  }));

declare enum ucc_mem_map_mode_t$values {
  UCC_MEM_MAP_MODE_EXPORT = 0,
  UCC_MEM_MAP_MODE_IMPORT = 1,
  UCC_MEM_MAP_MODE_EXPORT_OFFLOAD = 2,
  UCC_MEM_MAP_MODE_IMPORT_OFFLOAD = 3,
  UCC_MEM_MAP_MODE_LAST = 4,
}

/**
 * From `ucc/api/ucc.h`.
 *
 * Values: `UCC_MEM_MAP_MODE_EXPORT`, `UCC_MEM_MAP_MODE_IMPORT`, `UCC_MEM_MAP_MODE_EXPORT_OFFLOAD`, `UCC_MEM_MAP_MODE_IMPORT_OFFLOAD`, `UCC_MEM_MAP_MODE_LAST`.
 */
export type ucc_mem_map_mode_t = $.Of<'ucc_mem_map_mode_t', ucc_mem_map_mode_t$values>;

/** From `ucc/api/ucc_def.h`. */
export type ucc_lib_info = Opaque<'ucc_lib_info'>;

/** From `ucc/api/ucc_def.h`. */
export type ucc_lib_h = PointerTo<ucc_lib_info>;

/** From `ucc/api/ucc_def.h`. */
export type ucc_context = Opaque<'ucc_context'>;

/** From `ucc/api/ucc_def.h`. */
export type ucc_context_h = PointerTo<ucc_context>;

/** From `ucc/api/ucc_def.h`. */
export type ucc_team = Opaque<'ucc_team'>;

/** From `ucc/api/ucc_def.h`. */
export type ucc_team_h = PointerTo<ucc_team>;

export type ucc_coll_req_t = Struct<'ucc_coll_req'>;
/** From `ucc/api/ucc_def.h`. */
export const ucc_coll_req_t: RecordType<ucc_coll_req_t, {
    /**
     * `ucc_status_t status`
     *
     * Values: `UCC_OK`, `UCC_INPROGRESS`, `UCC_OPERATION_INITIALIZED`, `UCC_ERR_NOT_SUPPORTED`, `UCC_ERR_NOT_IMPLEMENTED`, `UCC_ERR_INVALID_PARAM`, `UCC_ERR_NO_MEMORY`, `UCC_ERR_NO_RESOURCE`, `UCC_ERR_NO_MESSAGE`, `UCC_ERR_NOT_FOUND`, `UCC_ERR_TIMED_OUT`, `UCC_ERR_IO_ERROR`, `UCC_ERR_LAST`.
     */
    status: ucc_status_t;
  }, {
    /**
     * `ucc_status_t status`
     *
     * Values: `UCC_OK`, `UCC_INPROGRESS`, `UCC_OPERATION_INITIALIZED`, `UCC_ERR_NOT_SUPPORTED`, `UCC_ERR_NOT_IMPLEMENTED`, `UCC_ERR_INVALID_PARAM`, `UCC_ERR_NO_MEMORY`, `UCC_ERR_NO_RESOURCE`, `UCC_ERR_NO_MESSAGE`, `UCC_ERR_NOT_FOUND`, `UCC_ERR_TIMED_OUT`, `UCC_ERR_IO_ERROR`, `UCC_ERR_LAST`.
     */
    status?: ucc_status_t;
  }> = /* @__PURE__ */ record(library, 'ucc_coll_req_t', () => ({
    size: 4,
    align: 4,
    fields: {
      status: { offset: 0, type: 'int32' },
    },
  }));

/** From `ucc/api/ucc_def.h`. */
export type ucc_coll_req_h = PointerTo<ucc_coll_req_t>;

export type ucc_coll_callback_t = Struct<'ucc_coll_callback'>;
/** From `ucc/api/ucc_def.h`. */
export const ucc_coll_callback_t: RecordType<ucc_coll_callback_t, {
    /** `void (*cb)(void *data, ucc_status_t status)` */
    cb: ucc_coll_callback_cb_fn | null;
    /** `void *data` */
    data: Pointer | null;
  }, {
    /** `void (*cb)(void *data, ucc_status_t status)` */
    cb?: ucc_coll_callback_cb_fn | null;
    /** `void *data` */
    data?: Data;
  }> = /* @__PURE__ */ record(library, 'ucc_coll_callback_t', () => ({
    size: 16,
    align: 8,
    fields: {
      cb: { offset: 0, type: 'pointer' },
      data: { offset: 8, type: 'pointer' },
    },
  }));

export type ucc_coll_callback_cb_fn = Handle<'ucc_coll_callback_cb_fn'>;
/** `void (*cb)(void *data, ucc_status_t status)`, from `ucc/api/ucc_def.h`. */
export const ucc_coll_callback_cb_fn: CallbackType<
    ucc_coll_callback_cb_fn,
    (data: Pointer | null, status: ucc_status_t) => void,
    ($pointer: ucc_coll_callback_cb_fn, data: Data, status: ucc_status_t) => void
  > = /* @__PURE__ */ callback(library, 'ucc_coll_callback_cb_fn', {
    result: 'void',
    parameters: ['void *', 'int32'],
  });

/** From `ucc/api/ucc_def.h`. */
export type ucc_mem_handle = Opaque<'ucc_mem_handle'>;

/** From `ucc/api/ucc_def.h`. */
export type ucc_mem_h = PointerTo<ucc_mem_handle>;

/** From `ucc/api/ucc_def.h`. */
export type ucc_lib_config = Opaque<'ucc_lib_config'>;

/** From `ucc/api/ucc_def.h`. */
export type ucc_lib_config_h = PointerTo<ucc_lib_config>;

/** From `ucc/api/ucc_def.h`. */
export type ucc_context_config = Opaque<'ucc_context_config'>;

/** From `ucc/api/ucc_def.h`. */
export type ucc_context_config_h = PointerTo<ucc_context_config>;

/** From `ucc/api/ucc_def.h`. */
export type ucc_count_t = bigint;

/** From `ucc/api/ucc_def.h`. */
export type ucc_aint_t = bigint;

/**
 * From `ucc/api/ucc_def.h`.
 *
 * Values: `UCC_CONFIG_PRINT_CONFIG`, `UCC_CONFIG_PRINT_HEADER`, `UCC_CONFIG_PRINT_DOC`, `UCC_CONFIG_PRINT_HIDDEN`.
 */
export type ucc_config_print_flags_t = $.Of<'ucc_config_print_flags_t'>;

/** From `ucc/api/ucc_def.h`. */
export type ucc_coll_id_t = number;

/** From `ucc/api/ucc_def.h`. */
export type ucc_p2p_conn_t = Handle<'ucc_p2p_conn_t'>;

/** From `ucc/api/ucc_def.h`. */
export type ucc_context_addr_h = Handle<'ucc_context_addr_h'>;

/** From `ucc/api/ucc_def.h`. */
export type ucc_context_addr_len_t = number;

/** From `ucc/api/ucc_def.h`. */
export type ucc_ee = Opaque<'ucc_ee'>;

/** From `ucc/api/ucc_def.h`. */
export type ucc_ee_h = PointerTo<ucc_ee>;

/** From `ucc/api/ucc_def.h`. */
export type ucc_dt_generic_t = Opaque<'ucc_dt_generic'>;

/**
 * From `ucc/api/ucc_def.h`.
 *
 * Values: `UCC_DATATYPE_PREDEFINED`, `UCC_DATATYPE_GENERIC`, `UCC_DATATYPE_SHIFT`, `UCC_DATATYPE_CLASS_MASK`.
 */
export type ucc_dt_type_t = $.Of<'ucc_dt_type_t'>;

declare enum ucc_status_t$values {
  UCC_OK = 0,
  UCC_INPROGRESS = 1,
  UCC_OPERATION_INITIALIZED = 2,
  UCC_ERR_NOT_SUPPORTED = -1,
  UCC_ERR_NOT_IMPLEMENTED = -2,
  UCC_ERR_INVALID_PARAM = -3,
  UCC_ERR_NO_MEMORY = -4,
  UCC_ERR_NO_RESOURCE = -5,
  UCC_ERR_NO_MESSAGE = -6,
  UCC_ERR_NOT_FOUND = -7,
  UCC_ERR_TIMED_OUT = -8,
  UCC_ERR_IO_ERROR = -9,
  UCC_ERR_LAST = -100,
}

/**
 * From `ucc/api/ucc_status.h`.
 *
 * Values: `UCC_OK`, `UCC_INPROGRESS`, `UCC_OPERATION_INITIALIZED`, `UCC_ERR_NOT_SUPPORTED`, `UCC_ERR_NOT_IMPLEMENTED`, `UCC_ERR_INVALID_PARAM`, `UCC_ERR_NO_MEMORY`, `UCC_ERR_NO_RESOURCE`, `UCC_ERR_NO_MESSAGE`, `UCC_ERR_NOT_FOUND`, `UCC_ERR_TIMED_OUT`, `UCC_ERR_IO_ERROR`, `UCC_ERR_LAST`.
 */
export type ucc_status_t = $.Of<'ucc_status_t', ucc_status_t$values>;
