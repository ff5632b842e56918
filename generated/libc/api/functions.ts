// Written by ucx-ts generate. Do not edit.

import * as $ from '../../../src/ffi/index.ts';
import { exact, inout } from '../../../src/ffi/index.ts';
import type {
  Data,
  Native,
  Out,
  Pointer,
  Ref,
} from '../../../src/ffi/index.ts';
import { library } from '../library.ts';
import type {
  __pid_t,
  cpu_set_t,
  iovec,
  key_t,
  pid_t,
  pollfd,
  shmid_ds,
  socklen_t,
  ssize_t,
} from './types.ts';

let $sched_getcpu: Native | undefined;
const $sched_getcpu$bind = /* @__PURE__ */ library.ahead(() => library.func('sched_getcpu', 'int32', []));

/** `int sched_getcpu(void)`, from `bits/sched.h`. */
export function sched_getcpu(): number {
  $sched_getcpu ??= $sched_getcpu$bind();
  return $sched_getcpu();
}

let $process_vm_readv: Native | undefined;
const $process_vm_readv$bind = /* @__PURE__ */ library.ahead(() => library.func('process_vm_readv', 'intptr_t', ['int32', 'void *', 'uint64', 'void *', 'uint64', 'uint64']));

/** `ssize_t process_vm_readv(pid_t __pid, const struct iovec *__lvec, unsigned long __liovcnt, const struct iovec *__rvec, unsigned long __riovcnt, unsigned long __flags)`, from `bits/uio-ext.h`. */
export function process_vm_readv(__pid: pid_t, __lvec: Ref<iovec>, __liovcnt: number | bigint, __rvec: Ref<iovec>, __riovcnt: number | bigint, __flags: number | bigint): ssize_t {
  $process_vm_readv ??= $process_vm_readv$bind();
  return exact($process_vm_readv($.int32(__pid, 'process_vm_readv.__pid'), __lvec, $.uint64(__liovcnt, 'process_vm_readv.__liovcnt'), __rvec, $.uint64(__riovcnt, 'process_vm_readv.__riovcnt'), $.uint64(__flags, 'process_vm_readv.__flags')));
}

let $fcntl_int: Native | undefined;
const $fcntl_int$bind = /* @__PURE__ */ library.ahead(() => library.func('fcntl_int', 'int32', ['int32', 'int32', '...']));

/** `int fcntl(int __fd, int __cmd, ... int value)`, from `fcntl.h`. */
export function fcntl_int(__fd: number, __cmd: number, value: number): number {
  $fcntl_int ??= $fcntl_int$bind();
  return $fcntl_int($.int32(__fd, 'fcntl_int.__fd'), $.int32(__cmd, 'fcntl_int.__cmd'), 'int32', $.int32(value, 'fcntl_int.value'));
}

let $sched_yield: Native | undefined;
const $sched_yield$bind = /* @__PURE__ */ library.ahead(() => library.func('sched_yield', 'int32', []));

/** `int sched_yield(void)`, from `sched.h`. */
export function sched_yield(): number {
  $sched_yield ??= $sched_yield$bind();
  return $sched_yield();
}

let $sched_setaffinity: Native | undefined;
const $sched_setaffinity$bind = /* @__PURE__ */ library.ahead(() => library.func('sched_setaffinity', 'int32', ['int32', 'size_t', 'void *']));

/** `int sched_setaffinity(__pid_t __pid, size_t __cpusetsize, const cpu_set_t *__cpuset)`, from `sched.h`. */
export function sched_setaffinity(__pid: __pid_t, __cpusetsize: number | bigint, __cpuset: Ref<cpu_set_t>): number {
  $sched_setaffinity ??= $sched_setaffinity$bind();
  return $sched_setaffinity($.int32(__pid, 'sched_setaffinity.__pid'), $.uint64(__cpusetsize, 'sched_setaffinity.__cpusetsize'), __cpuset);
}

let $sched_getaffinity: Native | undefined;
const $sched_getaffinity$bind = /* @__PURE__ */ library.ahead(() => library.func('sched_getaffinity', 'int32', ['int32', 'size_t', 'void *']));

/** `int sched_getaffinity(__pid_t __pid, size_t __cpusetsize, cpu_set_t *__cpuset)`, from `sched.h`. */
export function sched_getaffinity(__pid: __pid_t, __cpusetsize: number | bigint, __cpuset: Ref<cpu_set_t>): number {
  $sched_getaffinity ??= $sched_getaffinity$bind();
  return $sched_getaffinity($.int32(__pid, 'sched_getaffinity.__pid'), $.uint64(__cpusetsize, 'sched_getaffinity.__cpusetsize'), __cpuset);
}

