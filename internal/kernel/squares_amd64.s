//go:build !purego

#include "go_asm.h"
#include "textflag.h"

#define EACH_BYTE 0x0101010101010101
#define LAST_BYTE 0x0100000000000000

// WORDS defines a vector that has one value in each of its four words.
#define WORDS(name, word) \
	DATA  name+0(SB)/8, $(word);  \
	DATA  name+8(SB)/8, $(word);  \
	DATA  name+16(SB)/8, $(word); \
	DATA  name+24(SB)/8, $(word); \
	GLOBL name(SB), RODATA|NOPTR, $32

WORDS(ones<>, 0x0001000100010001)
WORDS(eights<>, 0x0008000800080008)
WORDS(zeros<>, '0'*EACH_BYTE)
WORDS(nines<>, 9*EACH_BYTE)
WORDS(lowerCase<>, const_lowerCase*LAST_BYTE)
WORDS(hundredsUp<>, 0x0000ffffffffffff) // the bytes before a number's last two
WORDS(firstByte<>, 0xff)
WORDS(joinDigits<>, 0x010a010a010a010a) // 10 and 1, in bytes
WORDS(joinPairs<>, 0x0001006400010064)  // 100 and 1, in 16 bits
WORDS(joinFours<>, 0x0001271000012710)  // 10,000 and 1
WORDS(freeThrow<>, -const_FreeThrow)

// A minus may not be a token's last byte, and an R must be. A space matches no token.
WORDS(minuses<>, '-'*(EACH_BYTE-LAST_BYTE)+' '*LAST_BYTE)
WORDS(letterR<>, ' '*(EACH_BYTE-LAST_BYTE)+'r'*LAST_BYTE)

#define source   SI
#define endList  DI
#define tables   R8
#define sepTable Y15

// SEPARATORS sets each byte of out whose byte in text is a separator.
#define SEPARATORS(text, out) \
	VPSHUFB  text, sepTable, out; \
	VPCMPEQB text, out, out

#define last    DX // the address of the last step
#define endBits CX // a bit for each of the step's bytes that ends a token
#define eight   AX // the next eight of those
#define offset  X14 // of the byte after the first of those eight, in each lane

// APPEND_ENDS appends an offset for each of the next eight endBits that is set.
#define APPEND_ENDS \
	MOVBLZX   endBits, eight;                              \
	SHRL      $8, endBits;                                 \
	VPMOVZXBW scanTables_compactions(tables)(eight*8), X0; \
	VPADDW    offset, X0, X0;                              \
	VMOVDQU   X0, (endList);                               \
	VPADDW    eights<>(SB), offset, offset;                \
	POPCNTL   eight, eight;                                \
	LEAQ      (endList)(eight*2), endList

// func tokenEndsAVX2(ends *tokenEnds, text []byte, t *scanTables) (found int)
TEXT ·tokenEndsAVX2(SB), NOSPLIT, $0-48
	MOVQ           ends+0(FP), endList
	MOVQ           text_base+8(FP), source
	MOVQ           text_len+16(FP), last
	MOVQ           t+32(FP), tables
	LEAQ           -(const_lanes+1)(source)(last*1), last
	VBROADCASTI128 scanTables_separators(tables), sepTable
	VMOVDQU        ones<>(SB), offset

	PCALIGN $32

step:
	VMOVDQU   0(source), Y0
	VMOVDQU   1(source), Y1
	SEPARATORS(Y0, Y2)
	SEPARATORS(Y1, Y3)
	VPANDN    Y3, Y2, Y2
	VPMOVMSKB Y2, endBits
	APPEND_ENDS
	APPEND_ENDS
	APPEND_ENDS
	APPEND_ENDS
	ADDQ      $const_lanes, source
	CMPQ      source, last
	JLS       step

	VZEROUPPER
	SUBQ ends+0(FP), endList
	SHRQ $1, endList
	MOVQ endList, found+40(FP)
	RET

#define target BX
#define taken  R9
#define wanted R10
#define end    R11

