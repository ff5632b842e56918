#define BIT(n) (1ul << (n))
#define SMALL BIT(3)
#define LARGE BIT(60)
#define NEGATIVE (-5)
#define RATIO 0.5
#define TEXT "it's \"quoted\"\n"
#define NOTHING ((void *)0)
#define EMPTY
#define BRACE {
#define TYPE unsigned int
#define AFTER_THE_ODD_ONES (SMALL + 1)
