package stress

import (
	"context"
	"iter"

	"example.com/snl/internal/checker/diagnosis"
	"example.com/snl/internal/checker/trial"
	"example.com/snl/internal/gen"
	"example.com/snl/internal/naive"
)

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
	passes   []pass[T]
	counts   func(shape string, seed uint64) []count[T]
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
		text:   func(cases []naive.Case) []byte { return gen.ReplayText(cases...) },
		passes: []pass[[]naive.Case]{fewerCases, inEachCase(fewerRolls), inEachCase(fewerPlayers), inEachCase(shortcuts), inEachCase(fewerJumps)},
		counts: replayCounts,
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
		passes:   []pass[naive.Track]{fewerSquares, plainerSquares},
		counts:   shortestCounts,
	}.stress(ctx, o)
}

// test takes a valid input, of one case if the solution expects no more.
func (p problem[T]) test(ctx context.Context, text []byte) (trial.Test, error) {
	text, _ = p.Adapt(text)
	return p.Test(ctx, trial.InMemory(text))
}
