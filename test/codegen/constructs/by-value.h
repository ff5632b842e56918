struct pair { int a, b; };
struct pair swap(struct pair pair);
long double precise(void);