let $kill: Native | undefined;
const $kill$bind = /* @__PURE__ */ library.ahead(() => library.func('kill', 'int32', ['int32', 'int32']));

/** `int kill(__pid_t __pid, int __sig)`, from `signal.h`. */
export function kill(__pid: __pid_t, __sig: number): number {
  $kill ??= $kill$bind();
  return $kill($.int32(__pid, 'kill.__pid'), $.int32(__sig, 'kill.__sig'));
}

let $fclose: Native | undefined;
const $fclose$bind = /* @__PURE__ */ library.ahead(() => library.func('fclose', 'int32', ['void *']));

/** `int fclose(FILE *__stream)`, from `stdio.h`. */
export function fclose(__stream: Data): number {
  $fclose ??= $fclose$bind();
  return $fclose(__stream);
}

let $open_memstream: Native | undefined;
const $open_memstream$bind = /* @__PURE__ */ library.ahead(() => library.func('open_memstream', 'void *', [inout('void *'), inout('size_t')]));

/** `FILE *open_memstream(char **__bufloc, size_t *__sizeloc)`, from `stdio.h`. */
export function open_memstream(__bufloc: Out<Pointer | null>, __sizeloc: Out<number>): Pointer | null {
  $open_memstream ??= $open_memstream$bind();
  return $open_memstream($.elements(__bufloc, 'pointer', 1, 'open_memstream.__bufloc'), $.elements(__sizeloc, 'uint64', 1, 'open_memstream.__sizeloc'));
}

let $free: Native | undefined;
const $free$bind = /* @__PURE__ */ library.ahead(() => library.func('free', 'void', ['void *']));

/** `void free(void *__ptr)`, from `stdlib.h`. */
export function free(__ptr: Data): void {
  $free ??= $free$bind();
  return $free(__ptr);
}

let $getenv: Native | undefined;
const $getenv$bind = /* @__PURE__ */ library.ahead(() => library.func('getenv', 'void *', ['str']));

/** `char *getenv(const char *__name)`, from `stdlib.h`. */
export function getenv(__name: string | Data): Pointer | null {
  $getenv ??= $getenv$bind();
  return $getenv($.text(__name, 'getenv.__name'));
}

let $memcpy: Native | undefined;
const $memcpy$bind = /* @__PURE__ */ library.ahead(() => library.func('memcpy', 'void', ['void *', 'void *', 'uint64']));

/** `void *memcpy(void *restrict __dest, const void *restrict __src, size_t __n)`, from `string.h`. */
export function memcpy(__dest: Data, __src: Data, __n: number | bigint): void {
  $memcpy ??= $memcpy$bind();
  return $memcpy(__dest, __src, $.uint64(__n, 'memcpy.__n'));
}

let $epoll_create1: Native | undefined;
const $epoll_create1$bind = /* @__PURE__ */ library.ahead(() => library.func('epoll_create1', 'int32', ['int32']));

/** `int epoll_create1(int __flags)`, from `sys/epoll.h`. */
export function epoll_create1(__flags: number): number {
  $epoll_create1 ??= $epoll_create1$bind();
  return $epoll_create1($.int32(__flags, 'epoll_create1.__flags'));
}

let $epoll_ctl: Native | undefined;
const $epoll_ctl$bind = /* @__PURE__ */ library.ahead(() => library.func('epoll_ctl', 'int32', ['int32', 'int32', 'int32', 'void *']));

/** `int epoll_ctl(int __epfd, int __op, int __fd, struct epoll_event *__event)`, from `sys/epoll.h`. */
export function epoll_ctl(__epfd: number, __op: number, __fd: number, __event: Data): number {
  $epoll_ctl ??= $epoll_ctl$bind();
  return $epoll_ctl($.int32(__epfd, 'epoll_ctl.__epfd'), $.int32(__op, 'epoll_ctl.__op'), $.int32(__fd, 'epoll_ctl.__fd'), __event);
}

let $ioctl_pointer: Native | undefined;
const $ioctl_pointer$bind = /* @__PURE__ */ library.ahead(() => library.func('ioctl_pointer', 'int32', ['int32', 'uint64', '...']));

/** `int ioctl(int __fd, unsigned long __request, ... void *value)`, from `sys/ioctl.h`. */
export function ioctl_pointer(__fd: number, __request: number | bigint, value: Data): number {
  $ioctl_pointer ??= $ioctl_pointer$bind();
  return $ioctl_pointer($.int32(__fd, 'ioctl_pointer.__fd'), $.uint64(__request, 'ioctl_pointer.__request'), 'void *', value);
}

