import { readFileSync } from 'node:fs';

/** How many packets the kernel's RDMA device has received so far. */
export function packetsReceived() {
  return Number(readFileSync('/sys/class/infiniband/rxe0/ports/1/hw_counters/rcvd_pkts', 'utf8'));
}

/** The most that one of them carries. */
export const MTU = 4096;
