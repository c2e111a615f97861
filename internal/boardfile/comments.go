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
func withoutComments(t text) (text, error) {
	bare := []byte(t)
	lineHasNumber, inWord := false, false
	for at, c := range bare {
		switch rest := bare[at:]; {
		case c == '\n':
			blankOut(listNumber().Find(rest), ordinalBlank)
		case c == '#' && isOrdinal(bare[:at], rest, lineHasNumber):
			blankOut(ordinal().Find(rest), ordinalBlank)
		case c == '#' || bytes.HasPrefix(rest, []byte("//")):
			comment, _, _ := bytes.Cut(rest, []byte("\n"))
			blankOut(comment, commentBlank)
		case bytes.HasPrefix(rest, []byte("/*")):
			inside, _, ends := bytes.Cut(rest[len("/*"):], []byte("*/"))
			if !ends {
				return "", t.place(at).Refuse(fastio.ErrSyntax, "this comment never ends; close it with */")
			}
			blankOut(rest[:len(inside)+len("/**/")], commentBlank)
		}
		inWord = beginsWord(bare[at]) || inWord && isDigit(c)
		lineHasNumber = c != '\n' && (lineHasNumber || isDigit(c) && !inWord)
	}
	return text(bare), nil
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
