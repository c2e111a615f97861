//go:build !purego

#include "go_asm.h"
#include "textflag.h"

// A load from 32-n has its first n lanes set.
DATA firstLanes<>+0(SB)/8, $-1
DATA firstLanes<>+8(SB)/8, $-1
DATA firstLanes<>+16(SB)/8, $-1
DATA firstLanes<>+24(SB)/8, $-1
GLOBL firstLanes<>(SB), RODATA|NOPTR, $64

#define table   R0
#define squares R1
#define dice    R2
#define at      R3
#define last    R4
#define cursor  R5
#define winners R6
#define step    R7

// The 32 lanes are in pairs of registers: squares in V0 and V1, rolls in V2 and
// V3, and the squares that they lead to in V4 and V5.
#define upperHalf V24 // 64, where the table's second part begins
#define goal      V25

// LOAD_TABLE puts the table's first 64 entries in V16 to V19, and 48 more in V20 to V22.
#define LOAD_TABLE \
	VLD1.P 64(table), [V16.B16, V17.B16, V18.B16, V19.B16]; \
	VLD1   (table), [V20.B16, V21.B16, V22.B16];            \
	VMOVI  $64, upperHalf.B16;                              \
	VMOVI  $const_Goal, goal.B16

// LOOK_UP sets landed to table[from+roll], and roll to a mask of the lanes on
// Goal. An index outside its part gives zero to TBL, and is left alone by TBX.
#define LOOK_UP(from, roll, landed) \
	VADD  from.B16, roll.B16, roll.B16;                               \
	VTBL  roll.B16, [V16.B16, V17.B16, V18.B16, V19.B16], landed.B16; \
	VSUB  upperHalf.B16, roll.B16, roll.B16;                          \
	VTBX  roll.B16, [V20.B16, V21.B16, V22.B16], landed.B16;          \
	VCMEQ goal.B16, landed.B16, roll.B16

// MOVE looks up both halves, with the rolls at an offset.
#define MOVE(lower, upper, offset) \
	ADD  offset, dice, cursor;       \
	VLD1 (cursor), [V2.B16, V3.B16]; \
	LOOK_UP(lower, V2, V4);          \
	LOOK_UP(upper, V3, V5)

// STOP_IF_WON leaves if either mask has a lane set.
#define STOP_IF_WON \
	VORR  V3.B16, V2.B16, V2.B16; \
	VADDP V2.B16, V2.B16, V2.B16; \
	VMOV  V2.D[0], winners;       \
	CBNZ  winners, done

// func advanceVector(t *Table, positions, rolls []uint8) int
TEXT ·advanceVector(SB), NOSPLIT, $0-64
	MOVD t+0(FP), table
	MOVD positions_base+8(FP), squares
	MOVD positions_len+16(FP), last
	MOVD rolls_base+32(FP), dice
	SUB  $32, last
	MOVD ZR, at
	LOAD_TABLE

	// The last block may overlap the one before, so it is read before any moves.
	ADD  last, squares, step
	VLD1 (step), [V6.B16, V7.B16]
	CBZ  last, final

block:
	VLD1   (squares), [V0.B16, V1.B16]
	MOVE(V0, V1, at)
	STOP_IF_WON
	VST1.P [V4.B16, V5.B16], 32(squares)
	ADD    $32, at
	CMP    last, at
	BLT    block

final:
	MOVE(V6, V7, last)
	STOP_IF_WON
	VST1 [V4.B16, V5.B16], (step)
	ADD  $32, last, at

done:
	MOVD at, ret+56(FP)
	RET

// func roundsVector(t *Table, column []uint8, rolls *uint8, size, stride int) int
TEXT ·roundsVector(SB), NOSPLIT, $0-64
	MOVD t+0(FP), table
	MOVD column_base+8(FP), squares
	MOVD column_len+16(FP), at
	MOVD rolls+32(FP), dice
	MOVD size+40(FP), last
	MOVD stride+48(FP), step
	SUB  step, last
	LOAD_TABLE

	// V6 and V7 mark the lanes that hold a player.
	MOVD $firstLanes<>+32(SB), cursor
	SUB  at, cursor
	VLD1 (cursor), [V6.B16, V7.B16]
	VLD1 (squares), [V0.B16, V1.B16]
	MOVD ZR, at

round:
	MOVE(V0, V1, at)
	VAND V6.B16, V2.B16, V2.B16
	VAND V7.B16, V3.B16, V3.B16
	STOP_IF_WON
	VMOV V4.B16, V0.B16
	VMOV V5.B16, V1.B16
	ADD  step, at
	CMP  last, at
	BLE  round

done:
	VST1 [V0.B16, V1.B16], (squares)
	MOVD at, ret+56(FP)
	RET
