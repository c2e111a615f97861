//go:build !amd64 || purego

package kernel

// Leap is LeapPortable in this build.
func Leap(l *Leaps, squares *[MaxLeapers]uint8, players int, rolls []uint8) {
	LeapPortable(l, squares, players, rolls)
}
