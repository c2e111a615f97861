//go:build !purego

#include "go_asm.h"
#include "textflag.h"

#define table   AX
#define squares DI
#define dice    SI
#define at      CX
#define last    DX
#define winners BX
#define count   R8
#define playing R9 // a bit for each lane that holds a player
#define spilled R10
#define intact  R11 // the last offset with 32 rolls after it

#define sums    Y0
#define landed  Y1
#define held    Y6
#define sixteen Y7
#define goals   Y8

// LOAD_TABLE puts the table's seven rows of 16 in Y9 to Y15, each but the
// first XORed with the row before it.
#define LOAD_TABLE \
	VBROADCASTI128 0(table), Y9;   \
	VBROADCASTI128 16(table), Y10; \
	VBROADCASTI128 32(table), Y11; \
	VBROADCASTI128 48(table), Y12; \
	VBROADCASTI128 64(table), Y13; \
	VBROADCASTI128 80(table), Y14; \
	VBROADCASTI128 96(table), Y15; \
	VPXOR          Y14, Y15, Y15;  \
	VPXOR          Y13, Y14, Y14;  \
	VPXOR          Y12, Y13, Y13;  \
	VPXOR          Y11, Y12, Y12;  \
	VPXOR          Y10, Y11, Y11;  \
	VPXOR          Y9, Y10, Y10;   \
	MOVL           $16, AX;        \
	VMOVD          AX, X7;         \
	VPBROADCASTB   X7, sixteen;    \
	MOVL           $const_Goal, AX; \
	VMOVD          AX, X8;         \
	VPBROADCASTB   X8, goals

// LOOK_UP sets landed to table[sums], and a bit of winners for each Goal.
// Row k is shuffled by sums-16k. A negative index gives zero, so the rows up
// to a lane's own contribute, and their XORs cancel to leave that row's entry.
#define LOOK_UP \
	VPADDB    sixteen, sixteen, Y5; \
	VPSUBB    sixteen, sums, Y2;    \
	VPSUBB    Y5, sums, Y3;         \
	VPSHUFB   sums, Y9, landed;     \
	VPSUBB    Y5, Y2, Y4;           \
	VPSUBB    Y5, Y3, sums;         \
	VPSHUFB   Y2, Y10, Y2;          \
	VPSHUFB   Y3, Y11, Y3;          \
	VPXOR     Y2, landed, landed;   \
	VPSUBB    Y5, Y4, Y2;           \
	VPSUBB    Y5, sums, Y5;         \
	VPSHUFB   Y4, Y12, Y4;          \
	VPSHUFB   sums, Y13, sums;      \
	VPSHUFB   Y2, Y14, Y2;          \
	VPSHUFB   Y5, Y15, Y5;          \
	VPXOR     Y3, landed, landed;   \
	VPXOR     sums, Y4, Y4;         \
	VPXOR     Y5, Y2, Y2;           \
	VPXOR     Y4, landed, landed;   \
	VPXOR     Y2, landed, landed;   \
	VPCMPEQB  goals, landed, Y2;    \
	VPMOVMSKB Y2, winners

// func advanceAVX2(t *Table, positions, rolls []uint8) int
TEXT ·advanceAVX2(SB), NOSPLIT, $0-64
	MOVQ t+0(FP), table
	MOVQ positions_base+8(FP), squares
	MOVQ positions_len+16(FP), last
	MOVQ rolls_base+32(FP), dice
	SUBQ $32, last
	XORL at, at
	LOAD_TABLE

	// The last block may overlap the one before, so it is read before any moves.
	VMOVDQU (squares)(last*1), held
	TESTQ   last, last
	JZ      final

	PCALIGN $32

block:
	VMOVDQU (squares)(at*1), sums
	VPADDB  (dice)(at*1), sums, sums
	LOOK_UP
	TESTL   winners, winners
	JNZ     done
	VMOVDQU landed, (squares)(at*1)
	ADDQ    $32, at
	CMPQ    at, last
	JLT     block

final:
	VPADDB  (dice)(last*1), held, sums
	LOOK_UP
	TESTL   winners, winners
	JNZ     done
	VMOVDQU landed, (squares)(last*1)
	LEAQ    32(last), at

done:
	VZEROUPPER
	MOVQ at, ret+56(FP)
	RET

// func roundsAVX2(t *Table, positions *[32]uint8, players int, rolls []uint8) int
TEXT ·roundsAVX2(SB), NOSPLIT, $64-56
	MOVQ t+0(FP), table
	MOVQ positions+8(FP), squares
	MOVQ players+16(FP), count
	MOVQ rolls_base+24(FP), dice
	MOVQ rolls_len+32(FP), last
	LOAD_TABLE

	MOVQ count, CX
	MOVL $1, playing
	SHLQ CX, playing
	DECQ playing

	// A round loads 32 rolls whatever it needs, so the last rounds read a copy
	// on the stack, where there is room to overrun. spilled is its rolls[0].
	VMOVDQU -32(dice)(last*1), Y0
	VMOVDQU Y0, (SP)
	LEAQ    32(SP), spilled
	SUBQ    last, spilled
	LEAQ    -32(last), intact
	SUBQ    count, last

	VMOVDQU (squares), held
	XORL    at, at

	PCALIGN $32

round:
	CMPQ    at, intact
	CMOVQGT spilled, dice
	VPADDB  (dice)(at*1), held, sums
	LOOK_UP
	TESTL   playing, winners
	JNZ     done
	VMOVDQA landed, held
	ADDQ    count, at
	CMPQ    at, last
	JLE     round

done:
	VMOVDQU held, (squares)
	VZEROUPPER
	MOVQ    at, ret+48(FP)
	RET
