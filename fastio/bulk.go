package fastio

import "example.com/snl/internal/kernel"

// The numbers in a ragged run: few at first, as a layout may soon be learnt.
const minRagged, maxRagged = 64, 1024

// Ints is the fast way to read a few plain numbers from 0 to high. It fills dst
// from input already in memory, and returns how many it read. It stops short
// at anything else, valid or not: read that with Next.
func (r *Reader) Ints(dst []int, high int) int {
	const mostDigits, reach = 9, 16 // these fit in 32 bits, and with a CRLF in this many bytes
	for n := range dst {
		src := r.buf[r.pos:]
		if len(src) < reach || !kernel.IsSeparator(src[0]) {
			return n
		}
		start := 1
		if src[0] == '\r' && src[1] == '\n' {
			start = 2
		}
		value, end := 0, start
		for ; end < start+mostDigits && isDigit(src[end]); end++ {
			value = value*10 + int(src[end]-'0')
		}
		digits := end - start
		if digits == 0 || !kernel.IsSeparator(src[end]) || value > high || digits > 1 && src[start] == '0' {
			return n
		}
		s := stretch{size: end, tail: digits}
		if kernel.Separators[src[0]] == kernel.LineEnd {
			s.lineEnds = 1
		}
		r.pass(s)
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
// path, for digits in the expected layout, and a run in any layout.
func (r *Reader) smallInts(dst []uint8, count int, low, high uint8) (n int) {
	high = min(high, 99)
	for run := minRagged; n < count && low <= high; run = min(2*run, maxRagged) {
		if r.layout.isFor(low, high) {
			start := r.pos
			regular := r.skipRegular(count - n)
			if dst != nil {
				kernel.Unpack(dst[n:n+regular], r.buf[start:r.pos], r.layout.record.size)
			}
			n += regular
			if n == count {
				break
			}
		}
		ragged := r.readRagged(min(count-n, run), low, high)
		if dst != nil {
			copy(dst[n:], ragged)
		}
		n += len(ragged)
		if len(ragged) < run {
			break
		}
		r.layout.learn(r.buf[r.pos:], low, high)
	}
	return n
}

// skipRegular passes up to count digits that each follow the layout's gap.
func (r *Reader) skipRegular(count int) int {
	src, record := r.buf[r.pos:], r.layout.record
	// The byte after the last digit must be in memory, to show that it ends there.
	if int64(count)*int64(record.size) >= int64(len(src)) {
		count = max(len(src)-1, 0) / record.size
	}
	n := kernel.Match(&r.layout.pattern, src, count)
	if n > 0 && !kernel.IsSeparator(src[n*record.size]) {
		n--
	}
	r.pass(stretch{size: n * record.size, lineEnds: n * record.lineEnds, tail: record.tail})
	return n
}

// readRagged reads up to count numbers after any ASCII separators.
func (r *Reader) readRagged(count int, low, high uint8) []uint8 {
	src := r.buf[r.pos:]
	n, used := kernel.Scan(r.tape[:count], src)
	for i, value := range r.tape[:n] {
		if value-low > high-low {
			n, used = kernel.Scan(r.tape[:i], src)
			break
		}
	}
	r.pass(measure(src[:used]))
	return r.tape[:n]
}
