// Package difftest compares the core with the naive reference, and each kernel
// with plain code or its twin. The seeded tests and the fuzz targets share it.
package difftest

import (
	"bytes"
	"errors"
	"testing"

	"golang.org/x/exp/slices"

	"example.com/snl/engine"
	"example.com/snl/engine/codingame"
	"example.com/snl/engine/uva"
	"example.com/snl/fastio"
	"example.com/snl/internal/naive"
)

// Replay checks that uva.Run and Decoder.Next, at every tier and reading input in
// chunks of the given sizes, give what the reference does and refuse at the same place.
func Replay(t testing.TB, input []byte, sizes ...int) {
	t.Helper()
	cases, fault := naive.ParseReplay(input)
	answer := naive.ReplayAnswer(cases)
	AtEveryTier(t, func() {
		t.Helper()
		var out bytes.Buffer
		sameRefusal(t, input, uva.Run(Chunks(input, sizes...), &out), fault)
		SameText(t, out.Bytes(), answer)

		d := uva.NewDecoder(Chunks(input, sizes...))
		for _, want := range cases {
			c, err := d.Next()
			must(t, err)
			Outcome(t, &c.Game, want)
		}
		sameRefusal(t, input, d.End(), fault)
	})
}

// Shortest is Replay for codingame.Run. It also compares each square, and the best game.
func Shortest(t testing.TB, input []byte, sizes ...int) {
	t.Helper()
	track, fault := naive.ParseShortest(input)
	var answer []byte
	if fault == nil {
		answer = naive.ShortestAnswer(track)
		Track(t, new(engine.Solver), track)
	}
	AtEveryTier(t, func() {
		t.Helper()
		var out bytes.Buffer
		sameRefusal(t, input, codingame.Run(Chunks(input, sizes...), &out), fault)
		SameText(t, out.Bytes(), answer)
		if fault == nil {
			sameSquares(t, codingame.NewDecoder(Chunks(input, sizes...)), EngineTrack(t, track))
		}
	})
}

func sameSquares(t testing.TB, d *codingame.Decoder, want *engine.Track) {
	t.Helper()
	got, err := d.Decode()
	must(t, err)
	for number := 1; number <= max(got.Len(), want.Len()); number++ {
		gotSquare, _ := got.Square(number)
		if wantSquare, ok := want.Square(number); gotSquare != wantSquare || !ok {
			t.Fatalf("square %d is %+v, want %+v", number, gotSquare, wantSquare)
		}
	}
}

func sameRefusal(t testing.TB, input []byte, err error, fault *naive.Fault) {
	t.Helper()
	if err == nil && fault == nil {
		return
	}
	refusal, refused := errors.AsType[*fastio.InputError](err)
	if refused && fault != nil && refusal.Line == int64(fault.Line) && (fault.Column == 0 || refusal.Column == int64(fault.Column)) {
		return
	}
	t.Fatalf("got error %v, but the reference says %v, for %.300q", err, fault, input)
}

// SameText reports the first line at which two outputs differ.
func SameText(t testing.TB, got, want []byte) {
	t.Helper()
	for line := 1; !bytes.Equal(got, want); line++ {
		gotLine, gotRest, gotEnd := bytes.Cut(got, []byte("\n"))
		wantLine, wantRest, wantEnd := bytes.Cut(want, []byte("\n"))
		if !bytes.Equal(gotLine, wantLine) || gotEnd != wantEnd {
			t.Fatalf("line %d is %.100q (ended: %v), want %.100q (ended: %v)", line, gotLine, gotEnd, wantLine, wantEnd)
		}
		got, want = gotRest, wantRest
	}
}

// Game checks, at every tier, a game that gets its rolls in pieces of the given sizes.
func Game(t testing.TB, game *engine.Game, c naive.Case, sizes ...int) {
	t.Helper()
	AtEveryTier(t, func() {
		t.Helper()
		must(t, game.Reset(Board(t, c.Jumps), c.Players))
		for rolls, i := c.Rolls, 0; len(rolls) > 0; i++ {
			n := chunkSize(sizes, i, len(rolls))
			must(t, game.Play(rolls[:n]))
			rolls = rolls[n:]
		}
		Outcome(t, game, c)
	})
}

// Outcome checks a game that has had all of a case's rolls.
func Outcome(t testing.TB, game *engine.Game, c naive.Case) {
	t.Helper()
	want := c.Play()
	winner, _ := game.Winner()
	if winner != want.Winner || game.RollsPlayed() != int64(want.Played) || !bytes.Equal(game.Positions(), want.Positions) {
		t.Fatalf("%d players: winner %d after %d rolls at %.200x; want winner %d after %d at %.200x",
			c.Players, winner, game.RollsPlayed(), game.Positions(), want.Winner, want.Played, want.Positions)
	}
}

// Board returns the engine's form of a list of jumps.
func Board(t testing.TB, jumps []naive.Jump) *engine.Board {
	t.Helper()
	board := new(engine.Board)
	for _, jump := range jumps {
		must(t, board.SetJump(jump.From, jump.To))
	}
	return board
}

// EngineTrack returns the engine's form of a track.
func EngineTrack(t testing.TB, track naive.Track) *engine.Track {
	t.Helper()
	kinds := [256]engine.Kind{0: engine.Forced, 'R': engine.Throw, 'S': engine.Start, 'E': engine.End}
	result := new(engine.Track)
	for _, square := range track {
		must(t, result.Append(engine.Square{Kind: kinds[square.Letter], Move: square.Number}))
	}
	return result
}

// Track checks a solver's answer, its best game and, if there is none, what it reached.
func Track(t testing.TB, solver *engine.Solver, track naive.Track) {
	t.Helper()
	engineTrack := EngineTrack(t, track)
	turnsAlone, err := solver.Turns(engineTrack)
	must(t, err)
	noPath := solver.Path()
	turns, err := solver.Solve(engineTrack)
	must(t, err)
	if turnsAlone != turns || noPath != nil {
		t.Fatalf("Turns gave %d and the path %v, where Solve gives %d", turnsAlone, noPath, turns)
	}
	want := track.Best()
	wantTurns := len(want)
	if want == nil {
		wantTurns = engine.Impossible
		reachable := track.Reachable()
		for square := 0; square <= len(track)+1; square++ {
			if solver.Reached(square) != reachable[square] {
				t.Fatalf("Reached(%d) = %v on %v", square, solver.Reached(square), track[:min(len(track), 50)])
			}
		}
	}
	same := func(a engine.Turn, b naive.Turn) bool { return naive.Turn(a) == b }
	if path := solver.Path(); turns != wantTurns || !slices.EqualFunc(path, want, same) {
		t.Fatalf("got %d turns, want %d, or another path, on %v", turns, wantTurns, track[:min(len(track), 50)])
	}
}

func must(t testing.TB, err error) {
	if err != nil {
		t.Helper()
		t.Fatal(err)
	}
}
