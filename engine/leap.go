package engine

import "example.com/snl/internal/kernel"

// With few players, each roll waits for the table load of the one before. A
// leap takes three of a player's rolls in one load.
const (
	maxLeapPlayers = 4
	leapRounds     = 3
	// leapAfter is how long a game runs before it pays for a leapTable.
	leapAfter = 1 << 14
	// leapSpan bounds the rolls that are played again after a win.
	leapSpan = 4096
)

// A leapTable gives the square after rolls a, b and c, at row 36a+6b+c. A token
// on 100 stays there, so a win inside a leap still shows at its end.
//
// Rows are 128 bytes apart. The slack after row 258 is never touched; with it,
// no index needs a check or a mask on the chain of loads.
type leapTable [512*128 + 256]uint8

func (t *leapTable) row(a, b, c uint8) *[256]uint8 {
	return (*[256]uint8)(t[(36*uint(a)+6*uint(b)+uint(c))%512*128:])
}

func (t *leapTable) fill(single *kernel.Table) {
	for a := uint8(1); a <= MaxRoll; a++ {
		for b := uint8(1); b <= MaxRoll; b++ {
			var twice [LastSquare + 1]uint8
			for square := range twice {
				twice[square] = single[single[uint8(square)+a]+b]
			}
			for c := uint8(1); c <= MaxRoll; c++ {
				row := t.row(a, b, c)
				for square, at := range twice {
					row[square] = single[at+c]
				}
			}
		}
	}
}

// run moves one token by every step'th roll, for at least one whole leap.
func (t *leapTable) run(square uint8, rolls []uint8, step int) uint8 {
	c := rolls[2*step:]
	a, b := rolls[:len(c)], rolls[step:][:len(c)]
	for i := uint(0); i < uint(len(c)); i += leapRounds * uint(step) {
		square = t.row(a[i], b[i], c[i])[square]
	}
	return square
}

// leap plays as many of the rolls as it can without a win, and returns the rest.
func (g *Game) leap(rolls []uint8) []uint8 {
	if !g.canLeap {
		if g.leaps == nil {
			g.leaps = new(leapTable)
		}
		g.leaps.fill(&g.table)
		g.canLeap = true
	}
	players := len(g.positions)
	for len(rolls) >= leapRounds*players {
		size := len(rolls)
		if size > leapSpan {
			size = leapSpan
		}
		size -= size % (leapRounds * players)
		var after [maxLeapPlayers]uint8
		for i := 0; i < players; i++ {
			player := (g.turn + i) % players
			if after[player] = g.leaps.run(g.positions[player], rolls[i:size], players); after[player] == LastSquare {
				return rolls
			}
		}
		copy(g.positions, after[:])
		g.played += int64(size)
		rolls = rolls[size:]
	}
	return rolls
}