let $munmap: Native | undefined;
const $munmap$bind = /* @__PURE__ */ library.ahead(() => library.func('munmap', 'int32', ['void *', 'size_t']));

/** `int munmap(void *__addr, size_t __len)`, from `sys/mman.h`. */
export function munmap(__addr: Data, __len: number | bigint): number {
  $munmap ??= $munmap$bind();
  return $munmap(__addr, $.uint64(__len, 'munmap.__len'));
}

let $msync: Native | undefined;
const $msync$bind = /* @__PURE__ */ library.ahead(() => library.func('msync', 'int32', ['void *', 'size_t', 'int32']));

/** `int msync(void *__addr, size_t __len, int __flags)`, from `sys/mman.h`. */
export function msync(__addr: Data, __len: number | bigint, __flags: number): number {
  $msync ??= $msync$bind();
  return $msync(__addr, $.uint64(__len, 'msync.__len'), $.int32(__flags, 'msync.__flags'));
}

let $mremap: Native | undefined;
const $mremap$bind = /* @__PURE__ */ library.ahead(() => library.func('mremap', 'void *', ['void *', 'size_t', 'size_t', 'int32', '...']));

/**
 * `void *mremap(void *__addr, size_t __old_len, size_t __new_len, int __flags, ...)`, from `sys/mman.h`.
 *
 * Give each further argument as koffi's name for its type, then its value.
 */
export function mremap(__addr: Data, __old_len: number | bigint, __new_len: number | bigint, __flags: number, ...$$rest: $.Variadic): Pointer | null {
  $mremap ??= $mremap$bind();
  return $.callVariadic($mremap, 'mremap', [__addr, $.uint64(__old_len, 'mremap.__old_len'), $.uint64(__new_len, 'mremap.__new_len'), $.int32(__flags, 'mremap.__flags')], $$rest);
}

let $poll: Native | undefined;
const $poll$bind = /* @__PURE__ */ library.ahead(() => library.func('poll', 'int32', ['void *', 'uint64', 'int32']));

/** `int poll(struct pollfd *__fds, nfds_t __nfds, int __timeout)`, from `sys/poll.h`. */
export function poll(__fds: Ref<pollfd>, __nfds: number | bigint, __timeout: number): number {
  $poll ??= $poll$bind();
  return $poll(__fds, $.uint64(__nfds, 'poll.__nfds'), $.int32(__timeout, 'poll.__timeout'));
}

let $shmctl: Native | undefined;
const $shmctl$bind = /* @__PURE__ */ library.ahead(() => library.func('shmctl', 'int32', ['int32', 'int32', 'void *']));

/** `int shmctl(int __shmid, int __cmd, struct shmid_ds *__buf)`, from `sys/shm.h`. */
export function shmctl(__shmid: number, __cmd: number, __buf: Ref<shmid_ds>): number {
  $shmctl ??= $shmctl$bind();
  return $shmctl($.int32(__shmid, 'shmctl.__shmid'), $.int32(__cmd, 'shmctl.__cmd'), __buf);
}

let $shmget: Native | undefined;
const $shmget$bind = /* @__PURE__ */ library.ahead(() => library.func('shmget', 'int32', ['int32', 'size_t', 'int32']));

/** `int shmget(key_t __key, size_t __size, int __shmflg)`, from `sys/shm.h`. */
export function shmget(__key: key_t, __size: number | bigint, __shmflg: number): number {
  $shmget ??= $shmget$bind();
  return $shmget($.int32(__key, 'shmget.__key'), $.bits64(__size, 'shmget.__size'), $.int32(__shmflg, 'shmget.__shmflg'));
}

let $shmat: Native | undefined;
const $shmat$bind = /* @__PURE__ */ library.ahead(() => library.func('shmat', 'void *', ['int32', 'void *', 'int32']));

/** `void *shmat(int __shmid, const void *__shmaddr, int __shmflg)`, from `sys/shm.h`. */
export function shmat(__shmid: number, __shmaddr: Data, __shmflg: number): Pointer | null {
  $shmat ??= $shmat$bind();
  return $shmat($.int32(__shmid, 'shmat.__shmid'), __shmaddr, $.int32(__shmflg, 'shmat.__shmflg'));
}

let $shmdt: Native | undefined;
const $shmdt$bind = /* @__PURE__ */ library.ahead(() => library.func('shmdt', 'int32', ['void *']));

/** `int shmdt(const void *__shmaddr)`, from `sys/shm.h`. */
export function shmdt(__shmaddr: Data): number {
  $shmdt ??= $shmdt$bind();
  return $shmdt(__shmaddr);
}

