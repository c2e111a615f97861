package boardfile

import (
	"bytes"
	"unicode"
	"unicode/utf8"

	"example.com/snl/fastio"
)

// commentBlank is white space that can still be told from a space, as a comment
// may be all that sets two jumps apart.
const commentBlank = '\v'

// withoutComments turns comments into blanks, so that every place stays as it is.
func withoutComments(t text) (text, error) {
	bare := []byte(t)
	lineHasNumber, inWord := false, false
	for at, c := range bare {
		switch rest := bare[at:]; {
		case c == '#' && !lineHasNumber && isOrdinal(bare[:at], rest[1:]):
			bare[at] = '_' // which makes a word of its digits
		case c == '#' || bytes.HasPrefix(rest, []byte("//")):
			comment, _, _ := bytes.Cut(rest, []byte("\n"))
			blankOut(comment)
		case bytes.HasPrefix(rest, []byte("/*")):
			inside, _, ends := bytes.Cut(rest[len("/*"):], []byte("*/"))
			if !ends {
				return "", t.place(at).Refuse(fastio.ErrSyntax, "this comment never ends; close it with */")
			}
			blankOut(rest[:len(inside)+len("/**/")])
		}
		inWord = beginsWord(bare[at]) || inWord && isDigit(c)
		lineHasNumber = c != '\n' && (lineHasNumber || isDigit(c) && !inWord)
	}
	return text(bare), nil
}

// isOrdinal takes the text on both sides of a #, which in "Ladder #1" begins no comment.
func isOrdinal(before, after []byte) bool {
	last, _ := utf8.DecodeLastRune(bytes.TrimRight(before, " \t\u00a0"))
	return unicode.IsLetter(last) && len(after) > 0 && isDigit(after[0])
}

func blankOut(comment []byte) {
	for i, c := range comment {
		if c != '\n' {
			comment[i] = commentBlank
		}
	}
}

func isDigit(c byte) bool { return c >= '0' && c <= '9' }

func beginsWord(c byte) bool { return c >= 'a' && c <= 'z' || c >= 'A' && c <= 'Z' || c == '_' }
