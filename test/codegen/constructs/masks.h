#include <stdint.h>

enum { JOB_FIELD_USER_DATA = 1, JOB_FIELD_BUFFER = 2 };
typedef struct { uint64_t field_mask; void *user_data; void *address; int length; } job_t;
