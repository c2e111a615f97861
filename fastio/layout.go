package fastio

import "example.com/snl/internal/kernel"

// A layout is the way a file repeats single digits: the same gap, such as LF,
// CRLF or a space, before each. It is only ever a guess, which the kernel
// checks against every byte.
type layout struct {
	pattern kernel.Pattern
	gap     [kernel.MaxStride - 1]byte
	record  stretch // a gap and its digit; of size 0 for no guess yet
	valid   bounds
}

func (l *layout) isFor(valid bounds) bool { return l.record.size != 0 && l.valid == valid }

// learn takes the gap at the start of src as the one to expect, and reports whether it could.
func (l *layout) learn(src []byte, valid bounds) bool {
	return valid.high <= 9 && l.learnGap(src, valid)
}

func (l *layout) learnGap(src []byte, valid bounds) bool {
	size := 0
	for size < len(src) && size < kernel.MaxStride && kernel.IsSeparator(src[size]) {
		size++
	}
	gap := src[:size]
	if size == 0 || size == kernel.MaxStride || size == len(src) {
		return false
	}
	if l.isFor(valid) && string(l.gap[:l.record.size-1]) == string(gap) {
		return true
	}
	*l = layout{pattern: kernel.NewPattern(gap, '0'+valid.low, '0'+valid.high), record: measure(src[:size+1]), valid: valid}
	copy(l.gap[:], gap)
	return true
}
