// Written by ucx-ts generate. Do not edit.

import type * as $ from '../../src/ffi/index.ts';
import { callback, record } from '../../src/ffi/index.ts';
import type {
  CallbackType,
  Data,
  FieldsOf,
  Handle,
  InitOf,
  Layout,
  Opaque,
  Pointer,
  PointerTo,
  RecordType,
  Ref,
  Struct,
} from '../../src/ffi/index.ts';
import { library } from '../library.ts';

export type FILE = Opaque<'FILE'>;

/** From `ucs/async/async_fwd.h`. */
export type ucs_async_context_t = Opaque<'ucs_async_context'>;

export type ucs_async_event_cb_t = Handle<'ucs_async_event_cb_t'>;
/** `void (*ucs_async_event_cb_t)(int id, ucs_event_set_types_t events, void *arg)`, from `ucs/async/async_fwd.h`. */
export const ucs_async_event_cb_t: CallbackType<
    ucs_async_event_cb_t,
    (id: number, events: ucs_event_set_types_t, arg: Pointer | null) => void,
    ($pointer: ucs_async_event_cb_t, id: number, events: ucs_event_set_types_t, arg: Data) => void
  > = /* @__PURE__ */ callback(library, 'ucs_async_event_cb_t', {
    result: 'void',
    parameters: ['int32', 'uint8', 'void *'],
  });

export type ucs_config_parser_t = Struct<'ucs_config_parser'>;
/**
 * From `ucs/config/parser.h`.
 *
 * Its layout differs between releases, so any use of it loads the library.
 */
export const ucs_config_parser_t: RecordType<ucs_config_parser_t, {
    /** `int (*read)(const char *buf, void *dest, const void *arg)` */
    read: ucs_config_parser_read_fn | null;
    /** `int (*write)(char *buf, size_t max, const void *src, const void *arg)` */
    write: ucs_config_parser_write_fn | null;
    /** `ucs_status_t (*clone)(const void *src, void *dest, const void *arg)` */
    clone: ucs_config_parser_clone_fn | null;
    /** `void (*release)(void *ptr, const void *arg)` */
    release: ucs_config_parser_release_fn | null;
    /** `void (*help)(char *buf, size_t max, const void *arg)` */
    help: ucs_config_parser_help_fn | null;
    /**
     * `void (*doc)(ucs_string_buffer_t *strb, const void *arg)`
     *
     * @since UCX 1.17
     */
    doc: ucs_config_parser_doc_fn | null;
    /** `const void *arg` */
    arg: Pointer | null;
  }, {
    /** `int (*read)(const char *buf, void *dest, const void *arg)` */
    read?: ucs_config_parser_read_fn | null;
    /** `int (*write)(char *buf, size_t max, const void *src, const void *arg)` */
    write?: ucs_config_parser_write_fn | null;
    /** `ucs_status_t (*clone)(const void *src, void *dest, const void *arg)` */
    clone?: ucs_config_parser_clone_fn | null;
    /** `void (*release)(void *ptr, const void *arg)` */
    release?: ucs_config_parser_release_fn | null;
    /** `void (*help)(char *buf, size_t max, const void *arg)` */
    help?: ucs_config_parser_help_fn | null;
    /**
     * `void (*doc)(ucs_string_buffer_t *strb, const void *arg)`
     *
     * @since UCX 1.17
     */
    doc?: ucs_config_parser_doc_fn | null;
    /** `const void *arg` */
    arg?: Data;
  }> = /* @__PURE__ */ record(library, 'ucs_config_parser_t', () => library.pick<Layout>({
    '1.13': {
      size: 48,
      align: 8,
      fields: {
        read: { offset: 0, type: 'pointer' },
        write: { offset: 8, type: 'pointer' },
        clone: { offset: 16, type: 'pointer' },
        release: { offset: 24, type: 'pointer' },
        help: { offset: 32, type: 'pointer' },
        arg: { offset: 40, type: 'pointer' },
      },
      absent: ['doc'],
    },
    '1.17': {
      size: 56,
      align: 8,
      fields: {
        read: { offset: 0, type: 'pointer' },
        write: { offset: 8, type: 'pointer' },
        clone: { offset: 16, type: 'pointer' },
        release: { offset: 24, type: 'pointer' },
        help: { offset: 32, type: 'pointer' },
        doc: { offset: 40, type: 'pointer' },
        arg: { offset: 48, type: 'pointer' },
      },
    },
  }));

