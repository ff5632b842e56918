// Written by ucx-ts generate. Do not edit.

import * as $ from '../../src/ffi/index.ts';
import { variable } from '../../src/ffi/index.ts';
import type {
  Data,
  FieldsOf,
  Native,
  Pointer,
  Ref,
  Variable,
} from '../../src/ffi/index.ts';
import { library } from '../library.ts';
import type { ucs_status_t } from '../ucs/types.ts';
import { ucm_global_config_t } from './types.ts';
import type { ucm_event_callback_t } from './types.ts';

/** From `ucm/api/ucm.h`. */
export const ucm_global_opts: Variable<FieldsOf<typeof ucm_global_config_t>> = /* @__PURE__ */ variable(library, 'ucm_global_opts', () => (ucm_global_config_t));
let $ucm_set_global_opts: Native | undefined;
const $ucm_set_global_opts$bind = /* @__PURE__ */ library.ahead(() => library.func('ucm_set_global_opts', 'void', ['void *']));

/** `void ucm_set_global_opts(const ucm_global_config_t *ucm_opts)`, from `ucm/api/ucm.h`. */
export function ucm_set_global_opts(ucm_opts: Ref<ucm_global_config_t>): void {
  $ucm_set_global_opts ??= $ucm_set_global_opts$bind();
  return $ucm_set_global_opts(ucm_opts);
}

let $ucm_set_event_handler: Native | undefined;
const $ucm_set_event_handler$bind = /* @__PURE__ */ library.ahead(() => library.func('ucm_set_event_handler', 'int8', ['int32', 'int32', 'void *', 'void *']));

/** `ucs_status_t ucm_set_event_handler(int events, int priority, ucm_event_callback_t cb, void *arg)`, from `ucm/api/ucm.h`. */
export function ucm_set_event_handler(events: number, priority: number, cb: ucm_event_callback_t | null, arg: Data): ucs_status_t {
  $ucm_set_event_handler ??= $ucm_set_event_handler$bind();
  return $ucm_set_event_handler($.int32(events, 'ucm_set_event_handler.events'), $.int32(priority, 'ucm_set_event_handler.priority'), cb, arg);
}

let $ucm_unset_event_handler: Native | undefined;
const $ucm_unset_event_handler$bind = /* @__PURE__ */ library.ahead(() => library.func('ucm_unset_event_handler', 'void', ['int32', 'void *', 'void *']));

/** `void ucm_unset_event_handler(int events, ucm_event_callback_t cb, void *arg)`, from `ucm/api/ucm.h`. */
export function ucm_unset_event_handler(events: number, cb: ucm_event_callback_t | null, arg: Data): void {
  $ucm_unset_event_handler ??= $ucm_unset_event_handler$bind();
  return $ucm_unset_event_handler($.int32(events, 'ucm_unset_event_handler.events'), cb, arg);
}

let $ucm_set_external_event: Native | undefined;
const $ucm_set_external_event$bind = /* @__PURE__ */ library.ahead(() => library.func('ucm_set_external_event', 'void', ['int32']));

/** `void ucm_set_external_event(int events)`, from `ucm/api/ucm.h`. */
export function ucm_set_external_event(events: number): void {
  $ucm_set_external_event ??= $ucm_set_external_event$bind();
  return $ucm_set_external_event($.int32(events, 'ucm_set_external_event.events'));
}

let $ucm_unset_external_event: Native | undefined;
const $ucm_unset_external_event$bind = /* @__PURE__ */ library.ahead(() => library.func('ucm_unset_external_event', 'void', ['int32']));

/** `void ucm_unset_external_event(int events)`, from `ucm/api/ucm.h`. */
export function ucm_unset_external_event(events: number): void {
  $ucm_unset_external_event ??= $ucm_unset_external_event$bind();
  return $ucm_unset_external_event($.int32(events, 'ucm_unset_external_event.events'));
}

let $ucm_test_events: Native | undefined;
const $ucm_test_events$bind = /* @__PURE__ */ library.ahead(() => library.func('ucm_test_events', 'int8', ['int32']));

/** `ucs_status_t ucm_test_events(int events)`, from `ucm/api/ucm.h`. */
export function ucm_test_events(events: number): ucs_status_t {
  $ucm_test_events ??= $ucm_test_events$bind();
  return $ucm_test_events($.int32(events, 'ucm_test_events.events'));
}

