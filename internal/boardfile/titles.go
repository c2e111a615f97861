package boardfile

import (
	"strings"
	"unicode"
)

// advise returns the advice for a number that is no part of a jump. On a line such as
// "Jungle Race (draft 3)", it first offers the likelier edit, which is to make the line a comment.
func (t text) advise(s span, advice string) string {
	rest, _, _ := strings.Cut(string(t[s.start:]), "\n")
	line := text(lastLine(string(t[:s.start])) + rest)
	if line.mayBeTitle() {
		return "if this line is a title, begin it with #; otherwise " + advice
	}
	return advice
}

// mayBeTitle reports whether a line has words, but no pair or named end, which a # would hide.
func (line text) mayBeTitle() bool {
	isFirst := true
	for n := range line.numbers() {
		unsigned := strings.TrimRight(n.gap, strings.Join(signs, ""))
		endsPair := !isFirst && (isLink(tidy(n.gap)) || isLink(tidy(unsigned)))
		if endsPair || n.role() != noRole {
			return false
		}
		isFirst = false
	}
	return strings.ContainsFunc(string(line), unicode.IsLetter)
}
