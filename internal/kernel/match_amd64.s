//go:build !purego

#include "go_asm.h"
#include "textflag.h"

#define pattern AX
#define source  SI
#define at      CX
#define last    DX // offset of the last block, which may overlap the one before
#define strays  BX

// STRAYS sets the top bit of each byte of out whose source byte is out of range.
#define STRAYS(offset, low, high, out) \
	VMOVDQU offset(source)(at*1), Y6; \
	VPSUBB  low, Y6, out;             \
	VPSUBB  Y6, high, Y6;             \
	VPOR    Y6, out, out

// func matchVector(p *Pattern, src []byte) int
TEXT ·matchVector(SB), NOSPLIT, $0-40
	MOVQ p+0(FP), pattern
	MOVQ src_base+8(FP), source
	MOVQ src_len+16(FP), last
	SUBQ $const_matchBlock, last
	XORL at, at

	// These patterns repeat after 12 bytes, so bytes 32 and 64 are bytes 8 and 4.
	VMOVDQU Pattern_low+0(pattern), Y0
	VMOVDQU Pattern_low+8(pattern), Y1
	VMOVDQU Pattern_low+4(pattern), Y2
	VMOVDQU Pattern_high+0(pattern), Y3
	VMOVDQU Pattern_high+8(pattern), Y4
	VMOVDQU Pattern_high+4(pattern), Y5

	PCALIGN $32

block:
	STRAYS(0, Y0, Y3, Y7)
	STRAYS(32, Y1, Y4, Y8)
	STRAYS(64, Y2, Y5, Y9)
	VPOR      Y8, Y7, Y7
	VPOR      Y9, Y7, Y7
	VPMOVMSKB Y7, strays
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
