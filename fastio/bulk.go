package fastio

import "example.com/snl/internal/kernel"

// Ints is the fast way to read a few plain numbers from 0 to high. It fills dst
// from input already in memory, and returns how many it read. It stops short
// at anything else, valid or not: read that with Next.
func (r *Reader) Ints(dst []int, high int) int {
	const mostDigits = 9 // these fit in 32 bits
	for n := range dst {
		if len(r.buf)-r.pos < 16 {
			return n
		}
		src := (*[16]byte)(r.buf[r.pos:])
		start := uint(1)
		if src[0] == '\r' && src[1] == '\n' {
			start = 2
		}
		value, end := 0, start
		for ; end < start+mostDigits && isDigit(src[end%16]); end++ {
			value = value*10 + int(src[end%16]-'0')
		}
		gap := byteClass[src[0]]
		if gap < classBlank || end == start || byteClass[src[end%16]] < classBlank || value > high || src[start] == '0' && end > start+1 {
			return n
		}
		if r.pos += int(start); gap == classLineEnd {
			r.beginLine()
		}
		r.pos += int(end - start)
		dst[n] = value
	}
	return len(dst)
}

// SmallInts is the fast way to read many numbers from low to high that have
// one or two digits. It fills dst from input already in memory, and returns
// how many it read. It may stop short anywhere before the next token, valid or
// not: read that with Next, which also loads more input, and call it again.
func (r *Reader) SmallInts(dst []uint8, low, high uint8) int {
	return r.smallInts(dst, len(dst), low, high)
}

// SkipSmallInts is SmallInts for up to count numbers that only need checking.
func (r *Reader) SkipSmallInts(count int, low, high uint8) int {
	return r.smallInts(nil, count, low, high)
}

// smallInts stores nothing if dst is nil. It takes turns between the fastest
// path, for digits in the expected layout, and a short run in any layout.
func (r *Reader) smallInts(dst []uint8, count int, low, high uint8) (n int) {
	for n < count && low <= high {
		if r.layout.stride != 0 && r.layout.low == low && r.layout.high == high {
			start := r.pos
			regular := r.skipRegular(count - n)
			if dst != nil {
				kernel.Unpack(dst[n:n+regular], r.buf[start:r.pos], r.layout.stride)
			}
			if n += regular; n == count {
				break
			}
		}
		loose := r.readLoose(count-n, low, high)
		if dst != nil {
			copy(dst[n:], loose)
		}
		if n += len(loose); len(loose) < kernel.MaxInts {
			break
		}
		r.layout.learn(r.buf[r.pos:], low, high)
	}
	return n
}

// skipRegular passes up to count digits that each follow the layout's gap.
func (r *Reader) skipRegular(count int) int {
	l := &r.layout
	src := r.buf[r.pos:]
	if len(src) == 0 {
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

// readLoose reads up to count numbers, or kernel.MaxInts, after any ASCII separators.
func (r *Reader) readLoose(count int, low, high uint8) []uint8 {
	src := r.buf[r.pos:]
	if len(src) == 0 || byteClass[src[0]] < classBlank {
		return nil
	}
	if count > kernel.MaxInts {
		count = kernel.MaxInts
	}
	n, used, lineEnds := kernel.Ints(&r.loose, count, src, low, high-low)
	if lineEnds > 0 {
		start := used
		for byteClass[src[start-1]] != classLineEnd {
			start--
		}
		r.line += int64(lineEnds)
		r.lineStart = r.offset + int64(r.pos+start)
	}
	r.pos += used
	return r.loose[:n]
}