export type ucs_config_parser_read_fn = Handle<'ucs_config_parser_read_fn'>;
/** `int (*read)(const char *buf, void *dest, const void *arg)`, from `ucs/config/parser.h`. */
export const ucs_config_parser_read_fn: CallbackType<
    ucs_config_parser_read_fn,
    (buf: string | null, dest: Pointer | null, arg: Pointer | null) => number,
    ($pointer: ucs_config_parser_read_fn, buf: string | Data, dest: Data, arg: Data) => number
  > = /* @__PURE__ */ callback(library, 'ucs_config_parser_read_fn', {
    result: 'int32',
    parameters: ['str', 'void *', 'void *'],
  });

export type ucs_config_parser_write_fn = Handle<'ucs_config_parser_write_fn'>;
/** `int (*write)(char *buf, size_t max, const void *src, const void *arg)`, from `ucs/config/parser.h`. */
export const ucs_config_parser_write_fn: CallbackType<
    ucs_config_parser_write_fn,
    (buf: Pointer | null, max: number, src: Pointer | null, arg: Pointer | null) => number,
    ($pointer: ucs_config_parser_write_fn, buf: Data, max: number | bigint, src: Data, arg: Data) => number
  > = /* @__PURE__ */ callback(library, 'ucs_config_parser_write_fn', {
    result: 'int32',
    parameters: ['void *', 'size_t', 'void *', 'void *'],
  });

export type ucs_config_parser_clone_fn = Handle<'ucs_config_parser_clone_fn'>;
/** `ucs_status_t (*clone)(const void *src, void *dest, const void *arg)`, from `ucs/config/parser.h`. */
export const ucs_config_parser_clone_fn: CallbackType<
    ucs_config_parser_clone_fn,
    (src: Pointer | null, dest: Pointer | null, arg: Pointer | null) => ucs_status_t,
    ($pointer: ucs_config_parser_clone_fn, src: Data, dest: Data, arg: Data) => ucs_status_t
  > = /* @__PURE__ */ callback(library, 'ucs_config_parser_clone_fn', {
    result: 'int8',
    parameters: ['void *', 'void *', 'void *'],
  });

export type ucs_config_parser_release_fn = Handle<'ucs_config_parser_release_fn'>;
/** `void (*release)(void *ptr, const void *arg)`, from `ucs/config/parser.h`. */
export const ucs_config_parser_release_fn: CallbackType<
    ucs_config_parser_release_fn,
    (ptr: Pointer | null, arg: Pointer | null) => void,
    ($pointer: ucs_config_parser_release_fn, ptr: Data, arg: Data) => void
  > = /* @__PURE__ */ callback(library, 'ucs_config_parser_release_fn', {
    result: 'void',
    parameters: ['void *', 'void *'],
  });

export type ucs_config_parser_help_fn = Handle<'ucs_config_parser_help_fn'>;
/** `void (*help)(char *buf, size_t max, const void *arg)`, from `ucs/config/parser.h`. */
export const ucs_config_parser_help_fn: CallbackType<
    ucs_config_parser_help_fn,
    (buf: Pointer | null, max: number, arg: Pointer | null) => void,
    ($pointer: ucs_config_parser_help_fn, buf: Data, max: number | bigint, arg: Data) => void
  > = /* @__PURE__ */ callback(library, 'ucs_config_parser_help_fn', {
    result: 'void',
    parameters: ['void *', 'size_t', 'void *'],
  });

export type ucs_config_parser_doc_fn = Handle<'ucs_config_parser_doc_fn'>;
/**
 * `void (*doc)(ucs_string_buffer_t *strb, const void *arg)`, from `ucs/config/parser.h`.
 *
 * @since UCX 1.17
 */
export const ucs_config_parser_doc_fn: CallbackType<
    ucs_config_parser_doc_fn,
    (strb: PointerTo<ucs_string_buffer_t> | null, arg: Pointer | null) => void,
    ($pointer: ucs_config_parser_doc_fn, strb: Ref<ucs_string_buffer_t>, arg: Data) => void
  > = /* @__PURE__ */ callback(library, 'ucs_config_parser_doc_fn', {
    result: 'void',
    parameters: ['void *', 'void *'],
  });

