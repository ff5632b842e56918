// Written by ucx-ts generate. Do not edit.

import type * as $ from '../../../src/ffi/index.ts';
import { callback, record } from '../../../src/ffi/index.ts';
import type {
  CallbackType,
  Data,
  FieldsOf,
  Handle,
  InitOf,
  Pointer,
  PointerTo,
  RecordType,
  Ref,
  Struct,
} from '../../../src/ffi/index.ts';
import { library } from '../library.ts';

/** From `pmix_common.h`. */
export type pmix_nspace_t = string;

/** From `pmix_common.h`. */
export type pmix_key_t = string;

/** From `pmix_common.h`. */
export type pmix_rank_t = number;

/** From `pmix_common.h`. */
export type pmix_proc_state_t = number;

/** From `pmix_common.h`. */
export type pmix_job_state_t = number;

/** From `pmix_common.h`. */
export type pmix_status_t = number;

/** From `pmix_common.h`. */
export type pmix_data_type_t = number;

/** From `pmix_common.h`. */
export type pmix_scope_t = number;

/** From `pmix_common.h`. */
export type pmix_data_range_t = number;

/** From `pmix_common.h`. */
export type pmix_persistence_t = number;

/** From `pmix_common.h`. */
export type pmix_info_directives_t = number;

/** From `pmix_common.h`. */
export type pmix_alloc_directive_t = number;

/** From `pmix_common.h`. */
export type pmix_coord_view_t = number;

export type pmix_coord_t = Struct<'pmix_coord'>;
/** From `pmix_common.h`. */
export const pmix_coord_t: RecordType<pmix_coord_t, {
    /** `pmix_coord_view_t view` */
    view: pmix_coord_view_t;
    /** `uint32_t *coord` */
    coord: Pointer | null;
    /** `size_t dims` */
    dims: bigint;
  }, {
    /** `pmix_coord_view_t view` */
    view?: pmix_coord_view_t;
    /** `uint32_t *coord` */
    coord?: Data;
    /** `size_t dims` */
    dims?: number | bigint;
  }> = /* @__PURE__ */ record(library, 'pmix_coord_t', () => ({
    size: 24,
    align: 8,
    fields: {
      view: { offset: 0, type: 'uint8' },
      coord: { offset: 8, type: 'pointer' },
      dims: { offset: 16, type: 'uint64' },
    },
  }));

/** From `pmix_common.h`. */
export type pmix_link_state_t = number;

export type pmix_cpuset_t = Struct<'pmix_cpuset_t'>;
/** From `pmix_common.h`. */
export const pmix_cpuset_t: RecordType<pmix_cpuset_t, {
    /** `char *source` */
    source: Pointer | null;
    /** `void *bitmap` */
    bitmap: Pointer | null;
  }, {
    /** `char *source` */
    source?: string | Data;
    /** `void *bitmap` */
    bitmap?: Data;
  }> = /* @__PURE__ */ record(library, 'pmix_cpuset_t', () => ({
    size: 16,
    align: 8,
    fields: {
      source: { offset: 0, type: 'chars' },
      bitmap: { offset: 8, type: 'pointer' },
    },
  }));

export type pmix_topology_t = Struct<'pmix_topology_t'>;
/** From `pmix_common.h`. */
export const pmix_topology_t: RecordType<pmix_topology_t, {
    /** `char *source` */
    source: Pointer | null;
    /** `void *topology` */
    topology: Pointer | null;
  }, {
    /** `char *source` */
    source?: string | Data;
    /** `void *topology` */
    topology?: Data;
  }> = /* @__PURE__ */ record(library, 'pmix_topology_t', () => ({
    size: 16,
    align: 8,
    fields: {
      source: { offset: 0, type: 'chars' },
      topology: { offset: 8, type: 'pointer' },
    },
  }));

/** From `pmix_common.h`. */
export type pmix_locality_t = number;

export type pmix_geometry_t = Struct<'pmix_geometry'>;
/** From `pmix_common.h`. */
export const pmix_geometry_t: RecordType<pmix_geometry_t, {
    /** `size_t fabric` */
    fabric: bigint;
    /** `char *uuid` */
    uuid: Pointer | null;
    /** `char *osname` */
    osname: Pointer | null;
    /** `pmix_coord_t *coordinates` */
    coordinates: PointerTo<pmix_coord_t> | null;
    /** `size_t ncoords` */
    ncoords: bigint;
  }, {
    /** `size_t fabric` */
    fabric?: number | bigint;
    /** `char *uuid` */
    uuid?: string | Data;
    /** `char *osname` */
    osname?: string | Data;
    /** `pmix_coord_t *coordinates` */
    coordinates?: Ref<pmix_coord_t>;
    /** `size_t ncoords` */
    ncoords?: number | bigint;
  }> = /* @__PURE__ */ record(library, 'pmix_geometry_t', () => ({
    size: 40,
    align: 8,
    fields: {
      fabric: { offset: 0, type: 'uint64' },
      uuid: { offset: 8, type: 'chars' },
      osname: { offset: 16, type: 'chars' },
      coordinates: { offset: 24, type: 'pointer' },
      ncoords: { offset: 32, type: 'uint64' },
    },
  }));

