// Package trial runs a user's command on one input, and gives a verdict.
package trial

import (
	"cmp"
	"context"
	"io"
	"sync/atomic"
	"time"
)

// DefaultTimeout is the command line's limit for one run.
const DefaultTimeout = 5 * time.Second

// keptOutput is how much of its output a Trial holds. It has room for a few long lines,
// since a report shows a wrong answer whole if that has few lines.
const keptOutput = 64 << 10

// A Verdict is how one run ended.
type Verdict string

// The verdicts.
const (
	Passed      Verdict = "passed"
	WrongAnswer Verdict = "wrong answer"
	Crash       Verdict = "crash"
	TimeOut     Verdict = "time-out"
	MemoryLimit Verdict = "memory limit"
)

// MiB is an amount of memory. As a peak, 0 means that the system cannot tell.
type MiB float64

// CountsChildren reports whether, on an operating system, a Trial's CPU time includes that of
// children whose parent was killed, as when a wrapper script times out.
func CountsChildren(goos string) bool { return goos == "linux" || goos == "windows" }

// A Trial is one run of the command.
type Trial struct {
	Test
	Comparison
	Verdict   Verdict
	Output    []byte   // its beginning, which is all of a probe's
	Stderr    []string // its first and last lines
	Flooded   bool     // it printed far more than the answer
	CPU, Wall time.Duration
	Peak      MiB // of resident memory

	OutputSize TextSize // only of a wrong answer that is no flood

	// These are only for a crash.
	Ending          string // such as "exit status 3"
	ExitedByItself  bool
	SegfaultOrAbort bool
	BeforeCrash     Comparison // of what the program printed; the Comparison above is then empty

	Varies  bool // another run on this input had another verdict
	Retried bool // a run before this one timed out, and that did not repeat
}

// A Runner is a command, and its limits for one input. NewRunner makes one.
type Runner struct {
	Command []string
	Timeout time.Duration
	Memory  MiB // 0 for no limit
	history *history
}

// A history is what the runs of a command have shown so far. Copies of a Runner share it.
type history struct {
	flooded atomic.Bool // a run has printed far too much
	passed  atomic.Bool

	killError atomic.Pointer[KillError]
	stop      func() // ends the context of UntilKillError
}

// NewRunner returns the Runner of a command that has not run yet.
func NewRunner(command []string, timeout time.Duration, memory MiB) Runner {
	return Runner{command, timeout, memory, &history{stop: func() {}}}
}

// HasPassed reports whether any run of the command has passed, whatever that run was for.
func (r Runner) HasPassed() bool { return r.history.passed.Load() }

// Run runs the command, and compares its output after it has ended. It
// returns ctx's error if that ends first. It leaves no file behind, and no process but one
// that has left the run. On Linux, a process has left if it has its own session and holds none
// of the run's standard files. On another Unix, it has left if it has its own process group.
func (r Runner) Run(ctx context.Context, test Test) (Trial, error) {
	underFileLimit := canLimitFiles && r.history.flooded.Load()
	t, err := r.runOnce(ctx, test, underFileLimit)
	if underFileLimit && t.Verdict == Crash { // the limit itself may be the cause: see limitFiles
		t, err = r.runOnce(ctx, test, false)
	}
	if t.Flooded {
		r.history.flooded.Store(true)
	}
	if t.Verdict == Passed {
		r.history.passed.Store(true)
	}
	return t, err
}

func (r Runner) runOnce(ctx context.Context, test Test, underFileLimit bool) (Trial, error) {
	s := streams{underFileLimit: underFileLimit}
	defer s.close()
	if err := s.open(ctx, test); err != nil {
		return Trial{}, err
	}
	e, err := r.execute(ctx, &s)
	r.history.noteKillError(err)
	if err := cmp.Or(ctx.Err(), err); err != nil {
		return Trial{}, err
	}
	t := Trial{Test: test, Stderr: s.stderrLines(ctx), Flooded: s.flooded(e.state.Success()), CPU: e.cpu, Wall: e.wall, Peak: e.peak}
	t.Output, err = io.ReadAll(io.LimitReader(s.output(), keptOutput))
	if err != nil {
		return Trial{}, err
	}
	// While this process is suspended, a command can outlast its time without being killed.
	outOfTime := e.killed || e.wall > r.Timeout
	switch {
	case outOfTime && !t.Flooded:
		t.Verdict = TimeOut
	case !e.state.Success() && !t.Flooded:
		t.Verdict, t.Ending = Crash, e.state.String()
		t.SegfaultOrAbort = isSegfaultOrAbort(e.state)
		t.ExitedByItself = exitedByItself(e.state) && !t.SegfaultOrAbort
		t.BeforeCrash, err = test.Compare(ctx, s.output())
	default:
		t.Comparison, err = test.Compare(ctx, s.output())
		t.Verdict = r.verdictOnOutput(t)
	}
	if err == nil && t.Verdict == WrongAnswer && !t.Flooded {
		_, err = io.Copy(&t.OutputSize, interruptibleReader{ctx, s.output()})
	}
	if err != nil {
		return Trial{}, err
	}
	if t.Verdict != Passed && !t.Flooded {
		if err := checkRoom(); err != nil {
			return Trial{}, err
		}
	}
	return t, nil
}

func (r Runner) verdictOnOutput(t Trial) Verdict {
	switch {
	case t.Flooded || t.Difference != nil:
		return WrongAnswer
	case r.Memory > 0 && t.Peak > r.Memory:
		return MemoryLimit
	}
	return Passed
}
