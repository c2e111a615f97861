package kernel

// MaxInts is the most numbers that Ints reads in one call.
const MaxInts = 64

// An IntBuffer has room for MaxInts numbers and a vector step's overrun.
type IntBuffer [MaxInts + 32]uint8

const isLineEnd, isSeparator = 1, 2

var separatorKinds = [256]uint8{
	' ': isSeparator, '\t': isSeparator, ',': isSeparator, ';': isSeparator,
	'\n': isSeparator | isLineEnd, '\r': isSeparator | isLineEnd,
}

// IntsPortable reads up to count numbers of one or two digits, from low to
// low+span, that have ASCII separators on both sides; src[0] must be one. It
// stops at anything else, and within four bytes of the end of src.
//
// It returns the numbers read, the bytes used and the line ends among them.
// src[used] is a separator, and a CRLF counts at its LF.
func IntsPortable(dst *IntBuffer, count int, src []byte, low, span uint8) (n, used, lineEnds int) {
	values, rest := dst[:count], src
	for uint(n) < uint(len(values)) && len(rest) >= 4 {
		lineEnd, value := int(separatorKinds[rest[0]]&isLineEnd), rest[1]-'0'
		if value > 9 {
			if separatorKinds[rest[1]] == 0 {
				break
			}
			if rest[0] != '\r' || rest[1] != '\n' {
				lineEnds += lineEnd
			}
			rest = rest[1:]
			continue
		}
		if separatorKinds[rest[2]] != 0 {
			if value-low > span {
				break
			}
			rest = rest[2:]
		} else {
			units := rest[2] - '0'
			if value = value*10 + units; units > 9 || separatorKinds[rest[3]] == 0 || value-low > span {
				break
			}
			rest = rest[3:]
		}
		values[n] = value
		n++
		lineEnds += lineEnd
	}
	return n, len(src) - len(rest), lineEnds
}
