// Package stress runs a solution on generated inputs until it fails, and then
// shrinks the input that it failed on.
package stress

import (
	"bytes"
	"context"
	"fmt"
	"io"
	"iter"
	"math"
	"time"

	"golang.org/x/exp/slices"

	"example.com/snl/engine/codingame"
	"example.com/snl/engine/uva"
	"example.com/snl/internal/gen"
	"example.com/snl/internal/naive"
	"example.com/snl/internal/validate"
)

// The defaults of the command line.
const (
	DefaultRuns    = 500
	DefaultTimeout = 5 * time.Second
	DefaultBudget  = 30 * time.Second
)

// Options say what to run, and for how long.
type Options struct {
	Command  []string
	Seed     uint64
	Runs     int
	Timeout  time.Duration // for one run
	Budget   time.Duration // for shrinking
	Progress func(status string)
}

// A Failure is the smallest input found on which the command fails.
type Failure struct {
	Trial
	Run        int // the run that first failed, counting from 1
	Shape      string
	FirstLines int  // in that run's input
	CutShort   bool // shrinking ran out of time, or was interrupted
}

// An input is a problem's input as data, which is the form that shrinks.
type input interface{ []naive.Case | naive.Track }

// A pass yields simpler inputs, boldest first. They need not be valid.
type pass[T input] func(T) iter.Seq[T]

type problem[T input] struct {
	shapes   []gen.Shape
	longest  plan // the other extreme, which runs just before the maximum
	generate func(shape string, seed uint64, size gen.Size) (T, error)
	text     func(T) []byte
	solve    func(io.Reader, io.Writer) error
	validate func(io.Reader) (validate.Result, error)
	passes   []pass[T]
}

type plan struct {
	shape string
	size  gen.Size
}

// Replay tests a solution to UVa 11459. It returns nil if every run passes.
func Replay(ctx context.Context, o Options) (*Failure, error) {
	return problem[[]naive.Case]{
		shapes:  gen.ReplayShapes(),
		longest: plan{"no-winner", gen.Size{Players: 3, Rolls: gen.MaxRolls}},
		generate: func(shape string, seed uint64, size gen.Size) ([]naive.Case, error) {
			g, err := gen.NewReplay(shape, seed, size)
			if err != nil {
				return nil, err
			}
			return g.All(), nil
		},
		text:     func(cases []naive.Case) []byte { return gen.ReplayText(cases...) },
		solve:    uva.Run,
		validate: validate.Replay,
		passes:   []pass[[]naive.Case]{fewerCases, inEachCase(fewerRolls), inEachCase(fewerPlayers), inEachCase(shortcuts), inEachCase(fewerJumps)},
	}.stress(ctx, o)
}

// Shortest is Replay for the CodinGame problem.
func Shortest(ctx context.Context, o Options) (*Failure, error) {
	return problem[naive.Track]{
		shapes:   gen.ShortestShapes(),
		longest:  plan{"longest", gen.Size{Squares: gen.MaxSquares}},
		generate: gen.Shortest,
		text:     gen.ShortestText,
		solve:    codingame.Run,
		validate: validate.Shortest,
		passes:   []pass[naive.Track]{fewerSquares, plainerSquares},
	}.stress(ctx, o)
}

// plan takes the shapes in turn. Sizes grow slowly at first, because a small
// failure is the quickest to find and to shrink.
func (p problem[T]) plan(run, runs int) plan {
	const smallest, doublings = 8, 10
	switch {
	case run == runs:
		return plan{shape: gen.Max}
	case run == runs-1 && runs > len(p.shapes):
		return p.longest
	}
	progress := float64(run) / float64(runs)
	notMax := slices.DeleteFunc(slices.Clone(p.shapes), func(s gen.Shape) bool { return s.Name == gen.Max })
	return plan{notMax[(run-1)%len(notMax)].Name, gen.Size{Scale: int(smallest * math.Exp2(doublings*progress*progress))}}
}

func (p problem[T]) stress(ctx context.Context, o Options) (*Failure, error) {
	seeds := gen.NewRand(o.Seed)
	var slowest time.Duration
	for run := 1; run <= o.Runs; run++ {
		next := p.plan(run, o.Runs)
		o.Progress(fmt.Sprintf("run %d of %d: %s", run, o.Runs, next.shape))
		in, err := p.generate(next.shape, seeds.Uint64(), next.size)
		if err != nil {
			return nil, err
		}
		trial, err := p.try(ctx, o.Command, p.text(in), o.Timeout)
		if err != nil {
			return nil, err
		}
		if trial.Verdict != Passed {
			failure := &Failure{Run: run, Shape: next.shape, FirstLines: lineCount(trial.Input)}
			failure.Trial, failure.CutShort = p.shrink(ctx, o, in, trial, slowest)
			return failure, nil
		}
		slowest = max(slowest, trial.elapsed)
	}
	return nil, nil
}

func (p problem[T]) try(ctx context.Context, command []string, text []byte, timeout time.Duration) (Trial, error) {
	var answer bytes.Buffer
	if err := p.solve(bytes.NewReader(text), &answer); err != nil {
		return Trial{}, err
	}
	return runTrial(ctx, command, text, answer.Bytes(), timeout)
}

func lineCount(text []byte) int { return bytes.Count(text, []byte("\n")) }
