int query(int port);
static inline int query_checked(int port) { return port > 0 ? query(port) : -1; }
#define query(port) query_checked(port)
