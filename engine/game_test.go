package engine_test

import (
	"bytes"
	"errors"
	"fmt"
	"math"
	"testing"

	"example.com/snl/engine"
	"example.com/snl/internal/gen"
	"example.com/snl/internal/naive"
	"example.com/snl/internal/testkit/difftest"
)

func TestGamesAgreeWithTheReference(t *testing.T) {
	r, game := gen.NewRand(1), new(engine.Game)
	for range 1500 {
		players := r.Between(0, 1<<r.Between(0, 9))
		c := gen.FairCase(r, players, r.Between(0, 30), r.Between(0, 40*players+10))
		for range r.Between(0, 3) { // shared squares
			c.Jumps = append(c.Jumps, naive.Jump{From: r.Between(1, 99), To: r.Between(1, 100)})
		}
		difftest.Game(t, game, c, r.Between(1, 5000), r.Between(1, 100))
	}
}

func TestLongGamesThatEndLate(t *testing.T) {
	r, game := gen.NewRand(2), new(engine.Game)
	for players := 1; players <= 300; players += 1 + players/40*31 {
		for range 1 + 30/players {
			c := gen.EndlessCase(r, players, r.Between(5, 15), r.Between(1500, 12_000*min(players, 5)+1100*players))
			sizes := []int{r.Between(1, 9000), r.Between(1, 9000), r.Between(1, 20)}
			difftest.Game(t, game, c, sizes...)
			c.Rolls = append(c.Rolls, r.Rolls(r.Between(1, 500*players))...)
			difftest.Game(t, game, c, sizes...)
		}
	}
}

func TestStepReportsEachMove(t *testing.T) {
	var game engine.Game
	game.Reset(difftest.Board(t, []naive.Jump{{From: 3, To: 98}, {From: 98, To: 2}}), 2)
	for _, want := range []engine.Move{
		{Player: 1, Roll: 2, From: 1, Landed: 3, To: 98},
		{Player: 2, Roll: 1, From: 1, Landed: 2, To: 2},
		{Player: 1, Roll: 5, From: 98, Landed: 100, To: 100},
		{Roll: 4},
	} {
		if got, err := game.Step(want.Roll); got != want || err != nil {
			t.Errorf("got %+v, %v; want %+v", got, err, want)
		}
	}
	if winner, ok := game.Winner(); winner != 1 || !ok || game.RollsPlayed() != 3 {
		t.Errorf("winner %d after %d rolls, want 1 after 3", winner, game.RollsPlayed())
	}
}

func TestBoardJumps(t *testing.T) {
	var board engine.Board
	board.SetJump(5, 9)
	board.SetJump(5, 2)
	for from, want := range map[int]int{5: 2, 6: 0, 0: 0, -1: 0, 100: 0, 101: 0} {
		if to, ok := board.Jump(from); to != want || ok != (want != 0) {
			t.Errorf("Jump(%d) = %d, %v; want %d", from, to, ok, want)
		}
	}
}

func TestWrongArgumentsChangeNothing(t *testing.T) {
	var board engine.Board
	for _, jump := range [][2]int{{0, 5}, {5, 0}, {100, 5}, {5, 101}, {-1, 5}, {261, 7}, {math.MinInt, math.MaxInt}} {
		if err := board.SetJump(jump[0], jump[1]); !errors.Is(err, engine.ErrSquare) || board != (engine.Board{}) {
			t.Errorf("SetJump%v: got %v", jump, err)
		}
	}
	var game engine.Game
	game.Reset(nil, 2)
	for _, players := range []int{-1, engine.MaxPlayers + 1} {
		if err := game.Reset(&board, players); !errors.Is(err, engine.ErrPlayers) {
			t.Errorf("Reset with %d players: got %v", players, err)
		}
	}
	for _, roll := range []int{0, 7, 9, 129, 255, 257, -1} {
		if _, err := game.Step(roll); !errors.Is(err, engine.ErrRoll) {
			t.Errorf("Step(%d): got %v", roll, err)
		}
	}
	for at := range 200 {
		rolls := bytes.Repeat([]uint8{6}, 200) // would win before the end
		rolls[at] = []uint8{0, 7, 129}[at%3]
		if err := game.Play(rolls); !errors.Is(err, engine.ErrRoll) {
			t.Errorf("Play with %d at %d: got %v", rolls[at], at, err)
		}
	}
	if !bytes.Equal(game.Positions(), []uint8{1, 1}) || game.RollsPlayed() != 0 {
		t.Errorf("the game moved to %v", game.Positions())
	}
}