/** From `pmix_common.h`. */
export type pmix_device_type_t = bigint;

export type pmix_device_distance_t = Struct<'pmix_device_distance'>;
/** From `pmix_common.h`. */
export const pmix_device_distance_t: RecordType<pmix_device_distance_t, {
    /** `char *uuid` */
    uuid: Pointer | null;
    /** `char *osname` */
    osname: Pointer | null;
    /** `pmix_device_type_t type` */
    type: bigint;
    /** `uint16_t mindist` */
    mindist: number;
    /** `uint16_t maxdist` */
    maxdist: number;
  }, {
    /** `char *uuid` */
    uuid?: string | Data;
    /** `char *osname` */
    osname?: string | Data;
    /** `pmix_device_type_t type` */
    type?: number | bigint;
    /** `uint16_t mindist` */
    mindist?: number;
    /** `uint16_t maxdist` */
    maxdist?: number;
  }> = /* @__PURE__ */ record(library, 'pmix_device_distance_t', () => ({
    size: 32,
    align: 8,
    fields: {
      uuid: { offset: 0, type: 'chars' },
      osname: { offset: 8, type: 'chars' },
      type: { offset: 16, type: 'uint64' },
      mindist: { offset: 24, type: 'uint16' },
      maxdist: { offset: 26, type: 'uint16' },
    },
  }));

export type pmix_byte_object_t = Struct<'pmix_byte_object'>;
/** From `pmix_common.h`. */
export const pmix_byte_object_t: RecordType<pmix_byte_object_t, {
    /** `char *bytes` */
    bytes: Pointer | null;
    /** `size_t size` */
    size: bigint;
  }, {
    /** `char *bytes` */
    bytes?: string | Data;
    /** `size_t size` */
    size?: number | bigint;
  }> = /* @__PURE__ */ record(library, 'pmix_byte_object_t', () => ({
    size: 16,
    align: 8,
    fields: {
      bytes: { offset: 0, type: 'chars' },
      size: { offset: 8, type: 'uint64' },
    },
  }));

export type pmix_endpoint_t = Struct<'pmix_endpoint'>;
/** From `pmix_common.h`. */
export const pmix_endpoint_t: RecordType<pmix_endpoint_t, {
    /** `char *uuid` */
    uuid: Pointer | null;
    /** `char *osname` */
    osname: Pointer | null;
    /** `pmix_byte_object_t endpt` */
    endpt: FieldsOf<typeof pmix_byte_object_t>;
  }, {
    /** `char *uuid` */
    uuid?: string | Data;
    /** `char *osname` */
    osname?: string | Data;
    /** `pmix_byte_object_t endpt` */
    endpt?: InitOf<typeof pmix_byte_object_t> | pmix_byte_object_t;
  }> = /* @__PURE__ */ record(library, 'pmix_endpoint_t', () => ({
    size: 32,
    align: 8,
    fields: {
      uuid: { offset: 0, type: 'chars' },
      osname: { offset: 8, type: 'chars' },
      endpt: { offset: 16, type: pmix_byte_object_t },
    },
  }));

export type pmix_envar_t = Struct<'pmix_envar_t'>;
/** From `pmix_common.h`. */
export const pmix_envar_t: RecordType<pmix_envar_t, {
    /** `char *envar` */
    envar: Pointer | null;
    /** `char *value` */
    value: Pointer | null;
    /** `char separator` */
    separator: number;
  }, {
    /** `char *envar` */
    envar?: string | Data;
    /** `char *value` */
    value?: string | Data;
    /** `char separator` */
    separator?: number;
  }> = /* @__PURE__ */ record(library, 'pmix_envar_t', () => ({
    size: 24,
    align: 8,
    fields: {
      envar: { offset: 0, type: 'chars' },
      value: { offset: 8, type: 'chars' },
      separator: { offset: 16, type: 'char' },
    },
  }));

export type pmix_proc_t = Struct<'pmix_proc'>;
/** From `pmix_common.h`. */
export const pmix_proc_t: RecordType<pmix_proc_t, {
    /** `pmix_nspace_t nspace` */
    nspace: string;
    /** `pmix_rank_t rank` */
    rank: pmix_rank_t;
  }, {
    /** `pmix_nspace_t nspace` */
    nspace?: string | ArrayBufferView;
    /** `pmix_rank_t rank` */
    rank?: pmix_rank_t;
  }> = /* @__PURE__ */ record(library, 'pmix_proc_t', () => ({
    size: 260,
    align: 4,
    fields: {
      nspace: { offset: 0, type: { element: 'char', length: 256 } },
      rank: { offset: 256, type: 'uint32' },
    },
  }));

