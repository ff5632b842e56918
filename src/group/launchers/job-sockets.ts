/** The abstract sockets of a job of `ucx-ts run`: rank 0's, and that of the ranks' parent. */
export const socketsOf = (job: string) => ({ meeting: `\0${job}`, supervisor: `\0${job}-supervisor` });
