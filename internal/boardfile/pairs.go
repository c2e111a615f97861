package boardfile

import (
	"fmt"
	"regexp"
	"strings"
	"sync"
	"unicode"

	"golang.org/x/exp/slices"

	"example.com/snl/fastio"
)

// A number is a run of digits, without any quotes that enclose just it.
type number struct {
	fastio.Place
	digits string
	gap    string // from the number before, or from the start of the line
	after  string // the rest of the line
}

type jump struct{ from, to number }

// links may stand inside a jump, with blanks around them. The first is blanks alone.
var links = []string{"", ",", ";", ":", "-", "–", "->", "=>", "→", "to"}

// items matches a word, which may hold digits, or else a number. That may be in any
// script, so that it is refused and not skipped. The expression is compiled when
// wanted, so that snl's start does not pay for it.
var items = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`to|[A-Za-z_]\w*|(["'‘’“”]\p{Nd}+["'‘’“”]|\p{Nd}+)`)
})

func findJumps(text string) (jumps []jump, err error) {
	for i, line := range strings.Split(text, "\n") {
		line, _, _ = strings.Cut(line, "#")
		line, _, _ = strings.Cut(line, "//")
		more, err := pair(findNumbers(line, i+1))
		if err != nil {
			return nil, err
		}
		jumps = append(jumps, more...)
	}
	return jumps, nil
}

func findNumbers(line string, lineNumber int) (numbers []number) {
	lastEnd := 0
	for _, match := range items().FindAllStringSubmatchIndex(line, -1) {
		start, end := match[2], match[3]
		if start < 0 {
			continue
		}
		numbers = append(numbers, number{
			Place:  fastio.Place{Line: int64(lineNumber), Column: int64(start + 1)},
			digits: strings.TrimFunc(line[start:end], func(r rune) bool { return !unicode.IsDigit(r) }),
			gap:    line[lastEnd:start],
			after:  line[end:],
		})
		lastEnd = end
	}
	return numbers
}

// pair takes the numbers of one line two at a time.
func pair(numbers []number) (jumps []jump, err error) {
	for i, n := range numbers {
		if err := n.checkWhole(i > 0); err != nil {
			return nil, err
		}
	}
	for rest := numbers; len(rest) > 0; rest = rest[2:] {
		from := rest[0]
		if len(rest) == 1 {
			return nil, from.refuse("", "is left over; a jump is two numbers on one line")
		}
		to := rest[1]
		if !slices.Contains(links, strings.ToLower(strings.TrimSpace(to.gap))) {
			return nil, from.refuse(to.gap, fmt.Sprintf("is left over, as %.20q does not join it to the next number; write a jump as 4 -> 14", to.gap))
		}
		if len(jumps) > 0 && (alike(from.gap, to.gap) || alike(from.gap, jumps[len(jumps)-1].to.gap)) {
			return nil, from.refuse("", "is on a line that does not show its pairs; put each jump on its own line, or write 1-38, 4-14")
		}
		jumps = append(jumps, jump{from, to})
	}
	return jumps, nil
}

// alike does not go by how many blanks there are, as they may only align a list.
// But a blank does set jumps apart that have none inside: 1,38, 4,14.
func alike(between, inside string) bool {
	link := strings.TrimSpace(inside)
	return strings.TrimSpace(between) == link && (inside != link || between == link)
}

func (n number) checkWhole(followsNumber bool) error {
	endsWith := func(marks ...string) bool {
		return slices.ContainsFunc(marks, func(mark string) bool { return strings.HasSuffix(n.gap, mark) })
	}
	isDash := followsNumber && (n.gap == "-" || n.gap == "–")
	next := append([]byte(n.after[:min(len(n.after), 2)]), 0, 0)
	switch {
	case strings.Trim(n.digits, "0123456789") != "":
		return n.refuse("", "is not in ASCII digits; write a square with 0 to 9")
	case endsWith("\x1b["):
		return n.refuse("", "is part of a terminal's colour code; save the board as plain text")
	case endsWith("+", "-", "–", "−") && !isDash:
		return n.refuse("", "is signed; a jump is two squares, not a square and a distance")
	case endsWith(".") || next[0] == '.' && unicode.IsDigit(rune(next[1])):
		return n.refuse("", "is part of a decimal number; a square is a whole number")
	case next[0] <= unicode.MaxASCII && unicode.IsLetter(rune(next[0])) && !strings.HasPrefix(n.after, "to"):
		return n.refuse("", "runs on into a word; a square is a whole number")
	}
	return nil
}

// refuse takes any text that is to blame, which may not be UTF-8.
func (n number) refuse(text, cause string) error {
	token := fastio.Token{Text: []byte(text), Place: n.Place}
	return token.Refuse(fastio.ErrSyntax, fmt.Sprintf("%.20s %s", n.digits, cause))
}
