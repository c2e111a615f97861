package fastio

import "example.com/snl/internal/kernel"

// A layout is a guess at how a file writes its single digits: with the same gap, such
// as LF, CRLF or a space, before each. A wrong guess does no harm, because kernel.Match
// checks every byte against it.
type layout struct {
	pattern kernel.Pattern
	gap     [kernel.MaxStride - 1]byte
	record  stretch // one gap and its digit; its size is 0 until there is a guess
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