export type ucs_config_field_t = Struct<'ucs_config_field'>;
/**
 * From `ucs/config/parser.h`.
 *
 * Its layout differs between releases, so any use of it loads the library.
 */
export const ucs_config_field_t: RecordType<ucs_config_field_t, {
    /** `const char *name` */
    name: string | null;
    /** `const char *dfl_value` */
    dfl_value: string | null;
    /** `const char *doc` */
    doc: string | null;
    /** `size_t offset` */
    offset: bigint;
    /** `ucs_config_parser_t parser` */
    parser: FieldsOf<typeof ucs_config_parser_t>;
  }, {
    /** `const char *name` */
    name?: string | Data;
    /** `const char *dfl_value` */
    dfl_value?: string | Data;
    /** `const char *doc` */
    doc?: string | Data;
    /** `size_t offset` */
    offset?: number | bigint;
    /** `ucs_config_parser_t parser` */
    parser?: InitOf<typeof ucs_config_parser_t> | ucs_config_parser_t;
  }> = /* @__PURE__ */ record(library, 'ucs_config_field_t', () => library.pick<Layout>({
    '1.13': {
      size: 80,
      align: 8,
      fields: {
        name: { offset: 0, type: 'string' },
        dfl_value: { offset: 8, type: 'string' },
        doc: { offset: 16, type: 'string' },
        offset: { offset: 24, type: 'uint64' },
        parser: { offset: 32, type: ucs_config_parser_t },
      },
    },
    '1.17': {
      size: 88,
      align: 8,
      fields: {
        name: { offset: 0, type: 'string' },
        dfl_value: { offset: 8, type: 'string' },
        doc: { offset: 16, type: 'string' },
        offset: { offset: 24, type: 'uint64' },
        parser: { offset: 32, type: ucs_config_parser_t },
      },
    },
  }));

export type ucs_config_global_list_entry_t = Struct<'ucs_config_global_list_entry'>;
/**
 * From `ucs/config/parser.h`.
 *
 * Its layout differs between releases, so any use of it loads the library.
 */
export const ucs_config_global_list_entry_t: RecordType<ucs_config_global_list_entry_t, {
    /** `const char *name` */
    name: string | null;
    /** `const char *prefix` */
    prefix: string | null;
    /** `ucs_config_field_t *table` */
    table: PointerTo<ucs_config_field_t> | null;
    /** `size_t size` */
    size: bigint;
    /** `ucs_list_link_t list` */
    list: FieldsOf<typeof ucs_list_link_t>;
    /**
     * `uint8_t flags`
     *
     * @since UCX 1.15
     */
    flags: number;
  }, {
    /** `const char *name` */
    name?: string | Data;
    /** `const char *prefix` */
    prefix?: string | Data;
    /** `ucs_config_field_t *table` */
    table?: Ref<ucs_config_field_t>;
    /** `size_t size` */
    size?: number | bigint;
    /** `ucs_list_link_t list` */
    list?: InitOf<typeof ucs_list_link_t> | ucs_list_link_t;
    /**
     * `uint8_t flags`
     *
     * @since UCX 1.15
     */
    flags?: number;
  }> = /* @__PURE__ */ record(library, 'ucs_config_global_list_entry_t', () => library.pick<Layout>({
    '1.13': {
      size: 48,
      align: 8,
      fields: {
        name: { offset: 0, type: 'string' },
        prefix: { offset: 8, type: 'string' },
        table: { offset: 16, type: 'pointer' },
        size: { offset: 24, type: 'uint64' },
        list: { offset: 32, type: ucs_list_link_t },
      },
      absent: ['flags'],
    },
    '1.15': {
      size: 56,
      align: 8,
      fields: {
        name: { offset: 0, type: 'string' },
        prefix: { offset: 8, type: 'string' },
        table: { offset: 16, type: 'pointer' },
        size: { offset: 24, type: 'uint64' },
        list: { offset: 32, type: ucs_list_link_t },
        flags: { offset: 48, type: 'uint8' },
      },
    },
  }));