export type pmix_proc_info_t = Struct<'pmix_proc_info'>;
/** From `pmix_common.h`. */
export const pmix_proc_info_t: RecordType<pmix_proc_info_t, {
    /** `pmix_proc_t proc` */
    proc: FieldsOf<typeof pmix_proc_t>;
    /** `char *hostname` */
    hostname: Pointer | null;
    /** `char *executable_name` */
    executable_name: Pointer | null;
    /** `pid_t pid` */
    pid: number;
    /** `int exit_code` */
    exit_code: number;
    /** `pmix_proc_state_t state` */
    state: pmix_proc_state_t;
  }, {
    /** `pmix_proc_t proc` */
    proc?: InitOf<typeof pmix_proc_t> | pmix_proc_t;
    /** `char *hostname` */
    hostname?: string | Data;
    /** `char *executable_name` */
    executable_name?: string | Data;
    /** `pid_t pid` */
    pid?: number;
    /** `int exit_code` */
    exit_code?: number;
    /** `pmix_proc_state_t state` */
    state?: pmix_proc_state_t;
  }> = /* @__PURE__ */ record(library, 'pmix_proc_info_t', () => ({
    size: 296,
    align: 8,
    fields: {
      proc: { offset: 0, type: pmix_proc_t },
      hostname: { offset: 264, type: 'chars' },
      executable_name: { offset: 272, type: 'chars' },
      pid: { offset: 280, type: 'int32' },
      exit_code: { offset: 284, type: 'int32' },
      state: { offset: 288, type: 'uint8' },
    },
  }));

export type pmix_data_array_t = Struct<'pmix_data_array'>;
/** From `pmix_common.h`. */
export const pmix_data_array_t: RecordType<pmix_data_array_t, {
    /** `pmix_data_type_t type` */
    type: pmix_data_type_t;
    /** `size_t size` */
    size: bigint;
    /** `void *array` */
    array: Pointer | null;
  }, {
    /** `pmix_data_type_t type` */
    type?: pmix_data_type_t;
    /** `size_t size` */
    size?: number | bigint;
    /** `void *array` */
    array?: Data;
  }> = /* @__PURE__ */ record(library, 'pmix_data_array_t', () => ({
    size: 24,
    align: 8,
    fields: {
      type: { offset: 0, type: 'uint16' },
      size: { offset: 8, type: 'uint64' },
      array: { offset: 16, type: 'pointer' },
    },
  }));

export type pmix_data_buffer_t = Struct<'pmix_data_buffer'>;
/** From `pmix_common.h`. */
export const pmix_data_buffer_t: RecordType<pmix_data_buffer_t, {
    /** `char *base_ptr` */
    base_ptr: Pointer | null;
    /** `char *pack_ptr` */
    pack_ptr: Pointer | null;
    /** `char *unpack_ptr` */
    unpack_ptr: Pointer | null;
    /** `size_t bytes_allocated` */
    bytes_allocated: bigint;
    /** `size_t bytes_used` */
    bytes_used: bigint;
  }, {
    /** `char *base_ptr` */
    base_ptr?: string | Data;
    /** `char *pack_ptr` */
    pack_ptr?: string | Data;
    /** `char *unpack_ptr` */
    unpack_ptr?: string | Data;
    /** `size_t bytes_allocated` */
    bytes_allocated?: number | bigint;
    /** `size_t bytes_used` */
    bytes_used?: number | bigint;
  }> = /* @__PURE__ */ record(library, 'pmix_data_buffer_t', () => ({
    size: 40,
    align: 8,
    fields: {
      base_ptr: { offset: 0, type: 'chars' },
      pack_ptr: { offset: 8, type: 'chars' },
      unpack_ptr: { offset: 16, type: 'chars' },
      bytes_allocated: { offset: 24, type: 'uint64' },
      bytes_used: { offset: 32, type: 'uint64' },
    },
  }));

