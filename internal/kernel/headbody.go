package kernel

import "encoding/binary"

// This is the part of the head's twin that reads the numbers after the header.

// readBody fills numbers from text. Each number must follow a separator, and have one or
// two digits or be 100. It returns the offset after the last digit that it took, and the line
// ends before that offset. It does not check the byte at that offset.
func readBody(numbers, text []byte) (at, lineEnds int, ok bool) {
	n, at, lineEnds := twoNumberTables.takeTwos(numbers, text)
	for n < len(numbers) {
		if at+len(" 100") > len(text) || !IsSeparator(text[at]) {
			return 0, 0, false
		}
		next := text[at : at+len(" 100")]
		if endsLine(next, 0) {
			lineEnds++
		}
		switch {
		case !isDigit(next[1]):
			at++
			continue
		case !isDigit(next[2]):
			numbers[n] = next[1] - '0'
			at += len(" 7")
		case string(next[1:]) == "100":
			numbers[n] = 100
			at += len(" 100")
		default:
			numbers[n] = 10*(next[1]-'0') + next[2] - '0'
			at += len(" 42")
		}
		n++
	}
	return at, lineEnds, true
}

const (
	// accepted marks each entry of twoTables whose bytes takeTwos can read.
	accepted = 0x80
	// digitBit is set in every digit, and in no separator but the semicolon.
	digitBit = 0x10
)

// twoTables are the tables of takeTwos. They have room for any index, so that no look-up needs a bounds check.
type twoTables struct {
	lineEnds [1 << 8]uint8  // for a separator, accepted plus the number of lines that it ends
	numbers  [1 << 16]uint8 // for two bytes such as "42" or "7 ", accepted plus the number
}

var twoNumberTables twoTables

func init() { twoNumberTables.fill() }

func (t *twoTables) fill() {
	for c := range byte(128) {
		endsNumber := IsSeparator(c) && c&digitBit == 0
		if endsNumber {
			t.lineEnds[c] = accepted + uint8(lineEndsBytewise([]byte{c}))
		}
		if !endsNumber && !isDigit(c) {
			continue
		}
		for digit := range uint8(10) {
			number := 10*digit + c - '0'
			if endsNumber {
				number = digit
			}
			t.numbers[int(c)<<8|int('0'+digit)] = accepted + number
		}
	}
}

// takeTwos does the work of readBody for as long as the numbers come in twos with one
// separator between them, as in "\r\n42 7". It returns how many it took. It has no branch
// on a number's length, which the CPU would guess wrongly two or three times for each board.
// If it were inlined, its loop would run out of registers.
//
//go:noinline
func (t *twoTables) takeTwos(numbers, text []byte) (int, int, int) {
	le := binary.LittleEndian
	var n, at, lineEnds uint
	for n+1 < uint(len(numbers)) && at+8 <= uint(len(text)) {
		next := (*[8]byte)(text[at : at+8 : at+8])
		if next[1] < '0' && IsSeparator(next[0]) { // a gap of several bytes
			if endsLine(next[:], 0) {
				lineEnds++
			}
			at++
			continue
		}
		thirdIsDigit := uint(next[2]) & digitBit
		middle := 2 + thirdIsDigit/digitBit // the offset of the separator between the two
		before, between := uint(t.lineEnds[next[0]]), uint(t.lineEnds[next[middle]])
		first := uint(t.numbers[le.Uint16(next[1:])])
		second := uint(t.numbers[le.Uint16(next[middle+1:middle+3:middle+3])])
		if before&first&between&second < accepted {
			break
		}
		numbers[n], numbers[n+1] = uint8(first-accepted), uint8(second-accepted)
		n += 2
		lineEnds += before + between - 2*accepted
		// " 4 9" takes four bytes. If the fifth is a digit, a number has two digits, and if the
		// third and the sixth are digits, both numbers do. The next step must wait for this size,
		// so it comes straight from the text, and not from middle.
		oneIsLong := uint(next[4]) & digitBit
		bothAreLong := uint(next[5]) & thirdIsDigit
		at += 4 + (oneIsLong+bothAreLong)/digitBit
	}
	if n > 0 && isDigit(text[at]) { // the last number has a third digit, so give it back
		n--
		at -= uint(len(" 10"))
		lineEnds -= uint(t.lineEnds[text[at]] - accepted)
	}
	return int(n), int(at), int(lineEnds)
}
