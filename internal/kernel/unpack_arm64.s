//go:build !purego

#include "textflag.h"

#define target  R0
#define count   R1
#define source  R2
#define width   R3 // bytes in a record
#define at      R4
#define last    R5 // offset of the last block, which may overlap the one before
#define cursor  R6
#define nibbles V16

// FINISH stores the digits of 32 records, and goes round again until the last
// block is done.
#define FINISH(lower, upper, loop) \
	VAND nibbles.B16, lower.B16, V8.B16; \
	VAND nibbles.B16, upper.B16, V9.B16; \
	ADD  at, target, cursor;             \
	VST1 [V8.B16, V9.B16], (cursor);     \
	ADD  $32, at;                        \
	CMP  last, at;                       \
	BLE  loop;                           \
	CMP  count, at;                      \
	BEQ  done;                           \
	MOVD last, at;                       \
	B    loop

// func unpackVector(dst, src []byte, stride int)
TEXT ·unpackVector(SB), NOSPLIT, $0-56
	MOVD  dst_base+0(FP), target
	MOVD  dst_len+8(FP), count
	MOVD  src_base+24(FP), source
	MOVD  stride+48(FP), width
	SUB   $32, count, last
	MOVD  ZR, at
	VMOVI $0x0f, nibbles.B16
	CMP   $3, width
	BEQ   triples
	BGT   quads

	// Each load deals 16 records out by byte, so its last register gets their digits.
pairs:
	MADD   at, source, width, cursor
	VLD2.P 32(cursor), [V0.B16, V1.B16]
	VLD2   (cursor), [V4.B16, V5.B16]
	FINISH(V1, V5, pairs)

triples:
	MADD   at, source, width, cursor
	VLD3.P 48(cursor), [V0.B16, V1.B16, V2.B16]
	VLD3   (cursor), [V4.B16, V5.B16, V6.B16]
	FINISH(V2, V6, triples)

quads:
	MADD   at, source, width, cursor
	VLD4.P 64(cursor), [V0.B16, V1.B16, V2.B16, V3.B16]
	VLD4   (cursor), [V4.B16, V5.B16, V6.B16, V7.B16]
	FINISH(V3, V7, quads)

done:
	RET
