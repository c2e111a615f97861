package odds

import (
	"iter"
	"math/big"

	"example.com/snl/engine"
)

// exactRolls is how far a chance that is too near a half to call is worked out in
// whole numbers. Those grow with every roll.
const exactRolls = 1000

// MedianRolls returns the fewest rolls within which a token has finished at least
// half the time, unless that is over 100,000 or never.
//
// It is exact up to 1,000 rolls. Past that, a chance within 1e-13 of a half counts
// as a half, unless the chance of ever finishing is that near too.
func (c *Chain) MedianRolls() (median int, ok bool) {
	if c.finishChance < 0.5-rounding {
		return 0, false
	}
	rolls, finished := firstReaching(0.5-rounding, c.Lengths())
	if rolls == 0 || finished >= 0.5+rounding {
		return rolls, rolls != 0
	}
	if median, ok := c.exactMedian(); ok || c.finishChance < 0.5+rounding {
		return median, ok
	}
	return max(rolls, exactRolls+1), true
}

// MedianRounds returns the fewest rounds within which one of the players has won at
// least half the time, unless that is over 100,000 or never.
func (c *Chain) MedianRounds(players int) (median int, ok bool) {
	if players == 1 {
		return c.MedianRolls()
	}
	// Several players' chance is never just a half, as that has no rational root.
	if players < 1 || noneFinished(c.finishChance, players) > 0.5 {
		return 0, false
	}
	median, _ = firstReaching(0.5, c.Rounds(players))
	return median, median != 0
}

// firstReaching returns the length at which the chances add up to a share, or 0, and their sum.
func firstReaching(share float64, chances iter.Seq2[int, float64]) (length int, sum float64) {
	for length, chance := range chances {
		sum += chance
		if sum >= share {
			return length, sum
		}
	}
	return 0, sum
}

// exactMedian counts the sequences of rolls that lead to each square.
func (c *Chain) exactMedian() (median int, ok bool) {
	on, next := new([goal + 1]big.Int), new([goal + 1]big.Int)
	on[c.start].SetInt64(1)
	sides := big.NewInt(engine.MaxRoll)
	half := big.NewInt(engine.MaxRoll / 2) // of all the sequences
	for rolls := 1; rolls <= exactRolls; rolls++ {
		for square := range next {
			next[square].SetInt64(0)
		}
		next[goal].Mul(&on[goal], sides)
		for from := range c.moves {
			for _, to := range c.moves[from] {
				next[to].Add(&next[to], &on[from])
			}
		}
		if next[goal].Cmp(half) >= 0 {
			return rolls, true
		}
		on, next = next, on
		half.Mul(half, sides)
	}
	return 0, false
}
