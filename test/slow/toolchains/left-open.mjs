// For jest. An event that comes for an open worker as the process exits must not abort it.
import { runInThisContext } from 'node:vm';
import { createWorker } from 'ucx-ts';
import { UCS_OK, ucp_worker_signal } from 'ucx-ts/raw';

export function leaveWorkerOpen() {
  const { handle } = createWorker();
  runInThisContext('process').on('exit', () => ucp_worker_signal(handle));
  return ucp_worker_signal(handle) === UCS_OK;
}
