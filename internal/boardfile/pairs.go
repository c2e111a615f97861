package boardfile

import (
	"fmt"
	"strings"

	"golang.org/x/exp/slices"
)

// A listing is the jumps and counts of a text, in its order.
type listing struct {
	text
	jumps  []jump
	counts []count
}

type jump struct {
	from, to span
	label    kind
}

// A count is the only number on its line.
type count struct {
	span
	jumpsBefore int32
}

// links may stand inside a jump, with blanks around them. The first is blanks alone.
var links = []string{"", ",", ";", ":", "-", "–", "->", "=>", "→", "to", "|", "~"}

func isLink(gap string) bool {
	link := strings.ToLower(strings.TrimSpace(gap))
	if afterIndex, found := strings.CutPrefix(link, "]"); found { // next[4] = 14
		return strings.TrimSpace(afterIndex) == "="
	}
	return slices.Contains(links, link)
}

// A pairer takes numbers one at a time. Each waits for the next to show what it is.
type pairer struct {
	listing
	waiting   number
	isWaiting bool
	headings  headings // as they stand at the waiting number
	lastLink  string   // inside the latest jump
}

func findPairs(t text) (*listing, error) {
	p := &pairer{listing: listing{text: t}}
	for n := range t.numbers() {
		if err := t.checkWhole(n); err != nil {
			return nil, err
		}
		if err := p.add(n); err != nil {
			return nil, err
		}
		p.headings.read(n.gap)
	}
	return &p.listing, p.endLine()
}

func (p *pairer) add(n number) error {
	if p.isWaiting && areOpposite(p.waiting.role(), n.role()) {
		p.join(n, n.role() > 0)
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
	if !isLink(second.gap) {
		return p.refuse(first.span, second.gap, fmt.Sprintf("is left over, as %.20q does not join it to the next number; write a jump as 4 -> 14", second.gap))
	}
	if !first.startsLine() && (alike(first.gap, second.gap) || alike(first.gap, p.lastLink)) {
		return p.refuse(first.span, "", "is on a line that does not show its pairs; put each jump on its own line, or write 1-38, 4-14")
	}
	p.join(second, p.headings.turned)
	return nil
}

// alike does not go by how many blanks there are, as they may only align a list.
// But a blank does set jumps apart that have none inside: 1,38, 4,14.
func alike(between, inside string) bool {
	if strings.ContainsRune(between, commentBlank) && !strings.ContainsRune(inside, commentBlank) {
		return false
	}
	link := strings.TrimSpace(inside)
	return strings.TrimSpace(between) == link && (inside != link || between == link)
}

func (p *pairer) join(second number, startsThere bool) {
	j := jump{p.waiting.span, second.span, p.headings.label}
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
		return p.refuse(p.waiting.span, "", "is left over; a jump is two numbers on one line")
	}
	p.counts = append(p.counts, count{p.waiting.span, int32(len(p.jumps))})
	return nil
}
