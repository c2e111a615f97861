package boardfile

import (
	"bytes"
	"unicode"

	"example.com/snl/fastio"
)

// commentBlank is white space that can still be told from a space, as a comment
// may be all that sets two jumps apart.
const commentBlank = '\v'

// ordinalBlank is punctuation, which means nothing.
const ordinalBlank = '*'

// withoutComments turns comments and ordinals into blanks, so that every place stays as it is.
// A comment inside quotes, such as that in "#0f0", ends at the closing quote.
func withoutComments(t text) (text, error) {
	bare := []byte(t)
	lineHasNumber, inWord := false, false
	var line quoting
	for at, c := range bare {
		switch rest, quoted := line.reach(bare, at); {
		case c == '\n':
			line = quoting{}
			blankOut(listNumber().Find(rest), ordinalBlank)
		case c == '#' && isOrdinal(bare[:at], rest, lineHasNumber):
			blankOut(ordinal().Find(rest), ordinalBlank)
		case beginsLineComment(rest):
			comment, _, _ := bytes.Cut(rest, []byte("\n"))
			blankOut(comment, commentBlank)
		case bytes.HasPrefix(rest, []byte("/*")):
			_, after, ends := bytes.Cut(rest[len("/*"):], []byte("*/"))
			if !ends && !quoted {
				return "", t.place(at).Refuse(fastio.ErrSyntax, "this comment never ends; close it with */")
			}
			blankOut(rest[:len(rest)-len(after)], commentBlank)
		default:
			line.visit(bare, at)
		}
		inWord = beginsWord(bare[at]) || inWord && isDigit(c)
		lineHasNumber = c != '\n' && (lineHasNumber || isDigit(c) && !inWord)
	}
	return text(bare), nil
}

func beginsLineComment(text []byte) bool {
	return bytes.HasPrefix(text, []byte("#")) || bytes.HasPrefix(text, []byte("//"))
}

var (
	listNumber = lazyRegexp(`^\n[ \t]*\d+[.)][ \t\x{a0}]`)
	ordinal    = lazyRegexp(`^#[ \x{a0}]?\d+`)
)

// isOrdinal takes the text before a # and from it on. In "Ladder #1" it begins no comment.
func isOrdinal(before, rest []byte, lineHasNumber bool) bool {
	if !ordinal().Match(rest) {
		return false
	}
	before = bytes.TrimRight(before, " \t\u00a0")
	word := before[len(bytes.TrimRightFunc(before, unicode.IsLetter)):]
	return isKindsName(string(word)) || len(word) > 0 && isDigit(rest[1]) && !lineHasNumber
}

func blankOut(part []byte, blank byte) {
	for i, c := range part {
		if c != '\n' {
			part[i] = blank
		}
	}
}

func isDigit(c byte) bool { return c >= '0' && c <= '9' }

func beginsWord(c byte) bool { return c >= 'a' && c <= 'z' || c >= 'A' && c <= 'Z' || c == '_' }
