package bench

import (
	"fmt"
	"testing"

	"example.com/snl/engine"
	"example.com/snl/internal/gen"
	"example.com/snl/internal/naive"
	"example.com/snl/internal/testkit/difftest"
)

const (
	gameCount = 20_000 // more than a branch predictor learns
	// gameRolls is more than a game takes on average.
	gameRolls = 200
	// slice is how many rolls Play gets at a time.
	slice = 256
)

// BenchmarkShortGames plays many games to their end, as a simulation does, but with
// rolls that are made in advance. It shows what Step and Play cost beside a plain loop
// that checks nothing.
func BenchmarkShortGames(b *testing.B) {
	r := gen.NewRand(1)
	c := gen.FairCase(r, 1, 14, gameCount*gameRolls)
	board := difftest.Board(b, c.Jumps)
	for _, players := range []int{1, 2, 4, 6} {
		b.Run(fmt.Sprint("players=", players), func(b *testing.B) {
			measure(b, "loop", 0, eachGame(c.Rolls, plainLoop(c.Jumps, players)))
			var game engine.Game
			measure(b, "Step", 0, eachGame(c.Rolls, func(rolls []uint8) (int, error) {
				err := game.Reset(board, players)
				for i := 0; err == nil && !game.Over(); i++ {
					_, err = game.Step(int(rolls[i]))
				}
				return int(game.RollsPlayed()), err
			}))
			measure(b, "Play", 0, eachGame(c.Rolls, func(rolls []uint8) (int, error) {
				err := game.Reset(board, players)
				for ; err == nil && !game.Over(); rolls = rolls[slice:] {
					err = game.Play(rolls[:slice])
				}
				return int(game.RollsPlayed()), err
			}))
		})
	}
}

// eachGame returns a step that gives each game the rolls that the last one left.
func eachGame(rolls []uint8, play func(rolls []uint8) (played int, err error)) func() error {
	return func() error {
		rest := rolls
		for range gameCount {
			played, err := play(rest)
			if err != nil {
				return err
			}
			rest = rest[played:]
		}
		return nil
	}
}

func plainLoop(jumps []naive.Jump, players int) func([]uint8) (int, error) {
	var next [engine.LastSquare + 1]int
	for square := range next {
		next[square] = square
	}
	for _, j := range jumps {
		next[j.From] = j.To
	}
	squares := make([]int, players)
	return func(rolls []uint8) (int, error) {
		for i := range squares {
			squares[i] = 1
		}
		for played, turn := 0, 0; ; played++ {
			squares[turn] = next[min(squares[turn]+int(rolls[played]), engine.LastSquare)]
			if squares[turn] == engine.LastSquare {
				return played + 1, nil
			}
			turn++
			if turn == players {
				turn = 0
			}
		}
	}
}
