package fastio

import "example.com/snl/internal/kernel"

// looseRun is how many numbers are read one by one before the vector path gets
// another try. It bounds the time that irregular input wastes on such tries.
const looseRun = 32

// SmallInts is the fast way to read many numbers from low to high that have
// one or two digits. It fills dst from input already in memory, and returns
// how many it read. It stops short at anything else, valid or not: read one
// token with Next, which also loads more input, and call it again.
func (r *Reader) SmallInts(dst []uint8, low, high uint8) int {
	if high > 9 {
		return r.looseInts(dst, low, high)
	}
	return r.digits(dst, len(dst), low, high)
}

// SkipSmallInts is SmallInts for up to count numbers that only need checking.
func (r *Reader) SkipSmallInts(count int, low, high uint8) int {
	return r.digits(nil, count, low, high)
}

// digits stores nothing if dst is nil.
func (r *Reader) digits(dst []uint8, count int, low, high uint8) (n int) {
	var scratch [looseRun]uint8
	for n < count {
		start := r.pos
		regular := r.skipRegular(count-n, low, high)
		if dst != nil && regular > 0 {
			kernel.Unpack(dst[n:n+regular], r.buf[start:r.pos], r.layout.stride)
		}
		if n += regular; n == count {
			break
		}
		loose := scratch[:]
		if count-n < looseRun {
			loose = scratch[:count-n]
		}
		got := r.looseInts(loose, low, high)
		if dst != nil {
			copy(dst[n:], loose[:got])
		}
		if n += got; got < looseRun {
			break
		}
		r.layout.learn(r.buf[r.pos:], low, high)
	}
	return n
}

// skipRegular passes up to count digits that each follow the layout's gap.
func (r *Reader) skipRegular(count int, low, high uint8) int {
	l := &r.layout
	src := r.buf[r.pos:]
	if l.stride == 0 || l.low != low || l.high != high || len(src) == 0 {
		return 0
	}
	// The byte after the last digit must be in memory, to show that it ends there.
	if int64(count)*int64(l.stride) >= int64(len(src)) {
		count = (len(src) - 1) / l.stride
	}
	n := kernel.Match(&l.pattern, src, count)
	if n > 0 && byteClass[src[n*l.stride]] < classBlank {
		n--
	}
	r.pos += n * l.stride
	if n > 0 && l.lineEnds > 0 {
		r.line += int64(n * l.lineEnds)
		r.lineStart = r.offset + int64(r.pos-l.column)
	}
	return n
}

// looseInts reads numbers of one or two digits after any ASCII separators.
func (r *Reader) looseInts(dst []uint8, low, high uint8) (n int) {
	src := r.buf[r.pos:]
	at, lines, lineStart := 0, 0, 0
	used, usedLines, usedLineStart := 0, 0, 0
	for n < len(dst) && at+1 < len(src) {
		c, next := src[at], src[at+1]
		at++
		if !isDigit(c) {
			if class := byteClass[c]; class < classBlank {
				break
			} else if class == classLineEnd && (c != '\r' || next != '\n') {
				lines, lineStart = lines+1, at
			}
			continue
		}
		value := c - '0'
		if isDigit(next) && at+1 < len(src) {
			value = value*10 + next - '0'
			at++
			next = src[at]
		}
		if byteClass[next] < classBlank || value < low || value > high {
			break
		}
		dst[n] = value
		n++
		used, usedLines, usedLineStart = at, lines, lineStart
	}
	if usedLines > 0 {
		r.line += int64(usedLines)
		r.lineStart = r.offset + int64(r.pos+usedLineStart)
	}
	r.pos += used
	return n
}
