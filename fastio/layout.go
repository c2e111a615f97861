package fastio

import "example.com/snl/internal/kernel"

// A layout is the way a file repeats single digits: the same gap, such as LF,
// CRLF or a space, before each. It is only ever a guess, which the kernel
// checks against every byte.
type layout struct {
	pattern   kernel.Pattern
	gap       [kernel.MaxStride - 1]byte
	stride    int // bytes in a gap and its digit; 0 for no guess yet
	lineEnds  int // in one gap
	column    int // of the digit, if the gap holds a line end
	low, high uint8
}

// learn takes the gap at the start of src as the one to expect.
func (l *layout) learn(src []byte, low, high uint8) {
	size := 0
	for size < len(src) && size < kernel.MaxStride && byteClass[src[size]] >= classBlank {
		size++
	}
	gap := src[:size]
	if size == 0 || size == kernel.MaxStride || low > high || high > 9 {
		return
	}
	if l.stride == size+1 && l.low == low && l.high == high && string(l.gap[:size]) == string(gap) {
		return
	}
	*l = layout{pattern: kernel.NewPattern(gap, '0'+low, '0'+high), stride: size + 1, low: low, high: high}
	copy(l.gap[:], gap)
	for i, c := range gap {
		if byteClass[c] == classLineEnd && (c != '\r' || i+1 == size || gap[i+1] != '\n') {
			l.lineEnds++
			l.column = size - i
		}
	}
}
