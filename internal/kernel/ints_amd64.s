//go:build !purego

#include "go_asm.h"
#include "textflag.h"

// Each separator, at the index of its low four bits.
DATA separators<>+0(SB)/8, $0x0000000000000020
DATA separators<>+8(SB)/8, $0x00000d2c3b0a0900
GLOBL separators<>(SB), RODATA|NOPTR, $16

DATA letters<>+0(SB)/4, $"0\t\n\r"
GLOBL letters<>(SB), RODATA|NOPTR, $4

#define target   DI
#define source   SI
#define at       CX
#define last     DX
#define found    R8
#define passed   R9 // line ends before this step
#define shuffles R10
#define ends     R11 // a bit for each lane that ends a number
#define strays   R12 // a bit for each lane that the twin must look at
#define breaks   R13 // a bit for each lane that follows a line end

// Lane i of these holds bytes i, i+1 and i+2 of the step.
#define before Y0
#define middle Y1
#define after  Y2

#define values    Y3
#define sepTable  Y9
#define zeros     Y10
#define nines     Y11
#define feeds     Y12
#define returns   Y13
#define lows      Y14
#define spans     Y15

// AT_MOST sets the lanes of out in which x is at most limit, unsigned.
#define AT_MOST(x, limit, out) \
	VPMINUB  limit, x, out; \
	VPCMPEQB x, out, out

// COMPACT appends the numbers that end in the first eight lanes of x.
#define COMPACT(x) \
	MOVBLZX ends, AX;             \
	SHRL    $8, ends;             \
	VMOVQ   (shuffles)(AX*8), X4; \
	VPSHUFB X4, x, X4;            \
	VMOVQ   X4, (target)(found*1); \
	POPCNTL AX, AX;               \
	ADDQ    AX, found

// func intsAVX2(dst *IntBuffer, count int, src []byte, low, span uint8, table *[256]uint64) (n, used, lineEnds int)
TEXT ·intsAVX2(SB), NOSPLIT, $0-80
	MOVQ dst+0(FP), target
	MOVQ src_base+16(FP), source
	MOVQ src_len+24(FP), last
	SUBQ $const_intsReach, last
	MOVQ table+48(FP), shuffles
	XORL at, at
	XORL found, found
	XORL passed, passed
	MOVQ $0, used+64(FP)
	MOVQ $0, lineEnds+72(FP)

	VBROADCASTI128 separators<>(SB), sepTable
	VPBROADCASTB   letters<>+0(SB), zeros
	VPBROADCASTB   letters<>+1(SB), nines   // a tab is 9
	VPBROADCASTB   letters<>+2(SB), feeds
	VPBROADCASTB   letters<>+3(SB), returns
	LEAQ           low+40(FP), AX
	VPBROADCASTB   (AX), lows
	LEAQ           span+41(FP), AX
	VPBROADCASTB   (AX), spans

step:
	VMOVDQU 0(source)(at*1), before
	VMOVDQU 1(source)(at*1), middle
	VMOVDQU 2(source)(at*1), after

	// A line end is an LF, or a CR with no LF after it.
	VPCMPEQB  returns, before, Y4
	VPCMPEQB  feeds, middle, Y5
	VPANDN    Y4, Y5, Y4
	VPCMPEQB  feeds, before, Y5
	VPOR      Y5, Y4, Y4
	VPMOVMSKB Y4, breaks

	// Y7 and Y8 mark separators in middle and after; Y4 to Y6 digits in all three.
	VPSHUFB  middle, sepTable, Y7
	VPCMPEQB middle, Y7, Y7
	VPSHUFB  after, sepTable, Y8
	VPCMPEQB after, Y8, Y8
	VPSUBB   zeros, before, before
	VPSUBB   zeros, middle, middle
	VPSUBB   zeros, after, after
	AT_MOST(before, nines, Y4)
	AT_MOST(middle, nines, Y5)
	AT_MOST(after, nines, Y6)

	// A value is middle, plus ten times before if that is a digit.
	VPAND  Y4, before, before
	VPADDB before, before, before
	VPSLLW $2, before, values
	VPADDB middle, before, before
	VPADDB before, values, values

	VPAND     Y5, Y8, Y8 // a digit and then a separator
	VPMOVMSKB Y8, ends

	VPOR      Y5, Y7, Y7     // a digit or a separator,
	VPAND     Y4, Y6, Y6
	VPAND     Y5, Y6, Y6
	VPANDN    Y7, Y6, Y7     // not the middle of three digits,
	VPSUBB    lows, values, Y4
	AT_MOST(Y4, spans, Y5)
	VPANDN    Y8, Y5, Y5
	VPANDN    Y7, Y5, Y7     // and not the end of a number out of range
	VPMOVMSKB Y7, strays
	NOTL      strays

	// Keep the ends before the first stray, and no more than are wanted.
	BLSMSKL strays, AX
	ANDNL   AX, strays, AX
	ANDL    AX, ends
	JZ      advance
	MOVQ    count+8(FP), BX
	SUBQ    found, BX
	MOVL    $-1, AX
	BZHIL   BX, AX, AX
	PDEPL   ends, AX, ends

	// Find the last of them. BSR would do, but is slow on AMD.
	POPCNTL ends, BX
	DECL    BX
	SHLXL   BX, AX, AX
	PDEPL   ends, AX, AX
	TZCNTL  AX, AX
	LEAQ    2(at)(AX*1), BX
	MOVQ    BX, used+64(FP)
	INCL    AX
	BZHIL   AX, breaks, AX
	POPCNTL AX, AX
	ADDQ    passed, AX
	MOVQ    AX, lineEnds+72(FP)

	VPSRLDQ      $8, values, Y2
	VEXTRACTI128 $1, values, X0
	VEXTRACTI128 $1, Y2, X1
	COMPACT(X3)
	COMPACT(X2)
	COMPACT(X0)
	COMPACT(X1)
	CMPQ         found, count+8(FP)
	JEQ          done

advance:
	TESTL   strays, strays
	JNZ     done
	POPCNTL breaks, breaks
	ADDQ    breaks, passed
	ADDQ    $32, at
	CMPQ    at, last
	JLE     step

done:
	VZEROUPPER
	MOVQ found, n+56(FP)
	RET
