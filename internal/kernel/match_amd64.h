// The check of one block of text against a Pattern, with AVX2. A block is three vectors.

#define high0  Y0 // for each third of a block, the upper bounds
#define high1  Y1
#define high2  Y2
#define range0 Y3 // and how far below them a byte may be
#define range1 Y4
#define range2 Y5
#define bad0   Y6
#define bad1   Y7
#define bad2   Y8

#define BOUNDS(offset, base, high, range) \
	VMOVDQU (Pattern_high+offset)(base), high; \
	VPSUBB  (Pattern_low+offset)(base), high, range

// LOAD_BOUNDS reads the Pattern at an offset from base. The patterns that the assembly takes
// repeat after 12 bytes, so their bytes 32 and 64 are their bytes 8 and 4.
#define LOAD_BOUNDS(offset, base) \
	BOUNDS(offset+0, base, high0, range0); \
	BOUNDS(offset+8, base, high1, range1); \
	BOUNDS(offset+4, base, high2, range2)

// A byte above high wraps round to more than any range.
#define STRAYS(offset, text, at, high, range, bad) \
	VPSUBB   offset(text)(at*1), high, bad; \
	VPSUBUSB range, bad, bad

// FIND_STRAYS sets a byte of bad0, bad1 or bad2 to 0 just if that byte of the block is in range.
#define FIND_STRAYS(text, at) \
	STRAYS(0, text, at, high0, range0, bad0);  \
	STRAYS(32, text, at, high1, range1, bad1); \
	STRAYS(64, text, at, high2, range2, bad2)

// TEST_STRAYS sets the zero flag if the whole block is in range.
#define TEST_STRAYS \
	VPOR   bad1, bad0, bad0; \
	VPOR   bad2, bad0, bad0; \
	VPTEST bad0, bad0