declare enum ucs_log_level_t$values {
  UCS_LOG_LEVEL_FATAL = 0,
  UCS_LOG_LEVEL_ERROR = 1,
  UCS_LOG_LEVEL_WARN = 2,
  UCS_LOG_LEVEL_DIAG = 3,
  UCS_LOG_LEVEL_INFO = 4,
  UCS_LOG_LEVEL_DEBUG = 5,
  UCS_LOG_LEVEL_TRACE = 6,
  UCS_LOG_LEVEL_TRACE_REQ = 7,
  UCS_LOG_LEVEL_TRACE_DATA = 8,
  UCS_LOG_LEVEL_TRACE_ASYNC = 9,
  UCS_LOG_LEVEL_TRACE_FUNC = 10,
  UCS_LOG_LEVEL_TRACE_POLL = 11,
  UCS_LOG_LEVEL_LAST = 12,
  UCS_LOG_LEVEL_PRINT = 13,
}

/**
 * From `ucs/config/types.h`.
 *
 * Values: `UCS_LOG_LEVEL_FATAL`, `UCS_LOG_LEVEL_ERROR`, `UCS_LOG_LEVEL_WARN`, `UCS_LOG_LEVEL_DIAG`, `UCS_LOG_LEVEL_INFO`, `UCS_LOG_LEVEL_DEBUG`, `UCS_LOG_LEVEL_TRACE`, `UCS_LOG_LEVEL_TRACE_REQ`, `UCS_LOG_LEVEL_TRACE_DATA`, `UCS_LOG_LEVEL_TRACE_ASYNC`, `UCS_LOG_LEVEL_TRACE_FUNC`, `UCS_LOG_LEVEL_TRACE_POLL`, `UCS_LOG_LEVEL_LAST`, `UCS_LOG_LEVEL_PRINT`.
 */
export type ucs_log_level_t = $.Of<'ucs_log_level_t', ucs_log_level_t$values>;

declare enum ucs_async_mode_t$values {
  UCS_ASYNC_MODE_SIGNAL = 0,
  UCS_ASYNC_MODE_THREAD = 1,
  UCS_ASYNC_MODE_THREAD_MUTEX = 2,
  UCS_ASYNC_MODE_POLL = 3,
  UCS_ASYNC_MODE_LAST = 4,
}

/**
 * From `ucs/config/types.h`.
 *
 * Values: `UCS_ASYNC_MODE_SIGNAL`, `UCS_ASYNC_MODE_THREAD`, `UCS_ASYNC_MODE_THREAD_SPINLOCK`, `UCS_ASYNC_MODE_THREAD_MUTEX`, `UCS_ASYNC_MODE_POLL`, `UCS_ASYNC_MODE_LAST`.
 */
export type ucs_async_mode_t = $.Of<'ucs_async_mode_t', ucs_async_mode_t$values>;

/**
 * From `ucs/config/types.h`.
 *
 * Values: `UCS_CONFIG_PRINT_CONFIG`, `UCS_CONFIG_PRINT_HEADER`, `UCS_CONFIG_PRINT_DOC`, `UCS_CONFIG_PRINT_HIDDEN`, `UCS_CONFIG_PRINT_COMMENT_DEFAULT`.
 */
export type ucs_config_print_flags_t = $.Of<'ucs_config_print_flags_t'>;

export type ucs_sock_addr_t = Struct<'ucs_sock_addr'>;
/** From `ucs/config/types.h`. */
export const ucs_sock_addr_t: RecordType<ucs_sock_addr_t, {
    /** `const struct sockaddr *addr` */
    addr: Pointer | null;
    /** `socklen_t addrlen` */
    addrlen: number;
  }, {
    /** `const struct sockaddr *addr` */
    addr?: Data;
    /** `socklen_t addrlen` */
    addrlen?: number;
  }> = /* @__PURE__ */ record(library, 'ucs_sock_addr_t', () => ({
    size: 16,
    align: 8,
    fields: {
      addr: { offset: 0, type: 'pointer' },
      addrlen: { offset: 8, type: 'uint32' },
    },
  }));

