// Written by ucx-ts generate. Do not edit.

/** From `pmix_common.h`. */
export const PMIX_RANK_WILDCARD = 4294967294;
/** From `pmix_common.h`. */
export const PMIX_JOB_SIZE = 'pmix.job.size';
/** From `pmix_common.h`. */
export const PMIX_COLLECT_DATA = 'pmix.collect';
/** From `pmix_common.h`. */
export const PMIX_SUCCESS = 0;
/** From `pmix_common.h`. */
export const PMIX_OPERATION_SUCCEEDED = -157;
/** From `pmix_common.h`. */
export const PMIX_BOOL = 1;
/** From `pmix_common.h`. */
export const PMIX_STRING = 3;
/** From `pmix_common.h`. */
export const PMIX_GLOBAL = 3;
