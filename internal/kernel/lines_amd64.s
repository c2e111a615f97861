//go:build !purego

#include "go_asm.h"
#include "textflag.h"

#define line     DI
#define key      AX
#define index    CX
#define count    DX
#define skip     BX // bytes in the prefix
#define keyList  SI
#define midList  R8
#define endTable R9
#define size     R10

#define front  Y0 // the prefix
#define back   X1 // the middle and the ending
#define middle X2

// func linesAVX2(out *[LineRoom]byte, prefix *[32]byte, prefixSize int, middles []uint64, endings *Endings, keys []uint8) int
TEXT ·linesAVX2(SB), NOSPLIT, $0-88
	MOVQ    out+0(FP), line
	MOVQ    prefix+8(FP), AX
	VMOVDQU (AX), front
	MOVQ    prefixSize+16(FP), skip
	MOVQ    middles_base+24(FP), midList
	MOVQ    endings+48(FP), endTable
	MOVQ    keys_base+56(FP), keyList
	MOVQ    keys_len+64(FP), count
	XORL    index, index

	PCALIGN $32

next:
	MOVBLZX (keyList)(index*1), key
	VMOVQ   (endTable)(key*8), back
	VMOVQ   (midList)(index*8), middle
	VPSLLDQ $const_MiddleSize, back, back
	VPOR    middle, back, back
	VMOVDQU front, (line)
	VMOVDQU back, (line)(skip*1)
	MOVBLZX 7(endTable)(key*8), size
	LEAQ    const_MiddleSize(size)(skip*1), size
	ADDQ    size, line
	INCQ    index
	CMPQ    index, count
	JLT     next

	VZEROUPPER
	SUBQ out+0(FP), line
	MOVQ line, ret+80(FP)
	RET
