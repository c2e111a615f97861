package odds_test

import (
	"errors"
	"fmt"
	"math"
	"math/big"
	"os"
	"testing"

	"golang.org/x/exp/slices"

	"example.com/snl/engine"
	"example.com/snl/engine/odds"
	"example.com/snl/internal/gen"
	"example.com/snl/internal/naive"
	"example.com/snl/internal/statement"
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
	for players, want := range map[int]string{1: "39.225 32", 2: "26.331 23", 4: "19.267 18"} {
		mean, _ := c.MeanRounds(players)
		median, _ := c.MedianRounds(players)
		if got := fmt.Sprintf("%.3f %d", mean, median); got != want {
			t.Errorf("%d players: the mean and the median are %s, want %s", players, got, want)
		}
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
	// Half of all games end at once, and 6e-14 of all end later.
	justOverHalf = justOverHalfBoard()
	// A token can stand on 97, and must not take its snake by staying there.
	ontoAJump = []naive.Jump{{From: 4, To: 97}, {From: 97, To: 8}}
)

func justOverHalfBoard() []naive.Jump {
	const trap = 7 // every roll from there leads back to it
	jumps := append(difftest.Jumps(2, 4, 100), difftest.Jumps(5, 6, trap)...)
	jumps = append(jumps, naive.Jump{From: 7, To: 14})
	jumps = append(jumps, difftest.Jumps(8, 13, trap)...)
	// From 14, only 16 fives in a row get through.
	for square := 15; square < 100; square++ {
		if square%5 != 4 || square > 89 {
			jumps = append(jumps, naive.Jump{From: square, To: trap})
		}
	}
	return append(jumps, naive.Jump{From: 94, To: 100})
}

func agrees(got float64, want *big.Rat) bool {
	exact, _ := want.Float64()
	return math.Abs(got-exact) <= 1e-12*exact
}

func TestAgainstExactRationals(t *testing.T) {
	difftest.Long(t)
	boards := [][]naive.Jump{nil, classic(t), wall, pit, half, halfInTheLimit, justOverHalf, ontoAJump, difftest.Jumps(2, 4, 100), difftest.OnlySixes()}
	r := gen.NewRand(1)
	for jumps := 5; jumps <= statement.Jumps; jumps += 15 {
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
			if got, _ := c.MedianRolls(); got != g.median(1, counted) && (got <= counted || g.median(1, counted) != 0) {
				t.Errorf("board %d, %+v: median %d, want %d", i, g.Rules, got, g.median(1, counted))
			}
		}
	}
}

