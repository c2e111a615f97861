// Package kernel holds the inner loops of reading numbers, playing rolls and
// formatting lines.
//
// Take Scan as an example. ScanPortable, in scan.go, is plain Go that runs on every
// CPU and defines the right result. It is called the twin of the assembly in
// scan_amd64.s. Scan itself gives the common case to the assembly and the rest to
// the twin, and the result is exactly the twin's. Instructions that two kernels share
// are macros, in files such as scan_amd64.h.
//
// The exported functions, such as Scan, are grouped by which CPUs have assembly:
//
//	vector.go       amd64 and arm64; vector_other.go serves all other builds
//	avx2_amd64.go   amd64 alone; avx2_other.go serves all other builds
//
// Play also has AVX-512 code, and tiers_amd64.go chooses between that and AVX2.
//
// The purego build tag leaves all assembly out.
package kernel
