package uva_test

import (
	"bytes"
	"io"
	"testing"

	"golang.org/x/exp/slices"

	"example.com/snl/engine"
	"example.com/snl/engine/uva"
	"example.com/snl/fastio"
	"example.com/snl/internal/difftest"
	"example.com/snl/internal/gen"
	"example.com/snl/internal/naive"
)

func TestSmallCasesInEveryForm(t *testing.T) {
	r := gen.NewRand(1)
	clean := gen.ReplayText(difftest.SmallCases(r, 300)...)
	for _, form := range difftest.Forms {
		difftest.Replay(t, form.Save(clean), r.Between(1, 20_000))
	}
	// The line of a fault at the very end shows that every line was counted.
	difftest.Replay(t, append(gen.ReplayText(difftest.SmallCases(r, 2000)...), "  1 0 1 3\n"...))
}

func TestCasesOnBothSidesOfWhatATapeTakes(t *testing.T) {
	r := gen.NewRand(5)
	var cases []naive.Case
	for step := range 100 {
		cases = append(cases, gen.FairCase(r, 980+step, 3, 5), gen.FairCase(r, 3, 9, 1440+step))
	}
	difftest.Replay(t, gen.ReplayText(cases...))
}

func TestDamageAtEveryByteOfSmallCases(t *testing.T) {
	r := gen.NewRand(2)
	ends := naive.Case{Players: 2, Jumps: []naive.Jump{{From: 3, To: 100}, {From: 99, To: 1}, {From: 4, To: 100}}, Rolls: r.Rolls(9)}
	clean := gen.ReplayText(gen.FairCase(r, 1, 1, 1), ends, naive.Case{Players: 1}, gen.FairCase(r, 3, 9, 18), ends)
	for _, text := range [][]byte{clean, bytes.ReplaceAll(clean, []byte("\n"), []byte("\r\n"))} {
		for at := range text {
			for _, damage := range []string{"0", "1", "7", "00", "10", "x", "-", " ", "\r", ",200"} {
				difftest.Replay(t, slices.Insert(bytes.Clone(text), at, []byte(damage)...))
				difftest.Replay(t, slices.Replace(bytes.Clone(text), at, at+1, []byte(damage)...))
			}
		}
	}
}

func TestSolveCallsAHookForEverySmallCase(t *testing.T) {
	cases := difftest.SmallCases(gen.NewRand(3), 50)
	input, wantMoves := gen.ReplayText(cases...), 0
	for _, c := range cases {
		wantMoves += c.Play().Played
	}
	starts, moves := 0, 0
	starting, moving := uva.NewDecoder(bytes.NewReader(input)), uva.NewDecoder(bytes.NewReader(input))
	starting.OnStart = func(*uva.Case) { starts++ }
	moving.OnMove = func(engine.Move) { moves++ }
	uva.Solve(starting, fastio.NewWriter(io.Discard))
	uva.Solve(moving, fastio.NewWriter(io.Discard))
	if starts != len(cases) || moves != wantMoves {
		t.Errorf("saw %d cases and %d moves, want %d and %d", starts, moves, len(cases), wantMoves)
	}
}

func TestSmallCasesDoNotAllocate(t *testing.T) {
	clean := gen.ReplayText(difftest.SmallCases(gen.NewRand(4), 3000)...)
	for _, input := range [][]byte{clean, bytes.ReplaceAll(clean, []byte(" "), []byte("\u00a0"))} {
		wantNoAllocations(t, input)
	}
}
