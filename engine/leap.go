package engine

import (
	"golang.org/x/exp/slices"

	"example.com/snl/internal/kernel"
)

// A table of leaps is only filled for a game that has outlasted most, and that
// has enough rolls to pay for it.
const (
	trialRounds  = 256
	payingRounds = 512
	payingRolls  = 4096 // besides those rounds
)

func (g *Game) paysToLeap(rolls int) bool {
	players := len(g.positions)
	return players <= kernel.BestLeapers() && g.RollsPlayed()+int64(rolls) >= int64(payingRolls+payingRounds*players)
}

// leap plays as many of the rolls as it can without a leap that wins, and
// returns the rest.
func (g *Game) leap(rolls []uint8) []uint8 {
	players := len(g.positions)
	if !g.canLeap {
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
		g.canLeap = true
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

// tryLeaps plays whole leaps, unless they hold a win.
func (g *Game) tryLeaps(rolls []uint8) bool {
	players, turn := len(g.positions), g.turn%g.playing
	var squares [kernel.MaxLeapers]uint8 // in the order of the rolls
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
