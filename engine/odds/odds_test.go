package odds_test

import (
	"errors"
	"math"
	"math/big"
	"os"
	"testing"

	"golang.org/x/exp/slices"

	"example.com/snl/engine"
	"example.com/snl/engine/odds"
	"example.com/snl/internal/gen"
	"example.com/snl/internal/naive"
	"example.com/snl/internal/testkit/difftest"
)

func chain(t *testing.T, jumps []naive.Jump, rules odds.Rules) *odds.Chain {
	t.Helper()
	c, err := odds.New(difftest.Board(t, jumps), rules)
	if err != nil {
		t.Fatal(err)
	}
	return c
}

func classic(t *testing.T) []naive.Jump {
	input, err := os.ReadFile("../../testdata/replay/classic.in")
	if err != nil {
		t.Fatal(err)
	}
	cases, _ := naive.ParseReplay(input)
	return append(cases[0].Jumps, naive.Jump{From: 1, To: 38})
}

// The fewest rolls and the mean are from Althoen, King and Schilling (1993).
func TestThePublishedFigures(t *testing.T) {
	c := chain(t, classic(t), odds.Rules{OffBoard: true, Finish: odds.Exact})
	mean, _ := c.MeanRolls()
	median, _ := c.MedianRolls()
	if len(c.FewestRolls()) != 7 || math.Abs(mean-39.2251223082) > 1e-10 || median != 32 {
		t.Errorf("fewest %v, mean %v, median %d", c.FewestRolls(), mean, median)
	}
}

var (
	wall = difftest.Jumps(50, 55, 3)
	// A ladder from 5 passes over a wall that keeps a token from 40 to 45 for good.
	pit = append(difftest.Jumps(46, 51, 40), naive.Jump{From: 5, To: 60})
	// Half of all games end at once, and no others do.
	half = append(difftest.Jumps(2, 4, 100), difftest.Jumps(50, 55, 40)...)
	// The games that end add up to a half, but only in the limit.
	halfInTheLimit = append(difftest.Jumps(4, 5, 1), append(difftest.Jumps(2, 3, 100), difftest.Jumps(50, 55, 40)...)...)
)

func agrees(got float64, want *big.Rat) bool {
	exact, _ := want.Float64()
	return math.Abs(got-exact) <= 1e-12*exact
}

func TestAgainstExactRationals(t *testing.T) {
	boards := [][]naive.Jump{nil, classic(t), wall, pit, half, halfInTheLimit, difftest.Jumps(2, 4, 100), difftest.OnlySixes()}
	r := gen.NewRand(1)
	for jumps := 5; jumps <= gen.MaxJumps; jumps += 15 {
		boards = append(boards, gen.FairCase(r, 1, jumps, 0).Jumps)
	}
	for i, jumps := range boards {
		for kind := range 6 {
			g := game{naive.Case{Jumps: jumps}, odds.Rules{OffBoard: kind%2 == 1, Finish: odds.Finish(kind / 2)}}
			c := chain(t, jumps, g.Rules)
			wantChance, wantMean := g.solve()
			mean, sure := c.MeanRolls()
			if !agrees(c.FinishChance(), wantChance) || sure != (wantChance.Cmp(big.NewRat(1, 1)) == 0) || sure && !agrees(mean, wantMean) {
				t.Errorf("board %d, %+v: chance %v and mean %v, want %s and %s", i, g.Rules, c.FinishChance(), mean, wantChance.FloatString(15), wantMean.FloatString(3))
			}
			if got, want := c.FewestRolls(), g.fewestRolls(); !slices.Equal(got, want) {
				t.Errorf("board %d, %+v: fewest rolls %v, want %v", i, g.Rules, got, want)
			}
			const counted = 300
			if got, _ := c.MedianRolls(); got != g.median(counted) && (got <= counted || g.median(counted) != 0) {
				t.Errorf("board %d, %+v: median %d, want %d", i, g.Rules, got, g.median(counted))
			}
		}
	}
}

func TestHardBoards(t *testing.T) {
	walled := chain(t, wall, odds.Rules{})
	if chances, ok := walled.WinChances(2); walled.FinishChance() != 0 || walled.FewestRolls() != nil || !ok || !slices.Equal(chances, []float64{0, 0}) {
		t.Errorf("a wall: chance %v, fewest %v, chances %v", walled.FinishChance(), walled.FewestRolls(), chances)
	}
	if chances, _ := chain(t, half, odds.Rules{}).WinChances(3); !slices.EqualFunc(chances, []float64{0.5, 0.25, 0.125}, func(a, b float64) bool { return math.Abs(a-b) < 1e-12 }) {
		t.Errorf("a half: chances %v", chances)
	}
	sixes := chain(t, difftest.OnlySixes(), odds.Rules{})
	mean, _ := sixes.MeanRolls()
	_, hasMedian := sixes.MedianRolls()
	_, settled := sixes.WinChances(2)
	if mean < 1e12 || hasMedian || settled {
		t.Errorf("only sixes: mean %v, median %v, settled %v", mean, hasMedian, settled)
	}
}

func TestAgainstASimulation(t *testing.T) {
	const games, players = 40_000, 3
	r, board := gen.NewRand(2), difftest.Board(t, classic(t))
	var game engine.Game
	play := func(players int) (winner int) {
		game.Reset(board, players)
		for !game.Over() {
			game.Play(r.Rolls(50))
		}
		winner, _ = game.Winner()
		return winner
	}
	var wins [players]float64
	var rolls float64
	for range games {
		wins[play(players)-1]++
		play(1)
		rolls += float64(game.RollsPlayed())
	}
	c := chain(t, classic(t), odds.Rules{})
	mean, _ := c.MeanRolls()
	chances, _ := c.WinChances(players)
	// Each bound is about three standard errors.
	if math.Abs(rolls/games-mean) > 0.35 {
		t.Errorf("mean %v, but games took %v", mean, rolls/games)
	}
	for i, won := range wins {
		if math.Abs(won/games-chances[i]) > 0.007 {
			t.Errorf("player %d: chance %v, but won %v", i+1, chances[i], won/games)
		}
	}
}

func TestArguments(t *testing.T) {
	if _, err := odds.New(nil, odds.Rules{Finish: 3}); !errors.Is(err, odds.ErrRules) {
		t.Errorf("got %v", err)
	}
	c, _ := odds.New(nil, odds.Rules{})
	for players, want := range map[int]bool{-1: false, 0: true, 100: true, 101: false} {
		if chances, ok := c.WinChances(players); ok != want || ok && len(chances) != players {
			t.Errorf("%d players: got %d chances, %v", players, len(chances), ok)
		}
	}
}
