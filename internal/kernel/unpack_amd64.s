//go:build !purego

#include "textflag.h"

#define target  DI
#define source  SI
#define at      CX
#define last    DX // offset of the last block, which may overlap the one before
#define width   BX // bytes in a record
#define quad    R8 // bytes in four records
#define lower   R9 // the first 16 records of a block
#define upper   R10 // the other 16
#define fourth  R11 // where to load the fourth quad of 16 records
#define nibbles Y15

#define bytes4      AX // a pattern to repeat across a vector
#define quad0       Y0 // records, and then their digits
#define quad1       Y1
#define quad2       Y2
#define quad3       Y3
#define pickLast    Y13
#define pickFirst   Y14
#define half0       X0 // the low halves of those registers
#define half1       X1
#define half2       X2
#define half3       X3
#define halfLast    X13
#define halfFirst   X14
#define halfNibbles X15

// NEXT goes round again until the last block is done.
#define NEXT(loop) \
	ADDQ $32, at;           \
	CMPQ at, last;          \
	JLE  loop;              \
	CMPQ at, dst_len+8(FP); \
	JEQ  done;              \
	MOVQ last, at;          \
	JMP  loop

// func unpackVector(dst, src []byte, stride int)
TEXT ·unpackVector(SB), NOSPLIT, $0-56
	MOVQ dst_base+0(FP), target
	MOVQ dst_len+8(FP), last
	MOVQ src_base+24(FP), source
	MOVQ stride+48(FP), width
	SUBQ $32, last
	XORL at, at

	MOVL         $0x0f0f0f0f, bytes4
	VMOVD        bytes4, halfNibbles
	VPBROADCASTD halfNibbles, nibbles
	CMPQ         width, $2
	JNE          wide

	PCALIGN $32

pairs:
	VPAND     (source)(at*2), nibbles, quad0
	VPAND     32(source)(at*2), nibbles, quad1
	VPSRLW    $8, quad0, quad0
	VPSRLW    $8, quad1, quad1
	VPACKUSWB quad1, quad0, quad0
	VPERMQ    $0xd8, quad0, quad0            // the pack works on each half alone
	VMOVDQU   quad0, (target)(at*1)
	NEXT(pairs)

wide:
	// pickFirst picks the digits of four records that start a 16-byte load, and pickLast
	// of four that end one, which keeps the last load inside the block.
	LEAQ         (width*4), quad
	LEAQ         -16(quad*4), fourth
	IMUL3L       $0x04030201, width, bytes4
	SUBL         $0x01010101, bytes4
	VMOVD        bytes4, halfFirst
	VPBROADCASTD halfFirst, pickFirst
	IMUL3L       $0x00010203, width, lower
	MOVL         $0x0f0f0f0f, bytes4
	SUBL         lower, bytes4
	VMOVD        bytes4, halfLast
	VPBROADCASTD halfLast, pickLast

	PCALIGN $32

quads:
	MOVQ        at, lower
	IMULQ       width, lower
	ADDQ        source, lower
	LEAQ        (lower)(quad*4), upper
	VMOVDQU     (lower), half0
	VMOVDQU     (lower)(quad*1), half1
	VMOVDQU     (lower)(quad*2), half2
	VMOVDQU     (lower)(fourth*1), half3
	VINSERTI128 $1, (upper), quad0, quad0
	VINSERTI128 $1, (upper)(quad*1), quad1, quad1
	VINSERTI128 $1, (upper)(quad*2), quad2, quad2
	VINSERTI128 $1, (upper)(fourth*1), quad3, quad3
	VPSHUFB     pickFirst, quad0, quad0
	VPSHUFB     pickFirst, quad1, quad1
	VPSHUFB     pickFirst, quad2, quad2
	VPSHUFB     pickLast, quad3, quad3
	VPBLENDD    $0x22, quad1, quad0, quad0
	VPBLENDD    $0x88, quad3, quad2, quad2
	VPBLENDD    $0xcc, quad2, quad0, quad0
	VPAND       nibbles, quad0, quad0
	VMOVDQU     quad0, (target)(at*1)
	NEXT(quads)

done:
	VZEROUPPER
	RET
