extern int verbosity;
extern const char *level_names[];
extern __thread int last_error;