export type pmix_proc_stats_t = Struct<'pmix_proc_stats'>;
/** From `pmix_common.h`. */
export const pmix_proc_stats_t: RecordType<pmix_proc_stats_t, {
    /** `char *node` */
    node: Pointer | null;
    /** `pmix_proc_t proc` */
    proc: FieldsOf<typeof pmix_proc_t>;
    /** `pid_t pid` */
    pid: number;
    /** `char *cmd` */
    cmd: Pointer | null;
    /** `char state` */
    state: number;
    /** `struct timeval time` */
    time: Buffer & Omit<FieldsOf<typeof timeval>, keyof Buffer>;
    /** `float percent_cpu` */
    percent_cpu: number;
    /** `int32_t priority` */
    priority: number;
    /** `uint16_t num_threads` */
    num_threads: number;
    /** `float pss` */
    pss: number;
    /** `float vsize` */
    vsize: number;
    /** `float rss` */
    rss: number;
    /** `float peak_vsize` */
    peak_vsize: number;
    /** `uint16_t processor` */
    processor: number;
    /** `struct timeval sample_time` */
    sample_time: Buffer & Omit<FieldsOf<typeof timeval>, keyof Buffer>;
  }, {
    /** `char *node` */
    node?: string | Data;
    /** `pmix_proc_t proc` */
    proc?: InitOf<typeof pmix_proc_t> | pmix_proc_t;
    /** `pid_t pid` */
    pid?: number;
    /** `char *cmd` */
    cmd?: string | Data;
    /** `char state` */
    state?: number;
    /** `struct timeval time` */
    time?: InitOf<typeof timeval> | readonly number[] | ArrayBufferView;
    /** `float percent_cpu` */
    percent_cpu?: number;
    /** `int32_t priority` */
    priority?: number;
    /** `uint16_t num_threads` */
    num_threads?: number;
    /** `float pss` */
    pss?: number;
    /** `float vsize` */
    vsize?: number;
    /** `float rss` */
    rss?: number;
    /** `float peak_vsize` */
    peak_vsize?: number;
    /** `uint16_t processor` */
    processor?: number;
    /** `struct timeval sample_time` */
    sample_time?: InitOf<typeof timeval> | readonly number[] | ArrayBufferView;
  }> = /* @__PURE__ */ record(library, 'pmix_proc_stats_t', () => ({
    size: 352,
    align: 8,
    fields: {
      node: { offset: 0, type: 'chars' },
      proc: { offset: 8, type: pmix_proc_t },
      pid: { offset: 268, type: 'int32' },
      cmd: { offset: 272, type: 'chars' },
      state: { offset: 280, type: 'char' },
      time: { offset: 288, type: { element: 'uint8', length: 16, holds: timeval } },
      percent_cpu: { offset: 304, type: 'float' },
      priority: { offset: 308, type: 'int32' },
      num_threads: { offset: 312, type: 'uint16' },
      pss: { offset: 316, type: 'float' },
      vsize: { offset: 320, type: 'float' },
      rss: { offset: 324, type: 'float' },
      peak_vsize: { offset: 328, type: 'float' },
      processor: { offset: 332, type: 'uint16' },
      sample_time: { offset: 336, type: { element: 'uint8', length: 16, holds: timeval } },
    },
  }));

export type pmix_disk_stats_t = Struct<'pmix_disk_stats_t'>;
/** From `pmix_common.h`. */
export const pmix_disk_stats_t: RecordType<pmix_disk_stats_t, {
    /** `char *disk` */
    disk: Pointer | null;
    /** `uint64_t num_reads_completed` */
    num_reads_completed: bigint;
    /** `uint64_t num_reads_merged` */
    num_reads_merged: bigint;
    /** `uint64_t num_sectors_read` */
    num_sectors_read: bigint;
    /** `uint64_t milliseconds_reading` */
    milliseconds_reading: bigint;
    /** `uint64_t num_writes_completed` */
    num_writes_completed: bigint;
    /** `uint64_t num_writes_merged` */
    num_writes_merged: bigint;
    /** `uint64_t num_sectors_written` */
    num_sectors_written: bigint;
    /** `uint64_t milliseconds_writing` */
    milliseconds_writing: bigint;
    /** `uint64_t num_ios_in_progress` */
    num_ios_in_progress: bigint;
    /** `uint64_t milliseconds_io` */
    milliseconds_io: bigint;
    /** `uint64_t weighted_milliseconds_io` */
    weighted_milliseconds_io: bigint;
  }, {
    /** `char *disk` */
    disk?: string | Data;
    /** `uint64_t num_reads_completed` */
    num_reads_completed?: number | bigint;
    /** `uint64_t num_reads_merged` */
    num_reads_merged?: number | bigint;
    /** `uint64_t num_sectors_read` */
    num_sectors_read?: number | bigint;
    /** `uint64_t milliseconds_reading` */
    milliseconds_reading?: number | bigint;
    /** `uint64_t num_writes_completed` */
    num_writes_completed?: number | bigint;
    /** `uint64_t num_writes_merged` */
    num_writes_merged?: number | bigint;
    /** `uint64_t num_sectors_written` */
    num_sectors_written?: number | bigint;
    /** `uint64_t milliseconds_writing` */
    milliseconds_writing?: number | bigint;
    /** `uint64_t num_ios_in_progress` */
    num_ios_in_progress?: number | bigint;
    /** `uint64_t milliseconds_io` */
    milliseconds_io?: number | bigint;
    /** `uint64_t weighted_milliseconds_io` */
    weighted_milliseconds_io?: number | bigint;
  }> = /* @__PURE__ */ record(library, 'pmix_disk_stats_t', () => ({
    size: 96,
    align: 8,
    fields: {
      disk: { offset: 0, type: 'chars' },
      num_reads_completed: { offset: 8, type: 'uint64' },
      num_reads_merged: { offset: 16, type: 'uint64' },
      num_sectors_read: { offset: 24, type: 'uint64' },
      milliseconds_reading: { offset: 32, type: 'uint64' },
      num_writes_completed: { offset: 40, type: 'uint64' },
      num_writes_merged: { offset: 48, type: 'uint64' },
      num_sectors_written: { offset: 56, type: 'uint64' },
      milliseconds_writing: { offset: 64, type: 'uint64' },
      num_ios_in_progress: { offset: 72, type: 'uint64' },
      milliseconds_io: { offset: 80, type: 'uint64' },
      weighted_milliseconds_io: { offset: 88, type: 'uint64' },
    },
  }));

