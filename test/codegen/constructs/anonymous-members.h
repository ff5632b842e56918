struct event {
    int kind;
    union {
        struct { short x, y; };
        long code;
    };
};
