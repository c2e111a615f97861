package uva_test

import (
	"bytes"
	"io"
	"strings"
	"testing"

	"golang.org/x/exp/slices"

	"example.com/snl/engine"
	"example.com/snl/engine/uva"
	"example.com/snl/fastio"
	"example.com/snl/internal/gen"
	"example.com/snl/internal/kernel"
	"example.com/snl/internal/naive"
	"example.com/snl/internal/testkit/difftest"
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
	for _, lineEnd := range []string{"\n", "\r\n"} {
		var cases []naive.Case
		difftest.AtEveryTier(t, func() { // each has limits of its own
			for step := -20; step <= 20; step++ {
				cases = append(cases, gen.FairCase(r, kernel.MaxAnswerPlayers+step, 3, 5))
				for _, players := range []int{3, 20, 40} {
					const jumps = 9
					limit := kernel.BestTapeNumbers(len(lineEnd) > 1)
					cases = append(cases, gen.FairCase(r, players, jumps, limit-2*jumps+step))
				}
			}
		})
		difftest.Replay(t, bytes.ReplaceAll(gen.ReplayText(cases...), []byte("\n"), []byte(lineEnd)))
	}
}

func TestThousandsAmongSmallCases(t *testing.T) {
	others := strings.Repeat(usual, 20)
	for _, odd := range []string{"1 0 0,200\n0 0\n", "1,100 0 0\n", "2 1 1,100\n4 9\n", "2,1,1\n4,100\n3\n1 0 0\n", "1,0,0\n200,0,0\n"} {
		difftest.Replay(t, []byte("42\n"+others+odd+others))
	}
}

func TestNextGivesWholeCasesAsHooksComeAndGo(t *testing.T) {
	difftest.AtEveryTier(t, func() {
		cases := difftest.SmallCases(gen.NewRand(6), 600)
		d := uva.NewDecoder(difftest.Chunks(gen.ReplayText(cases...), 9000))
		starts := 0
		for i, want := range cases {
			d.OnStart = nil
			if i%50 == 49 { // a hook may come and go between calls
				d.OnStart = func(*uva.Case) { starts++ }
			}
			c, err := d.Next()
			if err != nil {
				t.Fatal(err)
			}
			if c.Number != int64(i+1) || c.Players != want.Players || c.Jumps != len(want.Jumps) || c.Rolls != len(want.Rolls) {
				t.Fatalf("case %d has the number %d and the header %d %d %d", i+1, c.Number, c.Players, c.Jumps, c.Rolls)
			}
			if c.Board != *difftest.Board(t, want.Jumps) {
				t.Fatalf("case %d has another board", i+1)
			}
			difftest.Outcome(t, &c.Game, want)
		}
		if err := d.End(); err != nil || starts != 12 {
			t.Errorf("got %v, after %d calls of the hook; want 12", err, starts)
		}
	})
}

func TestResetDropsAnOpenTape(t *testing.T) {
	d := uva.NewDecoder(bytes.NewReader(gen.ReplayText(difftest.SmallCases(gen.NewRand(7), 50)...)))
	for range 5 {
		d.Next()
	}
	d.Reset(strings.NewReader("1\n1 0 1\n3\n"))
	var out bytes.Buffer
	if err := uva.Solve(d, fastio.NewWriter(&out)); err != nil {
		t.Fatal(err)
	}
	difftest.SameText(t, out.Bytes(), answer([]int{4}))
}

func TestDamageAtEveryByteOfSmallCases(t *testing.T) {
	difftest.Long(t)
	r := gen.NewRand(2)
	ends := naive.Case{Players: 2, Jumps: []naive.Jump{{From: 3, To: 100}, {From: 99, To: 1}, {From: 4, To: 100}}, Rolls: r.Rolls(9)}
	clean := gen.ReplayText(gen.FairCase(r, 1, 1, 1), ends, naive.Case{Players: 1}, gen.FairCase(r, 3, 9, 18), ends)
	for _, text := range [][]byte{clean, bytes.ReplaceAll(clean, []byte("\n"), []byte("\r\n"))} {
		for at := range text {
			for _, damage := range []string{"0", "1", "7", "00", "10", "x", "-", " ", "\r", ",200", ",100", ",100\n"} {
				difftest.Replay(t, slices.Insert(bytes.Clone(text), at, []byte(damage)...))
				difftest.Replay(t, slices.Replace(bytes.Clone(text), at, at+1, []byte(damage)...))
			}
		}
	}
}

// The tape, the first batch and the rest of the rolls each end somewhere in these.
func TestAWinOrDamageAtEveryRollOfABegunCase(t *testing.T) {
	const rolls = kernel.MaxTapeNumbers + 20
	r := gen.NewRand(8)
	for at := 0; at < rolls; at += 1 + at/250*7 {
		c := difftest.WonAt(r, 1+at%7, rolls, at)
		difftest.Replay(t, gen.ReplayText(c, c))
		c.Rolls[at] = 7
		difftest.Replay(t, gen.ReplayText(gen.FairCase(r, 2, 9, rolls), c))
	}
}

func TestOddCountsOfALongCase(t *testing.T) {
	rolls := strings.Repeat("3\n", 600)
	for _, header := range []string{"1 0 0600", "1 0 1,600", "0 0 600", "1 0 601", "1 0 100000600", "1 0 99999999999", "20000001 0 600", "1 250 600"} {
		difftest.Replay(t, []byte("2\n"+usual+header+"\n"+rolls))
	}
}

func TestChangingACaseDoesNotChangeTheDecoding(t *testing.T) {
	spoil := func(c *uva.Case) { c.Number, c.Players, c.Jumps, c.Rolls = 9, 9, 9, 9 }
	for _, hook := range []func(*uva.Case){nil, spoil} {
		d := uva.NewDecoder(strings.NewReader("3\n" + usual + usual))
		d.OnStart = hook
		for range 2 {
			c, err := d.Next()
			if err != nil || !bytes.Equal(c.Game.Positions(), []uint8{25, 6}) {
				t.Fatalf("got %v, %v", c, err)
			}
			spoil(c)
		}
		difftest.Refusal(t, d.End(), fastio.ErrTruncated, "14:1", "case 3: input ends early: cases declared 3, found 2")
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
