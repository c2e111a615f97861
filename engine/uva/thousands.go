package uva

import (
	"bytes"
	"unicode/utf8"

	"example.com/snl/fastio"
)

// A comma is a separator, so "1,500 1 3" is four numbers, though it was meant as
// a header. Such a line is refused: it mixes separators, and has three numbers
// only if a comma or a no-break space in it separates thousands.
//
// A headerLine applies that rule to one line, a token at a time. A group is a token of
// three digits, such as the 500 above. A change to the rule must also visit these places:
//
//   - kernel.Head stops at any no-break space. It takes a header with a comma and a group
//     only if the line has no fourth number.
//   - fastio refuses the 000 of 1,000, wherever it stands.
//   - naive's refuseThousands is the reference.
type headerLine struct {
	tokens  int
	joins   int  // how many of the tokens could be a group of the number before
	mixed   bool // the gaps between the tokens do not all have the same mark
	hasText bool // some token is not a count

	// A mark is a gap that could stand inside a number: one comma, or one no-break space.
	// Any other gap has the mark 0.
	firstMark rune // between the first two tokens
	nextMark  rune // directly after the last token

	lastEnd    int64 // the column after the last token
	lastDigits int
}

const groupSize = 3

// add takes the next token of the line, and the input that follows it.
func (l *headerLine) add(token *fastio.Token, after []byte) {
	digits := digitsIn(token.Text)
	mark := l.nextMark
	if token.Column != l.lastEnd+int64(utf8.RuneLen(mark)) {
		mark = 0
	}
	if mark != 0 && l.lastDigits <= groupSize && digits == groupSize {
		l.joins++
	}
	if l.tokens == 1 {
		l.firstMark = mark
	}
	l.tokens++
	l.mixed = l.mixed || mark != l.firstMark
	l.hasText = l.hasText || digits == 0
	l.nextMark = leadingMark(after)
	l.lastEnd = token.Column + int64(len(token.Text))
	l.lastDigits = digits
}

// isCleared reports whether the line passes the rule, whatever tokens are still to come.
func (l *headerLine) isCleared() bool {
	numbers := l.tokens - l.joins
	return l.hasText || numbers > headerSize || numbers == headerSize && l.joins == 0 && l.nextMark == 0
}

// hasThousands gives the verdict on a line that has ended.
func (l *headerLine) hasThousands() bool {
	return !l.isCleared() && l.mixed && l.tokens > headerSize
}

// digitsIn returns the number of digits of a count, or 0 for any other text.
func digitsIn(text []byte) int {
	digits := bytes.TrimPrefix(text, []byte("+"))
	for _, c := range digits {
		if c < '0' || c > '9' {
			return 0
		}
	}
	return len(digits)
}

// leadingMark returns the mark that follows a token. A token ends at a separator, so a
// character outside ASCII there can only be a no-break space.
func leadingMark(text []byte) rune {
	char, size := utf8.DecodeRune(text)
	if char == ',' || size > 1 {
		return char
	}
	return 0
}
