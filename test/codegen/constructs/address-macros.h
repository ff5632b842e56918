typedef struct world *world_h;
extern struct world the_world;
extern int primes[];
#define WORLD ((world_h)((void *)&(the_world)))
#define PRIMES primes
#define SECOND_PRIME (&primes[1])