export type ucs_callbackq_t = Struct<'ucs_callbackq'>;
/**
 * From `ucs/datastruct/callbackq.h`.
 *
 * Its layout differs between releases, so any use of it loads the library.
 */
export const ucs_callbackq_t: RecordType<ucs_callbackq_t, {
    /** `ucs_callbackq_elem_t fast_elems[8]` */
    fast_elems: Array<FieldsOf<typeof ucs_callbackq_elem_t>>;
    /** `ucs_callbackq_priv_t *priv` */
    priv: PointerTo<ucs_callbackq_priv_t> | null;
  }, {
    /** `ucs_callbackq_elem_t fast_elems[8]` */
    fast_elems?: ReadonlyArray<InitOf<typeof ucs_callbackq_elem_t> | ucs_callbackq_elem_t> | ArrayBufferView;
    /** `ucs_callbackq_priv_t *priv` */
    priv?: PointerTo<ucs_callbackq_priv_t> | null;
  }> = /* @__PURE__ */ record(library, 'ucs_callbackq_t', () => library.pick<Layout>({
    '1.13': {
      size: 264,
      align: 8,
      fields: {
        fast_elems: { offset: 0, type: { element: ucs_callbackq_elem_t, length: 8 } },
        priv: { offset: 192, type: { element: 'char', length: 72 } },
      },
    },
    '1.16': {
      size: 136,
      align: 8,
      fields: {
        fast_elems: { offset: 0, type: { element: ucs_callbackq_elem_t, length: 8 } },
        priv: { offset: 128, type: 'pointer' },
      },
    },
  }));

export type ucs_callbackq_elem_t = Struct<'ucs_callbackq_elem'>;
/**
 * From `ucs/datastruct/callbackq.h`.
 *
 * Its layout differs between releases, so any use of it loads the library.
 */
export const ucs_callbackq_elem_t: RecordType<ucs_callbackq_elem_t, {
    /** `ucs_callback_t cb`, which is `unsigned int (*ucs_callback_t)(void *arg)` */
    cb: ucs_callback_t | null;
    /** `void *arg` */
    arg: Pointer | null;
    /**
     * `unsigned int flags`
     *
     * @deprecated UCX 1.16 removed it.
     */
    flags: number;
    /**
     * `int id`
     *
     * @deprecated UCX 1.16 removed it.
     */
    id: number;
  }, {
    /** `ucs_callback_t cb`, which is `unsigned int (*ucs_callback_t)(void *arg)` */
    cb?: ucs_callback_t | null;
    /** `void *arg` */
    arg?: Data;
    /**
     * `unsigned int flags`
     *
     * @deprecated UCX 1.16 removed it.
     */
    flags?: number;
    /**
     * `int id`
     *
     * @deprecated UCX 1.16 removed it.
     */
    id?: number;
  }> = /* @__PURE__ */ record(library, 'ucs_callbackq_elem_t', () => library.pick<Layout>({
    '1.13': {
      size: 24,
      align: 8,
      fields: {
        cb: { offset: 0, type: 'pointer' },
        arg: { offset: 8, type: 'pointer' },
        flags: { offset: 16, type: 'uint32' },
        id: { offset: 20, type: 'int32' },
      },
    },
    '1.16': {
      size: 16,
      align: 8,
      fields: {
        cb: { offset: 0, type: 'pointer' },
        arg: { offset: 8, type: 'pointer' },
      },
      absent: ['flags', 'id'],
    },
  }));

export type ucs_callback_t = Handle<'ucs_callback_t'>;
/** `unsigned int (*ucs_callback_t)(void *arg)`, from `ucs/datastruct/callbackq.h`. */
export const ucs_callback_t: CallbackType<
    ucs_callback_t,
    (arg: Pointer | null) => number,
    ($pointer: ucs_callback_t, arg: Data) => number
  > = /* @__PURE__ */ callback(library, 'ucs_callback_t', {
    result: 'uint32',
    parameters: ['void *'],
  });

/**
 * From `ucs/datastruct/callbackq.h`.
 *
 * @since UCX 1.16
 */
export type ucs_callbackq_priv_t = Opaque<'ucs_callbackq_priv'>;

