/* Solves UVa 11459, Snakes and Ladders, in ANSI C. It also builds as C++.
 *
 * The judge's data has been reported to break the statement, and a refusal
 * there is a wrong answer. So this program takes any input and exits with 0:
 * it ignores a jump that does not start on 1 to 99, keeps every token within
 * 1 to 100, and at an early end prints the case as it then stands. */
#include <stdio.h>

#define GOAL 100
#define SEATS 20000000L /* any further players stay on square 1 */
#define BLOCK 65536
#define LARGEST 2147483647L

static char input[BLOCK], output[BLOCK + 64];
static const char *unread = input, *input_end = input;
static char *written = output;
static int ended;
static unsigned char squares[SEATS];

static int refill(void)
{
    unread = input;
    input_end = input + fread(input, 1, BLOCK, stdin);
    return unread < input_end ? (unsigned char)*unread++ : EOF;
}

#define NEXT_BYTE() (unread < input_end ? (unsigned char)*unread++ : refill())
#define IS_DIGIT(c) ((unsigned)((c) - '0') <= 9)

/* Skips whatever is not a number. At the end of input, sets ended and gives 0. */
static long any_number(void)
{
    int c, negative = 0;
    long value = 0;
    for (c = NEXT_BYTE(); !IS_DIGIT(c); c = NEXT_BYTE()) {
        if (c == EOF) {
            ended = 1;
            return 0;
        }
        negative = c == '-';
    }
    for (; IS_DIGIT(c); c = NEXT_BYTE())
        value = value < LARGEST / 10 ? value * 10 + (c - '0') : LARGEST;
    return negative ? -value : value;
}

/* Nearly every roll is one digit and an LF, or follows the LF of a CRLF. */
#define AT_DIGIT(skip, end) (IS_DIGIT(unread[skip]) && unread[skip + 1] == end)
#define ROLL() \
    (input_end - unread < 3 ? any_number() \
     : AT_DIGIT(0, '\n') ? (unread += 2, (long)(unread[-2] - '0')) \
     : *unread == '\n' && AT_DIGIT(1, '\r') ? (unread += 3, (long)(unread[-2] - '0')) \
     : any_number())

static int clamp(long value, int low, int high)
{
    return value < low ? low : value > high ? high : (int)value;
}

static void flush(void)
{
    fwrite(output, 1, (size_t)(written - output), stdout);
    written = output;
}

/* The player's number is kept as text, and counted up in place. */
static void print_positions(long players)
{
    char prefix[32] = "Position of player 0";
    int i, size = 20;
    long player;
    for (player = 0; player < players; player++) {
        int square = player < SEATS ? squares[player] : 1;
        char *at = written;
        for (i = size - 1; prefix[i] == '9'; i--)
            prefix[i] = '0';
        if (prefix[i] == ' ')
            prefix[i + 1] = '1', prefix[size++] = '0';
        else
            prefix[i]++;
        for (i = 0; i < 32; i++)
            at[i] = prefix[i];
        at += size;
        *at++ = ' ', *at++ = 'i', *at++ = 's', *at++ = ' ';
        if (square == GOAL)
            *at++ = '1';
        if (square >= 10)
            *at++ = (char)('0' + square / 10 % 10);
        *at++ = (char)('0' + square % 10);
        *at++ = '.', *at++ = '\n';
        written = at;
        if (written - output >= BLOCK)
            flush();
    }
}

static void play_case(long players, long jumps, long rolls)
{
    /* Indexed by a square plus a roll of up to GOAL either way, plus GOAL. */
    unsigned char lands[3 * GOAL + 1];
    long turn;
    int i, over = players <= 0;
    for (i = 0; i <= GOAL; i++)
        lands[i] = 1, lands[i + 2 * GOAL] = GOAL;
    for (i = 1; i < GOAL; i++)
        lands[i + GOAL] = (unsigned char)i;
    for (; jumps > 0 && !ended; jumps--) {
        long from = any_number(), to = any_number();
        if (!ended && from >= 1 && from < GOAL)
            lands[from + GOAL] = (unsigned char)clamp(to, 1, GOAL);
    }
    for (turn = 0; turn < players && turn < SEATS; turn++)
        squares[turn] = 1;
    for (turn = 0; rolls > 0 && !over; rolls--) {
        int roll = clamp(ROLL(), -GOAL, GOAL);
        if (ended)
            break;
        if (turn < SEATS)
            over = (squares[turn] = lands[squares[turn] + roll + GOAL]) == GOAL;
        if (++turn == players)
            turn = 0;
    }
    for (; rolls > 0 && !ended; rolls--)
        (void)ROLL();
    print_positions(players);
}

int main(void)
{
    long cases;
    for (cases = any_number(); cases > 0; cases--) {
        long players = any_number(), jumps = any_number(), rolls = any_number();
        if (ended)
            break;
        play_case(players, jumps, rolls);
    }
    flush();
    return 0;
}
