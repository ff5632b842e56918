struct lookup { int new; };
int lookup(struct lookup *in, int function, int library);
void delete(int);
__attribute__((deprecated)) void old(void);
