package codingame_test

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"strings"
	"testing"
	"testing/iotest"

	"golang.org/x/exp/slices"

	"example.com/snl/engine"
	"example.com/snl/engine/codingame"
	"example.com/snl/fastio"
	"example.com/snl/internal/gen"
	"example.com/snl/internal/statement"
	"example.com/snl/internal/testkit/difftest"
)

const sample = "11/S/1/R/4/3/4/3/-5/2/-4/E"

func solve(t *testing.T, src io.Reader) string {
	t.Helper()
	var out strings.Builder
	if err := codingame.Run(src, &out); err != nil {
		t.Fatal(err)
	}
	return out.String()
}

func TestRules(t *testing.T) {
	for name, c := range map[string]struct{ input, want string }{
		"a throw is at most 6":          {"8/S/R/R/R/R/R/R/E", "2"},
		"a throw goes forward":          {"2/E/S", "impossible"},
		"a forced move is a turn":       {"4/E/-1/S/-2", "3"},
		"passing E does not win":        {"9/S/0/0/0/0/0/2/E/0", "impossible"},
		"a move does not stop at N":     {"8/S/0/0/0/0/0/5/E", "impossible"},
		"a move does not stop at 1":     {"3/E/S/-5", "impossible"},
		"numbers beyond the statement":  {"4/E/S/2147483647/-3", "2"},
		"a board of the greatest size":  {"1000000/S/" + strings.Repeat("1/", 999_998) + "E", "999994"},
		"a loop is left when it is met": {"4/E/S/1/-1", "impossible"},
	} {
		if got := solve(t, bytes.NewReader(difftest.Lines(c.input))); got != c.want+"\n" {
			t.Errorf("%s: got %q, want %s", name, got, c.want)
		}
	}
}

func TestEveryFormAndEverySplit(t *testing.T) {
	for _, form := range difftest.Forms {
		input := form.Save(difftest.Lines(sample))
		for split := 1; split <= len(input); split++ {
			if got := solve(t, difftest.Chunks(input, split, len(input))); got != "3\n" {
				t.Fatalf("%s, split at %d: got %q", form.Name, split, got)
			}
		}
	}
}

func TestGeneratedInputs(t *testing.T) {
	for _, shape := range gen.ShortestShapes() {
		for seed, form := range difftest.Forms {
			track, _ := gen.Shortest(shape.Name, uint64(seed), gen.Size{Squares: 9 + 20*seed})
			difftest.Shortest(t, form.Save(gen.ShortestText(track)), 1+seed)
		}
	}
}

func TestDamageAtEveryByteOfABoard(t *testing.T) {
	difftest.Long(t)
	track, _ := gen.Shortest("random", 1, gen.Size{Squares: 50})
	clean := gen.ShortestText(track)
	for _, text := range [][]byte{clean, bytes.ReplaceAll(clean, []byte("\n"), []byte("\r\n"))} {
		for at := range text {
			for _, damage := range []string{"0", "00", "1234567", "R", "S", "x", "-", "+", " ", "\r", "\u2212"} {
				difftest.Shortest(t, slices.Insert(bytes.Clone(text), at, []byte(damage)...))
				difftest.Shortest(t, slices.Replace(bytes.Clone(text), at, at+1, []byte(damage)...))
			}
		}
	}
}

// The line of a fault at the very end shows that every line was counted.
func TestALongBoardInEveryForm(t *testing.T) {
	r := gen.NewRand(1)
	track, _ := gen.Shortest("random", 2, gen.Size{Squares: statement.Squares})
	clean := gen.ShortestText(track)
	for _, form := range difftest.Forms {
		difftest.Shortest(t, form.Save(clean), r.Between(1, 20_000))
		difftest.Shortest(t, form.Save(append(clean, " R\nR\nR\nR\nR\nR\n"...)), r.Between(1, 20_000))
	}
}

