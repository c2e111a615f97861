package kernel

// The kinds of ASCII separator.
const (
	Blank = 1 + iota
	LineEnd
)

// Separators gives the kind of each byte that separates tokens, and 0 for any
// other. No two of them share their low four bits, which Scan relies on.
var Separators = [256]uint8{
	' ': Blank, '\t': Blank, ',': Blank, ';': Blank,
	'\n': LineEnd, '\r': LineEnd,
}

// IsSeparator reports whether c is a Blank or a LineEnd.
func IsSeparator(c byte) bool { return Separators[c] != 0 }

// NoBreakSpaces are blanks too, but only to a reader that takes a token at a time.
var NoBreakSpaces = [...]string{"\u00a0", "\u202f"}

// CtrlZ ends a token, and may end the input.
const CtrlZ = 0x1a
