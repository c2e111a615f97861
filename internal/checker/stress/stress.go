// Package stress runs a solution on generated inputs until it fails, and then
// shrinks the input that it failed on.
package stress

import (
	"bytes"
	"context"
	"fmt"
	"io"
	"iter"
	"time"

	"example.com/snl/internal/checker/diagnosis"
	"example.com/snl/internal/checker/trial"
	"example.com/snl/internal/gen"
	"example.com/snl/internal/naive"
	"example.com/snl/internal/validate"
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

	Failure  *diagnosis.Failure // on the smallest input found; nil if every run passed
	CutShort bool               // shrinking ran out of time, or was interrupted
}

// Describe tells a person what failed, and on what.
func (r Result) Describe() string {
	note := ""
	if lines := lineCount(r.Failure.Input); lines < r.Lines {
		note = fmt.Sprintf(", shrunk from %d lines to %d", r.Lines, lines)
	}
	if r.CutShort {
		note += " (shrinking did not finish)"
	}
	return fmt.Sprintf("Run %d (shape %s) failed: %s.\n\n%s", r.Run, r.Shape, r.Failure.Verdict, r.Failure.Describe(note))
}

// An input is a problem's input as data, which is the form that shrinks.
type input interface{ []naive.Case | naive.Track }

// A pass yields simpler inputs, boldest first. They need not be valid.
type pass[T input] func(T) iter.Seq[T]

type problem[T input] struct {
	diagnosis.Problem
	small    []string
	large    func(*gen.Rand) []plan
	generate func(shape string, seed uint64, size gen.Size) (T, error)
	text     func(T) []byte
	validate func(io.Reader) (validate.Result, error)
	passes   []pass[T]
}

// Replay tests a solution to UVa 11459.
func Replay(ctx context.Context, o Options) (Result, error) { return replay(o.NoCount).stress(ctx, o) }

func replay(noCount bool) problem[[]naive.Case] {
	p := problem[[]naive.Case]{
		Problem: diagnosis.Replay,
		small:   smallReplays,
		large:   largeReplays,
		generate: func(shape string, seed uint64, size gen.Size) ([]naive.Case, error) {
			g, err := gen.NewReplay(shape, seed, size)
			if err != nil {
				return nil, err
			}
			cases := g.All()
			if noCount {
				return cases[seed%uint64(len(cases)):][:1], nil
			}
			return cases, nil
		},
		text:     func(cases []naive.Case) []byte { return gen.ReplayText(cases...) },
		validate: validate.Replay,
		passes:   []pass[[]naive.Case]{fewerCases, inEachCase(fewerRolls), inEachCase(fewerPlayers), inEachCase(shortcuts), inEachCase(fewerJumps)},
	}
	p.NoCount = noCount
	return p
}

// Shortest is Replay for the CodinGame problem.
func Shortest(ctx context.Context, o Options) (Result, error) {
	return problem[naive.Track]{
		Problem:  diagnosis.Shortest,
		small:    smallTracks,
		large:    largeTracks,
		generate: gen.Shortest,
		text:     gen.ShortestText,
		validate: validate.Shortest,
		passes:   []pass[naive.Track]{fewerSquares, plainerSquares},
	}.stress(ctx, o)
}

func (p problem[T]) stress(ctx context.Context, o Options) (Result, error) {
	seeds := gen.NewRand(o.Seed)
	planOf := schedule(p.small, p.large(seeds), o.Runs)
	var slowest Result
	var slowestSmall time.Duration
	for run := 1; run <= o.Runs; run++ {
		next := planOf(run - 1)
		o.Progress(fmt.Sprintf("run %d of %d: %s", run, o.Runs, next.shape))
		in, err := p.generate(next.shape, seeds.Uint64(), next.size)
		if err != nil {
			return Result{}, err
		}
		t, err := o.Judge(ctx, p.test(p.text(in)))
		if err != nil {
			return Result{}, err
		}
		if t.Retried {
			o.Notice(diagnosis.RetryNotice(fmt.Sprintf("run %d", run)))
		}
		result := Result{Run: run, Shape: next.shape, Lines: lineCount(t.Input), Wall: t.Wall}
		if t.Verdict != trial.Passed {
			f := p.NewFailure(ctx, o.Runner, t, run == 1)
			slowForItsSize := t.Verdict == trial.TimeOut && next.large
			if !f.Varies && !f.NeedsNoCount && !slowForItsSize {
				f.Trial, result.CutShort = p.shrink(ctx, o, in, t, slowestSmall)
			}
			o.Progress("looking for the cause")
			p.Diagnose(ctx, o.Runner, f)
			result.Failure = f
			return result, nil
		}
		if result.Wall >= slowest.Wall {
			slowest = result
		}
		if !next.large {
			slowestSmall = max(slowestSmall, t.Wall)
		}
	}
	return slowest, nil
}

// test takes a valid input, of one case if the solution expects no more.
func (p problem[T]) test(text []byte) trial.Test {
	text, _ = p.Adapt(text)
	test, _ := p.Test(text)
	return test
}

func lineCount(text []byte) int { return bytes.Count(text, []byte("\n")) }
