// Macros that define vector constants.

// FILL repeats a 64-bit word over the 32 bytes at an offset of a constant.
#define FILL(name, offset, word) \
	DATA name+(offset+0)(SB)/8, $word;  \
	DATA name+(offset+8)(SB)/8, $word;  \
	DATA name+(offset+16)(SB)/8, $word; \
	DATA name+(offset+24)(SB)/8, $word

// SPLAT defines a constant of 32 equal bytes.
#define SPLAT(name, value) \
	FILL(name, 0, ((value)*const_eachByte)); \
	GLOBL name(SB), RODATA|NOPTR, $32