export type pmix_net_stats_t = Struct<'pmix_net_stats_t'>;
/** From `pmix_common.h`. */
export const pmix_net_stats_t: RecordType<pmix_net_stats_t, {
    /** `char *net_interface` */
    net_interface: Pointer | null;
    /** `uint64_t num_bytes_recvd` */
    num_bytes_recvd: bigint;
    /** `uint64_t num_packets_recvd` */
    num_packets_recvd: bigint;
    /** `uint64_t num_recv_errs` */
    num_recv_errs: bigint;
    /** `uint64_t num_bytes_sent` */
    num_bytes_sent: bigint;
    /** `uint64_t num_packets_sent` */
    num_packets_sent: bigint;
    /** `uint64_t num_send_errs` */
    num_send_errs: bigint;
  }, {
    /** `char *net_interface` */
    net_interface?: string | Data;
    /** `uint64_t num_bytes_recvd` */
    num_bytes_recvd?: number | bigint;
    /** `uint64_t num_packets_recvd` */
    num_packets_recvd?: number | bigint;
    /** `uint64_t num_recv_errs` */
    num_recv_errs?: number | bigint;
    /** `uint64_t num_bytes_sent` */
    num_bytes_sent?: number | bigint;
    /** `uint64_t num_packets_sent` */
    num_packets_sent?: number | bigint;
    /** `uint64_t num_send_errs` */
    num_send_errs?: number | bigint;
  }> = /* @__PURE__ */ record(library, 'pmix_net_stats_t', () => ({
    size: 56,
    align: 8,
    fields: {
      net_interface: { offset: 0, type: 'chars' },
      num_bytes_recvd: { offset: 8, type: 'uint64' },
      num_packets_recvd: { offset: 16, type: 'uint64' },
      num_recv_errs: { offset: 24, type: 'uint64' },
      num_bytes_sent: { offset: 32, type: 'uint64' },
      num_packets_sent: { offset: 40, type: 'uint64' },
      num_send_errs: { offset: 48, type: 'uint64' },
    },
  }));

export type pmix_node_stats_t = Struct<'pmix_node_stats_t'>;
/** From `pmix_common.h`. */
export const pmix_node_stats_t: RecordType<pmix_node_stats_t, {
    /** `char *node` */
    node: Pointer | null;
    /** `float la` */
    la: number;
    /** `float la5` */
    la5: number;
    /** `float la15` */
    la15: number;
    /** `float total_mem` */
    total_mem: number;
    /** `float free_mem` */
    free_mem: number;
    /** `float buffers` */
    buffers: number;
    /** `float cached` */
    cached: number;
    /** `float swap_cached` */
    swap_cached: number;
    /** `float swap_total` */
    swap_total: number;
    /** `float swap_free` */
    swap_free: number;
    /** `float mapped` */
    mapped: number;
    /** `struct timeval sample_time` */
    sample_time: Buffer & Omit<FieldsOf<typeof timeval>, keyof Buffer>;
    /** `pmix_disk_stats_t *diskstats` */
    diskstats: PointerTo<pmix_disk_stats_t> | null;
    /** `size_t ndiskstats` */
    ndiskstats: bigint;
    /** `pmix_net_stats_t *netstats` */
    netstats: PointerTo<pmix_net_stats_t> | null;
    /** `size_t nnetstats` */
    nnetstats: bigint;
  }, {
    /** `char *node` */
    node?: string | Data;
    /** `float la` */
    la?: number;
    /** `float la5` */
    la5?: number;
    /** `float la15` */
    la15?: number;
    /** `float total_mem` */
    total_mem?: number;
    /** `float free_mem` */
    free_mem?: number;
    /** `float buffers` */
    buffers?: number;
    /** `float cached` */
    cached?: number;
    /** `float swap_cached` */
    swap_cached?: number;
    /** `float swap_total` */
    swap_total?: number;
    /** `float swap_free` */
    swap_free?: number;
    /** `float mapped` */
    mapped?: number;
    /** `struct timeval sample_time` */
    sample_time?: InitOf<typeof timeval> | readonly number[] | ArrayBufferView;
    /** `pmix_disk_stats_t *diskstats` */
    diskstats?: Ref<pmix_disk_stats_t>;
    /** `size_t ndiskstats` */
    ndiskstats?: number | bigint;
    /** `pmix_net_stats_t *netstats` */
    netstats?: Ref<pmix_net_stats_t>;
    /** `size_t nnetstats` */
    nnetstats?: number | bigint;
  }> = /* @__PURE__ */ record(library, 'pmix_node_stats_t', () => ({
    size: 104,
    align: 8,
    fields: {
      node: { offset: 0, type: 'chars' },
      la: { offset: 8, type: 'float' },
      la5: { offset: 12, type: 'float' },
      la15: { offset: 16, type: 'float' },
      total_mem: { offset: 20, type: 'float' },
      free_mem: { offset: 24, type: 'float' },
      buffers: { offset: 28, type: 'float' },
      cached: { offset: 32, type: 'float' },
      swap_cached: { offset: 36, type: 'float' },
      swap_total: { offset: 40, type: 'float' },
      swap_free: { offset: 44, type: 'float' },
      mapped: { offset: 48, type: 'float' },
      sample_time: { offset: 56, type: { element: 'uint8', length: 16, holds: timeval } },
      diskstats: { offset: 72, type: 'pointer' },
      ndiskstats: { offset: 80, type: 'uint64' },
      netstats: { offset: 88, type: 'pointer' },
      nnetstats: { offset: 96, type: 'uint64' },
    },
  }));