export type ucs_linear_func_t = Struct<'ucs_linear_func_t'>;
/** From `ucs/datastruct/linear_func.h`. */
export const ucs_linear_func_t: RecordType<ucs_linear_func_t, {
    /** `double c` */
    c: number;
    /** `double m` */
    m: number;
  }, {
    /** `double c` */
    c?: number;
    /** `double m` */
    m?: number;
  }> = /* @__PURE__ */ record(library, 'ucs_linear_func_t', () => ({
    size: 16,
    align: 8,
    fields: {
      c: { offset: 0, type: 'double' },
      m: { offset: 8, type: 'double' },
    },
  }));

export type ucs_list_link_t = Struct<'ucs_list_link'>;
/** From `ucs/datastruct/list.h`. */
export const ucs_list_link_t: RecordType<ucs_list_link_t, {
    /** `struct ucs_list_link *prev` */
    prev: PointerTo<ucs_list_link_t> | null;
    /** `struct ucs_list_link *next` */
    next: PointerTo<ucs_list_link_t> | null;
  }, {
    /** `struct ucs_list_link *prev` */
    prev?: Ref<ucs_list_link_t>;
    /** `struct ucs_list_link *next` */
    next?: Ref<ucs_list_link_t>;
  }> = /* @__PURE__ */ record(library, 'ucs_list_link_t', () => ({
    size: 16,
    align: 8,
    fields: {
      prev: { offset: 0, type: 'pointer' },
      next: { offset: 8, type: 'pointer' },
    },
  }));

export type ucs_string_buffer_t = Struct<'ucs_string_buffer_t'>;
/**
 * From `ucs/datastruct/string_buffer.h`.
 *
 * Its layout differs between releases, so any use of it loads the library.
 *
 * @since UCX 1.16
 */
export const ucs_string_buffer_t: RecordType<ucs_string_buffer_t, {
    /**
     * `char *buffer`
     *
     * @since UCX 1.17
     */
    buffer: Pointer | null;
    /**
     * `size_t length`
     *
     * @since UCX 1.17
     */
    length: bigint;
    /**
     * `size_t capacity : 63`
     *
     * @since UCX 1.17
     */
    capacity: bigint;
    /**
     * `uint8_t is_fixed : 1`
     *
     * @since UCX 1.17
     */
    is_fixed: number;
    /**
     * `ucs_array_string_buffer_t str`
     *
     * @deprecated UCX 1.17 removed it.
     */
    str: FieldsOf<typeof ucs_array_string_buffer_t>;
  }, {
    /**
     * `char *buffer`
     *
     * @since UCX 1.17
     */
    buffer?: string | Data;
    /**
     * `size_t length`
     *
     * @since UCX 1.17
     */
    length?: number | bigint;
    /**
     * `size_t capacity : 63`
     *
     * @since UCX 1.17
     */
    capacity?: number | bigint;
    /**
     * `uint8_t is_fixed : 1`
     *
     * @since UCX 1.17
     */
    is_fixed?: number;
    /**
     * `ucs_array_string_buffer_t str`
     *
     * @deprecated UCX 1.17 removed it.
     */
    str?: InitOf<typeof ucs_array_string_buffer_t> | ucs_array_string_buffer_t;
  }> = /* @__PURE__ */ record(library, 'ucs_string_buffer_t', () => library.pick<Layout>({
    '1.16': {
      size: 24,
      align: 8,
      fields: {
        str: { offset: 0, type: ucs_array_string_buffer_t },
      },
      absent: ['buffer', 'length', 'capacity', 'is_fixed'],
    },
    '1.17': {
      size: 24,
      align: 8,
      fields: {
        buffer: { offset: 0, type: 'chars' },
        length: { offset: 8, type: 'uint64' },
        capacity: { offset: 16, type: 'uint64', bits: [0, 63] },
        is_fixed: { offset: 23, type: 'uint8', bits: [7, 1] },
      },
      absent: ['str'],
    },
  }));

export type ucs_array_string_buffer_t = Struct<'ucs_array_string_buffer_t'>;
/**
 * From `ucs/datastruct/string_buffer.h`.
 *
 * @since UCX 1.16
 * @deprecated UCX 1.17 removed it.
 */
