package mistake

import (
	"fmt"
	"strings"
)

// A feature is something that happens in a game, and that a program may not survive.
type feature uint8

const (
	rollPastEnd feature = iota
	movePastEnd
	moveBeforeStart
	caseAfterSpareRolls
)

// A contrast shows a mistake that has no model, such as a look-up outside an array.
// The program fails each probe, and passes a copy of it that lacks only the feature.
type contrast struct {
	feature feature
	pairs   []pair
}

type pair struct{ probe, copy string }

// vary puts two values in place of an input's %d.
func vary(input string, inProbe, inCopy int) pair {
	return pair{fmt.Sprintf(input, inProbe), fmt.Sprintf(input, inCopy)}
}

// overshootBy contrasts a roll from square 99 with a roll of 1.
func overshootBy(squares int) contrast {
	return contrast{rollPastEnd, []pair{vary("1/1 1 2/3 99/2/%d", 1+squares, 1), vary("1/2 1 4/4 99/1/3/2/%d", 1+squares, 1)}}
}

// pastBoard tries each distance, as what lies past an array differs from byte to byte.
func pastBoard() []contrast {
	return []contrast{overshootBy(5), overshootBy(1), overshootBy(2), overshootBy(3), overshootBy(4)}
}

// spareRolls shows a break at the win in a program that reads by lines, which then
// takes a roll for a header. That does no harm in the last case.
func spareRolls() []contrast {
	const won, spare, other = "/1 1 2/3 98/2/2", "/1 1 5/3 98/2/2/1/4/6", "/1 1 1/4 9/2"
	const probe = "2" + spare + other
	return []contrast{{caseAfterSpareRolls, []pair{{probe, "2" + won + other}, {probe, "2" + other + spare}}}}
}

// detour begins a board of which the second square is varied. The best game goes
// by the third, and needs a throw, a move forward and a move back. So a program
// that passes a copy has those right.
func detour(squares int) string { return fmt.Sprint(squares, "/S/%d/6/0/0/0/0/2/-1/E") }

func offBoard() []contrast {
	return []contrast{
		// A negative index wraps round to E, or to a move that leads there.
		{moveBeforeStart, []pair{vary(detour(10), -2, -1), vary("11/S/%d/6/0/0/0/0/3/-1/0/E", -2, -1)}},
		{moveBeforeStart, []pair{vary(detour(11)+"/10", -2, -1), vary(detour(12)+"/0/10", -2, -1)}},
		{movePastEnd, []pair{vary(detour(10), 9, 5), vary(detour(12)+"/0/0", 11, 10)}},
		{rollPastEnd, []pair{lastSquare(17), lastSquare(18)}},
	}
}

// lastSquare leads to a last square that is a throw, with nowhere to go, or a 0.
func lastSquare(squares int) pair {
	const inDetour = 10
	others := fmt.Sprintf(detour(squares), squares-2) + strings.Repeat("/0", squares-inDetour-1)
	return pair{others + "/R", others + "/0"}
}
