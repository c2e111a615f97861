package fastio

import "example.com/snl/internal/kernel"

// A bulk read has three ways to take numbers. From the fastest to the most general:
//
//	regular    single digits that each follow the gap of the layout
//	ragged     any ASCII separators, in runs
//	bytewise   no-break spaces too
//
// It takes turns between the first two, and learns the layout again after each
// ragged run. When such a run stops short, a bytewise one ends the read.
const (
	minRagged, maxRagged = 64, 4096
	// fewNumbers is the most that cost less one by one than the kernels take to start.
	fewNumbers = 8
	// maxSmall is the largest number of two digits.
	maxSmall = 99
)

// raggedRun returns the size of the next, from that of the last and of the regular
// run since. It grows steeply while those are too short to pay for their set-up.
func raggedRun(last, regular int) int {
	const growth, payingRegular = 8, 512
	if regular >= payingRegular {
		return minRagged
	}
	return min(max(growth*last, minRagged), maxRagged)
}

// bounds are the least and the greatest number that a bulk read takes.
type bounds struct{ low, high uint8 }

// SmallInts is the fast way to read many numbers from low to high that have
// one or two digits. It fills dst from input already in memory, and returns
// how many it read. It may stop short anywhere before the next token, valid or
// not: read that with Next, which also loads more input, and call it again.
func (r *Reader) SmallInts(dst []uint8, low, high uint8) int {
	valid := bounds{low, min(high, maxSmall)}
	if len(dst) <= fewNumbers || valid.low > valid.high {
		return r.readBytewise(dst, valid)
	}
	for n, run := 0, 0; ; {
		regular := 0
		// The scan is faster than unpacking a layout with a long stride.
		if r.hasLayout(valid) && r.layout.record.size <= kernel.BestStride() {
			regular = r.readRegular(dst[n:])
		}
		n += regular
		if n == len(dst) {
			return n
		}
		run = raggedRun(run, regular)
		numbers, stopped := r.readIrregular(min(len(dst)-n, run), valid)
		n += copy(dst[n:], numbers)
		if stopped || n == len(dst) {
			return n
		}
		r.layout.learn(r.buf[r.pos:], valid)
	}
}

// SkipSmallInts is SmallInts for up to count numbers that only need checking.
func (r *Reader) SkipSmallInts(count int, low, high uint8) int {
	valid := bounds{low, min(high, maxSmall)}
	if count <= fewNumbers || valid.low > valid.high {
		return r.readBytewise(r.tape[:min(max(count, 0), fewNumbers)], valid)
	}
	for n, run := 0, 0; ; {
		regular := 0
		if r.hasLayout(valid) {
			regular = r.skipRegular(count - n)
		}
		n += regular
		if n == count {
			return n
		}
		run = raggedRun(run, regular)
		numbers, stopped := r.readIrregular(min(count-n, run), valid)
		n += len(numbers)
		if stopped || n == count {
			return n
		}
		r.layout.learn(r.buf[r.pos:], valid)
	}
}

// hasLayout guesses one from the next gap, if there is none for these bounds.
func (r *Reader) hasLayout(valid bounds) bool {
	return r.layout.isFor(valid) || r.layout.learn(r.buf[r.pos:], valid)
}

// readRegular is skipRegular that keeps the digits.
func (r *Reader) readRegular(dst []uint8) int {
	start := r.pos
	n := r.skipRegular(len(dst))
	kernel.Unpack(dst[:n], r.buf[start:r.pos], r.layout.record.size)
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

// readIrregular reads a ragged run of count numbers. If that stops short, perhaps
// only at a no-break space, it goes a little further bytewise.
func (r *Reader) readIrregular(count int, valid bounds) (numbers []uint8, stopped bool) {
	n := r.readRagged(r.tape[:count], valid)
	if n == count {
		return r.tape[:n], false
	}
	n += r.readBytewise(r.tape[n:min(count, n+minRagged)], valid)
	return r.tape[:n], true
}

// readRagged may overwrite all of tape, and kernel.Spare bytes of its capacity.
func (r *Reader) readRagged(tape []uint8, valid bounds) int {
	src := r.buf[r.pos:]
	n, used := kernel.Scan(tape, src)
	if good := kernel.InRange(tape[:n], valid.low, valid.high); good < n {
		n, used = kernel.Scan(tape[:good], src)
	}
	r.pass(measure(src[:used]))
	return n
}

// readBytewise passes the separators that it meets, even if it then stops.
func (r *Reader) readBytewise(dst []uint8, valid bounds) int {
	const reach = 3 // two digits and what ends them, or the longest separator
	src := r.buf[r.pos:]
	var n, at, lineEnds, lineStart uint
scan:
	for n < uint(len(dst)) && at+reach <= uint(len(src)) {
		text := (*[reach]byte)(src[at : at+reach : at+reach])
		switch c := text[0]; {
		case isDigit(c):
			value, size := c-'0', uint(1)
			if isDigit(text[1]) {
				value, size = 10*value+text[1]-'0', 2
			}
			ends := kernel.IsSeparator(text[size]) || kernel.NoBreakSize(src[at+size:]) > 0
			if !ends || value < valid.low || value > valid.high {
				break scan
			}
			dst[n] = value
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
	return int(n)
}
