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

	MOVL         $0x0f0f0f0f, AX
	VMOVD        AX, X15
	VPBROADCASTD X15, nibbles
	CMPQ         width, $2
	JNE          wide

	PCALIGN $32

pairs:
	VPAND     (source)(at*2), nibbles, Y0
	VPAND     32(source)(at*2), nibbles, Y1
	VPSRLW    $8, Y0, Y0
	VPSRLW    $8, Y1, Y1
	VPACKUSWB Y1, Y0, Y0
	VPERMQ    $0xd8, Y0, Y0            // the pack works on each half alone
	VMOVDQU   Y0, (target)(at*1)
	NEXT(pairs)

wide:
	// Y14 picks the digits of four records that start a 16-byte load, and Y13
	// of four that end one, which keeps the last load inside the block.
	LEAQ         (width*4), quad
	LEAQ         -16(quad*4), fourth
	IMUL3L       $0x04030201, width, AX
	SUBL         $0x01010101, AX
	VMOVD        AX, X14
	VPBROADCASTD X14, Y14
	IMUL3L       $0x00010203, width, R9
	MOVL         $0x0f0f0f0f, AX
	SUBL         R9, AX
	VMOVD        AX, X13
	VPBROADCASTD X13, Y13

	PCALIGN $32

quads:
	MOVQ        at, lower
	IMULQ       width, lower
	ADDQ        source, lower
	LEAQ        (lower)(quad*4), upper
	VMOVDQU     (lower), X0
	VMOVDQU     (lower)(quad*1), X1
	VMOVDQU     (lower)(quad*2), X2
	VMOVDQU     (lower)(fourth*1), X3
	VINSERTI128 $1, (upper), Y0, Y0
	VINSERTI128 $1, (upper)(quad*1), Y1, Y1
	VINSERTI128 $1, (upper)(quad*2), Y2, Y2
	VINSERTI128 $1, (upper)(fourth*1), Y3, Y3
	VPSHUFB     Y14, Y0, Y0
	VPSHUFB     Y14, Y1, Y1
	VPSHUFB     Y14, Y2, Y2
	VPSHUFB     Y13, Y3, Y3
	VPBLENDD    $0x22, Y1, Y0, Y0
	VPBLENDD    $0x88, Y3, Y2, Y2
	VPBLENDD    $0xcc, Y2, Y0, Y0
	VPAND       nibbles, Y0, Y0
	VMOVDQU     Y0, (target)(at*1)
	NEXT(quads)

done:
	VZEROUPPER
	RET
