//go:build !purego

#include "go_asm.h"
#include "textflag.h"

DATA ends<>+0(SB)/2, $"\n\r"
GLOBL ends<>(SB), RODATA|NOPTR, $2

#define source  SI
#define end     DX
#define count   CX
#define found   AX
#define isEnd   Y0
#define isFeed  Y1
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
	VPCMPEQB  0(source), returns, isEnd
	VPCMPEQB  1(source), feeds, isFeed
	VPANDN    isEnd, isFeed, isEnd
	VPCMPEQB  0(source), feeds, isFeed
	VPOR      isFeed, isEnd, isEnd
	VPMOVMSKB isEnd, found
	POPCNTL   found, found
	ADDQ      found, count
	ADDQ      $const_lanes, source
	CMPQ      source, end
	JCS       step

	VZEROUPPER
	MOVQ count, ret+24(FP)
	RET
