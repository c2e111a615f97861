//go:build !purego

#include "go_asm.h"
#include "textflag.h"

#define FILL(name, offset, word) \
	DATA name+(offset+0)(SB)/8, $word;  \
	DATA name+(offset+8)(SB)/8, $word;  \
	DATA name+(offset+16)(SB)/8, $word; \
	DATA name+(offset+24)(SB)/8, $word

// The first index of each of the table's rows after row 0.
FILL(rows<>, 0, 0x1010101010101010)
FILL(rows<>, 32, 0x2020202020202020)
FILL(rows<>, 64, 0x3030303030303030)
FILL(rows<>, 96, 0x4040404040404040)
FILL(rows<>, 128, 0x5050505050505050)
FILL(rows<>, 160, 0x6060606060606060)
GLOBL rows<>(SB), RODATA|NOPTR, $192

FILL(goal<>, 0, (const_Goal*0x0101010101010101))
GLOBL goal<>(SB), RODATA|NOPTR, $32

#define table   AX
#define squares DI
#define dice    SI
#define at      CX
#define last    DX
#define winners BX
#define step    R8
#define playing R9 // a bit for each lane that holds a player

#define sums    Y0
#define landed  Y1
#define held    Y8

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
	VPXOR          Y9, Y10, Y10

// LOOK_UP sets landed to table[sums], and a bit of winners for each Goal.
// Row k is shuffled by sums-16k. A negative index gives zero, so the rows up
// to a lane's own contribute, and their XORs cancel to leave that row's entry.
#define LOOK_UP \
	VPSHUFB   sums, Y9, landed;         \
	VPSUBB    rows<>+0(SB), sums, Y2;   \
	VPSUBB    rows<>+32(SB), sums, Y3;  \
	VPSUBB    rows<>+64(SB), sums, Y4;  \
	VPSUBB    rows<>+96(SB), sums, Y5;  \
	VPSUBB    rows<>+128(SB), sums, Y6; \
	VPSUBB    rows<>+160(SB), sums, Y7; \
	VPSHUFB   Y2, Y10, Y2;              \
	VPSHUFB   Y3, Y11, Y3;              \
	VPSHUFB   Y4, Y12, Y4;              \
	VPSHUFB   Y5, Y13, Y5;              \
	VPSHUFB   Y6, Y14, Y6;              \
	VPSHUFB   Y7, Y15, Y7;              \
	VPXOR     Y2, landed, landed;       \
	VPXOR     Y4, Y3, Y3;               \
	VPXOR     Y6, Y5, Y5;               \
	VPXOR     Y3, landed, landed;       \
	VPXOR     Y7, Y5, Y5;               \
	VPXOR     Y5, landed, landed;       \
	VPCMPEQB  goal<>(SB), landed, Y2;   \
	VPMOVMSKB Y2, winners

// func advanceVector(t *Table, positions, rolls []uint8) int
TEXT ·advanceVector(SB), NOSPLIT, $0-64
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

// func roundsVector(t *Table, column *[32]uint8, players int, rolls *uint8, size, stride int) int
TEXT ·roundsVector(SB), NOSPLIT, $0-56
	MOVQ t+0(FP), table
	MOVQ column+8(FP), squares
	MOVQ players+16(FP), at
	MOVQ rolls+24(FP), dice
	MOVQ size+32(FP), last
	MOVQ stride+40(FP), step
	SUBQ step, last
	LOAD_TABLE

	MOVL    $-1, playing
	BZHIL   at, playing, playing
	VMOVDQU (squares), held
	XORL    at, at

	PCALIGN $32

round:
	VPADDB  (dice)(at*1), held, sums
	LOOK_UP
	TESTL   playing, winners
	JNZ     done
	VMOVDQA landed, held
	ADDQ    step, at
	CMPQ    at, last
	JLE     round

done:
	VMOVDQU held, (squares)
	VZEROUPPER
	MOVQ    at, ret+48(FP)
	RET
