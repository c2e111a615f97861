package kernel

// A Layout is a guess at how a file writes its single digits: with the same gap, such as
// LF, CRLF or a space, before each. A wrong guess does no harm, because Match checks every
// byte against it. The zero Layout has no guess.
type Layout struct {
	Pattern      // of one record: the gap and its digit
	LineEnds int // in one record
	Tail     int // the bytes of a record after its last line end
}

// Stride returns the size of one record, or 0 if there is no guess.
func (l *Layout) Stride() int { return l.stride }

// IsFor reports whether there is a guess, and its digits are those from low to high.
func (l *Layout) IsFor(low, high uint8) bool {
	return l.stride != 0 && l.low[l.stride-1] == '0'+low && l.high[l.stride-1] == '0'+high
}

// Learn takes the gap at the start of text as the one to expect before digits from low to
// high, which is at most 9. It reports whether it could. If not, the old guess stands.
func (l *Layout) Learn(text []byte, low, high uint8) bool {
	size := 0
	for size < len(text) && size < MaxStride && IsSeparator(text[size]) {
		size++
	}
	if size == 0 || size == MaxStride || size == len(text) {
		return false
	}
	gap := text[:size]
	if l.IsFor(low, high) && string(l.low[:l.stride-1]) == string(gap) {
		return true
	}
	l.Pattern = NewPattern(gap, '0'+low, '0'+high)
	l.LineEnds = lineEndsBytewise(gap)
	l.Tail = Tail(text[:size+1], l.LineEnds)
	return true
}
