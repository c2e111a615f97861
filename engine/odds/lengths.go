package odds

import (
	"iter"
	"math"

	"example.com/snl/engine"
)

const (
	longestGame = 100_000
	mostRivals  = 100
	// rounding is more than the error in a sum of chances of any usual game.
	rounding = 1e-13
)

// Lengths yields each number of rolls from 1 to 100,000, with the chance that a
// token reaches 100 on exactly that roll.
func (c *Chain) Lengths() iter.Seq2[int, float64] {
	// Smaller chances would soon be subnormal, which is slow on some CPUs.
	const negligible = 1e-250
	return func(yield func(int, float64) bool) {
		var on [goal + 1]float64
		on[c.start] = 1
		for rolls := 1; rolls <= longestGame; rolls++ {
			var next [goal + 1]float64
			for from := range c.moves {
				if on[from] < negligible {
					continue
				}
				share := on[from] / engine.MaxRoll
				for _, to := range c.moves[from] {
					next[to] += share
				}
			}
			on = next
			if !yield(rolls, on[goal]) {
				return
			}
		}
	}
}

// WinChances returns each player's chance to win, in turn order, to within 1e-9.
// It fails for over 100 players, or if 100,000 rounds do not settle the chances.
func (c *Chain) WinChances(players int) (chances []float64, ok bool) {
	if players < 0 || players > mostRivals {
		return nil, false
	}
	chances = make([]float64, players)
	powers := make([]float64, players)
	nobodyEver := math.Pow(1-c.finishChance, float64(players))
	before, unsettled := 1.0, 1.0 // that a token has not finished; that a win is yet to come
	for _, finishing := range c.Lengths() {
		// A player wins a round if those before are still playing after it, and
		// those after were still playing before it.
		after := max(0, before-finishing)
		power := 1.0
		for i := range powers {
			powers[i] = power
			power *= after
		}
		unsettled = power - nobodyEver
		for i := players - 1; i >= 0; i-- {
			chances[i] += finishing * powers[i]
			finishing *= before
		}
		before = after
		if unsettled < 10*rounding {
			break
		}
	}
	if unsettled > 1e-9 {
		return nil, false
	}
	return chances, true
}
