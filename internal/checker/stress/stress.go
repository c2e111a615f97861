// Package stress runs a solution on generated inputs until it fails, and then
// shrinks the input that it failed on.
package stress

import (
	"bytes"
	"context"
	"fmt"
	"time"

	"example.com/snl/internal/checker/diagnosis"
	"example.com/snl/internal/checker/trial"
	"example.com/snl/internal/gen"
)

// The defaults of the command line.
const (
	DefaultRuns   = 500
	DefaultBudget = 30 * time.Second
)

// Options say what to run, and for how long.
type Options struct {
	trial.Runner
	Seed     uint64
	Runs     int
	NoCount  bool
	Budget   time.Duration // for shrinking
	Progress func(status string)
	Notice   func(text string)
}

// A Result tells of the run that failed or, if none did, of the slowest.
type Result struct {
	Run   int // counting from 1
	Shape string
	Lines int // in that run's input
	Wall  time.Duration
	Peak  trial.MiB // the largest of any run that passed

	Failure  *diagnosis.Failure // on the smallest input found; nil if every run passed
	Boundary *Boundary          // if that is still large
	CutShort bool               // shrinking ran out of time, or was interrupted
}

// Describe tells a person what failed, and on what.
func (r Result) Describe() string {
	note := ""
	lines := r.Failure.InputLines()
	if lines < r.Lines {
		note = fmt.Sprintf(", shrunk from %d lines to %d", r.Lines, lines)
	}
	if r.CutShort {
		note += " (shrinking did not finish)"
	}
	input := r.Failure.ShowInput(note)
	if r.Boundary != nil {
		input = r.Boundary.describe(input, lines)
	}
	return fmt.Sprintf("Run %d (shape %s) failed: %s.\n\n%s", r.Run, r.Shape, r.Failure.Verdict, r.Failure.Describe(input))
}

func (p problem[T]) stress(ctx context.Context, o Options) (Result, error) {
	seeds := gen.NewRand(o.Seed)
	planOf := schedule(p.small, p.large(seeds), o.Runs)
	var slowest Result
	var slowestSmall time.Duration
	var peak trial.MiB
	toldUntidy := false
	for run := 1; run <= o.Runs; run++ {
		next, seed := planOf(run-1), seeds.Uint64()
		o.Progress(fmt.Sprintf("run %d of %d: %s", run, o.Runs, next.shape))
		in, err := p.generate(next.shape, seed, next.size)
		if err != nil {
			return Result{}, err
		}
		text, _ := p.Adapt(p.text(in))
		test, err := p.Test(ctx, trial.InMemory(text))
		if err != nil {
			return Result{}, err
		}
		t, err := o.Judge(ctx, test)
		if err != nil {
			return Result{}, err
		}
		name := fmt.Sprint("run ", run)
		if t.Retried {
			o.Notice(diagnosis.RetryNotice(name))
		}
		result := Result{Run: run, Shape: next.shape, Lines: lineCount(text), Wall: t.Wall}
		if t.Verdict != trial.Passed {
			s := p.newShrinker(o, in, p.counts(next.shape, seed), t)
			p.investigate(ctx, o, s, &result, next.large, slowestSmall)
			return result, nil
		}
		if untidy := p.UntidyNotice(name, t); untidy != "" && !toldUntidy {
			o.Notice(untidy)
			toldUntidy = true
		}
		if result.Wall >= slowest.Wall {
			slowest = result
		}
		if !next.large {
			slowestSmall = max(slowestSmall, t.Wall)
		}
		peak = max(peak, t.Peak)
	}
	slowest.Peak = peak
	return slowest, nil
}

// investigate shrinks a failure, where that tells anything, and looks for its cause.
func (p problem[T]) investigate(ctx context.Context, o Options, s *shrinker[T], result *Result, large bool, slowestSmall time.Duration) {
	f := p.NewFailure(ctx, o.Runner, s.trial, result.Run == 1)
	slowForItsSize := f.Verdict == trial.TimeOut && large
	if !f.Varies && !f.NeedsNoCount && !slowForItsSize {
		found := s.shrink(ctx, o, slowestSmall)
		f.Trial, result.Boundary, result.CutShort = found.trial, found.boundary, found.cutShort
	}
	o.Progress("looking for the cause")
	p.Diagnose(ctx, o.Runner, f) // only an interrupt can fail it, and the failure is still told
	result.Failure = f
}

func lineCount(text []byte) int { return bytes.Count(text, []byte("\n")) }
