package diagnosis

import (
	"bytes"
	"context"
	"errors"
	"time"

	"example.com/snl/engine/uva"
	"example.com/snl/internal/checker/mistake"
	"example.com/snl/internal/checker/trial"
)

// A Failure is a failed trial, with what more could be found out about it.
type Failure struct {
	trial.Trial
	Timeout time.Duration
	First   bool // the program had passed nothing before

	Case, Cases  int64 // the case of the wrong line, or 0, and how many the input has
	Mistake      *mistake.Mistake
	NeedsNoCount bool
	Explainable  bool // --explain is short, and bears on the failure
}

// NewFailure finds out what does not depend on the failing input, so the Trial
// may be replaced by a smaller one before Diagnose.
func (p Problem) NewFailure(ctx context.Context, r trial.Runner, t trial.Trial, first bool) *Failure {
	return &Failure{Trial: t, Timeout: r.Timeout, First: first, NeedsNoCount: first && p.needsNoCount(ctx, r)}
}

// needsNoCount reports whether a program fails a plain input that has a T line,
// and passes it without.
func (p Problem) needsNoCount(ctx context.Context, r trial.Runner) bool {
	if !p.hasCases || p.NoCount {
		return false
	}
	const plain = "2 1 4\n4 20\n3\n4\n5\n1\n"
	passes := func(input string) bool {
		test, _ := p.Test([]byte(input))
		t, _ := r.Run(ctx, test)
		return t.Verdict == trial.Passed
	}
	return passes(plain) && !passes("1\n"+plain)
}

// Diagnose fills in the rest of a failure. It may run the program again on small
// inputs, and finds less if ctx ends.
func (p Problem) Diagnose(ctx context.Context, r trial.Runner, f *Failure) {
	if f.Difference == nil { // not a wrong answer, or a flood of white space
		return
	}
	if p.hasCases {
		f.Case, f.Cases = caseOfLine(f.Input, f.Difference.Line)
	}
	if f.NeedsNoCount || f.Varies || f.silent() {
		return
	}
	f.Mistake = p.mistakes.Name(f.Input, p.prober(ctx, r))
	f.Explainable = !f.Flooded && (f.Case != 0 || !p.hasCases) && p.explain(bytes.NewReader(f.Input), new(shortText), f.Case) == nil
}

func (f *Failure) silent() bool { return len(bytes.TrimSpace(f.Output)) == 0 }

// caseOfLine returns the case that a line of the answer belongs to, or 0.
func caseOfLine(input []byte, line int) (number, cases int64) {
	d := uva.NewDecoder(bytes.NewReader(input))
	for c, err := d.Next(); err == nil; c, err = d.Next() {
		cases++
		if line > 0 && line <= c.Players {
			number = cases
		}
		line = max(0, line-c.Players)
	}
	return number, cases
}

// prober runs the program once on each input that it is asked about. After a
// time-out it gives up, as more of them would take too long.
func (p Problem) prober(ctx context.Context, r trial.Runner) mistake.Program {
	runs := map[string]trial.Trial{}
	hung := false
	return func(input, output []byte) bool {
		input, ok := p.Adapt(input)
		if !ok || hung {
			return false
		}
		t, known := runs[string(input)]
		if !known {
			t, _ = r.Run(ctx, trial.Test{Input: input})
			runs[string(input)], hung = t, t.Verdict == trial.TimeOut
		}
		return t.Verdict == trial.WrongAnswer && trial.FirstDifference(t.Output, output) == nil
	}
}

// A shortText counts lines, and fails once they are too many to read.
type shortText int

func (lines *shortText) Write(p []byte) (int, error) {
	const most = 100
	*lines += shortText(bytes.Count(p, []byte("\n")))
	if *lines > most {
		return 0, errors.New("too long")
	}
	return len(p), nil
}
