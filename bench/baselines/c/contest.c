/* A fast contest solution to UVa 11459. It has its own buffers, reads every
 * number and checks none. */
#include "input.h"
#include "positions.h"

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

        out = print_positions(out, players);
    }
    drain(out);
    return 0;
}
