package uva_test

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
	"testing"
	"testing/iotest"

	"example.com/snl/engine"
	"example.com/snl/engine/uva"
	"example.com/snl/fastio"
	"example.com/snl/internal/gen"
	"example.com/snl/internal/naive"
	"example.com/snl/internal/testkit/difftest"
)

// answer returns the judge's lines for cases that end on the given squares.
func answer(cases ...[]int) []byte {
	var out []byte
	for _, squares := range cases {
		for i, square := range squares {
			out = fmt.Appendf(out, "Position of player %d is %d.\n", i+1, square)
		}
	}
	return out
}

func TestRulesAndAcceptedInput(t *testing.T) {
	for name, c := range map[string]struct {
		input string
		want  [][]int
	}{
		"a roll past 100 stops there and wins": {"1/2 1 4/2 97/1/3/6/1", [][]int{{100, 4}}},
		"a ladder wins in mid-round":           {"1/3 1 3/4 100/2/3/1", [][]int{{3, 100, 1}}},
		"rolls after a win are consumed":       {"2/1 1 3/2 100/1/2/3/1 0 1/2", [][]int{{100}, {3}}},
		"each case has its own board":          {"2/1 1 1/2 50/1/1 0 1/1", [][]int{{50}, {2}}},
		"jumps do not chain":                   {"1/1 2 1/2 40/40 60/1", [][]int{{40}}},
		"the later jump stands":                {"1/1 2 1/2 40/2 60/1", [][]int{{60}}},
		"a jump to itself cancels":             {"1/1 2 1/2 40/2 2/1", [][]int{{2}}},
		"square 1 is not jumped from":          {"1/2 1 1/1 50/1", [][]int{{2, 1}}},
		"no number of cases":                   {"1 0 1/3//2 1 2/2 9/1 2", [][]int{{4}, {9, 3}}},
		"two numbers on the first line":        {"1 1/0 1/3", [][]int{{4}}},
		"four numbers on the first line":       {"1 1 0 1/3", [][]int{{4}}},
		"commas throughout":                    {"1,2,0,1/3", [][]int{{4, 1}}},
		"a line that is cleared late":          {"1/2,1,1,3,100/2", [][]int{{100, 1}}},
		"rolls among held tokens":              {"1,100,0,2,3,4", [][]int{append([]int{4, 5}, slices.Repeat([]int{1}, 98)...)}},
		"mixed separators with no comma":       {"1 100;0 1/3", [][]int{append([]int{4}, slices.Repeat([]int{1}, 99)...)}},
		"a fence after cases with no number":   {"```/1 0 1/3/1 0 1/4/```", [][]int{{4}, {5}}},
		"no cases":                             {"0", nil},
		"zero counts":                          {"3/1 0 0/0 1 1/2 3/6/1 0 1/1", [][]int{{1}, {2}}},
	} {
		t.Run(name, func(t *testing.T) {
			var out bytes.Buffer
			if err := uva.Run(bytes.NewReader(difftest.Lines(c.input)), &out); err != nil {
				t.Fatal(err)
			}
			difftest.SameText(t, out.Bytes(), answer(c.want...))
			difftest.Replay(t, difftest.Lines(c.input), 1)
		})
	}
}

