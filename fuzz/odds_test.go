package fuzz

import (
	"math"
	"testing"

	"example.com/snl/engine"
	"example.com/snl/engine/odds"
)

// FuzzOdds makes a run of up to six jumps of each three bytes, so that walls and
// pits are common. No result may be NaN, and the chances must add up.
func FuzzOdds(f *testing.F) {
	f.Add([]byte{3, 0, 89, 96, 0, 49}, uint8(3), uint8(2))
	f.Add([]byte{45, 5, 39, 4, 0, 59}, uint8(0), uint8(100))
	f.Add([]byte{49, 5, 2}, uint8(4), uint8(1))
	f.Fuzz(func(t *testing.T, runs []byte, rules, crowd uint8) {
		var board engine.Board
		for ; len(runs) >= 3; runs = runs[3:] {
			for i := range 1 + int(runs[1])%6 {
				board.SetJump(1+(int(runs[0])+i)%99, 1+int(runs[2])%100)
			}
		}
		c, err := odds.New(&board, odds.Rules{OffBoard: rules%2 == 1, Finish: odds.Finish(rules / 2 % 3)})
		if err != nil {
			t.Fatal(err)
		}
		chance, fewest := c.FinishChance(), len(c.FewestRolls())
		if !(chance >= 0 && chance <= 1) || (chance > 0) != (fewest > 0) {
			t.Fatalf("the chance is %v, with %d rolls at the fewest", chance, fewest)
		}
		mean, sure := c.MeanRolls()
		if sure && !(chance == 1 && mean >= float64(fewest)-1e-9 && mean < math.MaxFloat64) {
			t.Fatalf("the mean is %v, with a chance of %v and %d rolls at the fewest", mean, chance, fewest)
		}
		if median, ok := c.MedianRolls(); ok && (median < fewest || sure && float64(median) > 2*mean) {
			t.Fatalf("the median is %d, with a mean of %v and %d rolls at the fewest", median, mean, fewest)
		}
		players := int(crowd) % 101
		if rounds, ok := c.MeanRounds(players); ok && !(sure && rounds >= float64(fewest)-1e-9 && rounds <= mean*(1+1e-9)) {
			t.Fatalf("%d players take %v rounds, and one takes %v, or %d at the fewest", players, rounds, mean, fewest)
		}
		chances, settled := c.WinChances(players)
		total := math.Pow(1-chance, float64(players)) // that nobody wins
		for i, win := range chances {
			total += win
			if !(win >= 0) || i > 0 && win > chances[i-1]+1e-12 {
				t.Fatalf("the chances %v must not rise in turn order", chances)
			}
		}
		if settled && !(math.Abs(total-1) < 2e-9) {
			t.Fatalf("the chances %v add up to %v, with that of no winner", chances, total)
		}
	})
}
