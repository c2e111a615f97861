package boardfile

import (
	"fmt"
	"iter"
	"regexp"
	"strconv"
	"strings"
	"sync"
	"unicode"

	"golang.org/x/exp/slices"

	"example.com/snl/fastio"
)

const quotes = `"'‘’“”`

// A span is where a number stands, with any quotes that enclose just it. It is
// small, as a file may hold half a million.
type span struct{ start, end int32 }

// A number is a span with the text that leads up to it.
type number struct {
	span
	gap string // from the number before, or from the start of the text
}

func (n number) startsLine() bool { return strings.Contains(n.gap, "\n") }

// lazyRegexp compiles an expression when it is wanted, so that snl's start does not pay for it.
func lazyRegexp(expression string) func() *regexp.Regexp {
	return sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(expression) })
}

// items matches a word, which may hold digits, or else a number. That may be in any
// script, so that it is refused and not skipped.
var items = lazyRegexp(`to|[A-Za-z_]\w*|([` + quotes + `]\p{Nd}+[` + quotes + `]|\p{Nd}+)`)

func (t text) numbers() iter.Seq[number] {
	return func(yield func(number) bool) {
		for at, lastEnd := 0, 0; ; {
			match := items().FindStringSubmatchIndex(string(t[at:]))
			if match == nil {
				return
			}
			start, isNumber := at+match[0], match[2] >= 0
			at += match[1]
			if !isNumber {
				continue
			}
			if !yield(number{span{int32(start), int32(at)}, string(t[lastEnd:start])}) {
				return
			}
			lastEnd = at
		}
	}
}

func (t text) digits(s span) string { return strings.Trim(string(t[s.start:s.end]), quotes) }

// value is the largest int for a number that is larger still.
func (t text) value(s span) int {
	value, _ := strconv.Atoi(t.digits(s))
	return value
}

func (t text) checkWhole(n number) error {
	endsWith := func(marks ...string) bool {
		return slices.ContainsFunc(marks, func(mark string) bool { return strings.HasSuffix(n.gap, mark) })
	}
	after := string(t[n.end:])
	var next [2]byte
	copy(next[:], after)
	switch {
	case strings.Trim(t.digits(n.span), "0123456789") != "":
		return t.refuse(n.span, "is not in ASCII digits; "+t.advise(n.span, "write a square with 0 to 9"))
	case endsWith("\x1b["):
		return t.refuse(n.span, "is part of a terminal's colour code; save the board as plain text")
	case endsWith(signs...) && !slices.Contains(dashes, n.gap):
		const advice = "write every jump with its two squares, as START -> END, and not with a distance; rewrite the unsigned numbers too"
		return t.refuse(n.span, "has a sign; "+t.advise(n.span, advice))
	case endsWith(".") || next[0] == '.' && isDigit(next[1]):
		return t.refuse(n.span, "is part of a decimal number; "+t.advise(n.span, writeAJump))
	case next[0] <= unicode.MaxASCII && unicode.IsLetter(rune(next[0])) && !strings.HasPrefix(after, "to"):
		return t.refuse(n.span, "runs on into a word; "+t.advise(n.span, writeAJump))
	}
	return nil
}

func (t text) refuse(s span, cause string) error { return t.refuseWith(s, "", cause) }

// refuseWith also takes other text that is to blame. If that is not UTF-8, the message says so.
func (t text) refuseWith(s span, blamed, cause string) error {
	token := fastio.Token{Text: []byte(blamed), Place: t.place(int(s.start))}
	return token.Refuse(fastio.ErrSyntax, fmt.Sprintf("%.20s %s", t.digits(s), cause))
}

// refuseLineOf blames a whole line such as "1,4,25", as any of its numbers may be the one too many.
func (t text) refuseLineOf(last span) error {
	line, found := text(lastLine(string(t[:last.end]))), 0
	for range line.numbers() {
		found++
	}
	message := fmt.Sprintf("this line has %d numbers, but each jump has two; keep only the start and the end of each", found)
	return t.place(int(last.end)-len(line)).Refuse(fastio.ErrSyntax, message)
}
