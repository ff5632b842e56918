struct wire { char kind; int length; } __attribute__((packed));
typedef struct { char flag; long counter __attribute__((aligned(64))); } line_t;
