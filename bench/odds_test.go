package bench

import (
	"testing"
	"time"

	"example.com/snl/engine/odds"
	"example.com/snl/internal/gen"
	"example.com/snl/internal/naive"
	"example.com/snl/internal/testkit/difftest"
)

// BenchmarkOdds works out every figure. of-target is the time over its target.
func BenchmarkOdds(b *testing.B) {
	// Every square stays in play, and only a run of sixes at the end gets through.
	var slowest []naive.Jump
	for _, jump := range difftest.OnlySixes() {
		if jump.From > 55 {
			slowest = append(slowest, jump)
		}
	}
	for _, c := range []struct {
		name    string
		jumps   []naive.Jump
		players int
		target  time.Duration
	}{
		{"usual", gen.FairCase(gen.NewRand(1), 1, 19, 0).Jumps, 2, 5 * time.Millisecond},
		{"slowest", slowest, 100, 2 * time.Second},
	} {
		b.Run(c.name, func(b *testing.B) {
			board := difftest.Board(b, c.jumps)
			repeat(b, 0, func() error {
				chain, err := odds.New(board, odds.Rules{Finish: odds.Exact})
				if err != nil {
					return err
				}
				chain.FewestRolls()
				chain.MedianRolls()
				chain.WinChances(c.players)
				chain.MeanRounds(c.players)
				chain.MedianRounds(c.players)
				return nil
			})
			b.ReportMetric(b.Elapsed().Seconds()/float64(b.N)/c.target.Seconds(), "of-target")
		})
	}
}
