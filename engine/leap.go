package engine

import "example.com/snl/internal/kernel"

// With few players, each roll waits for the table load of the one before. A
// leap takes three of a player's rolls in one load.
const (
	maxLeapPlayers = 4
	leapRounds     = 3
	// leapAfter is how many rounds a game must last to pay for a leapTable.
	// Most end long before.
	leapAfter = 2048
	// leapSpan bounds the rolls that are played again after a win.
	leapSpan = 4096
)

// A leapTable has a row for each second and third roll. A square plus the first
// roll indexes the row, and gives the square after all three. A token on 100
// stays there, so a win inside a leap still shows at its end.
//
// The slack after the rows lets every index go unchecked.
type leapTable [64*128 + 512]uint8

// row folds in the first roll, so that only the load waits for the square.
func (t *leapTable) row(a, b, c uint8) *[256]uint8 {
	return (*[256]uint8)(t[(6*uint(b)+uint(c))%64*128+uint(a):])
}

func (t *leapTable) fill(single *kernel.Table) {
	for b := uint8(1); b <= MaxRoll; b++ {
		for c := uint8(1); c <= MaxRoll; c++ {
			row := t.row(0, b, c)
			for sum, square := range single[:LastSquare+MaxRoll+1] {
				row[sum] = single[single[square+b]+c]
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

// leap plays as many of the rolls as it can without a leap that wins, and
// returns the rest.
func (g *Game) leap(rolls []uint8) []uint8 {
	players := len(g.positions)
	if !g.canLeap {
		trial := int64(leapAfter*players) - g.played
		if trial >= int64(len(rolls)) {
			return rolls
		} else if trial > 0 {
			g.walk(rolls[:trial])
			rolls = rolls[trial:]
		}
		if g.Over() {
			return nil
		}
		if g.leaps == nil {
			g.leaps = new(leapTable)
		}
		g.leaps.fill(&g.table)
		g.canLeap = true
	}
	for len(rolls) >= leapRounds*players {
		size := len(rolls)
		if size > leapSpan {
			size = leapSpan
		}
		size -= size % (leapRounds * players)
		var after [maxLeapPlayers]uint8
		for i := 0; i < players; i++ {
			player := g.playerOf(g.played + int64(i))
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
