/* Buffered input for the C baselines. */
#include <unistd.h>

static char source[1 << 16];

/* Passed by pointer to inlined functions, so it lives in registers. */
struct cursor { const char *at, *end; };

static inline int take(struct cursor *in)
{
    if (__builtin_expect(in->at == in->end, 0)) {
        ssize_t got = read(STDIN_FILENO, source, sizeof source);
        if (got <= 0)
            return 0;
        in->at = source;
        in->end = source + got;
    }
    return *in->at++;
}
