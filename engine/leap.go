package engine

import (
	"golang.org/x/exp/slices"

	"example.com/snl/internal/kernel"
)

// A leap is three moves of one player, made with one look-up in a [kernel.Leaps] table.
// Filling that table takes as long as thousands of moves, so only a long game gets one.
const (
	// trialRounds are played move by move first, as most games are won within them.
	trialRounds = 256
	// A game leaps only if it has payingRounds rounds of rolls, and payingRolls rolls more.
	payingRounds = 512
	payingRolls  = 4096
)

func (g *Game) paysToLeap(rolls int) bool {
	players := len(g.positions)
	return players <= kernel.BestLeapers() && g.RollsPlayed()+int64(rolls) >= int64(payingRolls+payingRounds*players)
}

// leap plays rolls in batches of whole leaps, and returns the rolls that are left for
// walk: too few for a leap, or all from the start of the batch that holds a win.
func (g *Game) leap(rolls []uint8) []uint8 {
	players := len(g.positions)
	if !g.hasLeaps {
		trial := max(0, int64(trialRounds*players)-g.RollsPlayed())
		g.walk(rolls[:trial])
		rolls = rolls[trial:]
		if g.Over() {
			return nil
		}
		if g.leaps == nil {
			g.leaps = new(kernel.Leaps)
		}
		g.leaps.Fill(&g.table)
		g.hasLeaps = true
	}
	for {
		size := min(len(rolls), kernel.MaxLeapRolls)
		size -= size % (kernel.LeapRounds * players)
		if size == 0 || !g.tryLeaps(rolls[:size]) {
			return rolls
		}
		rolls = rolls[size:]
	}
}

// tryLeaps plays one batch on a copy of the positions. A leap does not show which roll
// won, so if any player reaches 100, tryLeaps drops the copy and returns false.
func (g *Game) tryLeaps(rolls []uint8) bool {
	players, turn := len(g.positions), g.turn%g.playing
	var squares [kernel.MaxLeapers]uint8 // rotated, so that the next player comes first
	wrap := copy(squares[:], g.positions[turn:])
	copy(squares[wrap:], g.positions[:turn])
	kernel.Leap(g.leaps, &squares, players, rolls)
	if slices.Contains(squares[:players], LastSquare) {
		return false
	}
	copy(g.positions[turn:], squares[:wrap])
	copy(g.positions[:turn], squares[wrap:])
	g.passed += int64(len(rolls))
	return true
}