export const ucs_array_string_buffer_t: RecordType<ucs_array_string_buffer_t, {
    /** `char *buffer` */
    buffer: Pointer | null;
    /** `size_t length` */
    length: bigint;
    /** `size_t capacity` */
    capacity: bigint;
  }, {
    /** `char *buffer` */
    buffer?: string | Data;
    /** `size_t length` */
    length?: number | bigint;
    /** `size_t capacity` */
    capacity?: number | bigint;
  }> = /* @__PURE__ */ record(library, 'ucs_array_string_buffer_t', () => ({
    size: 24,
    align: 8,
    fields: {
      buffer: { offset: 0, type: 'chars' },
      length: { offset: 8, type: 'uint64' },
      capacity: { offset: 16, type: 'uint64' },
    },
  }));

declare enum ucs_memory_type_t$values {
  UCS_MEMORY_TYPE_HOST = 0,
  UCS_MEMORY_TYPE_CUDA = 1,
  UCS_MEMORY_TYPE_CUDA_MANAGED = 2,
  UCS_MEMORY_TYPE_ROCM = 3,
  UCS_MEMORY_TYPE_ROCM_MANAGED = 4,
  UCS_MEMORY_TYPE_RDMA = 5,
  UCS_MEMORY_TYPE_ZE_HOST = 6,
  UCS_MEMORY_TYPE_ZE_DEVICE = 7,
  UCS_MEMORY_TYPE_ZE_MANAGED = 8,
  UCS_MEMORY_TYPE_GAUDI = 9,
  UCS_MEMORY_TYPE_LAST = 10,
}

/**
 * From `ucs/memory/memory_type.h`.
 *
 * Values: `UCS_MEMORY_TYPE_HOST`, `UCS_MEMORY_TYPE_CUDA`, `UCS_MEMORY_TYPE_CUDA_MANAGED`, `UCS_MEMORY_TYPE_ROCM`, `UCS_MEMORY_TYPE_ROCM_MANAGED`, `UCS_MEMORY_TYPE_RDMA`, `UCS_MEMORY_TYPE_ZE_HOST`, `UCS_MEMORY_TYPE_ZE_DEVICE`, `UCS_MEMORY_TYPE_ZE_MANAGED`, `UCS_MEMORY_TYPE_GAUDI`, `UCS_MEMORY_TYPE_LAST`, `UCS_MEMORY_TYPE_UNKNOWN`.
 */
export type ucs_memory_type_t = $.Of<'ucs_memory_type_t', ucs_memory_type_t$values>;

/** From `ucs/stats/stats_fwd.h`. */
export type ucs_stats_node_t = Opaque<'ucs_stats_node'>;

/** From `ucs/sys/event_set.h`. */
export type ucs_event_set_types_t = number;

/** From `ucs/sys/topo/base/topo.h`. */
export type ucs_sys_device_t = number;

/** From `ucs/time/time_def.h`. */
export type ucs_time_t = bigint;

/** From `ucs/type/cpu_set.h`. */
export type ucs_cpu_mask_t = bigint;

export type ucs_cpu_set_t = Struct<'ucs_cpu_set_t'>;
/** From `ucs/type/cpu_set.h`. */
export const ucs_cpu_set_t: RecordType<ucs_cpu_set_t, {
    /** `ucs_cpu_mask_t ucs_bits[16]` */
    ucs_bits: Array<bigint>;
  }, {
    /** `ucs_cpu_mask_t ucs_bits[16]` */
    ucs_bits?: ReadonlyArray<number | bigint> | ArrayBufferView;
  }> = /* @__PURE__ */ record(library, 'ucs_cpu_set_t', () => ({
    size: 128,
    align: 8,
    fields: {
      ucs_bits: { offset: 0, type: { element: 'uint64', length: 16 } },
    },
  }));

