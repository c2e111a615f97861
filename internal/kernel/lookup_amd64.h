// The look-up of 32 squares at once in a Table, with AVX2. It uses every vector register.
// It needs constants_amd64.h.

// The first index of each of the table's rows after row 0.
FILL(rows<>, 0, 0x1010101010101010)
FILL(rows<>, 32, 0x2020202020202020)
FILL(rows<>, 64, 0x3030303030303030)
FILL(rows<>, 96, 0x4040404040404040)
FILL(rows<>, 128, 0x5050505050505050)
FILL(rows<>, 160, 0x6060606060606060)
GLOBL rows<>(SB), RODATA|NOPTR, $192

SPLAT(goal<>, const_Goal)

#define sums    Y0
#define landed  Y1
#define held    Y8

#define row0  Y9
#define row1  Y10
#define row2  Y11
#define row3  Y12
#define row4  Y13
#define row5  Y14
#define row6  Y15
#define part1 Y2 // a row's index, and then what that row gives
#define part2 Y3
#define part3 Y4
#define part4 Y5
#define part5 Y6
#define part6 Y7

// LOAD_TABLE puts the table's seven rows of 16 in row0 to row6, each but the
// first XORed with the row before it.
#define LOAD_TABLE(table) \
	VBROADCASTI128 0(table), row0;   \
	VBROADCASTI128 16(table), row1;  \
	VBROADCASTI128 32(table), row2;  \
	VBROADCASTI128 48(table), row3;  \
	VBROADCASTI128 64(table), row4;  \
	VBROADCASTI128 80(table), row5;  \
	VBROADCASTI128 96(table), row6;  \
	VPXOR          row5, row6, row6; \
	VPXOR          row4, row5, row5; \
	VPXOR          row3, row4, row4; \
	VPXOR          row2, row3, row3; \
	VPXOR          row1, row2, row2; \
	VPXOR          row0, row1, row1

// LOOK_UP sets landed to table[sums], and a bit of winners for each Goal.
// Row k is shuffled by sums-16k. A negative index gives zero, so the rows up
// to a lane's own contribute, and their XORs cancel to leave that row's entry.
#define LOOK_UP(winners) \
	VPSHUFB   sums, row0, landed;          \
	VPSUBB    rows<>+0(SB), sums, part1;   \
	VPSUBB    rows<>+32(SB), sums, part2;  \
	VPSUBB    rows<>+64(SB), sums, part3;  \
	VPSUBB    rows<>+96(SB), sums, part4;  \
	VPSUBB    rows<>+128(SB), sums, part5; \
	VPSUBB    rows<>+160(SB), sums, part6; \
	VPSHUFB   part1, row1, part1;          \
	VPSHUFB   part2, row2, part2;          \
	VPSHUFB   part3, row3, part3;          \
	VPSHUFB   part4, row4, part4;          \
	VPSHUFB   part5, row5, part5;          \
	VPSHUFB   part6, row6, part6;          \
	VPXOR     part1, landed, landed;       \
	VPXOR     part3, part2, part2;         \
	VPXOR     part5, part4, part4;         \
	VPXOR     part2, landed, landed;       \
	VPXOR     part6, part4, part4;         \
	VPXOR     part4, landed, landed;       \
	VPCMPEQB  goal<>(SB), landed, part1;   \
	VPMOVMSKB part1, winners