// Each word of these is one square. Its token is at the word's end, and all
// but words and values are masks.
#define words    Y0
#define outside  Y1 // the bytes before the token
#define values   Y2
#define moves4   X2 // the low half of values
#define digits   Y3
#define minus    Y4
#define throws   Y5
#define strays   Y6
#define scratch  Y7
#define nothing  Y13

// LOAD_WORD fills y with the word that ends with a token of the group.
#define LOAD_WORD(index, y) \
	MOVWLZX      (2*index)(endList)(taken*2), end; \
	VPBROADCASTQ -8(source)(end*1), y

// SPREAD copies each set byte of outside to the one so many bits before it.
#define SPREAD(bits) \
	VPSRLQ $bits, outside, scratch; \
	VPOR   scratch, outside, outside

// func squaresAVX2(moves []int32, text *byte, ends *tokenEnds, t *scanTables) (count int)
TEXT ·squaresAVX2(SB), NOSPLIT, $0-56
	MOVQ           moves_base+0(FP), target
	MOVQ           moves_len+8(FP), wanted
	MOVQ           text+24(FP), source
	MOVQ           ends+32(FP), endList
	MOVQ           t+40(FP), tables
	VBROADCASTI128 scanTables_separators(tables), sepTable
	VPXOR          nothing, nothing, nothing
	XORL           taken, taken
	TESTQ          wanted, wanted
	JZ             done

	PCALIGN $32

group:
	LOAD_WORD(0, words)
	LOAD_WORD(1, scratch)
	VPBLENDD $0b00001100, scratch, words, words
	LOAD_WORD(2, scratch)
	VPBLENDD $0b00110000, scratch, words, words
	LOAD_WORD(3, scratch)
	VPBLENDD $0b11000000, scratch, words, words

	SEPARATORS(words, outside)
	SPREAD(8)
	SPREAD(16)
	SPREAD(32)
	VPANDN words, outside, words

	VPSUBB   zeros<>(SB), words, values
	VPMINUB  nines<>(SB), values, digits
	VPCMPEQB values, digits, digits
	VPAND    digits, values, values

	// A minus or an R counts only as a token's first byte.
	VPSLLQ   $8, outside, scratch
	VPCMPEQB minuses<>(SB), words, minus
	VPAND    scratch, minus, minus
	VPOR     lowerCase<>(SB), words, throws
	VPCMPEQB letterR<>(SB), throws, throws
	VPAND    scratch, throws, throws

	// Three or more digits may not begin with 0, and a token may not fill its word.
	VPCMPEQB zeros<>(SB), words, strays
	VPAND    hundredsUp<>(SB), strays, strays
	VPSLLQ   $8, digits, scratch
	VPANDN   strays, scratch, strays
	VPOR     firstByte<>(SB), strays, strays

	// Every other byte must be a digit, a minus, an R or outside.
	VPOR      minus, digits, scratch
	VPOR      throws, scratch, scratch
	VPANDN    scratch, strays, scratch
	VPOR      outside, scratch, scratch
	VPMOVMSKB scratch, AX
	INCL      AX
	JNZ       done

	// As in decimal. The value lands in the low half of each word.
	VPMADDUBSW joinDigits<>(SB), values, values
	VPMADDWD   joinPairs<>(SB), values, values
	VPSRLQ     $16, values, scratch
	VPOR       scratch, values, values
	VPMADDWD   joinFours<>(SB), values, values

	// This is 0 - value for a minus, and otherwise -1 - (value XOR -1), which is value.
	VPCMPEQQ nothing, minus, scratch
	VPXOR    scratch, values, values
	VPSUBD   values, scratch, values
	VPSRLQ   $32, throws, throws
	VPAND    freeThrow<>(SB), throws, throws
	VPOR     throws, values, values

	VPSHUFD $0b1000, values, values // the low halves, to the front
	VPERMQ  $0b1000, values, values
	VMOVDQU moves4, (target)(taken*4)
	ADDQ    $const_squareGroup, taken
	CMPQ    taken, wanted
	JLT     group

done:
	VZEROUPPER
	MOVQ taken, count+48(FP)
	RET
