//go:build !amd64 || purego

package kernel

// Squares is SquaresPortable in this build.
func Squares(moves []int32, src []byte) (n, used int) { return SquaresPortable(moves, src) }
