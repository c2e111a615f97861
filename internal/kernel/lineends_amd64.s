//go:build !purego

#include "go_asm.h"
#include "textflag.h"

DATA ends<>+0(SB)/2, $"\n\r"
GLOBL ends<>(SB), RODATA|NOPTR, $2

#define source  SI
#define end     DX
#define count   CX
#define feeds   Y14
#define returns Y15

// func lineEndsAVX2(text []byte) int
TEXT ·lineEndsAVX2(SB), NOSPLIT, $0-32
	MOVQ         text_base+0(FP), source
	MOVQ         text_len+8(FP), end
	ADDQ         source, end
	XORL         count, count
	VPBROADCASTB ends<>+0(SB), feeds
	VPBROADCASTB ends<>+1(SB), returns

	PCALIGN $32

step:
	VPCMPEQB  0(source), returns, Y0
	VPCMPEQB  1(source), feeds, Y1
	VPANDN    Y0, Y1, Y0
	VPCMPEQB  0(source), feeds, Y1
	VPOR      Y1, Y0, Y0
	VPMOVMSKB Y0, AX
	POPCNTL   AX, AX
	ADDQ      AX, count
	ADDQ      $const_lanes, source
	CMPQ      source, end
	JCS       step

	VZEROUPPER
	MOVQ count, ret+24(FP)
	RET
