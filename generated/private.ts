// Written by ucx-ts generate. Do not edit.

/** By minor release. One that is not listed has not been checked. */
export const uct_mm_fifo_ctl_t: Readonly<Record<string, { size: number; offsets: { head: number; signal_addrlen: number; signal_sockaddr: number; tail: number; pid: number } }>> = {
  '1.13': { size: 192, offsets: { head: 0, signal_addrlen: 8, signal_sockaddr: 12, tail: 128, pid: 136 } },
  '1.14': { size: 192, offsets: { head: 0, signal_addrlen: 8, signal_sockaddr: 12, tail: 128, pid: 136 } },
  '1.15': { size: 192, offsets: { head: 0, signal_addrlen: 8, signal_sockaddr: 12, tail: 128, pid: 136 } },
  '1.16': { size: 192, offsets: { head: 0, signal_addrlen: 8, signal_sockaddr: 12, tail: 128, pid: 136 } },
  '1.17': { size: 192, offsets: { head: 0, signal_addrlen: 8, signal_sockaddr: 12, tail: 128, pid: 136 } },
  '1.18': { size: 192, offsets: { head: 0, signal_addrlen: 8, signal_sockaddr: 12, tail: 128, pid: 136 } },
  '1.19': { size: 192, offsets: { head: 0, signal_addrlen: 8, signal_sockaddr: 12, tail: 128, pid: 136 } },
  '1.20': { size: 192, offsets: { head: 0, signal_addrlen: 8, signal_sockaddr: 12, tail: 128, pid: 136 } },
  '1.21': { size: 192, offsets: { head: 0, signal_addrlen: 8, signal_sockaddr: 12, tail: 128, pid: 136 } },
  '1.22': { size: 192, offsets: { head: 0, signal_addrlen: 8, signal_sockaddr: 12, tail: 128, pid: 136 } },
};
