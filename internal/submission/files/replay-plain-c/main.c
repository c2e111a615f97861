/* Solves UVa 11459, Snakes and Ladders, in ANSI C. It also builds as C++. */
#include <ctype.h>
#include <stdio.h>
#include <string.h>

#define GOAL 100
#define MAX_PLAYERS 1000000
#define HUGE_NUMBER 100000000
#define LONGEST_LINE 64

static int board[GOAL + 1]; /* where a token that lands on each square ends up */
static int positions[MAX_PLAYERS];

static char output[1 << 16];
static size_t output_size;

static int at_most(int limit, int number) { return number > limit ? limit : number; }

/* Skips to the next digits, and reads them. */
static int read_number(void) {
	int number = 0;
	int c = getchar();
	while (!isdigit(c) && c != EOF)
		c = getchar();
	for (; isdigit(c); c = getchar())
		number = at_most(HUGE_NUMBER, 10 * number + (c - '0'));
	return number;
}

static void flush_output(void) {
	fwrite(output, 1, output_size, stdout);
	output_size = 0;
}

static void write_text(const char *text) {
	size_t size = strlen(text);
	memcpy(output + output_size, text, size);
	output_size += size;
}

static void write_number(int number) {
	if (number >= 10)
		write_number(number / 10);
	output[output_size++] = (char)('0' + number % 10);
}

static void read_board(int jumps) {
	int square;
	for (square = 0; square <= GOAL; square++)
		board[square] = square;
	for (; jumps > 0 && !feof(stdin); jumps--) {
		int from = at_most(GOAL, read_number());
		board[from] = at_most(GOAL, read_number());
	}
}

/* Reads every roll, even those after the win. */
static void play(int players, int rolls) {
	int over = players == 0;
	int i;
	for (i = 0; i < players; i++)
		positions[i] = 1;
	for (i = 0; i < rolls && !feof(stdin); i++) {
		int roll = read_number();
		if (!over) {
			int player = i % players;
			positions[player] = board[at_most(GOAL, positions[player] + roll)];
			over = positions[player] == GOAL;
		}
	}
}

static void write_positions(int players) {
	int player;
	for (player = 0; player < players; player++) {
		if (output_size + LONGEST_LINE > sizeof output)
			flush_output();
		write_text("Position of player ");
		write_number(player + 1);
		write_text(" is ");
		write_number(positions[player]);
		write_text(".\n");
	}
}

int main(void) {
	int cases;
	for (cases = read_number(); cases > 0 && !feof(stdin); cases--) {
		int players = at_most(MAX_PLAYERS, read_number());
		int jumps = read_number();
		int rolls = read_number();
		read_board(jumps);
		play(players, rolls);
		write_positions(players);
	}
	flush_output();
	return 0;
}
