package boardfile

import (
	"strings"

	"golang.org/x/exp/slices"

	"example.com/snl/engine"
)

// doubtStrays refuses two numbers that may be something other than a jump, as in
// "dice": [1, 6]. What gives such a pair away is that it has words of its own.
func (l *listing) doubtStrays() error {
	pairsWith := map[string]int{}
	for i := range l.jumps {
		pairsWith[l.ownWords(i)]++
	}
	for i, j := range l.jumps {
		own := l.ownWords(i)
		switch {
		case l.hasClearArrow(j):
		case l.spansBoard(j):
			return l.refuse(j.from, "and 100 may be the two ends of the board; write a jump as 1 -> 100, "+orTakeOut)
		case own == "" || j.named || l.direction(j) == noKind || l.beginsList(i):
		case pairsWith[own] == 1 && !l.fitsOwnLabel(i) || l.mayListEnds(i):
			return l.refuse(j.extent(), "may not be a jump, going by the words beside it; "+writeAJump)
		}
	}
	return nil
}

func (l *listing) spansBoard(j jump) bool {
	return l.value(j.from) == 1 && l.value(j.to) == engine.LastSquare
}

// beside returns the text on the line of jump i, back to the jump before. The last
// jump on a line also has the text after it, up to a closing bracket.
func (l *listing) beside(i int) string {
	after, _, endsLine := strings.Cut(l.gap(l.text, i+1), "\n")
	if !endsLine && i+1 < len(l.jumps) {
		return l.lead(i)
	}
	return l.lead(i) + " " + after[:strings.IndexAny(after+")", ")]}")]
}

func (l *listing) ownWords(i int) string {
	suitsAnyJump := func(word string) bool { return slices.Contains(fillers, word) || kindsIn(word) != noKind }
	return asSet(slices.DeleteFunc(wordsIn(l.beside(i)), suitsAnyJump))
}

func asSet(words []string) string {
	slices.Sort(words)
	return strings.Join(slices.Compact(words), " ")
}

// beginsList is true for the first pair of "board = {3: 22, 8: 30}", whose words name the whole list.
func (l *listing) beginsList(i int) bool {
	between := l.gap(l.text, i+1)
	restOfLine, _, endsLine := strings.Cut(between, "\n")
	if i+1 == len(l.jumps) || endsLine && !strings.Contains(restOfLine, ",") {
		return false
	}
	known := l.beside(i) + " and "
	bringsNoWord := asSet(wordsIn(known+between+" "+l.beside(i+1))) == asSet(wordsIn(known))
	return bringsNoWord && kindsIn(between) == noKind && l.link(l.jumps[i+1]) == l.link(l.jumps[i])
}

// fitsOwnLabel is true for "addLadder(3, 22)", but not for the range in "Ladder game, 2-4 players".
func (l *listing) fitsOwnLabel(i int) bool {
	link := l.link(l.jumps[i])
	return kindsIn(l.lead(i)) == l.direction(l.jumps[i]) && link != "to" && !slices.Contains(dashes, link)
}

// mayListEnds is true for "ladder_ends = [14, 31]", which its label does not make a jump.
func (l *listing) mayListEnds(i int) bool {
	return slices.Equal(looseRoles(l.lead(i)), []role{destination})
}
