//go:build !purego

package kernel

import "golang.org/x/sys/cpu"

// lanes is the number of bytes in an AVX2 register.
const lanes = 32

var hasAVX2 = cpu.X86.HasAVX2
