//go:build !purego

#include "go_asm.h"
#include "textflag.h"
#include "constants_amd64.h"
#include "lookup_amd64.h"

#define table   AX
#define squares DI
#define dice    SI
#define at      CX
#define last    DX
#define winners BX
#define step    R8
#define playing R9 // a bit for each lane that holds a player

// func advanceAVX2(t *Table, positions, rolls []uint8) int
TEXT ·advanceAVX2(SB), NOSPLIT, $0-64
	MOVQ t+0(FP), table
	MOVQ positions_base+8(FP), squares
	MOVQ positions_len+16(FP), last
	MOVQ rolls_base+32(FP), dice
	SUBQ $32, last
	XORL at, at
	LOAD_TABLE(table)

	// The last block may overlap the one before, so it is read before any moves.
	VMOVDQU (squares)(last*1), held
	TESTQ   last, last
	JZ      final

	PCALIGN $32

block:
	VMOVDQU (squares)(at*1), sums
	VPADDB  (dice)(at*1), sums, sums
	LOOK_UP(winners)
	TESTL   winners, winners
	JNZ     done
	VMOVDQU landed, (squares)(at*1)
	ADDQ    $32, at
	CMPQ    at, last
	JLT     block

final:
	VPADDB  (dice)(last*1), held, sums
	LOOK_UP(winners)
	TESTL   winners, winners
	JNZ     done
	VMOVDQU landed, (squares)(last*1)
	LEAQ    32(last), at

done:
	VZEROUPPER
	MOVQ at, ret+56(FP)
	RET

// func roundsAVX2(t *Table, column []uint8, rolls *uint8, size, stride int) int
TEXT ·roundsAVX2(SB), NOSPLIT, $0-64
	MOVQ t+0(FP), table
	MOVQ column_base+8(FP), squares
	MOVQ column_len+16(FP), at
	MOVQ rolls+32(FP), dice
	MOVQ size+40(FP), last
	MOVQ stride+48(FP), step
	SUBQ step, last
	LOAD_TABLE(table)

	MOVL    $-1, playing
	BZHIL   at, playing, playing
	VMOVDQU (squares), held
	XORL    at, at

	PCALIGN $32

round:
	VPADDB  (dice)(at*1), held, sums
	LOOK_UP(winners)
	TESTL   playing, winners
	JNZ     done
	VMOVDQA landed, held
	ADDQ    step, at
	CMPQ    at, last
	JLE     round

done:
	VMOVDQU held, (squares)
	VZEROUPPER
	MOVQ    at, ret+56(FP)
	RET
