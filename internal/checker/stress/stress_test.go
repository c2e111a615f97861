package stress

import (
	"context"
	"errors"
	"io"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
	"time"

	"golang.org/x/exp/slices"

	"example.com/snl/internal/checker/diagnosis"
	"example.com/snl/internal/checker/mistake"
	"example.com/snl/internal/checker/trial"
	"example.com/snl/internal/gen"
	"example.com/snl/internal/naive"
	"example.com/snl/internal/statement"
	"example.com/snl/internal/testkit/difftest"
	"example.com/snl/internal/testkit/solutions"
	"example.com/snl/internal/validate"
)

func TestMain(m *testing.M) {
	if !solutions.Main() {
		m.Run()
	}
}

var (
	stressers  = map[string]func(context.Context, Options) (Result, error){"replay": Replay, "shortest": Shortest}
	validators = map[string]func(io.Reader) (validate.Result, error){"replay": validate.Replay, "shortest": validate.Shortest}
)

// defaults allows a minute, since a busy machine is not these tests' subject.
func defaults(command ...string) Options {
	return Options{Runner: trial.NewRunner(command, time.Minute, 0), Seed: 1, Runs: DefaultRuns, Budget: DefaultBudget,
		Progress: func(string) {}, Notice: func(string) {}}
}

func failure(t *testing.T, problem string, o Options) Result {
	t.Helper()
	result, err := stressers[problem](t.Context(), o)
	if result.Failure == nil {
		t.Fatalf("found nothing: %v", err)
	}
	return result
}

func TestTypicalMistakesAreFoundShrunkAndNamed(t *testing.T) {
	type row struct {
		problem, mistake, name string
		want                   trial.Verdict
	}
	rows := []row{
		{"replay", "breaks, and reads by lines", "unread-rolls", trial.Crash},
		{"replay", "prints only those who rolled", "", trial.WrongAnswer},
		{"replay", "ignores a snake on 99", "", trial.WrongAnswer},
		{"replay", "has room for 10,000 players", "", trial.Crash},
		{"shortest", "wraps a negative index", "off-board", trial.WrongAnswer},
		{"shortest", "takes a number for an index", "", trial.WrongAnswer},
		{"shortest", "hangs if there is no answer", "", trial.TimeOut},
	}
	for problem, table := range map[string]mistake.Table{"replay": mistake.Replay, "shortest": mistake.Shortest} {
		for _, m := range table.Mistakes {
			want := trial.WrongAnswer
			if m.ID == "past-board" || m.ID == "off-board" {
				want = trial.Crash
			}
			rows = append(rows, row{problem, m.ID, m.ID, want})
		}
	}
	for i, c := range rows {
		t.Run(c.mistake, func(t *testing.T) {
			if i%3 != 0 {
				difftest.Long(t)
			}
			t.Parallel()
			o := defaults(os.Args[0], c.problem, c.mistake)
			if c.want == trial.TimeOut {
				difftest.Long(t)
				o.Timeout = time.Second
			}
			result := failure(t, c.problem, o)
			f, name := result.Failure, ""
			if f.Mistake != nil {
				name = f.Mistake.ID
			}
			validity, _ := validators[c.problem](f.Input(t.Context()))
			again, _ := o.Run(t.Context(), f.Test)
			right, _ := defaults(os.Args[0], c.problem).Run(t.Context(), f.Test)
			if f.Verdict != c.want || again.Verdict != c.want || right.Verdict != trial.Passed ||
				f.InputLines() > 20 || validity.Faults != nil || name != c.name || name != "" && strings.Contains(result.Describe(), "right game") {
				t.Errorf("want a valid %s in at most 20 lines; faults %v, then %s, and a right solution %s:\n%s",
					c.want, validity.Faults, again.Verdict, right.Verdict, result.Describe())
			}
		})
	}
}

