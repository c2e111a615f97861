//go:build !purego

package kernel

import "golang.org/x/sys/cpu"

// bestTier takes AVX2 to include the bit instructions that came with it.
func bestTier() Tier {
	if cpu.X86.HasAVX2 && cpu.X86.HasBMI2 && cpu.X86.HasPOPCNT {
		return AVX2
	}
	return Portable
}
