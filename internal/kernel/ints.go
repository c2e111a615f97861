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
	values := dst[:count]
	for n < len(values) && used+4 <= len(src) {
		b := (*[4]byte)(src[used : used+4 : used+4])
		value, after := b[1]-'0', b[2]
		if value > 9 {
			if separatorKinds[b[1]] == 0 {
				break
			}
			if b[0] != '\r' || b[1] != '\n' {
				lineEnds += int(separatorKinds[b[0]] & isLineEnd)
			}
			used++
			continue
		}
		next := used + 2
		if after-'0' <= 9 {
			value, after, next = value*10+after-'0', b[3], next+1
		}
		if separatorKinds[after] == 0 || value-low > span {
			break
		}
		lineEnds += int(separatorKinds[b[0]] & isLineEnd)
		values[n] = value
		n, used = n+1, next
	}
	return n, used, lineEnds
}
