// UCC's inline functions and macros that do more than forward. The generator notices when one's C text changes.

import {
  ucc_coll_req_t,
  UCC_VERSION_MAJOR_SHIFT,
  UCC_VERSION_MINOR_SHIFT,
} from '../../generated/ucc/index.ts';
import type { ucc_coll_req_h, ucc_status_t } from '../../generated/ucc/index.ts';
import { checkPointer, readInt32 } from '../ffi/index.ts';

/** A collective's status: `UCC_INPROGRESS` until it has ended. It makes no progress. */
export function ucc_collective_test(request: ucc_coll_req_h): ucc_status_t {
  checkPointer(request, 'ucc_collective_test');
  return readInt32(Number(request) + ucc_coll_req_t.offsets.status);
}

/** A version in the form of `UCC_API_VERSION`. */
export function UCC_VERSION(major: number, minor: number): number {
  return (major << UCC_VERSION_MAJOR_SHIFT) | (minor << UCC_VERSION_MINOR_SHIFT);
}
