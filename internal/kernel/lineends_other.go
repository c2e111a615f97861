//go:build !amd64 || purego

package kernel

// LineEnds is LineEndsPortable in this build.
func LineEnds(text []byte) int { return LineEndsPortable(text) }
