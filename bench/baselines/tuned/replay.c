/* The C baseline: a fast contest solution to UVa 11459. It has its own buffers,
 * trusts its input completely, and is built with -O3 -march=native. */
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { CHUNK = 1 << 16, LONGEST_LINE = 64, MOST_PLAYERS = 1000000 };

static char source[CHUNK], sink[CHUNK + LONGEST_LINE];
static unsigned char tokens[MOST_PLAYERS];

/* Passed by pointer to inlined functions, so it lives in registers. */
struct cursor { const char *at, *end; };

static inline int take(struct cursor *in)
{
    if (__builtin_expect(in->at == in->end, 0)) {
        ssize_t got = read(STDIN_FILENO, source, CHUNK);
        if (got <= 0)
            return 0;
        in->at = source;
        in->end = source + got;
    }
    return *in->at++;
}

static inline __attribute__((always_inline)) unsigned number(struct cursor *in)
{
    unsigned value, digit;
    int c;
    do
        c = take(in);
    while ((value = (unsigned)c - '0') > 9 && c != 0);
    while ((digit = (unsigned)take(in) - '0') <= 9)
        value = value * 10 + digit;
    return value;
}

static char *drain(char *end)
{
    ssize_t sent;
    for (char *from = sink; from < end; from += sent)
        if ((sent = write(STDOUT_FILENO, from, (size_t)(end - from))) <= 0)
            exit(1);
    return sink;
}

static inline char *decimal(char *out, unsigned value)
{
    char *end = out + 1;
    for (unsigned bound = 10; bound <= value; bound *= 10)
        end++;
    for (char *at = end; at > out; value /= 10)
        *--at = (char)('0' + value % 10);
    return end;
}

int main(void)
{
    struct cursor in = {source, source};
    char *out = sink;
    for (unsigned games = number(&in); games > 0; games--) {
        unsigned players = number(&in), jumps = number(&in), left = number(&in);
        unsigned char next[128];
        for (unsigned square = 0; square < sizeof next; square++)
            next[square] = (unsigned char)(square < 100 ? square : 100);
        for (; jumps > 0; jumps--) {
            unsigned foot = number(&in);
            next[foot] = (unsigned char)number(&in);
        }

        memset(tokens, 1, players);
        for (unsigned player = 0, square = 0; left > 0 && square != 100; left--) {
            square = next[tokens[player] + number(&in)];
            tokens[player] = (unsigned char)square;
            player = player + 1 == players ? 0 : player + 1;
        }
        for (; left > 0; left--)
            number(&in);

        for (unsigned player = 0; player < players; player++) {
            memcpy(out, "Position of player ", 19);
            out = decimal(out + 19, player + 1);
            memcpy(out, " is ", 4);
            out = decimal(out + 4, tokens[player]);
            memcpy(out, ".\n", 2);
            if ((out += 2) >= sink + CHUNK)
                out = drain(out);
        }
    }
    drain(out);
    return 0;
}
