package gen

import (
	"bufio"
	"cmp"
	"errors"
	"fmt"
	"io"
	"math"

	"example.com/snl/internal/naive"
	"example.com/snl/internal/statement"
)

type replayShape struct {
	Shape
	fewestCases, mostCases int     // when the size leaves it open
	finish                 *finish // how the game must be won; nil leaves it to chance
	endless                bool
	crowded                bool // more players than rolls, when the size leaves it open
	fewestRounds           int
	// usual gives counts for a case, which the size overrides.
	usual func(r *Rand, index int) Size
	// build makes a case that neither finish nor endless describes.
	build func(r *Rand, index, players, jumps, rolls int) naive.Case
}

func always(size Size) func(*Rand, int) Size { return func(*Rand, int) Size { return size } }

var replayShapes = []replayShape{
	{Shape: Shape{Random, "fair rolls on random boards", false}, fewestCases: 1, mostCases: 3},
	{Shape: Shape{"overshoot", "won by a roll that would pass 100", false}, finish: &overshoot},
	{Shape: Shape{"ladder-win", "won by a ladder to 100", false}, finish: &ladderWin},
	{Shape: Shape{"mid-round", "two or more cases, each won in mid-round with rolls left", false}, fewestCases: 2, mostCases: 3, finish: &midRound},
	{Shape: Shape{"cases", "several cases, each with its own board and players", false}, fewestCases: 3, mostCases: 8},
	{Shape: Shape{"no-winner", "every roll is played and nobody reaches 100", false}, endless: true},
	{Shape: Shape{"idle", "more players than rolls, so some never move", false}, crowded: true},
	{Shape: Shape{Max, "a million players and a million rolls, all played", true}, endless: true},
	{Shape: Shape{"edges", "jumps from squares 1 and 99, and to squares 1 and 100", false}, fewestCases: 4, mostCases: 4, build: edgeCase},
	{Shape: Shape{"full-board", "50 jumps, so every square holds an endpoint", false}, mostCases: 2, usual: always(Size{Jumps: statement.Jumps})},
	{Shape: Shape{"late-win", "won deep in a million rolls", true}, fewestRounds: lateRounds, usual: always(Size{Rolls: statement.Rolls}), build: lateWinCase},
	{Shape: Shape{"many-cases", "10,000 small cases", true}, fewestCases: 10_000, usual: manySmall},
	{Shape: Shape{"large-first", "a case of a million rolls, and then a smaller one", true}, fewestCases: 2, usual: largeThenSmall},
}

// ReplayShapes lists the shapes of replay input.
func ReplayShapes() []Shape {
	var shapes []Shape
	for _, shape := range replayShapes {
		shapes = append(shapes, shape.Shape)
	}
	return shapes
}

// A Replay makes the cases of one input, one at a time.
type Replay struct {
	Cases int
	shape replayShape
	size  Size
	rand  *Rand
	made  int // cases so far
}

// NewReplay returns an error if no valid input has this shape and size.
func NewReplay(shape string, seed uint64, size Size) (*Replay, error) {
	index, err := findShape(ReplayShapes(), shape)
	if err != nil {
		return nil, err
	}
	g := &Replay{shape: replayShapes[index], size: size, rand: NewRand(seed)}
	if err := g.checkSize(); err != nil {
		return nil, err
	}
	g.Cases = g.rand.given(size.Cases, max(1, g.shape.fewestCases), g.shape.mostCases)
	return g, nil
}

// playerBounds returns the fewest and most players that go with a number of rolls.
func (s replayShape) playerBounds(rolls int) (fewest, most int) {
	switch {
	case s.crowded:
		return rolls + 1, statement.Players
	case s.fewestRounds > 0:
		return 1, rolls / s.fewestRounds
	case s.finish == nil:
		return 1, statement.Players
	case s.finish.quickest > 1:
		return 1, rolls - 1
	}
	return 1 + s.finish.spare, statement.Players
}

