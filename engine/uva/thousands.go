package uva

import (
	"bytes"
	"unicode/utf8"

	"example.com/snl/fastio"
	"example.com/snl/internal/kernel"
)

// checkThousands refuses a line such as "1,500 1 3", which looks like a header
// but has more than three numbers, as a comma is a separator. The line's first
// token has just been read. Only its place is valid afterwards.
func (d *Decoder) checkThousands(first *fastio.Token) error {
	if plainToLineEnd(d.in.Peek(0)) {
		return nil
	}
	place, size := first.Place, len(first.Text)
	if size > 0 && first.Text[0] == '+' {
		size--
	}
	if !(&lineAhead{in: &d.in}).groupsThousands(size) {
		return nil
	}
	return place.Refuse(fastio.ErrSyntax, "this line is three numbers only if it has thousands separators; write numbers without them")
}

// plainToLineEnd is the quick answer for a short line with nothing that could group digits.
func plainToLineEnd(text []byte) bool {
	const short = 32
	for _, c := range text[:min(len(text), short)] {
		if c == ',' || c >= utf8.RuneSelf || kernel.Separators[c] == kernel.LineEnd {
			return kernel.Separators[c] == kernel.LineEnd
		}
	}
	return false
}

// farthestPeek is as much as Reader.Peek will wait for.
const farthestPeek = 4096

// A lineAhead looks along the rest of a line without reading it, and waits for
// no more input than it must.
type lineAhead struct {
	in *fastio.Reader
	at int
}

// groupsThousands takes the size of the number before the cursor.
func (l *lineAhead) groupsThousands(lastSize int) bool {
	const groupSize = 3
	numbers, joins := 1, 0
	var firstGap span
	mixed := false
	for numbers-joins <= headerSize {
		start := l.at
		groups := l.blank()
		if numbers == headerSize && joins == 0 && !groups {
			return false
		}
		if l.moreBlanks() {
			groups = false
		}
		gap := span{start, l.at}
		if l.atEnd() {
			return mixed && numbers > headerSize
		}
		size := l.number()
		if size == 0 || gap.start == gap.end {
			return false // not a line of numbers
		}
		if groups && lastSize <= groupSize && size == groupSize {
			joins++
		}
		if numbers == 1 {
			firstGap = gap
		}
		mixed = mixed || !bytes.Equal(l.text(gap), l.text(firstGap))
		numbers, lastSize = numbers+1, size
	}
	return false
}

type span struct{ start, end int }

func (l *lineAhead) text(s span) []byte { return l.in.Peek(0)[s.start:s.end] }

// byteAt returns a line end for a byte past the input, or past what can be seen.
func (l *lineAhead) byteAt(offset int) byte {
	at := l.at + offset
	text := l.in.Peek(at + 1)
	if at >= min(len(text), farthestPeek) {
		return '\n'
	}
	return text[at]
}

func (l *lineAhead) atEnd() bool {
	return kernel.Separators[l.byteAt(0)] == kernel.LineEnd || l.byteAt(0) == kernel.CtrlZ
}

// blank passes one blank, if there is one, and reports whether it is of a kind
// that groups digits.
func (l *lineAhead) blank() (groups bool) {
	if c := l.byteAt(0); kernel.Separators[c] == kernel.Blank {
		l.at++
		return c == ','
	}
	for _, space := range kernel.NoBreakSpaces {
		same := 0
		for same < len(space) && l.byteAt(same) == space[same] {
			same++
		}
		if same == len(space) {
			l.at += same
			return true
		}
	}
	return false
}

// moreBlanks passes any blanks, and reports whether there were some.
func (l *lineAhead) moreBlanks() bool {
	start := l.at
	for before := -1; before != l.at; l.blank() {
		before = l.at
	}
	return l.at > start
}

// number passes a count, and returns how many digits it has.
func (l *lineAhead) number() (size int) {
	if l.byteAt(0) == '+' && l.byteAt(1)-'0' <= 9 {
		l.at++
	}
	for l.byteAt(0)-'0' <= 9 {
		l.at++
		size++
	}
	return size
}
