package fastio

import "example.com/snl/internal/kernel"

// The numbers in a ragged run: few at first, as a layout may soon be learnt.
const minRagged, maxRagged = 64, 1024

// fewNumbers is the most that cost less one by one than the kernels take to start.
const fewNumbers = 8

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
// path, for digits in the expected layout, and a run in any layout. If that
// stops short, perhaps only at a no-break space, it goes a little further bytewise.
func (r *Reader) smallInts(dst []uint8, count int, low, high uint8) (n int) {
	high = min(high, 99)
	if low > high {
		return 0
	}
	if count <= fewNumbers {
		return r.readBytewise(dst, 0, count, low, high)
	}
	if !r.layout.isFor(low, high) {
		r.layout.learn(r.buf[r.pos:], low, high)
	}
	for run := minRagged; n < count; run = min(2*run, maxRagged) {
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
		if n == count {
			break
		}
		if len(ragged) < run {
			return r.readBytewise(dst, n, min(count, n+minRagged), low, high)
		}
		r.layout.learn(r.buf[r.pos:], low, high)
	}
	return n
}

// readBytewise goes on with smallInts from number n, a byte at a time. It takes
// any separators, and passes those that it meets even if it then stops.
func (r *Reader) readBytewise(dst []uint8, n, count int, low, high uint8) int {
	const reach = 3 // two digits and what ends them, or the longest separator
	src := r.buf[r.pos:]
	var at, lineEnds, lineStart uint
scan:
	for n < count && at+reach <= uint(len(src)) {
		text := (*[reach]byte)(src[at : at+reach : at+reach])
		switch c := text[0]; {
		case isDigit(c):
			value, size := c-'0', uint(1)
			if isDigit(text[1]) {
				value, size = 10*value+text[1]-'0', 2
			}
			ends := kernel.IsSeparator(text[size]) || kernel.NoBreakSize(src[at+size:]) > 0
			if !ends || value-low > high-low {
				break scan
			}
			if n < len(dst) {
				dst[n] = value
			}
			n++
			at += size
		case c == '\n' || c == '\r' && text[1] != '\n':
			at++
			lineEnds++
			lineStart = at
		case kernel.IsSeparator(c):
			at++
		case kernel.NoBreakSize(text[:]) > 0:
			at += uint(kernel.NoBreakSize(text[:]))
		default:
			break scan
		}
	}
	r.pass(stretch{size: int(at), lineEnds: int(lineEnds), tail: int(at - lineStart)})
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
	if good := kernel.InRange(r.tape[:n], low, high); good < n {
		n, used = kernel.Scan(r.tape[:good], src)
	}
	r.pass(measure(src[:used]))
	return r.tape[:n]
}
