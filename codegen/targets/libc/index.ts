// What src/os calls in the C library. Only names that are the same on x64 and arm64, in glibc and musl, belong here.

import type { CType, Declaration } from '../../model.ts';
import type { Target } from '../../target.ts';
import { targetOf } from '../defined.ts';

const words = (text: string) => text.trim().split(/\s+/);

const plain = targetOf(
  {
    name: 'libc',
    headers: words(`
      fcntl.h poll.h sched.h signal.h stdio.h stdlib.h string.h unistd.h netinet/in.h netinet/tcp.h sys/epoll.h
      sys/ioctl.h sys/mman.h sys/shm.h sys/socket.h sys/syscall.h sys/uio.h linux/filter.h linux/sockios.h`),
    // All but the compiler's own.
    owns: /^(?!_*std(def|arg|int|bool)|limits\.h)/,
    library: 'libc.so.6',
    defines: { _GNU_SOURCE: 1 },
    variadics: {
      fcntl_int: { function: 'fcntl', types: ['int'] },
      ioctl_pointer: { function: 'ioctl', types: ['void *'] },
      syscall_three: { function: 'syscall', types: ['long', 'long', 'long'] },
    },
  },
  'codegen/targets/libc/index.ts',
);

const FUNCTIONS = `
  bind close connect dup3 epoll_create1 epoll_ctl fclose fcntl_int free getentropy getenv getpagesize getpeername
  getsockname getsockopt ioctl_pointer kill listen memcpy mremap msync munmap open_memstream pipe2 poll
  process_vm_readv recv sched_getaffinity sched_getcpu sched_setaffinity sched_yield
  setsockopt shmat shmctl shmdt shmget shutdown socket syscall_three`;

const CONSTANTS_AND_RECORDS = `
  AF_UNIX BPF_ABS BPF_ALU BPF_AND BPF_JEQ BPF_JMP BPF_LD BPF_RET CLOSE_RANGE_CLOEXEC EPOLL_CLOEXEC EPOLL_CTL_ADD
  EPOLL_CTL_DEL EPOLL_CTL_MOD EPOLLERR EPOLLIN EPOLLOUT F_SETFD FD_CLOEXEC IPC_PRIVATE IPC_RMID IPC_STAT IPPROTO_TCP
  MAP_FAILED MREMAP_MAYMOVE MS_ASYNC MSG_DONTWAIT MSG_PEEK O_CLOEXEC POLLIN SHUT_RDWR SHUT_WR SIOCOUTQ SKF_AD_IFINDEX
  SKF_AD_OFF SKF_NET_OFF SO_ACCEPTCONN SO_ATTACH_FILTER SO_DETACH_FILTER SO_KEEPALIVE SO_REUSEADDR SOCK_CLOEXEC
  SOCK_DGRAM SOCK_STREAM SOL_SOCKET SYS_close_range TCP_KEEPCNT TCP_KEEPIDLE TCP_KEEPINTVL sock_fprog sockaddr_storage`;

const BYTES: CType = { pointer: 'void' };

/** glibc's union of every kind of `sockaddr *`, its own `FILE`, and a record that only x64 packs. */
const isBytes = (type: CType) => /SOCKADDR_ARG|"FILE"|"epoll_event"/.test(JSON.stringify(type));

function adjust(name: string, declaration: Declaration): Declaration {
  if (name === 'ssize_t') return { kind: 'alias', header: declaration.header, type: 'ssize' };
  if (declaration.kind !== 'function') return declaration;
  const { parameters, result } = declaration;
  return {
    ...declaration,
    parameters: parameters.map((each) => (isBytes(each.type) ? { ...each, type: BYTES } : each)),
    // The result of memcpy would cost a bigint for each call.
    result: name === 'memcpy' ? 'void' : isBytes(result) ? BYTES : result,
  };
}

export const libc: Target = {
  ...plain,
  headersRemedy: 'Install them (Debian: apt install libc6-dev)',

  apiHeaders: /(?!)/,
  allowlist: words(FUNCTIONS + CONSTANTS_AND_RECORDS),
  keepsOnlySelected: true,
  adjust,
  loader: { ...plain.loader, code: 'ERR_UCX', file: '' },
};