declare enum ucs_status_t$values {
  UCS_OK = 0,
  UCS_INPROGRESS = 1,
  UCS_ERR_NO_MESSAGE = -1,
  UCS_ERR_NO_RESOURCE = -2,
  UCS_ERR_IO_ERROR = -3,
  UCS_ERR_NO_MEMORY = -4,
  UCS_ERR_INVALID_PARAM = -5,
  UCS_ERR_UNREACHABLE = -6,
  UCS_ERR_INVALID_ADDR = -7,
  UCS_ERR_NOT_IMPLEMENTED = -8,
  UCS_ERR_MESSAGE_TRUNCATED = -9,
  UCS_ERR_NO_PROGRESS = -10,
  UCS_ERR_BUFFER_TOO_SMALL = -11,
  UCS_ERR_NO_ELEM = -12,
  UCS_ERR_SOME_CONNECTS_FAILED = -13,
  UCS_ERR_NO_DEVICE = -14,
  UCS_ERR_BUSY = -15,
  UCS_ERR_CANCELED = -16,
  UCS_ERR_SHMEM_SEGMENT = -17,
  UCS_ERR_ALREADY_EXISTS = -18,
  UCS_ERR_OUT_OF_RANGE = -19,
  UCS_ERR_TIMED_OUT = -20,
  UCS_ERR_EXCEEDS_LIMIT = -21,
  UCS_ERR_UNSUPPORTED = -22,
  UCS_ERR_REJECTED = -23,
  UCS_ERR_NOT_CONNECTED = -24,
  UCS_ERR_CONNECTION_RESET = -25,
  UCS_ERR_FIRST_LINK_FAILURE = -40,
  UCS_ERR_LAST_LINK_FAILURE = -59,
  UCS_ERR_FIRST_ENDPOINT_FAILURE = -60,
  UCS_ERR_ENDPOINT_TIMEOUT = -80,
  UCS_ERR_LAST_ENDPOINT_FAILURE = -89,
  UCS_ERR_LAST = -100,
}

/**
 * From `ucs/type/status.h`.
 *
 * Values: `UCS_OK`, `UCS_INPROGRESS`, `UCS_ERR_NO_MESSAGE`, `UCS_ERR_NO_RESOURCE`, `UCS_ERR_IO_ERROR`, `UCS_ERR_NO_MEMORY`, `UCS_ERR_INVALID_PARAM`, `UCS_ERR_UNREACHABLE`, `UCS_ERR_INVALID_ADDR`, `UCS_ERR_NOT_IMPLEMENTED`, `UCS_ERR_MESSAGE_TRUNCATED`, `UCS_ERR_NO_PROGRESS`, `UCS_ERR_BUFFER_TOO_SMALL`, `UCS_ERR_NO_ELEM`, `UCS_ERR_SOME_CONNECTS_FAILED`, `UCS_ERR_NO_DEVICE`, `UCS_ERR_BUSY`, `UCS_ERR_CANCELED`, `UCS_ERR_SHMEM_SEGMENT`, `UCS_ERR_ALREADY_EXISTS`, `UCS_ERR_OUT_OF_RANGE`, `UCS_ERR_TIMED_OUT`, `UCS_ERR_EXCEEDS_LIMIT`, `UCS_ERR_UNSUPPORTED`, `UCS_ERR_REJECTED`, `UCS_ERR_NOT_CONNECTED`, `UCS_ERR_CONNECTION_RESET`, `UCS_ERR_FIRST_LINK_FAILURE`, `UCS_ERR_LAST_LINK_FAILURE`, `UCS_ERR_FIRST_ENDPOINT_FAILURE`, `UCS_ERR_ENDPOINT_TIMEOUT`, `UCS_ERR_LAST_ENDPOINT_FAILURE`, `UCS_ERR_LAST`.
 */
export type ucs_status_t = $.Of<'ucs_status_t', ucs_status_t$values>;

/** From `ucs/type/status.h`. */
export type ucs_status_ptr_t = number;

declare enum ucs_thread_mode_t$values {
  UCS_THREAD_MODE_SINGLE = 0,
  UCS_THREAD_MODE_SERIALIZED = 1,
  UCS_THREAD_MODE_MULTI = 2,
  UCS_THREAD_MODE_LAST = 3,
}

/**
 * From `ucs/type/thread_mode.h`.
 *
 * Values: `UCS_THREAD_MODE_SINGLE`, `UCS_THREAD_MODE_SERIALIZED`, `UCS_THREAD_MODE_MULTI`, `UCS_THREAD_MODE_LAST`.
 */
export type ucs_thread_mode_t = $.Of<'ucs_thread_mode_t', ucs_thread_mode_t$values>;
