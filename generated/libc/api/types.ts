// Written by ucx-ts generate. Do not edit.

import { record } from '../../../src/ffi/index.ts';
import type {
  Data,
  FieldsOf,
  InitOf,
  Pointer,
  PointerTo,
  RecordType,
  Ref,
  Struct,
} from '../../../src/ffi/index.ts';
import { library } from '../library.ts';

/** From `asm-generic/int-ll64.h`. */
export type __u8 = number;

/** From `asm-generic/int-ll64.h`. */
export type __u16 = number;

/** From `asm-generic/int-ll64.h`. */
export type __u32 = number;

/** From `bits/cpu-set.h`. */
export type __cpu_mask = bigint;

export type cpu_set_t = Struct<'cpu_set_t'>;
/** From `bits/cpu-set.h`. */
export const cpu_set_t: RecordType<cpu_set_t, {
    /** `__cpu_mask __bits[16]` */
    __bits: Array<bigint>;
  }, {
    /** `__cpu_mask __bits[16]` */
    __bits?: ReadonlyArray<number | bigint> | ArrayBufferView;
  }> = /* @__PURE__ */ record(library, 'cpu_set_t', () => ({
    size: 128,
    align: 8,
    fields: {
      __bits: { offset: 0, type: { element: 'uint64', length: 16 } },
    },
  }));

export type ipc_perm = Struct<'ipc_perm'>;
/** From `bits/ipc-perm.h`. */
export const ipc_perm: RecordType<ipc_perm, {
    /** `__key_t __key` */
    __key: __key_t;
    /** `__uid_t uid` */
    uid: __uid_t;
    /** `__gid_t gid` */
    gid: __gid_t;
    /** `__uid_t cuid` */
    cuid: __uid_t;
    /** `__gid_t cgid` */
    cgid: __gid_t;
    /** `__mode_t mode` */
    mode: __mode_t;
    /** `unsigned short __seq` */
    __seq: number;
    /** `unsigned short __pad2` */
    __pad2: number;
    /** `__syscall_ulong_t __glibc_reserved1` */
    __glibc_reserved1: bigint;
    /** `__syscall_ulong_t __glibc_reserved2` */
    __glibc_reserved2: bigint;
  }, {
    /** `__key_t __key` */
    __key?: __key_t;
    /** `__uid_t uid` */
    uid?: __uid_t;
    /** `__gid_t gid` */
    gid?: __gid_t;
    /** `__uid_t cuid` */
    cuid?: __uid_t;
    /** `__gid_t cgid` */
    cgid?: __gid_t;
    /** `__mode_t mode` */
    mode?: __mode_t;
    /** `unsigned short __seq` */
    __seq?: number;
    /** `unsigned short __pad2` */
    __pad2?: number;
    /** `__syscall_ulong_t __glibc_reserved1` */
    __glibc_reserved1?: number | bigint;
    /** `__syscall_ulong_t __glibc_reserved2` */
    __glibc_reserved2?: number | bigint;
  }> = /* @__PURE__ */ record(library, 'ipc_perm', () => ({
    size: 48,
    align: 8,
    fields: {
      __key: { offset: 0, type: 'int32' },
      uid: { offset: 4, type: 'uint32' },
      gid: { offset: 8, type: 'uint32' },
      cuid: { offset: 12, type: 'uint32' },
      cgid: { offset: 16, type: 'uint32' },
      mode: { offset: 20, type: 'uint32' },
      __seq: { offset: 24, type: 'uint16' },
      __pad2: { offset: 26, type: 'uint16' },
      __glibc_reserved1: { offset: 32, type: 'uint64' },
      __glibc_reserved2: { offset: 40, type: 'uint64' },
    },
  }));

/** From `bits/shm.h`. */
export type shmatt_t = __syscall_ulong_t;

/** From `bits/sockaddr.h`. */
export type sa_family_t = number;

export type sockaddr_storage = Struct<'sockaddr_storage'>;
/** From `bits/socket.h`. */
export const sockaddr_storage: RecordType<sockaddr_storage, {
    /** `sa_family_t ss_family` */
    ss_family: sa_family_t;
    /** `char __ss_padding[118]` */
    __ss_padding: string;
    /** `unsigned long __ss_align` */
    __ss_align: bigint;
  }, {
    /** `sa_family_t ss_family` */
    ss_family?: sa_family_t;
    /** `char __ss_padding[118]` */
    __ss_padding?: string | ArrayBufferView;
    /** `unsigned long __ss_align` */
    __ss_align?: number | bigint;
  }> = /* @__PURE__ */ record(library, 'sockaddr_storage', () => ({
    size: 128,
    align: 8,
    fields: {
      ss_family: { offset: 0, type: 'uint16' },
      __ss_padding: { offset: 2, type: { element: 'char', length: 118 } },
      __ss_align: { offset: 120, type: 'uint64' },
    },
  }));

/** From `bits/types.h`. */
export type __uid_t = number;

/** From `bits/types.h`. */
export type __gid_t = number;

/** From `bits/types.h`. */
export type __mode_t = number;

/** From `bits/types.h`. */
export type __pid_t = number;

/** From `bits/types.h`. */
export type __time_t = bigint;

/** From `bits/types.h`. */
export type __key_t = number;

/** From `bits/types.h`. */
export type __syscall_ulong_t = bigint;

/** From `bits/types.h`. */
export type __socklen_t = number;

export type iovec = Struct<'iovec'>;
/** From `bits/types/struct_iovec.h`. */
export const iovec: RecordType<iovec, {
    /** `void *iov_base` */
    iov_base: Pointer | null;
    /** `size_t iov_len` */
    iov_len: bigint;
  }, {
    /** `void *iov_base` */
    iov_base?: Data;
    /** `size_t iov_len` */
    iov_len?: number | bigint;
  }> = /* @__PURE__ */ record(library, 'iovec', () => ({
    size: 16,
    align: 8,
    fields: {
      iov_base: { offset: 0, type: 'pointer' },
      iov_len: { offset: 8, type: 'uint64' },
    },
  }));

