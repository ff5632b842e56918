typedef union { int number; const char *text; } value_t;
