//go:build !purego

#include "go_asm.h"
#include "textflag.h"
#include "match_amd64.h"

#define pattern AX
#define source  SI
#define at      CX
#define last    DX // offset of the last block, which may overlap the one before

// func matchVector(p *Pattern, src []byte) int
TEXT ·matchVector(SB), NOSPLIT, $0-40
	MOVQ p+0(FP), pattern
	MOVQ src_base+8(FP), source
	MOVQ src_len+16(FP), last
	SUBQ $const_matchBlock, last
	XORL at, at
	LOAD_BOUNDS(0, pattern)

	PCALIGN $32

block:
	FIND_STRAYS(source, at)
	TEST_STRAYS
	JNZ  done
	ADDQ $const_matchBlock, at
	CMPQ at, last
	JLE  block

	CMPQ at, src_len+16(FP)
	JEQ  done
	MOVQ last, at
	JMP  block

done:
	VZEROUPPER
	MOVQ at, ret+32(FP)
	RET
