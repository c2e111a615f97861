package diagnosis

import (
	"context"
	"errors"

	"example.com/snl/internal/checker/mistake"
	"example.com/snl/internal/checker/trial"
)

// A Failure is a failed trial, with what more could be found out about it.
type Failure struct {
	trial.Trial
	Limits trial.Runner
	First  bool // the program had passed nothing before

	Case, Cases  int64 // the case of the wrong line, or 0, and how many the input has
	Mistake      *mistake.Mistake
	NeedsNoCount bool
	Explainable  bool // --explain is short, and bears on the failure
	slowCauses   []string
}

// NewFailure finds out what does not depend on the failing input, so the Trial
// may be replaced by a smaller one before Diagnose.
func (p Problem) NewFailure(ctx context.Context, r trial.Runner, t trial.Trial, first bool) *Failure {
	return &Failure{Trial: t, Limits: r, First: first, NeedsNoCount: first && p.needsNoCount(ctx, r), slowCauses: p.slowCauses}
}

// needsNoCount reports whether a program fails a plain input that has a T line,
// and passes it without.
func (p Problem) needsNoCount(ctx context.Context, r trial.Runner) bool {
	if !p.hasCases || p.NoCount {
		return false
	}
	const plain = "2 1 4\n4 20\n3\n4\n5\n1\n"
	passes := func(input string) bool { return p.probe(ctx, r, []byte(input)).Verdict == trial.Passed }
	return passes(plain) && !passes("1\n"+plain) && ctx.Err() == nil
}

// Diagnose fills in the rest of a failure. It may run the program again on small
// inputs, and finds less if ctx ends.
func (p Problem) Diagnose(ctx context.Context, r trial.Runner, f *Failure) {
	if f.Difference == nil && f.Verdict != trial.Crash { // a limit, or a flood of white space
		return
	}
	input := p.locate(ctx, f)
	if f.NeedsNoCount || f.Varies {
		return
	}
	if input != nil && ctx.Err() == nil {
		f.Mistake = p.mistakes.Name(input, &prober{Problem: p, ctx: ctx, runner: r, runs: map[string]trial.Trial{}})
	}
	hasPlace := f.Case != 0 || !p.hasCases && input != nil
	if f.Verdict == trial.WrongAnswer && hasPlace && !f.Flooded && !f.Silent {
		f.Explainable = p.explain(f.Input(ctx), new(shortText), f.Case) == nil
	}
}

// A shortText is a writer that fails once it has too many lines to read.
type shortText struct{ lines lineCount }

func (t *shortText) Write(p []byte) (int, error) {
	const most = 100
	t.lines.Write(p)
	if t.lines > most {
		return 0, errors.New("too long")
	}
	return len(p), nil
}
