package uva_test

import (
	"bytes"
	"fmt"
	"io"
	"slices"
	"strings"
	"testing"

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

func TestCasesOnBothSidesOfWhatTheKernelsTake(t *testing.T) {
	r := gen.NewRand(5)
	var cases []naive.Case
	for step := -2; step <= 2; step++ {
		manyJumps := gen.FairCase(r, 3, 0, 50)
		for range kernel.MaxHeadJumps + step {
			manyJumps.Jumps = append(manyJumps.Jumps, naive.Jump{From: r.Between(1, 99), To: r.Between(1, 100)})
		}
		limits := []naive.Case{manyJumps, gen.FairCase(r, kernel.MaxAnswerPlayers+step, 3, 500)}
		for _, players := range []int{1, 3, 40, 200} {
			limits = append(limits, gen.EndlessCase(r, players, 9, kernel.MaxAnswerRolls+step))
			difftest.AtEveryTier(t, func() { // each has limits of its own
				limits = append(limits, gen.FairCase(r, players, 9, kernel.BestHeadRolls(false)+step))
				limits = append(limits, gen.FairCase(r, players, 9, kernel.BestHeadRolls(true)+step))
			})
		}
		// Small cases stand between the others, so that no shortcut is backing off.
		for _, c := range limits {
			cases = append(cases, slices.Repeat([]naive.Case{gen.FairCase(r, 2, 1, 20)}, 5)...)
			cases = append(cases, c)
		}
	}
	for _, lineEnd := range []string{"\n", "\r\n", " \r\n", ";;\r\n"} {
		difftest.Replay(t, bytes.ReplaceAll(gen.ReplayText(cases...), []byte("\n"), []byte(lineEnd)))
	}
	// The head takes the most rolls once it has seen that they are ragged.
	cases = append([]naive.Case{gen.FairCase(r, 2, 1, 200)}, cases...)
	difftest.Replay(t, bytes.ReplaceAll(gen.ReplayText(cases...), []byte("1\n"), []byte("1 \n")))
}

// amid puts some cases, whose lines end with slashes, between usual ones, where the shortcuts
// are at work. The first of its lines is line 122, or 121 if the input has no number of cases.
func amid(odd string, cases int, withCount bool) []byte {
	others := strings.Repeat(usual, 20)
	text := others + string(difftest.Lines(odd)) + others
	if withCount {
		text = fmt.Sprintln(40+cases) + text
	}
	return []byte(text)
}

func TestOddCasesThatAreAcceptedAmidUsualOnes(t *testing.T) {
	for odd, cases := range map[string]int{
		"1,0,0,200/0 0": 2, "1,0,0/200,0,0": 2, "2,1,1/4,100/3": 1, "1 0 1,3": 1, "1,0,200" + strings.Repeat("/3", 200): 1,
		"01 01 02/03 04/02/03": 1, "1 2 1/1 100/99 1/1": 1, "1/0/1/3": 1, "1 0 1 3 1 0 1 4": 2, "0 0 1/3": 1, "1 1 0/4 9": 1,
	} {
		input := amid(odd, cases, true)
		if err := uva.Run(bytes.NewReader(input), io.Discard); err != nil {
			t.Errorf("%q: %v", odd, err)
		}
		difftest.Replay(t, input)
	}
}

func TestOddCasesThatAreRefusedAmidUsualOnes(t *testing.T) {
	for _, c := range []struct {
		odd, place, words string
		kind              error
		withCount         bool
	}{
		{"2 1,100 9/4 9/3", "122:1", "thousands", fastio.ErrSyntax, true},
		{"1 0 0,200/0 0", "122:1", "thousands", fastio.ErrSyntax, true},
		{"1 0,200 3" + strings.Repeat("/3", 199), "122:1", "thousands", fastio.ErrSyntax, true},
		{"1,100 0 0", "122:1", "thousands", fastio.ErrSyntax, true},
		{"2 1 1,100/4 9", "122:1", "thousands", fastio.ErrSyntax, true},
		{"1 0 003/3/3/3", "122:5", "begins with 0", fastio.ErrSyntax, true},
		{"1 1 1/003 9/3", "123:1", "begins with 0", fastio.ErrSyntax, true},
		{"1 0 2/3/003", "124:1", "begins with 0", fastio.ErrSyntax, true},
		{"1 1 1/0 9/3", "123:1", "jump start 0", fastio.ErrRange, true},
		{"1 1 1/100 9/3", "123:1", "jump start 100", fastio.ErrRange, true},
		{"1 1 1/4 0/3", "123:3", "jump end 0", fastio.ErrRange, true},
		{"1 1 1/4 101/3", "123:3", "jump end 101", fastio.ErrRange, true},
		{"1 0 1/7", "123:1", "roll 7", fastio.ErrRange, true},
		{"1 1 3/2 100/1/1/7", "126:1", "roll 7", fastio.ErrRange, true},
		{"1 1 3/2 100/1/1/11", "126:1", "roll 11", fastio.ErrRange, true},
		{"1 0 1 3", "121:5", "alone on a line", fastio.ErrExtra, false},
		{"1 0/1/3", "121:3", "alone on a line", fastio.ErrExtra, false},
	} {
		difftest.AtEveryTier(t, func() {
			var out bytes.Buffer
			err := uva.Run(bytes.NewReader(amid(c.odd, 1, c.withCount)), &out)
			difftest.Refusal(t, err, c.kind, c.place, c.words)
			difftest.Refusal(t, err, c.kind, c.place, "case 21: ")
			difftest.SameText(t, out.Bytes(), bytes.Repeat(answer([]int{25, 6}), 20))
		})
	}
}

func TestWithNoNumberOfCasesAHeaderMustBeginItsLine(t *testing.T) {
	difftest.Replay(t, amid("1 0 1/3 1 0 1/3", 2, false))
}

func TestTheShortcutsCountEachKindOfLineEnd(t *testing.T) {
	for lineEnd, lines := range map[string]int{"\n": 1, "\r": 1, "\r\n": 1, "\n\r": 2} {
		input := bytes.ReplaceAll(amid("1 0 2/3 7", 1, true), []byte("\n"), []byte(lineEnd))
		difftest.AtEveryTier(t, func() {
			place := fmt.Sprintf("%d:3", 1+122*lines)
			difftest.Refusal(t, uva.Run(bytes.NewReader(input), io.Discard), fastio.ErrRange, place, "roll 7")
			difftest.Refusal(t, uva.NewDecoder(bytes.NewReader(input)).End(), fastio.ErrRange, place, "roll 7")
		})
	}
}

// A fault on the line of a case's last roll shows where the shortcuts left the column.
func TestTheShortcutsStopJustAfterTheLastDigit(t *testing.T) {
	difftest.Replay(t, amid("1 0 1/3/1 0 1/  4 x", 3, true))
	difftest.Replay(t, bytes.ReplaceAll(amid("1 0 1/7", 1, true), []byte("\n"), []byte(" ")))
}

// The tokens of a line that may have thousands are held, and can reach into the next case.
// In the second input, the text after the held tokens looks like a case of its own.
func TestTheShortcutsWaitForHeldTokens(t *testing.T) {
	difftest.Replay(t, amid("1,0,0,100,1,1/4 9/3", 2, true))
	difftest.Replay(t, amid("+1,0,0,1/1 1/2 1/2", 2, true))
}

func TestAReadMayEndAtAnyByteOfSmallCases(t *testing.T) {
	input := []byte(counted(12, usual, "1 1 2\r\n3 10\r\n2\r\n1\r\n") + "12")
	for split := 1; split < len(input); split++ {
		difftest.Replay(t, input, split, len(input))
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

func TestResetDropsInputThatWasReadAhead(t *testing.T) {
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
	clean = append(clean, bytes.Repeat([]byte("\n"), kernel.AnswerReach)...)
	for _, text := range [][]byte{clean, bytes.ReplaceAll(clean, []byte("\n"), []byte("\r\n"))} {
		for at := range text {
			for _, damage := range []string{"0", "1", "7", "00", "10", "x", "-", " ", "\r", ",200", ",100", ",100\n"} {
				difftest.Replay(t, slices.Insert(bytes.Clone(text), at, []byte(damage)...))
				difftest.Replay(t, slices.Replace(bytes.Clone(text), at, at+1, []byte(damage)...))
			}
		}
	}
}

// The head, the first batch and the rest of the rolls each end somewhere in these.
func TestAWinOrDamageAtEveryRollOfALongerCase(t *testing.T) {
	const rolls = 720
	r := gen.NewRand(8)
	for at := 0; at < rolls; at += 1 + at/250*7 {
		c := difftest.WonAt(r, 1+at%7, rolls, at)
		difftest.Replay(t, gen.ReplayText(c, c, c))
		c.Rolls[at] = 7
		difftest.Replay(t, gen.ReplayText(gen.FairCase(r, 2, 9, rolls), c, c))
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
