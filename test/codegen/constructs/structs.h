#include <stddef.h>
#include <sys/socket.h>

typedef struct { int x, y; } point_t;

struct shape {
    struct shape *next;
    const char *name;
    size_t size;
    point_t origin;
    struct { double scale; } style;
    struct sockaddr_storage address;
};