export type pmix_value_t = Struct<'pmix_value'>;
/** From `pmix_common.h`. */
export const pmix_value_t: RecordType<pmix_value_t, {
    /** `pmix_data_type_t type` */
    type: pmix_data_type_t;
    data: {
      /** `_Bool flag` */
      flag: boolean;
      /** `uint8_t byte` */
      byte: number;
      /** `char *string` */
      string: Pointer | null;
      /** `size_t size` */
      size: bigint;
      /** `pid_t pid` */
      pid: number;
      /** `int integer` */
      integer: number;
      /** `int8_t int8` */
      int8: number;
      /** `int16_t int16` */
      int16: number;
      /** `int32_t int32` */
      int32: number;
      /** `int64_t int64` */
      int64: bigint;
      /** `unsigned int uint` */
      uint: number;
      /** `uint8_t uint8` */
      uint8: number;
      /** `uint16_t uint16` */
      uint16: number;
      /** `uint32_t uint32` */
      uint32: number;
      /** `uint64_t uint64` */
      uint64: bigint;
      /** `float fval` */
      fval: number;
      /** `double dval` */
      dval: number;
      /** `struct timeval tv` */
      tv: Buffer & Omit<FieldsOf<typeof timeval>, keyof Buffer>;
      /** `time_t time` */
      time: bigint;
      /** `pmix_status_t status` */
      status: pmix_status_t;
      /** `pmix_rank_t rank` */
      rank: pmix_rank_t;
      /** `pmix_nspace_t *nspace` */
      nspace: Pointer | null;
      /** `pmix_proc_t *proc` */
      proc: PointerTo<pmix_proc_t> | null;
      /** `pmix_byte_object_t bo` */
      bo: FieldsOf<typeof pmix_byte_object_t>;
      /** `pmix_persistence_t persist` */
      persist: pmix_persistence_t;
      /** `pmix_scope_t scope` */
      scope: pmix_scope_t;
      /** `pmix_data_range_t range` */
      range: pmix_data_range_t;
      /** `pmix_proc_state_t state` */
      state: pmix_proc_state_t;
      /** `pmix_proc_info_t *pinfo` */
      pinfo: PointerTo<pmix_proc_info_t> | null;
      /** `pmix_data_array_t *darray` */
      darray: PointerTo<pmix_data_array_t> | null;
      /** `void *ptr` */
      ptr: Pointer | null;
      /** `pmix_alloc_directive_t adir` */
      adir: pmix_alloc_directive_t;
      /** `pmix_envar_t envar` */
      envar: FieldsOf<typeof pmix_envar_t>;
      /** `pmix_coord_t *coord` */
      coord: PointerTo<pmix_coord_t> | null;
      /** `pmix_link_state_t linkstate` */
      linkstate: pmix_link_state_t;
      /** `pmix_job_state_t jstate` */
      jstate: pmix_job_state_t;
      /** `pmix_topology_t *topo` */
      topo: PointerTo<pmix_topology_t> | null;
      /** `pmix_cpuset_t *cpuset` */
      cpuset: PointerTo<pmix_cpuset_t> | null;
      /** `pmix_locality_t locality` */
      locality: pmix_locality_t;
      /** `pmix_geometry_t *geometry` */
      geometry: PointerTo<pmix_geometry_t> | null;
      /** `pmix_device_type_t devtype` */
      devtype: bigint;
      /** `pmix_device_distance_t *devdist` */
      devdist: PointerTo<pmix_device_distance_t> | null;
      /** `pmix_endpoint_t *endpoint` */
      endpoint: PointerTo<pmix_endpoint_t> | null;
      /** `pmix_data_buffer_t *dbuf` */
      dbuf: PointerTo<pmix_data_buffer_t> | null;
      /** `pmix_proc_stats_t *pstats` */
      pstats: PointerTo<pmix_proc_stats_t> | null;
      /** `pmix_disk_stats_t *dkstats` */
      dkstats: PointerTo<pmix_disk_stats_t> | null;
      /** `pmix_net_stats_t *netstats` */
      netstats: PointerTo<pmix_net_stats_t> | null;
      /** `pmix_node_stats_t *ndstats` */
      ndstats: PointerTo<pmix_node_stats_t> | null;
    };
  }, {
    /** `pmix_data_type_t type` */
    type?: pmix_data_type_t;
    data?: $.OneOf<{
      /** `_Bool flag` */
      flag?: boolean;
      /** `uint8_t byte` */
      byte?: number;
      /** `char *string` */
      string?: string | Data;
      /** `size_t size` */
      size?: number | bigint;
      /** `pid_t pid` */
      pid?: number;
      /** `int integer` */
      integer?: number;
      /** `int8_t int8` */
      int8?: number;
      /** `int16_t int16` */
      int16?: number;
      /** `int32_t int32` */
      int32?: number;
      /** `int64_t int64` */
      int64?: number | bigint;
      /** `unsigned int uint` */
      uint?: number;
      /** `uint8_t uint8` */
      uint8?: number;
      /** `uint16_t uint16` */
      uint16?: number;
      /** `uint32_t uint32` */
      uint32?: number;
      /** `uint64_t uint64` */
      uint64?: number | bigint;
      /** `float fval` */
      fval?: number;
      /** `double dval` */
      dval?: number;
      /** `struct timeval tv` */
      tv?: InitOf<typeof timeval> | readonly number[] | ArrayBufferView;
      /** `time_t time` */
      time?: number | bigint;
      /** `pmix_status_t status` */
      status?: pmix_status_t;
      /** `pmix_rank_t rank` */
      rank?: pmix_rank_t;
      /** `pmix_nspace_t *nspace` */
      nspace?: Data;
      /** `pmix_proc_t *proc` */
      proc?: Ref<pmix_proc_t>;
      /** `pmix_byte_object_t bo` */
      bo?: InitOf<typeof pmix_byte_object_t> | pmix_byte_object_t;
      /** `pmix_persistence_t persist` */
      persist?: pmix_persistence_t;
      /** `pmix_scope_t scope` */
      scope?: pmix_scope_t;
      /** `pmix_data_range_t range` */
      range?: pmix_data_range_t;
      /** `pmix_proc_state_t state` */
      state?: pmix_proc_state_t;
      /** `pmix_proc_info_t *pinfo` */
      pinfo?: Ref<pmix_proc_info_t>;
      /** `pmix_data_array_t *darray` */
      darray?: Ref<pmix_data_array_t>;
      /** `void *ptr` */
      ptr?: Data;
      /** `pmix_alloc_directive_t adir` */
      adir?: pmix_alloc_directive_t;
      /** `pmix_envar_t envar` */
      envar?: InitOf<typeof pmix_envar_t> | pmix_envar_t;
      /** `pmix_coord_t *coord` */
      coord?: Ref<pmix_coord_t>;
      /** `pmix_link_state_t linkstate` */
      linkstate?: pmix_link_state_t;
      /** `pmix_job_state_t jstate` */
      jstate?: pmix_job_state_t;
      /** `pmix_topology_t *topo` */
      topo?: Ref<pmix_topology_t>;
      /** `pmix_cpuset_t *cpuset` */
      cpuset?: Ref<pmix_cpuset_t>;
      /** `pmix_locality_t locality` */
      locality?: pmix_locality_t;
      /** `pmix_geometry_t *geometry` */
      geometry?: Ref<pmix_geometry_t>;
      /** `pmix_device_type_t devtype` */
      devtype?: number | bigint;
      /** `pmix_device_distance_t *devdist` */
      devdist?: Ref<pmix_device_distance_t>;
      /** `pmix_endpoint_t *endpoint` */
      endpoint?: Ref<pmix_endpoint_t>;
      /** `pmix_data_buffer_t *dbuf` */
      dbuf?: Ref<pmix_data_buffer_t>;
      /** `pmix_proc_stats_t *pstats` */
      pstats?: Ref<pmix_proc_stats_t>;
      /** `pmix_disk_stats_t *dkstats` */
      dkstats?: Ref<pmix_disk_stats_t>;
      /** `pmix_net_stats_t *netstats` */
      netstats?: Ref<pmix_net_stats_t>;
      /** `pmix_node_stats_t *ndstats` */
      ndstats?: Ref<pmix_node_stats_t>;
    }>;
  }> = /* @__PURE__ */ record(library, 'pmix_value_t', () => ({
    size: 32,
    align: 8,
    fields: {
      type: { offset: 0, type: 'uint16' },
      data: { offset: 8, type: {
        size: 24,
        align: 8,
        fields: {
          flag: { offset: 0, type: 'bool' },
          byte: { offset: 0, type: 'uint8' },
          string: { offset: 0, type: 'chars' },
          size: { offset: 0, type: 'uint64' },
          pid: { offset: 0, type: 'int32' },
          integer: { offset: 0, type: 'int32' },
          int8: { offset: 0, type: 'int8' },
          int16: { offset: 0, type: 'int16' },
          int32: { offset: 0, type: 'int32' },
          int64: { offset: 0, type: 'int64' },
          uint: { offset: 0, type: 'uint32' },
          uint8: { offset: 0, type: 'uint8' },
          uint16: { offset: 0, type: 'uint16' },
          uint32: { offset: 0, type: 'uint32' },
          uint64: { offset: 0, type: 'uint64' },
          fval: { offset: 0, type: 'float' },
          dval: { offset: 0, type: 'double' },
          tv: { offset: 0, type: { element: 'uint8', length: 16, holds: timeval } },
          time: { offset: 0, type: 'int64' },
          status: { offset: 0, type: 'int32' },
          rank: { offset: 0, type: 'uint32' },
          nspace: { offset: 0, type: 'pointer' },
          proc: { offset: 0, type: 'pointer' },
          bo: { offset: 0, type: pmix_byte_object_t },
          persist: { offset: 0, type: 'uint8' },
          scope: { offset: 0, type: 'uint8' },
          range: { offset: 0, type: 'uint8' },
          state: { offset: 0, type: 'uint8' },
          pinfo: { offset: 0, type: 'pointer' },
          darray: { offset: 0, type: 'pointer' },
          ptr: { offset: 0, type: 'pointer' },
          adir: { offset: 0, type: 'uint8' },
          envar: { offset: 0, type: pmix_envar_t },
          coord: { offset: 0, type: 'pointer' },
          linkstate: { offset: 0, type: 'uint8' },
          jstate: { offset: 0, type: 'uint8' },
          topo: { offset: 0, type: 'pointer' },
          cpuset: { offset: 0, type: 'pointer' },
          locality: { offset: 0, type: 'uint16' },
          geometry: { offset: 0, type: 'pointer' },
          devtype: { offset: 0, type: 'uint64' },
          devdist: { offset: 0, type: 'pointer' },
          endpoint: { offset: 0, type: 'pointer' },
          dbuf: { offset: 0, type: 'pointer' },
          pstats: { offset: 0, type: 'pointer' },
          dkstats: { offset: 0, type: 'pointer' },
          netstats: { offset: 0, type: 'pointer' },
          ndstats: { offset: 0, type: 'pointer' },
        },
      } },
    },
  }));

