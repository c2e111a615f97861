// Package trial runs a user's command on one input, and gives a verdict.
package trial

import (
	"context"
	"errors"
	"os"
	"os/exec"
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
)

const (
	keptStderr = 4 << 10
	// spareOutput is how much more than twice the answer a command may print.
	spareOutput = 1 << 20
	// pipeGrace is how long to wait for a child's children to let go of its pipes.
	pipeGrace = time.Second
)

// A Test is an input with its right answer.
type Test struct{ Input, Answer []byte }

// A Trial is one run of the command.
type Trial struct {
	Test
	Verdict    Verdict
	Output     []byte
	Difference *Difference // for a wrong answer
	Ending     string      // such as "exit status 3"
	Stderr     []byte      // its beginning
	Flooded    bool        // it was stopped for printing too much
	CPU, Wall  time.Duration

	Varies  bool // another run on this input had another verdict
	Retried bool // a run before this one timed out, and that did not repeat
}

// A Runner is a command, and the time that it has for one input.
type Runner struct {
	Command []string
	Timeout time.Duration
}

// A capped keeps the first limit bytes written to it.
type capped struct {
	kept       []byte
	limit      int
	overflowed bool
	onOverflow func()
}

func (c *capped) Write(p []byte) (int, error) {
	room := c.limit - len(c.kept)
	c.kept = append(c.kept, p[:min(room, len(p))]...)
	if len(p) > room {
		c.overflowed = true
		c.onOverflow()
	}
	return len(p), nil
}

// Run runs the command once, with a regular file as its standard input, as a
// judge does. It returns ctx's error if that ends first, and leaves no process
// or file behind.
func (r Runner) Run(ctx context.Context, test Test) (Trial, error) {
	file, err := os.CreateTemp("", "snl-input-")
	if err != nil {
		return Trial{}, err
	}
	defer os.Remove(file.Name())
	_, err = file.Write(test.Input)
	if err := errors.Join(err, file.Close()); err != nil {
		return Trial{}, err
	}
	stdin, err := os.Open(file.Name())
	if err != nil {
		return Trial{}, err
	}
	defer stdin.Close()
	return r.runOn(ctx, stdin, test)
}

func (r Runner) runOn(ctx context.Context, stdin *os.File, test Test) (Trial, error) {
	raiseStackLimit()
	runCtx, stop := context.WithTimeout(ctx, r.Timeout)
	defer stop()
	stdout := &capped{limit: 2*len(test.Answer) + spareOutput, onOverflow: stop}
	stderr := &capped{limit: keptStderr, onOverflow: func() {}}
	cmd := exec.CommandContext(runCtx, r.Command[0], r.Command[1:]...)
	cmd.Stdin, cmd.Stdout, cmd.Stderr, cmd.WaitDelay = stdin, stdout, stderr, pipeGrace
	killed := false
	cmd.Cancel = func() error {
		killed = true
		return killWithChildren(cmd.Process)
	}
	trackChildren(cmd)

	start := time.Now()
	switch err := cmd.Start(); {
	case err != nil && ctx.Err() != nil:
		return Trial{}, ctx.Err()
	case errors.Is(err, context.DeadlineExceeded):
		return Trial{Test: test, Verdict: TimeOut}, nil
	case err != nil:
		return Trial{}, &StartError{Command: r.Command, Cause: err}
	}
	cmd.Wait() // the process state and the output say all that its error does
	killOrphans(cmd.Process)

	state := cmd.ProcessState
	t := Trial{Test: test, Verdict: Passed, Output: stdout.kept, Stderr: stderr.kept, Flooded: stdout.overflowed}
	t.CPU, t.Wall = state.UserTime()+state.SystemTime(), time.Since(start)
	switch {
	case ctx.Err() != nil:
		return Trial{}, ctx.Err()
	case t.Flooded:
		t.Verdict, t.Difference = WrongAnswer, FirstDifference(t.Output, test.Answer)
	case killed:
		t.Verdict = TimeOut
	case !state.Success():
		t.Verdict, t.Ending = Crash, state.String()
	default:
		t.Difference = FirstDifference(t.Output, test.Answer)
		if t.Difference != nil {
			t.Verdict = WrongAnswer
		}
	}
	return t, nil
}
