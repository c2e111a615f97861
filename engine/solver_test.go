package engine_test

import (
	"errors"
	"fmt"
	"math"
	"slices"
	"testing"

	"example.com/snl/engine"
	"example.com/snl/internal/gen"
	"example.com/snl/internal/naive"
	"example.com/snl/internal/testkit/difftest"
)

// everyFilling tries R and every number up to one square off either end, in
// each square from i on that is not S or E.
func everyFilling(track naive.Track, i int, visit func()) {
	switch {
	case i == len(track):
		visit()
	case track[i].Letter == 'S' || track[i].Letter == 'E':
		everyFilling(track, i+1, visit)
	default:
		for to := -1; to <= len(track); to++ {
			track[i] = naive.Square{Number: to - i}
			everyFilling(track, i+1, visit)
		}
		track[i] = naive.Square{Letter: 'R'}
		everyFilling(track, i+1, visit)
	}
}

func TestEveryTrackOfUpToSixSquares(t *testing.T) {
	solver, tracks := new(engine.Solver), 0
	for n := 2; n <= 6; n++ {
		for ends := range n * n {
			if start, end := ends/n, ends%n; start != end {
				track := make(naive.Track, n)
				track[start].Letter, track[end].Letter = 'S', 'E'
				everyFilling(track, 0, func() {
					difftest.Track(t, solver, track)
					tracks++
				})
			}
		}
	}
	if want := 2 + 6*6 + 12*7*7 + 20*8*8*8 + 30*9*9*9*9; tracks != want {
		t.Errorf("tried %d tracks, want %d", tracks, want)
	}
}

func TestGeneratedTracks(t *testing.T) {
	solver := new(engine.Solver)
	for _, shape := range gen.ShortestShapes() {
		for seed := range 100 {
			track, err := gen.Shortest(shape.Name, uint64(seed), gen.Size{Squares: 9 + seed*seed/20})
			if err != nil {
				t.Fatal(err)
			}
			difftest.Track(t, solver, track)
		}
	}
}

func TestQueueWrapsOnALongChain(t *testing.T) {
	track := make(naive.Track, 30_000)
	for i := range track {
		track[i] = naive.Square{Letter: 'R'}
	}
	track[0].Letter, track[len(track)-1].Letter = 'S', 'E'
	difftest.Track(t, new(engine.Solver), track)
}

// Each R has six squares after it that lead to six more Rs, so the last level
// overfills the queue, by which time it has wrapped.
func TestQueueGrowsOnAWideTree(t *testing.T) {
	const groups = 12_000
	track := make(naive.Track, 7*groups+1)
	for i := range 7 * groups {
		if group, child := i/7, i%7; child == 0 {
			track[i].Letter = 'R'
		} else if target := 6*group + child; target < groups {
			track[i].Number = 7*target - i
		}
	}
	track[0].Letter, track[7*groups].Letter = 'S', 'E'
	solver := new(engine.Solver)
	difftest.Track(t, solver, track)
	track[7*groups-1].Number = 1
	difftest.Track(t, new(engine.Solver), track)
	difftest.Track(t, solver, track)
}

func TestExtremeMovesAreDeadEnds(t *testing.T) {
	track := naive.Track{{Letter: 'E'}, {Letter: 'S'}, {Number: math.MaxInt32}, {Number: -math.MaxInt32}, {Number: math.MaxInt32 - 3}}
	difftest.Track(t, new(engine.Solver), track)
}