let $ucm_test_external_events: Native | undefined;
const $ucm_test_external_events$bind = /* @__PURE__ */ library.ahead(() => library.func('ucm_test_external_events', 'int8', ['int32']));

/** `ucs_status_t ucm_test_external_events(int events)`, from `ucm/api/ucm.h`. */
export function ucm_test_external_events(events: number): ucs_status_t {
  $ucm_test_external_events ??= $ucm_test_external_events$bind();
  return $ucm_test_external_events($.int32(events, 'ucm_test_external_events.events'));
}

let $ucm_orig_mmap: Native | undefined;
const $ucm_orig_mmap$bind = /* @__PURE__ */ library.ahead(() => library.func('ucm_orig_mmap', 'void *', ['void *', 'size_t', 'int32', 'int32', 'int32', 'int64']));

/** `void *ucm_orig_mmap(void *addr, size_t length, int prot, int flags, int fd, off_t offset)`, from `ucm/api/ucm.h`. */
export function ucm_orig_mmap(addr: Data, length: number | bigint, prot: number, flags: number, fd: number, offset: number | bigint): Pointer | null {
  $ucm_orig_mmap ??= $ucm_orig_mmap$bind();
  return $ucm_orig_mmap(addr, $.uint64(length, 'ucm_orig_mmap.length'), $.int32(prot, 'ucm_orig_mmap.prot'), $.int32(flags, 'ucm_orig_mmap.flags'), $.int32(fd, 'ucm_orig_mmap.fd'), $.int64(offset, 'ucm_orig_mmap.offset'));
}

let $ucm_orig_munmap: Native | undefined;
const $ucm_orig_munmap$bind = /* @__PURE__ */ library.ahead(() => library.func('ucm_orig_munmap', 'int32', ['void *', 'size_t']));

/** `int ucm_orig_munmap(void *addr, size_t length)`, from `ucm/api/ucm.h`. */
export function ucm_orig_munmap(addr: Data, length: number | bigint): number {
  $ucm_orig_munmap ??= $ucm_orig_munmap$bind();
  return $ucm_orig_munmap(addr, $.uint64(length, 'ucm_orig_munmap.length'));
}

let $ucm_orig_mremap: Native | undefined;
const $ucm_orig_mremap$bind = /* @__PURE__ */ library.ahead(() => library.func('ucm_orig_mremap', 'void *', ['void *', 'size_t', 'size_t', 'int32', 'void *']));

/**
 * `void *ucm_orig_mremap(void *old_address, size_t old_size, size_t new_size, int flags, void *new_address)`, from `ucm/api/ucm.h`.
 *
 * @since UCX 1.15
 */
export function ucm_orig_mremap(old_address: Data, old_size: number | bigint, new_size: number | bigint, flags: number, new_address: Data): Pointer | null {
  $ucm_orig_mremap ??= $ucm_orig_mremap$bind();
  return $ucm_orig_mremap(old_address, $.uint64(old_size, 'ucm_orig_mremap.old_size'), $.uint64(new_size, 'ucm_orig_mremap.new_size'), $.int32(flags, 'ucm_orig_mremap.flags'), new_address);
}

let $ucm_orig_shmat: Native | undefined;
const $ucm_orig_shmat$bind = /* @__PURE__ */ library.ahead(() => library.func('ucm_orig_shmat', 'void *', ['int32', 'void *', 'int32']));

/** `void *ucm_orig_shmat(int shmid, const void *shmaddr, int shmflg)`, from `ucm/api/ucm.h`. */
export function ucm_orig_shmat(shmid: number, shmaddr: Data, shmflg: number): Pointer | null {
  $ucm_orig_shmat ??= $ucm_orig_shmat$bind();
  return $ucm_orig_shmat($.int32(shmid, 'ucm_orig_shmat.shmid'), shmaddr, $.int32(shmflg, 'ucm_orig_shmat.shmflg'));
}

let $ucm_orig_shmdt: Native | undefined;
const $ucm_orig_shmdt$bind = /* @__PURE__ */ library.ahead(() => library.func('ucm_orig_shmdt', 'int32', ['void *']));

/** `int ucm_orig_shmdt(const void *shmaddr)`, from `ucm/api/ucm.h`. */
export function ucm_orig_shmdt(shmaddr: Data): number {
  $ucm_orig_shmdt ??= $ucm_orig_shmdt$bind();
  return $ucm_orig_shmdt(shmaddr);
}