func TestRefusals(t *testing.T) {
	for _, c := range []struct {
		input, place, words string
		kind                error
	}{
		{"# nothing", "2:1", "empty, or has only titles", fastio.ErrEmpty},
		{"Size = 2/S/E", "1:8", "own line", fastio.ErrSyntax},
		{"S/R/E", "1:1", "no N line", fastio.ErrSyntax},
		{"2.0/S/E", "1:1", `square count "2.0"`, fastio.ErrSyntax},
		{"-2/S/E", "1:1", "-2 is outside the range 0 to 1,000,000", fastio.ErrRange},
		{"1000001/S/E", "1:1", "limit of 1,000,000", fastio.ErrLimit},
		{"1,000/S/E", "1:3", "thousands", fastio.ErrSyntax},
		{"5/S/E", "4:1", "squares declared 5, found 2", fastio.ErrTruncated},
		{"2/S/E/R", "4:1", `"R" follows the last square; the count of 2 may be too small`, fastio.ErrExtra},
		{"2/S/E/-1", "4:1", "may be too small", fastio.ErrExtra},
		{"3/S/ X/E", "3:2", `"X" is not S, E, R or a number`, fastio.ErrSyntax},
		{"3/S/R\xa0/E", "3:1", "save the file as UTF-8", fastio.ErrSyntax},
		{"3/S/4x/E", "3:1", `"4x"`, fastio.ErrSyntax},
		{"3/S/-2147483648/E", "3:1", "limit of -2,147,483,647", fastio.ErrLimit},
		{"0", "1:1", "no S", engine.ErrTrack},
		{"2/R/E", "1:1", "no S", engine.ErrTrack},
		{"2/S/R", "1:1", "no E", engine.ErrTrack},
		{"3/S/s/E", "3:1", "second S (start); the first is square 1", engine.ErrTrack},
		{"3/S/E/E", "4:1", "second E", engine.ErrTrack},
	} {
		t.Run(c.input, func(t *testing.T) {
			input := difftest.Lines(c.input)
			difftest.Refusal(t, codingame.Run(bytes.NewReader(input), io.Discard), c.kind, c.place, c.words)
			difftest.Shortest(t, input, 1)
		})
	}
}

func TestTheOtherPuzzleGetsAHint(t *testing.T) {
	for input, want := range map[string]bool{
		"6 6/6/1 1/30 4/3 20":   true,
		"10 10/6/1 1/30 4/3 20": true,
		"2 2/6/0 0":             true,
		"6/6/6/1/1/30/4":        false,
		"6 6 6 1 1 30 4":        false,
		"6 6/6/1 1/30 S":        false,
		"6 6/6/R 1/30 4":        false,
	} {
		err := codingame.Run(bytes.NewReader(difftest.Lines(input)), io.Discard)
		if err == nil || strings.Contains(err.Error(), "on a grid") != want {
			t.Errorf("%s: got %v", input, err)
		}
	}
}

func TestResetForgetsWhatTheInputBeforeLookedLike(t *testing.T) {
	d := new(codingame.Decoder)
	for _, c := range []struct {
		input string
		hint  bool
	}{{sample, false}, {"6 6/6/1 1/30 4/3 20", true}, {"2/R/E", false}} {
		d.Reset(bytes.NewReader(difftest.Lines(c.input)))
		if _, err := d.Decode(); strings.Contains(fmt.Sprint(err), "on a grid") != c.hint {
			t.Errorf("%s: got %v", c.input, err)
		}
	}
}

func TestOnlyASquareAtTheEndBlamesTheCount(t *testing.T) {
	for _, extra := range []string{"Output", "\u200b", "\x00", "4x"} {
		err := codingame.Run(strings.NewReader("2 S E "+extra), io.Discard)
		if want := fmt.Sprintf("1:7: %q follows the last square", extra); err == nil || err.Error() != want {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}

func TestFailedReadsAndWrites(t *testing.T) {
	cause, input := errors.New("cable cut"), difftest.Lines(sample)
	for n := 0; n <= len(input); n++ {
		if err := codingame.Run(io.MultiReader(bytes.NewReader(input[:n]), iotest.ErrReader(cause)), io.Discard); err != cause {
			t.Errorf("after %q: got %v", input[:n], err)
		}
	}
	r, w := io.Pipe()
	r.Close()
	if err := codingame.Run(bytes.NewReader(input), w); err != io.ErrClosedPipe {
		t.Errorf("writing: got %v", err)
	}
}

func TestTheLargestBoardDoesNotAllocate(t *testing.T) {
	track, _ := gen.Shortest(gen.Max, 1, gen.Size{})
	input, want := gen.ShortestText(track), len(track.Best())
	src, d, solver := new(bytes.Reader), new(codingame.Decoder), new(engine.Solver)
	allocs := testing.AllocsPerRun(5, func() {
		src.Reset(input)
		d.Reset(src)
		track, _ := d.Decode()
		if turns, err := solver.Solve(track); turns != want || err != nil || d.End() != nil {
			t.Errorf("got %d, %v; want %d", turns, err, want)
		}
	})
	if allocs != 0 {
		t.Errorf("%v allocations for 4,999 squares, want 0", allocs)
	}
}
