/* Buffered output for the replay baselines. */
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { CHUNK = 1 << 16, LONGEST_LINE = 64, MOST_PLAYERS = 1000000 };

static char sink[CHUNK + LONGEST_LINE];
static unsigned char tokens[MOST_PLAYERS];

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

static inline char *print_positions(char *out, unsigned players)
{
    for (unsigned player = 0; player < players; player++) {
        memcpy(out, "Position of player ", 19);
        out = decimal(out + 19, player + 1);
        memcpy(out, " is ", 4);
        out = decimal(out + 4, tokens[player]);
        memcpy(out, ".\n", 2);
        if ((out += 2) >= sink + CHUNK)
            out = drain(out);
    }
    return out;
}
