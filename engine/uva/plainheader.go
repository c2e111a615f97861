package uva

import "example.com/snl/internal/kernel"

// readPlainHeader is the fast path for a header that is alone on its line, is already in
// memory, and has three short counts. For any other text it reads nothing, and returns false.
func (d *Decoder) readPlainHeader() bool {
	if !d.headerPace.Ready() {
		return false
	}
	var counts [headerSize]int
	size := plainHeader(&counts, d.in.Peek(0))
	d.headerPace.Record(size > 0)
	if size == 0 {
		return false
	}
	d.in.Discard(size)
	d.current.setCounts(&counts)
	return true
}

// plainHeader parses text that begins like "\n3 1 4\n": a line end, three counts, and another
// line end. It returns the offset of that second line end, or 0 for any other text.
func plainHeader(counts *[headerSize]int, text []byte) (size int) {
	var found, count, digits int
	onNewLine := false
	for at := 0; at < len(text); at++ {
		if digit := text[at] - '0'; digit <= 9 {
			count = 10*count + int(digit)
			digits++
			continue
		}
		if digits > 0 {
			expected := onNewLine && found < headerSize
			if !expected || mayBeRefused(text[at-digits], digits) {
				return 0
			}
			counts[found] = count
			found++
			count, digits = 0, 0
		}
		switch kind := kernel.Separators[text[at]]; {
		case kind == kernel.Blank:
			at += kernel.Blanks(text[at+1:])
		case kind == kernel.LineEnd && found == 0:
			onNewLine = true
		case kind == kernel.LineEnd && found == headerSize:
			return at
		case kernel.NoBreakSize(text[at:]) > 0:
			at += kernel.NoBreakSize(text[at:]) - 1
		default:
			return 0
		}
	}
	return 0
}

// mayBeRefused is true for a count that has enough digits to be past a limit, or that
// could be the 000 of 1,000.
func mayBeRefused(firstDigit byte, digits int) bool {
	const mostSafeDigits = 7
	return digits > mostSafeDigits || digits >= groupSize && firstDigit == '0'
}
