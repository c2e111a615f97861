//go:build !purego

#include "go_asm.h"
#include "textflag.h"

#define pattern AX
#define source  SI
#define at      CX
#define last    DX // offset of the last block, which may overlap the one before

#define high0  Y0 // for each third of a block, the upper bounds
#define high1  Y1
#define high2  Y2
#define range0 Y3 // and how far below them a byte may be
#define range1 Y4
#define range2 Y5
#define bad0   Y6
#define bad1   Y7
#define bad2   Y8

#define BOUNDS(offset, high, range) \
	VMOVDQU Pattern_high+offset(pattern), high; \
	VPSUBB  Pattern_low+offset(pattern), high, range

// STRAYS sets a byte of out to 0 just if its source byte is in range. One above
// high wraps round to more than any range.
#define STRAYS(offset, high, range, out) \
	VPSUBB   offset(source)(at*1), high, out; \
	VPSUBUSB range, out, out

// func matchVector(p *Pattern, src []byte) int
TEXT ·matchVector(SB), NOSPLIT, $0-40
	MOVQ p+0(FP), pattern
	MOVQ src_base+8(FP), source
	MOVQ src_len+16(FP), last
	SUBQ $const_matchBlock, last
	XORL at, at

	// These patterns repeat after 12 bytes, so bytes 32 and 64 are bytes 8 and 4.
	BOUNDS(0, high0, range0)
	BOUNDS(8, high1, range1)
	BOUNDS(4, high2, range2)

	PCALIGN $32

block:
	STRAYS(0, high0, range0, bad0)
	STRAYS(32, high1, range1, bad1)
	STRAYS(64, high2, range2, bad2)
	VPOR   bad1, bad0, bad0
	VPOR   bad2, bad0, bad0
	VPTEST bad0, bad0
	JNZ    done
	ADDQ   $const_matchBlock, at
	CMPQ   at, last
	JLE    block

	CMPQ at, src_len+16(FP)
	JEQ  done
	MOVQ last, at
	JMP  block

done:
	VZEROUPPER
	MOVQ at, ret+32(FP)
	RET
