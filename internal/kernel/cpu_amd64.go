//go:build !purego

package kernel

import "golang.org/x/sys/cpu"

// lanes is the number of bytes in an AVX2 register.
const lanes = 32

// hasAVX2 includes the bit instructions that came with AVX2.
var hasAVX2 = cpu.X86.HasAVX2 && cpu.X86.HasBMI1 && cpu.X86.HasBMI2 && cpu.X86.HasPOPCNT
