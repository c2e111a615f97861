package bench

import (
	"fmt"
	"testing"

	"example.com/snl/bench/internal/workload"
	"example.com/snl/engine"
	"example.com/snl/internal/gen"
	"example.com/snl/internal/naive"
	"example.com/snl/internal/statement"
	"example.com/snl/internal/testkit/difftest"
)

// playerCounts lie on both sides of each change of path.
var playerCounts = []int{1, 2, 4, 5, 8, 16, 17, 32, 33, 64, 65, 256, 257, 1000, statement.Players}

// A roll is one byte, so MB/s is millions of rolls a second.
func BenchmarkPlay(b *testing.B) {
	for _, players := range playerCounts {
		measure(b, fmt.Sprint("players=", players), statement.Rolls, playing(b, players))
	}
}

// playing returns a step that plays a million rolls, none of which wins.
func playing(b *testing.B, players int) func() error {
	c := gen.EndlessCase(gen.NewRand(1), players, 14, statement.Rolls)
	board, game := difftest.Board(b, c.Jumps), new(engine.Game)
	return func() error {
		if err := game.Reset(board, players); err != nil {
			return err
		}
		return game.Play(c.Rolls)
	}
}

// MB/s is millions of squares a second.
func BenchmarkSearch(b *testing.B) {
	eachTrack(b, func(b *testing.B, squares naive.Track) {
		track, solver := difftest.EngineTrack(b, squares), new(engine.Solver)
		measure(b, "Solve", track.Len(), func() error {
			_, err := solver.Solve(track)
			return err
		})
		measure(b, "Turns", track.Len(), func() error {
			_, err := solver.Turns(track)
			return err
		})
	})
}

func eachTrack(b *testing.B, run func(*testing.B, naive.Track)) {
	for _, size := range workload.TrackSizes {
		for _, w := range workload.Tracks {
			b.Run(fmt.Sprint(w.Name, "-", size), func(b *testing.B) { run(b, w.Squares(size)) })
		}
	}
}
