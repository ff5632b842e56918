#include <stdint.h>

typedef int (*visit_t)(void *arg, uint64_t key);
typedef void notify_t(const char *message);
typedef void (*logger_t)(const char *format, ...);
struct hooks { void (*done)(int status); };

void walk(visit_t visit, notify_t *notify, int (*filter)(int value));
