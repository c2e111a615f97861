package kernel

// The kinds of ASCII separator.
const (
	Blank = 1 + iota
	LineEnd
)

// Separators gives the kind of each byte that separates tokens, and 0 for any
// other. No two of them share their low four bits, which the assembly relies on.
var Separators = [256]uint8{
	' ': Blank, '\t': Blank, ',': Blank, ';': Blank,
	'\n': LineEnd, '\r': LineEnd,
}

// IsSeparator reports whether c is a Blank or a LineEnd.
func IsSeparator(c byte) bool { return Separators[c] != 0 }

func isDigit(c byte) bool { return c-'0' <= 9 }

// No-break spaces separate tokens too, but the kernels stop at them.
const noBreakSpace, narrowNoBreakSpace = "\u00a0", "\u202f"

// NoBreakSize returns the size of the no-break space that text begins with, or 0.
func NoBreakSize(text []byte) int {
	switch {
	case len(text) >= len(noBreakSpace) && string(text[:len(noBreakSpace)]) == noBreakSpace:
		return len(noBreakSpace)
	case len(text) >= len(narrowNoBreakSpace) && string(text[:len(narrowNoBreakSpace)]) == narrowNoBreakSpace:
		return len(narrowNoBreakSpace)
	}
	return 0
}

// Blanks returns the size of the ASCII blanks that text begins with.
func Blanks(text []byte) int {
	for i, c := range text {
		if Separators[c] != Blank {
			return i
		}
	}
	return len(text)
}

// CtrlZ ends a token, and may end the input.
const CtrlZ = 0x1a
