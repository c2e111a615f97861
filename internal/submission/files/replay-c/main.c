/* Solves UVa 11459, Snakes and Ladders, in ANSI C. It also builds as C++.
 * A refusal is a lost verdict, so it takes any input: it keeps every token
 * within 1 to 100, and at an early end prints the case as it then stands. */
#include <stdio.h>
#include <string.h>
#include <unistd.h> /* read, since fread would wait for a pipe to fill */

#define GOAL 100
#define MAX_PLAYERS 20000000L /* any further players stay on square 1 */
#define LARGEST 2147483647L
#define BLOCK 65536
#define WORD ((long)sizeof(unsigned long))
#define IS_DIGIT(c) ((unsigned)((c) - '0') <= 9)
#define STARTS_NUMBER(c) (IS_DIGIT(c) || (c) == '-' || (c) == '+')
#define ENDS_LINE(c) ((c) == '\n' || (c) == '\r' || (c) == EOF)
#define IS_BLANK(c) ((c) == ' ' || (c) == '\t' || (c) == ',' || (c) == ';' || (c) >= 0x80)
#define CLAMP(n, low, high) ((n) < (low) ? (low) : (n) > (high) ? (high) : (n))

/* Digits follow the input in memory, so a fast path never sees a number end beyond it. */
static unsigned char input[BLOCK + 4 * WORD], *unread = input, *input_end = input;
static int ended, over; /* a number was wanted and there was none; rolls move nobody */
static char output[BLOCK + 64], *written = output;
static unsigned char no_jumps[GOAL + 8], lands[GOAL + 8], squares[MAX_PLAYERS];
static long players, turn;
static struct { char text[16]; int size; } endings[GOAL + 8]; /* such as " is 42.\n" */

static int peek(void) {
    if (unread == input_end) {
        long size = (long)read(0, input, BLOCK);
        unread = input;
        input_end = input + (size > 0 ? size : 0);
        memset(input_end, '0', 4 * WORD);
    }
    return unread == input_end ? EOF : *unread;
}

/* Moves to the next number on this line, if there is one. */
static int line_has_more(void) {
    while (!STARTS_NUMBER(peek()) && !ENDS_LINE(peek()))
        unread++;
    return STARTS_NUMBER(peek());
}

/* Passes a byte-order mark, and lines that do not begin with a number. */
static void skip_titles(void) {
    int c, in_title = 0;
    for (c = peek(); c != EOF && (in_title || !STARTS_NUMBER(c)); c = peek()) {
        in_title = !ENDS_LINE(c) && (in_title || !IS_BLANK(c));
        unread++;
    }
}

/* Skips whatever is not a number, and reads one. */
static long any_number(void) {
    int c, before = 0;
    long value = 0;
    for (c = peek(); c != EOF && !IS_DIGIT(c); c = peek())
        before = *unread++;
    ended = c == EOF;
    for (; IS_DIGIT(c); c = peek()) {
        value = value <= (LARGEST - (c - '0')) / 10 ? value * 10 + (c - '0') : LARGEST;
        unread++;
    }
    return before == '-' ? -value : value;
}

/* Most numbers are one or two digits after one separator or a CRLF. The cursor
 * is the caller's copy of unread, which can stay in a register. */
static __inline long number(unsigned char **cursor) {
    unsigned char *text = *cursor;
    long value;
    if (text[0] == '\r')
        text++;
    if (text[0] < '-' && IS_DIGIT(text[1]) && !IS_DIGIT(text[2])) {
        *cursor = text + 2;
        return text[1] - '0';
    }
    if (text[0] < '-' && IS_DIGIT(text[1]) && !IS_DIGIT(text[3])) {
        *cursor = text + 3;
        return (text[1] - '0') * 10 + (text[2] - '0');
    }
    unread = text;
    value = any_number();
    *cursor = unread;
    return value;
}

/* Counts the next rolls that look like those in sample, a word at a time. The
 * mask lets any digit up to 7 pass for a 0. */