let $ucm_orig_sbrk: Native | undefined;
const $ucm_orig_sbrk$bind = /* @__PURE__ */ library.ahead(() => library.func('ucm_orig_sbrk', 'void *', ['int64']));

/** `void *ucm_orig_sbrk(intptr_t increment)`, from `ucm/api/ucm.h`. */
export function ucm_orig_sbrk(increment: number | bigint): Pointer | null {
  $ucm_orig_sbrk ??= $ucm_orig_sbrk$bind();
  return $ucm_orig_sbrk($.int64(increment, 'ucm_orig_sbrk.increment'));
}

let $ucm_orig_brk: Native | undefined;
const $ucm_orig_brk$bind = /* @__PURE__ */ library.ahead(() => library.func('ucm_orig_brk', 'int32', ['void *']));

/** `int ucm_orig_brk(void *addr)`, from `ucm/api/ucm.h`. */
export function ucm_orig_brk(addr: Data): number {
  $ucm_orig_brk ??= $ucm_orig_brk$bind();
  return $ucm_orig_brk(addr);
}

let $ucm_orig_madvise: Native | undefined;
const $ucm_orig_madvise$bind = /* @__PURE__ */ library.ahead(() => library.func('ucm_orig_madvise', 'int32', ['void *', 'size_t', 'int32']));

/** `int ucm_orig_madvise(void *addr, size_t length, int advice)`, from `ucm/api/ucm.h`. */
export function ucm_orig_madvise(addr: Data, length: number | bigint, advice: number): number {
  $ucm_orig_madvise ??= $ucm_orig_madvise$bind();
  return $ucm_orig_madvise(addr, $.uint64(length, 'ucm_orig_madvise.length'), $.int32(advice, 'ucm_orig_madvise.advice'));
}

let $ucm_mmap: Native | undefined;
const $ucm_mmap$bind = /* @__PURE__ */ library.ahead(() => library.func('ucm_mmap', 'void *', ['void *', 'size_t', 'int32', 'int32', 'int32', 'int64']));

/** `void *ucm_mmap(void *addr, size_t length, int prot, int flags, int fd, off_t offset)`, from `ucm/api/ucm.h`. */
export function ucm_mmap(addr: Data, length: number | bigint, prot: number, flags: number, fd: number, offset: number | bigint): Pointer | null {
  $ucm_mmap ??= $ucm_mmap$bind();
  return $ucm_mmap(addr, $.uint64(length, 'ucm_mmap.length'), $.int32(prot, 'ucm_mmap.prot'), $.int32(flags, 'ucm_mmap.flags'), $.int32(fd, 'ucm_mmap.fd'), $.int64(offset, 'ucm_mmap.offset'));
}

let $ucm_munmap: Native | undefined;
const $ucm_munmap$bind = /* @__PURE__ */ library.ahead(() => library.func('ucm_munmap', 'int32', ['void *', 'size_t']));

/** `int ucm_munmap(void *addr, size_t length)`, from `ucm/api/ucm.h`. */
export function ucm_munmap(addr: Data, length: number | bigint): number {
  $ucm_munmap ??= $ucm_munmap$bind();
  return $ucm_munmap(addr, $.uint64(length, 'ucm_munmap.length'));
}

let $ucm_vm_mmap: Native | undefined;
const $ucm_vm_mmap$bind = /* @__PURE__ */ library.ahead(() => library.func('ucm_vm_mmap', 'void', ['void *', 'size_t']));

/** `void ucm_vm_mmap(void *addr, size_t length)`, from `ucm/api/ucm.h`. */
export function ucm_vm_mmap(addr: Data, length: number | bigint): void {
  $ucm_vm_mmap ??= $ucm_vm_mmap$bind();
  return $ucm_vm_mmap(addr, $.uint64(length, 'ucm_vm_mmap.length'));
}

let $ucm_vm_munmap: Native | undefined;
const $ucm_vm_munmap$bind = /* @__PURE__ */ library.ahead(() => library.func('ucm_vm_munmap', 'void', ['void *', 'size_t']));

/** `void ucm_vm_munmap(void *addr, size_t length)`, from `ucm/api/ucm.h`. */
export function ucm_vm_munmap(addr: Data, length: number | bigint): void {
  $ucm_vm_munmap ??= $ucm_vm_munmap$bind();
  return $ucm_vm_munmap(addr, $.uint64(length, 'ucm_vm_munmap.length'));
}