// rollBounds returns the fewest and most rolls that go with a number of players.
func (s replayShape) rollBounds(players int) (fewest, most int) {
	switch {
	case s.crowded:
		return 1, players - 1
	case s.fewestRounds > 0:
		return players * s.fewestRounds, statement.Rolls
	case s.finish == nil:
		return 1, statement.Rolls
	}
	return s.finish.rollsNeeded(s.finish.quickest, players), statement.Rolls
}

// rollRange returns the rolls that can go with the size's players, or with any.
func (g *Replay) rollRange() (fewest, most int) {
	if g.size.Players != 0 {
		return g.shape.rollBounds(g.size.Players)
	}
	fewest, _ = g.shape.rollBounds(1)
	_, most = g.shape.rollBounds(statement.Players)
	return fewest, most
}

func (g *Replay) checkSize() error {
	name, size := g.shape.Name, g.size
	fewestPlayers, _ := g.shape.playerBounds(1)
	_, mostPlayers := g.shape.playerBounds(statement.Rolls)
	fewestRolls, mostRolls := g.rollRange()
	rollsName := "rolls"
	if size.Players != 0 {
		rollsName = fmt.Sprintf("with %d players, rolls", size.Players)
	}
	for _, err := range []error{
		checkCount(name, "cases", size.Cases, 1, math.MaxInt32),
		checkCount(name, "players", size.Players, fewestPlayers, mostPlayers),
		checkCount(name, "jumps", size.Jumps, 1, statement.Jumps),
		checkCount(name, rollsName, size.Rolls, fewestRolls, mostRolls),
	} {
		if err != nil {
			return err
		}
	}
	if size.Squares != 0 {
		return errors.New("replay has no number of squares")
	}
	return nil
}

// counts chooses whatever the size leaves open for one case.
func (g *Replay) counts() (players, jumps, rolls int) {
	r, size, scale := g.rand, g.size, g.size.scale()
	if g.shape.usual != nil {
		usual := g.shape.usual(r, g.made)
		size.Players, size.Jumps, size.Rolls = cmp.Or(size.Players, usual.Players), cmp.Or(size.Jumps, usual.Jumps), cmp.Or(size.Rolls, usual.Rolls)
	}
	jumps = r.given(size.Jumps, 1, min(scale/3, 25))
	fewest, most := g.rollRange()
	if g.shape.Name == Max {
		return r.given(size.Players, statement.Players, statement.Players), jumps, r.given(size.Rolls, most, most)
	}
	scale *= max(1, min(size.Players/4, statement.Rolls/scale))
	rolls = r.given(size.Rolls, min(max(fewest, scale/4), most), min(scale, most))
	fewest, most = g.shape.playerBounds(rolls)
	// Few players make long games; now and then there are enough for short ones.
	usual := fewest + 4
	if r.OneIn(4) {
		usual += rolls / 8
	}
	return r.given(size.Players, fewest, min(usual, most)), jumps, rolls
}

// Next returns another case.
func (g *Replay) Next() naive.Case {
	players, jumps, rolls := g.counts()
	g.made++
	switch {
	case g.shape.build != nil:
		return g.shape.build(g.rand, g.made-1, players, jumps, rolls)
	case g.shape.finish != nil:
		return wonCase(g.rand, *g.shape.finish, players, jumps, rolls)
	case g.shape.endless:
		return EndlessCase(g.rand, players, jumps, rolls)
	}
	return FairCase(g.rand, players, jumps, rolls)
}

// All returns every case of the input.
func (g *Replay) All() []naive.Case {
	cases := make([]naive.Case, g.Cases)
	for i := range cases {
		cases[i] = g.Next()
	}
	return cases
}

// Print writes the input, holding one case at a time.
func (g *Replay) Print(w io.Writer) error {
	out := bufio.NewWriter(w)
	text := fmt.Appendln(nil, g.Cases)
	for range g.Cases {
		if _, err := out.Write(AppendCase(text, g.Next())); err != nil {
			return err
		}
		text = nil
	}
	return out.Flush()
}
