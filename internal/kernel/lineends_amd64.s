//go:build !purego

#include "go_asm.h"
#include "textflag.h"

DATA ends<>+0(SB)/2, $"\n\r"
GLOBL ends<>(SB), RODATA|NOPTR, $2

#define source   SI
#define lastStep DX
#define count    BX
#define found    AX
#define isEnd    Y0
#define isFeed   Y1
#define feeds    Y14
#define returns  Y15

// FIND sets a bit of found for each LF at text, and each CR that no LF follows.
#define FIND(text) \
	VPCMPEQB  0(text), returns, isEnd; \
	VPCMPEQB  1(text), feeds, isFeed;  \
	VPANDN    isEnd, isFeed, isEnd;    \
	VPCMPEQB  0(text), feeds, isFeed;  \
	VPOR      isFeed, isEnd, isEnd;    \
	VPMOVMSKB isEnd, found

// func lineEndsAVX2(text []byte) int
TEXT ·lineEndsAVX2(SB), NOSPLIT, $0-32
	MOVQ         text_base+0(FP), source
	MOVQ         text_len+8(FP), lastStep
	LEAQ         -const_lanes(source)(lastStep*1), lastStep
	XORL         count, count
	VPBROADCASTB ends<>+0(SB), feeds
	VPBROADCASTB ends<>+1(SB), returns

	PCALIGN $32

step:
	FIND(source)
	POPCNTL found, found
	ADDQ    found, count
	ADDQ    $const_lanes, source
	CMPQ    source, lastStep
	JCS     step

	// The last step ends with the text, and drops the bytes that it sees again.
	FIND(lastStep)
	SUBQ    lastStep, source
	SHRXQ   source, found, found
	POPCNTL found, found
	ADDQ    found, count

	VZEROUPPER
	MOVQ count, ret+24(FP)
	RET
