package fastio

import "example.com/snl/internal/kernel"

// Ints reads a few plain numbers from 0 to high. It fills dst
// from input already in memory, and returns how many it read. It stops short
// at anything else, valid or not: read that with Next.
//
// Deprecated: Use [Reader.Next] and [Token.Int], or [Reader.SmallInts] for many numbers.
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
