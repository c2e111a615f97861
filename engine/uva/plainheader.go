package uva

import "example.com/snl/internal/kernel"

// readPlainHeader is the quick way through the next line, if that is in memory
// and is just three short counts. It reads nothing of any other.
func (d *Decoder) readPlainHeader() bool {
	const mostDigits = 7 // so no count is past a limit
	var counts [headerSize]int
	var found, count, digits int
	onNewLine := false
	text := d.in.Peek(0)
	for at := 0; at < len(text); at++ {
		if digit := text[at] - '0'; digit <= 9 {
			count = 10*count + int(digit)
			digits++
			continue
		}
		if digits > 0 {
			if !onNewLine || found == headerSize || digits > mostDigits || digits >= groupSize && text[at-digits] == '0' {
				return false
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
			d.in.Discard(at)
			d.current.setCounts(counts)
			return true
		case kernel.NoBreakSize(text[at:]) > 0:
			at += kernel.NoBreakSize(text[at:]) - 1
		default:
			return false
		}
	}
	return false
}