func TestStateLeftFromAnEarlierCaseIsPointedAt(t *testing.T) {
	for mistake, want := range map[string]bool{"keeps its turn counter": true, "keeps its game-over flag": true, "ignores snakes": false} {
		for seed := range uint64(3) {
			o := defaults(os.Args[0], "replay", mistake)
			o.Seed = seed
			report := failure(t, "replay", o).Describe()
			if strings.Contains(report, "passes alone") != want || strings.Contains(report, "set-up") {
				t.Errorf("%s, with seed %d: got %s", mistake, seed, report)
			}
		}
	}
}

func TestMistakesAtTheEndsOfTheRangeAreFound(t *testing.T) {
	difftest.Long(t)
	for _, mistake := range []string{"has room for 49 jumps", "misses a late win"} {
		t.Run(mistake, func(t *testing.T) {
			t.Parallel()
			o := defaults(os.Args[0], "replay", mistake)
			o.Budget = 0
			if result := failure(t, "replay", o); !result.CutShort || result.Failure.InputLines() != result.Lines {
				t.Errorf("with no time to shrink, got %s", result.Describe())
			}
		})
	}
}

func TestALargeFailureIsToldByItsSize(t *testing.T) {
	difftest.Long(t)
	for _, c := range []struct {
		problem, mistake, want string
		shown                  bool
	}{
		{"replay", "has room for 100,005 players", "one passes with 100,005 players and one fails with 100,006.", true},
		{"replay", "has room for 49 jumps", "Shrinking stopped at 50 jumps, which may be a limit of the program's.", true},
		{"shortest", "counts in a signed byte", "one passes with 128 squares and one fails with 129.", false},
	} {
		t.Run(c.mistake, func(t *testing.T) {
			t.Parallel()
			o := defaults(os.Args[0], c.problem, c.mistake)
			o.Budget = 10 * time.Minute
			result := failure(t, c.problem, o)
			if report := result.Describe(); !strings.Contains(report, c.want) || strings.Contains(report, "The input") != c.shown || result.CutShort {
				t.Errorf("want %q, with the input shown: %v; got %s", c.want, c.shown, report)
			}
		})
	}
}

func TestEveryEarlierFailureIsKept(t *testing.T) {
	dir := t.TempDir()
	// An answer on its own holds its number too.
	if err := os.WriteFile(filepath.Join(dir, "fail.1.ans"), []byte("kept"), 0o666); err != nil {
		t.Fatal(err)
	}
	for _, input := range []string{"2 S E", "2 E S"} {
		test, _ := diagnosis.Shortest.Test(t.Context(), trial.InMemory([]byte(input)))
		if _, err := Save(dir, test); err != nil {
			t.Fatal(err)
		}
	}
	for name, want := range map[string]string{"fail.1.ans": "kept", "fail.2.in": "2 S E", "fail.2.ans": "1\n", "fail.ans": "impossible\n"} {
		if got, err := os.ReadFile(filepath.Join(dir, name)); string(got) != want {
			t.Errorf("%s has %q, want %q: %v", name, got, want, err)
		}
	}
}

func TestARightSolutionPasses(t *testing.T) {
	for name, command := range map[string][]string{"replay": {"replay"}, "shortest": {"shortest"}, "no count": {"replay", "expects no T"}} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			if name != "shortest" {
				difftest.Long(t)
			}
			o := defaults(append(os.Args[:1:1], command...)...)
			o.NoCount, o.Runs = name == "no count", 100
			if result, err := stressers[command[0]](t.Context(), o); result.Failure != nil || err != nil || result.Wall == 0 {
				t.Errorf("got %+v, %v", result, err)
			}
		})
	}
}

