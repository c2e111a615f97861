//go:build !purego

#include "go_asm.h"
#include "textflag.h"

#define table DI
#define dice  SI
#define step  DX
#define end   R13
#define teams R15
#define indexes R14 // of a team, the next in the low 16 bits

#define rollsA    X0
#define rollsB    X1
#define rows      X2 // begins as roll c
#define bothTeams X3 // their eight indexes

// FIRST_TEAM and SECOND_TEAM do something for each player and its register.
#define FIRST_TEAM(do)  do(0, AX); do(1, BX); do(2, CX); do(3, R8)
#define SECOND_TEAM(do) do(4, R9); do(5, R10); do(6, R11); do(7, R12)

#define LOAD(player, square)  MOVBLZX player(teams), square
#define STORE(player, square) MOVB square, player(teams)

// A team may have fewer than four real players. A 16-bit sum keeps the others inside the table too.
#define LEAP(player, square) \
	ADDW    indexes, square; \
	SHRQ    $16, indexes;    \
	MOVBLZX Leaps_squares(table)(square*1), square

// func leapAVX2(l *Leaps, squares *[8]uint8, both bool, rolls []uint8, stride int)
TEXT ·leapAVX2(SB), NOSPLIT, $0-56
	MOVQ l+0(FP), table
	MOVQ squares+8(FP), teams
	MOVQ rolls_base+24(FP), dice
	MOVQ rolls_len+32(FP), end
	MOVQ stride+48(FP), step
	ADDQ dice, end
	FIRST_TEAM(LOAD)
	SECOND_TEAM(LOAD)

	PCALIGN $32

leap:
	// This is leapIndex(a, b, c) for eight players. No instruction multiplies
	// bytes, so 6b+c is c+2b+4b.
	VMOVQ      (dice), rollsA
	VMOVQ      (dice)(step*1), rollsB
	VMOVQ      (dice)(step*2), rows
	VPADDB     rollsB, rollsB, rollsB
	VPADDB     rollsB, rows, rows
	VPADDB     rollsB, rollsB, rollsB
	VPADDB     rollsB, rows, rows
	VPUNPCKLBW rows, rollsA, bothTeams
	VMOVQ      bothTeams, indexes
	FIRST_TEAM(LEAP)
	CMPB       both+16(FP), $0
	JEQ        next
	VPEXTRQ    $1, bothTeams, indexes
	SECOND_TEAM(LEAP)

next:
	LEAQ (dice)(step*2), dice
	ADDQ step, dice
	CMPQ dice, end
	JCS  leap

	FIRST_TEAM(STORE)
	SECOND_TEAM(STORE)
	RET
