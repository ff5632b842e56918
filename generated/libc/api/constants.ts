// Written by ucx-ts generate. Do not edit.

/** From `asm-generic/socket.h`. */
export const SOL_SOCKET = 1;
/** From `asm-generic/socket.h`. */
export const SO_REUSEADDR = 2;
/** From `asm-generic/socket.h`. */
export const SO_KEEPALIVE = 9;
/** From `asm-generic/socket.h`. */
export const SO_ATTACH_FILTER = 26;
/** From `asm-generic/socket.h`. */
export const SO_DETACH_FILTER = 27;
/** From `asm-generic/socket.h`. */
export const SO_ACCEPTCONN = 30;
export const EPOLL_CLOEXEC = 524288;
/** From `bits/fcntl-linux.h`. */
export const O_CLOEXEC = 524288;
/** From `bits/fcntl-linux.h`. */
export const F_SETFD = 2;
/** From `bits/fcntl-linux.h`. */
export const FD_CLOEXEC = 1;
/** From `bits/ipc.h`. */
export const IPC_RMID = 0;
/** From `bits/ipc.h`. */
export const IPC_STAT = 2;
/** From `bits/ipc.h`. */
export const IPC_PRIVATE = 0;
/** From `bits/mman-linux.h`. */
export const MS_ASYNC = 1;
/** From `bits/mman-shared.h`. */
export const MREMAP_MAYMOVE = 1;
/** From `bits/poll.h`. */
export const POLLIN = 1;
export const MSG_PEEK = 2;
export const MSG_DONTWAIT = 64;
/** From `bits/socket.h`. */
export const AF_UNIX = 1;
export const SOCK_STREAM = 1;
export const SOCK_DGRAM = 2;
export const SOCK_CLOEXEC = 524288;
/** From `bits/syscall.h`. */
export const SYS_close_range = 436;
/** From `linux/bpf_common.h`. */
export const BPF_LD = 0;
/** From `linux/bpf_common.h`. */
export const BPF_ALU = 4;
/** From `linux/bpf_common.h`. */
export const BPF_JMP = 5;
/** From `linux/bpf_common.h`. */
export const BPF_RET = 6;
/** From `linux/bpf_common.h`. */
export const BPF_ABS = 32;
/** From `linux/bpf_common.h`. */
export const BPF_AND = 80;
/** From `linux/bpf_common.h`. */
export const BPF_JEQ = 16;
/** From `linux/close_range.h`. */
export const CLOSE_RANGE_CLOEXEC = 4;
/** From `linux/filter.h`. */
export const SKF_AD_OFF = -4096;
/** From `linux/filter.h`. */
export const SKF_AD_IFINDEX = 8;
/** From `linux/filter.h`. */
export const SKF_NET_OFF = -1048576;
/** From `linux/sockios.h`. */
export const SIOCOUTQ = 21521;
export const IPPROTO_TCP = 6;
/** From `netinet/tcp.h`. */
export const TCP_KEEPIDLE = 4;
/** From `netinet/tcp.h`. */
export const TCP_KEEPINTVL = 5;
/** From `netinet/tcp.h`. */
export const TCP_KEEPCNT = 6;
export const EPOLLIN = 1;
export const EPOLLOUT = 4;
export const EPOLLERR = 8;
/** From `sys/epoll.h`. */
export const EPOLL_CTL_ADD = 1;
/** From `sys/epoll.h`. */
export const EPOLL_CTL_DEL = 2;
/** From `sys/epoll.h`. */
export const EPOLL_CTL_MOD = 3;
/** From `sys/mman.h`. */
export const MAP_FAILED = 18446744073709551615n;
export const SHUT_WR = 1;
export const SHUT_RDWR = 2;
