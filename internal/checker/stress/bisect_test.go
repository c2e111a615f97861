package stress

import (
	"fmt"
	"strings"
	"testing"

	"example.com/snl/internal/checker/diagnosis"
	"example.com/snl/internal/checker/trial"
	"example.com/snl/internal/gen"
	"example.com/snl/internal/naive"
)

// bisected lowers the rolls of a case that crashes a script, which has the case's counts.
func bisected(t *testing.T, players, rolls int, text string) *Boundary {
	o, p := script(t, "read cases; read players jumps rolls; "+text), replay(false)
	in := []naive.Case{gen.FairCase(gen.NewRand(1), players, 1, rolls)}
	s := p.newShrinker(o, in, p.counts("", 0), trial.Trial{Verdict: trial.Crash})
	s.bisect(t.Context(), s.largestCount(), 0)
	return s.boundary()
}

const lookFor = "\nLook for an array, an integer type or a recursion that gives out at that size or sooner."

const answerRightly = `(echo 1; echo $players $jumps $rolls; cat) | "$0" replay`

func TestABoundaryPassesOnlyWhatPassed(t *testing.T) {
	b := bisected(t, 2, 900, "test $rolls -gt 200 && exit 3; test $rolls -gt 1 && exec echo wrong; "+answerRightly)
	if want := "Of the inputs that were tried, one passes with 1 roll and one fails with 201." + lookFor; b == nil || b.String() != want {
		t.Errorf("got %v, want %s", b, want)
	}
}

func TestABoundaryGivesEveryLargeCount(t *testing.T) {
	b := bisected(t, 1200, 2000, "test $rolls -gt 1500 && exit 3; "+answerRightly)
	const want = "Of the inputs that were tried, one passes with 1,500 rolls and one fails with 1,501." + lookFor +
		"\nThe input that fails also has 1,200 players, which is a second thing to look at."
	if b == nil || b.String() != want {
		t.Errorf("got %v, want %s", b, want)
	}
}

func TestAShortInputIsShownWholeAndIsNoSignOfALimit(t *testing.T) {
	for squares, want := range map[int]string{
		59: "    R\n    E\nShrinking stopped at 59 squares, which may be a limit of the program's.\n",
		60: "\n\nOf the inputs that were tried, one passes with 59 squares and one fails with 60." + lookFor + "\n",
	} {
		text := fmt.Appendf(nil, "%d\nS\n%sE\n", squares, strings.Repeat("R\n", squares-2))
		test, err := diagnosis.Shortest.Test(t.Context(), trial.InMemory(text))
		if err != nil {
			t.Fatal(err)
		}
		failure := &diagnosis.Failure{Trial: trial.Trial{Test: test, Verdict: trial.Crash}}
		report := Result{Failure: failure, Boundary: &Boundary{Noun: "square", Passes: squares - 1, Fails: squares}}.Describe()
		if !strings.Contains(report, want) || strings.Contains(report, "passes") != (squares == 60) {
			t.Errorf("want %q, got %s", want, report)
		}
	}
}
