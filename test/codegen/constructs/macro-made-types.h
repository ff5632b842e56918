#define LIST(name, type) typedef struct { type *items; unsigned count; } name##_list_t
LIST(int, int);

struct copy { __typeof__(((int_list_t *)0)->count) count; };
