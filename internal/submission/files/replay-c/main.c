/* Solves UVa 11459, Snakes and Ladders, in ANSI C or C++. It takes any input, and
 * is tuned for speed: a shortcut leaves anything unusual to any_number and play. */
#include <stdio.h>
#include <string.h>
#include <unistd.h> /* read, since fread would wait for a pipe to fill */

#define GOAL 100
#define MAX_PLAYERS 20000000L /* any further players stay on square 1 */
#define LARGEST 2147483647L
#define HEADER_SIZE 3
#define BLOCK 131072L /* a file grows fastest by large writes of one size */

typedef unsigned char byte;
typedef unsigned long word; /* as many bytes as the CPU compares at once */

static int is_digit(int c) { return c >= '0' && c <= '9'; }
static int starts_number(int c) { return is_digit(c) || c == '-' || c == '+'; }
static int ends_line(int c) { return c == '\n' || c == '\r' || c == EOF; }

/* True for white space and the comma, which come before the minus in ASCII. */
static int is_gap(int c) { return c < '-'; }

/* This includes the bytes of a byte-order mark. */
static int is_blank(int c) { return c == ' ' || c == '\t' || c == ',' || c == ';' || c >= 0x80; }

static long clamp(long n, long low, long high) {
	if (n < low)
		return low;
	return n > high ? high : n;
}

/* A word of nines follows the input in memory. No shortcut takes a long run of
 * nines, so none needs to test for the end of the buffer. */
static byte input[BLOCK + sizeof(word)];
static byte *unread = input;
static byte *input_end = input;
static int ended; /* a number was wanted, and there was none */

static int peek(void) {
	if (unread == input_end) {
		long size = (long)read(STDIN_FILENO, input, BLOCK);
		unread = input;
		input_end = input + clamp(size, 0, BLOCK);
		memset(input_end, '9', sizeof(word));
	}
	return unread == input_end ? EOF : *unread;
}

/* Passes the lines that do not begin with a number. */
static void skip_titles(void) {
	int in_title = 0;
	for (; peek() != EOF; unread++) {
		if (starts_number(*unread) && !in_title)
			return;
		if (ends_line(*unread))
			in_title = 0;
		else if (!is_blank(*unread))
			in_title = 1;
	}
}

static int line_has_more(void) {
	for (; !ends_line(peek()); unread++)
		if (starts_number(*unread))
			return 1;
	return 0;
}

static long any_number(void) {
	int negative = 0;
	long value = 0;
	for (; peek() != EOF && !is_digit(*unread); unread++)
		negative = *unread == '-';
	if (unread == input_end) {
		ended = 1;
		return 0;
	}
	for (; is_digit(peek()); unread++) {
		int digit = *unread - '0';
		int fits = value <= (LARGEST - digit) / 10;
		value = fits ? 10 * value + digit : LARGEST;
	}
	return negative ? -value : value;
}

/* This is any_number, but quicker for one or two digits after a gap. */
static __inline long number(void) {
	byte *text = unread;
	while (is_gap(*text))
		text++;
	if (is_digit(text[0]) && !is_digit(text[1])) {
		unread = text + 1;
		return text[0] - '0';
	}
	if (is_digit(text[0]) && !is_digit(text[2])) {
		unread = text + 2;
		return 10 * (text[0] - '0') + (text[1] - '0');
	}
	return any_number();
}

/* The digits 0 to 7 are the bytes 0x30 to 0x37, so three low bits are their value. */
#define ROLL_BITS 7
#define HIGH_BITS (0xff - ROLL_BITS)
#define EACH_BYTE ((word)-1 / 0xff) /* 0x0101...01 */

static word word_at(const byte *text) {
	word bytes;
	memcpy(&bytes, text, sizeof bytes); /* compilers make this one load */
	return bytes;
}

/* Finds where the high bits stop repeating one stride later, or stops past limit. */
static const byte *end_of_repeats(const byte *text, long stride, const byte *limit) {
	const byte *end = text + stride;
	while (((word_at(end) ^ word_at(end - stride)) & HIGH_BITS * EACH_BYTE) == 0) {
		end += sizeof(word);
		if (end > limit)
			return end;
	}
	while (((end[0] ^ end[-stride]) & HIGH_BITS) == 0)
		end++;
	return end;
}

/* Counts the next rolls, up to most, that each are the same white space and a digit,
 * stride bytes in all. It tests only the first, and then that the text repeats. The
 * low bits, which may differ, cannot turn white space into a digit or a minus. */
static long count_regular_rolls(long most, long *stride) {
	const byte *digit = unread;
	const byte *end;
	while (*digit <= ' ')
		digit++;
	*stride = digit + 1 - unread;
	if (digit == unread || (*digit & HIGH_BITS) != '0')
		return 0;
	most = clamp(most, 0, (input_end - unread) / *stride);
	end = end_of_repeats(unread, *stride, unread + most * *stride);
	/* A roll is whole only if the text goes on after it, as 1 may begin 12. */
	return clamp((end - unread - 1) / *stride, 0, most);
}

/* Where a move ends, by the square before plus the roll, even past the goal. */
#define BOARD_SIZE (GOAL + ROLL_BITS + 1)
static byte no_jumps[BOARD_SIZE];
static byte lands[BOARD_SIZE];