func TestZeroGameHasNoPlayers(t *testing.T) {
	var game engine.Game
	move, err := game.Step(3)
	if err != nil || move.Player != 0 || game.Play([]uint8{1, 2}) != nil || !game.Over() || len(game.Positions()) != 0 {
		t.Errorf("got %+v, %v", move, err)
	}
}

func TestACloneSharesNothing(t *testing.T) {
	c := gen.EndlessCase(gen.NewRand(3), 3, 9, 30_000)
	var game engine.Game
	game.Reset(difftest.Board(t, c.Jumps), c.Players)
	game.Play(c.Rolls[:20_000])
	clone := game.Clone()
	difftest.Game(t, &game, gen.EndlessCase(gen.NewRand(4), 3, 9, 30_000))
	clone.Play(c.Rolls[20_000:])
	if want := c.Play(); !bytes.Equal(clone.Positions(), want.Positions) || clone.RollsPlayed() != 30_000 {
		t.Errorf("the clone is at %v after %d rolls, want %v", clone.Positions(), clone.RollsPlayed(), want.Positions)
	}
}

func TestJumpsAreListedInOrder(t *testing.T) {
	board := difftest.Board(t, []naive.Jump{{From: 99, To: 2}, {From: 1, To: 100}, {From: 7, To: 7}, {From: 40, To: 50}})
	var got []int
	for from, to := range board.Jumps() {
		got = append(got, from, to)
	}
	for range board.Jumps() {
		break // an iterator that went on would panic
	}
	if fmt.Sprint(got) != "[1 100 40 50 99 2]" {
		t.Errorf("got %v", got)
	}
}

func TestNextPlayer(t *testing.T) {
	var game engine.Game
	if _, ok := game.NextPlayer(); ok {
		t.Error("a game with no players has a turn")
	}
	game.Reset(difftest.Board(t, []naive.Jump{{From: 3, To: 100}}), 2)
	for i, want := range []int{1, 2, 1, 0} {
		if player, ok := game.NextPlayer(); player != want || ok != (want != 0) {
			t.Errorf("after %d rolls: got %d, %v; want %d", i, player, ok, want)
		}
		game.Step(1)
	}
}

// walledCase has six snakes in a row, which hold a player who throws sixes on their tail.
func walledCase(tail, rolls int) naive.Case {
	c := naive.Case{Players: 1, Rolls: bytes.Repeat([]uint8{6}, rolls)}
	for head := 8; head <= 13; head++ {
		c.Jumps = append(c.Jumps, naive.Jump{From: head, To: tail})
	}
	return c
}

func TestACloneKeepsItsBoardWhenTheOriginalLeapsOnAnother(t *testing.T) {
	const half = 12_000 // whole leaps, so that no last roll puts a wrong square right
	first, second := walledCase(2, 2*half), walledCase(7, half)
	var game engine.Game
	game.Reset(difftest.Board(t, first.Jumps), first.Players)
	game.Play(first.Rolls[:half])
	clone := game.Clone()
	difftest.Game(t, &game, second)
	clone.Play(first.Rolls[half:])
	difftest.Outcome(t, clone, first)
}

func TestEveryLimitIsItselfAllowed(t *testing.T) {
	var game engine.Game
	var track engine.Track
	err := errors.Join(game.Reset(nil, engine.MaxPlayers), track.Reset(0), track.Reset(engine.MaxSquares))
	for _, roll := range []int{1, engine.MaxRoll} {
		_, stepErr := game.Step(roll)
		err = errors.Join(err, stepErr)
	}
	if err != nil {
		t.Error(err)
	}
}

func TestTheSameSizeAgainAllocatesNothing(t *testing.T) {
	const size = 6000
	var game engine.Game
	var track engine.Track
	var solver engine.Solver
	moves := make([]int32, size-2)
	allocs := testing.AllocsPerRun(2, func() {
		game.Reset(nil, size)
		track.Reset(size)
		track.Append(engine.Square{Kind: engine.Start})
		track.Append(engine.Square{Kind: engine.End})
		track.AppendMoves(moves)
		solver.Solve(&track)
	})
	if allocs != 0 {
		t.Errorf("%v allocations, want 0", allocs)
	}
}

func TestResetMakesRoomForAWholeTrack(t *testing.T) {
	allocs := testing.AllocsPerRun(2, func() {
		var track engine.Track
		track.Reset(1000)
		for range 1000 {
			track.Append(engine.Square{})
		}
	})
	if allocs != 1 {
		t.Errorf("%v allocations, want 1", allocs)
	}
}