static __inline long plain_rolls(long most, const char *sample, const char *mask, long stride) {
    unsigned long word, wanted, bits;
    long size = 0, i = 0, limit = CLAMP(most, 0, BLOCK) * stride;
    memcpy(&wanted, sample, WORD);
    memcpy(&bits, mask, WORD);
    for (; size <= limit; size += WORD - WORD % stride) {
        memcpy(&word, unread + size, WORD);
        if ((word & bits) != wanted)
            break;
    }
    while (i < WORD && (unread[size + i] & mask[i]) == sample[i])
        i++;
    return CLAMP(size + i - 1, 0, limit) / stride; /* a roll is whole once a gap follows */
}

/* Plays count digits that are stride apart. */
static void move(const unsigned char *digit, long count, long stride) {
    long player = turn;
    for (; count > 0 && !over; count--, digit += stride) {
        if (player < MAX_PLAYERS) {
            squares[player] = (lands + (*digit & 7))[squares[player]];
            over = squares[player] == GOAL;
        }
        player = player + 1 == players ? 0 : player + 1;
    }
    turn = player;
}

static void play(long jumps, long rolls) {
    unsigned char *cursor = unread;
    memcpy(lands, no_jumps, sizeof lands);
    for (; jumps > 0 && !ended; jumps--) {
        long from = number(&cursor);
        long to = number(&cursor);
        if (!ended && from >= 1 && from < GOAL)
            lands[from] = (unsigned char)CLAMP(to, 1, GOAL);
    }
    unread = cursor;
    memset(squares, 1, (size_t)CLAMP(players, 0, MAX_PLAYERS));
    turn = 0;
    over = players <= 0;
    for (; rolls > 0 && !ended; rolls--) {
        long roll, stride = *unread == '\r' ? 3 : 2;
        long count = stride == 2 ? plain_rolls(rolls, "\n0\n0\n0\n0", "\377\370\377\370\377\370\377\370", 2)
                                 : plain_rolls(rolls, "\r\n0\r\n0\r\n", "\377\377\370\377\377\370\377\377", 3);
        move(unread + stride - 1, count, stride);
        unread += count * stride;
        rolls -= count;
        if (rolls == 0)
            break;
        roll = number(&unread); /* of any size, so it is added first and played as a 0 */
        if (!ended && !over && turn < MAX_PLAYERS)
            squares[turn] = (unsigned char)CLAMP(squares[turn] + CLAMP(roll, -GOAL, GOAL), 1, GOAL);
        move((const unsigned char *)"0", !ended, 1);
    }
}

/* Stores the pieces of a line at fixed widths, each over the slack of the one
 * before. A hundred players in a row share all but two digits of their number. */
static void print(void) {
    char prefix[48] = "Position of player ";
    int size = (int)sizeof "Position of player " - 1, last_two = 0;
    long i;
    for (i = 0; i < players; i++) {
        int square = i < MAX_PLAYERS ? squares[i] : 1;
        char *at;
        last_two = last_two == 99 ? 0 : last_two + 1;
        if (last_two == 0)
            size = sprintf(prefix, "Position of player %ld", (i + 1) / 100);
        memcpy(written, prefix, 32);
        at = written + size;
        if (i + 1 >= 10)
            *at++ = (char)('0' + last_two / 10);
        *at++ = (char)('0' + last_two % 10);
        memcpy(at, endings[square].text, sizeof endings[square].text);
        written = at + endings[square].size;
        if (written - output >= BLOCK) {
            fwrite(output, 1, (size_t)(written - output), stdout);
            written = output;
        }
    }
}

int main(void) {
    long first[4], *header, cases;
    int square, found, counted;
    for (square = 0; square < GOAL + 8; square++) {
        no_jumps[square] = (unsigned char)CLAMP(square, 1, GOAL);
        endings[square].size = sprintf(endings[square].text, " is %d.\n", square);
    }
    /* A first line of exactly three numbers is a header, and cases run to the end. */
    skip_titles();
    for (found = 0; found == 0 || (found < 3 && line_has_more()); found++)
        first[found] = any_number();
    counted = found < 3 || line_has_more();
    header = first + counted;
    found -= counted;
    for (cases = first[0]; cases > 0 || !counted; cases -= counted, found = 0) {
        for (; found < 3; found++)
            header[found] = number(&unread);
        if (ended)
            break;
        players = header[0];
        play(header[1], header[2]);
        print();
        if (!counted)
            skip_titles();
    }
    fwrite(output, 1, (size_t)(written - output), stdout);
    return 0;
}
