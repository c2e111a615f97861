/* A solution to UVa 11459 that trusts the layout too. Its input must be a file
 * with LF line ends, which it maps. Each roll is then two bytes, so the rolls
 * after a win are never read. */
#include <sys/mman.h>

#include "positions.h"

enum { ROLL_SIZE = 2 };

/* Reads a number and the one separator after it. */
static inline unsigned number(const char **text)
{
    unsigned value = 0, digit;
    while ((digit = (unsigned)*(*text)++ - '0') <= 9)
        value = value * 10 + digit;
    return value;
}

int main(void)
{
    off_t size = lseek(STDIN_FILENO, 0, SEEK_END);
    const char *text = mmap(NULL, (size_t)size, PROT_READ, MAP_PRIVATE, STDIN_FILENO, 0);
    if (text == MAP_FAILED)
        return 1;
    char *out = sink;
    for (unsigned games = number(&text); games > 0; games--) {
        unsigned players = number(&text), jumps = number(&text), rolls = number(&text);
        unsigned char next[128];
        for (unsigned square = 0; square < sizeof next; square++)
            next[square] = (unsigned char)(square < 100 ? square : 100);
        for (; jumps > 0; jumps--) {
            unsigned foot = number(&text);
            next[foot] = (unsigned char)number(&text);
        }

        const char *roll = text;
        text += (size_t)rolls * ROLL_SIZE;
        memset(tokens, 1, players);
        for (unsigned player = 0, square = 0; roll < text && square != 100; roll += ROLL_SIZE) {
            square = next[tokens[player] + *roll - '0'];
            tokens[player] = (unsigned char)square;
            player = player + 1 == players ? 0 : player + 1;
        }
        out = print_positions(out, players);
    }
    drain(out);
    return 0;
}