static byte squares[MAX_PLAYERS];
static long players;
static long turn;
static int over;

static void start_game(long player_count) {
	players = player_count;
	turn = 0;
	over = players <= 0;
	memcpy(lands, no_jumps, sizeof lands);
	memset(squares, 1, (size_t)clamp(players, 0, MAX_PLAYERS));
}

static void read_jumps(long jumps) {
	for (; jumps > 0; jumps--) {
		long from = number();
		long to = number();
		if (ended)
			return;
		if (from >= 1 && from < GOAL)
			lands[from] = (byte)clamp(to, 1, GOAL);
	}
}

static long player_after(long player) { return player + 1 == players ? 0 : player + 1; }

static void play(long roll) {
	if (over)
		return;
	if (turn < MAX_PLAYERS) {
		long from = squares[turn];
		long step = clamp(roll, 1 - from, GOAL - from);
		squares[turn] = lands[from + step];
		over = squares[turn] == GOAL;
	}
	turn = player_after(turn);
}

/* This is play for the digit that ends each of count strides of text. */
static void play_digits(const byte *text, long stride, long count) {
	long player = turn; /* a local variable stays in a register */
	long i;
	for (i = 1; i <= count && !over; i++) {
		if (player < MAX_PLAYERS) {
			/* The addition need not wait for the square. */
			const byte *lands_after_roll = lands + (text[i * stride - 1] & ROLL_BITS);
			squares[player] = lands_after_roll[squares[player]];
			over = squares[player] == GOAL;
		}
		player = player_after(player);
	}
	turn = player;
}

/* Ragged rolls go many at a time, so they seldom pay for seeking a regular run. */
static void read_rolls(long rolls) {
	const long ragged_rolls = 64;
	while (rolls > 0) {
		long stride;
		long count = count_regular_rolls(rolls, &stride);
		play_digits(unread, stride, count);
		unread += count * stride;
		rolls -= count;
		for (count = clamp(rolls, 0, ragged_rolls); count > 0; count--) {
			long roll = number();
			if (ended)
				return;
			play(roll);
			rolls--;
		}
	}
}

/* Part of a line. Copying all its text needs no call; the next overwrites the excess. */
struct piece {
	char text[32];
	int size;
};

#define LINE_START "Position of player "
static struct piece endings[GOAL + 1]; /* by square, such as " is 42.\n" */

static char output[BLOCK + 2 * sizeof(struct piece)];
static long output_size;

static char *put(char *at, const struct piece *piece) {
	memcpy(at, piece->text, sizeof piece->text);
	return at + piece->size;
}

static void send_output(long size) {
	fwrite(output, 1, (size_t)size, stdout);
	output_size -= size;
	memmove(output, output + size, (size_t)output_size);
}

/* A hundred players share all but two digits, so the rest is formatted once. */
static void print_positions(void) {
	struct piece start = {LINE_START, sizeof LINE_START - 1};
	int last_two = 0;
	long i;
	for (i = 0; i < players; i++) {
		int square = i < MAX_PLAYERS ? squares[i] : 1;
		char *at;
		last_two++;
		if (last_two == 100) {
			last_two = 0;
			start.size = sprintf(start.text, LINE_START "%d", (int)((i + 1) / 100));
		}
		at = put(output + output_size, &start);
		if (i + 1 >= 10)
			*at++ = (char)('0' + last_two / 10);
		*at++ = (char)('0' + last_two % 10);
		at = put(at, &endings[square]);
		output_size = at - output;
		if (output_size >= BLOCK)
			send_output(BLOCK);
	}
}

static void fill_tables(void) {
	int square;
	for (square = 0; square < BOARD_SIZE; square++)
		no_jumps[square] = (byte)clamp(square, 1, GOAL);
	for (square = 1; square <= GOAL; square++)
		endings[square].size = sprintf(endings[square].text, " is %d.\n", square);
}

/* The first numbers of the header may be known already. */
static void solve_case(const long *known, int known_count) {
	long header[HEADER_SIZE];
	int i;
	for (i = 0; i < HEADER_SIZE; i++)
		header[i] = i < known_count ? known[i] : number();
	if (ended)
		return;
	start_game(header[0]);
	read_jumps(header[1]);
	read_rolls(header[2]);
	print_positions();
}

int main(void) {
	long first_line[HEADER_SIZE];
	int found = 0;
	setvbuf(stdout, NULL, _IONBF, 0); /* or stdio would cut the blocks up */
	fill_tables();

	skip_titles();
	do {
		first_line[found] = any_number();
		found++;
	} while (found < HEADER_SIZE && line_has_more());

	if (found == HEADER_SIZE && !line_has_more()) {
		/* Exactly three numbers are a header, and cases run to the end of the input. */
		solve_case(first_line, found);
		while (!ended) {
			skip_titles(); /* such as a closing Markdown fence */
			solve_case(NULL, 0);
		}
	} else if (first_line[0] > 0) {
		long cases;
		solve_case(first_line + 1, found - 1);
		for (cases = first_line[0] - 1; cases > 0 && !ended; cases--)
			solve_case(NULL, 0);
	}
	send_output(output_size);
	return 0;
}
