// Package judge runs a solution on given tests, one at a time.
package judge

import (
	"context"
	"errors"
	"io"

	"example.com/snl/internal/checker/diagnosis"
	"example.com/snl/internal/checker/trial"
	"example.com/snl/internal/show/prose"
)

// BadTest is the verdict for a test that snl refuses or disagrees with.
const BadTest trial.Verdict = "bad test"

// A Judge writes a line to Out for each test.
type Judge struct {
	trial.Runner
	Problem diagnosis.Problem
	Out     io.Writer
	JSON    bool
	Notice  func(text string)
}

// A Summary counts the verdicts, and keeps the failure with the smallest input until Close.
type Summary struct {
	Tests       int
	Verdicts    map[trial.Verdict]int
	FailedFirst bool // the program failed the first test that it ran

	FailedName  string
	Failed      trial.Trial
	FailedPipe  bool // its input cannot be read again by name
	failedInput input

	toldUntidy bool
}

// NewSummary returns a Summary of no tests, which needs closing.
func NewSummary() *Summary { return &Summary{Verdicts: map[trial.Verdict]int{}} }

// Close lets go of the kept failure's input.
func (s *Summary) Close() { s.failedInput.close() }

// Run judges every test, and counts each in s as it goes. Its error is that of
// ctx, of a write, of the temporary folder, or of a command that cannot start.
func (j Judge) Run(ctx context.Context, sources []Source, s *Summary) error {
	for _, source := range sources {
		if err := j.runOne(ctx, source, s); err != nil {
			return err
		}
	}
	return nil
}

func (j Judge) runOne(ctx context.Context, source Source, s *Summary) error {
	in, bad := source.open(ctx)
	defer func() { in.close() }()
	var test trial.Test
	if bad == nil {
		test, bad = source.check(ctx, j.Problem, in)
	}
	noRoom, isOurs := errors.AsType[*trial.TempError](bad)
	switch {
	case ctx.Err() != nil:
		return ctx.Err()
	case isOurs:
		return noRoom
	case bad == errLeftOut:
		return nil
	case bad != nil:
		s.count(BadTest)
		return j.writeLine(source.Name, trial.Trial{Verdict: BadTest}, source.withName(bad))
	}
	t, err := j.Judge(ctx, test)
	if err != nil {
		return err
	}
	j.tellNotices(prose.Printable(source.Name), t, s)
	if t.Verdict != trial.Passed && (s.FailedName == "" || t.InputSize() < s.Failed.InputSize()) {
		s.FailedFirst = s.FailedFirst || s.Verdicts[trial.Passed] == 0
		s.FailedName, s.Failed = source.Name, t
		s.FailedPipe = in.spooled
		s.failedInput, in = in, s.failedInput // so the larger input is the one that gets closed
	}
	s.count(t.Verdict)
	return j.writeLine(source.Name, t, nil)
}

func (j Judge) tellNotices(name string, t trial.Trial, s *Summary) {
	if t.Retried {
		j.Notice(diagnosis.RetryNotice(name))
	}
	if text := j.Problem.UntidyNotice(name, t); text != "" && !s.toldUntidy {
		j.Notice(text)
		s.toldUntidy = true
	}
}

func (s *Summary) count(verdict trial.Verdict) {
	s.Tests++
	s.Verdicts[verdict]++
}
