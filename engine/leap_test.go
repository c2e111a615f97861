package engine_test

import (
	"testing"

	"example.com/snl/engine"
	"example.com/snl/internal/gen"
	"example.com/snl/internal/kernel"
	"example.com/snl/internal/naive"
	"example.com/snl/internal/testkit/difftest"
)

func played(t *testing.T, c naive.Case, rolls []uint8) *engine.Game {
	t.Helper()
	game := new(engine.Game)
	if err := game.Reset(difftest.Board(t, c.Jumps), c.Players); err != nil {
		t.Fatal(err)
	}
	if err := game.Play(rolls); err != nil {
		t.Fatal(err)
	}
	return game
}

// longGame is well past the number of rolls from which a game leaps, however that is tuned.
func longGame(players int) int { return 20_000 + 2000*players }

// With no jumps, any roll that was walked would soon give another result.
func TestALongGameOfFewPlayersOnlyLeaps(t *testing.T) {
	difftest.AtEveryTier(t, func() {
		for _, players := range []int{1, 2, 5, kernel.BestLeapers()} {
			opening := longGame(players)
			c := gen.EndlessCase(gen.NewRand(1), players, 14, opening+kernel.LeapRounds*players*(10_000/players))
			game := played(t, c, c.Rolls[:opening])
			game.ForgetJumpsButForLeaps()
			if err := game.Play(c.Rolls[opening:]); err != nil {
				t.Fatal(err)
			}
			difftest.Outcome(t, game, c)
		}
	})
}

func TestOnlyAGameThatPaysForLeapsFillsThem(t *testing.T) {
	difftest.AtEveryTier(t, func() {
		crowd := kernel.BestLeapers() + 1
		for _, c := range []struct {
			name                  string
			players, rolls, winAt int
			want                  bool
		}{
			{"long", 3, longGame(3), -1, true},
			{"short", 3, 1000, -1, false},
			{"too crowded", crowd, longGame(crowd), -1, false},
			{"won early", 3, longGame(3), 3 * 20, false},
			{"won late", 3, longGame(3), 3 * 2000, true},
		} {
			won := difftest.WonAt(gen.NewRand(2), c.players, c.rolls, c.winAt)
			if got := played(t, won, won.Rolls).HasLeaps(); got != c.want {
				t.Errorf("a game that is %s: filled is %v", c.name, got)
			}
		}
	})
}

func TestAWinInsideALeapByAnyPlayer(t *testing.T) {
	r, game := gen.NewRand(3), new(engine.Game)
	for _, players := range []int{1, 3, 8, 16, 17, 256} {
		for winner := players - 1; winner >= 0; winner -= 1 + players/20*4 {
			difftest.Game(t, game, difftest.WonAt(r, players, longGame(players), r.Between(1000, 1240)*players+winner))
		}
	}
}
