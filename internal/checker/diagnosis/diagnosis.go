package diagnosis

import (
	"context"
	"errors"
	"strings"

	"example.com/snl/internal/checker/mistake"
	"example.com/snl/internal/checker/trial"
)

// A Failure is a failed trial, with what more could be found out about it.
type Failure struct {
	trial.Trial
	Limits      trial.Runner
	NeverPassed bool // the program passed no input, though snl made them, and began with a plain one

	Case, Cases  int64 // the case of the wrong line, or 0, and how many the input has
	Mistake      *mistake.Mistake
	NeedsNoCount bool
	Explainable  bool     // --explain is short, and bears on the failure
	explanation  []string // its lines, if they are so few that the report can hold them
	cases        caseList // of a replay input, for the twin that has one case alone
	twinAdvice   string   // what a simpler twin of the input has shown, if the program passed one
	isShort      bool     // a time-out's input and answer both have few lines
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
	if !p.hasCases || p.NoCount {
		return false
	}
	const plain = "2 1 4\n4 20\n3\n4\n5\n1\n"
	return p.passes(ctx, r, []byte(plain)) && !p.passes(ctx, r, []byte("1\n"+plain)) && ctx.Err() == nil
}

// Diagnose fills in the rest of a failure. It may run the program again on small
// inputs. Its error is that of ctx or of reading the input, and it then finds less.
func (p Problem) Diagnose(ctx context.Context, r trial.Runner, f *Failure) error {
	answeredRightly := f.Difference == nil && f.Verdict != trial.Crash && f.Verdict != trial.TimeOut
	if answeredRightly { // but past the memory limit, or with a flood of white space
		return nil
	}
	f.isShort = f.Verdict == trial.TimeOut && f.hasFewLines(ctx)
	input, err := p.locate(ctx, f)
	if err != nil || f.NeedsNoCount || f.Varies {
		return err
	}
	if input != nil && f.Verdict.IsFault() {
		f.Mistake = p.mistakes.Name(input, &prober{Problem: p, ctx: ctx, runner: r, runs: map[string]trial.Trial{}})
	}
	if input != nil && f.Mistake == nil {
		f.twinAdvice = p.tryTwins(ctx, r, f)
	}
	if f.Case != 0 || input != nil { // any other is too large to tell
		return p.tellGame(ctx, f)
	}
	return nil
}

// hasFewLines reports whether the input and the answer are too short for any program to be slow on.
func (f *Failure) hasFewLines(ctx context.Context) bool {
	if f.InputSize() > WholeLines*widestLine || f.InputLines() > WholeLines {
		return false
	}
	var answerLines lineCount
	return f.WriteAnswer(ctx, &answerLines) == nil && answerLines <= WholeLines
}

// The most lines of --explain that a report holds, and that it points to.
const heldLines, explainableLines = 15, 100

// tellGame explains the case of the wrong line, or else the whole input.
func (p Problem) tellGame(ctx context.Context, f *Failure) error {
	var text shortText
	if err := p.explain(f.Input(ctx), &text, f.Case); errors.Is(err, errTooLong) {
		return nil
	} else if err != nil {
		return err
	}
	hasPlace := f.Case != 0 || !p.hasCases
	f.Explainable = f.Verdict == trial.WrongAnswer && hasPlace && !f.Flooded && !f.Silent
	if text.lines <= heldLines {
		f.explanation = strings.Split(strings.TrimSuffix(string(text.kept), "\n"), "\n")
	}
	return nil
}

var errTooLong = errors.New("too long to read")

// A shortText is a writer that fails once it has over explainableLines.
type shortText struct {
	kept  []byte
	lines lineCount
}

func (t *shortText) Write(p []byte) (int, error) {
	t.lines.Write(p)
	if t.lines > explainableLines {
		return 0, errTooLong
	}
	t.kept = append(t.kept, p...)
	return len(p), nil
}
