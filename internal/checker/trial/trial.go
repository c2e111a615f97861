// Package trial runs a user's command on one input, and gives a verdict.
package trial

import (
	"context"
	"os"
	"time"
)

// DefaultTimeout is the command line's limit for one run.
const DefaultTimeout = 5 * time.Second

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

// A Trial is one run of the command.
type Trial struct {
	Test
	Comparison
	Verdict   Verdict
	Output    []byte   // its beginning, which is all of a probe's
	Stderr    []string // its first and last lines
	Ending    string   // such as "exit status 3"
	Flooded   bool     // it was stopped for printing too much
	CPU, Wall time.Duration
	Peak      MiB // of resident memory

	Varies  bool // another run on this input had another verdict
	Retried bool // a run before this one timed out, and that did not repeat
}

// A Runner is a command, and its limits for one input.
type Runner struct {
	Command []string
	Timeout time.Duration
	Memory  MiB // 0 for no limit
}

// Run runs the command once, with a regular file as its standard input, as a
// judge does. It returns ctx's error if that ends first, and leaves no process
// or file behind.
func (r Runner) Run(ctx context.Context, test Test) (Trial, error) {
	name, err := test.copyToFile(ctx)
	if err != nil {
		return Trial{}, err
	}
	defer os.Remove(name)
	stdin, err := os.Open(name)
	if err != nil {
		return Trial{}, err
	}
	defer stdin.Close()
	t, err := r.runOn(ctx, stdin, test)
	if ctx.Err() != nil {
		return Trial{}, ctx.Err()
	}
	return t, err
}

func (r Runner) runOn(ctx context.Context, stdin *os.File, test Test) (Trial, error) {
	runCtx, stop := context.WithCancel(ctx)
	defer stop()
	out, err := newOutputs(ctx, test, stop)
	if err != nil {
		return Trial{}, err
	}
	defer out.close()
	raiseStackLimit()
	process, started, err := start(r.Command, []*os.File{stdin, out.stdout.w, out.stderr.w})
	if err != nil {
		return Trial{}, &StartError{Command: r.Command, Cause: err}
	}
	timer := time.AfterFunc(r.Timeout-time.Since(started), stop)
	defer timer.Stop()
	callOffKill := context.AfterFunc(runCtx, func() { killWithChildren(process) })

	state, err := process.Wait()
	t := Trial{Test: test, Wall: time.Since(started)}
	killed := !callOffKill()
	if err != nil {
		return Trial{}, err
	}
	err = out.finish(&t)
	t.CPU, t.Peak = endOrphans(process, state)
	switch {
	case t.Flooded:
		t.Verdict = WrongAnswer
	case killed:
		t.Verdict, t.Difference = TimeOut, nil
	case !state.Success():
		t.Verdict, t.Difference, t.Ending = Crash, nil, state.String()
	case t.Difference != nil:
		t.Verdict = WrongAnswer
	case r.Memory > 0 && t.Peak > r.Memory:
		t.Verdict = MemoryLimit
	default:
		t.Verdict = Passed
	}
	return t, err
}
