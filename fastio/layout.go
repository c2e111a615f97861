package fastio

import "example.com/snl/internal/kernel"

// A layout is the way a file repeats single digits: the same gap, such as LF,
// CRLF or a space, before each. It is only ever a guess, which the kernel
// checks against every byte.
type layout struct {
	pattern   kernel.Pattern
	gap       [kernel.MaxStride - 1]byte
	record    stretch // a gap and its digit; of size 0 for no guess yet
	low, high uint8
}

func (l *layout) isFor(low, high uint8) bool {
	return l.record.size != 0 && l.low == low && l.high == high
}

// learn takes the gap at the start of src as the one to expect.
func (l *layout) learn(src []byte, low, high uint8) {
	if high > 9 {
		return
	}
	size := 0
	for size < len(src) && size < kernel.MaxStride && kernel.IsSeparator(src[size]) {
		size++
	}
	gap := src[:size]
	if size == 0 || size == kernel.MaxStride || size == len(src) {
		return
	}
	if l.isFor(low, high) && string(l.gap[:l.record.size-1]) == string(gap) {
		return
	}
	*l = layout{pattern: kernel.NewPattern(gap, '0'+low, '0'+high), record: measure(src[:size+1]), low: low, high: high}
	copy(l.gap[:], gap)
}