let $socket: Native | undefined;
const $socket$bind = /* @__PURE__ */ library.ahead(() => library.func('socket', 'int32', ['int32', 'int32', 'int32']));

/** `int socket(int __domain, int __type, int __protocol)`, from `sys/socket.h`. */
export function socket(__domain: number, __type: number, __protocol: number): number {
  $socket ??= $socket$bind();
  return $socket($.int32(__domain, 'socket.__domain'), $.int32(__type, 'socket.__type'), $.int32(__protocol, 'socket.__protocol'));
}

let $bind: Native | undefined;
const $bind$bind = /* @__PURE__ */ library.ahead(() => library.func('bind', 'int32', ['int32', 'void *', 'uint32']));

/** `int bind(int __fd, __CONST_SOCKADDR_ARG __addr, socklen_t __len)`, from `sys/socket.h`. */
export function bind(__fd: number, __addr: Data, __len: socklen_t): number {
  $bind ??= $bind$bind();
  return $bind($.int32(__fd, 'bind.__fd'), __addr, $.uint32(__len, 'bind.__len'));
}

let $getsockname: Native | undefined;
const $getsockname$bind = /* @__PURE__ */ library.ahead(() => library.func('getsockname', 'int32', ['int32', 'void *', inout('uint32')]));

/** `int getsockname(int __fd, __SOCKADDR_ARG __addr, socklen_t *restrict __len)`, from `sys/socket.h`. */
export function getsockname(__fd: number, __addr: Data, __len: Out<socklen_t>): number {
  $getsockname ??= $getsockname$bind();
  return $getsockname($.int32(__fd, 'getsockname.__fd'), __addr, $.elements(__len, 'uint32', 0, 'getsockname.__len'));
}

let $connect: Native | undefined;
const $connect$bind = /* @__PURE__ */ library.ahead(() => library.func('connect', 'int32', ['int32', 'void *', 'uint32']));

/** `int connect(int __fd, __CONST_SOCKADDR_ARG __addr, socklen_t __len)`, from `sys/socket.h`. */
export function connect(__fd: number, __addr: Data, __len: socklen_t): number {
  $connect ??= $connect$bind();
  return $connect($.int32(__fd, 'connect.__fd'), __addr, $.uint32(__len, 'connect.__len'));
}

let $getpeername: Native | undefined;
const $getpeername$bind = /* @__PURE__ */ library.ahead(() => library.func('getpeername', 'int32', ['int32', 'void *', inout('uint32')]));

/** `int getpeername(int __fd, __SOCKADDR_ARG __addr, socklen_t *restrict __len)`, from `sys/socket.h`. */
export function getpeername(__fd: number, __addr: Data, __len: Out<socklen_t>): number {
  $getpeername ??= $getpeername$bind();
  return $getpeername($.int32(__fd, 'getpeername.__fd'), __addr, $.elements(__len, 'uint32', 0, 'getpeername.__len'));
}

let $recv: Native | undefined;
const $recv$bind = /* @__PURE__ */ library.ahead(() => library.func('recv', 'intptr_t', ['int32', 'void *', 'size_t', 'int32']));

/** `ssize_t recv(int __fd, void *__buf, size_t __n, int __flags)`, from `sys/socket.h`. */
export function recv(__fd: number, __buf: Data, __n: number | bigint, __flags: number): ssize_t {
  $recv ??= $recv$bind();
  return exact($recv($.int32(__fd, 'recv.__fd'), __buf, $.uint64(__n, 'recv.__n'), $.int32(__flags, 'recv.__flags')));
}

let $getsockopt: Native | undefined;
const $getsockopt$bind = /* @__PURE__ */ library.ahead(() => library.func('getsockopt', 'int32', ['int32', 'int32', 'int32', 'void *', inout('uint32')]));

/** `int getsockopt(int __fd, int __level, int __optname, void *restrict __optval, socklen_t *restrict __optlen)`, from `sys/socket.h`. */
export function getsockopt(__fd: number, __level: number, __optname: number, __optval: Data, __optlen: Out<socklen_t>): number {
  $getsockopt ??= $getsockopt$bind();
  return $getsockopt($.int32(__fd, 'getsockopt.__fd'), $.int32(__level, 'getsockopt.__level'), $.int32(__optname, 'getsockopt.__optname'), __optval, $.elements(__optlen, 'uint32', 0, 'getsockopt.__optlen'));
}

let $setsockopt: Native | undefined;
const $setsockopt$bind = /* @__PURE__ */ library.ahead(() => library.func('setsockopt', 'int32', ['int32', 'int32', 'int32', 'void *', 'uint32']));

