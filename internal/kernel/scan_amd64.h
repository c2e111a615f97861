// The conversion of 32 bytes of text into numbers, with AVX2. It needs constants_amd64.h.
//
// A number belongs to the lane of the separator before it. With _ for a separator:
//
//	text     _  3  _  1  _  5  _  3  1  _  4  _
//	opening  x     x     x     x        x
//	values   3     1     5     31       4          the other lanes hold junk
//
// CONVERT works out the last two rows, and APPEND_VALUES packs the marked values together.

// Adding this to a byte XOR '0', with saturation, sets the top bit of all but digits.
#define NOT_DIGIT (0x80-10)

SPLAT(zero<>, 0x30)
SPLAT(notDigitBias<>, NOT_DIGIT)

// Ten times each digit. The index is the low four bits of NOT_DIGIT plus the digit.
DATA tens<>+0(SB)/16, $"\x00\x00\x00\x00\x00\x00\x00\x0a\x14\x1e\x28\x32\x3c\x46\x50\x5a"
GLOBL tens<>(SB), RODATA|NOPTR, $16

#define source SI
#define target DI
#define tables R9
#define kept   CX // a bit for each lane whose value is appended

// What CONVERT gives. In all but values, only the top bit of a lane counts.
#define values  Y0
#define opening Y1 // a number starts in the next byte
#define foreign Y2 // the byte is neither a digit nor a separator
#define short   Y3 // fewer than three digits follow the byte

// What CONVERT works in.
#define notFirst  Y4 // top bit: the next byte is not a digit
#define notSecond Y5 // the same for the byte after that
#define scratch   Y6

// What APPEND_VALUES works in.
#define firstEight  X0
#define secondEight X4
#define thirdEight  X5
#define fourthEight X6
#define oddEights   Y4

#define sepTable  Y10
#define tensTable Y11
#define zeros     Y12
#define notDigit  Y13

#define LOAD_CONVERSION \
	LEAQ           ·shuffles(SB), tables;                   \
	VBROADCASTI128 scanTables_separators(tables), sepTable; \
	VBROADCASTI128 tens<>(SB), tensTable;                   \
	VMOVDQU        zero<>(SB), zeros;                       \
	VMOVDQU        notDigitBias<>(SB), notDigit

// CLASSIFY sets digit to the byte at an offset XOR '0', and the top bit of flag unless that is a digit.
#define CLASSIFY(offset, digit, flag) \
	VPXOR    offset(source), zeros, digit; \
	VPADDUSB notDigit, digit, flag

// CONVERT reads the 32 bytes at source, and scanReach more. A value is that of the first two digits.
#define CONVERT \
	CLASSIFY(1, values, notFirst);                 \
	CLASSIFY(2, scratch, notSecond);               \
	CLASSIFY(3, short, short);                     \
	VPOR      notFirst, short, short;              \
	VPOR      notSecond, short, short;             \
	VPSHUFB   notFirst, tensTable, opening;        \
	VPADDB    opening, scratch, scratch;           \
	VPBLENDVB notSecond, values, scratch, values;  \
	CLASSIFY(0, opening, opening);                 \
	VMOVDQU   (source), scratch;                   \
	VPSHUFB   scratch, sepTable, foreign;          \
	VPCMPEQB  scratch, foreign, foreign;           \
	VPANDN    opening, foreign, foreign;           \
	VPANDN    opening, notFirst, opening

// COMPACT appends the kept bytes among the first eight of x.
#define COMPACT(x) \
	MOVBLZX kept, AX;                                   \
	SHRL    $8, kept;                                   \
	VPSHUFB scanTables_compactions(tables)(AX*8), x, x; \
	VMOVQ   x, (target);                                \
	POPCNTL AX, AX;                                     \
	ADDQ    AX, target

// APPEND_VALUES stores the value of each lane that has a bit in starts, and moves target past them.
#define APPEND_VALUES(starts) \
	MOVL         starts, kept;               \
	VPSRLDQ      $8, values, oddEights;      \
	VEXTRACTI128 $1, values, thirdEight;     \
	VEXTRACTI128 $1, oddEights, fourthEight; \
	COMPACT(firstEight);                     \
	COMPACT(secondEight);                    \
	COMPACT(thirdEight);                     \
	COMPACT(fourthEight)

// FIND_START turns n into the offset from source of the first digit of a number. That
// number is the one with index n, from 0, among those that have a bit in starts.
#define FIND_START(starts, n) \
	XORL   AX, AX;         \
	BTSL   n, AX;          \
	PDEPL  starts, AX, AX; \
	TZCNTL AX, n;          \
	INCL   n
