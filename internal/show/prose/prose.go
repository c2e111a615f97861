// Package prose puts numbers, lists and names into sentences.
package prose

import (
	"iter"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"
)

// Count returns a number with its noun: "1 roll", "2 rolls", "2 crashes".
func Count[N int | int64](n N, noun string) string {
	return strconv.FormatInt(int64(n), 10) + " " + Plural(n, noun)
}

// Plural returns the form of a noun that goes with a number.
func Plural[N int | int64](n N, noun string) string {
	switch {
	case n == 1:
		return noun
	case strings.HasSuffix(noun, "sh"):
		return noun + "es"
	}
	return noun + "s"
}

// Grouped writes a number for people to read: 20,000,000.
func Grouped(n int) string {
	text := strconv.Itoa(n)
	for at := len(text) - 3; at > 0 && text[at-1] != '-'; at -= 3 {
		text = text[:at] + "," + text[at:]
	}
	return text
}

// Jumps counts a board's jumps by kind: "2 ladders and 1 snake".
func Jumps(jumps iter.Seq2[int, int]) string {
	ladders, snakes := 0, 0
	for from, to := range jumps {
		if to > from {
			ladders++
		} else {
			snakes++
		}
	}
	return Count(ladders, "ladder") + " and " + Count(snakes, "snake")
}

// List joins at least one item: "a", "a and b", "a, b and c".
func List(items []string) string {
	last := len(items) - 1
	if last == 0 {
		return items[0]
	}
	return strings.Join(items[:last], ", ") + " and " + items[last]
}

// Printable returns text as it is, or quoted and escaped if a terminal would act
// on any of it or could not show it.
func Printable(text string) string {
	if isGraphic(strings.ReplaceAll(text, "\t", " ")) { // a tab does no harm in text that is only read
		return text
	}
	return strconv.Quote(text)
}

// isGraphic reports whether a terminal shows all of text, and acts on none of it.
func isGraphic(text string) bool {
	isHidden := func(r rune) bool { return !unicode.IsGraphic(r) }
	return utf8.ValidString(text) && !strings.ContainsFunc(text, isHidden)
}
