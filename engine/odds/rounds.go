package odds

import (
	"iter"
	"math"
)

// noneFinished is (1-chance)^players, in a form that keeps a tiny chance's digits.
func noneFinished(chance float64, players int) float64 {
	return math.Exp(float64(players) * math.Log1p(-min(chance, 1)))
}

// Rounds yields each number of rounds from 1 to 100,000, with the chance that a
// game of so many players is won in exactly that round. For one player it is Lengths.
func (c *Chain) Rounds(players int) iter.Seq2[int, float64] {
	if players == 1 {
		return c.Lengths()
	}
	return func(yield func(int, float64) bool) {
		finished, before := 0.0, 1.0 // that one token has; that the game has gone on
		for round, chance := range c.Lengths() {
			finished += chance
			after := before
			if players > 0 {
				after = noneFinished(finished, players)
			}
			if !yield(round, before-after) {
				return
			}
			before = after
		}
	}
}

// MeanRounds returns the expected number of rounds until one of the players wins,
// the round of the win included. It fails if a game may never end, or if with
// several players 100,000 rounds do not settle the mean to nine digits.
func (c *Chain) MeanRounds(players int) (mean float64, ok bool) {
	alone, sure := c.MeanRolls()
	if players < 1 || !sure {
		return 0, false
	}
	if players == 1 {
		return alone, true
	}
	// A mean is the sum, over the rounds, of the chance that the round is played.
	mean = 1
	finished, aloneSoFar, unsettled := 0.0, 1.0, 0.0
	for _, chance := range c.Lengths() {
		finished += chance
		mean += noneFinished(finished, players)
		aloneSoFar += 1 - finished
		// Later rounds add at most what they add for one token, if the others play on.
		aloneLater := max(0, alone-aloneSoFar) + 100*rounding*alone
		unsettled = aloneLater * noneFinished(finished, players-1)
		if unsettled < rounding*mean {
			break
		}
	}
	if unsettled > 5e-10*mean {
		return 0, false
	}
	return mean, true
}
