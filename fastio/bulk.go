package fastio

import "example.com/snl/internal/kernel"

// A bulk read, SmallInts or SkipSmallInts, has three ways to take numbers. From the
// fastest to the most general, they are:
//
//	regular    single digits with the same gap before each, as in "\n3\n1\n4"
//	ragged     one or two digits with any ASCII separators, as in "\n3 \n12\n\n4"
//	bytewise   the same, and no-break spaces too
//
// The read takes regular numbers for as long as they last. Then it takes a limited run
// of ragged numbers, guesses the gap again, and goes back to the regular way. If a
// ragged run stops early, the read takes a few more numbers bytewise, and returns.
const (
	// minRagged and maxRagged bound the count of numbers in one ragged run.
	minRagged, maxRagged = 64, 4096
	// A read of fewNumbers or fewer goes bytewise, since the kernels take longer to start.
	fewNumbers = 8
	// maxSmall is the largest number of two digits.
	maxSmall = 99
)

// raggedRun returns how many numbers the next ragged run may take. last is the size of the
// previous ragged run, and regular is how many regular numbers came after that run.
//
// If many were regular, the file has only the odd stray gap, so a short run gets past it.
// If few were, the file is ragged throughout, and each try of the regular way wastes its
// set-up. Then the runs grow quickly, so that such tries become rare.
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
// how many it read. It may stop early, even before a token that is valid. Read
// that token with Next, which also loads more input, and call SmallInts again.
func (r *Reader) SmallInts(dst []uint8, low, high uint8) int {
	valid := bounds{low, min(high, maxSmall)}
	if len(dst) <= fewNumbers || valid.low > valid.high {
		return r.readBytewise(dst, valid)
	}
	for n, run := 0, 0; ; {
		regular := 0
		// If the gap is long, the ragged way is faster even for regular numbers.
		if r.hasLayout(valid) && r.layout.Stride() <= kernel.BestStride() {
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
		r.learnLayout(valid)
	}
}

// SkipSmallInts is like SmallInts, but only checks the numbers, and stores none.
// It passes at most count of them.
func (r *Reader) SkipSmallInts(count int, low, high uint8) int {
	valid := bounds{low, min(high, maxSmall)}
	if count <= fewNumbers || valid.low > valid.high {
		return r.readBytewise(r.run[:min(max(count, 0), fewNumbers)], valid)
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
		r.learnLayout(valid)
	}
}

// hasLayout reports whether there is a layout to try. If there is none for these bounds,
// it first guesses one from the next gap.
func (r *Reader) hasLayout(valid bounds) bool {
	return r.layout.IsFor(valid.low, valid.high) || r.learnLayout(valid)
}

// learnLayout takes the next gap as the one to expect, and reports whether it could.
func (r *Reader) learnLayout(valid bounds) bool {
	return valid.high <= 9 && r.layout.Learn(r.buf[r.pos:], valid.low, valid.high)
}

// readRegular is like skipRegular, but also stores the digits' values in dst.
func (r *Reader) readRegular(dst []uint8) int {
	start := r.pos
	n := r.skipRegular(len(dst))
	kernel.Unpack(dst[:n], r.buf[start:r.pos], r.layout.Stride())
	return n
}

// skipRegular passes up to count digits that each follow the layout's gap.
func (r *Reader) skipRegular(count int) int {
	src, stride := r.buf[r.pos:], r.layout.Stride()
	// The byte after the last digit must be in memory, to show that it ends there.
	if int64(count)*int64(stride) >= int64(len(src)) {
		count = max(len(src)-1, 0) / stride
	}
	n := kernel.Match(&r.layout.Pattern, src, count)
	if n > 0 && !kernel.IsSeparator(src[n*stride]) {
		n--
	}
	r.pass(stretch{size: n * stride, lineEnds: n * r.layout.LineEnds, tail: r.layout.Tail})
	return n
}

// readIrregular reads a ragged run of count numbers. If the run stops early, the cause may
// be only a no-break space, so readIrregular goes a little further bytewise.
func (r *Reader) readIrregular(count int, valid bounds) (numbers []uint8, stopped bool) {
	n := r.readRagged(r.run[:count], valid)
	if n == count {
		return r.run[:n], false
	}
	n += r.readBytewise(r.run[n:min(count, n+minRagged)], valid)
	return r.run[:n], true
}

// readRagged fills dst with valid numbers, and returns how many. If the scan passed an invalid
// number, it scans again up to that number, to find the place in the text. It may overwrite
// all of dst, and kernel.Spare bytes of its capacity.
func (r *Reader) readRagged(dst []uint8, valid bounds) int {
	src := r.buf[r.pos:]
	n, used := kernel.Scan(dst, src)
	if good := kernel.InRange(dst[:n], valid.low, valid.high); good < n {
		n, used = kernel.Scan(dst[:good], src)
	}
	r.pass(measure(src[:used]))
	return n
}

// readBytewise fills dst with valid numbers, and returns how many. It may leave the cursor
// after separators that follow the last of them.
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