func TestRoundsAgainstExactRationals(t *testing.T) {
	const counted = 1200 // after so many rounds, under 1e-15 of a mean is left
	for i, jumps := range [][]naive.Jump{nil, classic(t), pit, half, ontoAJump} {
		g := game{naive.Case{Jumps: jumps}, odds.Rules{OffBoard: i%2 == 1, Finish: odds.Finish(i % 3)}}
		c := chain(t, jumps, g.Rules)
		_, wantSure := c.MeanRolls()
		for _, players := range []int{2, 3, 7} {
			if got, _ := c.MedianRounds(players); got != g.median(players, counted/4) {
				t.Errorf("board %d, %d players: median %d, want %d", i, players, got, g.median(players, counted/4))
			}
			if mean, sure := c.MeanRounds(players); sure != wantSure || sure && !agrees(mean, g.meanRounds(players, counted)) {
				t.Errorf("board %d, %d players: mean %v, %v; want %s", i, players, mean, sure, g.meanRounds(players, counted).FloatString(12))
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
	barely := chain(t, justOverHalf, odds.Rules{})
	if median, _ := barely.MedianRolls(); median != 1 || math.Abs(barely.FinishChance()-0.5-6e-14) > 1e-14 {
		t.Errorf("just over a half: median %d, chance %v", median, barely.FinishChance())
	}
	sixes := chain(t, difftest.OnlySixes(), odds.Rules{})
	mean, _ := sixes.MeanRolls()
	_, hasMedian := sixes.MedianRolls()
	_, settled := sixes.WinChances(2)
	_, hasRounds := sixes.MeanRounds(2)
	if mean < 1e12 || hasMedian || settled || hasRounds {
		t.Errorf("only sixes: mean %v, median %v, settled %v and %v", mean, hasMedian, settled, hasRounds)
	}
	// After 100,000 rounds most of these games are over, but not all to nine digits.
	slow := chain(t, slices.DeleteFunc(difftest.OnlySixes(), func(j naive.Jump) bool { return j.From < 79 }), odds.Rules{})
	_, settled = slow.WinChances(2)
	_, hasRounds = slow.MeanRounds(2)
	_, crowdSettles := slow.MeanRounds(100)
	if median, ok := slow.MedianRounds(2); !ok || median > 30_000 || settled || hasRounds || !crowdSettles {
		t.Errorf("a slow board: median %d, settled %v and %v, and for a crowd %v", median, settled, hasRounds, crowdSettles)
	}
}

func TestAMedianAtJustAHalfIsExact(t *testing.T) {
	halfAtTheSecondRoll := append(difftest.Jumps(2, 7, 50), difftest.Jumps(51, 53, 100)...)
	if median, ok := chain(t, halfAtTheSecondRoll, odds.Rules{}).MedianRolls(); median != 2 || !ok {
		t.Errorf("a half at the second roll: got %d, %v", median, ok)
	}
	if median, ok := chain(t, halfInTheLimit, odds.Rules{}).MedianRolls(); ok {
		t.Errorf("a half only in the limit: got %d", median)
	}
}

func TestNobodyWinsAGameOfNoPlayersInAnyRound(t *testing.T) {
	last := 0
	for round, chance := range chain(t, nil, odds.Rules{}).Rounds(0) {
		last = round
		if chance != 0 {
			t.Fatalf("round %d has the chance %v", round, chance)
		}
	}
	if last != 100_000 {
		t.Errorf("the last round is %d", last)
	}
}

func TestAMeanOfRoundsIsGivenOnlyToNineDigits(t *testing.T) {
	slow := chain(t, slices.DeleteFunc(difftest.OnlySixes(), func(j naive.Jump) bool { return j.From < 79 }), odds.Rules{})
	stillPlaying := 1.0
	for _, chance := range slow.Lengths() {
		stillPlaying -= chance
	}
	// A game that outlasts 100,000 rounds has at most one token's mean to go, which
	// is about the players' number times its own.
	enough := 2
	for float64(enough)*math.Pow(stillPlaying, float64(enough)) > 5e-10 {
		enough++
	}
	for players, want := range map[int]bool{enough - 1: false, enough: true} {
		if _, ok := slow.MeanRounds(players); ok != want {
			t.Errorf("%d players, of whose games %.1g go on: settled is %v", players, math.Pow(stillPlaying, float64(players)), ok)
		}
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
	var rolls, rounds float64
	for range games {
		wins[play(players)-1]++
		rounds += math.Ceil(float64(game.RollsPlayed()) / players)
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
	if mean, _ := c.MeanRounds(players); math.Abs(rounds/games-mean) > 0.15 {
		t.Errorf("a mean of %v rounds, but games took %v", mean, rounds/games)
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
	for players, want := range map[int]bool{-1: false, 0: false, 1: true, engine.MaxPlayers: true} {
		_, hasMean := c.MeanRounds(players)
		if _, hasMedian := c.MedianRounds(players); hasMean != want || hasMedian != want {
			t.Errorf("%d players: a mean %v, a median %v", players, hasMean, hasMedian)
		}
	}
	for players, want := range map[int]bool{-1: false, 0: true, 100: true, 101: false} {
		if chances, ok := c.WinChances(players); ok != want || ok && len(chances) != players {
			t.Errorf("%d players: got %d chances, %v", players, len(chances), ok)
		}
	}
}
