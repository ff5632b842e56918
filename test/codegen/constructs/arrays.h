#include <stdint.h>

struct table { char name[8]; uint8_t key[4]; short grid[2][3]; };
