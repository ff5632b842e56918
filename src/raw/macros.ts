// UCX's function-like macros that callers need. The generator notices when one's C text changes.

import {
  UCP_DATATYPE_CONTIG,
  UCP_DATATYPE_IOV,
  UCP_DATATYPE_SGL,
  UCP_DATATYPE_SHIFT,
  UCP_VERSION_MAJOR_SHIFT,
  UCP_VERSION_MINOR_SHIFT,
  UCS_ERR_FIRST_ENDPOINT_FAILURE,
  UCS_ERR_FIRST_LINK_FAILURE,
  UCS_ERR_LAST,
  UCS_ERR_LAST_ENDPOINT_FAILURE,
  UCS_ERR_LAST_LINK_FAILURE,
  UCS_INPROGRESS,
  UCT_MAJOR_BIT,
  UCT_MINOR_BIT,
} from '../../generated/index.ts';
import type { ucp_datatype_t, ucs_status_ptr_t, ucs_status_t } from '../../generated/index.ts';
import { library } from '../../generated/library.ts';

/** Whether an operation failed at once. */
export function UCS_PTR_IS_ERR(ptr: ucs_status_ptr_t): boolean {
  return ptr < 0 && ptr >= UCS_ERR_LAST;
}

/** Whether an operation returned a request. */
export function UCS_PTR_IS_PTR(ptr: ucs_status_ptr_t): boolean {
  return ptr > 0 || ptr < UCS_ERR_LAST;
}

/** The status in a result that is known not to be a request. */
export function UCS_PTR_RAW_STATUS(ptr: ucs_status_ptr_t): ucs_status_t {
  return (ptr << 24) >> 24;
}

/** An operation's status, which is `UCS_INPROGRESS` if it returned a request. */
export function UCS_PTR_STATUS(ptr: ucs_status_ptr_t): ucs_status_t {
  return UCS_PTR_IS_PTR(ptr) ? UCS_INPROGRESS : UCS_PTR_RAW_STATUS(ptr);
}

export function UCS_STATUS_PTR(status: ucs_status_t): ucs_status_ptr_t {
  return status;
}

export function UCS_STATUS_IS_ERR(status: ucs_status_t): boolean {
  return status < 0;
}

export function UCS_IS_LINK_ERROR(status: ucs_status_t): boolean {
  return status <= UCS_ERR_FIRST_LINK_FAILURE && status >= UCS_ERR_LAST_LINK_FAILURE;
}

export function UCS_IS_ENDPOINT_ERROR(status: ucs_status_t): boolean {
  return status <= UCS_ERR_FIRST_ENDPOINT_FAILURE && status >= UCS_ERR_LAST_ENDPOINT_FAILURE;
}

/** One bit of a 64-bit set, such as a set of memory types. */
export function UCS_BIT(index: number): bigint {
  return 1n << BigInt(index);
}

/** The datatype of adjacent elements of `size` bytes each. */
export function ucp_dt_make_contig(size: number | bigint): ucp_datatype_t {
  return BigInt.asUintN(64, BigInt(size) << BigInt(UCP_DATATYPE_SHIFT)) | BigInt(UCP_DATATYPE_CONTIG);
}

/** The datatype of an array of `ucp_dt_iov_t`. */
export function ucp_dt_make_iov(): ucp_datatype_t {
  return BigInt(UCP_DATATYPE_IOV);
}

/** The datatype of a `ucp_dt_local_sgl_t` or `ucp_dt_remote_sgl_t`. */
export function ucp_dt_make_sgl(): ucp_datatype_t {
  library.require('ucp_dt_make_sgl');
  return BigInt(UCP_DATATYPE_SGL);
}

/** A version in the form of `UCP_API_VERSION`. */
export function UCP_VERSION(major: number, minor: number): number {
  return (major << UCP_VERSION_MAJOR_SHIFT) | (minor << UCP_VERSION_MINOR_SHIFT);
}

/** A version in the form of `UCT_API`. */
export function UCT_VERSION(major: number, minor: number): number {
  return (major << UCT_MAJOR_BIT) | (minor << UCT_MINOR_BIT);
}
