typedef enum { LEVEL_LOW = -1, LEVEL_HIGH = 1 } __attribute__((packed)) level_t;
enum color { COLOR_RED, COLOR_TOP = 1u << 31 };
enum { LARGE_ONE = 1, LARGE_TOP = 1ul << 63 };

level_t level_of(enum color color);
