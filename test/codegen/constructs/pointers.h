#include <stdint.h>

const char *text(const char *name, char *buffer, const void *data);
int outputs(int *count, uint64_t *total, void **address);
int inputs(const unsigned *values, const int pair[2]);
