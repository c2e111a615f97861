//go:build !purego

#include "go_asm.h"
#include "textflag.h"
#include "constants_amd64.h"
#include "lineends_amd64.h"

#define source   SI
#define lastStep DX
#define count    BX
#define found    AX

// func lineEndsAVX2(text []byte) int
TEXT ·lineEndsAVX2(SB), NOSPLIT, $0-32
	MOVQ text_base+0(FP), source
	MOVQ text_len+8(FP), lastStep
	LEAQ -const_lanes(source)(lastStep*1), lastStep
	XORL count, count
	LOAD_LINE_ENDS

	PCALIGN $32

step:
	FIND_LINE_ENDS(source, found)
	POPCNTL found, found
	ADDQ    found, count
	ADDQ    $const_lanes, source
	CMPQ    source, lastStep
	JCS     step

	// The last step ends with the text, and drops the bytes that it sees again.
	FIND_LINE_ENDS(lastStep, found)
	SUBQ    lastStep, source
	SHRXQ   source, found, found
	POPCNTL found, found
	ADDQ    found, count

	VZEROUPPER
	MOVQ count, ret+24(FP)
	RET
