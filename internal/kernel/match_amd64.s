//go:build !purego

#include "go_asm.h"
#include "textflag.h"

#define pattern AX
#define source  SI
#define at      CX
#define last    DX // offset of the last block, which may overlap the one before
#define strays  BX

#define low0  Y0 // the bounds on each third of a block
#define low1  Y1
#define low2  Y2
#define high0 Y3
#define high1 Y4
#define high2 Y5
#define text  Y6
#define bad0  Y7
#define bad1  Y8
#define bad2  Y9

// STRAYS sets the top bit of each byte of out whose source byte is out of range.
#define STRAYS(offset, low, high, out) \
	VMOVDQU offset(source)(at*1), text; \
	VPSUBB  low, text, out;             \
	VPSUBB  text, high, text;           \
	VPOR    text, out, out

// func matchVector(p *Pattern, src []byte) int
TEXT ·matchVector(SB), NOSPLIT, $0-40
	MOVQ p+0(FP), pattern
	MOVQ src_base+8(FP), source
	MOVQ src_len+16(FP), last
	SUBQ $const_matchBlock, last
	XORL at, at

	// These patterns repeat after 12 bytes, so bytes 32 and 64 are bytes 8 and 4.
	VMOVDQU Pattern_low+0(pattern), low0
	VMOVDQU Pattern_low+8(pattern), low1
	VMOVDQU Pattern_low+4(pattern), low2
	VMOVDQU Pattern_high+0(pattern), high0
	VMOVDQU Pattern_high+8(pattern), high1
	VMOVDQU Pattern_high+4(pattern), high2

	PCALIGN $32

block:
	STRAYS(0, low0, high0, bad0)
	STRAYS(32, low1, high1, bad1)
	STRAYS(64, low2, high2, bad2)
	VPOR      bad1, bad0, bad0
	VPOR      bad2, bad0, bad0
	VPMOVMSKB bad0, strays
	TESTL     strays, strays
	JNZ       done
	ADDQ      $const_matchBlock, at
	CMPQ      at, last
	JLE       block

	CMPQ at, src_len+16(FP)
	JEQ  done
	MOVQ last, at
	JMP  block

done:
	VZEROUPPER
	MOVQ at, ret+32(FP)
	RET
