/* A fast contest solution to the shortest problem: its own buffer, no input
 * checks, and a breadth-first search over static arrays. */
#include <limits.h>
#include <stdio.h>

#include "input.h"

enum { MOST_SQUARES = 1000000, THROW = INT_MIN };

static int moves[MOST_SQUARES], waiting[MOST_SQUARES];
static int depth[MOST_SQUARES]; /* one more than the turns to get there; 0 if not reached */

/* Reads a number, or a letter, which it also stores. */
static inline __attribute__((always_inline)) int item(struct cursor *in, int *letter)
{
    int c, sign = 1, value = 0;
    do
        c = take(in);
    while (c != 0 && c < '-');
    if (c >= 'A') {
        *letter = c;
        return THROW;
    }
    if (c == '-') {
        sign = -1;
        c = take(in);
    }
    for (; c >= '0'; c = take(in))
        value = value * 10 + (c - '0');
    return sign * value;
}

int main(void)
{
    struct cursor in = {source, source};
    int letter = 0, goal = 0, queued = 1;
    int squares = item(&in, &letter);
    for (int square = 0; square < squares; square++) {
        letter = 0;
        moves[square] = item(&in, &letter);
        if (letter == 'S')
            waiting[0] = square;
        else if (letter == 'E')
            goal = square;
    }

    depth[waiting[0]] = 1;
    for (int done = 0; done < queued && depth[goal] == 0; done++) {
        int here = waiting[done];
        int nearest = moves[here] == THROW ? 1 : moves[here];
        int farthest = moves[here] == THROW ? 6 : moves[here];
        for (int there = here + nearest; there <= here + farthest; there++) {
            if ((unsigned)there < (unsigned)squares && depth[there] == 0) {
                depth[there] = depth[here] + 1;
                waiting[queued++] = there;
            }
        }
    }
    if (depth[goal] == 0)
        puts("impossible");
    else
        printf("%d\n", depth[goal] - 1);
    return 0;
}
