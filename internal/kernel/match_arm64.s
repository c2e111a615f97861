//go:build !purego

#include "go_asm.h"
#include "textflag.h"

#define pattern R0
#define source  R1
#define size    R2
#define at      R3
#define last    R4 // offset of the last block, which may overlap the one before
#define cursor  R5
#define strays  R6

#define belowHigh V6
#define low0      V16 // FMOVQ knows these six as F16 to F21
#define low1      V17
#define low2      V18
#define high0     V19
#define high1     V20
#define high2     V21

// STRAYS sets the top bit of each byte of x that is out of range.
#define STRAYS(x, low, high) \
	VSUB x.B16, high.B16, belowHigh.B16; \
	VSUB low.B16, x.B16, x.B16;          \
	VORR belowHigh.B16, x.B16, x.B16

// func matchVector(p *Pattern, src []byte) int
TEXT ·matchVector(SB), NOSPLIT, $0-40
	MOVD p+0(FP), pattern
	MOVD src_base+8(FP), source
	MOVD src_len+16(FP), size
	SUB  $const_matchBlock, size, last
	MOVD ZR, at

	// These patterns repeat after 12 bytes, so bytes 16 and 32 are bytes 4 and 8.
	FMOVQ Pattern_low+0(pattern), F16
	FMOVQ Pattern_low+4(pattern), F17
	FMOVQ Pattern_low+8(pattern), F18
	FMOVQ Pattern_high+0(pattern), F19
	FMOVQ Pattern_high+4(pattern), F20
	FMOVQ Pattern_high+8(pattern), F21

block:
	ADD    at, source, cursor
	VLD1.P 48(cursor), [V0.B16, V1.B16, V2.B16]
	VLD1   (cursor), [V3.B16, V4.B16, V5.B16]
	STRAYS(V0, low0, high0)
	STRAYS(V1, low1, high1)
	STRAYS(V2, low2, high2)
	STRAYS(V3, low0, high0)
	STRAYS(V4, low1, high1)
	STRAYS(V5, low2, high2)
	VORR   V1.B16, V0.B16, V0.B16
	VORR   V3.B16, V2.B16, V2.B16
	VORR   V5.B16, V4.B16, V4.B16
	VORR   V2.B16, V0.B16, V0.B16
	VORR   V4.B16, V0.B16, V0.B16
	VMOV   V0.D[0], strays
	VMOV   V0.D[1], cursor
	ORR    cursor, strays
	TST    $const_topBits, strays
	BNE    done
	ADD    $const_matchBlock, at
	CMP    last, at
	BLE    block

	CMP  size, at
	BEQ  done
	MOVD last, at
	B    block

done:
	MOVD at, ret+32(FP)
	RET