export type shmid_ds = Struct<'shmid_ds'>;
/** From `bits/types/struct_shmid_ds.h`. */
export const shmid_ds: RecordType<shmid_ds, {
    /** `struct ipc_perm shm_perm` */
    shm_perm: FieldsOf<typeof ipc_perm>;
    /** `size_t shm_segsz` */
    shm_segsz: bigint;
    /** `__time_t shm_atime` */
    shm_atime: bigint;
    /** `__time_t shm_dtime` */
    shm_dtime: bigint;
    /** `__time_t shm_ctime` */
    shm_ctime: bigint;
    /** `__pid_t shm_cpid` */
    shm_cpid: __pid_t;
    /** `__pid_t shm_lpid` */
    shm_lpid: __pid_t;
    /** `shmatt_t shm_nattch` */
    shm_nattch: bigint;
    /** `__syscall_ulong_t __glibc_reserved5` */
    __glibc_reserved5: bigint;
    /** `__syscall_ulong_t __glibc_reserved6` */
    __glibc_reserved6: bigint;
  }, {
    /** `struct ipc_perm shm_perm` */
    shm_perm?: InitOf<typeof ipc_perm> | ipc_perm;
    /** `size_t shm_segsz` */
    shm_segsz?: number | bigint;
    /** `__time_t shm_atime` */
    shm_atime?: number | bigint;
    /** `__time_t shm_dtime` */
    shm_dtime?: number | bigint;
    /** `__time_t shm_ctime` */
    shm_ctime?: number | bigint;
    /** `__pid_t shm_cpid` */
    shm_cpid?: __pid_t;
    /** `__pid_t shm_lpid` */
    shm_lpid?: __pid_t;
    /** `shmatt_t shm_nattch` */
    shm_nattch?: number | bigint;
    /** `__syscall_ulong_t __glibc_reserved5` */
    __glibc_reserved5?: number | bigint;
    /** `__syscall_ulong_t __glibc_reserved6` */
    __glibc_reserved6?: number | bigint;
  }> = /* @__PURE__ */ record(library, 'shmid_ds', () => ({
    size: 112,
    align: 8,
    fields: {
      shm_perm: { offset: 0, type: ipc_perm },
      shm_segsz: { offset: 48, type: 'uint64' },
      shm_atime: { offset: 56, type: 'int64' },
      shm_dtime: { offset: 64, type: 'int64' },
      shm_ctime: { offset: 72, type: 'int64' },
      shm_cpid: { offset: 80, type: 'int32' },
      shm_lpid: { offset: 84, type: 'int32' },
      shm_nattch: { offset: 88, type: 'uint64' },
      __glibc_reserved5: { offset: 96, type: 'uint64' },
      __glibc_reserved6: { offset: 104, type: 'uint64' },
    },
  }));

/** From `fcntl.h`. */
export type pid_t = __pid_t;

export type sock_filter = Struct<'sock_filter'>;
/** From `linux/filter.h`. */
export const sock_filter: RecordType<sock_filter, {
    /** `__u16 code` */
    code: __u16;
    /** `__u8 jt` */
    jt: __u8;
    /** `__u8 jf` */
    jf: __u8;
    /** `__u32 k` */
    k: __u32;
  }, {
    /** `__u16 code` */
    code?: __u16;
    /** `__u8 jt` */
    jt?: __u8;
    /** `__u8 jf` */
    jf?: __u8;
    /** `__u32 k` */
    k?: __u32;
  }> = /* @__PURE__ */ record(library, 'sock_filter', () => ({
    size: 8,
    align: 4,
    fields: {
      code: { offset: 0, type: 'uint16' },
      jt: { offset: 2, type: 'uint8' },
      jf: { offset: 3, type: 'uint8' },
      k: { offset: 4, type: 'uint32' },
    },
  }));

export type sock_fprog = Struct<'sock_fprog'>;
/** From `linux/filter.h`. */
export const sock_fprog: RecordType<sock_fprog, {
    /** `unsigned short len` */
    len: number;
    /** `struct sock_filter *filter` */
    filter: PointerTo<sock_filter> | null;
  }, {
    /** `unsigned short len` */
    len?: number;
    /** `struct sock_filter *filter` */
    filter?: Ref<sock_filter>;
  }> = /* @__PURE__ */ record(library, 'sock_fprog', () => ({
    size: 16,
    align: 8,
    fields: {
      len: { offset: 0, type: 'uint16' },
      filter: { offset: 8, type: 'pointer' },
    },
  }));

/** From `sys/poll.h`. */
export type nfds_t = bigint;

export type pollfd = Struct<'pollfd'>;
/** From `sys/poll.h`. */
export const pollfd: RecordType<pollfd, {
    /** `int fd` */
    fd: number;
    /** `short events` */
    events: number;
    /** `short revents` */
    revents: number;
  }, {
    /** `int fd` */
    fd?: number;
    /** `short events` */
    events?: number;
    /** `short revents` */
    revents?: number;
  }> = /* @__PURE__ */ record(library, 'pollfd', () => ({
    size: 8,
    align: 4,
    fields: {
      fd: { offset: 0, type: 'int32' },
      events: { offset: 4, type: 'int16' },
      revents: { offset: 6, type: 'int16' },
    },
  }));

/** From `sys/types.h`. */
export type key_t = __key_t;

/** From `unistd.h`. */
export type ssize_t = number;

/** From `unistd.h`. */
export type socklen_t = __socklen_t;
