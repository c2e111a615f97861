// Package kernel holds the inner loops of reading numbers, playing rolls and
// formatting lines.
//
// Each kernel has three files. NAME.go is the portable twin, which is compiled
// everywhere and defines the result. NAME_amd64.s is the AVX2 code, and
// NAME_amd64.go chooses between the two at run time. The assembly takes the
// common case and hands the rest to the twin, and the two agree exactly. The
// purego build tag leaves the assembly out.
package kernel
