// Package kernel holds the inner loops of reading numbers, playing rolls and
// formatting lines.
//
// NAME.go has a kernel's portable twin, which is compiled everywhere and defines
// the result. An architecture may supply any of them as NAME_ARCH.s. The exported
// function then gives the common case to the assembly and the rest to the twin,
// and the two agree exactly. Those functions are grouped by build tag:
//
//	vector.go       AVX2 and NEON have assembly; vector_other.go serves the rest
//	avx2_amd64.go   only AVX2 has; avx2_other.go serves the rest
//
// The scan and the look-up have NAME_avx512_amd64.s too, and tiers_amd64.go chooses.
//
// The purego build tag leaves all assembly out.
package kernel