func TestEverySeedCoversTheRangeEarly(t *testing.T) {
	difftest.Long(t)
	p := replay(false)
	for seed := range uint64(3) {
		seeds, seen := gen.NewRand(seed), map[string]bool{}
		planOf := schedule(p.small, p.large(seeds), DefaultRuns)
		for run := range 60 {
			cases, _ := p.generate(planOf(run).shape, seeds.Uint64(), planOf(run).size)
			note := func(what string, found bool) { seen[what] = seen[what] || found }
			note("10,000 cases", len(cases) == 10_000)
			note("a case after a large one", len(cases) > 1 && len(cases[0].Rolls) == statement.Rolls)
			for _, c := range cases {
				outcome := c.Play()
				note("the maximum", c.Players == statement.Players && len(c.Rolls) == statement.Rolls)
				note("50 jumps", len(c.Jumps) == statement.Jumps)
				note("a late win", outcome.Winner != 0 && outcome.Played > 500_000)
				note("a middling case", len(c.Rolls) > 10_000 && len(c.Rolls) < 900_000)
				for what, is := range map[string]func(naive.Jump) bool{
					"a jump from 1":  func(j naive.Jump) bool { return j.From == 1 },
					"a jump from 99": func(j naive.Jump) bool { return j.From == 99 },
					"a jump to 1":    func(j naive.Jump) bool { return j.To == 1 },
					"a jump to 100":  func(j naive.Jump) bool { return j.To == 100 },
				} {
					note(what, slices.ContainsFunc(c.Jumps, is))
				}
			}
		}
		for what, found := range seen {
			if !found {
				t.Errorf("seed %d: 60 runs do not have %s", seed, what)
			}
		}
	}
}

func TestAnyNumberOfRunsHasTheMaximum(t *testing.T) {
	for runs := 1; runs < 70; runs++ {
		planOf, found := schedule(smallReplays, largeReplays(gen.NewRand(1)), runs), false
		for run := range runs {
			found = found || planOf(run).shape == gen.Max
		}
		if !found {
			t.Errorf("%d runs do not have it", runs)
		}
	}
}

func TestASolutionThatExpectsNoT(t *testing.T) {
	o := defaults(os.Args[0], "replay", "expects no T", "bounce")
	if f := failure(t, "replay", o).Failure; !f.NeedsNoCount || f.Mistake != nil {
		t.Errorf("got %s", f.Describe(""))
	}
	o.NoCount = true
	if f := failure(t, "replay", o).Failure; f.NeedsNoCount || f.Mistake == nil || f.Mistake.ID != "bounce" || f.InputLines() != 4 {
		t.Errorf("got %s", f.Describe(""))
	}
}

// script runs a shell script that has the path of a right solution in $0, and a folder in $1.
func script(t *testing.T, text string) Options {
	if runtime.GOOS == "windows" {
		t.Skip("needs a Unix shell")
	}
	return defaults("sh", "-c", text, os.Args[0], t.TempDir())
}

func TestShrinkingKeepsTheVerdict(t *testing.T) {
	// The first input is answered wrongly, and one of under three squares crashes.
	o := script(t, `read n; test "$n" -ge 3 || exit 3; echo wrong`)
	o.Seed = 3
	if f := failure(t, "shortest", o).Failure; f.Verdict != trial.WrongAnswer || f.InputLines() != 4 {
		t.Errorf("got %s", f.Describe(""))
	}
}

func TestAFailureByChanceIsNotShrunk(t *testing.T) {
	for _, wrongRuns := range []string{"1", "9"} { // the second lasts into the shrinking
		result := failure(t, "replay", script(t, `echo >>"$1/runs"; test $(wc -l <"$1/runs") -gt `+wrongRuns+` && exec "$0" replay; echo 1`))
		if f := result.Failure; !f.Varies || f.InputLines() != result.Lines {
			t.Errorf("got %s", result.Describe())
		}
	}
}

func TestALargeInputThatTimesOutIsNotShrunk(t *testing.T) {
	o := script(t, `echo >>"$1/runs"; sleep 60`)
	o.Runs, o.Timeout = 1, 500*time.Millisecond
	result := failure(t, "shortest", o)
	if runs, _ := os.ReadFile(filepath.Join(o.Command[4], "runs")); len(runs) > 2 || result.Failure.Verdict != trial.TimeOut {
		t.Errorf("after %d runs: %s", len(runs), result.Describe())
	}
}

func TestACommandThatCannotStart(t *testing.T) {
	_, err := Replay(t.Context(), defaults(filepath.Join(t.TempDir(), "missing")))
	if _, ok := errors.AsType[*trial.StartError](err); !ok {
		t.Errorf("got %v", err)
	}
}