func TestRefusals(t *testing.T) {
	for _, c := range []struct {
		input, place, words string
		kind                error
		printed             []int
	}{
		{"", "2:1", "empty", fastio.ErrEmpty, nil},
		{"Sample Input", "2:1", "empty, or has only titles", fastio.ErrEmpty, nil},
		{"Cases: 1/1 0 1/2", "1:8", "own line", fastio.ErrSyntax, nil},
		{"3/1 0 1/2", "4:1", "case 2: input ends early: cases declared 3, found 1", fastio.ErrTruncated, []int{3}},
		{"1/1 0", "3:1", "case 1: input ends early: a header has 3 numbers (players, jumps, rolls), found 2", fastio.ErrTruncated, nil},
		{"1/1 3 0/2 9/4", "5:1", "jumps declared 3, found 1", fastio.ErrTruncated, nil},
		{"2/1 0 1/2/1 0 5/1/2", "7:1", "case 2: input ends early: rolls declared 5, found 2", fastio.ErrTruncated, []int{3}},
		{"1/1 2147483647 2147483647", "3:1", "jumps declared 2147483647, found 0", fastio.ErrTruncated, nil},
		{"1/1 0 1/2/5", "4:1", `"5" follows the last case; a count`, fastio.ErrExtra, []int{3}},
		{"0 7", "1:3", `"7" follows`, fastio.ErrExtra, nil},
		{"1 0 1/2/1/0/1/3", "3:1", "alone on a line", fastio.ErrExtra, []int{3}},
		{"1 0 1/2 1 0 1/3", "2:3", "alone on a line", fastio.ErrExtra, []int{3}},
		{"1 0 1/2/1 0 1 3", "3:5", "alone on a line", fastio.ErrExtra, []int{3}},
		{"1 0 3/2/1 0 1/3", "3:3", "roll 0", fastio.ErrRange, nil},
		{"1 0 2/2/1 1 1/3 9/2", "3:3", "may be wrong, either way", fastio.ErrExtra, []int{4}},
		{"1,500 1 3/4 20/3/4/5", "1:1", "thousands", fastio.ErrSyntax, nil},
		{"1/2 1 1,200/4 20/3", "2:1", "thousands", fastio.ErrSyntax, nil},
		{"1/1\u202f500;1;3;;/4 20/3", "2:1", "thousands", fastio.ErrSyntax, nil},
		{"1 0 1/2/1\u00a0500 0 1/3", "3:1", "thousands", fastio.ErrSyntax, []int{3}},
		{"3/1 0 1/2/ 1 0 0,200/0 0", "4:2", "thousands", fastio.ErrSyntax, []int{3}},
		{"1,500" + strings.Repeat(" ", 5000) + "1 3/4 20/3/4/5", "1:1", "thousands", fastio.ErrSyntax, nil},
		{"1/1" + strings.Repeat(" ", 5000) + "1,500 3", "2:1", "thousands", fastio.ErrSyntax, nil},
		{"1,900 0 0", "1:1", "thousands", fastio.ErrSyntax, nil},
		{"1,500 0 0\x1a", "1:1", "thousands", fastio.ErrSyntax, nil},
		{"+1,500 0 0", "1:1", "thousands", fastio.ErrSyntax, nil},
		{"1" + strings.Repeat(",100", 30) + " 1 3", "1:1", "thousands", fastio.ErrSyntax, nil},
		{"1/1" + strings.Repeat(",100", 30), "2:11", "jump start 100", fastio.ErrRange, nil},
		{"2/1,0,0,100," + strings.Repeat("1", 70), "2:11", "limit of 64", fastio.ErrLimit, []int{1}},
		{"1 2+3,000", "1:3", `"2+3" is not a number`, fastio.ErrSyntax, nil},
		{"1,234,567, 1, 3", "1:1", "thousands", fastio.ErrSyntax, nil},
		{"1/1\xa00 1/3", "2:1", "save the file as UTF-8", fastio.ErrSyntax, nil},
		{"0/\xe9", "2:1", "follows the last case; save the file as UTF-8", fastio.ErrExtra, nil},
		{"输入：1/1 0 1/2", "1:10", "own line", fastio.ErrSyntax, nil},
		{"```/1/1 0 1/4/```/2", "6:1", `"2" follows`, fastio.ErrExtra, []int{5}},
		{"1 0 1/4/```/1 0 1/4", "4:1", `"1" follows`, fastio.ErrExtra, []int{5}},
		{"1/1 0 2/4/```", "4:1", "Markdown fence", fastio.ErrSyntax, nil},
		{"1/1 0 1/4 ```", "3:3", "follows the last case", fastio.ErrExtra, []int{5}},
		{"1/1 9000 0" + strings.Repeat("/2 9", 8500), "8503:1", "jumps declared 9000, found 8500", fastio.ErrTruncated, nil},
		{"1/1 0 900" + strings.Repeat("/  1", 500) + " 7" + strings.Repeat("/  1", 399), "502:5", "roll 7", fastio.ErrRange, nil},
		{"x", "1:1", `case count "x" is not a number`, fastio.ErrSyntax, nil},
		{"1/1 0 2/3 3.5", "3:3", `roll "3.5"`, fastio.ErrSyntax, nil},
		{"1/1 1 0/4x 9", "3:1", `jump start "4x"`, fastio.ErrSyntax, nil},
		{"1/1 0 1 000", "2:7", "thousands", fastio.ErrSyntax, nil},
		{"1/001 0 0", "2:1", "thousands", fastio.ErrSyntax, nil},
		{"-1", "1:1", "case count -1 is outside the range 0 to 2,147,483,647", fastio.ErrRange, nil},
		{"1/-2 0 0", "2:1", "player count -2 is outside the range 0 to 20,000,000", fastio.ErrRange, nil},
		{"1/1 0 2/1/7", "4:1", "roll 7 is outside the range 1 to 6", fastio.ErrRange, nil},
		{"1/1 1 3/2 100/1/1/0", "6:1", "roll 0", fastio.ErrRange, nil},
		{"1/0 0 1/11", "3:1", "roll 11", fastio.ErrRange, nil},
		{"1/1 1 0/0 5", "3:1", "jump start 0 is outside the range 1 to 100", fastio.ErrRange, nil},
		{"1/1 1 0/5 101", "3:3", "jump end 101 is outside the range 1 to 100", fastio.ErrRange, nil},
		{"1/1 1 0/100 5", "3:1", "starts on 1 to 99", fastio.ErrRange, nil},
		{"1/1 2 0/4 9/100 5", "4:1", "starts on 1 to 99", fastio.ErrRange, nil},
		{"1/20000001 0 0", "2:1", "limit of 20,000,000", fastio.ErrLimit, nil},
		{"20000001 0 0", "1:1", "limit of 20,000,000", fastio.ErrLimit, nil},
		{"1/1 0 2147483648", "2:5", "limit of 2,147,483,647", fastio.ErrLimit, nil},
	} {
		t.Run(fmt.Sprintf("%.40s", c.input), func(t *testing.T) {
			var out bytes.Buffer
			difftest.Refusal(t, uva.Run(bytes.NewReader(difftest.Lines(c.input)), &out), c.kind, c.place, c.words)
			difftest.SameText(t, out.Bytes(), answer(c.printed))
			difftest.Replay(t, difftest.Lines(c.input), 1)
		})
	}
}