func TestTrackRefusesWrongArguments(t *testing.T) {
	var track engine.Track
	var solver engine.Solver
	solve := func(t *engine.Track) error { _, err := solver.Solve(t); return err }
	for i, step := range []struct{ got, want error }{
		{solve(nil), engine.ErrTrack},
		{solve(&track), engine.ErrTrack},
		{track.Append(engine.Square{Kind: engine.Start}), nil},
		{solve(&track), engine.ErrTrack},
		{track.Append(engine.Square{Kind: engine.Start}), engine.ErrTrack},
		{track.Append(engine.Square{Kind: engine.End, Move: 1}), engine.ErrSquare},
		{track.Append(engine.Square{Kind: engine.End}), nil},
		{track.Append(engine.Square{Kind: engine.End}), engine.ErrTrack},
		{track.Append(engine.Square{Kind: 9}), engine.ErrSquare},
		{track.Append(engine.Square{Move: math.MinInt32}), engine.ErrSquare},
		{track.Reset(-1), engine.ErrTrack},
		{track.Reset(engine.MaxSquares + 1), engine.ErrTrack},
	} {
		if !errors.Is(step.got, step.want) {
			t.Errorf("step %d: got %v, want %v", i, step.got, step.want)
		}
	}
	if _, ok := track.Square(3); ok || track.Len() != 2 || solver.Path() != nil || solver.Reached(1) {
		t.Errorf("a refused call changed something; the track has %d squares", track.Len())
	}
	for track.Len() < engine.MaxSquares {
		track.Append(engine.Square{})
	}
	if err := track.Append(engine.Square{}); !errors.Is(err, engine.ErrTrack) {
		t.Errorf("one square too many: got %v", err)
	}
}

func TestAppendMoves(t *testing.T) {
	var track engine.Track
	if err := track.AppendMoves([]int32{engine.FreeThrow, -7}); err != nil {
		t.Fatal(err)
	}
	first, _ := track.Square(1)
	second, _ := track.Square(2)
	if first != (engine.Square{Kind: engine.Throw}) || second != (engine.Square{Move: -7}) {
		t.Errorf("got %+v and %+v", first, second)
	}
	if err := track.AppendMoves(make([]int32, engine.MaxSquares-1)); !errors.Is(err, engine.ErrTrack) || track.Len() != 2 {
		t.Errorf("one square too many: got %v, and %d squares", err, track.Len())
	}
	if err := track.AppendMoves(make([]int32, engine.MaxSquares-2)); err != nil {
		t.Errorf("the most squares: got %v", err)
	}
}

func TestPathAndReachedOutliveTheTrack(t *testing.T) {
	var solver engine.Solver
	track := difftest.EngineTrack(t, naive.Track{{Letter: 'E'}, {Letter: 'S'}, {Letter: 'R'}, {Number: -3}})
	solver.Solve(track)
	track.Reset(4)
	track.AppendMoves([]int32{1, 1, 1, 1})
	want := []engine.Turn{{From: 2, To: 4, Roll: 2}, {From: 4, To: 1}}
	if got := solver.Path(); !slices.Equal(got, want) || !solver.Reached(3) {
		t.Errorf("got %v, want %v; Reached(3) = %v", got, want, solver.Reached(3))
	}
}

func TestASearchStopsWithTheWinningTurn(t *testing.T) {
	var solver engine.Solver
	track := append(naive.Track{{Letter: 'S'}, {Letter: 'E'}}, slices.Repeat(naive.Track{{Letter: 'R'}}, 9)...)
	difftest.Track(t, &solver, track)
	if !solver.Reached(7) || solver.Reached(8) {
		t.Errorf("Reached(7) = %v and Reached(8) = %v after one throw", solver.Reached(7), solver.Reached(8))
	}
}

func TestTrackGivesItsSquaresBack(t *testing.T) {
	var track engine.Track
	squares := []engine.Square{{Kind: engine.End}, {Move: -1}, {Kind: engine.Throw}, {Kind: engine.Start}, {}}
	for i, want := range squares {
		track.Append(want)
		if got, ok := track.Square(i + 1); got != want || !ok {
			t.Errorf("square %d is %+v, want %+v", i+1, got, want)
		}
	}
	if start, end := track.Ends(); start != 4 || end != 1 {
		t.Errorf("Ends() = %d, %d; want 4, 1", start, end)
	}
}

func TestAFailedSolveForgetsTheTrackBefore(t *testing.T) {
	var solver engine.Solver
	difftest.Track(t, &solver, naive.Track{{Letter: 'S'}, {Letter: 'E'}})
	if _, err := solver.Solve(new(engine.Track)); err == nil || solver.Path() != nil || solver.Reached(1) {
		t.Errorf("got %v, the path %v, and Reached(1) = %v", err, solver.Path(), solver.Reached(1))
	}
}

func TestKindsHaveNames(t *testing.T) {
	if got := fmt.Sprint(engine.Forced, engine.Throw, engine.Start, engine.End, engine.Kind(9)); got != "Forced Throw Start End Kind(9)" {
		t.Errorf("got %s", got)
	}
}
