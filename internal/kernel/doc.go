// Package kernel holds the inner loops of reading and playing rolls.
//
// Each kernel has three files. NAME.go is the portable twin, which is compiled
// everywhere and defines the result. NAME_amd64.s is the AVX2 code, and
// NAME_amd64.go chooses between the two at run time. The assembly handles
// whole, uneventful blocks and hands anything else back to the twin, so the
// two always agree exactly. The purego build tag leaves the assembly out.
package kernel
