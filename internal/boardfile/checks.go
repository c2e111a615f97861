package boardfile

import (
	"fmt"
	"strings"

	"golang.org/x/exp/slices"

	"example.com/snl/engine"
	"example.com/snl/fastio"
	"example.com/snl/internal/show/prose"
)

func (l *listing) checkCounts() error {
	for i, c := range l.counts {
		end := len(l.jumps)
		if i+1 < len(l.counts) {
			end = int(l.counts[i+1].jumpsBefore)
		}
		switch found := end - int(c.jumpsBefore); {
		case l.value(c.span) == found:
		case found == 0:
			return l.refuse(c.span, "is left over; "+l.advise(c.span, writeAJump))
		default:
			advice := l.advise(c.span, "correct a count, "+writeAJump)
			return l.refuse(c.span, fmt.Sprintf("is left over, and is not a right count either, as it has %s after it; %s", prose.Count(found, "jump"), advice))
		}
	}
	return nil
}

func (l *listing) direction(j jump) kind {
	switch from, to := l.value(j.from), l.value(j.to); {
	case from < to:
		return ladder
	case from > to:
		return snake
	}
	return noKind
}

// dropTwoCounts drops a first pair that is the numbers of ladders and snakes, and says so.
func (l *listing) dropTwoCounts() (notice string) {
	countedAsJump := len(l.counts) > 0 && l.counts[0].jumpsBefore == 0
	if len(l.jumps) == 0 || countedAsJump || !l.isBareLine(l.jumps[0]) {
		return ""
	}
	first, rest := l.jumps[0], l.jumps[1:]
	var found [snake + 1]int
	for _, j := range rest {
		found[l.direction(j)]++
	}
	a, b := l.value(first.from), l.value(first.to)
	kinds := [2]int{found[ladder], found[snake]}
	if kinds != [2]int{a, b} && kinds != [2]int{b, a} {
		return ""
	}
	l.jumps = rest
	return fmt.Sprintf("line %d is taken for the counts of the %s and %s after it; if it is a jump, write it with ->",
		l.place(int(first.from.start)).Line, prose.Count(found[ladder], "ladder"), prose.Count(found[snake], "snake"))
}

// isBareLine reports whether a jump's line has only its numbers, as a list has them.
func (l *listing) isBareLine(j jump) bool {
	after, _, _ := strings.Cut(string(l.text[j.extent().end:]), "\n")
	isAlone := strings.TrimSpace(lastLine(string(l.text[:j.extent().start]))+after) == ""
	return isAlone && slices.Contains([]string{"", ",", ";"}, l.link(j))
}

func (l *listing) board() (*engine.Board, error) {
	board := new(engine.Board)
	var ends [engine.LastSquare]int
	for _, j := range l.jumps {
		from, to := l.value(j.from), l.value(j.to)
		if from == engine.LastSquare {
			return nil, l.refuseSquare(j.from, "100 is the winning square; start the jump on 1 to 99, or take it out")
		}
		if ends[from] != 0 && ends[from] != to {
			return nil, l.refuseSquare(j.from, fmt.Sprintf("square %d has two different jumps, to %d and to %d; keep one", from, ends[from], to))
		}
		ends[from] = to
		if err := board.SetJump(from, to); err != nil {
			return nil, err
		}
	}
	return board, nil
}

func (l *listing) checkSquares() error {
	if len(l.jumps) == 0 {
		return fileStart.Refuse(fastio.ErrEmpty, "the file has no jump outside comments; write each as START -> END, and not after // or # or inside /* */")
	}
	for _, j := range l.jumps {
		for _, s := range []span{j.from, j.to} {
			switch square := l.value(s); {
			case square == 0:
				return l.refuseSquare(s, "square 0 is outside the range 1 to 100; if the list counts from 0, add 1 to every square; otherwise correct it, "+orTakeOut)
			case square > engine.LastSquare:
				return l.refuseSquare(s, fmt.Sprintf("square %.20s is outside the range 1 to 100; correct it, %s", l.digits(s), orTakeOut))
			}
		}
	}
	return nil
}

func (l *listing) refuseSquare(s span, message string) error {
	return l.place(int(s.start)).Refuse(fastio.ErrRange, message)
}
