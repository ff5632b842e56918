#include <stdbool.h>
#include <stdint.h>
#include <sys/types.h>

typedef uint64_t tag_t;
typedef size_t length_t;

bool narrow(int8_t a, unsigned short b, char c, float d, double e);
tag_t wide(tag_t tag, int64_t offset);
length_t sizes(size_t size, ssize_t difference);