let $ucm_mremap: Native | undefined;
const $ucm_mremap$bind = /* @__PURE__ */ library.ahead(() => library.func('ucm_mremap', 'void *', ['void *', 'size_t', 'size_t', 'int32', '...']));

/**
 * `void *ucm_mremap(void *old_address, size_t old_size, size_t new_size, int flags, ...)`, from `ucm/api/ucm.h`.
 *
 * Give each further argument as koffi's name for its type, then its value.
 *
 * @since UCX 1.15
 */
export function ucm_mremap(old_address: Data, old_size: number | bigint, new_size: number | bigint, flags: number, ...$$rest: $.Variadic): Pointer | null {
  $ucm_mremap ??= $ucm_mremap$bind();
  return $.callVariadic($ucm_mremap, 'ucm_mremap', [old_address, $.uint64(old_size, 'ucm_mremap.old_size'), $.uint64(new_size, 'ucm_mremap.new_size'), $.int32(flags, 'ucm_mremap.flags')], $$rest);
}

let $ucm_shmat: Native | undefined;
const $ucm_shmat$bind = /* @__PURE__ */ library.ahead(() => library.func('ucm_shmat', 'void *', ['int32', 'void *', 'int32']));

/** `void *ucm_shmat(int shmid, const void *shmaddr, int shmflg)`, from `ucm/api/ucm.h`. */
export function ucm_shmat(shmid: number, shmaddr: Data, shmflg: number): Pointer | null {
  $ucm_shmat ??= $ucm_shmat$bind();
  return $ucm_shmat($.int32(shmid, 'ucm_shmat.shmid'), shmaddr, $.int32(shmflg, 'ucm_shmat.shmflg'));
}

let $ucm_shmdt: Native | undefined;
const $ucm_shmdt$bind = /* @__PURE__ */ library.ahead(() => library.func('ucm_shmdt', 'int32', ['void *']));

/** `int ucm_shmdt(const void *shmaddr)`, from `ucm/api/ucm.h`. */
export function ucm_shmdt(shmaddr: Data): number {
  $ucm_shmdt ??= $ucm_shmdt$bind();
  return $ucm_shmdt(shmaddr);
}

let $ucm_sbrk: Native | undefined;
const $ucm_sbrk$bind = /* @__PURE__ */ library.ahead(() => library.func('ucm_sbrk', 'void *', ['int64']));

/** `void *ucm_sbrk(intptr_t increment)`, from `ucm/api/ucm.h`. */
export function ucm_sbrk(increment: number | bigint): Pointer | null {
  $ucm_sbrk ??= $ucm_sbrk$bind();
  return $ucm_sbrk($.int64(increment, 'ucm_sbrk.increment'));
}

let $ucm_brk: Native | undefined;
const $ucm_brk$bind = /* @__PURE__ */ library.ahead(() => library.func('ucm_brk', 'int32', ['void *']));

/** `int ucm_brk(void *addr)`, from `ucm/api/ucm.h`. */
export function ucm_brk(addr: Data): number {
  $ucm_brk ??= $ucm_brk$bind();
  return $ucm_brk(addr);
}

let $ucm_madvise: Native | undefined;
const $ucm_madvise$bind = /* @__PURE__ */ library.ahead(() => library.func('ucm_madvise', 'int32', ['void *', 'size_t', 'int32']));

/** `int ucm_madvise(void *addr, size_t length, int advice)`, from `ucm/api/ucm.h`. */
export function ucm_madvise(addr: Data, length: number | bigint, advice: number): number {
  $ucm_madvise ??= $ucm_madvise$bind();
  return $ucm_madvise(addr, $.uint64(length, 'ucm_madvise.length'), $.int32(advice, 'ucm_madvise.advice'));
}

let $ucm_dlopen: Native | undefined;
const $ucm_dlopen$bind = /* @__PURE__ */ library.ahead(() => library.func('ucm_dlopen', 'void *', ['str', 'int32']));

/** `void *ucm_dlopen(const char *filename, int flag)`, from `ucm/api/ucm.h`. */
export function ucm_dlopen(filename: string | Data, flag: number): Pointer | null {
  $ucm_dlopen ??= $ucm_dlopen$bind();
  return $ucm_dlopen($.text(filename, 'ucm_dlopen.filename'), $.int32(flag, 'ucm_dlopen.flag'));
}
