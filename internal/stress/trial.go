package stress

import (
	"bytes"
	"context"
	"errors"
	"os/exec"
	"time"
)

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

// A Trial is one run of the command.
type Trial struct {
	Verdict       Verdict
	Input, Answer []byte
	Difference    *Difference // for a wrong answer
	Ending        string      // such as "exit status 3"
	Stderr        []byte      // its beginning
	Flooded       bool        // it was stopped for printing too much
	elapsed       time.Duration
}

// A StartError is a command that could not be run at all.
type StartError struct{ Cause error }

func (e *StartError) Error() string { return "the command cannot start: " + e.Cause.Error() }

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

// runTrial returns ctx's error if that ends first. It leaves no process behind.
func runTrial(ctx context.Context, command []string, input, answer []byte, timeout time.Duration) (Trial, error) {
	runCtx, stop := context.WithTimeout(ctx, timeout)
	defer stop()
	stdout := &capped{limit: 2*len(answer) + spareOutput, onOverflow: stop}
	stderr := &capped{limit: keptStderr, onOverflow: func() {}}
	cmd := exec.CommandContext(runCtx, command[0], command[1:]...)
	cmd.Stdin, cmd.Stdout, cmd.Stderr, cmd.WaitDelay = bytes.NewReader(input), stdout, stderr, pipeGrace
	killed := false
	cmd.Cancel = func() error {
		killed = true
		return killFamily(cmd.Process)
	}
	startFamily(cmd)

	start := time.Now()
	if err := cmd.Start(); ctx.Err() != nil && err != nil {
		return Trial{}, ctx.Err()
	} else if errors.Is(err, context.DeadlineExceeded) {
		return Trial{Verdict: TimeOut, Input: input, Answer: answer}, nil
	} else if err != nil {
		return Trial{}, &StartError{err}
	}
	cmd.Wait() // the process state and the output say all that its error does
	killOrphans(cmd.Process)

	t := Trial{Input: input, Answer: answer, Stderr: stderr.kept, Flooded: stdout.overflowed, elapsed: time.Since(start)}
	switch {
	case ctx.Err() != nil:
		return Trial{}, ctx.Err()
	case t.Flooded:
		t.Verdict, t.Difference = WrongAnswer, firstDifference(stdout.kept, answer)
	case killed:
		t.Verdict = TimeOut
	case !cmd.ProcessState.Success():
		t.Verdict, t.Ending = Crash, cmd.ProcessState.String()
	default:
		t.Verdict = Passed
		if t.Difference = firstDifference(stdout.kept, answer); t.Difference != nil {
			t.Verdict = WrongAnswer
		}
	}
	return t, nil
}
