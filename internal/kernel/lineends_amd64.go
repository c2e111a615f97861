//go:build !purego

package kernel

// LineEnds is LineEndsPortable, in one pass of 32 bytes a step.
func LineEnds(text []byte) int {
	if tier == Portable || len(text) <= lanes {
		return LineEndsPortable(text)
	}
	size := (len(text) - 1) / lanes * lanes
	return lineEndsAVX2(text[:size]) + LineEndsPortable(text[size:])
}

// lineEndsAVX2 needs whole steps, at least one, and reads the byte after them.
//
//go:noescape
func lineEndsAVX2(text []byte) int
