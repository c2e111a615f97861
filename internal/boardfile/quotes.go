package boardfile

import (
	"bytes"
	"unicode"
	"unicode/utf8"
)

// quotePairs gives each opening quote with its closing one.
var quotePairs = [...]struct{ open, close string }{{`"`, `"`}, {"'", "'"}, {"“", "”"}, {"‘", "’"}}

// A quoting follows the quotes of one line, so that a comment inside them can end with them.
// Only quotes that close on their line count.
type quoting struct {
	closesAt int // the offset of the latest closing quote that was found
	// unclosed marks each of quotePairs for which a search has failed. A later search on
	// the line would fail too, and leaving it out keeps the time linear.
	unclosed [len(quotePairs)]bool
}

// visit looks at one byte outside comments. The bytes of a line must come in order.
func (q *quoting) visit(text []byte, at int) {
	if at <= q.closesAt {
		return
	}
	for i, pair := range quotePairs {
		inside, opens := bytes.CutPrefix(text[at:], []byte(pair.open))
		if !opens || q.unclosed[i] || isApostrophe(text, at) {
			continue
		}
		// A spreadsheet puts a comment line in quotes, and may go on with more cells.
		if text[at-1] == '\n' && beginsLineComment(inside) {
			return
		}
		size, closes := quotedSize(inside, pair.close)
		q.unclosed[i] = !closes
		if closes {
			q.closesAt = at + len(pair.open) + size
		}
	}
}

// reach returns the text that a comment at an offset may take, and whether quotes bound it.
func (q *quoting) reach(text []byte, at int) (rest []byte, quoted bool) {
	if at < q.closesAt {
		return text[at:q.closesAt], true
	}
	return text[at:], false
}

func isApostrophe(text []byte, at int) bool {
	before, _ := utf8.DecodeLastRune(text[:at])
	return text[at] == '\'' && unicode.IsLetter(before)
}

// quotedSize returns the offset of a closing quote on the first line of text. A quote
// after a backslash closes nothing.
func quotedSize(text []byte, closing string) (size int, closes bool) {
	escaped := false
	for at, c := range text {
		if c == '\n' {
			break
		}
		if !escaped && bytes.HasPrefix(text[at:], []byte(closing)) {
			return at, true
		}
		escaped = !escaped && c == '\\'
	}
	return 0, false
}
