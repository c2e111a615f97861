package diagnosis

import (
	"context"
	"errors"
	"strings"

	"example.com/snl/internal/checker/mistake"
	"example.com/snl/internal/checker/trial"
	"example.com/snl/internal/validate"
)

// A Failure is a failed trial, with what more could be found out about it.
type Failure struct {
	trial.Trial
	Limits   trial.Runner
	UsersOwn bool // the test is a user's file, and snl did not make it

	Case, Cases  int64 // the case of the wrong line, or 0, and how many the input has
	Mistake      *mistake.Mistake
	NeedsNoCount bool
	Explainable  bool            // --explain is short, and bears on the failure
	explanation  []string        // its lines, if they are so few that the report can hold them
	cases        caseList        // of a replay input, for the copies that have only some of its cases
	copyAdvice   string          // what a copy of the input has shown, if the program passed one
	testFault    *validate.Fault // the first way in which a user's test breaks the statement
	timeCauses   timeCauses
}

// NewFailure finds out what does not depend on the failing input, so the Trial
// may be replaced by a smaller one before Diagnose.
func (p Problem) NewFailure(ctx context.Context, r trial.Runner, t trial.Trial, passedNothing bool) *Failure {
	return &Failure{Trial: t, Limits: r, NeedsNoCount: passedNothing && p.needsNoCount(ctx, r), timeCauses: p.timeCauses}
}

// needsNoCount reports whether a program fails a plain input that has a T line,
// and passes it without.
func (p Problem) needsNoCount(ctx context.Context, r trial.Runner) bool {
	if !p.HasCases || p.NoCount {
		return false
	}
	const plain = "2 1 4\n4 20\n3\n4\n5\n1\n"
	return p.passes(ctx, r, []byte(plain)) && !p.passes(ctx, r, []byte("1\n"+plain)) && ctx.Err() == nil
}

// Diagnose fills in the rest of a failure. It may run the program again on small
// inputs. Its error is that of ctx or of reading the input, and it then finds less.
func (p Problem) Diagnose(ctx context.Context, r trial.Runner, f *Failure) (err error) {
	if f.UsersOwn {
		f.testFault, err = p.firstFault(ctx, f.Test)
		if err != nil {
			return err
		}
	}
	answeredRightly := f.Difference == nil && f.Verdict != trial.Crash && f.Verdict != trial.TimeOut
	if answeredRightly { // but past the memory limit, or with a flood of white space
		return nil
	}
	input, err := p.locate(ctx, f)
	if err != nil {
		return err
	}
	if f.NeedsNoCount && !f.cases.hasCount { // the test has no T line either, so look for another cause
		f.NeedsNoCount = false
		p.NoCount = true
	}
	if f.NeedsNoCount || f.Varies {
		return nil
	}
	if input != nil && f.Verdict.IsFault() {
		f.Mistake = p.mistakes.Name(input, &prober{Problem: p, ctx: ctx, runner: r, runs: map[string]trial.Trial{}})
	}
	if input != nil && f.Mistake == nil {
		f.copyAdvice = p.tryCopies(ctx, r, f)
	}
	if f.Case != 0 || input != nil { // any other is too large to tell
		return p.tellGame(ctx, f)
	}
	return nil
}

// hasFewLines reports whether the input and the answer are so short that their size cannot make a program slow.
func (f *Failure) hasFewLines() bool {
	return f.InputSize() <= WholeLines*widestLine && f.InputLines() <= WholeLines && f.AnswerLines() <= WholeLines
}

const (
	heldLines        = 15  // the most lines of --explain, or of a wrong answer, that a report holds
	explainableLines = 100 // the most lines of --explain that a report points to
)

// tellGame explains the case of the wrong line, or else the whole input.
func (p Problem) tellGame(ctx context.Context, f *Failure) error {
	var text shortText
	if err := p.explain(f.Input(ctx), &text, f.Case); errors.Is(err, errTooLong) {
		return nil
	} else if err != nil {
		return err
	}
	hasPlace := f.Case != 0 || !p.HasCases
	f.Explainable = f.Verdict == trial.WrongAnswer && hasPlace && !f.Flooded && !f.Silent
	if text.size.Lines <= heldLines {
		f.explanation = strings.Split(strings.TrimSuffix(string(text.kept), "\n"), "\n")
	}
	return nil
}

var errTooLong = errors.New("too long to read")

// A shortText is a writer that fails once it has over explainableLines.
type shortText struct {
	kept []byte
	size trial.TextSize
}

func (t *shortText) Write(p []byte) (int, error) {
	t.size.Write(p)
	if t.size.Lines > explainableLines {
		return 0, errTooLong
	}
	t.kept = append(t.kept, p...)
	return len(p), nil
}
