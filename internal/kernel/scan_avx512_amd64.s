//go:build !purego

#include "go_asm.h"
#include "textflag.h"

// VPCMPUB BELOW, a, b marks the lanes where b < a.
#define BELOW $1

// Each digit's tens, at the index of the digit.
DATA digitTens<>+0(SB)/16, $"\x00\x0a\x14\x1e\x28\x32\x3c\x46\x50\x5a"
GLOBL digitTens<>(SB), RODATA|NOPTR, $16

#define target DI
#define source SI
#define last   DX // the last source address that has a whole step after it
#define room   BX // what is left of the tape
#define tables R8
#define kept   CX // a bit for each lane that goes on the tape
#define count  R9 // of those bits
#define ones   R10

// Lane i holds byte i+1 of the step in values, and its neighbours in the others.
#define before    Z0
#define values    Z1
#define next      Z2
#define afterNext Z3
#define scratch   Z4

#define ten       Z8
#define sepTable  Z9
#define tensTable Z10
#define zeros     Z11
#define commas    Z12
#define highDigit Z13

// Masks, which have a bit for each lane.
#define oneDigit    K1 // a digit is here
#define twoDigits   K2 // and another follows
#define threeDigits K3 // and another
#define allowed     K4 // the next byte is a digit or a separator
#define grouped     K5 // three digits start here, after a comma
#define chosen      K6

#define SPLAT(value, z) \
	MOVL         $value, AX; \
	VPBROADCASTB AX, z

// APPEND puts the first count of the values on the tape.
#define APPEND \
	BZHIQ    count, ones, AX;          \
	KMOVQ    AX, chosen;               \
	VMOVDQU8 values, chosen, (target); \
	ADDQ     count, target

// func scanAVX512(tape, src []byte, t *scanTables) (n, end int)
TEXT ·scanAVX512(SB), NOSPLIT, $0-72
	MOVQ tape_base+0(FP), target
	MOVQ tape_len+8(FP), room
	MOVQ src_base+24(FP), source
	MOVQ src_len+32(FP), last
	MOVQ t+48(FP), tables
	LEAQ -(const_wideLanes+const_scanReach)(source)(last*1), last
	MOVQ $-1, ones

	VBROADCASTI32X4 scanTables_separators(tables), sepTable
	VBROADCASTI32X4 digitTens<>(SB), tensTable
	SPLAT(10, ten)
	SPLAT('0', zeros)
	SPLAT(',', commas)
	SPLAT(const_HighDigit, highDigit)

	PCALIGN $32

step:
	VMOVDQU8 0(source), before
	VMOVDQU8 2(source), next
	VPXORD   1(source), zeros, values
	VPXORD   3(source), zeros, afterNext
	VPSHUFB  next, sepTable, scratch
	VPCMPEQB next, scratch, allowed
	VPXORD   next, zeros, next
	VPCMPUB  BELOW, ten, values, oneDigit
	VPCMPUB  BELOW, ten, next, twoDigits
	KORQ     twoDigits, allowed, allowed
	KANDQ    oneDigit, twoDigits, twoDigits
	VPCMPUB  BELOW, ten, afterNext, twoDigits, threeDigits
	VPCMPEQB before, commas, threeDigits, grouped
	KANDNQ   allowed, grouped, chosen
	KORTESTQ chosen, chosen
	JCC      unusual // the carry says that every bit is set

convert:
	// Each digit's lane goes on the tape, except a number's tens: those are added to its units.
	KXORQ       twoDigits, oneDigit, chosen
	KORQ        threeDigits, chosen, chosen
	VPXORD      before, zeros, before
	VPMINUB     before, ten, before // so that all but a digit has no tens
	VPSHUFB     before, tensTable, scratch
	VMOVDQU8    highDigit, threeDigits, scratch
	VPADDB      scratch, values, values
	VPCOMPRESSB values, chosen, values

	KMOVQ   chosen, kept
	POPCNTQ kept, count
	CMPQ    count, room
	JCC     filled
	APPEND
	SUBQ    count, room
	ADDQ    $const_wideLanes, source
	CMPQ    source, last
	JLS     step
	JMP     done

unusual:
	// Three digits after a comma are allowed after all if they end their line.
	SPLAT('\n', scratch)
	VPCMPEQB 4(source), scratch, chosen
	KANDNQ   grouped, chosen, grouped
	SPLAT('\r', scratch)
	VPCMPEQB 4(source), scratch, chosen
	KANDNQ   grouped, chosen, grouped
	KANDNQ   allowed, grouped, chosen
	KORTESTQ chosen, chosen
	JCS      convert
	JMP      done

filled:
	// Take what fits, and end after the lane of the last byte that did.
	MOVQ  room, count
	APPEND
	PDEPQ kept, AX, AX
	BSRQ  AX, AX
	LEAQ  1(source)(AX*1), source

done:
	VZEROUPPER
	SUBQ tape_base+0(FP), target
	MOVQ target, n+56(FP)
	SUBQ src_base+24(FP), source
	INCQ source
	MOVQ source, end+64(FP)
	RET