/** `int setsockopt(int __fd, int __level, int __optname, const void *__optval, socklen_t __optlen)`, from `sys/socket.h`. */
export function setsockopt(__fd: number, __level: number, __optname: number, __optval: Data, __optlen: socklen_t): number {
  $setsockopt ??= $setsockopt$bind();
  return $setsockopt($.int32(__fd, 'setsockopt.__fd'), $.int32(__level, 'setsockopt.__level'), $.int32(__optname, 'setsockopt.__optname'), __optval, $.uint32(__optlen, 'setsockopt.__optlen'));
}

let $listen: Native | undefined;
const $listen$bind = /* @__PURE__ */ library.ahead(() => library.func('listen', 'int32', ['int32', 'int32']));

/** `int listen(int __fd, int __n)`, from `sys/socket.h`. */
export function listen(__fd: number, __n: number): number {
  $listen ??= $listen$bind();
  return $listen($.int32(__fd, 'listen.__fd'), $.int32(__n, 'listen.__n'));
}

let $shutdown: Native | undefined;
const $shutdown$bind = /* @__PURE__ */ library.ahead(() => library.func('shutdown', 'int32', ['int32', 'int32']));

/** `int shutdown(int __fd, int __how)`, from `sys/socket.h`. */
export function shutdown(__fd: number, __how: number): number {
  $shutdown ??= $shutdown$bind();
  return $shutdown($.int32(__fd, 'shutdown.__fd'), $.int32(__how, 'shutdown.__how'));
}

let $close: Native | undefined;
const $close$bind = /* @__PURE__ */ library.ahead(() => library.func('close', 'int32', ['int32']));

/** `int close(int __fd)`, from `unistd.h`. */
export function close(__fd: number): number {
  $close ??= $close$bind();
  return $close($.int32(__fd, 'close.__fd'));
}

let $pipe2: Native | undefined;
const $pipe2$bind = /* @__PURE__ */ library.ahead(() => library.func('pipe2', 'int32', [inout('int32'), 'int32']));

/** `int pipe2(int __pipedes[2], int __flags)`, from `unistd.h`. */
export function pipe2(__pipedes: Out<number>, __flags: number): number {
  $pipe2 ??= $pipe2$bind();
  return $pipe2($.elements(__pipedes, 'int32', 2, 'pipe2.__pipedes'), $.int32(__flags, 'pipe2.__flags'));
}

let $dup3: Native | undefined;
const $dup3$bind = /* @__PURE__ */ library.ahead(() => library.func('dup3', 'int32', ['int32', 'int32', 'int32']));

/** `int dup3(int __fd, int __fd2, int __flags)`, from `unistd.h`. */
export function dup3(__fd: number, __fd2: number, __flags: number): number {
  $dup3 ??= $dup3$bind();
  return $dup3($.int32(__fd, 'dup3.__fd'), $.int32(__fd2, 'dup3.__fd2'), $.int32(__flags, 'dup3.__flags'));
}

let $getpagesize: Native | undefined;
const $getpagesize$bind = /* @__PURE__ */ library.ahead(() => library.func('getpagesize', 'int32', []));

/** `int getpagesize(void)`, from `unistd.h`. */
export function getpagesize(): number {
  $getpagesize ??= $getpagesize$bind();
  return $getpagesize();
}

let $getentropy: Native | undefined;
const $getentropy$bind = /* @__PURE__ */ library.ahead(() => library.func('getentropy', 'int32', ['void *', 'size_t']));

/** `int getentropy(void *__buffer, size_t __length)`, from `unistd.h`. */
export function getentropy(__buffer: Data, __length: number | bigint): number {
  $getentropy ??= $getentropy$bind();
  return $getentropy(__buffer, $.uint64(__length, 'getentropy.__length'));
}

let $syscall_three: Native | undefined;
const $syscall_three$bind = /* @__PURE__ */ library.ahead(() => library.func('syscall_three', 'int64', ['int64', '...']));

/** `long syscall(long __sysno, ... long value, long value2, long value3)`, from `unistd.h`. */
export function syscall_three(__sysno: number | bigint, value: number | bigint, value2: number | bigint, value3: number | bigint): bigint {
  $syscall_three ??= $syscall_three$bind();
  return BigInt($syscall_three<number | bigint>($.int64(__sysno, 'syscall_three.__sysno'), 'int64', $.int64(value, 'syscall_three.value'), 'int64', $.int64(value2, 'syscall_three.value2'), 'int64', $.int64(value3, 'syscall_three.value3')));
}