func TestOnlyANumberAtTheEndBlamesACount(t *testing.T) {
	for _, extra := range []string{"Output", "\u200b", "\x00", "4x", "-"} {
		err := uva.Run(strings.NewReader("0\n"+extra), io.Discard)
		if want := fmt.Sprintf("2:1: %q follows the last case", extra); err == nil || err.Error() != want {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}

func TestAFaultThatHidesTheFormOfTheInputNamesNoCase(t *testing.T) {
	for before, want := range map[string]bool{"": false, "1 ": false, "1 1 ": false, "1 100,200 ": true} {
		err := uva.Run(strings.NewReader(before+strings.Repeat("1", 70)), io.Discard)
		if !errors.Is(err, fastio.ErrLimit) || strings.Contains(err.Error(), "case 1") != want {
			t.Errorf("after %q: got %v", before, err)
		}
	}
}

func TestOneSeparatorThroughoutIsNotThousands(t *testing.T) {
	for _, gap := range []string{",", " ", "\u00a0"} {
		var out bytes.Buffer
		if err := uva.Run(strings.NewReader(strings.ReplaceAll("1 500 0 1 \n3\n", " ", gap)), &out); err != nil || bytes.Count(out.Bytes(), []byte("\n")) != 500 {
			t.Errorf("with %q: got %v", gap, err)
		}
	}
}

func TestALineThatLongLooksLikeThousandsLosesNoNumber(t *testing.T) {
	c := naive.Case{Players: 100, Rolls: gen.NewRand(1).Rolls(100)}
	for i := range 100 {
		c.Jumps = append(c.Jumps, naive.Jump{From: 90 + i%5, To: 100})
	}
	input := bytes.Join(bytes.Fields(gen.ReplayText(c)), []byte(","))
	var out bytes.Buffer
	if err := uva.Run(bytes.NewReader(input), &out); err != nil {
		t.Fatal(err)
	}
	difftest.SameText(t, out.Bytes(), naive.ReplayAnswer([]naive.Case{c}))
}

func TestEveryFormAndEverySplit(t *testing.T) {
	difftest.AtEveryTier(t, func() {
		r := gen.NewRand(1)
		cases := []naive.Case{gen.EndlessCase(r, 3, 9, 110), gen.FairCase(r, 1, 2, 130)}
		clean, want := gen.ReplayText(cases...), naive.ReplayAnswer(cases)
		d, w := new(uva.Decoder), new(fastio.Writer)
		for _, form := range difftest.Forms {
			t.Run(form.Name, func(t *testing.T) {
				input := form.Save(clean)
				for split := 1; split <= len(input); split++ {
					var out bytes.Buffer
					d.Reset(difftest.Chunks(input, split, len(input)))
					w.Reset(&out)
					if err := errors.Join(uva.Solve(d, w), d.End()); err != nil {
						t.Fatalf("split at %d: %v", split, err)
					}
					difftest.SameText(t, out.Bytes(), want)
				}
			})
		}
	})
}

func TestGeneratedInputs(t *testing.T) {
	difftest.Long(t)
	r := gen.NewRand(2)
	for _, shape := range gen.ReplayShapes() {
		for _, form := range difftest.Forms {
			size := gen.Size{Scale: 1 << r.Between(3, 13)}
			if shape.Name == gen.Max {
				size.Players, size.Rolls = r.Between(1, 1500), r.Between(1, 10_000)
			} else if shape.Large {
				size.Cases, size.Players, size.Rolls = 2, r.Between(1, 10), r.Between(4000, 20_000)
			}
			g, err := gen.NewReplay(shape.Name, r.Uint64(), size)
			if err != nil {
				t.Fatal(err)
			}
			difftest.Replay(t, form.Save(gen.ReplayText(g.All()...)), r.Between(1, 20_000))
		}
	}
}

func TestMoreJumpsThanABlockHolds(t *testing.T) {
	r, c := gen.NewRand(3), naive.Case{Players: 50}
	for range 10_000 {
		c.Jumps = append(c.Jumps, naive.Jump{From: r.Between(1, 99), To: r.Between(1, 100)})
	}
	c.Rolls = r.Rolls(100)
	difftest.Replay(t, gen.ReplayText(c))
}

func TestABadRollDeepInALongFileHasItsPlace(t *testing.T) {
	difftest.AtEveryTier(t, func() {
		for _, gap := range []string{"\n", "\r\n", "\r", " \n", " \r\n", "\n\n"} {
			for _, header := range []string{"1 0 200000", "50000 0 200000"} { // won early, and never won
				for before := 131072/(len(gap)+1) - 12; before < 131072/(len(gap)+1); before++ {
					input := "1\n" + header + strings.Repeat(gap+"1", before) + gap + "8" + strings.Repeat(gap+"1", 200)
					place := fmt.Sprintf("%d:1", 2+(before+1)*max(1, strings.Count(gap, "\n")))
					difftest.Refusal(t, uva.Run(strings.NewReader(input), io.Discard), fastio.ErrRange, place, "roll 8")
				}
			}
		}
	})
}

func TestTheStatementsMaximum(t *testing.T) {
	difftest.Long(t)
	g, _ := gen.NewReplay(gen.Max, 1, gen.Size{})
	input := gen.ReplayText(g.All()...)
	difftest.Replay(t, input)
	wantNoAllocations(t, input)
}

func wantNoAllocations(t *testing.T, input []byte) {
	t.Helper()
	src, d, w := new(bytes.Reader), new(uva.Decoder), new(fastio.Writer)
	allocs := testing.AllocsPerRun(5, func() {
		src.Reset(input)
		d.Reset(src)
		w.Reset(io.Discard)
		if uva.Solve(d, w) != nil || d.End() != nil {
			t.Error("refused")
		}
	})
	if allocs != 0 {
		t.Errorf("%v allocations, want 0", allocs)
	}
}

func TestWritePositionsOfEverySize(t *testing.T) {
	difftest.AtEveryTier(t, func() {
		positions := make([]uint8, 1100)
		squares := make([]int, len(positions))
		for i := range positions {
			positions[i], squares[i] = uint8(i*7), i*7%256
		}
		w := new(fastio.Writer)
		for n := range positions {
			var out bytes.Buffer
			w.Reset(&out)
			uva.WritePositions(w, positions[:n])
			w.Flush()
			difftest.SameText(t, out.Bytes(), answer(squares[:n]))
		}
	})
}

func TestHooksSeeEveryMoveBeforeAFault(t *testing.T) {
	d := uva.NewDecoder(bytes.NewReader(difftest.Lines("2/1 1 3/2 100/1/5/5/2 0 3/1/2/9")))
	var seen []string
	d.OnStart = func(c *uva.Case) { seen = append(seen, fmt.Sprint("case ", c.Number)) }
	d.OnMove = func(m engine.Move) { seen = append(seen, fmt.Sprint(m.Player, " to ", m.To)) }
	err := d.End()
	difftest.Refusal(t, err, fastio.ErrRange, "10:1", "case 2: roll 9")
	if got, want := strings.Join(seen, ", "), "case 1, 1 to 100, case 2, 1 to 2, 2 to 3"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
	if _, again := d.Next(); again != err {
		t.Errorf("then got %v, want the same error", again)
	}
}

func TestAFailedReadIsReportedWhereverItFalls(t *testing.T) {
	cause := errors.New("cable cut")
	for _, text := range []string{"Title/1/2 1 2/3 9/2/4", "1 0 1/2/1 0 1/3"} {
		input := difftest.Lines(text)
		for n := 0; n <= len(input); n++ {
			if err := uva.Run(io.MultiReader(bytes.NewReader(input[:n]), iotest.ErrReader(cause)), io.Discard); err != cause {
				t.Errorf("after %q: got %v", input[:n], err)
			}
		}
	}
}

func TestAFailedWriteIsReported(t *testing.T) {
	r, w := io.Pipe()
	r.Close()
	for _, input := range []string{"1 0 0", "100000 0 0", "1 0 0\nx"} {
		if err := uva.Run(strings.NewReader(input), w); err != io.ErrClosedPipe {
			t.Errorf("%q: got %v", input, err)
		}
	}
}

func TestSolveDoesNotReadPastTheLastItem(t *testing.T) {
	inputs := []string{"0\n", "1\n1 0 0\n", "1\r1 0 1\r2\r", "1 1 1 0 2 3 "}
	// Only many cases reach the fast routes. After a last CR, a reader must not look for an LF.
	for _, lineEnd := range []string{"\n", "\r\n", "\r"} {
		for _, text := range []string{usual, "1 0 0\n", caseText(3, 9, 500), caseText(120, 9, 20), caseText(3, 9, 5000)} {
			inputs = append(inputs, strings.ReplaceAll(counted(60, text), "\n", lineEnd))
		}
	}
	difftest.AtEveryTier(t, func() {
		for _, input := range inputs {
			past := &countingReader{}
			d := uva.NewDecoder(io.MultiReader(strings.NewReader(input), past))
			if err := uva.Solve(d, fastio.NewWriter(io.Discard)); err != nil || past.reads > 0 {
				t.Errorf("%.40q: %d reads past the end, %v", input, past.reads, err)
			}
		}
	})
}

type countingReader struct{ reads int }

func (c *countingReader) Read([]byte) (int, error) {
	c.reads++
	return 0, io.EOF
}
