//go:build !purego

#include "go_asm.h"
#include "textflag.h"

#define table   AX
#define squares DI
#define dice    SI
#define at      CX
#define last    DX
#define players BX
#define step    R8
#define bits    R9

#define landed    Z0
#define held      Z1
#define goals     Z2
#define lowTable  Z3
#define highTable Z4

#define playing K1 // a bit for each lane that holds a player
#define winners K2

#define LOAD_TABLE \
	VMOVDQU8     0(table), lowTable;                \
	VMOVDQU8     const_wideLanes(table), highTable; \
	MOVL         $const_Goal, bits;                 \
	VPBROADCASTB bits, goals

// SEAT marks the first lanes as playing, for 1 to 64 players.
#define SEAT \
	MOVQ  $-1, bits;           \
	BZHIQ players, bits, bits; \
	KMOVQ bits, playing

// MOVE sets landed to table[held+dice[at:]], and clears the zero flag for a win.
// It reads only the rolls of those playing.
#define MOVE \
	VPADDB.Z (dice)(at*1), held, playing, landed; \
	VPERMI2B highTable, lowTable, landed;         \
	VPCMPEQB goals, landed, playing, winners;     \
	KORTESTQ winners, winners

// func advanceAVX512(t *Table, positions, rolls []uint8) int
TEXT ·advanceAVX512(SB), NOSPLIT, $0-64
	MOVQ   t+0(FP), table
	MOVQ   positions_base+8(FP), squares
	MOVQ   positions_len+16(FP), players
	MOVQ   rolls_base+32(FP), dice
	XORL   at, at
	KXNORQ playing, playing, playing
	LOAD_TABLE
	CMPQ   players, $const_wideLanes
	JLE    final

	PCALIGN $32

block:
	VMOVDQU8 (squares)(at*1), held
	MOVE
	JNZ      done
	VMOVDQU8 landed, (squares)(at*1)
	ADDQ     $const_wideLanes, at
	SUBQ     $const_wideLanes, players
	CMPQ     players, $const_wideLanes
	JGT      block

final:
	SEAT
	VMOVDQU8.Z (squares)(at*1), playing, held
	MOVE
	JNZ        done
	VMOVDQU8   landed, playing, (squares)(at*1)
	ADDQ       players, at

done:
	VZEROUPPER
	MOVQ at, ret+56(FP)
	RET

// func roundsAVX512(t *Table, column []uint8, rolls *uint8, size, stride int) int
TEXT ·roundsAVX512(SB), NOSPLIT, $0-64
	MOVQ t+0(FP), table
	MOVQ column_base+8(FP), squares
	MOVQ column_len+16(FP), players
	MOVQ rolls+32(FP), dice
	MOVQ size+40(FP), last
	MOVQ stride+48(FP), step
	SUBQ step, last
	XORL at, at
	LOAD_TABLE
	SEAT
	VMOVDQU8.Z (squares), playing, held

	PCALIGN $32

round:
	MOVE
	JNZ       done
	VMOVDQA64 landed, held
	ADDQ      step, at
	CMPQ      at, last
	JLE       round

done:
	VMOVDQU8 held, playing, (squares)
	VZEROUPPER
	MOVQ     at, ret+56(FP)
	RET
