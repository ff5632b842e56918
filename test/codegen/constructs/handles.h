#include <stdio.h>

typedef struct session *session_h;
typedef struct settings settings_t;
typedef void *memory_h;

void session_free(session_h session, memory_h memory);
settings_t *session_settings(session_h session, FILE *log, void *data);