export type pmix_info_t = Struct<'pmix_info'>;
/** From `pmix_common.h`. */
export const pmix_info_t: RecordType<pmix_info_t, {
    /** `pmix_key_t key` */
    key: string;
    /** `pmix_info_directives_t flags` */
    flags: pmix_info_directives_t;
    /** `pmix_value_t value` */
    value: FieldsOf<typeof pmix_value_t>;
  }, {
    /** `pmix_key_t key` */
    key?: string | ArrayBufferView;
    /** `pmix_info_directives_t flags` */
    flags?: pmix_info_directives_t;
    /** `pmix_value_t value` */
    value?: InitOf<typeof pmix_value_t> | pmix_value_t;
  }> = /* @__PURE__ */ record(library, 'pmix_info_t', () => ({
    size: 552,
    align: 8,
    fields: {
      key: { offset: 0, type: { element: 'char', length: 512 } },
      flags: { offset: 512, type: 'uint32' },
      value: { offset: 520, type: pmix_value_t },
    },
  }));

export type pmix_op_cbfunc_t = Handle<'pmix_op_cbfunc_t'>;
/** `void (*pmix_op_cbfunc_t)(pmix_status_t status, void *cbdata)`, from `pmix_common.h`. */
export const pmix_op_cbfunc_t: CallbackType<
    pmix_op_cbfunc_t,
    (status: pmix_status_t, cbdata: Pointer | null) => void,
    ($pointer: pmix_op_cbfunc_t, status: pmix_status_t, cbdata: Data) => void
  > = /* @__PURE__ */ callback(library, 'pmix_op_cbfunc_t', {
    result: 'void',
    parameters: ['int32', 'void *'],
  });

export type timeval = Struct<'timeval'>;
export const timeval: RecordType<timeval, {
    /** `__time_t tv_sec` */
    tv_sec: bigint;
    /** `__suseconds_t tv_usec` */
    tv_usec: bigint;
  }, {
    /** `__time_t tv_sec` */
    tv_sec?: number | bigint;
    /** `__suseconds_t tv_usec` */
    tv_usec?: number | bigint;
  }> = /* @__PURE__ */ record(library, 'timeval', () => ({
    size: 16,
    align: 8,
    fields: {
      tv_sec: { offset: 0, type: 'int64' },
      tv_usec: { offset: 8, type: 'int64' },
    },
  }));
