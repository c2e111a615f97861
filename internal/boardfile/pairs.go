package boardfile

import (
	"fmt"
	"strings"

	"golang.org/x/exp/slices"
)

// A listing is the jumps and counts of a text, in its order.
type listing struct {
	text
	written text // has the comments too, at the same offsets
	jumps   []jump
	counts  []count
}

type jump struct {
	from, to span
	named    bool     // by its ends, so that it has no link
	labels   [2]label // by side
}

// extent goes from a jump's first number, as written, to its last.
func (j jump) extent() span { return span{min(j.from.start, j.to.start), max(j.from.end, j.to.end)} }

func (j jump) isTurned() bool { return j.to.start < j.from.start }

// inside returns what stands between a jump's numbers.
func (t text) inside(j jump) string {
	return string(t[min(j.from.end, j.to.end):max(j.from.start, j.to.start)])
}

func (t text) link(j jump) string { return tidy(t.inside(j)) }

// A count is the only number on its line.
type count struct {
	span
	jumpsBefore int32
}

// These links may stand inside a jump, with blanks around them. An arrow shows its way,
// and comes before any that is a part of it.
var (
	dashes      = []string{"-", "–", "—"}
	marks       = append([]string{"", ",", ";", "|", ":", "=", "~"}, dashes...)
	clearArrows = []string{"-->", "->", "=>", "→"}
	arrows      = append(slices.Clone(clearArrows), ">", "] =", "]=", "to", "up to", "down to", "goes to", "goes up to", "goes down to")
)

// signs may stand before a number, as in "16: -10".
var signs = append([]string{"+", "−"}, dashes...)

func isLink(text string) bool { return slices.Contains(arrows, text) || slices.Contains(marks, text) }

// tidy gives text in lower case, with single spaces.
func tidy(text string) string { return strings.Join(strings.Fields(strings.ToLower(text)), " ") }

// A pairer takes numbers one at a time. Each waits for the next to show what it is.
type pairer struct {
	*listing
	waiting   number
	isWaiting bool
	order     columnOrder // as it stands at the waiting number
	lastLink  string      // inside the latest jump
}

func (l *listing) findPairs() error {
	p := &pairer{listing: l}
	for n := range l.numbers() {
		if err := l.checkWhole(n); err != nil {
			return err
		}
		if err := p.add(n); err != nil {
			return err
		}
		p.order.read(n.gap)
	}
	return p.endLine()
}

func (p *pairer) add(n number) error {
	if p.isWaiting && areOpposite(p.waiting.role(), n.role()) {
		p.join(n, n.role() > noRole)
		return nil
	}
	if p.isWaiting && !n.startsLine() {
		return p.link(n)
	}
	err := p.endLine()
	p.waiting, p.isWaiting = n, true
	return err
}

// link joins the waiting number to the next on its line.
func (p *pairer) link(second number) error {
	first := p.waiting
	link := tidy(second.gap)
	if !isLink(link) {
		advice := p.advise(first.span, writeAJump)
		return p.refuseWith(first.span, second.gap, fmt.Sprintf("is left over, as %.20q does not join it to the next number; %s", second.gap, advice))
	}
	if !first.startsLine() && (alike(first.gap, second.gap) || alike(first.gap, p.lastLink)) {
		return p.refuse(first.span, "is on a line that does not show its pairs; put each jump on its own line, or write 1-38, 4-14")
	}
	isArrow := slices.Contains(arrows, link)
	p.join(second, p.order.turned && (!isArrow || link == p.order.arrow))
	return nil
}

// alike reports whether what stands between two jumps could be taken for what stands inside one.
func alike(between, inside string) bool {
	hasComment := func(gap string) bool { return strings.ContainsRune(gap, commentBlank) }
	hasBlanks := func(gap string) bool { return strings.TrimSpace(gap) != gap }
	switch {
	case strings.TrimSpace(between) != strings.TrimSpace(inside):
		return false
	case hasComment(between) && !hasComment(inside):
		return false
	case hasBlanks(between) && !hasBlanks(inside): // 1,38, 4,14
		return false
	}
	return true // however many blanks each has, as those may only align a list
}

func (p *pairer) join(second number, startsThere bool) {
	j := jump{from: p.waiting.span, to: second.span, named: areOpposite(p.waiting.role(), second.role())}
	if startsThere {
		j.from, j.to = j.to, j.from
	}
	p.jumps = append(p.jumps, j)
	p.isWaiting, p.lastLink = false, second.gap
}

// endLine takes a number that is still waiting for a count, if it is alone on its line.
func (p *pairer) endLine() error {
	if !p.isWaiting {
		return nil
	}
	if !p.waiting.startsLine() {
		return p.refuseLineOf(p.waiting.span)
	}
	p.counts = append(p.counts, count{p.waiting.span, int32(len(p.jumps))})
	return nil
}
