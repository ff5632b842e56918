typedef struct base { int references; } base_t;
typedef struct derived { base_t super; int extra; } derived_t;
