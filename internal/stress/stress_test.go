package stress

import (
	"bytes"
	"context"
	"errors"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
	"time"

	"example.com/snl/internal/validate"
)

var (
	stressers  = map[string]func(context.Context, Options) (*Failure, error){"replay": Replay, "shortest": Shortest}
	validators = map[string]func(io.Reader) (validate.Result, error){"replay": validate.Replay, "shortest": validate.Shortest}
)

func defaults(command ...string) Options {
	return Options{Command: command, Seed: 1, Runs: DefaultRuns, Timeout: DefaultTimeout, Budget: DefaultBudget, Progress: func(string) {}}
}

func TestTypicalMistakesAreFoundAndShrunk(t *testing.T) {
	for _, c := range []struct {
		problem, mistake string
		want             Verdict
	}{
		{"replay", "passes 100", WrongAnswer},
		{"replay", "needs an exact 100", WrongAnswer},
		{"replay", "plays on after a win", WrongAnswer},
		{"replay", "misses a win by ladder", WrongAnswer},
		{"replay", "leaves rolls unread", WrongAnswer},
		{"replay", "keeps the last board", WrongAnswer},
		{"replay", "prints only those who rolled", WrongAnswer},
		{"replay", "has room for 10,000 players", Crash},
		{"shortest", "starts on the first square", WrongAnswer},
		{"shortest", "never moves back", WrongAnswer},
		{"shortest", "never throws a 6", WrongAnswer},
		{"shortest", "stops at the edges", WrongAnswer},
		{"shortest", "wraps a negative index", WrongAnswer},
		{"shortest", "does not check the edges", Crash},
		{"shortest", "hangs if there is no answer", TimeOut},
	} {
		t.Run(c.mistake, func(t *testing.T) {
			t.Parallel()
			o := defaults(os.Args[0], c.problem, c.mistake)
			if c.want == TimeOut {
				o.Timeout = time.Second
			}
			f, err := stressers[c.problem](t.Context(), o)
			if f == nil {
				t.Fatalf("found nothing: %v", err)
			}
			result, _ := validators[c.problem](bytes.NewReader(f.Input))
			again, _ := runTrial(t.Context(), o.Command, f.Input, f.Answer, o.Timeout)
			right, _ := runTrial(t.Context(), []string{os.Args[0], c.problem, "none"}, f.Input, f.Answer, time.Minute)
			if f.Verdict != c.want || again.Verdict != c.want || right.Verdict != Passed || lineCount(f.Input) > 20 || result.Faults != nil {
				t.Errorf("want a valid %s in at most 20 lines; faults %v, then %s, and a right solution %s:\n%s",
					c.want, result.Faults, again.Verdict, right.Verdict, f.Describe())
			}
		})
	}
}

func TestARightSolutionPassesUpToTheMaximum(t *testing.T) {
	for problem, stress := range stressers {
		t.Run(problem, func(t *testing.T) {
			t.Parallel()
			o, last := defaults(os.Args[0], problem, "none"), ""
			o.Progress = func(status string) { last = status }
			o.Timeout = time.Minute // a busy machine is not this test's subject
			if f, err := stress(t.Context(), o); f != nil || err != nil || last != "run 500 of 500: max" {
				t.Errorf("got %v, %v at %s", f, err, last)
			}
		})
	}
}

func TestASpentBudgetKeepsTheFailure(t *testing.T) {
	o := defaults(os.Args[0], "replay", "passes 100")
	o.Budget = 0
	if f, err := Replay(t.Context(), o); f == nil || !f.CutShort || lineCount(f.Input) != f.FirstLines {
		t.Errorf("got %+v, %v", f, err)
	}
}

func TestACommandThatCannotStart(t *testing.T) {
	_, err := Replay(t.Context(), defaults(filepath.Join(t.TempDir(), "missing")))
	if _, ok := errors.AsType[*StartError](err); !ok {
		t.Errorf("got %v", err)
	}
}

func TestFirstDifference(t *testing.T) {
	for got, want := range map[string]Difference{
		"1\n2\n":           {},
		"1 \t\r\n2\r\n\n ": {},
		"1\n2":             {},
		" 1\n2\n":          {1, `" 1"`, `"1"`},
		"1\n\n2\n":         {2, `""`, `"2"`},
		"1\n":              {2, "the end of the output", `"2"`},
		"1\n2\n3\n":        {3, `"3"`, "the end of the output"},
	} {
		if d := firstDifference([]byte(got), []byte("1\n2\n")); d == nil && want.Line != 0 || d != nil && *d != want {
			t.Errorf("%q: got %v, want %v", got, d, want)
		}
	}
}

func needShell(t *testing.T) {
	if _, err := exec.LookPath("sh"); err != nil || runtime.GOOS == "windows" {
		t.Skip("needs a Unix shell")
	}
}

func TestEndlessOutputIsCappedAndStopped(t *testing.T) {
	needShell(t)
	trial, err := runTrial(t.Context(), []string{"sh", "-c", "yes | head -c 99999 >&2; yes"}, nil, []byte("y\n"), time.Minute)
	if err != nil || trial.Verdict != WrongAnswer || !trial.Flooded || trial.Difference.Line != 2 || len(trial.Stderr) != keptStderr {
		t.Errorf("got %s, flooded %v, %d bytes of stderr, %v", trial.Verdict, trial.Flooded, len(trial.Stderr), err)
	}
}

// The grandchild holds a FIFO open, so reading that ends only when it is dead.
func TestNoGrandchildOutlivesARun(t *testing.T) {
	needShell(t)
	for ending, want := range map[string]Verdict{"interrupt": "", "time-out": TimeOut, "exit": Passed} {
		t.Run(ending, func(t *testing.T) {
			t.Parallel()
			fifo := filepath.Join(t.TempDir(), "fifo")
			if err := exec.Command("mkfifo", fifo).Run(); err != nil {
				t.Fatal(err)
			}
			ctx, interrupt := context.WithCancel(t.Context())
			defer interrupt()
			closed := make(chan string)
			go func() {
				file, _ := os.Open(fifo)
				defer file.Close()
				if ending == "interrupt" {
					interrupt()
				}
				text, _ := io.ReadAll(file)
				closed <- string(text)
			}()
			script, timeout := `exec 3>"$0"; (sleep 60; echo survived >&3) >/dev/null 2>&1 & wait`, time.Minute
			if ending == "exit" {
				script = strings.TrimSuffix(script, " wait")
			} else if ending == "time-out" {
				timeout = 2 * time.Second
			}
			trial, err := runTrial(ctx, []string{"sh", "-c", script, fifo}, nil, nil, timeout)
			if text := <-closed; text != "" || trial.Verdict != want || (err != nil) != (want == "") {
				t.Errorf("got %q, %v, and the grandchild wrote %q", trial.Verdict, err, text)
			}
		})
	}
}
